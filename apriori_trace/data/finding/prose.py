"""Telling the words around the data from the data: questions, sentences and titles."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence

from apriori_trace.data.headings import LONGEST, having
from apriori_trace.data.records import Line

HAN = "\u4e00-\u9fff"
WORD = re.compile(rf"[{HAN}]{{1,2}}|[^\s{HAN}]*[^\W{HAN}]")  # Two Chinese characters are about one.
NUMBERING = r"^(?:[(（]?\w{1,3}[)）]|\w{1,2}[.．、](?!\d))\s*"
JARGON = r"\b(?:frequent|item ?sets?|rules?|support|confidence|lift|transactions|database)\b"
GRAMMAR = (
    r"\b(?:the|is|are|be|has|have|of|all|each|with|for|what|which|that|use|using|find|list|give"
    r"|show|compute|calculate|generate|assume|consider|let)\b"
)
ORDER = r"consider|find|list|show|give|use|compute|calculate|explain|assume|suppose|given|here is"
CAPTION = r"table|figure|fig\.|exercise|example|problem|question|表|图|例|习题|练习"
ARROW = r"\s*(?:[-=]+>|[→⇒])"
TITLE_WORD = (
    r"(?:\b(?:data(?: ?set|base)?|transactions?|sales|purchases|report|exercise|homework|example"
    r"|assignment|questions?|tasks?|solution|answers?|mining)\b|数据.?|记录.?|事务|交易|作业|问题|解答)"
)

MARKS = r"\d+ ?(?:marks?|points|pts|分)\.?(?:$|[)\]）】])"
is_marks = having(rf"^[(\[（【]?{MARKS}")
# Each of these alone gives a line away: marks, a threshold, a caption, a comment, an order, a rule.
has_sure_sign = having(
    rf"^\[\d+\]$|(?:^|[(\[（【][^(]{{0,9}}){MARKS}|频繁项|apriori|关联规则"
    rf"|(?<![a-z])min[a-z]*\W?_?(?:sup|conf)|^(?:{CAPTION})题? ?\d++(?![,;]\S)"
    r"|^(?:#|%|//) |^(?:note|hint|source|due|name|total|注|提示)\s*[:：]|^(?:let )?I ?= ?\{[^{]*$"
    rf"|(?:^|{NUMBERING})(?:求|请|设有|假设|已知|给定|找出|写出|列出|给出)[{HAN}]{{3}}"
    r"|^[一二三四五六七八九十]、[^、，]+$|(?:^support|^confidence|支持度|置信度)[^,;\t]*\d"
    rf"|^(?:{ORDER}) (?:the|these|this|that|your|my)\b|(?:^\{{.*\}}|{NUMBERING}[^:]*\S){ARROW}"
)
_speaks_of_mining = having(rf"{JARGON}[^,;\t]*{GRAMMAR}|{GRAMMAR}[^,;\t]*{JARGON}")
# `Weekly sales` and `Shop: Main St` are titles, but `data cable` is not.
is_title = having(
    rf"^[^,;]*{TITLE_WORD}(?:[\W\d]*$|(?: [^\s,;]+){{2}})|^(?:[^\s,;]+ )+{TITLE_WORD} |^#\D|: |："
    r"|^(?:page|quiz|unit) \d|^第.{1,3}[章页]|^(?:shopping|market) baskets"
)
is_capitalised = having(r"(?-i:^(?!.*\b[a-z]{4})[A-Z][a-z']*+\b.*[^:]$)")  # as a film's name is
_is_lettered = having(r"^[(（]?(?:[a-z]|[ivx]{2,4})[)）.．]")
TRAITS = ("[A-Z]", "[a-z]", "[A-Za-z]{3}", f"[{HAN}]", r"\d")
TRAITS_OF_PROSE = (r"(?m)^[A-Z][a-z]+ [a-z]", f"[{HAN}]{{4}}", r"(?m)\D[.!]$")


def is_task(text: str) -> bool:
    """Whether it is the wording of an exercise.

    >>> is_task("(a) List the frequent itemsets"), is_task("milk, lumbar support cushion")
    (True, False)
    """
    return has_sure_sign(text.strip(" \t,;")) or _speaks_of_mining(text)


def is_sentence(text: str) -> bool:
    """Whether it is built like a sentence, in whatever language. A row of data may be too."""
    text = text[-LONGEST:].strip(" \t,;")
    words = most_words(text)
    if re.search(r"\w[?？!！:：]$", text):
        return words > 2 or not re.search("[,;\t]", text)
    if text.endswith((".", "。")) or re.match(NUMBERING, text):
        return words > 3
    return words > 5 and len(re.findall(GRAMMAR, text)) > 1


def most_words(text: str) -> int:
    """The most words that it has between two separators."""
    return max(len(WORD.findall(part)) for part in re.split("[,;\t|，、；]", text[:LONGEST]))


def traits_of(*texts: str) -> set[str]:
    """How they are written: with capitals, with digits, as a sentence begins, and so on."""
    text = "\n".join(texts)[:LONGEST]
    return {trait for trait in (*TRAITS, *TRAITS_OF_PROSE) if re.search(trait, text)}


class KnownWords(Counter[str]):
    """In how many lines each word stands. The items of data come back, and other words do not."""

    def __init__(self, texts: Iterable[str]) -> None:
        super().__init__(word for text in texts for word in _words(text))

    def share_of(self, text: str, is_counted: bool = False) -> float:
        """The share of a line's words that the other lines have. It may be one of those counted."""
        words = _words(text)
        return sum(self[word] > is_counted for word in words) / max(1, len(words))

    def is_sentence(self, text: str) -> bool:
        """For a line that is counted. `a b c d.` is no sentence among lines with those words."""
        return is_sentence(text) and self.share_of(text, is_counted=True) <= 1 / 2


class Wording:
    """Which lines of a sample are prose, and which are made of words that other lines have."""

    def __init__(self, sample: Sequence[Line]) -> None:
        self.sample, self.tasks = sample, {line for line in sample if is_task(line.text)}
        others = [line for line in sample if line not in self.tasks]
        self.known = KnownWords(line.text for line in others)
        self.prose = self.tasks | {line for line in others if self.known.is_sentence(line.text)}
        self.has_words = not all(map(str.isdecimal, self.known))
        familiar = [it for it in others if self.known.share_of(it.text, True) > 1 / 2]
        self.options = self._options(others, familiar)
        self.prose |= self.options
        self.familiar = [it for it in familiar if it not in self.options]

    def _options(self, lines: list[Line], familiar: list[Line]) -> set[Line]:
        """A lettered list below the data and a question is not data, though it has its items."""
        rows = [it for it in familiar if len(_words(it.text)) > 1 and not _is_lettered(it.text)]
        asked = min((it for it in self.prose if rows[1:] and it > rows[1]), default=None)
        return {it for it in lines if asked and it > asked and _is_lettered(it.text)}


def _words(text: str) -> set[str]:
    return set(re.findall(r"\w+", text[:LONGEST].casefold()))
