"""The settings where there is no sidebar."""

from apriori_trace.data.load import BUNDLED
from apriori_trace.errors import InputError
from apriori_trace.mining.edition import EDITIONS
from apriori_trace.pages.header import EDIT_ROWS, RUN_MENU, caption_of
from apriori_trace.pages.request import Request
from apriori_trace.pages.settings import fields as option
from apriori_trace.state.settings import Source
from apriori_trace.text import Message, Name, Text
from apriori_trace.view.frame import (
    Action,
    Cell,
    DataList,
    Field,
    Fold,
    Frame,
    LiveForm,
    Panel,
    Remarks,
    Stack,
)
from apriori_trace.view.links import OWN_DATA, Fields, Link
from apriori_trace.view.marks import Role
from apriori_trace.view.screen import Screen
from apriori_trace.weka.flags import weka_command


def page(request: Request, fields: Fields) -> Screen:
    settings, caption, command = request.settings, Message("player.settings"), []
    try:
        run = request.run()
    except InputError:
        pass  # The page that the user goes on to will say why.
    else:
        caption = caption_of(run)
        command = [Cell(it, Role.MUTED) for it in option.before_command(run)]
        command.append(Cell(Message("site.code", code=weka_command(run))))
    editions = option.edition_field(settings.edition, EDITIONS.values())
    apply = Action(Message("site.apply"), "do", Link("settings"))
    reset = Cell(Message("app.reset"), link=Link("", change="options="))
    data = [
        LiveForm("", [_data_field(request)]),
        DataList(),
        Fold(Message("app.weka"), [Remarks(command)]),
    ]
    options: list[Panel] = [
        LiveForm("", [editions, *option.first_fields(settings), option.SCHEME], [apply]),
        Remarks([reset]),
    ]
    if more := option.more_fields(settings):
        options.append(Fold(Message("app.more_options"), [LiveForm("", more)]))
    actions = [Action(Message("start.own"), "go", OWN_DATA), EDIT_ROWS]
    return Screen(
        "settings",
        "page=settings",
        Frame([], [Stack(data), Stack(options)], actions=actions),
        caption,
        Message("player.settings"),
        menu=RUN_MENU,
        is_reusable=False,
    )


def _data_field(request: Request) -> Field:
    """The bundled data. The user's own is in the list below it."""
    source = request.settings.source
    options: list[tuple[str, Text]] = [(Source(name).query, Name(name)) for name in BUNDLED]
    if source.query not in dict(options):
        options.insert(0, (source.query, Name(request.data_name)))
    return Field("source", Message("app.data"), "select", source.query, options=options)
