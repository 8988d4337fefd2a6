"""What stands around a step's frame: the timeline, the stages, and what can be opened."""

from collections.abc import Collection
from itertools import takewhile

from apriori_trace.marks.data_table import data_table
from apriori_trace.pages.header import caption_of
from apriori_trace.text import Message
from apriori_trace.trace.step import Step
from apriori_trace.view.frame import Cell, Frame, Panel, Table, leaves
from apriori_trace.view.inside import Inside
from apriori_trace.view.marks import lit_if
from apriori_trace.view.options import ROWS, ViewOptions
from apriori_trace.view.screen import Grain, Screen, Side


def step_screen(
    step: Step, frame: Frame, view: ViewOptions, sides: Collection[str], inside: Inside | None
) -> Screen:
    stage = next(part for part in reversed(step.path) if part.grain <= Grain.STAGE)
    grains = Message("player.grain.cycle"), Message("player.grain.stage"), *stage.finer_grains
    panels: dict[Side, Panel | None] = {
        side: draw().focused() if side in sides else None
        for side, draw in step.sides(view).items()
        if draw
    }
    return Screen(
        "steps",
        view.place or step.link().place,
        frame,
        caption_of(step.run),
        heading=Message("common.value", value=[part.title for part in step.path]),
        stages=_stages(step, view),
        timeline=step.progress(view.over).timeline(step, view),
        words=step.setup.edition.words,
        sides={**panels, "code": inside},
        peek=_peek(step, frame) if frame.panels else None,
        step=step.address,
        grain_names=dict(zip(Grain, grains, strict=False)),
        scene=f"{stage.address} {len(step.path)}",
    )


def _stages(step: Step, view: ViewOptions) -> list[list[Cell]]:
    """The parts of the nearest search, between the two ends of the run. The current is opened."""
    root, top = step.root, step.path[0]
    search = root.child(min(max(top.index, 1), root.searches[-1]))
    parts = [] if top.index == 0 and top.size else search.children()
    on_path = {part.address for part in step.path}

    def cell(part: Step, is_lit: bool) -> Cell:
        return Cell(part.short_title, lit_if(is_lit), part.link())

    groups = []
    for part in root.child(0), *parts, root.report:
        is_here = part.address in on_path
        stages = takewhile(lambda it: it.grain is Grain.STAGE, part.children() if is_here else ())
        opened = [cell(stage, stage.address in on_path) for stage in stages]
        groups.append([cell(part, is_here and not any(it.role for it in opened)), *opened])
        # With Ask first on, the number of stages to come would give an answer away.
        if view.asks and (is_here or (step.address == search.address and not view.over)):
            break
    return groups


def _peek(step: Step, frame: Frame) -> Table | None:
    tables = [panel for panel in leaves(frame.panels) if isinstance(panel, Table)]
    has_data = any(row.holds is not None for table in tables for row in table.rows[:1])
    is_short = step.setup.data.row_count <= ROWS
    return data_table(step.setup, ViewOptions()) if is_short and not has_data else None
