"""Where the user is in the code, and where each key leads from there."""

from __future__ import annotations

from dataclasses import dataclass, replace
from string import Formatter
from time import monotonic

from apriori_trace.debugger import travel
from apriori_trace.debugger.route import Route, read_route, route_text
from apriori_trace.pages.inside.listing import purpose
from apriori_trace.text import LANGUAGES, Message, Text, catalogue
from apriori_trace.trace.program import Program
from apriori_trace.trace.step import Step
from apriori_trace.view.links import place
from apriori_trace.view.options import ViewOptions

RETURNED = "returned=1"  # in a place
SECONDS_TO_SEARCH = 1
MOST_SLOTS_TO_SEARCH = 10_000_000  # On very wide data, a second would fill the memory.


@dataclass(frozen=True)
class Cursor:
    program: Program
    step: Step
    moment: travel.Moment
    since: Route | None  # What has changed since then is marked.
    is_on_line: bool = False  # False if it only shows where a step is
    notice: Message | None = None

    @classmethod
    def at(cls, step: Step, line: str = "", over: bool = True) -> Cursor:
        """A line that the step does not have leads to the step's own."""
        program = step.root.program
        if line and (moment := travel.moment_at(program, step.route + read_route(line))):
            return cls._on_line(program, moment)
        before, end = program.span_of(step)
        moment = program.moment_at(end if over else before)
        return cls(program, step, moment, before if over else None)

    @classmethod
    def _on_line(cls, program: Program, moment: travel.Moment) -> Cursor:
        return cls(program, program.step_on(moment.at), moment, moment.previous, is_on_line=True)

    def run_to(self, wanted: str) -> Cursor:
        """To the next time that a line runs. It is given by its number, or by its tag."""
        program, deadline = self.program, monotonic() + SECONDS_TO_SEARCH

        def gives_up() -> bool:
            return monotonic() > deadline or program.slots_made > MOST_SLOTS_TO_SEARCH

        try:
            route = travel.next_run_of(program, self.moment, program.source.lines(wanted), gives_up)
        except TimeoutError:
            return replace(self, notice=Message("inside.not_found"))
        if route is None:
            return replace(self, notice=Message("inside.never_again"))
        return self._on_line(program, program.moment_at(route))

    @property
    def begins_step(self) -> bool:
        """A step that is a turn of a loop has the loop's line first."""
        return self.moment.at == self.step.route and self.moment.stack[-1].is_at_loop

    @property
    def ends_step(self) -> bool:
        """A step that is one statement has that line last, after the call that it makes."""
        return self.moment.at == self.step.route and not self.begins_step

    @property
    def place(self) -> str:
        return self.place_of(self.moment.at) if self.is_on_line else self.step.link().place

    def place_of(self, route: Route) -> str:
        step = self.program.step_on(route)
        return place(step=step.address, line=route_text(route[len(step.route) :]))

    def moves(self, has_returned: bool) -> dict[str, str | None]:
        """Both directions step over calls. But just after a call has returned, Back undoes that."""
        program, moment = self.program, self.moment
        routes = {
            "first": travel.first_line(program),
            "previous": (has_returned and moment.inner_end) or moment.previous,
            "next": travel.next_line(program, moment),
            "inner": moment.inner,
            "outer": moment.outer,
            "last": program.root.report.route,
        }
        moves = {name: self.place_of(route) if route else None for name, route in routes.items()}
        if moment.outer and routes["next"] == moment.outer:
            moves["next"] = f"{moves['next']}&{RETURNED}"
        return moves

    def says(self, view: ViewOptions) -> list[Text]:
        """The sentence of its tag or of its step, or else the purpose of its function."""
        program, moment = self.program, self.moment
        call, source = moment.stack[-1], program.source
        name = moment.tag.replace("/", ".")
        if name in catalogue(program.topic, "en") and (self.is_on_line or self.ends_step):
            return [Message(f"{program.topic}.{name}", **self._values_in(name))]
        if self.ends_step or not self.is_on_line:
            return self.step.says(view)
        function = call.called or call.function
        return [Message("inside.does", name=function.node.name, what=purpose(source, function))]

    def _values_in(self, name: str) -> dict[str, object]:
        """Between the braces of such a sentence stands Python, which the running code evaluates."""
        names, values = self.program.names(self.moment.stack), dict[str, object]()
        for lang in LANGUAGES:
            for _, field, _, _ in Formatter().parse(catalogue(self.program.topic, lang)[name]):
                if field:
                    value = eval(field, names)
                    values[field] = value if isinstance(value, int) else self.program.shown(value)
        return values
