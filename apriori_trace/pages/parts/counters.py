"""A level's counters, against the count that is needed."""

from apriori_trace.mining.run import Level
from apriori_trace.pages.parts import names
from apriori_trace.pages.parts.dials import needed_dial
from apriori_trace.pages.parts.look import Look
from apriori_trace.text import Message
from apriori_trace.trace import levels
from apriori_trace.trace.address import itemset_address, level_address
from apriori_trace.trace.progress import rows_seen, visited
from apriori_trace.trace.step import Step, Visit
from apriori_trace.view.frame import Chart, Point, Threshold
from apriori_trace.view.links import to_step
from apriori_trace.view.marks import Role

MOST_COLUMNS = 400
MOST_NAMED_COLUMNS = 60


def judged(level: Level, index: int) -> Role:
    return Role.KEPT if level.candidates[index] in level.large else Role.DROPPED


def evenly(total: int) -> range:
    """All of so many columns if they can be drawn, or else some at even intervals."""
    return range(0, total, -(-total // MOST_COLUMNS) or 1)


def titled(title: Message, shown: range) -> Message:
    """A chart that leaves columns out says so."""
    return (
        title
        if shown.step == 1
        else Message("tables.sampled", title=title, n=shown.step, of=f"{shown.stop:,}")
    )


def room_for(step: Step) -> int:
    """The highest count that the picture has room for. It stays the same as the support changes."""
    setup = step.setup
    return setup.data.row_count if step.level.k == 1 else max(setup.items.counts)


def bounds_of(step: Step) -> list[tuple[int, Message]]:
    needed, most = step.cycle.needed, step.setup.most_for_itemset
    bounds = [(needed, Message("delete.needs", n=needed))]
    if step.setup.edition.upper_bound_deletes_itemsets and most <= room_for(step):
        bounds.append((most, Message("delete.most", n=most)))
    return bounds


def counter_chart(step: Step, look: Look) -> Chart:
    """For a step that counts or deletes, or for a level that is over."""
    setup, level, room = step.setup, step.level, room_for(step)
    current = step.index if isinstance(step, Visit) else None
    is_counting = step.within(levels.Count)
    decided = 0 if is_counting else visited(step, look.over)
    if isinstance(step, levels.WholeLevel):
        decided = len(level.candidates)
    stage = level_address(step.cycle, level.k, "delete")

    def point(index: int) -> Point:
        itemset, counter = level.candidates[index], level.counters[index]
        if is_counting:
            counter = setup.items.count(itemset, rows_seen(step, index, look.over))
        role = judged(level, index) if index < decided else Role.PLAIN
        link = to_step(itemset_address(setup, stage, itemset))
        role = Role.CURRENT if index == current and index >= decided else role
        return Point(names.brief(setup, itemset), index + 1, counter, role, link)

    shown = evenly(len(level.candidates))
    needed, *others = (Threshold(count, label) for count, label in bounds_of(step))
    return Chart(
        titled(
            Message("count.chart_class" if setup.options.car else "count.chart", k=level.k), shown
        ),
        "columns",
        list(map(point, shown)),
        Message("count.position"),
        Message("tables.rows"),
        highest=room,
        thresholds=[
            needed._replace(at=min(needed.at, room), dial=needed_dial(step, look, room)),
            *others,
        ],
        is_named=len(shown) <= MOST_NAMED_COLUMNS,
        legend={
            Role.KEPT: Message("delete.verdict.large"),
            Role.DROPPED: Message("tables.deleted"),
        },
    )
