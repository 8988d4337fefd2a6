"""Before the first cycle."""

from dataclasses import replace

from apriori_trace.mining.prepare import Setup, highest_count
from apriori_trace.pages.parts import dots, names, notes, slots
from apriori_trace.pages.parts.data_table import data_table
from apriori_trace.pages.parts.look import Look
from apriori_trace.pages.parts.tables import MARKS, NUMBER, sums, verdict, yes_or_no
from apriori_trace.pages.steps.singletons import header_table
from apriori_trace.text import Message, Name, Text
from apriori_trace.trace.address import cycle_address
from apriori_trace.trace.step import Step
from apriori_trace.view.frame import Action, Cell, Content, Flow, Frame, Heading, Row, Table
from apriori_trace.view.links import to_step
from apriori_trace.view.marks import Bar, Role


def overview(step: Step, look: Look) -> Frame:
    """The data, and what an item, an itemset and a rule are, with the first row's items."""
    run, setup = step.run, step.setup
    idle = next((cycle.number - 1 for cycle in run.cycles if cycle.large), len(run.cycles))
    sentences = [Message("prepare.overview", rows=setup.data.row_count)]
    actions, asked = [], [notes.missing_means_absent(setup)]
    if not setup.singletons:
        sentences.append(notes.no_singletons(setup))
    elif look.asks:
        pass
    elif idle == len(run.cycles):
        sentences.append(Message("prepare.all_idle"))
    elif len(run.cycles) > 1:
        key = "prepare.idle" if idle > 1 else "prepare.cycles"
        sentences.append(Message(key, idle=idle, last=len(run.cycles)))
        to_last = to_step(cycle_address(run.last, "start"))
        actions = [
            Action(Message("prepare.to_last", n=run.last.number), "go", to_last, is_main=True)
        ]
        asked.append(notes.cycles(run))
    held = next(
        filter(
            lambda items: len(items) > 1,
            (slots.items_in_row(setup, row) for row in range(min(setup.data.row_count, 50))),
        ),
        (),
    )
    pair = held[:1] + held[-1:]
    marked = dict.fromkeys(pair, Role.MATCHED)
    having = set(dots.rows_with(setup, pair))
    data = data_table(
        setup, look, stressed=pair, marked=lambda row: marked if row in having else {}
    )
    panels = [
        replace(data, part="main", is_focus=not pair),
        *([_words(setup, pair)] if pair else []),
    ]
    return Frame(sentences, panels, notes=notes.those(*asked), actions=actions)


def _words(setup: Setup, pair: tuple[int, ...]) -> Table:
    row_count = setup.data.row_count
    lines: list[tuple[str, Content]] = [
        ("item", names.listed(setup, pair[:1])),
        ("itemset", names.listed(setup, pair)),
        ("support", dots.numbered(dots.scanned(setup, pair, row_count, row_count))),
        ("rule", names.rule(setup, pair[:1], pair[1:])),
    ]
    rows = [
        row
        for word, example in lines
        for row in (
            Row(
                [
                    Cell(
                        Message(
                            f"prepare.word.{word}",
                            n=f"{setup.items.count(pair):,}",
                            of=f"{row_count:,}",
                        ),
                        Role.MUTED,
                    )
                ]
            ),
            Row([example], items=pair[:1] if word == "item" else pair),
        )
    ]
    return Table("", [Heading()], rows, part="lead", is_focus=True)


def columns(step: Step, look: Look) -> Frame:
    setup, data = step.setup, step.setup.data
    empty = [Name(column.name) for column in data.columns if not any(column.counts)]
    sentences: list[Text] = [Message("prepare.columns_off", n=len(empty))]
    if setup.options.remove_all_missing_cols:
        named = [*empty[:3], "…"] if len(empty) > 3 else empty
        key = "prepare.columns_removed" if empty else "prepare.columns_none"
        sentences = [Message(key, n=len(empty), names=named), _new_bound(setup)]
    shown = look.window("columns", len(data.columns))
    rows = []
    for attribute in shown.rows:
        column, stays = data.columns[attribute], attribute in setup.attributes
        outcome = verdict(
            *(("tables.kept", Role.KEPT) if stays else ("tables.removed", Role.DROPPED))
        )
        filled = sum(column.counts)
        rows.append(
            Row([Name(column.name), dots.share(filled, data.row_count), f"{filled:,}", outcome])
        )
    headings = [
        Heading(Message("tables.attribute")),
        Heading(Message("prepare.filled_in"), "marks"),
        NUMBER,
        Heading(style="verdict"),
    ]
    title = Message("prepare.columns")
    table = Table(title, headings, rows, shown.folds, part="lead", is_focus=True)
    commonest = tuple(setup.items.commonest(setup.options.remove_all_missing_cols))
    marked = dict.fromkeys(commonest, Role.MATCHED)
    return Frame(
        sentences, [data_table(setup, look, stressed=commonest, marked=lambda row: marked), table]
    )


