"""Numbers as people type them into a form: 2/3, 0,67, 67% or 10,000."""

import re
import unicodedata
from fractions import Fraction

from apriori_trace.errors import InputError
from apriori_trace.text import Name

DECIMAL = r"\d{1,12}(?:[.,]\d{0,20})?|[.,]\d{1,20}"
NUMBER = re.compile(
    rf"(?:(?P<whole>\d{{1,12}})(?: ?[+又] ?| | and )(?=\d+ ?/))?"
    rf"(?P<top>{DECIMAL})(?: ?[/÷] ?(?P<bottom>{DECIMAL}))? ?(?P<percent>%)?"
)
GROUPED = re.compile(r"[1-9]\d{0,2}([,，\s]\d{3})+")


def without_separators(typed: str) -> str:
    """A comma or a space is removed only if it stands between groups of three digits.

    >>> without_separators(" 10,000"), without_separators("2,5")
    ('10000', '2,5')
    """
    typed = typed.strip()
    return re.sub(r"\D", "", typed) if GROUPED.fullmatch(typed) else typed


def read_number(text: str) -> Fraction:
    """Read a typed number. In a working such as `4/6 = 0.67`, only the result is read.

    >>> [str(read_number(text)) for text in ("2/3", "0,67", "67 %", "1 1/3", "1½", "4/6 ≈ 0.67.")]
    ['2/3', '67/100', '67/100', '4/3', '3/2', '67/100']
    """
    plain = unicodedata.normalize("NFKC", re.sub("(?=[¼-¾⅐-⅞])", " ", text)).replace("⁄", "/")
    result = re.split("[=≈~]", plain.replace("。", "."))[-1]
    match = NUMBER.fullmatch(" ".join(result.split()).rstrip("."))

    def part(name: str, default: str) -> Fraction:
        return Fraction(((match and match[name]) or default).replace(",", "."))

    if not match or not part("bottom", "1"):
        key = "practice.not_a_number" if text.strip() else "practice.unanswered"
        raise InputError(key, found=Name(text[:40]))
    value = part("whole", "0") + part("top", "0") / part("bottom", "1")
    return value / 100 if match["percent"] else value
