"""Which steps to ask about: one of a kind at random, or a whole search in order, as in an exam."""

from random import Random

from apriori_trace.marks.questions import Question, Quiz
from apriori_trace.mining.run import Run
from apriori_trace.stages.algorithms import root_of
from apriori_trace.trace.navigation import walk
from apriori_trace.trace.root import Root
from apriori_trace.trace.step import Step
from apriori_trace.view.screen import Grain


def _quizzes(search: Step, rng: Random) -> list[Quiz]:
    return [quiz for stage in walk(search, Grain.STAGE) for quiz in stage.quizzes(rng)]


def whole_exercise(run: Run) -> list[Quiz]:
    """The questions of the last search, in order. A wrong answer does not affect the next."""
    return [quiz for quiz in _quizzes(root_of(run).search, Random(0)) if quiz.applies]


def _pool(root: Root, like: Quiz, rng: Random) -> list[Quiz]:
    """The quizzes to draw one of that kind from."""
    searches = map(root.child, root.searches[-like.searches :])
    every = (quiz for search in searches for quiz in _quizzes(search, rng))
    return [quiz for quiz in every if quiz.kind == like.kind and quiz.applies]


def kinds_available(run: Run) -> dict[str, Quiz]:
    """One quiz of each kind that can be asked about this run."""
    root = root_of(run)
    kinds = {quiz.kind: quiz for quiz in _quizzes(root.search, Random(0))}
    return {kind: it for kind, it in kinds.items() if it.applies or _pool(root, it, Random(0))}


def single_question(run: Run, like: Quiz, seed: int) -> Question:
    rng = Random(seed)
    quiz = rng.choice(_pool(root_of(run), like, rng))
    return (quiz.drill or quiz.ask)(rng)
