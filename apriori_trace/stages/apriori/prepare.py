"""Before the first cycle: the data, and what Weka settles about it."""

from dataclasses import replace

from apriori_trace.marks import dots, names, slots
from apriori_trace.marks.data_table import data_alone, data_table
from apriori_trace.marks.notes import no_singletons
from apriori_trace.marks.tables import MARKS, NUMBER, VERDICT, calculation, verdict, yes_or_no
from apriori_trace.mining.items import Itemset
from apriori_trace.mining.prepare import Setup, highest_count
from apriori_trace.mining.run import AprioriRun
from apriori_trace.stages.apriori import notes
from apriori_trace.stages.apriori.address import cycle_address
from apriori_trace.stages.apriori.singletons import header_table
from apriori_trace.stages.apriori.so_far import CycleProgress
from apriori_trace.text import Message, Name, Text
from apriori_trace.trace.step import Progress, Step
from apriori_trace.view.frame import Action, Cell, Content, Flow, Heading, Note, Panel, Row, Table
from apriori_trace.view.links import to_step
from apriori_trace.view.marks import Bar, Role
from apriori_trace.view.options import WHOLE, ViewOptions
from apriori_trace.view.screen import Grain


class BeforeCycles(Step):
    run: AprioriRun

    def asks(self) -> list[Text]:
        return []

    def progress(self, over: bool) -> Progress:
        return CycleProgress(self.run, self.run.last)


class Prepare(BeforeCycles):
    name = "prepare"
    title = Message("prepare.title")
    grain = Grain.CYCLE

    @property
    def parts(self) -> list[type[Step]]:
        has_parts = self.setup.edition.shows_internals
        return [Columns, Checks, ClassSplit, FirstSupport] if has_parts else []

    def says(self, view: ViewOptions = WHOLE) -> list[Text]:
        cycles = self.run.cycles
        opening = Message("prepare.overview", rows=self.setup.data.row_count)
        if not self.setup.singletons:
            return [opening, no_singletons(self.setup)]
        if self._leads_to_last(view):
            idle = next(cycle.number - 1 for cycle in cycles if cycle.found.large)
            key = "prepare.idle" if idle > 1 else "prepare.cycles"
            return [opening, Message(key, idle=idle, last=len(cycles))]
        is_idle = not view.asks and not self.run.found.large
        return [opening, Message("prepare.all_idle")] if is_idle else [opening]

    def _leads_to_last(self, view: ViewOptions) -> bool:
        return len(self.run.cycles) > 1 and bool(self.run.found.large) and not view.asks

    def notes(self, view: ViewOptions) -> list[Note | None]:
        cycles = notes.cycles(self.run) if self._leads_to_last(view) else None
        return [notes.missing_means_absent(self.setup), cycles]

    def actions(self, view: ViewOptions) -> list[Action]:
        last = self.run.last
        label = Message("prepare.to_last", n=last.number)
        link = to_step(cycle_address(last, "start"))
        return [Action(label, "go", link, is_main=True)] if self._leads_to_last(view) else []

    def picture(self, view: ViewOptions) -> list[Panel]:
        """The data, and what an item, an itemset and a rule are, with the first row's items."""
        setup = self.setup
        rows = map(self.items.in_row, range(min(setup.data.row_count, 50)))
        pair = next(((held[0], held[-1]) for held in rows if len(held) > 1), ())
        marked, having = dict.fromkeys(pair, Role.MATCHED), set(dots.rows_with(setup, pair))
        data = data_table(
            setup, view, stressed=pair, marked=lambda row: marked if row in having else {}
        )
        data = replace(data, part="main", is_focus=not pair)
        return [data, self._words(pair)] if pair else [data]

    def _words(self, pair: Itemset) -> Table:
        setup, rows = self.setup, []
        count, total = self.items.count(pair), setup.data.row_count
        examples: dict[str, Content] = {
            "item": names.listed(setup, pair[:1]),
            "itemset": names.listed(setup, pair),
            "support": dots.numbered(dots.scanned(setup, pair, total, total)),
            "rule": names.rule(setup, pair[:1], pair[1:]),
        }
        for word, example in examples.items():
            meaning = Message(f"prepare.word.{word}", n=f"{count:,}", of=f"{total:,}")
            rows.append(Row([Cell(meaning, Role.MUTED)]))
            rows.append(Row([example], items=pair[:1] if word == "item" else pair))
        return Table("", [Heading()], rows, part="lead", is_focus=True)


