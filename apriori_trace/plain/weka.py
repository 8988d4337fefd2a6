"""Weka's Apriori in plain Python. Run this file to see each level."""

# A name in camelCase, or with m_ in front, is the one that Weka uses.
# Start at Apriori.buildAssociations. The rarer options come last.

from __future__ import annotations

import math
from array import array
from collections.abc import Iterable
from copy import copy
from dataclasses import dataclass, field
from typing import Any

MISSING = -1
EVERY_RULE = 2147483647

# One slot per attribute, which holds the index of a label, or MISSING.
Slots = tuple[int, ...]


@dataclass
class Instances:
    header: dict[str, list[str]]  # each attribute's labels
    rows: list[Slots]


@dataclass
class ItemSet:
    m_items: Slots
    label: int | None = None  # of the class, only with -A
    m_counter: int = field(default=0, compare=False)
    m_ruleSupCounter: int = field(default=0, compare=False)

    @property
    def support(self) -> int:
        if self.label is None:
            return self.m_counter
        return self.m_ruleSupCounter

    @property
    def size(self) -> int:
        return len(self.m_items) - self.m_items.count(MISSING)

    def __hash__(self) -> int:
        return hashCode(self.m_items)


Sets = list[ItemSet]
Table = dict[ItemSet, int]
# Parallel lists: a rule is one index across all of them.
Rules = list[list[Any]]
PREMISE, CONSEQUENT, CONFIDENCE = 0, 1, 2


