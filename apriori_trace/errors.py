"""The one error that we raise for a mistake in the user's input."""

from apriori_trace.text import Message, Voice


class InputError(ValueError):
    """Names the cause, the place and the fix, in any of the product's languages."""

    def __init__(self, key: str, /, **values: object) -> None:
        super().__init__(key)
        self.message = Message(key, **values)

    def __str__(self) -> str:
        return self.explain()

    def explain(self, lang: str = "en", *, in_browser: bool = False) -> str:
        return Voice(lang, is_in_browser=in_browser).say(self.message)
