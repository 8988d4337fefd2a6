"""What stands around a step's frame: the timeline, the stages, and what can be opened."""

from collections.abc import Callable, Collection
from dataclasses import replace
from functools import partial

from apriori_trace.pages.parts.counters import counter_chart
from apriori_trace.pages.parts.data_table import data_table
from apriori_trace.pages.parts.dials import timeline
from apriori_trace.pages.parts.figure import figure, has_lists
from apriori_trace.pages.parts.growing_lattice import growing
from apriori_trace.pages.parts.header import caption_of
from apriori_trace.pages.parts.history import rules_by_cycle
from apriori_trace.pages.parts.look import ROWS, Look
from apriori_trace.pages.parts.rule_pictures import can_chart_ranking, ranking_chart
from apriori_trace.pages.steps.code_panel import code_at
from apriori_trace.pages.steps.frames import title_of
from apriori_trace.pages.steps.scores import scores_chart
from apriori_trace.text import Message, Text
from apriori_trace.trace import levels, outline
from apriori_trace.trace.step import Grain, Step
from apriori_trace.trace.trials import Rules
from apriori_trace.view.frame import Cell, Chart, Frame, Panel, Table, leaves
from apriori_trace.view.links import to_step
from apriori_trace.view.marks import Role
from apriori_trace.view.screen import Code, Screen, Side

# For each stage, what a step is called at the finer grains
FINE_GRAINS = {
    "count": ("row", "counter"),
    "merge": ("itemset", "pair"),
    "rules": ("itemset", "rule"),
    "prune": ("candidate",),
    "delete": ("candidate",),
}


def step_screen(step: Step, frame: Frame, look: Look, sides: Collection[str]) -> Screen:
    stage = next((part for part in reversed(step.path) if part.grain <= Grain.STAGE), step)
    return Screen(
        "steps",
        look.place or to_step(step.address).place,
        frame,
        caption_of(step.run),
        heading=Message("common.value", value=[title_of(part) for part in step.path]),
        stages=_stages(step, look),
        timeline=timeline(step, look),
        is_textbook=step.setup.is_textbook,
        sides=_sides(step, look, sides),
        peek=_peek(step, frame),
        step=step.address,
        grain_names=_grain_names(stage),
        scene=f"{stage.address} {step.kind}",
    )


def _grain_names(stage: Step) -> dict[Grain, Text]:
    words = "cycle", "stage", *FINE_GRAINS.get(stage.kind, FINE_GRAINS["count"])
    return {
        grain: Message(f"player.grain.{word}") for grain, word in zip(Grain, words, strict=False)
    }


def _stages(step: Step, look: Look) -> list[list[Cell]]:
    """The parts of the cycle, between the two ends of the run. The current part is opened."""
    root, top = outline.Root(step.run), step.path[0]
    cycle = root.child(outline.cycle_at(step).number if top.index else 1)
    parts = [cycle.child(index) for index in range(cycle.size)]
    if step.within(outline.Prepare) and not step.setup.is_textbook:
        parts = []
    on_path = {part.address for part in step.path}

    def cell(part: Step, is_lit: bool) -> Cell:
        title = f"L{part.level.k}" if isinstance(part, levels.WholeLevel) else title_of(part)
        return Cell(title, Role.CURRENT if is_lit else Role.PLAIN, to_step(part.address))

    groups = []
    for part in root.child(0), *parts, root.child(root.size - 1):
        is_here = part.address in on_path
        has_stages = is_here and isinstance(part, outline.Prepare | levels.WholeLevel)
        stages = [part.child(index) for index in range(part.size * has_stages)]
        opened = [cell(stage, stage.address in on_path) for stage in stages]
        groups.append([cell(part, is_here and not any(it.role for it in opened)), *opened])
        # With Ask first on, the number of levels to come would give an answer away.
        if look.asks and (is_here or (isinstance(step, outline.WholeCycle) and not look.over)):
            break
    return groups


def _sides(step: Step, look: Look, wanted: Collection[str]) -> dict[Side, Panel | Code | None]:
    makers: dict[Side, Callable[[], Panel | Code]] = {}
    if has_lists(step, look):
        makers["levels"] = lambda: figure(step, look)
    if chart := _chart(step, look):
        makers["chart"] = lambda: replace(chart(), is_focus=True)
    if not isinstance(step, outline.Report):
        makers["code"] = lambda: code_at(step, look.over)
    if step.setup.singletons and (look.over or not isinstance(step, outline.Report)):
        makers["lattice"] = lambda: growing(step, look.over)
    return {side: make() if side in wanted else None for side, make in makers.items()}


def _chart(step: Step, look: Look) -> Callable[[], Chart] | None:
    """For a step that has a chart of more than one column, which gives no answer away."""
    is_counted = step.within(levels.Count) or step.within(levels.Delete)
    if is_counted or (isinstance(step, levels.WholeLevel) and look.over):
        return partial(counter_chart, step, look) if len(step.level.candidates) > 1 else None
    if step.within(Rules):
        is_known = not look.asks or (look.over and isinstance(step, Rules))
        return (
            partial(scores_chart, step, look) if is_known and step.cycle.harvest.tried > 1 else None
        )
    if (
        not look.over
        or step.within(outline.Prepare)
        or step.within(levels.WholeLevel)
        or isinstance(step, outline.Start)
    ):
        return None
    cycle = outline.cycle_at(step)
    if isinstance(step, outline.Rank) or cycle.number == 1:
        return partial(ranking_chart, step.run, cycle) if can_chart_ranking(cycle) else None
    return partial(rules_by_cycle, step.run, cycle)


def _peek(step: Step, frame: Frame) -> Table | None:
    tables = [panel for panel in leaves(frame.panels) if isinstance(panel, Table)]
    has_data = any(row.holds is not None for table in tables for row in table.rows[:1])
    is_short = step.setup.data.row_count <= ROWS
    return data_table(step.setup, Look()) if is_short and not has_data else None
