"""What is being run, and how a link says so. Defaults are left out of a link."""

import json
import re
from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Self, get_args
from urllib.parse import parse_qs, urlencode

from apriori_trace.data.choices import NO_CHOICES, Choices
from apriori_trace.data.dataset import Dataset
from apriori_trace.data.repairs.changes import Repair, RepairKind
from apriori_trace.errors import InputError
from apriori_trace.mining.edition import WEKA_3_8, Edition
from apriori_trace.mining.options import Options, check, edition_for
from apriori_trace.weka.flags import format_options, parse_options, with_keywords

MOST_REPAIRS = 100


@dataclass(frozen=True)
class Source:
    """Bundled data, data that travels in the link, or a file that the user must bring."""

    data: str = "weather.nominal"
    rows: str = ""  # packed by data/formats/packed.py
    file: str = ""  # only a name to ask for: it is never opened
    digest: str = ""  # of the file's content
    typed: str = ""  # 1 if the file is text from the box on the data page
    choices: Choices = NO_CHOICES  # how the file is read
    repairs: tuple[Repair, ...] = ()

    @classmethod
    def of_file(cls, name: str, digest: str, typed: str = "") -> Self:
        return cls(file=name, digest=digest, typed=typed, choices=Choices(exact_spellings=False))

    @property
    def query(self) -> str:
        """The default data is named too, so that this is never empty."""
        return Settings(self).query or f"data={self.data}"

    def with_repair(self, repair: Repair) -> Self:
        return replace(self, repairs=(*self.repairs, repair))

    def as_read_in(self, data: Dataset) -> Self:
        """With every choice spelled out, so that its link reads alike in any later version."""
        return replace(self, choices=data.reading.choices_only()) if data.reading else self


# By its name in a link, each field of a Source that says which data it is
NAME_FIELDS = {"data": "data", "rows": "rows", "file": "file", "sum": "digest", "typed": "typed"}
TEXT_CHOICES = ("layout", "separator", "encoding", "sheet", "lines")
# As JSON, a column's heading "1" is not its number 1.
JSON_CHOICES = ("header", "basket", "item", "exact_spellings")
RUN_FIELDS = ("options", "edition", "min_count")
SETTINGS_FIELDS = [*NAME_FIELDS, *TEXT_CHOICES, *JSON_CHOICES, "repair", *RUN_FIELDS]


@dataclass(frozen=True)
class Settings:
    source: Source = Source()
    options: Options = Options()  # noqa: RUF009 (a tuple)
    edition: Edition = WEKA_3_8

    @classmethod
    def parse(cls, query: str, source: str = "") -> Self:
        """`source` is another link, whose data is taken in place of this one's.

        >>> Settings.parse("data=vote&options=-N+5&step=c2").query
        'data=vote&options=-N+5'
        """
        every = parse_qs(query)
        given = {name: values[-1] for name, values in every.items()}
        if len(every.get("repair", ())) > MOST_REPAIRS:
            raise InputError("app.bad_repair")
        repairs = tuple(map(_parse_repair, every.get("repair", ())))
        names = {field: given[name] for name, field in NAME_FIELDS.items() if name in given}
        data = Source(**names, choices=_parse_choices(given), repairs=repairs)
        options = parse_options(given.get("options", ""))
        options = with_keywords(options, {"min_count": given.get("min_count")})
        edition = edition_for(options, given.get("edition"))
        check(options, edition)
        return cls(cls.parse(source).source if source else data, options, edition)

    @property
    def query(self) -> str:
        source = self.source
        pairs = [(name, getattr(source, field)) for name, field in NAME_FIELDS.items()]
        pairs = [(name, value) for name, value in pairs if (name, value) != ("data", Source.data)]
        pairs += [(n, _json(v) if n in JSON_CHOICES else v) for n, v in source.choices.made()]
        pairs += [("repair", _format_repair(repair)) for repair in source.repairs]
        pairs += [("options", format_options(self.options._replace(min_count=None)))]
        pairs += [("edition", "" if self.edition is WEKA_3_8 else self.edition.name)]
        pairs += [("min_count", self.options.min_count)]
        return urlencode([(name, value) for name, value in pairs if value])


def exercise_name(number: int, size: str = "") -> str:
    return f"exercise-{number}-{size}".rstrip("-")


def is_exercise(data: Dataset) -> bool:
    """Its number brings an exercise back, so it is not kept in the list of the user's own data."""
    return bool(re.fullmatch(r"exercise-\d+(-small|-big)?", data.name))


def _json(value: object) -> str:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":"))


def _parse_choices(given: Mapping[str, str]) -> Choices:
    try:
        values = {name: json.loads(given.get(name, "null")) for name in JSON_CHOICES}
        values["basket"] = tuple(values["basket"] or ())
    except (ValueError, TypeError, RecursionError):
        raise InputError("app.bad_reading") from None
    values.update({name: given.get(name) for name in TEXT_CHOICES})
    return Choices(**values)


def _format_repair(repair: Repair) -> str:
    return _json([repair.kind, repair.bins, *repair.columns])


def _parse_repair(text: str) -> Repair:
    try:
        kind, bins, *columns = json.loads(text)
    except (ValueError, TypeError, RecursionError):
        raise InputError("app.bad_repair") from None
    are_names = all(isinstance(column, str) for column in columns)
    if kind not in get_args(RepairKind) or not isinstance(bins, int) or not are_names:
        raise InputError("app.bad_repair")
    return Repair(kind, tuple(columns), bins)
