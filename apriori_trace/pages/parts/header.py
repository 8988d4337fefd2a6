"""What the header says about a run, and offers to do with it."""

from apriori_trace.mining.run import Run
from apriori_trace.pages.parts import names
from apriori_trace.text import Message, Name
from apriori_trace.view.frame import Action
from apriori_trace.view.links import Link
from apriori_trace.weka.flags import format_options

EDIT_ROWS = Action(Message("app.edit"), "do", Link("edit"))


def caption_of(run: Run) -> Message:
    setup = run.setup
    options: object = format_options(setup.options) or Message("player.defaults")
    key = "player.caption"
    if setup.is_textbook:
        key, options = "player.textbook", names.thresholds(setup.options)
    return Message(key, data=Name(setup.data.name), edition=setup.edition.name, options=options)


def run_menu() -> list[Action]:
    def file(label: str, place: str) -> Action:
        return Action(Message(f"player.{label}"), "download", Link(place))

    return [
        EDIT_ROWS,
        Action(Message("player.copy_report"), "copy", Link("what=report")),
        file("download_report", "what=report"),
        file("download_data", "what=data"),
        file("export", "what=export"),
    ]
