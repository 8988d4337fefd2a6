"""A student's tries. Their browser keeps them, and sends them with each request."""

import json
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from apriori_trace.errors import InputError
from apriori_trace.marks.questions import Blank, Itemsets, Tick, mistakes
from apriori_trace.marks.tables import NUMBER, VERDICT
from apriori_trace.mining.run import Run
from apriori_trace.pages.practice import exercise
from apriori_trace.state import released
from apriori_trace.text import Message, Name, Text
from apriori_trace.view.frame import Cell, Heading, Row, Table
from apriori_trace.view.marks import Role

LONGEST_ANSWER = 600


class Try(NamedTuple):
    question: str  # its name
    answers: Mapping[str, str]

    def written(self) -> str:
        short = {name: answer[:LONGEST_ANSWER] for name, answer in self.answers.items()}
        return json.dumps([self.question, short], ensure_ascii=False)


def read_tries(text: str, run: Run) -> list[Try]:
    """A damaged record is an empty one."""
    names = [asked.name for asked in exercise.whole_exercise(run)]
    try:
        return [
            Try(
                released.question_name(question, names),
                {name: str(value) for name, value in answers.items()},
            )
            for question, answers in json.loads(text)
        ]
    except (ValueError, TypeError, AttributeError, RecursionError):
        return []


def answers_to(name: str, tries: Sequence[Try]) -> list[Mapping[str, str]]:
    return [answers for question, answers in tries if question == name]


def is_right(blanks: Sequence[Blank], answers: Mapping[str, str]) -> bool | None:
    """None if the answer cannot be read, which costs no try."""
    try:
        return not any(mistakes(blanks, answers))
    except InputError:
        return None


def record(run: Run, tries: Sequence[Try]) -> tuple[Message, Table]:
    """How it went, and every try with its mark."""
    questions, rows = exercise.whole_exercise(run), []
    at_once = in_the_end = 0
    for number, quiz in enumerate(questions, 1):
        blanks, sent = quiz.question().blanks, answers_to(quiz.name, tries)
        marks = [is_right(blanks, answers) for answers in sent]
        at_once += marks[:1] == [True]
        in_the_end += any(marks)
        title: list[Text] = [str(number), quiz.title]
        if not sent:
            rows.append(Row([*title, Cell(Message("practice.skipped"), Role.MUTED), ""]))
        for turn, (answers, mark) in enumerate(zip(sent, marks, strict=True), 1):
            said = Message("common.value", value=list(_as_given(blanks, answers)) or "∅")
            outcome = Cell(Message("practice.try", n=turn), Role.KEPT if mark else Role.DROPPED)
            rows.append(Row([*(title if turn == 1 else ("", "")), said, outcome]))
    headings = [NUMBER, Heading(), Heading(Message("practice.your_answer"), "prose"), VERDICT]
    summary = Message("practice.summary", at_once=at_once, right=in_the_end, n=len(questions))
    return summary, Table("", headings, rows, is_focus=True)


def _as_given(blanks: Sequence[Blank], answers: Mapping[str, str]) -> Iterator[Text]:
    for index, blank in enumerate(blanks):
        answer = answers.get(f"a{index}", "")
        if isinstance(blank, Tick):
            yield from [blank.label] if answer else []
        elif answer in ("yes", "no"):
            yield Message(f"common.{answer}")
        elif isinstance(blank, Itemsets) or len(blanks) == 1:
            yield Name("; ".join(answer.splitlines()))
        else:
            yield Message("practice.given_as", label=blank.label, answer=Name(answer))