@dataclass
class Apriori:
    numRules: int = 10  # -N
    metricType: int = 0  # -T
    minMetric: float = 0.9  # -C
    delta: float = 0.05  # -D
    upperBoundMinSupport: float = 1.0  # -U
    lowerBoundMinSupport: float = 0.1  # -M
    significanceLevel: float = -1  # -S
    removeAllMissingCols: bool = False  # -R
    car: bool = False  # -A
    classIndex: int = -1  # -c
    treatZeroAsMissing: bool = False  # -Z
    is_3_6_0: bool = False  # Weka 3.6.0, and not 3.8

    m_cycles: int = field(default_factory=int, init=False)
    m_Ls: list[Sets] = field(init=False)
    m_hashtables: list[Table] = field(init=False)
    m_allTheRules: Rules = field(init=False)
    m_onlyClass: Instances = field(init=False)

    def buildAssociations(self, instances: Instances) -> None:
        """Lower the support until there are enough rules.

        >>> apriori = Apriori()
        >>> apriori.buildAssociations(WEATHER)
        >>> apriori.m_cycles, [len(level) for level in apriori.m_Ls]
        (17, [12, 47, 39, 6])
        """
        self.m_instances = copy(instances)  # @prepare/copy
        if self.removeAllMissingCols:  # @prepare/columns
            removeMissingColumns(self)  # @removed
        getCapabilities(self)  # @prepare/checks
        if self.car:  # @prepare/class
            LabeledItemSet.divide(self)  # @divided
        self.m_minSupport = first_support(self)  # @prepare/support
        while True:  # @cycle
            self.m_Ls, self.m_hashtables = [], []  # @emptied
            self.m_allTheRules = no_rules(self)  # @no_rules
            if self.car:
                findLargeCarItemSets(self)
                findCarRulesQuickly(self)  # @rules
            elif needs_brute_force(self):
                self.findLargeItemSets()
                findRulesBruteForce(self)  # @rules
            else:
                self.findLargeItemSets()
                self.findRulesQuickly()  # @rules
            if has_upper_bound(self):  # @rank/bound
                pruneRulesForUpperBoundSupport(self)  # @bounded
            # Two stable sorts, and a backwards read.
            sortedRuleSet = by_support(self.m_allTheRules)  # @rank/support
            sortedRuleSet = by_score(sortedRuleSet, self)  # @rank/score
            self.m_allTheRules = best(sortedRuleSet, self)  # @rank/keep
            del sortedRuleSet  # @ranked
            self.m_minSupport = lowered(self)  # @lower/support
            self.m_cycles += 1  # @lower/cycles
            if not goes_on(self):  # @lower/test
                break  # @stops
        self.m_minSupport += self.delta  # @report

    def findLargeItemSets(self) -> None:
        """Find the large itemsets level by level, until one is empty."""
        n = len(self.m_instances.rows)
        necMaxSupport = int(upper_limit(self) * n + 0.5)  # @most
        necSupport = int(self.m_minSupport * n + 0.5)  # @start
        while True:  # @level
            if not self.m_Ls:
                kSets = singletons(self)  # @singletons
            else:
                kMinusOneSets = self.m_Ls[-1]  # @previous
                size = len(self.m_Ls) - 1
                kSets = mergeAllItemSets(kMinusOneSets, size)  # @merge
                hashtable = getHashtable(kMinusOneSets)  # @table
                self.m_hashtables.append(hashtable)  # @table_kept
                kSets = pruneItemSets(kSets, hashtable)  # @prune
            upDateCounters(kSets, self.m_instances)  # @count
            kSets = deleteItemSets(kSets, necSupport, necMaxSupport)  # @delete
            if not kSets:
                return  # @no_level
            self.m_Ls.append(kSets)  # @level_kept

    def findRulesQuickly(self) -> None:
        """Make rules from each large itemset. No row is read."""
        for level in self.m_Ls[1:]:
            for itemSet in level:  # @itemset
                passed = self.generateRules(itemSet)
                store(passed, self)  # @stored

    def generateRules(self, itemSet: ItemSet) -> Rules:
        """Try each single item as the consequent."""
        rules: Rules = [[], [], []]
        for consequent in single_items(itemSet):  # @rule
            consequent.m_counter = itemSet.m_counter  # @whole
            premise = without(itemSet, consequent)  # @premise
            hashtable = self.m_hashtables[premise.size - 1]
            premise.m_counter = hashtable[premise]  # @lookup
            score = confidenceForRule(premise, consequent)
            append(rules, premise, consequent, score)  # @tried
        rules = pruneRules(rules, self.minMetric)  # @passed
        more = self.moreComplexRules(itemSet, rules)
        return joined(rules, more)

    def moreComplexRules(self, itemSet: ItemSet, shorter: Rules) -> Rules:
        """A longer consequent cannot do better, so only winners grow."""
        rules: Rules = [[], [], []]
        winners = shorter[CONSEQUENT]
        if not winners or winners[0].size + 1 == itemSet.size:
            return rules  # @fully_grown
        longer = mergeAllItemSets(winners, winners[0].size - 1)  # @grown
        for consequent in longer:  # @rule
            consequent.m_counter = itemSet.m_counter  # @whole
            premise = without(itemSet, consequent)  # @premise
            hashtable = self.m_hashtables[premise.size - 1]
            premise.m_counter = hashtable[premise]  # @lookup
            score = confidenceForRule(premise, consequent)
            append(rules, premise, consequent, score)  # @tried
        rules = pruneRules(rules, self.minMetric)  # @passed
        more = self.moreComplexRules(itemSet, rules)
        return joined(rules, more)


def singletons(apriori: Apriori) -> Sets:
    """One itemset for each label, even if no row has it."""
    header = list(apriori.m_instances.header.values())
    start = 1 if apriori.treatZeroAsMissing else 0
    newVector = []
    for slot in range(len(header)):  # @attribute
        for label in range(start, len(header[slot])):
            m_items = one_item(slot, label, len(header))
            newVector.append(ItemSet(m_items))  # @single
    return newVector


def upDateCounters(kSets: Sets, instances: Instances) -> None:
    """Take one row at a time, and test every itemset against it.

    >>> kSets = sets("0---- 1---- ----0")
    >>> upDateCounters(kSets, WEATHER)
    >>> [itemSet.m_counter for itemSet in kSets]
    [5, 4, 9]
    """
    for instance in instances.rows:  # @row
        for itemSet in kSets:  # @candidate
            upDateCounter(itemSet, instance)


