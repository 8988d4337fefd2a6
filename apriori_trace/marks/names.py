"""Items, itemsets, rules and numbers, as our screens write them."""

import math
from collections import Counter
from collections.abc import Sequence
from decimal import Decimal
from itertools import groupby

from apriori_trace.data.vocabulary import as_typed
from apriori_trace.marks.cache import remembered
from apriori_trace.mining.items import Itemset
from apriori_trace.mining.options import Options
from apriori_trace.mining.prepare import Setup
from apriori_trace.mining.run import Run
from apriori_trace.text import Message, Name, Text
from apriori_trace.view.marks import NO_IDENTITY, Chip, Chips, Identity, name_of

MOST_SLOTS = 8  # in an m_items vector that is written out in full
TINTS = 8
MOST_DECIMALS = 14  # Beyond these, a number holds only the computer's rounding errors.


@remembered
def chips_of(setup: Setup) -> list[Chip]:
    """One for each item. A label stands alone, unless that is unclear.

    It is unclear if two attributes share it, and among the items of baskets.
    """
    columns = setup.data.columns
    chips = [
        Chip(item, "", columns[a].name, a % TINTS)
        if columns[a].is_basket_item
        else Chip(item, columns[a].name, columns[a].labels[label], a % TINTS)
        for (a, label), item in setup.items.numbers.items()
    ]
    times = Counter(chip.label for chip in chips)
    has_baskets = any(not chip.attribute for chip in chips)
    unclear = {chip.attribute for chip in chips if has_baskets or times[chip.label] > 1} - {""}
    return [c._replace(shows_attribute=True) if c.attribute in unclear else c for c in chips]


def _chips(setup: Setup, itemset: Itemset) -> list[Chip]:
    return list(map(chips_of(setup).__getitem__, itemset))


def item(setup: Setup, number: int) -> Chips:
    return listed(setup, (number,))


def listed(setup: Setup, itemset: Itemset) -> Chips:
    return Chips(_chips(setup, itemset))


def bare(
    setup: Setup, itemset: Itemset, identity: Identity = NO_IDENTITY, is_braced: bool = False
) -> Chips:
    """An itemset with no braces, for a table. A class label comes after a bar."""
    chips, label = _chips(setup, itemset), setup.items.class_length
    sides = (chips[label:], chips[:label]) if label else (chips,)
    return Chips(*sides, joint="|", is_braced=is_braced, identity=identity)


def braced(setup: Setup, itemset: Itemset) -> Chips:
    """An itemset in braces, for a sentence."""
    return bare(setup, itemset, is_braced=True)


def rule(setup: Setup, premise: Itemset, consequent: Itemset) -> Chips:
    return Chips(_chips(setup, premise), _chips(setup, consequent), joint="⇒")


def brief_words(setup: Setup, itemset: Itemset) -> list[str]:
    """What its chips show, for a place that can hold only text."""
    return [name_of(c) if c.shows_attribute else c.label for c in _chips(setup, itemset)]


def brief(setup: Setup, itemset: Itemset) -> Name:
    words = brief_words(setup, itemset)
    text = ", ".join(words[setup.items.class_length :])
    return Name(f"{text} | {words[0]}" if setup.items.class_length else text)


def brief_rule(setup: Setup, premise: Itemset, consequent: Itemset) -> Name:
    return Name(" ⇒ ".join(", ".join(brief_words(setup, side)) for side in (premise, consequent)))


def typed(setup: Setup, *sides: Itemset) -> str:
    """An itemset, or the two sides of a rule, as `why` reads them."""
    attribute, label = setup.items.attribute, setup.items.label
    return as_typed(setup.data, ([(attribute[i], label[i]) for i in side] for side in sides))


def support_beside_bound(setup: Setup, support: float) -> str:
    """A support, with enough digits to show whether it is above the lower bound."""
    is_close = 0 < abs(support - setup.lower_bound) < 1e-4
    return beside(support, setup.lower_bound, 5) if is_close else number(support)


def vector(setup: Setup, itemset: Itemset) -> str:
    """Weka's m_items."""
    return slots(setup.items.vector(itemset))


def slots(labels: Sequence[int]) -> str:
    """In a long vector, a run of empty slots is written once: -1×12."""
    if len(labels) <= MOST_SLOTS:
        return ",".join(map(str, labels))
    runs = [(slot, len(list(run))) for slot, run in groupby(labels)]
    return ",".join(f"-1×{n}" if s == -1 and n > 1 else ",".join([str(s)] * n) for s, n in runs)


def metric(name: str) -> Message:
    return Message(f"common.{name}")


