"""A level's counters against the count that is needed, for the stages that count and delete."""

from collections.abc import Callable
from functools import partial

from apriori_trace.marks import names
from apriori_trace.marks.charts import MOST_NAMED_COLUMNS, evenly, titled
from apriori_trace.stages.apriori.address import level_address
from apriori_trace.stages.apriori.step import InLevel
from apriori_trace.stages.apriori.timeline import known_cycles, same_stage, some_of
from apriori_trace.text import Message
from apriori_trace.trace.address import itemset_address
from apriori_trace.view.dial import Dial
from apriori_trace.view.frame import Chart, Point, Threshold
from apriori_trace.view.links import to_step
from apriori_trace.view.marks import Role, lit_if
from apriori_trace.view.options import ViewOptions


def room_for(step: InLevel) -> int:
    """The highest count that the picture has room for. It stays the same as the support changes."""
    return step.setup.data.row_count if step.level.k == 1 else max(step.items.counts)


def bounds_of(step: InLevel, view: ViewOptions) -> list[Threshold]:
    """The lines that a counter must lie between. The lower one can be dragged."""
    needed, most, room = step.cycle.needed, step.setup.most_for_itemset, room_for(step)
    bounds = [Threshold(min(needed, room), Message("tables.needs", n=needed), _dial(step, view))]
    if step.setup.edition.upper_bound_deletes_itemsets and most <= room:
        bounds.append(Threshold(most, Message("delete.most", n=most)))
    return bounds


def _dial(step: InLevel, view: ViewOptions) -> Dial | None:
    """Dragging the line changes the threshold, or in a run of many cycles goes to another cycle."""
    if not view.can_drag:
        return None
    run, needed, k = step.run, step.cycle.needed, step.level.k
    dial = Dial("needed", Message("player.dial.needed"), str(needed), needed, 0, room_for(step))
    if step.setup.has_fixed_support:
        return dial
    known = known_cycles(run, step, view)
    cycles = [it for it in known if k <= len(it.levels) and it.levels[k - 1].candidates]
    by_count = {cycle.needed: cycle for cycle in [*reversed(some_of(cycles, 100)), step.cycle]}
    stops = [(count, same_stage(run, step, cycle)) for count, cycle in by_count.items()]
    return dial._replace(stops=sorted(stops))


def counter_chart(step: InLevel, view: ViewOptions) -> Chart:
    setup, level, now, current = step.setup, step.level, step.so_far(view.over), step.subject
    stage = level_address(step.cycle, level.k, "delete")

    def point(index: int) -> Point:
        itemset = level.candidates[index]
        role = now.role(index) or lit_if(itemset == current)
        link = to_step(itemset_address(setup, stage, itemset))
        return Point(names.brief(setup, itemset), index + 1, now.counter(index), role, link)

    shown = evenly(len(level.candidates))
    title = Message("count.chart_class" if setup.options.car else "count.chart", k=level.k)
    large, deleted = Message("delete.verdict.large"), Message("tables.deleted")
    return Chart(
        titled(title, shown),
        "columns",
        list(map(point, shown)),
        Message("count.position"),
        Message("tables.rows"),
        highest=room_for(step),
        thresholds=bounds_of(step, view),
        is_named=len(shown) <= MOST_NAMED_COLUMNS,
        legend={Role.KEPT: large, Role.DROPPED: deleted},
    )


class WithCounters(InLevel):
    """A step whose chart is that of the counters, once they have been begun."""

    def chart(self, view: ViewOptions) -> Callable[[], Chart] | None:
        has_chart = len(self.level.candidates) > 1 and self.so_far(view.over).counted is not None
        return partial(counter_chart, self, view) if has_chart else None