def upDateCounter(itemSet: ItemSet, instance: Slots) -> None:
    """The counter goes up if the row contains the itemset."""
    if containedBy(itemSet, instance):
        itemSet.m_counter += 1  # @raised


def containedBy(itemSet: ItemSet, instance: Slots) -> bool:
    """Go from left to right, and stop at the first slot that fails.

    >>> [containedBy(each, WEATHER.rows[0]) for each in sets("00--- 01---")]
    [True, False]
    """
    for slot, label in enumerate(itemSet.m_items):
        if label == MISSING:
            continue  # The itemset does not use this slot.  # @unused
        if instance[slot] == MISSING:
            return False  # @no_value
        if instance[slot] != label:
            return False  # @other_value
    return True  # @contained


def deleteItemSets(kSets: Sets, necSupport: int, necMaxSupport: int) -> Sets:
    """An itemset is large if its support lies between the bounds."""
    newVector = []
    for itemSet in kSets:  # @candidate
        if itemSet.support < necSupport:
            continue  # @rare
        if itemSet.support > necMaxSupport:
            continue  # only in 3.6.0  # @common
        newVector.append(itemSet)  # @large
    return newVector


def mergeAllItemSets(itemSets: Sets, size: int) -> Sets:
    """Join the itemsets that start with the same `size` items.

    >>> merged = mergeAllItemSets(sets("00--- 01--- 0-0-- 1-0--"), size=1)
    >>> merged == sets("000-- 010--")
    True
    """
    newVector = []
    for i in range(len(itemSets)):  # @first
        for j in range(i + 1, len(itemSets)):  # @pair
            first, second = itemSets[i], itemSets[j]  # @partners
            if first.label != second.label:
                continue  # only with -A  # @other_class
            a, b = first.m_items, second.m_items
            m_items = [MISSING] * len(a)
            slot = found = 0
            while found < size and a[slot] == b[slot]:
                m_items[slot] = a[slot]  # Copy the prefix.  # @prefix
                found += a[slot] != MISSING
                slot += 1
            if found < size:
                break  # Weka's `break out`  # @break_out
            while slot < len(a) and MISSING in (a[slot], b[slot]):
                m_items[slot] = max(a[slot], b[slot])  # @difference
                slot += 1
            if slot < len(a):
                continue  # Both use this slot.  # @clash
            newVector.append(ItemSet(tuple(m_items), first.label))  # @joined
    return newVector


def getHashtable(itemSets: Sets) -> Table:
    """A table that finds an itemset's count at once."""
    hashtable = {}
    for itemSet in itemSets:  # @entry
        hashtable[itemSet] = itemSet.support  # @entered
    return hashtable


def hashCode(m_items: Slots) -> int:
    """Slot 0 never counts, so many itemsets share a code.

    >>> hashCode((0, -1, -1, -1, -1)), hashCode((1, -1, -1, -1, -1))
    (-10, -10)
    """
    return sum(slot * label for slot, label in enumerate(m_items))


def pruneItemSets(kSets: Sets, hashtable: Table) -> Sets:
    """An itemset can only be large if all its subsets are.

    >>> large = getHashtable(sets("-10-- -1--0"))
    >>> pruneItemSets(sets("-10-0"), large)
    []
    """
    newVector = []
    for itemSet in kSets:  # @candidate
        for left_out in single_items(itemSet):
            subset = without(itemSet, left_out)  # @subset
            if subset not in hashtable:
                break  # It is never counted.  # @pruned
        else:
            newVector.append(itemSet)  # @unpruned
    return newVector


def confidenceForRule(premise: ItemSet, consequent: ItemSet) -> float:
    """The consequent's counter holds the count of the whole rule."""
    return consequent.m_counter / premise.m_counter  # @confidence


def pruneRules(rules: Rules, minMetric: float) -> Rules:
    """Keep the rules whose confidence is high enough."""
    kept: Rules = [[], [], []]
    for premise, consequent, score in zip(*rules, strict=True):
        if score < minMetric:
            continue  # @weak
        append(kept, premise, consequent, score)  # @strong
    return kept