def _new_bound(setup: Setup) -> Message:
    if setup.options.upper_bound_min_support != 1:
        return Message("prepare.bound_kept", bound=names.number(setup.upper_bound))
    most, rows = highest_count(setup.data), setup.data.row_count
    return Message("prepare.bound", most=most, rows=rows, bound=names.number(setup.upper_bound))


def checks(step: Step, look: Look) -> Frame:
    setup, data = step.setup, step.setup.data
    questions = [
        Message("prepare.check_nominal", n=len(setup.attributes)),
        Message("prepare.check_rows", n=data.row_count),
    ]
    sentences = [Message("prepare.checks", n=len(setup.attributes), rows=data.row_count)]
    if setup.class_attribute is not None:
        name = Name(data.columns[setup.class_attribute].name)
        questions[:0] = Message("prepare.check_metric"), Message("prepare.check_class", name=name)
        sentences.append(Message("prepare.checks_class", name=name))
    table = sums(Message("prepare.the_checks"), *((q, yes_or_no(True)) for q in questions))
    header = replace(header_table(setup, look, setup.attributes), part="main")
    return Frame(sentences, [header, replace(table, part="lead", is_focus=True)])


def class_split(step: Step, look: Look) -> Frame:
    setup, asked = step.setup, notes.those(notes.class_rules(step.setup))
    if setup.class_attribute is None:
        data = replace(
            data_table(setup, look, room=slots.ROOM_FOR_SLOTS), part="main", is_focus=True
        )
        return Frame([Message("prepare.class_off", n=len(setup.attributes))], [data], notes=asked)
    name = Name(setup.data.columns[setup.class_attribute].name)
    halves = [
        data_table(setup, look, Message("prepare.instances"), attributes=setup.items.slots),
        data_table(setup, look, Message("prepare.only_class"), attributes=[setup.class_attribute]),
    ]
    sentence = Message("prepare.class_on", name=name, n=len(setup.items.slots))
    return Frame(
        [sentence], [Flow(halves, [Message("prepare.same_rows")], per_line=2, is_focus=True)]
    )


def first_support(step: Step, look: Look) -> Frame:
    setup, run = step.setup, step.run
    top, delta = names.number(setup.top), names.number(setup.options.delta)
    bound, first = names.number(setup.lower_bound), names.number(setup.first_support)
    key = "prepare.support" if setup.first_support > setup.lower_bound else "prepare.support_bound"
    key = "prepare.support_all_rules" if setup.starts_at_lower_bound else key
    sentences = [Message(key, top=top, delta=delta, bound=bound, first=first)]
    if setup.lower_bound != setup.options.lower_bound_min_support:
        sentences.append(Message("prepare.bound_raised", rows=setup.data.row_count, bound=bound))
    from_top = "prepare.top_upper" if setup.edition.starts_at_upper_bound else "prepare.top_one"
    less_delta = setup.top - setup.options.delta

    def line(key: str, share: float, shown: Content) -> Row:
        return Row([Message(key), Bar(max(share, 0)), shown])

    rows = [
        line(from_top, setup.top, top),
        line("prepare.less_delta", less_delta, f"{top} − {delta} = {names.number(less_delta)}"),
        line("prepare.first_support", setup.first_support, Cell(first, Role.MATCHED)),
        line("prepare.lower_bound", setup.lower_bound, bound),
    ]
    table = Table(
        "" if setup.starts_at_lower_bound else Message("prepare.search"),
        [Heading(style="prose"), MARKS, NUMBER],
        rows[2 * setup.starts_at_lower_bound :],
        part="lead",
        is_focus=True,
    )
    asked = notes.those(None if look.asks else notes.cycles(run), notes.upper_bound(setup))
    return Frame(sentences, [table], notes=asked)
