"""Weka's Apriori in plain Python. Run this file to mine the weather."""

import math
from array import array
from dataclasses import dataclass, field, replace
from itertools import chain

MISSING = -1
EVERY_RULE = 2147483647

# One slot per attribute, which holds the index of a label, or MISSING.
Slots = tuple[int, ...]


@dataclass
class Data:
    header: list[int]  # how many labels each attribute has
    instances: list[Slots]
    # With class rules, `divide` moves the class column here.
    class_labels: list[int | None] = field(default_factory=lambda: [None])
    only_class: dict[int, int] = field(default_factory=dict)  # by row


@dataclass
class Options:
    num_rules: int = 10  # -N
    metric: str = "confidence"  # -T
    min_metric: float = 0.9  # -C
    delta: float = 0.05  # -D
    upper_bound: float = 1.0  # -U
    lower_bound: float = 0.1  # -M
    significance: float | None = None  # -S
    remove_missing: bool = False  # -R
    car: bool = False  # -A
    class_index: int = -1  # -c
    skip_first_labels: bool = False  # -Z
    old: bool = False  # Weka 3.6.0, and not 3.8


@dataclass
class ItemSet:
    m_items: Slots
    class_label: int | None = None
    counter: int = 0
    rule_counter: int = 0  # of those rows, the ones with the class label

    @property
    def support(self) -> int:
        is_plain = self.class_label is None
        return self.counter if is_plain else self.rule_counter


@dataclass
class Rule:
    premise: Slots
    consequent: Slots
    support: int
    score: float


Sets = list[ItemSet]
Table = dict[tuple[Slots, int | None], int]


def build_associations(data: Data, options: Options) -> list[Rule]:
    """Lower the support until there are enough rules."""
    if options.remove_missing:
        data, options = remove_missing_columns(data, options)
    options = get_capabilities(data, options)
    if options.car:
        data = divide(data, options.class_index)
    min_support = first_support(options)
    n, cycles = len(data.instances), 0
    while True:
        # Each cycle starts again from nothing.
        ls = find_large_item_sets(data, min_support, options)
        if options.car:
            rules = find_car_rules_quickly(ls, options)
        elif needs_brute_force(options):
            rules = find_rules_brute_force(ls, n, options)
        else:
            rules = find_rules_quickly(ls, options)
        best = rank(rules, n, options)[: options.num_rules]
        min_support = lower(min_support, options)
        cycles += 1
        if not goes_on(len(best), min_support, n, options):
            return best


def find_large_item_sets(
    data: Data, min_support: float, options: Options
) -> list[Sets]:
    """Count, delete, merge and prune, until a level is empty."""
    n = len(data.instances)
    upper_bound = options.upper_bound if options.old else 1.0
    nec_max_support = as_count(upper_bound, n, options)
    nec_support = as_count(min_support, n, options)
    ls: list[Sets] = []
    k_sets = singletons(data, options)
    while True:
        up_date_counters(k_sets, data)
        k_sets = delete_item_sets(k_sets, nec_support, nec_max_support)
        if not k_sets:
            return ls
        ls.append(k_sets)
        k_sets = merge_all_item_sets(k_sets, size=len(ls) - 1)
        k_sets = prune_item_sets(k_sets, get_hashtable(ls[-1]))


def singletons(data: Data, options: Options) -> Sets:
    """One itemset for each label, even if no row has it."""
    skips_first = options.skip_first_labels and not options.car
    sets = []
    for slot, labels in enumerate(data.header):
        for label in range(1 if skips_first else 0, labels):
            m_items = put((MISSING,) * len(data.header), slot, label)
            for class_label in data.class_labels:
                sets.append(ItemSet(m_items, class_label))
    return sets


def up_date_counters(k_sets: Sets, data: Data) -> None:
    """Take one row at a time, and test every itemset against it."""
    for row, instance in enumerate(data.instances, start=1):
        row_class = data.only_class.get(row, MISSING)
        for item_set in k_sets:
            if contained_by(item_set.m_items, instance):
                item_set.counter += 1
                if item_set.class_label == row_class:  # only with -A
                    item_set.rule_counter += 1


def contained_by(m_items: Slots, instance: Slots) -> bool:
    """Go from left to right, and stop at the first slot that fails."""
    for slot, label in enumerate(m_items):
        if label == MISSING:
            continue  # The itemset does not use this attribute.
        if instance[slot] == MISSING:
            return False  # The row has no value here.
        if instance[slot] != label:
            return False  # The row has another label.
    return True


def delete_item_sets(
    k_sets: Sets, nec_support: int, nec_max_support: int
) -> Sets:
    """An itemset is large if its support lies between the bounds."""
    large = []
    for item_set in k_sets:
        if item_set.support < nec_support:
            continue  # too rare
        if item_set.support > nec_max_support:
            continue  # too frequent, which only 3.6.0 tests here
        large.append(item_set)
    return large