def by_support(rules: Rules) -> Rules:
    """Sort by support, highest first, and copy from last to first."""
    supports = [-each.m_counter for each in rules[CONSEQUENT]]
    order = stable_order(supports)
    return picked(rules, order[::-1])


def by_score(rules: Rules, apriori: Apriori) -> Rules:
    """Sort by the metric, lowest first. Ties stay as they are."""
    scores = rules[CONFIDENCE + apriori.metricType]
    if apriori.is_3_6_0:
        scores = nearly_equal_as_equal(scores)
    return picked(rules, stable_order(scores))


def best(rules: Rules, apriori: Apriori) -> Rules:
    """Read backwards, which also turns the ties round again."""
    backwards = range(len(rules[PREMISE]))[::-1]
    return picked(rules, backwards[: apriori.numRules])


def stable_order(keys: list[Any]) -> list[int]:
    """The indexes by rising key. Equal keys keep their order.

    >>> stable_order([3, 2, 3, 2])
    [1, 3, 0, 2]
    """
    return sorted(range(len(keys)), key=lambda i: keys[i])


def first_support(apriori: Apriori) -> float:
    """One delta below the top, and not below the lower bound."""
    lowest = apriori.lowerBoundMinSupport
    if apriori.car and apriori.numRules == EVERY_RULE:
        return lowest
    return max(lowest, upper_limit(apriori) - apriori.delta)


def lowered(apriori: Apriori) -> float:
    """Each subtraction leaves a tiny rounding error behind."""
    support = apriori.m_minSupport
    lowest = apriori.lowerBoundMinSupport
    if support == lowest or support - apriori.delta > lowest:
        return support - apriori.delta
    return lowest


def goes_on(apriori: Apriori) -> bool:
    """Another cycle runs if rules are wanted and the support allows."""
    if len(apriori.m_allTheRules[PREMISE]) >= apriori.numRules:
        return False
    if apriori.m_minSupport < apriori.lowerBoundMinSupport:
        return False
    rows = apriori.m_minSupport * len(apriori.m_instances.rows)
    count = round_up(rows) if apriori.is_3_6_0 else round(rows)
    return count >= 1


# Small helpers for itemsets and for the parallel lists


def one_item(slot: int, label: int, width: int) -> Slots:
    """The slots of a singleton."""
    after = width - slot - 1
    return (MISSING,) * slot + (label,) + (MISSING,) * after


def single_items(itemSet: ItemSet) -> Sets:
    """Each of its items, as an itemset."""
    width = len(itemSet.m_items)
    slots = enumerate(itemSet.m_items)
    used = [(slot, x) for slot, x in slots if x != MISSING]
    return [ItemSet(one_item(*item, width)) for item in used]


def without(itemSet: ItemSet, part: ItemSet) -> ItemSet:
    """The itemset, less the items of this part."""
    pairs = zip(itemSet.m_items, part.m_items, strict=True)
    rest = tuple(x if y == MISSING else MISSING for x, y in pairs)
    return ItemSet(rest, itemSet.label)


def no_rules(apriori: Apriori) -> Rules:
    """3.6.0 makes the last three lists only if it will fill them."""
    if apriori.is_3_6_0 and not needs_brute_force(apriori):
        return [[], [], []]
    return [[], [], [], [], [], []]


def append(rules: Rules, *parts: object) -> None:
    """Add one rule: each of its parts goes to its own list."""
    for each, part in zip(rules, parts, strict=False):
        each.append(part)


def joined(rules: Rules, more: Rules) -> Rules:
    """The rules, and after them the others."""
    return [a + b for a, b in zip(rules, more, strict=True)]


def picked(rules: Rules, order: Iterable[int]) -> Rules:
    """The rules at these indexes."""
    return [each and [each[i] for i in order] for each in rules]


def store(rules: Rules, apriori: Apriori) -> None:
    """Add an itemset's rules to `m_allTheRules`, with their metrics."""
    for premise, consequent, score in zip(*rules, strict=True):
        scores = [score]
        if len(apriori.m_allTheRules) == 6 and not apriori.car:
            scores = metrics(*counts(premise, consequent, apriori))
        append(apriori.m_allTheRules, premise, consequent, *scores)


