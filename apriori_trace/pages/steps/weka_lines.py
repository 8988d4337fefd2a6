"""Where plain/weka.py is at each step: the calls that led there, the line, and its variables.

tests/plain/test_lit_lines.py runs that file under a tracer, to check all three.
"""

from apriori_trace.mining.items import Itemset
from apriori_trace.pages.steps.plain_files import Position, Values, line_number
from apriori_trace.trace import levels, outline, trials
from apriori_trace.trace.step import Step

FILE = "weka.py"
BUILD, FIND = "build_associations", "find_large_item_sets"
COUNT, CONTAINED = "up_date_counters", "contained_by"
DELETE, MERGE, PRUNE = "delete_item_sets", "merge_all_item_sets", "prune_item_sets"
RULE_FUNCTIONS = {
    "findRulesQuickly": "find_rules_quickly",
    "findRulesBruteForce": "find_rules_brute_force",
    "findCarRulesQuickly": "find_car_rules_quickly",
}
CALLERS = {
    **dict.fromkeys([FIND, *RULE_FUNCTIONS.values()], BUILD),
    **dict.fromkeys([COUNT, DELETE, MERGE, PRUNE], FIND),
    CONTAINED: COUNT,
}


def position(step: Step, over: bool) -> Position:
    """Before a step is over, the line is its test, and the values do not give the outcome away."""
    if step.within(levels.WholeLevel):
        return _in_level(step, over)
    if step.within(trials.RuleSource):
        return _in_rules(step, over)
    return _in_cycle(step, over) if step.within(outline.WholeCycle) else _in_preparation(step)


def _at(function: str, start: str, values: Values | None = None, below: int = 0) -> Position:
    """At the line that starts with this text, or so many lines below it."""
    calls = [function]
    while calls[0] in CALLERS:
        calls.insert(0, CALLERS[calls[0]])
    return Position(calls, line_number(FILE, function, start) + below, values or {})


def _m_items(step: Step, itemset: Itemset) -> tuple[int, ...]:
    return tuple(step.items.vector(itemset))


def _in_preparation(step: Step) -> Position:
    options = step.setup.options
    match step:
        case outline.Columns():
            return _at(BUILD, "if options.remove_missing", below=options.remove_all_missing_cols)
        case outline.Checks():
            return _at(BUILD, "options = get_capabilities")
        case outline.ClassSplit():
            return _at(BUILD, "data = divide", below=0 if options.car else -1)
    return _at(BUILD, "min_support = first", {"min_support": step.setup.first_support})


def _in_cycle(step: Step, over: bool) -> Position:
    cycle = step.cycle
    support = {"min_support": cycle.support}
    match step:
        case outline.Start():
            needed = {"nec_support": cycle.needed} if over else {}
            return _at(FIND, "nec_support =", {**support, **needed})
        case trials.Rules():
            made = len(cycle.harvest.scores) + cycle.harvest.above_bound
            call = f"rules = {RULE_FUNCTIONS[step.setup.rule_method]}("
            return _at(BUILD, call, {"len(rules)": made} if over else support)
        case outline.Rank():
            return _at(BUILD, "best = rank", {"len(best)": cycle.harvest.kept} if over else support)
        case outline.WholeCycle() if not over:
            return _at(BUILD, "ls = find_large", support)
    kept = {"len(best)": cycle.harvest.kept}
    if not over:
        return _at(BUILD, "min_support = lower", kept)
    after = {**kept, "min_support": cycle.lowering.support, "cycles": cycle.number}
    return _at(BUILD, "if not goes_on", after, below=not cycle.lowering.goes_on)


def _in_level(step: Step, over: bool) -> Position:
    level = step.level

    def stage(start: str, sets: int) -> Position:
        return _at(FIND, start, {"len(ls)": level.k - 1, **({"len(k_sets)": sets} if over else {})})

    match step:
        case levels.Singletons():
            return stage("k_sets = singletons", len(level.merged))
        case levels.Merge():
            return stage("k_sets = merge", len(level.merged))
        case levels.Prune():
            return stage("k_sets = prune", len(level.candidates))
        case levels.Delete():
            return stage("k_sets = delete", len(level.large))
        case levels.WholeLevel() if over and level.large:
            return _at(FIND, "ls.append", {"len(ls)": level.k, "len(k_sets)": len(level.large)})
        case levels.WholeLevel() if over:
            return stage("return ls", 0)
        case levels.CountRow() | levels.CountCounter():
            return _counting(step, over)
        case levels.DeleteCandidate():
            return _deleting(step, over)
        case levels.MergeFirst():
            first: Values = {"i": step.index, "first.m_items": _m_items(step, step.itemset)}
            return _at(MERGE, "for second in", {"size": level.k - 2, **first})
        case levels.MergePair():
            return _merging(step, over)
        case levels.PruneCandidate():
            return _pruning(step, over)
    return stage("up_date_counters", len(level.candidates))


