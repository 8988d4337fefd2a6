"""Step through: any step of the user's run."""

from dataclasses import replace
from typing import Any

from apriori_trace.pages.header import RUN_MENU, sliders
from apriori_trace.pages.inside.cursor import Cursor
from apriori_trace.pages.inside.page import line_screen
from apriori_trace.pages.inside.view import inside_at
from apriori_trace.pages.request import Request
from apriori_trace.pages.steps.screen import step_screen
from apriori_trace.stages.algorithms import root_of
from apriori_trace.text import Message, Name
from apriori_trace.trace import navigation
from apriori_trace.trace.step import Step
from apriori_trace.view.links import Fields, place
from apriori_trace.view.options import ViewOptions
from apriori_trace.view.screen import Grain, Moves, Screen, Zoom


def page(request: Request, fields: Fields) -> Screen:
    run, address = request.run(), fields.get("step", "prepare")
    root = root_of(run)
    step, is_exact = navigation.nearest_step(root, address)
    if "changed" in fields and not is_exact:
        step, is_exact = root.counterpart(address), True
    is_by_line = set(request.sides) == {"code"}  # An exported file has every side at once.
    screen = (line_screen if is_by_line else _whole_step)(request, step, fields)
    moved = None if is_exact else Message("steps.moved", found=Name(address[:60]))
    around: dict[str, Any] = {
        "dials": sliders(run.setup),
        "menu": RUN_MENU,
        "notice": screen.notice or moved,
        "place_after_change": place(step=screen.step, changed=1),
        "is_reusable": is_exact and not screen.notice,
    }
    return replace(
        screen, **around, question=screen.question and replace(screen.question, **around)
    )


def _whole_step(request: Request, step: Step, fields: Fields) -> Screen:
    around = step.followed() if "follow" in fields else None
    here = step.link(follows=bool(around)).place
    view = ViewOptions.at(here, fields)
    view = replace(view, asks=request.asks, follows=bool(around), can_drag=True)
    moves = {str(grain.value): _moves(step, grain) for grain in request.grains}
    if around:
        before, after = (it.link(follows=True).place for it in around)
        followed = {"previous": before, "here": here, "next": after}
        moves[str(step.grain.value)] = {**_moves(step, step.grain), **followed}
    zooms = {"outer": navigation.outer(step), "inner": next(step.children(), None)}
    # At the coarsest grain, Next would go from the data or the only search straight to the end.
    root = step.root
    is_whole_run = step.parent is root and step.index <= (1 if len(root.searches) == 1 else 0)

    def screen(view: ViewOptions) -> Screen:
        is_open = "code" in request.sides
        inside = inside_at(Cursor.at(step, over=view.over), view, {}) if is_open else None
        return replace(
            step_screen(step, step.frame(view), view, request.sides, inside),
            grain=Grain.STAGE if is_whole_run else step.grain,
            moves=moves,
            zooms={
                name: Zoom(target.link().place, target.grain)
                for name, target in zooms.items()
                if target and target.grain in request.grains
            },
        )

    question = screen(replace(view, over=False)) if request.asks and step.asks() else None
    return replace(screen(view), question=question)


def _moves(step: Step, grain: Grain) -> Moves:
    """The data comes first at every grain."""
    data, last = step.root.child(0), step.root.report
    previous = navigation.preceding(step, grain) or data
    targets = {
        "first": data,
        "previous": None if step.address == data.address else previous,
        "here": navigation.at_grain(step, grain),
        "next": navigation.following(step, grain),
        "last": navigation.last_within(last, grain),
    }
    return {name: target.link().place if target else None for name, target in targets.items()}
