"""Where plain/textbook.py is at each step: the function, the line, and its variables.

tests/plain/test_textbook_lines.py runs that file under a tracer, to check all three.
"""

from apriori_trace.mining.prepare import Setup
from apriori_trace.pages.steps.plain_files import Position, Values, line_number
from apriori_trace.trace import levels, outline, trials
from apriori_trace.trace.step import Step

FILE = "textbook.py"


def has_same_candidates(setup: Setup) -> bool:
    """The file sees only items: those that some row has, and not the attributes they belong to."""
    return len(setup.items.counts) == len(setup.attributes) and all(setup.items.counts)


def position(step: Step, over: bool) -> Position:
    """Before a step is over, the line is its test, and the values do not give the outcome away."""
    if step.within(levels.WholeLevel):
        return _in_level(step, over)
    if step.within(trials.Rules) or isinstance(step, outline.Rank):
        return _in_rules(step, over)
    if isinstance(step, outline.WholeCycle) and over:
        return _at("apriori", "return frequent", {"len(frequent)": len(step.cycle.large)})
    needed = {"min_count": step.run.last.needed} if over else {}
    return _at("apriori", "rows =", {"len(rows)": step.setup.data.row_count, **needed})


def _at(function: str, start: str, values: Values | None = None) -> Position:
    """At the line that starts with this text."""
    calls = [function] if function in ("apriori", "rules") else ["apriori", function]
    return Position(calls, line_number(FILE, function, start), values or {})


def _in_level(step: Step, over: bool) -> Position:
    level = step.level

    def length(name: str, size: int) -> Values:
        return {f"len({name})": size} if over and has_same_candidates(step.setup) else {}

    match step:
        case levels.Singletons():
            return _at("apriori", "candidates = [", length("candidates", len(level.merged)))
        case levels.MergeFirst() if step.size:
            return _at("join", "for first", {"first": frozenset(step.itemset)})
        case levels.MergePair():
            pair = {
                "first": frozenset(step.parent.itemset),
                "second": frozenset(step.pairing.second),
            }
            joins = over and not step.pairing.fault
            return _at("join", "joined.append" if joins else "if sorted", pair)
        case levels.Merge() | levels.MergeFirst():
            start = "return joined" if over else "for first"
            return _at("join", start, length("joined", len(level.merged)))
        case levels.PruneCandidate():
            start = "kept.append" if over and not step.missing else "if all"
            return _at("prune", start, {"candidate": frozenset(step.itemset)})
        case levels.Prune():
            start = "return kept" if over else "for candidate"
            return _at("prune", start, length("kept", len(level.candidates)))
        case levels.CountRow():
            return _at("count", "for candidate", {"row": step.present} if over else {})
        case levels.CountCounter():
            return _counting(step, over)
        case levels.DeleteCandidate():
            return _deleting(step, over)
    if not level.candidates:
        return _at("apriori", "while candidates", length("candidates", 0))
    if isinstance(step, levels.Count):
        return _at("apriori", "counts =", length("counts", len(level.candidates)))
    return _at("apriori", "for candidate", {"len(level)": len(level.large)} if over else {})


def _counting(step: levels.CountCounter, over: bool) -> Position:
    row, candidate = step.parent, frozenset(step.itemset)
    values = {"candidate": candidate, "row": row.present}
    if not (over and candidate <= row.present):
        return _at("count", "if candidate", values)
    count = step.items.count(step.itemset, row.number)
    return _at("count", "counts[candidate] +=", {**values, "counts[candidate]": count})


def _deleting(step: levels.DeleteCandidate, over: bool) -> Position:
    itemset, count, fault = step.parent.deletion(step.index)
    values: Values = {
        "candidate": frozenset(itemset),
        "counts[candidate]": count,
        "min_count": step.cycle.needed,
    }
    return _at("apriori", "level.append" if over and not fault else "if counts", values)


def _in_rules(step: Step, over: bool) -> Position:
    values: Values = {"min_confidence": step.setup.options.min_score}
    if source := step.within(trials.RuleSource):
        itemset = source.itemset
        values = {"itemset": frozenset(itemset), "both": step.cycle.large[itemset], **values}
    if not isinstance(step, trials.RuleTrial):
        return _at("rules", "for itemset", values)
    values = {**values, "premise": frozenset(step.trial.premise)}
    if not over:
        return _at("rules", "confidence =", values)
    start = "yield" if step.trial.passed else "if confidence"
    return _at("rules", start, {**values, "confidence": step.score})
