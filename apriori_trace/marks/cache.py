"""A cache that does not keep a run, or a user's data, alive."""

from collections.abc import Callable
from functools import wraps
from typing import TypeVar
from weakref import WeakKeyDictionary

Key = TypeVar("Key")
Result = TypeVar("Result")


def remembered(function: Callable[[Key], Result]) -> Callable[[Key], Result]:
    """Remember the result for as long as the argument lives. The result must not refer to it."""
    results: WeakKeyDictionary[Key, Result] = WeakKeyDictionary()

    @wraps(function)
    def remembering(key: Key) -> Result:
        try:
            return results[key]
        except KeyError:
            return results.setdefault(key, function(key))

    return remembering
