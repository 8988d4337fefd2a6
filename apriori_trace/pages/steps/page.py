"""Step through: any step of the user's run."""

from dataclasses import replace

from apriori_trace.pages.parts.dials import sliders
from apriori_trace.pages.parts.header import run_menu
from apriori_trace.pages.parts.look import Look
from apriori_trace.pages.request import Request
from apriori_trace.pages.steps.counting import to_follow
from apriori_trace.pages.steps.frames import frame_of, question_of
from apriori_trace.pages.steps.surroundings import step_screen
from apriori_trace.text import Message, Name
from apriori_trace.trace import navigation
from apriori_trace.trace.levels import CountCounter
from apriori_trace.trace.outline import Prepare, Root, WholeCycle
from apriori_trace.trace.step import Grain, Step
from apriori_trace.view.frame import Frame
from apriori_trace.view.links import Fields, place, to_step
from apriori_trace.view.screen import Moves, Screen, Zoom


def page(request: Request, fields: Fields) -> Screen:
    run, address = request.run(), fields.get("step", "prepare")
    step, is_exact = navigation.nearest_step(run, address)
    if "changed" in fields and not is_exact:
        step, is_exact = navigation.counterpart(run, address), True
    follows = "follow" in fields and isinstance(step, CountCounter)
    here = (to_follow(step) if follows else to_step(step.address)).place
    look = replace(Look.at(here, fields), asks=request.asks, follows=follows, can_drag=True)
    moves = {str(grain.value): _moves(step, grain) for grain in request.grains}
    if follows and isinstance(step, CountCounter):
        moves[str(Grain.DETAIL.value)] = {
            **_moves(step, Grain.DETAIL),
            **_moves_down_the_rows(step),
        }
    zooms = {"outer": navigation.outer(step), "inner": navigation.inner(step)}
    # At the grain of a cycle, Next would go from the data or the only cycle straight to the end.
    is_whole_run = isinstance(step, Prepare) or (
        isinstance(step, WholeCycle) and len(run.cycles) == 1
    )

    def screen(frame: Frame, look: Look) -> Screen:
        return replace(
            step_screen(step, frame, look, request.sides),
            dials=sliders(run),
            menu=run_menu(),
            notice=None if is_exact else Message("steps.moved", found=Name(address[:60])),
            grain=Grain.STAGE if is_whole_run else step.grain,
            moves=moves,
            zooms={
                name: Zoom(to_step(target.address).place, target.grain)
                for name, target in zooms.items()
                if target and target.grain in request.grains
            },
            place_after_change=place(step=step.address, changed=1),
            is_reusable=is_exact,
        )

    question = question_of(step, look) if request.asks else None
    asked = screen(question, replace(look, over=False)) if question else None
    return replace(screen(frame_of(step, look), look), question=asked)


def _moves(step: Step, grain: Grain) -> Moves:
    """The data comes first at every grain."""
    root = Root(step.run)
    data = root.child(0)
    targets = {
        "first": data,
        "previous": None
        if step.address == data.address
        else navigation.preceding(step, grain) or data,
        "here": navigation.at_grain(step, grain),
        "next": navigation.following(step, grain),
        "last": navigation.last_within(root, grain),
    }
    return {
        name: to_step(target.address).place if target else None for name, target in targets.items()
    }


def _moves_down_the_rows(step: CountCounter) -> Moves:
    """The same counter in the row before and in the row after. After the last comes its verdict."""
    before, after = navigation.same_counter(step, -1), navigation.same_counter(step, 1)
    return {
        name: (
            to_follow(target) if isinstance(target, CountCounter) else to_step(target.address)
        ).place
        for name, target in (("previous", before), ("here", step), ("next", after))
    }
