"""A cache that does not keep a run, or a user's data, alive."""

from collections.abc import Callable
from functools import wraps
from typing import TypeVar
from weakref import WeakKeyDictionary

Key = TypeVar("Key")
Value = TypeVar("Value")


def remembered(function: Callable[[Key], Value]) -> Callable[[Key], Value]:
    """Remember the result for as long as the argument lives. The result must not refer to it."""
    results: WeakKeyDictionary[Key, Value] = WeakKeyDictionary()

    @wraps(function)
    def remembering(key: Key) -> Value:
        try:
            return results[key]
        except KeyError:
            return results.setdefault(key, function(key))

    return remembering
