"""Step through: any step of the user's run."""

from dataclasses import replace

from apriori_trace.pages.parts.header import run_menu
from apriori_trace.pages.request import Request
from apriori_trace.pages.steps.frames import frame_of, question_of
from apriori_trace.pages.steps.surroundings import step_screen
from apriori_trace.text import Message, Name
from apriori_trace.trace import navigation
from apriori_trace.trace.address import (
    moved_to,
)
from apriori_trace.trace.outline import Root, WholeCycle
from apriori_trace.trace.step import Grain, Step
from apriori_trace.view.frame import Frame
from apriori_trace.view.links import Fields, place, to_step
from apriori_trace.view.screen import Moves, Screen, Zoom


def page(request: Request, fields: Fields) -> Screen:
    run = request.run()
    address = fields.get("step", "prepare")
    step, is_exact = navigation.nearest_step(run, address)
    if "changed" in fields and not is_exact and not step.within(WholeCycle):
        # The new run has fewer cycles. The user was looking at a stage, so show it in the last.
        step, _ = navigation.nearest_step(run, moved_to(run.last, address))
    is_only_cycle = isinstance(step, WholeCycle) and len(run.cycles) == 1  # Next would end the run.
    moves = {str(grain.value): _moves(step, grain) for grain in request.grains}
    zooms = {"outer": navigation.outer(step), "inner": navigation.inner(step)}

    def screen(frame: Frame, over: bool) -> Screen:
        return replace(
            step_screen(step, frame, over=over, with_lattice=request.lattice),
            side_view=fields.get("side", ""),
            menu=run_menu(),
            notice=None if is_exact else Message("steps.moved", found=Name(address[:60])),
            grain=step.grain if "step" in fields and not is_only_cycle else Grain.STAGE,
            moves=moves,
            zooms={
                name: Zoom(to_step(target.address).place, target.grain)
                for name, target in zooms.items()
                if target and target.grain in request.grains
            },
            place_after_change=place(step=step.address, changed=1),
            is_reusable=is_exact and "step" in fields and "side" not in fields,
        )

    question = question_of(step) if request.asks else None
    asked = screen(question, over=False) if question else None
    return replace(screen(frame_of(step), over=True), question=asked)


def _moves(step: Step, grain: Grain) -> Moves:
    root = Root(step.run)
    targets = {
        "first": navigation.first_within(root, grain),
        "previous": navigation.preceding(step, grain),
        "here": navigation.at_grain(step, grain),
        "next": navigation.following(step, grain),
        "last": navigation.last_within(root, grain),
    }
    return {
        name: to_step(target.address).place if target else None for name, target in targets.items()
    }