def merge_all_item_sets(sets: Sets, size: int) -> Sets:
    """Join the itemsets that start with the same `size` items."""
    merged = []
    for i, first in enumerate(sets):
        for second in sets[i + 1 :]:
            if first.class_label != second.class_label:
                continue
            if not same_prefix(first.m_items, second.m_items, size):
                # The list is sorted, so no later itemset can match.
                break  # Weka's `break out`
            if used(first.m_items)[-1] == used(second.m_items)[-1]:
                continue  # No row has two labels of one attribute.
            m_items = tuple(map(max, first.m_items, second.m_items))
            merged.append(ItemSet(m_items, first.class_label))
    return merged


def same_prefix(first: Slots, second: Slots, size: int) -> bool:
    """Compare slot by slot, until `size` items have matched."""
    matched = 0
    for mine, theirs in zip(first, second, strict=True):
        if matched == size:
            break
        if mine != theirs:
            return False
        if mine != MISSING:
            matched += 1
    return True


def get_hashtable(sets: Sets) -> Table:
    """For finding an itemset and its support at once."""
    return {(s.m_items, s.class_label): s.support for s in sets}


def prune_item_sets(k_sets: Sets, table: Table) -> Sets:
    """An itemset can only be large if all its subsets are."""
    kept = []
    for item_set in k_sets:
        for slot in used(item_set.m_items):
            subset = put(item_set.m_items, slot, MISSING)
            if (subset, item_set.class_label) not in table:
                break  # It is pruned, and never counted.
        else:
            kept.append(item_set)
    return kept


def find_rules_quickly(ls: list[Sets], options: Options) -> list[Rule]:
    """A larger consequent has no higher confidence, so winners grow."""
    table, rules = get_hashtable(list(chain(*ls))), []
    for item_set in chain(*ls[1:]):
        slots = used(item_set.m_items)
        tried = [ItemSet(only(item_set.m_items, [s])) for s in slots]
        for size in range(len(slots) - 1):
            passed = []
            for consequent in [each.m_items for each in tried]:
                premise = without(item_set.m_items, consequent)
                score = item_set.support / table[premise, None]
                if score < options.min_metric:
                    continue
                passed.append(ItemSet(consequent))
                rule = Rule(premise, consequent, item_set.support, score)
                rules.append(rule)
            tried = merge_all_item_sets(passed, size)
    return rules


def find_rules_brute_force(
    ls: list[Sets], n: int, options: Options
) -> list[Rule]:
    """The other metrics have no such short cut, so try every split."""
    table, rules = get_hashtable(list(chain(*ls))), []
    for item_set in chain(*ls[1:]):
        slots = used(item_set.m_items)
        for mask in range(1, 2 ** len(slots) - 1):
            # Bit j of the mask puts item j in the premise.
            chosen = [s for j, s in enumerate(slots) if mask >> j & 1]
            premise = only(item_set.m_items, chosen)
            consequent = without(item_set.m_items, premise)
            p, q = table[premise, None], table[consequent, None]
            score = measure(options.metric, p, q, item_set.support, n)
            if score < options.min_metric:
                continue
            if not is_significant(p, q, item_set.support, n, options):
                continue
            rule = Rule(premise, consequent, item_set.support, score)
            rules.append(rule)
    return rules


def find_car_rules_quickly(ls: list[Sets], options: Options) -> list[Rule]:
    """One rule for each itemset: its items predict its class label."""
    rules = []
    for item_set in chain(*ls):
        premise, consequent = item_set.m_items, (item_set.class_label or 0,)
        score = item_set.rule_counter / item_set.counter
        if score < options.min_metric:
            continue
        rule = Rule(premise, consequent, item_set.support, score)
        rules.append(rule)
    return rules


def needs_brute_force(options: Options) -> bool:
    has_test = options.significance is not None
    return options.metric != "confidence" or has_test


def measure(metric: str, p: int, q: int, b: int, n: int) -> float:
    """Of n rows, p have the premise, q the consequent, and b both."""
    if metric == "lift":
        return b / p / (q / n)
    if metric == "leverage":
        return b / n - (p / n) * (q / n)
    if metric == "conviction":
        return (p * (n - q) / n) / (p - b + 1)  # Textbooks have no + 1.
    return b / p


def is_significant(
    p: int, q: int, b: int, n: int, options: Options
) -> bool:
    """Pearson's chi-square test, with one degree of freedom."""
    is_skipped = options.old and options.metric != "confidence"
    if options.significance is None or is_skipped:
        return True
    margins = p * (n - p) * q * (n - q)
    chi_square = n * (n * b - p * q) ** 2 / margins if margins else 0
    return math.erfc(math.sqrt(chi_square / 2)) <= options.significance


