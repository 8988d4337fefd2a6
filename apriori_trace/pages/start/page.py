"""The start screen: what this is, and three ways in."""

from dataclasses import replace

from apriori_trace.marks import names
from apriori_trace.marks.rules import rule_rows
from apriori_trace.mining.edition import TEXTBOOK
from apriori_trace.mining.options import Options
from apriori_trace.pages.header import caption_of
from apriori_trace.pages.learn import lessons
from apriori_trace.pages.learn.page import stop_place
from apriori_trace.pages.request import Request
from apriori_trace.state.settings import Settings, Source
from apriori_trace.text import Message, Name
from apriori_trace.view.frame import Card, Cards, Frame, Heading, Row, Stack, Table
from apriori_trace.view.links import OWN_DATA, Fields, Link, to_step
from apriori_trace.view.marks import Role
from apriori_trace.view.options import ViewOptions
from apriori_trace.view.screen import ANY_GRAIN, Screen

TEXTBOOKS = {
    "han-kamber": Options(min_count=2, min_metric=0.7),
    "tan-steinbach-kumar": Options(min_count=3),
    "agrawal-srikant": Options(min_count=2),
    "weather.nominal": Options(min_count=2, min_metric=1.0),
}


def page(request: Request, fields: Fields) -> Screen:
    run, walkthrough = request.run_or_usual(), lessons.tour("walkthrough")
    data = to_step("prepare")
    steps = Message("start.steps", name=Name(request.data_name))
    first_stop = Link(stop_place(walkthrough, 1))
    doors = [
        Card(steps, Message("start.steps_text"), data, Role.CURRENT),
        Card(Message("start.walkthrough"), Message("start.walkthrough_text"), first_stop),
        Card(Message("start.own"), Message("start.own_text"), OWN_DATA),
    ]
    basics = lessons.tour("basics")
    examples = [Card(basics.title, "", Link(stop_place(basics, 1)))]
    for name, options in TEXTBOOKS.items():
        link = data._replace(settings=Settings(Source(name), options, TEXTBOOK).query)
        examples.append(Card(Message(f"start.book.{name.partition('.')[0]}"), "", link))
    weather = walkthrough.stops[0].run
    rule = weather.rules[0]
    rows = replace(rule_rows(weather.setup, ViewOptions(), rule.premise, rule.consequent), title="")
    written = names.rule(weather.setup, rule.premise, rule.consequent)
    found = Message("start.rule", rule=written, b=rule.counts.both, p=rule.counts.premise)
    panels = [
        Stack([Cards("", doors, is_focus=True), Cards(Message("start.examples"), examples)]),
        Stack([rows, Table("", [Heading()], [Row([found], items=rule.itemset)], part="context")]),
    ]
    frame = Frame([Message("start.what")], panels)
    return Screen(
        "start",
        "page=start",
        frame,
        caption_of(run),
        Message("start.heading"),
        moves={ANY_GRAIN: {"next": data.place}},
        place_after_change=data.place,
    )
