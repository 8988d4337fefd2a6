"""Commands for the user to paste into sh, cmd or PowerShell."""

import os
import re
import shlex
from collections.abc import Iterable

IS_WINDOWS = os.name == "nt"

NEEDS_NO_QUOTES = re.compile(r"[\w./+-][\w./:+-]*")
# Even between double quotes, these have a meaning for the shell.
SPECIAL_ON_WINDOWS = re.compile(r'["“”„$`]|%.*%|\\$')
SPECIAL_ELSEWHERE = re.compile(r'["$`!]|\\\\|\\$')


def quoted(word: str) -> str:
    """The word as one argument. Double quotes are preferred, since every shell reads them.

    If they will not do, it is quoted for this system's shell, which on Windows is PowerShell.

    >>> print(quoted("shop.csv"), quoted("Ann's shop.csv"))
    shop.csv "Ann's shop.csv"
    """
    if NEEDS_NO_QUOTES.fullmatch(word):
        return word
    special = SPECIAL_ON_WINDOWS if IS_WINDOWS else SPECIAL_ELSEWHERE
    if not special.search(word):
        return f'"{word}"'
    if IS_WINDOWS:
        return "'" + re.sub("(['‘’])", r"\1\1", word) + "'"
    return shlex.quote(word)


def command_line(words: Iterable[object]) -> str:
    return " ".join(quoted(str(word)) for word in words)
