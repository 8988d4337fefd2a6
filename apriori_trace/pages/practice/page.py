"""Practice. The answer and the number of tries come with the place, so the server keeps nothing."""

import secrets
from collections.abc import Sequence
from dataclasses import replace

from apriori_trace.data.formats.packed import pack
from apriori_trace.mining.run import Run
from apriori_trace.pages.parts.header import caption_of
from apriori_trace.pages.practice import exercise
from apriori_trace.pages.practice.attempt import attempt_frame
from apriori_trace.pages.practice.generator import exercise_number, new_exercise
from apriori_trace.pages.practice.questions import Question
from apriori_trace.pages.request import Request
from apriori_trace.state.settings import Settings, Source
from apriori_trace.text import Message, Text
from apriori_trace.trace.address import (
    cycle_address,
)
from apriori_trace.view.frame import Card, Cards, Cell, Field, Form, Frame, Stack
from apriori_trace.view.links import Fields, Link, place, to_step, whole_number
from apriori_trace.view.marks import Role
from apriori_trace.view.screen import Screen

NEW = Link("page=practice&new=1")


def page(request: Request, fields: Fields) -> Screen:
    if "new" in fields:
        return _new(
            exercise_number(fields["seed"]) if "seed" in fields else secrets.randbelow(100_000)
        )
    run = request.run()
    if "q" in fields:
        return _exam(run, fields)
    is_drill = fields.get("kind") in exercise.kinds_available(run)
    return _drill(run, fields) if is_drill else _contents(run)


def _new(number: int) -> Screen:
    run = new_exercise(number)
    settings = Settings(
        Source(rows=pack(run.setup.data) or ""), run.setup.options, run.setup.edition
    )
    return replace(_exam(run, {"q": "1"}), new_settings=settings.query, is_reusable=False)


def _screen(run: Run, place: str, frame: Frame) -> Screen:
    is_textbook = run.setup.is_textbook
    return Screen(
        "practice",
        place,
        frame,
        caption_of(run),
        Message("player.page.practice"),
        is_textbook=is_textbook,
    )


def _contents(run: Run) -> Screen:
    questions = len(exercise.whole_exercise(run))
    whole = [
        Card(Message("practice.new"), Message("practice.new_text"), NEW, Role.CURRENT),
        Card(Message("practice.this"), Message("practice.this_text", n=questions), _exam_link(1)),
    ]
    kinds = [
        Card(Message(f"practice.kind.{kind}"), "", Link(place(page="practice", kind=kind, n=1)))
        for kind in exercise.kinds_available(run)
    ]
    seed = Field("seed", Message("practice.seed"), "short", "1")
    versions = Field("versions", Message("practice.versions"), "short", "1")
    for_teachers = [
        Form(Message("practice.numbered"), NEW.place, [seed], Message("practice.open")),
        Form(
            Message("practice.on_paper"),
            "what=worksheet",
            [seed, versions],
            Message("practice.worksheet"),
            downloads=True,
        ),
    ]
    panels = (
        Cards(Message("practice.whole"), whole),
        Cards(Message("practice.one"), kinds),
        Stack(for_teachers),
    )
    frame = Frame([Message("practice.invite")], panels)
    return _screen(run, "page=practice", frame)


def _exam_link(number: int) -> Link:
    return Link(place(page="practice", q=number))


def _exam(run: Run, fields: Fields) -> Screen:
    questions = exercise.whole_exercise(run)
    number = max(1, whole_number(fields, "q"))
    if number > len(questions):
        cards = [
            Card(Message("practice.new"), Message("practice.new_text"), NEW, Role.CURRENT),
            Card(
                Message("practice.replay"),
                Message("practice.replay_text"),
                to_step(cycle_address(run.last)),
            ),
        ]
        frame = Frame([Message("practice.done")], [Cards("", cards)])
        return _screen(run, _exam_link(number).place, frame)
    kind, ask = questions[number - 1]
    progress = [
        Cell(str(n), Role.CURRENT if n == number else Role.PLAIN, _exam_link(n))
        for n in range(1, len(questions) + 1)
    ]
    title = Message(
        "learn.stop", n=number, of=len(questions), title=Message(f"practice.kind.{kind}")
    )
    return _asking(ask(), fields, _exam_link(number), _exam_link(number + 1), title, progress)


def _drill(run: Run, fields: Fields) -> Screen:
    kind, seed = fields["kind"], whole_number(fields, "n", 1)
    here, following = (Link(place(page="practice", kind=kind, n=n)) for n in (seed, seed + 1))
    question = exercise.single_question(run, kind, seed)
    return _asking(question, fields, here, following, Message(f"practice.kind.{kind}"))


def _asking(
    question: Question,
    fields: Fields,
    here: Link,
    following: Link,
    title: Text,
    progress: Sequence[Cell] = (),
) -> Screen:
    tries = whole_number(fields, "try")
    answers = {name: value for name, value in fields.items() if name.startswith("a") and tries}
    frame = attempt_frame(question, answers, tries, here, following)
    sent = "&".join(filter(None, [here.place, place(**{"try": tries}, **answers)]))
    return replace(
        _screen(question.step.run, sent, frame),
        heading=title,
        stages=[[cell] for cell in progress],
        scene=here.place,
        section="questions",
        offers_way_back=True,
        shared_place=here.place,
        place_after_change="page=practice",
    )
