"""Step through: any step of the user's run."""

from apriori_trace.pages.request import Request, View, caption_of, run_menu
from apriori_trace.pages.steps.frames import frame_of, question_of
from apriori_trace.pages.steps.surroundings import step_screen
from apriori_trace.text import Message, Name
from apriori_trace.trace import navigation
from apriori_trace.trace.outline import Root, WholeCycle
from apriori_trace.trace.step import Grain, Step
from apriori_trace.view.links import Fields, place, to_step


def page(request: Request, fields: Fields) -> View:
    run = request.run()
    address = fields.get("step", "prepare")
    step, is_exact = navigation.nearest_step(run, address)
    if "changed" in fields and not is_exact and not step.within(WholeCycle):
        # The new run has fewer cycles. The user was looking at a stage, so show it in the last.
        step, _ = navigation.nearest_step(run, f"c{run.last.number}/{address.partition('/')[2]}")
    is_only_cycle = isinstance(step, WholeCycle) and len(run.cycles) == 1  # Next would end the run.
    question = question_of(step) if request.asks else None
    zooms = {"outer": navigation.outer(step), "inner": navigation.inner(step)}
    return View(
        "steps",
        to_step(step.address).place,
        step_screen(step, frame_of(step), with_lattice=request.lattice),
        caption_of(run),
        question=step_screen(step, question, over=False, with_lattice=request.lattice)
        if question
        else None,
        step=step.address,
        grain=step.grain if "step" in fields and not is_only_cycle else Grain.STAGE,
        moves={str(grain.value): _moves(step, grain) for grain in request.grains},
        zooms={
            name: (to_step(target.address).place, target.grain.value)
            for name, target in zooms.items()
            if target and target.grain in request.grains
        },
        side_view=fields.get("side", ""),
        notice=None if is_exact else Message("steps.moved", found=Name(address[:60])),
        menu=run_menu(),
        place_after_change=place(step=step.address, changed=1),
    )


def _moves(step: Step, grain: Grain) -> dict[str, str | None]:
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
