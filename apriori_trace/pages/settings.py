"""What is being run, and how a link says so. Defaults are left out of a link."""

import json
from dataclasses import dataclass, fields, replace
from typing import Self, get_args
from urllib.parse import parse_qs, urlencode

from apriori_trace.data.repairs import Repair, RepairKind
from apriori_trace.errors import InputError
from apriori_trace.mining.edition import WEKA_3_8, Edition, edition_named
from apriori_trace.mining.options import Options, check
from apriori_trace.weka.flags import format_options, parse_options

MOST_REPAIRS = 100


@dataclass(frozen=True)
class Source:
    """Bundled data, data that travels in the link, or a file that the user must bring."""

    data: str = "weather.nominal"
    rows: str = ""  # packed by data/link.py
    file: str = ""  # only a name to ask for: it is never opened
    sum: str = ""  # of the file's content
    layout: str = ""
    separator: str = ""
    encoding: str = ""
    sheet: str = ""
    repairs: tuple[Repair, ...] = ()

    def with_repair(self, repair: Repair) -> Self:
        return replace(self, repairs=(*self.repairs, repair))


SOURCE_FIELDS = [field.name for field in fields(Source) if field.name != "repairs"]
SETTINGS_FIELDS = [*SOURCE_FIELDS, "repair", "options", "edition"]


@dataclass(frozen=True)
class Settings:
    source: Source = Source()
    options: Options = Options()  # noqa: RUF009 (a tuple)
    edition: Edition = WEKA_3_8

    @classmethod
    def parse(cls, query: str) -> Self:
        """
        >>> Settings.parse("data=vote&options=-N+5&step=c2").query
        'data=vote&options=-N+5'
        """
        every = parse_qs(query)
        given = {name: values[-1] for name, values in every.items()}
        if len(every.get("repair", ())) > MOST_REPAIRS:
            raise InputError("app.bad_repair")
        repairs = tuple(map(_parse_repair, every.get("repair", ())))
        source = Source(
            **{name: given[name] for name in SOURCE_FIELDS if name in given}, repairs=repairs
        )
        options = parse_options(given.get("options", ""))
        edition = edition_named(given.get("edition", WEKA_3_8.name))
        check(options, edition)
        return cls(source, options, edition)

    @property
    def query(self) -> str:
        source = self.source
        pairs = [(name, getattr(source, name)) for name in SOURCE_FIELDS]
        pairs = [(name, value) for name, value in pairs if value != getattr(Source, name)]
        pairs += [("repair", _format_repair(repair)) for repair in source.repairs]
        pairs += [("options", format_options(self.options))]
        pairs += [("edition", self.edition.name)] * (self.edition is not WEKA_3_8)
        return urlencode([(name, value) for name, value in pairs if value])


def _format_repair(repair: Repair) -> str:
    parts = [repair.kind, repair.bins, *repair.columns]
    return json.dumps(parts, ensure_ascii=False, separators=(",", ":"))


def _parse_repair(text: str) -> Repair:
    try:
        kind, bins, *columns = json.loads(text)
    except (ValueError, TypeError, RecursionError):
        raise InputError("app.bad_repair") from None
    are_names = all(isinstance(column, str) for column in columns)
    if kind not in get_args(RepairKind) or not isinstance(bins, int) or not are_names:
        raise InputError("app.bad_repair")
    return Repair(kind, tuple(columns), bins)
