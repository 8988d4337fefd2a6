"""The map of Weka's calls, from buildAssociations down, with the current step's place in it."""

from typing import NamedTuple

from apriori_trace.scenes.frame import Link, Role, to_step
from apriori_trace.trace.levels import WholeLevel
from apriori_trace.trace.outline import cycle_at
from apriori_trace.trace.step import Step


class Call(NamedTuple):
    depth: int
    name: str
    role: Role
    link: Link


# Depth, Weka's name, the step that shows it, and the kinds of step that happen in it.
CALLS = (
    (0, "buildAssociations", "prepare", "prepare support cycle rank lower"),
    (1, "removeMissingColumns", "prepare/columns", "columns"),
    (1, "getCapabilities", "prepare/checks", "checks"),
    (1, "LabeledItemSet.divide", "prepare/class", "class"),
    (1, "{find}", "{cycle}/start", "start level"),
    (2, "singletons", "{cycle}/k1/singletons", "singletons"),
    (2, "upDateCounters", "{level}/count", "count row"),
    (3, "containedBy", "{row}", "counter"),
    (2, "deleteItemSets", "{level}/delete", "delete bounds"),
    (2, "mergeAllItemSets", "{merge}", "merge first pair"),
    (2, "getHashtable", "{prune}", ""),
    (2, "pruneItemSets", "{prune}", "prune lookup"),
    (1, "{rule_method}", "{cycle}/rules", "rules source rule"),
    (0, "toString", "report", "report"),
)


def call_map(step: Step) -> list[Call]:
    """The method that is running is current, and those that wait for it are matched."""
    cycle = cycle_at(step)
    k = step.level.k if step.within(WholeLevel) else 1
    level, merging = f"c{cycle.number}/k{k}", f"c{cycle.number}/k{max(k, 2)}"
    merges = len(cycle.levels) > 1  # If not, the delete that emptied level 1 shows why.
    words = {
        "cycle": f"c{cycle.number}",
        "level": level,
        "row": f"{level}/count/r1" if cycle.levels[k - 1].candidates else f"{level}/count",
        "merge": f"{merging}/merge" if merges else f"{level}/delete",
        "prune": f"{merging}/prune" if merges else f"{level}/delete",
        "find": "findLargeCarItemSets" if step.setup.options.car else "findLargeItemSets",
        "rule_method": step.setup.rule_method,
    }
    running = next(index for index, call in enumerate(CALLS) if step.kind in call[3].split())
    roles = {running: Role.CURRENT}
    for depth in range(CALLS[running][0]):
        roles[max(index for index in range(running) if CALLS[index][0] == depth)] = Role.MATCHED
    return [
        Call(depth, name.format(**words), roles.get(index, Role.PLAIN), to_step(at.format(**words)))
        for index, (depth, name, at, _) in enumerate(CALLS)
    ]
