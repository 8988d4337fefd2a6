"""The editions of Apriori, with a field for each behaviour that differs."""

from typing import NamedTuple

from apriori_trace.errors import InputError
from apriori_trace.text import Message, Text, Words


class Edition(NamedTuple):
    """The defaults are Weka 3.8's."""

    name: str
    title: Text
    help: Message = Message("app.edition_help")
    words: Words = "weka"
    algorithm: str = "apriori"
    weka_version: str = "3.8"  # of the real Weka that finds the same rules
    jar: str = "weka.jar"  # what a command calls that version's jar file

    # Where a textbook differs from Weka.
    has_cycles: bool = True  # False: it searches once, at the support that is given
    rounds_support: bool = True  # False: an itemset needs at least that share of the rows
    tries_every_split: bool = False
    keeps_every_rule: bool = False
    conviction_adds_one: bool = True
    takes_flags: bool = True  # False: its settings are two thresholds, written as percentages
    shows_internals: bool = True  # Weka's preparation, its m_items and its variables
    prints_report: bool = True  # False: it ends with a worked solution

    # Where the versions of Weka differ.
    starts_at_upper_bound: bool = False  # False: it starts at 1.0
    upper_bound_deletes_itemsets: bool = False  # False: it only drops rules
    raises_lower_bound_to_one_row: bool = True
    rounds_next_count_up: bool = False  # False: it rounds half to even
    tests_significance_of_every_metric: bool = True  # False: only of confidence
    allows_significance_with_class: bool = True
    tie_tolerance: float = 0.0
    rounds_exact_value: bool = True  # False: it rounds the value times 100
    prints_every_metric: bool = True  # False: only after findRulesBruteForce


WEKA_3_8 = Edition("3.8", "Weka 3.8")

WEKA_3_6_0 = Edition(
    "3.6.0",
    "Weka 3.6.0",
    weka_version="3.6.0",
    jar="weka-3.6.0.jar",
    starts_at_upper_bound=True,
    upper_bound_deletes_itemsets=True,
    raises_lower_bound_to_one_row=False,
    rounds_next_count_up=True,
    tests_significance_of_every_metric=False,
    allows_significance_with_class=False,
    tie_tolerance=1e-6,
    rounds_exact_value=False,
    prints_every_metric=False,
)

TEXTBOOK = Edition(
    "textbook",
    Message("app.textbook"),
    Message("app.textbook_help"),
    words="textbook",
    has_cycles=False,
    rounds_support=False,
    tries_every_split=True,
    keeps_every_rule=True,
    conviction_adds_one=False,
    takes_flags=False,
    shows_internals=False,
    prints_report=False,
    raises_lower_bound_to_one_row=False,
)

EDITIONS = {edition.name: edition for edition in (TEXTBOOK, WEKA_3_8, WEKA_3_6_0)}


def edition_named(name: str) -> Edition:
    if name not in EDITIONS:
        raise InputError("options.unknown_edition", found=name, known=list(EDITIONS))
    return EDITIONS[name]