# The rarer options: -T and -S


def needs_brute_force(apriori: Apriori) -> bool:
    """Only plain confidence allows the quick way."""
    has_test = apriori.significanceLevel != -1
    return apriori.metricType != 0 or has_test


def findRulesBruteForce(apriori: Apriori) -> None:
    """Make rules from each large itemset, by every split."""
    for level in apriori.m_Ls[1:]:
        for itemSet in level:  # @itemset
            passed = generateRulesBruteForce(itemSet, apriori)
            store(passed, apriori)  # @stored


def generateRulesBruteForce(itemSet: ItemSet, apriori: Apriori) -> Rules:
    """Bit j of the mask puts item j in the premise."""
    rules: Rules = [[], [], []]
    for mask in range(1, 2**itemSet.size - 1):  # @rule
        premise = masked(itemSet, mask)
        consequent = without(itemSet, premise)
        consequent.m_counter = itemSet.m_counter  # @whole
        hashtable = apriori.m_hashtables[premise.size - 1]
        premise.m_counter = hashtable[premise]  # @lookup
        p, q, b, n = counts(premise, consequent, apriori)
        scores = metrics(p, q, b, n)
        score = scores[apriori.metricType]
        if score < apriori.minMetric:
            continue  # @weak
        if not is_significant(p, q, b, n, apriori):
            continue  # @by_chance
        append(rules, premise, consequent, scores[0])  # @strong
    return rules


def masked(itemSet: ItemSet, mask: int) -> ItemSet:
    """The items whose bit is set."""
    for j, item in enumerate(single_items(itemSet)):
        if not mask >> j & 1:
            itemSet = without(itemSet, item)
    return itemSet


def counts(premise: ItemSet, consequent: ItemSet, apriori: Apriori) -> tuple[int, int, int, int]:
    """Of n rows, p have the premise, q the consequent, and b both."""
    p, b = premise.m_counter, consequent.m_counter
    q = apriori.m_hashtables[consequent.size - 1][consequent]
    return p, q, b, len(apriori.m_instances.rows)


def metrics(p: int, q: int, b: int, n: int) -> list[float]:
    """Confidence, lift, leverage and conviction."""
    confidence = b / p
    lift = confidence / (q / n)
    leverage = b / n - (p / n) * (q / n)
    # A textbook's conviction has no + 1.
    conviction = (p * (n - q) / n) / (p - b + 1)
    return [confidence, lift, leverage, conviction]


def is_significant(p: int, q: int, b: int, n: int, apriori: Apriori) -> bool:
    """Pearson's chi-square test, with one degree of freedom."""
    level = apriori.significanceLevel
    if level == -1 or (apriori.is_3_6_0 and apriori.metricType):
        return True
    margins = p * (n - p) * q * (n - q)
    chi_square = n * (n * b - p * q) ** 2 / (margins or 1)
    return math.erfc(math.sqrt(chi_square / 2)) <= level


# The rarer options: -U and -R, and the checks


def upper_limit(apriori: Apriori) -> float:
    """3.8 has no `necMaxSupport`: it allows every row."""
    return apriori.upperBoundMinSupport if apriori.is_3_6_0 else 1.0


def has_upper_bound(apriori: Apriori) -> bool:
    """3.8 applies the upper bound to rules, and not to itemsets."""
    return apriori.upperBoundMinSupport < 1 and not apriori.is_3_6_0


def pruneRulesForUpperBoundSupport(apriori: Apriori) -> None:
    """Drop the rules that hold in too many rows."""
    rules, n = apriori.m_allTheRules, len(apriori.m_instances.rows)
    most = int(apriori.upperBoundMinSupport * n + 0.5)
    supports = [each.m_counter for each in rules[CONSEQUENT]]
    kept = [i for i, rows in enumerate(supports) if rows <= most]
    apriori.m_allTheRules = picked(rules, kept)


