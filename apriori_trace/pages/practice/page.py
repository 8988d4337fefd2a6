"""Practice. An answer comes with the place, and the earlier ones with the request."""

import secrets
from collections.abc import Sequence
from dataclasses import replace

from apriori_trace.data.formats.packed import pack
from apriori_trace.marks.questions import Question, Quiz
from apriori_trace.mining.run import Run
from apriori_trace.pages.header import caption_of
from apriori_trace.pages.practice import exercise
from apriori_trace.pages.practice.attempt import TRIES, attempt_frame
from apriori_trace.pages.practice.generator import SIZES, exercise_number, new_exercise
from apriori_trace.pages.practice.record import Try, answers_to, is_right, read_tries, record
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
        return _exam(run, fields, read_tries(request.tries, run))
    like = exercise.kinds_available(run).get(fields.get("kind", ""))
    return _drill(run, like, fields) if like else _contents(run)


def _new(number: int, size: str) -> Screen:
    run = new_exercise(number, size)
    settings = Settings(
        Source(rows=pack(run.setup.data) or ""), run.setup.options, run.setup.edition
    )
    return replace(_exam(run, {"q": "1"}, []), lends=settings.query)


def _screen(run: Run, place: str, frame: Frame) -> Screen:
    heading = Message("player.page.practice")
    return Screen("practice", place, frame, caption_of(run), heading, words=run.setup.edition.words)


def _contents(run: Run) -> Screen:
    questions = len(exercise.whole_exercise(run))
    whole = [
        Card(Message("practice.new"), Message("practice.new_text"), NEW, Role.CURRENT),
        Card(Message("practice.this"), Message("practice.this_text", n=questions), _exam_link(1)),
    ]
    kinds = [
        Card(quiz.title, "", Link(place(page="practice", kind=kind, n=1)))
        for kind, quiz in exercise.kinds_available(run).items()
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
            sends="download",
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


def _exam(run: Run, fields: Fields, tries: Sequence[Try]) -> Screen:
    """A question stands as its last try left it. Once its answer is shown, it takes no more."""
    exam, number = exercise.whole_exercise(run), max(1, whole_number(fields, "q"))
    if number > len(exam):
        return _finished(run, number, tries)
    quiz = exam[number - 1]
    question, here, tried = quiz.question(), _exam_link(number), None
    sent = answers_to(quiz.name, tries)
    rights = [it for it in sent if is_right(question.blanks, it)]
    answers, turn = (rights or sent or [{}])[-1], len(sent)
    # Its number keeps one try from counting twice, as after a double click.
    if not rights and whole_number(fields, "try") == turn + 1 <= TRIES:
        answers, turn = _answers(fields), turn + 1
        if is_right(question.blanks, answers) is not None:
            tried = Try(quiz.name, answers)
    title = Message("learn.stop", n=number, of=len(exam), title=quiz.title)
    is_unread = turn > len(sent) and not tried
    return replace(
        _asking(run, question, answers, turn, here, _exam_link(number + 1), title),
        place=_with_answers(here, answers, turn) if is_unread else here.place,
        stages=_progress(run, number, [*tries, tried] if tried else tries),
        tried=tried.written() if tried else "",
        is_reusable=False,
    )


def _progress(run: Run, current: int, tries: Sequence[Try]) -> list[list[Cell]]:
    """Every question's number, with a sign for one that has been answered."""
    exam, cells = exercise.whole_exercise(run), []
    for number, asked in enumerate(exam, 1):
        sent = answers_to(asked.name, tries)
        blanks = asked.question().blanks if sent else ()
        sign = "✓" if any(is_right(blanks, it) for it in sent) else "✗" if sent else ""
        cells.append(Cell(f"{number}{sign}", link=_exam_link(number)))
    cells.append(Cell(Message("practice.end"), link=_exam_link(len(exam) + 1)))
    lit = min(current, len(cells)) - 1
    cells[lit] = cells[lit]._replace(role=Role.CURRENT)
    return [[cell] for cell in cells]


def _finished(run: Run, number: int, tries: Sequence[Try]) -> Screen:
    summary, table = record(run, tries)
    actions = [
        Action(Message("practice.print"), "do", Link("print")),
        Action(Message("practice.save"), "download", Link("what=answers")),
        Action(Message("practice.replay"), "go", to_results("report"), is_main=True),
        Action(Message("practice.restart"), "do", Link("again")),
        Action(Message("practice.new"), "go", NEW),
    ]
    return replace(
        _screen(run, _exam_link(number).place, Frame([summary], [table], actions=actions)),
        heading=Message("practice.answers"),
        stages=_progress(run, number, tries),
        place_after_change="page=practice",
        offers_way_back=True,
        is_reusable=False,
    )


def _answers(fields: Fields) -> dict[str, str]:
    is_sent = whole_number(fields, "try")
    return {name: value for name, value in fields.items() if name.startswith("a") and is_sent}


def _with_answers(link: Link, answers: Fields, turn: int) -> str:
    sent = place(**{"try": turn}, **answers)
    return f"{link.place}&{sent}" if sent else link.place


def _drill(run: Run, like: Quiz, fields: Fields) -> Screen:
    kind, seed = like.kind, whole_number(fields, "n", 1)
    here, following = (Link(place(page="practice", kind=kind, n=n)) for n in (seed, seed + 1))
    question = exercise.single_question(run, like, seed)
    answers, turn = _answers(fields), whole_number(fields, "try")
    return _asking(run, question, answers, turn, here, following, like.title)


def _asking(
    run: Run,
    question: Question,
    answers: Fields,
    turn: int,
    here: Link,
    following: Link,
    title: Text,
) -> Screen:
    frame = attempt_frame(question, answers, turn, here, following)
    return replace(
        _screen(run, _with_answers(here, answers, turn), frame),
        heading=title,
        scene=here.place,
        section="page=practice&q",
        offers_way_back=True,
        shared_place=here.place,
        place_after_change="page=practice",
    )
