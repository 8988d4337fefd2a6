"""Learn: the tours, and the glossary."""

from dataclasses import replace

from apriori_trace.pages.header import caption_of
from apriori_trace.pages.inside.cursor import Cursor
from apriori_trace.pages.inside.view import chosen_code, inside_at
from apriori_trace.pages.learn import lessons
from apriori_trace.pages.learn.exhibits import EXHIBITS
from apriori_trace.pages.learn.lessons import Stop, Tour
from apriori_trace.pages.request import Request
from apriori_trace.pages.steps.screen import step_screen
from apriori_trace.stages.algorithms import root_of
from apriori_trace.state import released
from apriori_trace.state.settings import Settings, Source
from apriori_trace.text import Hint, Message
from apriori_trace.trace.navigation import step_at
from apriori_trace.trace.step import Step
from apriori_trace.view.frame import Action, Card, Cards, Cell, Frame, Heading, Row, Table
from apriori_trace.view.links import Fields, Link, place, to_results, to_step, whole_number
from apriori_trace.view.marks import lit_if
from apriori_trace.view.options import ViewOptions
from apriori_trace.view.screen import ANY_GRAIN, Screen


def page(request: Request, fields: Fields) -> Screen:
    if fields.get("tour") in lessons.TOURS:
        tour = lessons.tour(fields["tour"])
        return _stop(request, fields, tour, stop_number(tour, fields.get("stop", "")))
    return _glossary(request) if fields.get("view") == "glossary" else _contents(request)


def stop_place(tour: Tour, number: int) -> str:
    return place(page="learn", tour=tour.name, stop=tour.stops[number - 1].name)


def stop_number(tour: Tour, name: str) -> int:
    """Counted from 1. A name that no stop has leads to the nearest."""
    names, name = [stop.name for stop in tour.stops], released.stop_name(tour.name, name)
    if name in names:
        return names.index(name) + 1
    return max(1, min(whole_number({"stop": name}, "stop"), len(names)))


def _contents(request: Request) -> Screen:
    def card(tour: Tour) -> Card:
        text = Message("learn.card", summary=tour.summary, n=len(tour.stops))
        return Card(tour.title, text, Link(stop_place(tour, 1)))

    sections = [
        Cards(Message(f"learn.{section}"), [card(lessons.tour(name)) for name in tours])
        for section, tours in lessons.SECTIONS.items()
    ]
    run = request.run_or_usual()
    inside = {
        "glossary": Link("page=learn&view=glossary"),
        "code": Link(place(step=f"{root_of(run).search.address_of_size(1)}/count", side="code")),
    }
    cards = [
        Card(Message(f"learn.{k}"), Message(f"learn.{k}_text"), to) for k, to in inside.items()
    ]
    frame = Frame([Message("learn.invite")], [*sections, Cards(Message("learn.inside"), cards)])
    return Screen("learn", "page=learn", frame, caption_of(run), Message("player.page.learn"))


def _glossary(request: Request) -> Screen:
    run = request.run_or_usual()
    search, rows = root_of(run).search.address, []
    for term in lessons.glossary():
        step = to_step(term.at.format(cycle=search))
        link = to_results("measures", measure=term.measure) if term.measure else step
        rows.append(Row([term.textbook, term.weka, term.explorer, term.meaning], link=link))
    headings = [
        Heading(Message("learn.column.textbook")),
        Heading(Message("learn.column.weka"), "code"),
        Heading(Message("learn.column.explorer"), "code"),
        Heading(Message("learn.column.meaning"), "prose"),
    ]
    frame = Frame([Message("learn.glossary_sentence")], [Table("", headings, rows)])
    here = "page=learn&view=glossary"
    return Screen("learn", here, frame, caption_of(run), Message("learn.glossary"), section=here)


def _stop(request: Request, fields: Fields, tour: Tour, number: int) -> Screen:
    stop, last = tour.stops[number - 1], len(tour.stops)
    step, setup = step_at(root_of(stop.run), stop.at), stop.run.setup
    view = ViewOptions.at(stop_place(tour, number), fields)
    view = replace(view, over=not stop.is_before, asks=stop.is_before)
    frame = _frame(stop, step, view, number == last)
    sides, inside = {*request.sides, stop.view}, None
    if "code" in sides:
        chosen = {**stop.inside, **fields}
        shown = replace(ViewOptions.at(view.here, chosen), chosen=chosen_code(fields))
        cursor = Cursor.at(step, stop.inside.get("line", ""), view.over)
        inside = inside_at(cursor, shown, chosen, has_memory=stop.shows_memory)
        view = replace(view, chosen=shown.chosen)
    screen = step_screen(step, frame, view, sides, inside)
    targets = {"first": 1, "previous": number - 1, "next": number + 1, "last": last}
    moves = {move: stop_place(tour, n) if 1 <= n <= last else None for move, n in targets.items()}
    return replace(
        screen,
        page="learn",
        heading=Message("learn.stop", n=number, of=last, title=stop.title),
        stages=[group for group in screen.stages if any(cell.role for cell in group)],
        contents=_stops(tour, number),
        opens=stop.view,
        scene=stop_place(tour, number),
        section=place(page="learn", tour=tour.name),
        moves={ANY_GRAIN: moves},
        menu=[
            Action(Message("learn.export"), "download", Link(place(what="export", tour=tour.name)))
        ],
        offers_way_back=True,
        place_after_change=place(step=step.address, changed=1),
        lends=Settings(Source(stop.data), setup.options, setup.edition).query,
    )


def _stops(tour: Tour, current: int) -> list[Cell]:
    return [
        Cell(stop.title, lit_if(n == current), Link(stop_place(tour, n)))
        for n, stop in enumerate(tour.stops, 1)
    ]


def _frame(stop: Stop, step: Step, view: ViewOptions, is_last: bool) -> Frame:
    frame = step.frame(view)
    here = Link(place(step=step.address, line=stop.inside.get("line"), side=stop.view))
    actions = [Action(Message("learn.explore"), "go", here)]
    if is_last:
        actions.append(Action(Message("learn.more"), "go", Link("page=learn"), is_main=True))
    panels = EXHIBITS[stop.exhibit](step, view, **stop.arguments) if stop.exhibit else frame.panels
    hints = [sentence for sentence in frame.sentences if isinstance(sentence, Hint)]
    return replace(frame, sentences=[stop.text, *hints], panels=panels, notes=(), actions=actions)
