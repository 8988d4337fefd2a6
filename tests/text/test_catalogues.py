import re
from string import Formatter

import pytest

from apriori_trace.root import PACKAGE
from apriori_trace.text import LANGUAGES, Message, Name, catalogue, pieces, say

TOPICS = sorted({path.stem for path in (PACKAGE / "text").glob("*/*.toml")})
SOURCE = "\n".join(
    path.read_text("utf-8") for path in [*PACKAGE.rglob("*.py"), *PACKAGE.rglob("*.html")]
)
KEYS = {f"{topic}.{name}" for topic in TOPICS for name in catalogue(topic, "en")}


def placeholders(template):
    return {field for _, field, _, _ in Formatter().parse(template) if field}


@pytest.mark.parametrize("topic", TOPICS)
@pytest.mark.parametrize("lang", LANGUAGES)
def test_a_language_has_the_same_keys_and_placeholders_as_english(topic, lang):
    english, other = catalogue(topic, "en"), catalogue(topic, lang)
    assert other.keys() == english.keys()
    for key, template in other.items():
        # A value that only chooses between singular and plural has no use in Chinese.
        shown = placeholders(re.sub(r"\{\w+:[^}]*\}", "", english[key]))
        assert shown <= placeholders(template) <= placeholders(english[key]), key
        assert template.count("`") % 2 == 0, key


def test_every_key_that_the_source_names_exists():
    named = re.findall(
        r"""(?:Message|Ask|InputError|word|verdict)\(\s*["']([\w.-]+\.[\w-]+)["']""", SOURCE
    )
    assert len(named) > 200
    assert set(named) - KEYS == set()


def test_a_value_is_never_read_as_a_template():
    message = Message("crumbs.with", name=Name("`{n}`"))
    assert list(pieces(message, "en")) == [("plain", "with "), ("name", "`{n}`")]


def test_a_word_agrees_with_its_number():
    assert [say(Message("code.sets", n=n)) for n in (0, 1)] == ["0 itemsets", "1 itemset"]
