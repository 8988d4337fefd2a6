"""Step through, while Inside is open: the keys go by line."""

from dataclasses import replace

from apriori_trace.pages.inside.cursor import RETURNED, Cursor
from apriori_trace.pages.inside.view import chosen_code, inside_at
from apriori_trace.pages.request import Request
from apriori_trace.pages.steps.screen import step_screen
from apriori_trace.trace.step import Step
from apriori_trace.view.frame import Frame
from apriori_trace.view.links import Fields
from apriori_trace.view.options import ViewOptions
from apriori_trace.view.screen import ANY_GRAIN, Screen


def line_screen(request: Request, step: Step, fields: Fields, over: bool = True) -> Screen:
    cursor = Cursor.at(step, fields.get("line", ""), over)
    if "to" in fields:
        cursor = cursor.run_to(fields["to"])
        fields = fields if cursor.notice else {}  # If it is found, its own code is shown.
    has_returned = "returned" in fields and cursor.is_on_line
    view = ViewOptions.at(f"{cursor.place}&{RETURNED}" if has_returned else cursor.place, fields)
    view = replace(view, chosen=chosen_code(fields), over=over, asks=request.asks, can_drag=True)
    step = cursor.step
    # With Ask first on, a turn of a loop opens with its question, and its lines then answer it.
    question = step.asks() if not over or (request.asks and cursor.begins_step) else []
    actions = [it for it in step.actions(view) if it.is_main and not cursor.is_on_line]
    notes = [] if request.asks else cursor.program.notes()
    frame = Frame(question or cursor.says(view), [], notes=notes, actions=actions)
    inside = inside_at(cursor, view, fields, steps_by_line=True)
    # A list that the user has opened stays open.
    moves = {
        name: to and replace(view, here=to, chosen="").place
        for name, to in cursor.moves(has_returned).items()
    }
    asks_first = over and request.asks and (cursor.ends_step or not cursor.is_on_line)
    return replace(
        step_screen(step, frame, view, (), inside),
        moves={ANY_GRAIN: moves},
        grain=step.grain,
        notice=cursor.notice,
        question=line_screen(request, step, {}, over=False) if asks_first and step.asks() else None,
    )
