"""Weka's variables at a step."""

from apriori_trace.pages.parts import notes
from apriori_trace.pages.parts.tables import HIDDEN
from apriori_trace.text import Message, Text
from apriori_trace.trace import levels, outline
from apriori_trace.trace.progress import knows_needed, working_size
from apriori_trace.trace.step import Step

UNSET = "–"


def variables(step: Step, over: bool) -> list[tuple[str, Text]]:
    if step.setup.is_textbook:
        return []
    support: Text = UNSET
    needed: Text = UNSET
    working: Text = UNSET
    sizes: list[int] = []
    finished = 0
    if isinstance(step, outline.Prepare | outline.FirstSupport):
        support = notes.written(step.setup, step.run.cycles[0], step.setup.first_support)
    elif isinstance(step, outline.Report):
        support = notes.written(step.setup, step.run.last, step.run.printed_support)
        finished = len(step.run.cycles)
        sizes = [len(level.large) for level in step.run.last.large_levels]
    elif step.within(outline.WholeCycle):
        cycle = step.cycle
        is_lowered = over and isinstance(step, outline.WholeCycle | outline.Lower)
        support = notes.written(
            step.setup, cycle, cycle.lowering.support if is_lowered else cycle.support
        )
        needed = str(cycle.needed) if knows_needed(step, over) else HIDDEN
        sizes = [len(level.large) for level in cycle.large_levels[: _levels_stored(step, over)]]
        finished = cycle.number - 1 + is_lowered
        if step.within(levels.WholeLevel):
            working = Message("code.sets", n=working_size(step, over))
    stored = ", ".join(f"L{k}: {size}" for k, size in enumerate(sizes, 1))
    return [
        ("m_minSupport", support),
        ("necSupport", needed),
        ("kSets", working),
        ("m_Ls", f"[{stored}]"),
        ("m_cycles", str(finished)),
    ]


def _levels_stored(step: Step, over: bool) -> int:
    if step.within(levels.WholeLevel):
        return step.level.k - 1 + (over and isinstance(step, levels.WholeLevel | levels.Delete))
    if isinstance(step, outline.Start) or (isinstance(step, outline.WholeCycle) and not over):
        return 0
    return len(step.cycle.levels)
