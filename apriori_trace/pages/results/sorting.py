"""Sorting, filtering and paging a table, as a link's query asks."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any, Self, TypeVar

from apriori_trace.data.query import read_filter
from apriori_trace.mining.items import Itemset
from apriori_trace.mining.prepare import Setup
from apriori_trace.text import Message
from apriori_trace.view.frame import Action, Field, Form, Heading
from apriori_trace.view.links import Fields, Link, place, to_results, whole_number
from apriori_trace.view.options import Window

Listed = TypeVar("Listed")

PAGE = 50  # rows


@dataclass(frozen=True)
class Arrangement:
    view: str
    sort: str = ""  # a column, after a minus sign if the highest come first
    words: str = ""
    row: int = 0

    @classmethod
    def asked(cls, view: str, fields: Fields) -> Self:
        return cls(view, fields.get("sort", ""), fields.get("has", ""), whole_number(fields, "row"))

    def arrange(
        self,
        setup: Setup,
        entries: Iterable[Listed],
        sides: Callable[[Listed], tuple[Itemset, Itemset]],
        keys: Mapping[str, Callable[[Listed], Any]],
    ) -> list[Listed]:
        """`sides` gives a rule's premise and consequent. An itemset is both of its sides."""
        wanted, numbers = read_filter(setup.data, self.words), setup.items.numbers
        chosen = list(entries)
        for words, on in (
            (wanted.anywhere, (0, 1)),
            (wanted.premise, (0,)),
            (wanted.consequent, (1,)),
        ):
            for pairs in set(words):
                named = {numbers[pair] for pair in pairs if pair in numbers}
                chosen = [e for e in chosen if any(named.intersection(sides(e)[s]) for s in on)]
        if key := keys.get(self.sort.lstrip("-")):
            chosen.sort(key=key, reverse=self.sort.startswith("-"))
        return chosen

    def link(self, row: int = 0) -> Link:
        return to_results(self.view, sort=self.sort, has=self.words, row=row)

    def window(self, total: int) -> Window:
        """Its links keep the sorting and the filter."""
        return Window.around(self.row, total, PAGE, self.link)

    def headings(self, columns: Iterable[str], text_column: str) -> Sequence[Heading]:
        return [self._heading(column, column == text_column) for column in columns]

    def _heading(self, column: str, is_text: bool) -> Heading:
        arrow = {column: " ↑", f"-{column}": " ↓"}.get(self.sort, "")
        wanted = column if is_text or column in ("rank", "size") else f"-{column}"
        if self.sort.lstrip("-") == column:
            wanted = column if self.sort.startswith("-") else f"-{column}"
        text = Message("results.sorted", column=Message(f"results.column.{column}"), arrow=arrow)
        return Heading(text, "text" if is_text else "number", replace(self, sort=wanted).link())

    def form(self) -> Form:
        here = place(page="results", view=self.view, sort=self.sort)
        field = Field("has", Message(f"results.filter_{self.view}"), value=self.words)
        return Form("", here, [field], Message("results.apply"), is_inline=True)

    def download(self) -> Action:
        what = Link(place(what=self.view, sort=self.sort, has=self.words))
        return Action(Message("results.csv"), "download", what)
