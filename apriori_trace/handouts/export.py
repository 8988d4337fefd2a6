"""A run or a tour as one HTML file, with the app's own player."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from functools import cache
from itertools import islice

from apriori_trace.errors import InputError
from apriori_trace.handouts.packing import Pack, packed
from apriori_trace.mining.run import Run
from apriori_trace.pages.learn import lessons
from apriori_trace.pages.learn.page import stop_number, stop_place
from apriori_trace.pages.request import Request
from apriori_trace.render.assets import PLAYER, browser_check, bundle, player_style, plotly_script
from apriori_trace.render.painter import Painter
from apriori_trace.render.slides import slide_at
from apriori_trace.stages.algorithms import root_of
from apriori_trace.state.runs import OnProgress
from apriori_trace.state.settings import Settings
from apriori_trace.text import Message, Voice, say
from apriori_trace.trace.navigation import walk
from apriori_trace.trace.step import Step
from apriori_trace.view.screen import SIDES, Grain

MOST_STEPS = 2_500
MOST_UNPACKED_MEGABYTES = 150


def export_run(
    run: Run, grain: Grain = Grain.STAGE, lang: str = "en", on_progress: OnProgress | None = None
) -> str:
    steps = list(islice(walk(root_of(run), grain), MOST_STEPS + 1))
    if len(steps) > MOST_STEPS:
        raise _too_large(grain)
    # The parents and the summaries come along, for the stages along the top and the coarser grains.
    return export_steps([part for step in steps for part in step.path], grain, lang, on_progress)


def export_steps(
    steps: Sequence[Step], grain: Grain, lang: str, on_progress: OnProgress | None = None
) -> str:
    run = steps[0].run
    places = [step.link().place for step in steps]
    grains = [g for g in Grain if g <= grain] if len(steps) > 1 else []
    return _file(run, run.setup.data.name, places, grains, lang, on_progress)


def export_tour(name: str, lang: str = "en") -> str:
    if name not in lessons.TOURS:
        raise InputError("handouts.unknown_tour", found=name, known=list(lessons.TOURS))
    tour = lessons.tour(name)
    places = [stop_place(tour, number) for number in range(1, len(tour.stops) + 1)]
    # An address may name a stop, or give the number that links have for it.
    names = [*(stop.name for stop in tour.stops), *map(str, range(1, len(places) + 1))]
    stops = {name: stop_place(tour, stop_number(tour, name)) for name in names}
    return _file(tour.stops[0].run, say(tour.title, lang), places, [], lang, stops=stops)


def _file(
    run: Run,
    title: str,
    places: Iterable[str],
    grains: Sequence[Grain],
    lang: str,
    on_progress: OnProgress | None = None,
    stops: Mapping[str, str] | None = None,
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
        if on_progress:
            on_progress(Message("handouts.drawing", n=done + 1, of=len(inside)), done / len(inside))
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
        stops=stops or {},
        slides=pack.text(),
        plotly=_packed_plotly() if pack.has_figures else "",
        script=bundle(PLAYER / "export.js"),
    )


def _too_large(grain: Grain) -> InputError:
    advice = Message("handouts.coarser" if grain > Grain.CYCLE else "handouts.fewer_cycles")
    limits = {"steps": f"{MOST_STEPS:,}", "megabytes": MOST_UNPACKED_MEGABYTES}
    return InputError("handouts.too_large", advice=advice, **limits)


@cache
def _packed_plotly() -> str:
    return packed(plotly_script().read_bytes())


def for_notebook(page: str = "", remarks: Sequence[str] = ()) -> str:
    return Painter(Voice()).page("notebook.html", page=page, remarks=remarks)