def number(value: float) -> str:
    """A number that has up to eight decimals on paper, in full. Any other is rounded.

    >>> number(0.1499999999999997), number(0.24999), number(2 / 3)
    ('0.15', '0.24999', '0.6667')
    """
    if math.isclose(value, round(value, 8), rel_tol=1e-11, abs_tol=1e-12):
        return rounded(round(value, 8), 8)
    return rounded(value, decimals_for(value))


def decimals_for(value: float, usual: int = 4) -> int:
    """The usual number of decimals, or enough for four digits of a small value."""
    return 3 - math.floor(math.log10(abs(value))) if 1e-9 < abs(value) < 0.01 else usual


def rounded(value: float, decimals: int) -> str:
    """With no trailing zeros. A value that is only nearly 0 or 1 gets more decimals.

    >>> rounded(2 / 3, 3), rounded(0.9999, 3), rounded(0.00004, 3), rounded(2.0, 3)
    ('0.667', '0.9999', '0.00004', '2')
    """
    while round(value, decimals) in (0, 1) and decimals < MOST_DECIMALS:
        decimals += 1
    text = f"{value:.{decimals}f}".rstrip("0").rstrip(".")
    return "0" if text == "-0" else text


def measure(run: Run, name: str, value: float, decimals: int = 3) -> str:
    """A support or a score, with enough digits to show whether it meets this run's thresholds."""
    setup, limits = run.setup, []
    if name == setup.options.metric.name:
        limits = [lowest := setup.options.min_score]
        if 0 < value - lowest < 1e-12:  # Only a rounding error has put it above the minimum.
            value = lowest
    elif name == "support":
        # A limit such as 2/9 has no end to its digits, so a support that equals it is just rounded.
        both = round(run.support, 12), setup.upper_bound
        limits = [limit for limit in both if not math.isclose(limit, value)]
    nearest = min(limits, key=lambda limit: abs(limit - value), default=math.inf)
    return beside(value, nearest, decimals)


def score(run: Run, name: str, value: float, decimals: int = 3) -> Text:
    """The same, for a measure that may divide by 0."""
    if math.isnan(value):
        return Message("common.undefined")
    return "∞" if value == math.inf else measure(run, name, value, decimals)


def measure_in_percent(run: Run, name: str, value: float) -> str:
    return percent(float(measure(run, name, value)))


def share_of(share: float, whole: int) -> str:
    """The product as it is on paper, with the share as it was typed.

    >>> share_of(0.07, 100), share_of(0.22, 9), share_of(1.0, 100)
    ('7', '1.98', '100')
    """
    return f"{(Decimal(repr(share)) * whole).normalize():f}"


def percent(share: float) -> str:
    return f"{share_of(share, 100)}%"


def percent_beside(value: float, threshold: float) -> str:
    """With one decimal, or as many as show on which side of the threshold it is.

    >>> percent_beside(2 / 3, 0.7), percent_beside(2 / 3, 0.667), percent_beside(0.7, 0.7)
    ('66.7%', '66.67%', '70%')
    """
    return percent(float(beside(value, threshold)))


def minimum(setup: Setup) -> str:
    """The lowest score that a rule may have."""
    return (exact if setup.edition.takes_flags else percent)(setup.options.min_score)


def minimum_score(setup: Setup) -> dict[str, object]:
    """The values of a sentence about what a rule needs."""
    name, level = setup.options.metric.name, setup.options.significance_level
    return {"metric": metric(name), "minimum": minimum(setup), "level": exact(level)}


def rule_score(setup: Setup, value: float) -> str:
    """Written as the minimum is."""
    return (beside if setup.edition.takes_flags else percent_beside)(value, setup.options.min_score)


def thresholds(options: Options) -> list[Message]:
    """The textbook edition's minimum support and minimum confidence, as they were typed."""
    support = Message("common.min_count", n=options.min_count)
    if options.min_count is None:
        support = Message("common.min_support", percent=percent(options.lower_bound_min_support))
    return [support, Message("common.min_confidence", percent=percent(options.min_score))]


def exact(value: float) -> str:
    """Every digit that the computer holds."""
    return repr(float(value)).removesuffix(".0")


def beside(value: float, threshold: float, fewest_decimals: int = 3) -> str:
    """A value, with enough digits to show on which side of the threshold it is.

    >>> beside(0.89996, 0.9), beside(2 / 3, 0.9)
    ('0.89996', '0.667')
    """

    def side(x: float) -> int:
        return (x > threshold) - (x < threshold)

    texts = (rounded(value, decimals) for decimals in range(fewest_decimals, MOST_DECIMALS))
    return next((text for text in texts if side(float(text)) == side(value)), exact(value))