def nearly_equal_as_equal(scores: list[float]) -> list[float]:
    """3.6.0 takes scores as equal if they are less than 1e-6 apart."""
    lowest, group = -math.inf, {}
    for score in sorted(scores):
        if score - lowest >= 1e-6:
            lowest = score
        group[score] = lowest
    return [group[score] for score in scores]


def removeMissingColumns(apriori: Apriori) -> None:
    """Drop empty columns, and fit the upper bound to the top count."""
    data = apriori.m_instances
    columns = list(zip(*data.rows, strict=True))
    tops = [top_count(column) for column in columns]
    if apriori.upperBoundMinSupport == 1:
        apriori.upperBoundMinSupport = max(tops) / len(data.rows)
    kept = [slot for slot, top in enumerate(tops) if top]
    apriori.m_instances = with_slots(data, kept)


def top_count(column: Slots) -> int:
    return max(map(column.count, set(column) - {MISSING}), default=0)


def with_slots(data: Instances, slots: list[int]) -> Instances:
    """The data with only these columns."""
    header = list(data.header.items())
    rows = [tuple(row[s] for s in slots) for row in data.rows]
    return Instances(dict(header[s] for s in slots), rows)


def getCapabilities(apriori: Apriori) -> None:
    """Refuse what cannot be mined. 3.8 asks for at least one row."""
    n = len(apriori.m_instances.rows)
    if apriori.car and apriori.metricType != 0:  # @class_metric
        raise ValueError("Class rules need the confidence.")
    if not n:
        raise ValueError("The data has no rows.")
    if not apriori.is_3_6_0 and apriori.lowerBoundMinSupport * n < 1:
        apriori.lowerBoundMinSupport = 1.0 / n


# The rarer options: -A, for rules that predict the class


def findLargeCarItemSets(apriori: Apriori) -> None:
    """The same search, but each itemset has a class label."""
    n = len(apriori.m_instances.rows)
    necMaxSupport = class_count(upper_limit(apriori) * n)  # @most
    necSupport = class_count(apriori.m_minSupport * n)  # @start
    while True:  # @level
        if not apriori.m_Ls:
            kSets = LabeledItemSet.singletons(apriori)  # @singletons
        else:
            kMinusOneSets = apriori.m_Ls[-1]  # @previous
            size = len(apriori.m_Ls) - 1
            kSets = mergeAllItemSets(kMinusOneSets, size)  # @merge
            hashtable = getHashtable(kMinusOneSets)  # @table
            apriori.m_hashtables.append(hashtable)  # @table_kept
            kSets = pruneItemSets(kSets, hashtable)  # @prune
        LabeledItemSet.upDateCounters(kSets, apriori)  # @count
        kSets = deleteItemSets(kSets, necSupport, necMaxSupport)  # @delete
        if not kSets:
            return  # @no_level
        apriori.m_Ls.append(kSets)  # @level_kept


def findCarRulesQuickly(apriori: Apriori) -> None:
    """Make a rule from each large itemset, from level 1 on."""
    for level in apriori.m_Ls:
        for itemSet in level:  # @itemset
            passed = LabeledItemSet.generateRules(itemSet, apriori)
            store(passed, apriori)  # @stored


class ClassValue(ItemSet):
    """A consequent whose one slot is the class column."""