def _counting(step: levels.CountRow | levels.CountCounter, over: bool) -> Position:
    row = step if isinstance(step, levels.CountRow) else step.parent
    columns = step.setup.data.columns
    instance = tuple(columns[attribute].codes[row.index] for attribute in step.items.slots)
    values: Values = {"row": row.number, **({"instance": instance} if over else {})}
    if isinstance(step, levels.CountRow):
        return _at(COUNT, "for item_set in", values)
    m_items = _m_items(step, step.itemset)
    values = {**values, "item_set.m_items": m_items}
    if not over:
        return _at(COUNT, "if contained_by", values)
    for place, slot in enumerate(step.slots):
        if slot.outcome in ("missing", "different"):
            test = "if instance[slot] ==" if slot.outcome == "missing" else "if instance[slot] !="
            failed: Values = {
                "m_items": m_items,
                "instance": instance,
                "slot": place,
                "label": slot.wanted,
            }
            return _at(CONTAINED, test, failed, below=1)
    counter = step.items.count(step.items.body(step.itemset), row.number)
    return _at(COUNT, "item_set.counter +=", {**values, "item_set.counter": counter})


def _deleting(step: levels.DeleteCandidate, over: bool) -> Position:
    itemset, counter, fault = step.parent.deletion(step.index)
    values: Values = {
        "item_set.m_items": _m_items(step, itemset),
        "item_set.support": counter,
        "nec_support": step.cycle.needed,
    }
    if not over or fault == "rare":
        return _at(DELETE, "if item_set.support <", values, below=over)
    if fault == "frequent":
        most = {"nec_max_support": step.setup.most_for_itemset}
        return _at(DELETE, "if item_set.support >", {**values, **most}, below=1)
    return _at(DELETE, "large.append", values)


def _merging(step: levels.MergePair, over: bool) -> Position:
    second, candidate, fault = step.pairing
    values: Values = {
        "size": step.level.k - 2,
        "first.m_items": _m_items(step, step.parent.itemset),
        "second.m_items": _m_items(step, second),
    }
    if not over:
        return _at(MERGE, "for second in", values)
    match fault:
        case "other_class":
            return _at(MERGE, "if first.class_label", values, below=1)
        case "prefix":
            return _at(MERGE, "break", values)
        case "same_attribute":
            return _at(MERGE, "if used(", values, below=1)
    return _at(MERGE, "merged.append", {**values, "m_items": _m_items(step, candidate)})


def _pruning(step: levels.PruneCandidate, over: bool) -> Position:
    values = {"item_set.m_items": _m_items(step, step.itemset)}
    if not over:
        return _at(PRUNE, "for slot in", values)
    if missing := step.missing:
        return _at(PRUNE, "break", {**values, "subset": _m_items(step, missing)})
    return _at(PRUNE, "kept.append", values)


def _in_rules(step: Step, over: bool) -> Position:
    function, source = RULE_FUNCTIONS[step.setup.rule_method], step.within(trials.RuleSource)
    assert source
    support = {"item_set.support": step.cycle.large[source.itemset]}
    if not isinstance(step, trials.RuleTrial):
        values: Values = {"item_set.m_items": _m_items(step, source.itemset), **support}
        return _at(function, "for item_set in", values)
    rule = step.rule
    is_class = step.setup.options.car
    then = (step.items.label[rule.consequent[0]],) if is_class else _m_items(step, rule.consequent)
    sides: Values = {"premise": _m_items(step, rule.premise), "consequent": then, **support}
    if not over:
        return _at(function, "score =", sides)
    scored = {**sides, "score": step.score}
    tests = {"low_score": "if score <", "not_significant": "if not is_significant"}
    if step.outcome in tests:
        return _at(function, tests[step.outcome], scored, below=1)
    return _at(function, "rules.append", scored)
