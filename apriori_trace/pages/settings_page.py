"""The settings where there is no sidebar: the data, the edition, and a line for Weka's flags."""

from urllib.parse import parse_qsl

from apriori_trace.data.load import BUNDLED
from apriori_trace.errors import InputError
from apriori_trace.mining.edition import EDITIONS, edition_named
from apriori_trace.mining.options import check, fitted_to
from apriori_trace.pages.parts.header import run_menu
from apriori_trace.pages.request import Request
from apriori_trace.state.settings import Settings, Source
from apriori_trace.text import Message, Name, Text
from apriori_trace.view.frame import (
    Action,
    Cell,
    Field,
    Frame,
    Heading,
    LiveForm,
    Remarks,
    Row,
    Stack,
    Table,
)
from apriori_trace.view.links import OWN_DATA, Fields, place
from apriori_trace.view.marks import Role
from apriori_trace.view.screen import Screen
from apriori_trace.weka.flags import (
    BY_FLAG,
    format_options,
    parse_options,
    same_rules,
    weka_command,
)

OPEN_DATA = "open"
SLIDERS = Cell(Message("site.sliders"), Role.MUTED)
EXAMPLES = (
    *("-C 0.9", "-M 0.1", "--min-count 2", "-N 10", "-T 1", "-D 0.05"),
    *("-U 0.5", "-S 0.05", "-A", "-c 1", "-Z", "-R", "-I"),
)


def chosen_settings(old: Settings, fields: Fields) -> Settings:
    """Flags that were left alone are fitted to a new edition. Flags that were typed must fit it."""
    edition, line = edition_named(fields.get("version", old.edition.name)), fields.get("flags", "")
    is_untouched = line == format_options(old.options)
    options = fitted_to(edition, old.options) if is_untouched else parse_options(line)
    check(options, edition)
    source = Source(fields["bundled"]) if fields.get("bundled") in BUNDLED else old.source
    return Settings(source, options, edition)


def next_fields(fields: Fields) -> Fields:
    """Those of the place that the user came from."""
    wanted = dict(parse_qsl(fields.get("then", "")))
    return wanted if wanted and wanted.get("page") != "settings" else {"step": "prepare"}


def settings_screen(request: Request, fields: Fields, problem: Message | None = None) -> Screen:
    said = [Cell(problem, Role.DROPPED)] if problem else []
    frame = Frame(
        [Message("app.edition_help")],
        [
            Stack([_form(request.settings), Remarks([*said, SLIDERS, *_command(request)])]),
            _flag_table(),
        ],
        actions=[Action(Message("start.own"), "go", OWN_DATA)],
    )
    here, heading = place(page="settings", then=fields.get("then")), Message("player.settings")
    return Screen("settings", here, frame, heading=heading, menu=run_menu(), is_reusable=False)


def _form(now: Settings) -> LiveForm:
    is_bundled = now.source == Source(now.source.data)
    data: list[tuple[str, Text]] = [] if is_bundled else [(OPEN_DATA, Message("practice.from.run"))]
    data += [(name, Name(name)) for name in BUNDLED]
    chosen = now.source.data if is_bundled else OPEN_DATA
    fields = [Field("bundled", Message("app.data"), "select", chosen, options=data)]
    for name, edition in EDITIONS.items():
        label = Message("app.textbook") if edition.is_textbook else f"Weka {name}"
        fields.append(Field("version", label, "radio", name, edition is now.edition))
    flags = format_options(now.options)
    fields.append(Field("flags", Message("app.scheme"), "text", flags, hint="-N 10 -C 0.9 -M 0.1"))
    return LiveForm("", fields, [("apply", Message("site.apply"))], is_focus=True)


def _command(request: Request) -> list[Cell]:
    try:
        run = request.run()
    except InputError:
        return []
    steps = Message("common.both", one=Message("app.download_first"), other=same_rules(run))
    return [Cell(steps, Role.MUTED), Cell(Message("site.code", code=weka_command(run)))]


def _flag_table() -> Table:
    def row(example: str) -> Row:
        flag = BY_FLAG[example.split()[0]]
        return Row([Message("site.code", code=example), Message(f"site.flag.{flag.field}")])

    return Table("", [Heading(), Heading(style="prose")], [row(it) for it in EXAMPLES])
