"""What Weka settles before the first cycle."""

from dataclasses import dataclass
from functools import cached_property
from typing import Literal

from apriori_trace.data.dataset import Dataset
from apriori_trace.data.minable import check_minable
from apriori_trace.errors import InputError
from apriori_trace.mining.budget import MOST_CANDIDATES
from apriori_trace.mining.edition import Edition
from apriori_trace.mining.items import Items, Itemset
from apriori_trace.mining.metrics import CONFIDENCE
from apriori_trace.mining.options import ALL_RULES, LAST, Options, check
from apriori_trace.mining.support import as_count, nearest

RuleMethod = Literal["findRulesQuickly", "findRulesBruteForce", "findCarRulesQuickly", "textbook"]


@dataclass(frozen=True, eq=False)
class Setup:
    data: Dataset
    options: Options
    edition: Edition
    attributes: list[int]  # those that -R left
    class_attribute: int | None
    upper_bound: float
    lower_bound: float
    items: Items

    @property
    def has_fixed_support(self) -> bool:
        """Whether there is one search, whatever the lower bound is."""
        return not self.edition.has_cycles or self.options.delta == 1

    @property
    def top(self) -> float:
        return self.upper_bound if self.edition.starts_at_upper_bound else 1.0

    @property
    def starts_at_lower_bound(self) -> bool:
        wants_all = self.options.car and self.options.num_rules == ALL_RULES
        return wants_all or not self.edition.has_cycles

    @property
    def first_support(self) -> float:
        if self.starts_at_lower_bound:
            return self.lower_bound
        return max(self.lower_bound, self.top - self.options.delta)

    @cached_property
    def most_for_itemset(self) -> int:
        """Weka's necMaxSupport."""
        if self.edition.upper_bound_deletes_itemsets:
            return as_count(self.upper_bound, self.data.row_count, self.options.car)
        return self.data.row_count

    @cached_property
    def most_for_rule(self) -> int:
        if self.edition.upper_bound_deletes_itemsets:
            return self.data.row_count
        return nearest(self.upper_bound, self.data.row_count)

    @property
    def skips_first_labels(self) -> bool:
        return self.options.treat_zero_as_missing and not self.options.car

    @cached_property
    def singletons(self) -> list[Itemset]:
        """One itemset per item, or with class rules one per item and class label."""
        items = self.items
        body = [item for item, of in enumerate(items.attribute) if of != self.class_attribute]
        if self.class_attribute is not None:
            class_labels = items.of(self.class_attribute)
            return [(label, item) for item in body for label in class_labels]
        return [(item,) for item in body if items.label[item] or not self.skips_first_labels]

    @property
    def rules_wanted(self) -> int:
        return ALL_RULES if self.edition.keeps_every_rule else self.options.num_rules

    @cached_property
    def rule_method(self) -> RuleMethod:
        if self.edition.tries_every_split:
            return "textbook"
        if self.options.car:
            return "findCarRulesQuickly"
        if self.options.metric is CONFIDENCE and not self.options.asks_significance:
            return "findRulesQuickly"
        return "findRulesBruteForce"

    @cached_property
    def significance_level(self) -> float | None:
        """The level that rules are really tested at."""
        options = self.options
        applies = options.metric is CONFIDENCE or self.edition.tests_significance_of_every_metric
        tested = options.asks_significance and applies and not options.car
        return options.significance_level if tested else None


def prepare(data: Dataset, options: Options, edition: Edition) -> Setup:
    check(options, edition)
    rows = data.row_count
    attributes = list(range(len(data.columns)))
    upper_bound, lower_bound = options.upper_bound_min_support, options.lower_bound_min_support
    if options.remove_all_missing_cols and rows:
        attributes, upper_bound = remove_missing_columns(data, upper_bound)
    class_attribute = find_class(attributes, options.class_index) if options.car else None
    check_minable(data, attributes)
    if class_attribute is not None:
        check_class_labels(data, attributes, class_attribute)
    if edition.raises_lower_bound_to_one_row and lower_bound * rows < 1:
        lower_bound = 1.0 / rows
    if options.min_count is not None:
        lower_bound = options.min_count / rows
    items = Items(data, attributes, class_attribute)
    return Setup(
        data, options, edition, attributes, class_attribute, upper_bound, lower_bound, items
    )


def remove_missing_columns(data: Dataset, upper_bound: float) -> tuple[list[int], float]:
    """Weka's removeMissingColumns, which also fits the upper bound to the commonest label."""
    kept = [index for index, column in enumerate(data.columns) if any(column.counts)]
    if not kept:
        raise InputError("options.nothing_left")
    if upper_bound == 1:
        upper_bound = highest_count(data) / data.row_count
    return kept, upper_bound


def highest_count(data: Dataset) -> int:
    return max((count for column in data.columns for count in column.counts), default=0)


def find_class(attributes: list[int], class_index: int) -> int:
    if class_index == LAST:
        return attributes[-1]
    if not 1 <= class_index <= len(attributes):
        raise InputError("options.class_index", found=class_index, columns=len(attributes))
    return attributes[class_index - 1]


def check_class_labels(data: Dataset, attributes: list[int], class_attribute: int) -> None:
    """Each item is repeated per class label, so the singletons alone can be over the budget."""
    labels = len(data.columns[class_attribute].labels)
    items = sum(len(data.columns[attribute].labels) for attribute in attributes) - labels
    if items * labels > MOST_CANDIDATES:
        raise InputError("options.class_too_wide", labels=labels, singletons=f"{items * labels:,}")
