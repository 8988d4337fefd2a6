"""The editions of Apriori, with a field for each behaviour that differs."""

from typing import NamedTuple

from apriori_trace.errors import InputError


class Edition(NamedTuple):
    name: str
    weka_version: str  # of the real Weka that finds the same rules
    jar: str  # what a command calls that version's jar file
    starts_at_upper_bound: bool  # False: it starts at 1.0
    upper_bound_deletes_itemsets: bool  # False: it only drops rules
    raises_lower_bound_to_one_row: bool
    rounds_next_count_up: bool  # False: it rounds half to even
    tests_significance_of_every_metric: bool  # False: only of confidence
    allows_significance_with_class: bool
    tie_tolerance: float
    rounds_exact_value: bool  # False: it rounds the value times 100
    prints_every_metric: bool  # False: only after findRulesBruteForce
    # One pass at an exact threshold, with every split tried and every strong rule kept.
    is_textbook: bool = False


WEKA_3_8 = Edition(
    name="3.8",
    weka_version="3.8",
    jar="weka.jar",
    starts_at_upper_bound=False,
    upper_bound_deletes_itemsets=False,
    raises_lower_bound_to_one_row=True,
    rounds_next_count_up=False,
    tests_significance_of_every_metric=True,
    allows_significance_with_class=True,
    tie_tolerance=0.0,
    rounds_exact_value=True,
    prints_every_metric=True,
)

WEKA_3_6_0 = Edition(
    name="3.6.0",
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

TEXTBOOK = WEKA_3_8._replace(name="textbook", raises_lower_bound_to_one_row=False, is_textbook=True)

EDITIONS = {edition.name: edition for edition in (TEXTBOOK, WEKA_3_8, WEKA_3_6_0)}


def edition_named(name: str) -> Edition:
    if name not in EDITIONS:
        raise InputError("options.unknown_edition", found=name, known=list(EDITIONS))
    return EDITIONS[name]
