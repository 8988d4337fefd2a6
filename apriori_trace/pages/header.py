"""What the header says about a run, and offers to do with it."""

from apriori_trace.marks import names
from apriori_trace.marks.listings import REPORT_ACTIONS
from apriori_trace.marks.rules import metric_dial
from apriori_trace.mining.prepare import Setup
from apriori_trace.mining.run import Run
from apriori_trace.text import Message, Name, Text
from apriori_trace.view.dial import Dial
from apriori_trace.view.frame import Action
from apriori_trace.view.links import Link
from apriori_trace.weka.flags import format_options

EDIT_ROWS = Action(Message("app.edit"), "do", Link("edit"))
DOWNLOAD_DATA = Action(Message("player.download_data"), "download", Link("what=data"))
EXPORT = Action(Message("player.export"), "download", Link("what=export"))
RUN_MENU = EDIT_ROWS, *REPORT_ACTIONS, DOWNLOAD_DATA, EXPORT


def caption_of(run: Run) -> Message:
    setup = run.setup
    key, options = "player.textbook", list[Text](names.thresholds(setup.options))
    if setup.edition.takes_flags:
        flags = format_options(setup.options)
        key, options = "player.caption", [flags or Message("player.defaults")]
    return Message(key, data=Name(setup.data.name), edition=setup.edition.name, options=options)


def sliders(setup: Setup) -> list[Dial]:
    """In a run of many cycles, the timeline is the slider for the support."""
    count, rows = setup.options.min_count, setup.data.row_count
    share = setup.options.lower_bound_min_support
    dials = []
    if count is not None:
        shown: Text = Message("player.dial.of", n=count, rows=rows)
        dials = [Dial("needed", Message("player.dial.count"), shown, count, 1, max(rows, count))]
    elif setup.has_fixed_support:
        shown = names.exact(share) if setup.edition.takes_flags else names.percent(share)
        label = Message("tables.support")
        dials = [Dial("lower_bound_min_support", label, shown, share, 0.01, 1, 0.01)]
    return [*dials, metric_dial(setup)]
