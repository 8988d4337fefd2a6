"""A question as a frame: first with its answer withheld, then with the marking of each try."""

from collections.abc import Iterator, Mapping

from apriori_trace.errors import InputError
from apriori_trace.marks import names
from apriori_trace.marks.questions import Blank, Itemsets, Number, Question, Tick, mistakes
from apriori_trace.marks.tables import yes_or_no
from apriori_trace.text import Message, Text
from apriori_trace.view.frame import Action, Field, Form, Frame, Heading, Panel, Row, Stack, Table
from apriori_trace.view.links import Link, to_step
from apriori_trace.view.marks import Role

TRIES = 2
MOST_REASONS = 4


def attempt_frame(
    question: Question, answers: Mapping[str, str], tries: int, here: Link, following: Link
) -> Frame:
    """`tries` counts the answers sent, this one included. An unreadable one is not counted."""
    faults: list[list[Text]] = [[] for _ in question.blanks]

    def form(next_try: int) -> Form:
        fields = [
            field
            for index, blank in enumerate(question.blanks)
            for field in _fields(blank, f"a{index}", answers, bool(faults[index]))
        ]
        sent_to, title = f"{here.place}&try={next_try}", Message("practice.your_answer")
        return Form(title, sent_to, fields, Message("practice.check"), _keys(question))

    if not tries:
        return Frame(question.prompt, [question.given, form(1)])
    try:
        faults = mistakes(question.blanks, answers)
    except InputError as error:
        unread = _remarks(Message("practice.unread"), [error.message])
        return Frame(question.prompt, [question.given, Stack([unread, form(tries)])])
    reasons = [reason for fault in faults for reason in fault][:MOST_REASONS]
    see_step = Action(Message("results.see_step"), "go", to_step(question.address))
    if reasons and tries < TRIES:
        hints: dict[Text, Text] = {
            b.reason: b.hint for b in question.blanks if isinstance(b, Number) and b.hint
        }
        reasons = [hints.get(reason, reason) for reason in reasons]
        remarks = _remarks(Message("practice.try_again"), reasons)
        panels: list[Panel] = [question.given, Stack([remarks, form(tries + 1)])]
        return Frame([Message("practice.not_yet"), *question.prompt], panels, actions=[see_step])
    why = [_remarks(Message("practice.went_wrong"), reasons)] if reasons else []
    panels = [question.given, Stack([*why, solution(question)])]
    go_on = Action(Message("practice.next"), "go", following, is_main=True)
    verdict = Message("practice.wrong" if reasons else "practice.right")
    return Frame([verdict, *question.prompt], panels, actions=[go_on, see_step])


def solution(question: Question) -> Table:
    rows: list[Row] = []
    for blank in question.blanks:
        if isinstance(blank, Itemsets):
            written = [names.braced(blank.setup, itemset) for itemset in blank.right]
            rows += [Row([text, ""]) for text in written] or [Row(["∅", ""])]
        elif isinstance(blank, Number):
            rows.append(Row([blank.label, blank.solution()]))
        elif isinstance(blank, Tick):
            rows.append(Row([blank.label, blank.ticked if blank.right else ""]))
        else:
            rows.append(Row([blank.label, yes_or_no(blank.right)]))
    return Table(Message("practice.solution"), [Heading(""), Heading("", "number")], rows)


def _remarks(title: Text, remarks: list[Text]) -> Table:
    return Table(
        title, [Heading(style="prose")], [Row([it]) for it in remarks], part="lead", is_focus=True
    )


def _fields(blank: Blank, name: str, answers: Mapping[str, str], is_wrong: bool) -> Iterator[Field]:
    answer, role = answers.get(name, ""), Role.DROPPED if is_wrong else Role.PLAIN
    if isinstance(blank, Number):
        yield Field(name, blank.label, "short", answer, role=role)
    elif isinstance(blank, Itemsets):
        yield Field(name, blank.label, "lines", answer)
    elif isinstance(blank, Tick):
        yield Field(name, blank.label, "checkbox", "yes", bool(answer), role)
    else:
        for word in ("yes", "no"):
            yield Field(name, Message(f"common.{word}"), "radio", word, answer == word)


def _keys(question: Question) -> list[str]:
    blank = question.blanks[0]
    if not isinstance(blank, Itemsets):
        return []
    return [*(names.typed(blank.setup, (item,)) for item in blank.items), ";", "∅"]
