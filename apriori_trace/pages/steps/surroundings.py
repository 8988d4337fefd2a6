"""What stands around a step's frame: the strip of cycles, the breadcrumb and the side views."""

from apriori_trace.mining.run import Run
from apriori_trace.pages.parts import lattice, names
from apriori_trace.pages.parts.header import caption_of
from apriori_trace.pages.steps.code_panel import code_at
from apriori_trace.pages.steps.frames import title_of
from apriori_trace.text import Message
from apriori_trace.trace.address import (
    cycle_address,
)
from apriori_trace.trace.levels import WholeLevel
from apriori_trace.trace.outline import Prepare, Report, Root, WholeCycle
from apriori_trace.trace.step import Step
from apriori_trace.view.frame import Cell, Frame, Role
from apriori_trace.view.links import to_step
from apriori_trace.view.screen import Aside, Screen, Strip, Tile

MOST_CYCLES_IN_STRIP = 20


def step_screen(step: Step, frame: Frame, *, over: bool = True, with_lattice: bool) -> Screen:
    """A question has no strip and no list of the later levels, since they would give it away."""
    aside = None
    if not frame.fills_screen and not isinstance(step, Report):
        growing = lattice.growing(step, over) if with_lattice else None
        aside = Aside(code_at(step, over), growing)
    data = step.setup.data
    return Screen(
        "steps",
        to_step(step.address).place,
        frame,
        caption_of(step.run),
        crumbs=[Cell(title_of(part), link=to_step(part.address)) for part in step.path],
        neighbours=_neighbours(step) if over else (),
        strip=strip(step) if over and not step.setup.is_textbook else None,
        is_textbook=step.setup.is_textbook,
        aside=aside,
        is_roomy=data.row_count <= 10 and len(data.columns) <= 6 and data.is_baskets,
        step=step.address,
    )


def strip(step: Step) -> Strip:
    run = step.run
    current = step.cycle.number if step.within(WholeCycle) else 0
    busiest = max(len(run.cycles[0].large), len(run.last.large), 1)
    tiles = [
        Tile(
            cycle.number,
            names.number(cycle.support),
            cycle.needed,
            len(cycle.harvest.scores),
            min(len(cycle.large) / busiest, 1) ** 0.5,
            run.repeats(cycle),
            cycle.number == current,
            to_step(cycle_address(cycle)),
        )
        for cycle in (run.cycles[number - 1] for number in _numbers_shown(run, current))
    ]

    return Strip(_end(step, Prepare), tiles, _end(step, Report))


def _end(step: Step, kind: type[Prepare | Report]) -> Cell:
    role = Role.CURRENT if step.within(kind) else Role.PLAIN
    return Cell(Message(f"crumbs.{kind.kind}"), role, to_step(kind.kind))


def _numbers_shown(run: Run, current: int) -> list[int]:
    """Of very many cycles: some at even intervals, the last, and those around the current one."""
    total = len(run.cycles)
    if total <= MOST_CYCLES_IN_STRIP:
        return list(range(1, total + 1))
    near = range(max(1, current - 2), min(total, current + 2) + 1)
    return sorted({*range(1, total, -(-total // (MOST_CYCLES_IN_STRIP - 6))), *near, total})


def _neighbours(step: Step) -> list[Cell]:
    """The textbook edition has no strip of cycles, so its one cycle stands between the ends."""
    if step.setup.is_textbook:
        return [_end(step, Prepare), *_parts(Root(step.run).child(1), step), _end(step, Report)]
    return _parts(step.path[0], step)


def _parts(top: Step, step: Step) -> list[Cell]:
    """The parts of a cycle, with the current level opened into its stages."""
    level = step.within(WholeLevel)
    on_path = {part.address for part in step.path}
    cells = []
    for part in map(top.child, range(top.size)):
        is_level = isinstance(part, WholeLevel)
        is_open = level is not None and part.index == level.index
        for shown in (part, *map(part.child, range(part.size))) if is_open else (part,):
            title = f"L{part.level.k}" if is_level and shown is part else title_of(shown)
            role = Role.CURRENT if shown.address in on_path else Role.PLAIN
            if is_open and shown.address != step.path[:3][-1].address:
                role = Role.MATCHED
            cells.append(Cell(title, role, to_step(shown.address)))
    return cells
