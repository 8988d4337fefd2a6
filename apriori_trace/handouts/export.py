"""A run or a tour as one HTML file, with the app's own player."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import cache
from itertools import islice

from apriori_trace.errors import InputError
from apriori_trace.handouts.packing import Pack, packed
from apriori_trace.mining.run import Run
from apriori_trace.pages.learn import lessons
from apriori_trace.pages.learn.page import stop_place
from apriori_trace.pages.request import Request
from apriori_trace.render.assets import browser_check, host_script, player_style, plotly_script
from apriori_trace.render.painter import Painter
from apriori_trace.render.slides import slide_at
from apriori_trace.state.runs import Teller
from apriori_trace.state.settings import Settings
from apriori_trace.text import Message, Voice, say
from apriori_trace.trace.navigation import walk
from apriori_trace.trace.outline import Root
from apriori_trace.trace.step import Grain, Step
from apriori_trace.view.links import to_step
from apriori_trace.view.screen import SIDES

MOST_STEPS = 2_500
MOST_UNPACKED_MEGABYTES = 150


def export_run(
    run: Run, grain: Grain = Grain.STAGE, lang: str = "en", tell: Teller | None = None
) -> str:
    steps = list(islice(walk(Root(run), grain), MOST_STEPS + 1))
    if len(steps) > MOST_STEPS:
        raise _too_large(grain)
    # The parents and the summaries come along, for the stages along the top and the coarser grains.
    return export_steps([part for step in steps for part in step.path], grain, lang, tell)


def export_steps(steps: Sequence[Step], grain: Grain, lang: str, tell: Teller | None = None) -> str:
    run = steps[0].run
    places = [to_step(step.address).place for step in steps]
    grains = [g for g in Grain if g <= grain] if len(steps) > 1 else []
    return _file(run, run.setup.data.name, places, grains, lang, tell)


def export_tour(name: str, lang: str = "en") -> str:
    if name not in lessons.TOURS:
        raise InputError("handouts.unknown_tour", found=name, known=list(lessons.TOURS))
    tour = lessons.tour(name)
    places = [stop_place(tour, number) for number in range(1, len(tour.stops) + 1)]
    return _file(tour.stops[0].run, say(tour.title, lang), places, [], lang)


def _file(
    run: Run,
    title: str,
    places: Iterable[str],
    grains: Sequence[Grain],
    lang: str,
    tell: Teller | None = None,
) -> str:
    inside = dict.fromkeys(places)
    request = Request(
        Settings(),
        lambda: run,
        lang,
        sides=SIDES,
        grains=grains,
        is_app=False,
        can_follow=lambda link: link.settings is None and link.place in inside,
    )
    pack = Pack()
    for done, place in enumerate(inside):
        if tell:
            tell(Message("handouts.drawing", n=done + 1, of=len(inside)), done / len(inside))
        pack.add(slide_at(request, place), "plain")
        pack.add(slide_at(replace(request, asks=True), place), "asking")
        if pack.size > MOST_UNPACKED_MEGABYTES * 2**20:
            raise _too_large(grains[-1])
    return Painter(Voice(lang)).page(
        "export.html",
        title=title,
        style=player_style(),
        browser_check=browser_check(),
        grain=grains[-1].value if grains else 0,
        slides=pack.text(),
        plotly=_packed_plotly() if pack.has_figures else "",
        script=host_script("pack.js", "file.mjs"),
    )


def _too_large(grain: Grain) -> InputError:
    advice = Message("handouts.coarser" if grain > Grain.CYCLE else "handouts.fewer_cycles")
    return InputError(
        "handouts.too_large",
        steps=f"{MOST_STEPS:,}",
        megabytes=MOST_UNPACKED_MEGABYTES,
        advice=advice,
    )


@cache
def _packed_plotly() -> str:
    return packed(plotly_script().read_bytes())


def for_notebook(page: str = "", remarks: Sequence[str] = ()) -> str:
    return Painter(Voice()).page("notebook.html", page=page, remarks=remarks)
