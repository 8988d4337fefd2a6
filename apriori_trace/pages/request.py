"""What a page is asked, and what it answers."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field

from apriori_trace.mining.run import Run
from apriori_trace.mining.textbook import is_textbook, without_textbook
from apriori_trace.pages.steps.surroundings import Screen
from apriori_trace.state.settings import Settings
from apriori_trace.text import Message, Name, Text
from apriori_trace.trace.step import Grain
from apriori_trace.view.frame import Action
from apriori_trace.view.links import Link
from apriori_trace.weka.flags import format_options


@dataclass(frozen=True)
class Request:
    settings: Settings
    run: Callable[[], Run]  # only called by a page that needs it
    lang: str = "en"
    asks: bool = False  # whether each step comes with its question
    lattice: bool = False  # the one side view that is too large to send unasked
    grains: Sequence[Grain] = tuple(Grain)
    is_app: bool = True
    can_follow: Callable[[Link], bool] = lambda link: True


@dataclass(frozen=True)
class View:
    page: str
    place: str
    screen: Screen
    caption: Text
    question: Screen | None = None
    step: str = ""
    grain: Grain | None = None
    moves: Mapping[str, Mapping[str, str | None]] = field(default_factory=dict)  # per grain
    zooms: Mapping[str, tuple[str, int]] = field(default_factory=dict)  # a place and its grain
    side_view: str = ""
    notice: Text | None = None
    menu: Sequence[Action] = ()
    back: Text | None = None  # the label of a button that returns here from another page
    shared_place: str | None = None  # for the address bar, if not `place`
    place_after_change: str | None = None  # where to go when the settings change, if not there
    new_settings: Settings | None = None
    own_settings: Settings | None = None  # of a tour, which leaves the user's alone


def caption_of(run: Run) -> Message:
    setup = run.setup
    options: Text = format_options(setup.options) or Message("player.defaults")
    if is_textbook(setup.options):
        others = format_options(without_textbook(setup.options))
        options = Message("player.textbook", others=others and f"· {others}")
    return Message(
        "player.caption", data=Name(setup.data.name), edition=setup.edition.name, options=options
    )


def run_menu() -> list[Action]:
    def file(label: str, place: str) -> Action:
        return Action(Message(f"player.{label}"), "download", Link(place))

    return [
        Action(Message("player.copy_report"), "copy", Link("what=report")),
        file("download_report", "what=report"),
        file("download_data", "what=data"),
        file("export", "what=export"),
    ]