def rank(rules: list[Rule], n: int, options: Options) -> list[Rule]:
    """Best score first, then highest support, then the order made."""
    if not options.old:
        most = int(options.upper_bound * n + 0.5)
        rules = [rule for rule in rules if rule.support <= most]
    # 3.6.0 takes scores as equal if they are less than 1e-6 apart.
    tie, lowest, group = 1e-6 if options.old else 0, -math.inf, {}
    for score in sorted(rule.score for rule in rules):
        if score - lowest >= tie:
            lowest = score
        group[score] = lowest
    return sorted(rules, key=lambda r: (-group[r.score], -r.support))


def first_support(options: Options) -> float:
    if options.car and options.num_rules == EVERY_RULE:
        return options.lower_bound
    top = options.upper_bound if options.old else 1.0
    return max(options.lower_bound, top - options.delta)


def as_count(support: float, n: int, options: Options) -> int:
    """Round to the nearest row, where a textbook would round up."""
    if options.car and not (support * n).is_integer():
        return round_up(support * n)
    return int(support * n + 0.5)


def round_up(rows: float) -> int:
    """Nearly a ceiling. Weka passes through a 32-bit float here."""
    return math.floor(array("f", [rows + 0.5])[0] + 0.5)


def lower(support: float, options: Options) -> float:
    """Each subtraction leaves a tiny rounding error behind."""
    bound = options.lower_bound
    if support == bound or support - options.delta > bound:
        return support - options.delta
    return bound


def goes_on(kept: int, support: float, n: int, options: Options) -> bool:
    """Another cycle runs if rules are wanted and the support allows."""
    rows = round_up(support * n) if options.old else round(support * n)
    is_allowed = support >= options.lower_bound and rows >= 1
    return kept < options.num_rules and is_allowed


def remove_missing_columns(
    data: Data, options: Options
) -> tuple[Data, Options]:
    """Drop empty columns, and fit the upper bound to the top count."""
    columns = list(zip(*data.instances, strict=True))
    counts = [c.count(x) for c in columns for x in set(c) - {MISSING}]
    if options.upper_bound == 1:
        share = max(counts) / len(data.instances)
        options = replace(options, upper_bound=share)
    kept = [s for s, c in enumerate(columns) if set(c) != {MISSING}]
    return with_slots(data, kept), options


def get_capabilities(data: Data, options: Options) -> Options:
    """Refuse what cannot be mined. 3.8 asks for at least one row."""
    if not data.instances:
        raise ValueError("The data has no rows.")
    if options.car and options.metric != "confidence":
        raise ValueError("Class rules need the confidence.")
    if not options.old and options.lower_bound * len(data.instances) < 1:
        return replace(options, lower_bound=1.0 / len(data.instances))
    return options


def divide(data: Data, class_index: int) -> Data:
    """Set the class apart. Its index counts from 1; -1 is the last."""
    slots = list(range(len(data.header)))
    class_slot = slots.pop(class_index - 1 if class_index > 0 else -1)
    divided = with_slots(data, slots)
    divided.class_labels = list(range(data.header[class_slot]))
    for row, instance in enumerate(data.instances, start=1):
        divided.only_class[row] = instance[class_slot]
    return divided


def with_slots(data: Data, slots: list[int]) -> Data:
    instances = [tuple(row[s] for s in slots) for row in data.instances]
    return Data([data.header[s] for s in slots], instances)


def used(m_items: Slots) -> list[int]:
    """The slots that hold a label."""
    return [slot for slot, label in enumerate(m_items) if label != MISSING]


def put(m_items: Slots, slot: int, label: int) -> Slots:
    return (*m_items[:slot], label, *m_items[slot + 1 :])


def only(m_items: Slots, slots: list[int]) -> Slots:
    return tuple(
        x if s in slots else MISSING for s, x in enumerate(m_items)
    )


def without(m_items: Slots, part: Slots) -> Slots:
    return only(m_items, [s for s in used(m_items) if s not in used(part)])


# The weather data of Witten and Frank. A digit is the index of a label.
LABELS = {
    "outlook": ["sunny", "overcast", "rainy"],
    "temperature": ["hot", "mild", "cool"],
    "humidity": ["high", "normal"],
    "windy": ["TRUE", "FALSE"],
    "play": ["yes", "no"],
}
DAYS = (
    "00011 00001 10010 21010 22110 22101 12100 "
    "01011 02110 21110 01100 11000 10110 21001"
)


def in_words(m_items: Slots) -> str:
    named = zip(LABELS.items(), m_items, strict=True)
    return " ".join(f"{a}={of[x]}" for (a, of), x in named if x != MISSING)


if __name__ == "__main__":
    days = [tuple(map(int, day)) for day in DAYS.split()]
    weather = Data([len(labels) for labels in LABELS.values()], days)
    for found in build_associations(weather, Options()):
        premise, then = in_words(found.premise), in_words(found.consequent)
        print(premise, "==>", then, found.support, found.score)
