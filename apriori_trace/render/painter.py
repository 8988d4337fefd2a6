"""A frame's panels as HTML. All text passes through `text` or `attribute`, which escape it."""

from collections.abc import Callable, Iterable, Sequence
from functools import cache
from html import escape
from urllib.parse import parse_qsl

from apriori_trace.render.charts import figure
from apriori_trace.render.plotter import Json, Plotter
from apriori_trace.text import Message, Text, clipped, pieces, say
from apriori_trace.view.frame import (
    Action,
    Cards,
    Cell,
    Chart,
    Chips,
    Field,
    Flow,
    Form,
    Heading,
    Listing,
    Note,
    Panel,
    Row,
    Stack,
    Table,
)
from apriori_trace.view.links import Link

TAGS = {"plain": "{}", "code": "<code>{}</code>", "name": "<b>{}</b>"}


class Painter:
    """Paints in one language, and collects the figures of the charts that it meets."""

    def __init__(self, lang: str, can_follow: Callable[[Link], bool] = lambda link: True) -> None:
        self.lang = lang
        self.can_follow = can_follow
        self.figures: list[Json] = []

    def text(self, text: Text) -> str:
        if isinstance(text, str):
            return escape(clipped(text))
        runs = pieces(text, self.lang)
        return "".join(TAGS[style].format(escape(clipped(run))) for style, run in runs)

    def word(self, key: str) -> str:
        return _word(key, self.lang)

    def attribute(self, text: Text) -> str:
        return escape(clipped(say(text, self.lang)))

    def sentences(self, sentences: Iterable[Text]) -> str:
        return self.word("common.space").join(map(self.text, sentences))

    def target(self, link: Link | None, kind: str = "go") -> str:
        """The attributes that make an element lead somewhere, if the link can be followed."""
        if not link or not self.can_follow(link):
            return ""
        settings = "" if link.settings is None else f' data-settings="{escape(link.settings)}"'
        return f' data-{kind}="{escape(link.place)}"{settings}'

    def cell(self, cell: Cell | Chips | Text) -> str:
        if isinstance(cell, Chips):
            return ", ".join(map(self.cell, cell.cells))
        if not isinstance(cell, Cell):
            return self.text(cell)
        if target := self.target(cell.link):
            return f'<a href="#" class="{cell.role}"{target}>{self.text(cell.text)}</a>'
        inside = self.text(cell.text)
        if cell.link:  # It leads out of an exported file, so it keeps its look and goes nowhere.
            return f'<a class="{cell.role}">{inside}</a>'
        return f'<span class="{cell.role}">{inside}</span>' if cell.role else inside

    def action(self, action: Action) -> str:
        target = self.target(action.link, action.kind)
        style = "button main" if action.is_main else "button"
        return target and f'<button class="{style}"{target}>{self.text(action.label)}</button>'

    def note(self, note: Note) -> str:
        more = self.action(Action(Message("player.show_me"), "go", note.link)) if note.link else ""
        return (
            f'<details class="note" name="note"><summary>{self.text(note.question)}</summary>'
            f"<p>{self.text(note.answer)} {more}</p></details>"
        )

    def panel(self, panel: Panel) -> str:
        style = f'style="flex-grow:{panel.weight}"'
        if isinstance(panel, Stack):
            return f'<div class="stack" {style}>{"".join(map(self.panel, panel.panels))}</div>'
        kind = type(panel).__name__.lower()
        if isinstance(panel, Form) and panel.is_inline:
            kind += " inline"
        title = f"<h2>{self.text(panel.title)}</h2>" if panel.title else ""
        return f'<section class="panel {kind}" {style}>{title}{self._body(panel)}</section>'

    def chart(self, chart: Chart) -> str:
        self.figures.append(figure(Plotter(chart, self.lang, self.can_follow)))
        keys = (
            f'<span class="key {role}">{self.text(text)}</span>'
            for role, text in chart.legend.items()
            if any(mark.role is role for mark in chart.marks)
        )
        legend = f'<p class="legend {chart.kind}">{"".join(keys)}</p>' if chart.legend else ""
        return (
            f'<div class="plot" data-figure="{len(self.figures) - 1}" role="img"'
            f' aria-label="{self.attribute(chart.title)}"></div>{legend}'
        )

    def table(self, table: Table) -> str:
        widths = [heading.width for heading in table.headings]
        columns = "".join(f'<col style="width:{w}em">' if w else "<col>" for w in widths)
        head = "".join(map(self._heading, table.headings))
        if not any(heading.text for heading in table.headings):
            head = ""
        styles: list[str] = [heading.style for heading in table.headings] or ["text", "sum"]
        rows = "".join(self._row(row, styles) for row in table.rows)
        empty = "" if table.rows else f'<p class="edge empty">{self.word("player.empty")}</p>'
        return (
            f'{self._edge(table.above)}<table class="{"fixed" if any(widths) else "free"}">'
            f"<colgroup>{columns}</colgroup><thead><tr>{head}</tr></thead><tbody>{rows}</tbody>"
            f"</table>{empty}{self._edge(table.below)}"
        )

    def _body(self, panel: Table | Flow | Listing | Cards | Form | Chart) -> str:
        match panel:
            case Chart():
                return self.chart(panel)
            case Flow():
                return self._flow(panel)
            case Form():
                return self._form(panel)
            case Table():
                inside = self.table(panel)
            case Listing():
                lines = "".join(
                    f"<div>{''.join(map(self.cell, line))}</div>" for line in panel.lines
                )
                inside = f"{self._edge(panel.above)}<pre>{lines}</pre>{self._edge(panel.below)}"
            case Cards():
                inside = "".join(
                    f'<a href="#" class="card {card.role}"{target}><strong>{self.text(card.title)}'
                    f"</strong><span>{self.text(card.text)}</span></a>"
                    for card in panel.cards
                    if (target := self.target(card.link))
                )
        return f'<div class="scroll">{inside}</div>'

    def _edge(self, cell: Cell | None) -> str:
        return f'<p class="edge">{self.cell(cell)}</p>' if cell else "<p hidden></p>"

    def _heading(self, heading: Heading) -> str:
        return (
            f'<th class="{heading.style}">{self.cell(Cell(heading.text, link=heading.link))}</th>'
        )

    def _row(self, row: Row, styles: Sequence[str]) -> str:
        cells = (
            f'<td class="{style}">{self.cell(cell)}</td>'
            for cell, style in zip(row.cells, styles, strict=True)
        )
        target = self.target(row.link)
        focus = ' tabindex="0"' if target else ""
        return f'<tr class="{row.role}"{target}{focus}>{"".join(cells)}</tr>'

    def _flow(self, flow: Flow) -> str:
        arrows = [f'<div class="arrow"><span>{self.text(a)}</span></div>' for a in flow.arrows]
        boxes = (
            self.panel(box) + arrow for box, arrow in zip(flow.boxes, [*arrows, ""], strict=True)
        )
        return f'<div class="boxes">{"".join(boxes)}</div>'

    def _form(self, form: Form) -> str:
        fields = "".join(map(self._field, form.fields))
        button = (
            f'<button class="button main">{self.text(form.button)}</button>' if form.button else ""
        )
        keys = "".join(
            f'<button type="button" data-type="{escape(key)}">{escape(key)}</button>'
            for key in form.keys
            if key == clipped(key)
        )
        hidden = "".join(
            f'<input type="hidden" name="{escape(name)}" value="{escape(value)}">'
            for name, value in parse_qsl(form.place)
        )
        return (
            f'<form data-sends="{"download" if form.downloads else "go"}" autocomplete="off">'
            f'<div class="fields">{fields}</div><div class="keys">{keys}</div>'
            f"{button}{hidden}</form>"
        )

    def _field(self, field: Field) -> str:
        name, value = escape(field.name), escape(field.value)
        label = f'<span class="{field.role}">{self.text(field.label)}</span>'
        if field.kind == "lines":
            box = f'<textarea name="{name}" rows="4" spellcheck="false">{value}</textarea>'
        elif field.kind in ("checkbox", "radio"):
            ticked = " checked" if field.ticked else ""
            box = f'<input type="{field.kind}" name="{name}" value="{value}"{ticked}>'
            return f'<label class="{field.kind}">{box}{label}</label>'
        else:
            box = f'<input type="text" name="{name}" value="{value}" spellcheck="false">'
        return f'<label class="{field.kind}">{label}{box}</label>'


@cache
def _word(key: str, lang: str) -> str:
    return Painter(lang).text(Message(key))
