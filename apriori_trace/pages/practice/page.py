"""Practice. The answer and the number of tries come with the place, so the server keeps nothing."""

import secrets
from collections.abc import Sequence
from dataclasses import replace

from apriori_trace.data.formats.packed import pack
from apriori_trace.mining.run import Run
from apriori_trace.pages.parts.header import caption_of
from apriori_trace.pages.practice import exercise
from apriori_trace.pages.practice.attempt import attempt_frame
from apriori_trace.pages.practice.generator import SIZES, exercise_number, new_exercise
from apriori_trace.pages.practice.questions import Question
from apriori_trace.pages.practice.record import Try, is_right, read_tries, record, written
from apriori_trace.pages.request import Request
from apriori_trace.state.settings import Settings, Source
from apriori_trace.text import Message, Text
from apriori_trace.view.frame import Action, Card, Cards, Cell, Field, Form, Frame, Stack
from apriori_trace.view.links import Fields, Link, place, to_results, whole_number
from apriori_trace.view.marks import Role
from apriori_trace.view.screen import Screen

NEW = Link("page=practice&new=1")


def page(request: Request, fields: Fields) -> Screen:
    if "new" in fields:
        number = exercise_number(fields["seed"]) if "seed" in fields else secrets.randbelow(100_000)
        return _new(number, fields.get("size", "usual"))
    run = request.run()
    if "q" in fields:
        return _exam(run, fields)
    is_drill = fields.get("kind") in exercise.kinds_available(run)
    return _drill(run, fields) if is_drill else _contents(run)


def _new(number: int, size: str) -> Screen:
    run = new_exercise(number, size)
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
    sizes = [(name, Message(f"practice.size.{name}", n=it.rows)) for name, it in SIZES.items()]
    size = Field("size", Message("practice.size_of"), "select", "usual", options=sizes)
    parts = [(name, Message(f"practice.part.{name}")) for name in ("both", "sheets", "keys")]
    part = Field("part", Message("practice.part_wanted"), "select", "both", options=parts)
    sources = [(name, Message(f"practice.from.{name}")) for name in ("number", "run")]
    source = Field("of", Message("practice.made_from"), "select", "number", options=sources)
    for_teachers = [
        Form(Message("practice.numbered"), NEW.place, [seed, size], Message("practice.open")),
        Form(
            Message("practice.on_paper"),
            "what=worksheet",
            [source, seed, size, versions, part],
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


def _exam_link(number: int, tries: Sequence[Try] = ()) -> Link:
    return Link(place(page="practice", q=number, tries=written(tries)))


def _exam(run: Run, fields: Fields) -> Screen:
    questions, earlier = exercise.whole_exercise(run), read_tries(fields.get("tries", ""))
    number = max(1, whole_number(fields, "q"))
    if number > len(questions):
        return _finished(run, number, earlier)
    kind, ask = questions[number - 1]
    question, answers = ask(), _answers(fields)
    counts = whole_number(fields, "try") and is_right(question.blanks, answers) is not None
    tries = [*earlier, Try(number, answers)] if counts else earlier
    title = Message(
        "learn.stop", n=number, of=len(questions), title=Message(f"practice.kind.{kind}")
    )
    here, following = _exam_link(number, tries), _exam_link(number + 1, tries)
    return replace(
        _asking(question, fields, here, following, title),
        place=_with_answers(_exam_link(number, earlier), fields),
        stages=_progress(run, number, tries),
        record=place(tries=written(tries)),
        scene=_exam_link(number).place,
        shared_place=_exam_link(number).place,
    )


def _progress(run: Run, current: int, tries: Sequence[Try]) -> list[list[Cell]]:
    """Every question's number, with a sign for one that has been answered."""
    questions, cells = exercise.whole_exercise(run), []
    for number, (_, ask) in enumerate(questions, 1):
        sent = [answers for question, answers in tries if question == number]
        blanks = ask().blanks if sent else ()
        sign = "✓" if any(is_right(blanks, it) for it in sent) else "✗" * bool(sent)
        cells.append(Cell(f"{number}{sign}", link=_exam_link(number, tries)))
    cells.append(Cell(Message("practice.end"), link=_exam_link(len(questions) + 1, tries)))
    lit = min(current, len(cells)) - 1
    cells[lit] = cells[lit]._replace(role=Role.CURRENT)
    return [[cell] for cell in cells]


def _finished(run: Run, number: int, tries: Sequence[Try]) -> Screen:
    summary, table = record(run, tries)
    actions = [
        Action(Message("practice.print"), "do", Link("print")),
        Action(
            Message("practice.save"), "download", Link(place(what="answers", tries=written(tries)))
        ),
        Action(Message("practice.replay"), "go", to_results("report"), is_main=True),
        Action(Message("practice.restart"), "do", Link("again")),
        Action(Message("practice.new"), "go", NEW),
    ]
    frame = Frame([summary], [table], actions=actions)
    return replace(
        _screen(run, _exam_link(number, tries).place, frame),
        heading=Message("practice.answers"),
        stages=_progress(run, number, tries),
        record=place(tries=written(tries)),
        shared_place=_exam_link(number).place,
        place_after_change="page=practice",
        offers_way_back=True,
    )


def _answers(fields: Fields) -> dict[str, str]:
    is_sent = whole_number(fields, "try")
    return {name: value for name, value in fields.items() if name.startswith("a") and is_sent}


def _with_answers(link: Link, fields: Fields) -> str:
    sent = place(**{"try": whole_number(fields, "try")}, **_answers(fields))
    return f"{link.place}&{sent}" if sent else link.place


def _drill(run: Run, fields: Fields) -> Screen:
    kind, seed = fields["kind"], whole_number(fields, "n", 1)
    here, following = (Link(place(page="practice", kind=kind, n=n)) for n in (seed, seed + 1))
    question = exercise.single_question(run, kind, seed)
    return _asking(question, fields, here, following, Message(f"practice.kind.{kind}"))


def _asking(question: Question, fields: Fields, here: Link, following: Link, title: Text) -> Screen:
    frame = attempt_frame(question, _answers(fields), whole_number(fields, "try"), here, following)
    return replace(
        _screen(question.step.run, _with_answers(here, fields), frame),
        heading=title,
        scene=here.place,
        section="questions",
        offers_way_back=True,
        shared_place=here.place,
        place_after_change="page=practice",
    )