class Columns(BeforeCycles):
    name = "columns"
    title = Message("prepare.columns_title")

    def says(self, view: ViewOptions = WHOLE) -> list[Text]:
        setup, data, bound = self.setup, self.setup.data, names.number(self.setup.upper_bound)
        empty = [Name(column.name) for column in data.columns if not any(column.counts)]
        if not setup.options.remove_all_missing_cols:
            return [Message("prepare.columns_off", n=len(empty))]
        named = [*empty[:3], "…"] if len(empty) > 3 else empty
        removed = "prepare.columns_removed" if empty else "prepare.columns_none"
        is_fitted = setup.options.upper_bound_min_support == 1
        fitted = "prepare.bound" if is_fitted else "prepare.bound_kept"
        return [
            Message(removed, n=len(empty), names=named),
            Message(fitted, most=highest_count(data), rows=data.row_count, bound=bound),
        ]

    def picture(self, view: ViewOptions) -> list[Panel]:
        setup, data = self.setup, self.setup.data
        shown, rows = view.window("columns", len(data.columns)), []
        kept, removed = verdict("tables.kept", Role.KEPT), verdict("tables.removed", Role.DROPPED)
        for attribute in shown.rows:
            column = data.columns[attribute]
            outcome = kept if attribute in setup.attributes else removed
            filled = sum(column.counts)
            share = dots.share(filled, data.row_count)
            rows.append(Row([Name(column.name), share, f"{filled:,}", outcome]))
        name, filled_in = Message("tables.attribute"), Message("prepare.filled_in")
        headings = [Heading(name), Heading(filled_in, "marks"), NUMBER, VERDICT]
        commonest = tuple(self.items.commonest(1)) if setup.options.remove_all_missing_cols else ()
        marked = dict.fromkeys(commonest, Role.MATCHED)
        data_shown = data_table(setup, view, stressed=commonest, marked=lambda row: marked)
        table = Table(Message("prepare.columns"), headings, rows, shown.folds)
        return [data_shown, table.as_lead().focused()]


class Checks(BeforeCycles):
    name = "checks"
    title = Message("prepare.checks_title")

    def says(self, view: ViewOptions = WHOLE) -> list[Text]:
        setup = self.setup
        checks = Message("prepare.checks", n=len(setup.attributes), rows=setup.data.row_count)
        name = _class_name(setup)
        return [checks] if name is None else [checks, Message("prepare.checks_class", name=name)]

    def picture(self, view: ViewOptions) -> list[Panel]:
        setup, checks = self.setup, []
        if (name := _class_name(setup)) is not None:
            checks += [Message("prepare.check_metric"), Message("prepare.check_class", name=name)]
        checks.append(Message("prepare.check_nominal", n=len(setup.attributes)))
        checks.append(Message("prepare.check_rows", n=setup.data.row_count))
        passed = ((check, yes_or_no(True)) for check in checks)
        table = calculation(Message("prepare.the_checks"), *passed)
        header = header_table(setup, view, setup.attributes).as_main()
        return [header, table.as_lead().focused()]


class ClassSplit(BeforeCycles):
    name = "class"
    title = Message("prepare.class_title")

    def says(self, view: ViewOptions = WHOLE) -> list[Text]:
        key = "prepare.class_on" if self.setup.options.car else "prepare.class_off"
        return [Message(key, name=_class_name(self.setup), n=len(self.items.slots))]

    def picture(self, view: ViewOptions) -> list[Panel]:
        setup = self.setup
        if setup.class_attribute is None:
            return data_alone(setup, view, room=slots.ROOM_FOR_SLOTS)
        parts = {
            "prepare.instances": self.items.slots,
            "prepare.only_class": [setup.class_attribute],
        }
        halves = [data_table(setup, view, Message(key), attributes=it) for key, it in parts.items()]
        return [Flow(halves, [Message("prepare.same_rows")], per_line=2, is_focus=True)]

    def notes(self, view: ViewOptions) -> list[Note | None]:
        return [notes.class_rules(self.setup)]


def _class_name(setup: Setup) -> Name | None:
    attribute = setup.class_attribute
    return None if attribute is None else Name(setup.data.columns[attribute].name)


class FirstSupport(BeforeCycles):
    name = "support"
    title = Message("prepare.support_title")

    def says(self, view: ViewOptions = WHOLE) -> list[Text]:
        setup = self.setup
        top, delta = names.number(setup.top), names.number(setup.options.delta)
        bound, first = names.number(setup.lower_bound), names.number(setup.first_support)
        is_above = setup.first_support > setup.lower_bound
        key = "prepare.support" if is_above else "prepare.support_bound"
        key = "prepare.support_all_rules" if setup.starts_at_lower_bound else key
        sentences: list[Text] = [Message(key, top=top, delta=delta, bound=bound, first=first)]
        if setup.lower_bound != setup.options.lower_bound_min_support:
            rows = setup.data.row_count
            sentences.append(Message("prepare.bound_raised", rows=rows, bound=bound))
        return sentences

    def picture(self, view: ViewOptions) -> list[Panel]:
        setup, top, delta = self.setup, self.setup.top, self.setup.options.delta

        def row(key: str, share: float, shown: Content = "") -> Row:
            return Row([Message(key), Bar(max(share, 0)), shown or names.number(share)])

        first = Cell(names.number(setup.first_support), Role.MATCHED)
        rows = [row("prepare.first_support", setup.first_support, first)]
        rows.append(row("prepare.lower_bound", setup.lower_bound))
        title: Text = ""
        if not setup.starts_at_lower_bound:
            key = "prepare.top_upper" if setup.edition.starts_at_upper_bound else "prepare.top_one"
            working = "{} − {} = {}".format(*map(names.number, (top, delta, top - delta)))
            rows[:0] = row(key, top), row("prepare.less_delta", top - delta, working)
            title = Message("prepare.search")
        headings = [Heading(style="prose"), MARKS, NUMBER]
        return [Table(title, headings, rows, part="lead", is_focus=True)]

    def notes(self, view: ViewOptions) -> list[Note | None]:
        return [None if view.asks else notes.cycles(self.run), notes.upper_bound(self.setup)]