class LabeledItemSet:
    """What is done differently for itemsets with a class label."""

    @staticmethod
    def divide(apriori: Apriori) -> None:
        """Set the class apart. Its index counts from 1; -1 is the last."""
        data, index = apriori.m_instances, apriori.classIndex
        slots = list(range(len(data.header)))
        class_slot = slots.pop(index - 1 if index > 0 else -1)
        apriori.m_instances = with_slots(data, slots)
        apriori.m_onlyClass = with_slots(data, [class_slot])

    @staticmethod
    def singletons(apriori: Apriori) -> Sets:
        """One itemset for each label and each class label."""
        header = list(apriori.m_instances.header.values())
        [classes] = apriori.m_onlyClass.header.values()
        newVector = []
        for slot in range(len(header)):  # @attribute
            for label in range(len(header[slot])):
                m_items = one_item(slot, label, len(header))
                for each in range(len(classes)):
                    newVector.append(ItemSet(m_items, each))  # @single
        return newVector

    @staticmethod
    def upDateCounters(kSets: Sets, apriori: Apriori) -> None:
        """Take one row at a time, and test every itemset against it."""
        for row in range(len(apriori.m_instances.rows)):  # @row
            instance = apriori.m_instances.rows[row]
            [label] = apriori.m_onlyClass.rows[row]
            for itemSet in kSets:  # @candidate
                LabeledItemSet.upDateCounter(itemSet, instance, label)

    @staticmethod
    def upDateCounter(itemSet: ItemSet, instance: Slots, label: int) -> None:
        """The second counter also needs the class label."""
        if containedBy(itemSet, instance):
            itemSet.m_counter += 1  # @raised
            if itemSet.label == label:
                itemSet.m_ruleSupCounter += 1  # @class_raised

    @staticmethod
    def generateRules(itemSet: ItemSet, apriori: Apriori) -> Rules:
        """One rule: the items predict the class label."""
        premise = ItemSet(itemSet.m_items)
        premise.m_counter = itemSet.m_counter
        consequent = ClassValue((itemSet.label or 0,))
        consequent.m_counter = itemSet.m_ruleSupCounter  # @whole
        score = confidenceForRule(premise, consequent)  # @rule
        rules: Rules = [[premise], [consequent], [score]]
        return pruneRules(rules, apriori.minMetric)


def class_count(rows: float) -> int:
    """Class rules round the support up, and not to the nearest."""
    return int(rows) if rows.is_integer() else round_up(rows)


def round_up(rows: float) -> int:
    """Nearly a ceiling. Weka passes through a 32-bit float here."""
    return math.floor(array("f", [rows + 0.5])[0] + 0.5)


# Printing, and an example


def toString(apriori: Apriori) -> str:
    """The levels and the rules of the last cycle."""

    def words(itemSet: ItemSet) -> str:
        is_class = isinstance(itemSet, ClassValue)
        data = apriori.m_onlyClass if is_class else apriori.m_instances
        slots = zip(data.header.items(), itemSet.m_items, strict=True)
        items = [f"{name}={of[x]}" for (name, of), x in slots if x != MISSING]
        text = f"{' '.join(items)} {itemSet.m_counter}"
        if itemSet.label is None:
            return text
        label = ClassValue((itemSet.label,), m_counter=itemSet.support)
        return f"{text} | {words(label)}"

    lines = [f"Cycles: {apriori.m_cycles}"]
    for k, level in enumerate(apriori.m_Ls, 1):
        lines += [f"\nL({k}): {len(level)}", *map(words, level)]
    lines.append("\nBest rules:")
    rules = apriori.m_allTheRules
    for i, score in enumerate(rules[CONFIDENCE + apriori.metricType]):
        rule = f"{words(rules[PREMISE][i])} ==> {words(rules[CONSEQUENT][i])}"
        lines.append(f"{i + 1}. {rule} ({score:.2f})")
    return "\n".join(lines)


def sets(text: str) -> Sets:
    """For the examples: a digit is a label's index, and - is MISSING."""
    slots = [[MISSING if x == "-" else int(x) for x in word] for word in text.split()]
    return [ItemSet(tuple(each)) for each in slots]


# The weather data of Witten and Frank
DAYS = "00011 00001 10010 21010 22110 22101 12100 01011 02110 21110 01100 11000 10110 21001"
WEATHER = Instances(
    {
        "outlook": ["sunny", "overcast", "rainy"],
        "temperature": ["hot", "mild", "cool"],
        "humidity": ["high", "normal"],
        "windy": ["TRUE", "FALSE"],
        "play": ["yes", "no"],
    },
    [day.m_items for day in sets(DAYS)],
)

if __name__ == "__main__":
    apriori = Apriori()
    apriori.buildAssociations(WEATHER)
    print(toString(apriori))
