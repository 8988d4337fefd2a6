"""A list of rules that passed."""

from collections.abc import Sequence

from apriori_trace.mining.prepare import Setup
from apriori_trace.mining.run import Cycle
from apriori_trace.pages.parts import names
from apriori_trace.pages.parts.tables import edges, verdict, window
from apriori_trace.text import Message, Text
from apriori_trace.trace.address import rule_address
from apriori_trace.view.frame import Cell, Heading, Role, Row, Table
from apriori_trace.view.links import to_step


def rule_table(
    setup: Setup, cycle: Cycle, title: Text, numbers: Sequence[int], cut: int | None = None
) -> Table:
    """The rules with these places in the order made. With `cut`, so many of them are kept."""
    options, shown = setup.options, window(len(numbers))
    rows = []
    for index, rule in enumerate(cycle.harvest.rules(numbers[: shown.stop])):
        cells: list[Cell | Text] = [
            str(index + 1),
            names.rule(setup, rule.premise, rule.consequent),
            names.beside(options.metric.score(*rule.counts), options.min_score),
            str(rule.counts.both),
        ]
        if cut is not None:
            fate = ("tables.kept", Role.KEPT) if index < cut else ("rank.cut", Role.DROPPED)
            cells += [str(numbers[index] + 1), verdict(*fate)]
        rows.append(Row(cells, link=to_step(rule_address(setup, cycle, rule))))
    headings = [
        Heading("#", "number", 2.6),
        Heading(Message("tables.rule")),
        Heading(names.metric(options.metric.name), "number", 5.4),
        Heading(Message("tables.rows"), "number", 3.4),
    ]
    if cut is not None:
        headings += [Heading(Message("rank.made"), "number", 5.5), Heading("", width=4.6)]
    return Table(
        title, headings, rows, *edges(shown, len(numbers)), weight=1.3 if cut is None else 2.4
    )
