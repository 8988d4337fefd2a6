"""Before the first cycle."""

from apriori_trace.mining.prepare import Setup, highest_count
from apriori_trace.pages.parts import names, notes
from apriori_trace.pages.parts.counters import label_chart
from apriori_trace.pages.parts.data_table import data_table
from apriori_trace.pages.parts.history import cycle_chart
from apriori_trace.pages.parts.tables import edges, sums, verdict, window, yes_or_no
from apriori_trace.text import Message, Name, Text
from apriori_trace.trace.step import Step
from apriori_trace.view.frame import Frame, Heading, Role, Row, Table


def columns(step: Step, over: bool) -> Frame:
    setup, data = step.setup, step.setup.data
    removes = setup.options.remove_all_missing_cols
    empty = [Name(column.name) for column in data.columns if not any(column.counts)]
    sentences: list[Text] = [Message("prepare.columns_off", n=len(empty))]
    if removes:
        named = [*empty[:3], "…"] if len(empty) > 3 else empty
        key = "prepare.columns_removed" if empty else "prepare.columns_none"
        sentences = [Message(key, n=len(empty), names=named), _new_bound(setup)]
    shown = window(len(data.columns))
    rows = []
    for attribute in shown:
        column = data.columns[attribute]
        stays = attribute in setup.attributes
        outcome = verdict(
            *(("tables.kept", Role.KEPT) if stays else ("tables.removed", Role.DROPPED))
        )
        rows.append(Row([column.name, str(data.row_count - sum(column.counts)), outcome]))
    headings = [
        Heading(Message("tables.attribute")),
        Heading(Message("prepare.missing_in"), "number"),
        Heading(""),
    ]
    table = Table(Message("prepare.columns"), headings, rows, *edges(shown, len(data.columns)))
    return Frame(
        sentences,
        [data_table(setup, attributes=range(len(data.columns))), table],
        chart=label_chart(setup),
    )


def _new_bound(setup: Setup) -> Message:
    if setup.options.upper_bound_min_support != 1:
        return Message("prepare.bound_kept", bound=names.number(setup.upper_bound))
    most, rows = highest_count(setup.data), setup.data.row_count
    return Message("prepare.bound", most=most, rows=rows, bound=names.number(setup.upper_bound))


def checks(step: Step, over: bool) -> Frame:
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
    shown = window(len(setup.attributes))
    rows = [
        Row([column.name, Message("prepare.nominal"), ", ".join(column.labels[:12]) + more])
        for column in (data.columns[setup.attributes[index]] for index in shown)
        for more in [", …" if len(column.labels) > 12 else ""]
    ]
    headings = [Heading(Message(f"tables.{key}")) for key in ("attribute", "type", "labels")]
    return Frame(
        sentences,
        [
            Table(Message("prepare.types"), headings, rows, *edges(shown, len(setup.attributes))),
            sums(Message("prepare.the_checks"), *((q, yes_or_no(True)) for q in questions)),
        ],
        chart=label_chart(setup),
    )


def class_split(step: Step, over: bool) -> Frame:
    setup = step.setup
    if setup.class_attribute is None:
        sentence = Message("prepare.class_off", n=len(setup.attributes))
        panels = [data_table(setup)]
    else:
        name = Name(setup.data.columns[setup.class_attribute].name)
        sentence = Message("prepare.class_on", name=name, n=len(setup.items.slots))
        panels = [
            data_table(setup, Message("prepare.instances"), attributes=setup.items.slots),
            data_table(setup, Message("prepare.only_class"), attributes=[setup.class_attribute]),
        ]
    asked = notes.those(notes.class_rules(setup))
    return Frame([sentence], panels, chart=label_chart(setup), notes=asked)


def first_support(step: Step, over: bool) -> Frame:
    setup, run = step.setup, step.run
    top, delta = names.number(setup.top), names.number(setup.options.delta)
    bound, first = names.number(setup.lower_bound), names.number(setup.first_support)
    less_delta = names.number(setup.top - setup.options.delta)
    key = "prepare.support" if setup.first_support > setup.lower_bound else "prepare.support_bound"
    if setup.starts_at_lower_bound:
        key = "prepare.support_all_rules"
    sentences = [Message(key, top=top, delta=delta, bound=bound, first=first)]
    if setup.lower_bound != setup.options.lower_bound_min_support:
        sentences.append(Message("prepare.bound_raised", rows=setup.data.row_count, bound=bound))
    from_top = "prepare.top_upper" if setup.edition.starts_at_upper_bound else "prepare.top_one"
    lines: list[tuple[Text, Text]] = [
        (Message(from_top), top),
        (Message("prepare.less_delta"), f"{top} − {delta} = {less_delta}"),
    ]
    table = sums(
        Message("prepare.the_sum"),
        *([] if setup.starts_at_lower_bound else lines),
        (Message("prepare.lower_bound"), bound),
        (Message("prepare.first_support"), verdict("common.value", Role.MATCHED, value=first)),
    )
    return Frame(
        sentences,
        [table],
        chart=cycle_chart(run, "cycle.needed_chart", lambda cycle: cycle.needed),
        notes=notes.those(notes.cycles(run), notes.upper_bound(setup)),
    )
