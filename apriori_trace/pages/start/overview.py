"""The data, what the run will do with it, and where to begin."""

from apriori_trace.mining.edition import TEXTBOOK
from apriori_trace.mining.options import Options
from apriori_trace.pages.parts import notes
from apriori_trace.pages.parts.counters import label_chart
from apriori_trace.pages.parts.data_table import data_table
from apriori_trace.pages.parts.history import cycle_chart
from apriori_trace.state.settings import Settings, Source
from apriori_trace.text import Message
from apriori_trace.trace.address import (
    cycle_address,
)
from apriori_trace.trace.step import Step
from apriori_trace.view.frame import Card, Cards, Frame, Role
from apriori_trace.view.links import Link, to_step

TEXTBOOKS = {
    "han-kamber": Options(min_count=2, min_metric=0.7),
    "tan-steinbach-kumar": Options(min_count=3),
    "agrawal-srikant": Options(min_count=2),
    "weather.nominal": Options(min_count=2, min_metric=1.0),
}


def overview(step: Step, over: bool) -> Frame:
    run, data = step.run, step.setup.data
    idle = next((cycle.number - 1 for cycle in run.cycles if cycle.large), len(run.cycles))
    sentences = [Message("prepare.overview", rows=data.row_count, cycles=len(run.cycles))]
    if not step.setup.singletons:
        sentences.append(notes.no_singletons(step.setup))
    elif idle == len(run.cycles):
        sentences.append(Message("prepare.all_idle"))
    elif idle:
        key = "prepare.idle" if idle > 1 else "prepare.idle_one"
        sentences.append(Message(key, idle=idle, last=len(run.cycles)))
    last = run.last
    cards = [
        Card(
            Message("prepare.to_last", n=last.number),
            Message("prepare.to_last_text", itemsets=len(last.large), rules=run.rules_printed),
            to_step(cycle_address(last, "start")),
            Role.CURRENT,
        ),
        Card(Message("prepare.new"), Message("prepare.new_text"), Link("page=learn&tour=basics")),
    ]
    for name, options in TEXTBOOKS.items():
        key = f"prepare.book.{name.partition('.')[0]}"
        link = Link("step=c1", Settings(Source(name), options, TEXTBOOK).query)
        cards.append(Card(Message(f"{key}.title"), Message(f"{key}.text"), link))
    activity = cycle_chart(run, "prepare.chart", lambda cycle: len(cycle.large))
    return Frame(
        sentences,
        [data_table(step.setup), Cards(Message("prepare.start_here"), cards)],
        chart=activity if len(run.cycles) > 1 else label_chart(step.setup),
        notes=notes.those(notes.cycles(run), notes.missing_means_absent(step.setup)),
    )
