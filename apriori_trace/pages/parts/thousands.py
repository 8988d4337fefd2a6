"""Counts that are typed with separators, such as 10,000."""

import re

GROUPED = re.compile(r"[1-9]\d{0,2}([,，\s]\d{3})+")


def without_separators(typed: str) -> str:
    """A comma or a space is removed only if it stands between groups of three digits.

    >>> without_separators(" 10,000"), without_separators("2,5")
    ('10000', '2,5')
    """
    typed = typed.strip()
    return re.sub(r"\D", "", typed) if GROUPED.fullmatch(typed) else typed
