"""The figure of the books: C1 → L1 → C2 → L2 …, as far as the run has got."""

from collections.abc import Iterator, Sequence

from apriori_trace.mining.items import Itemset
from apriori_trace.mining.run import Level
from apriori_trace.pages.parts import names, slots
from apriori_trace.pages.parts.look import Look
from apriori_trace.pages.parts.tables import NUMBER
from apriori_trace.text import Message
from apriori_trace.trace import levels, outline
from apriori_trace.trace.address import itemset_address, level_address
from apriori_trace.trace.progress import merged_so_far, rows_seen, survivors_so_far, visited
from apriori_trace.trace.step import Step
from apriori_trace.view.frame import Cell, Flow, Heading, Row, Table
from apriori_trace.view.links import to_step
from apriori_trace.view.marks import Role

ROOM = 88  # in ems, for the boxes of one line
ROOM_AROUND_A_LIST = 6
MOST_BOXES = 14  # A longer figure shows its last levels.
ROWS_IN_ONE_LINE, ROWS_IN_TWO_LINES, ROWS_THAT_WRAP = 12, 5, 2


def figure(step: Step, look: Look) -> Flow:
    """On one line if it fits, or else on two. Failing that, each chip has a line of its own."""
    lists = list(_lists(step, look))[-MOST_BOXES:]
    widths = [_width(step, itemsets) for _, _, itemsets in lists]
    per_line, size = len(lists), ROWS_IN_ONE_LINE
    if sum(widths) > ROOM:
        per_line = next(n for n in range(len(lists) + 1) if sum(widths[:n]) >= sum(widths[n:]))
        fits = max(sum(widths[:per_line]), sum(widths[per_line:])) <= ROOM
        per_line, size = (
            (per_line, ROWS_IN_TWO_LINES) if fits else (-(-len(lists) // 2), ROWS_THAT_WRAP)
        )
    boxes = [_box(step, look, *each, size) for each in lists]
    arrows = [
        Message("cycle.delete_arrow" if letter == "L" else "cycle.merge_arrow")
        for letter, _, _ in lists[1:]
    ]
    return Flow(boxes, arrows, max(per_line, 1), wraps=size == ROWS_THAT_WRAP, is_focus=True)


def has_lists(step: Step, look: Look) -> bool:
    return next(_lists(step, look), None) is not None


def _lists(step: Step, look: Look) -> Iterator[tuple[str, Level, Sequence[Itemset]]]:
    """Each list that has been begun, with its letter and the itemsets that it has so far."""
    cycle = outline.cycle_at(step)
    is_asked = isinstance(step, outline.WholeCycle | outline.Report) and not look.over
    if is_asked or step.within(outline.Prepare) or isinstance(step, outline.Start):
        return
    now = step.level if step.within(levels.WholeLevel) else None
    for level in cycle.levels[: now.k if now else None]:
        if level is not now or (isinstance(step, levels.WholeLevel) and look.over):
            yield "C", level, level.candidates
            if level.candidates:
                yield "L", level, level.large_list
        elif prune := step.within(levels.Prune):
            kept = survivors_so_far(step, prune, level.candidates, look.over)
            yield "C", level, [*level.candidates[:kept], *level.merged[visited(step, look.over) :]]
        elif step.within(levels.Count):
            yield "C", level, level.candidates
        elif delete := step.within(levels.Delete):
            yield "C", level, level.candidates
            yield (
                "L",
                level,
                level.large_list[: survivors_so_far(step, delete, level.large_list, look.over)],
            )
        elif not isinstance(step, levels.WholeLevel):
            yield "C", level, level.merged[: merged_so_far(step, look.over)]


def _width(step: Step, itemsets: Sequence[Itemset]) -> float:
    widths = (sum(slots.chips_width(step.setup, it)) for it in itemsets[:ROWS_IN_ONE_LINE])
    return ROOM_AROUND_A_LIST + max(widths, default=0)


def _box(
    step: Step, look: Look, letter: str, level: Level, itemsets: Sequence[Itemset], size: int
) -> Table:
    setup, name = step.setup, f"{letter}{level.k}"
    is_open = (
        step.within(levels.WholeLevel)
        and not isinstance(step, levels.WholeLevel)
        and step.level is level
    )
    stage = level_address(outline.cycle_at(step), level.k, "delete")

    def count(index: int) -> Cell:
        itemset = itemsets[index]
        if is_open and step.within(levels.Count):
            return Cell(str(setup.items.count(itemset, rows_seen(step, index, look.over))))
        if is_open and not step.within(levels.Delete):
            return Cell("")
        is_lost = itemset not in level.large and (not is_open or index < visited(step, look.over))
        return Cell(str(setup.items.count(itemset)), Role.DROPPED if is_lost else Role.PLAIN)

    shown = look.window(name, len(itemsets), size=size)
    rows = [
        Row(
            [names.bare(setup, itemsets[index], slots.identity(itemsets[index])), count(index)],
            link=None if is_open else to_step(itemset_address(setup, stage, itemsets[index])),
            items=itemsets[index],
        )
        for index in shown.rows
    ]
    title = Message("cycle.box", name=name, n=f"{len(itemsets):,}")
    return Table(title, [Heading(), NUMBER], rows, shown.folds)
