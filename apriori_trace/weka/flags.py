"""Weka's command-line flags, read and written."""

import re
import shlex
from collections.abc import Iterator, Mapping, Sequence
from numbers import Integral, Real
from pathlib import Path
from typing import Any

from apriori_trace.errors import InputError
from apriori_trace.mining.options import LAST, SETTINGS, Options, Setting
from apriori_trace.mining.run import Run
from apriori_trace.mining.support import support_for
from apriori_trace.shell import command_line
from apriori_trace.text import Message
from apriori_trace.weka.data_file import arff_name

SCHEME = "weka.associations.Apriori"
BY_FLAG = {setting.flag: setting for setting in SETTINGS}
BY_FIELD = {setting.field: setting for setting in SETTINGS}

MANY_RULES = 10_000


def parse_options(text: str) -> Options:
    """Flags alone, or after Weka's class name, as on the `Scheme:` line of the Explorer.

    >>> parse_options("Scheme:  weka.associations.Apriori -N 3 -S -1.0 -c -1").num_rules
    3
    """
    if SCHEME in text:
        # A box of one line joins the lines of the Explorer's "Run information".
        text = re.split(r"\n|\bRelation:", text.partition(SCHEME)[2])[0]
    elif other := re.search(r"weka\.\w+\.[\w.]+", text):
        raise InputError("options.other_scheme", found=other[0], wanted=SCHEME)
    text = re.sub(r"^\s*(Scheme:\s*)?Apriori\b", "", text)  # as the Explorer's Choose box has it
    text = re.sub(r"(?<!\S)[–—−](?=\w)", "-", text)  # Word processors turn - into a dash.
    try:
        return parse_words(shlex.split(text))
    except InputError:
        raise
    except ValueError:
        raise InputError("options.open_quote") from None


def parse_words(words: Sequence[str]) -> Options:
    values: dict[str, Any] = {}
    remaining = iter(words)
    for word in remaining:
        if word == "-t":  # A pasted command names its file; the options are what we are after.
            next(remaining, None)
            continue
        if word not in BY_FLAG:
            raise InputError("options.unknown_flag", found=word, known=list(BY_FLAG))
        setting = BY_FLAG[word]
        if setting.field in values:
            raise InputError("options.twice", flag=word)
        values[setting.field] = setting.kind is bool or parse_value(setting, next(remaining, None))
    return Options(**values)


def parse_value(setting: Setting, word: str | None) -> object:
    if word is None:
        raise InputError("options.no_value", flag=setting.flag)
    if setting.field == "class_index" and word in ("first", "last"):
        return 1 if word == "first" else LAST
    try:
        return setting.kind(word)
    except ValueError:
        key = "options.not_whole" if setting.kind is int else "options.not_a_number"
        raise InputError(key, flag=setting.flag, found=word) from None


def with_keywords(options: Options, keywords: Mapping[str, object]) -> Options:
    values: dict[str, Any] = {}
    for name, value in keywords.items():
        if name not in BY_FIELD:
            raise InputError("options.unknown_flag", found=name, known=list(BY_FIELD))
        setting = BY_FIELD[name]
        fits = {int: Integral, float: Real}.get(setting.kind, setting.kind)
        if value is None and setting.default is None:
            continue
        if isinstance(value, fits):
            values[name] = setting.kind(value)
        elif setting.kind is bool:
            raise InputError("options.not_true_or_false", flag=name, found=repr(value))
        else:
            values[name] = parse_value(setting, str(value))
    return options._replace(**values)


def format_options(options: Options) -> str:
    """The flags that differ from the defaults.

    >>> format_options(Options(num_rules=20, min_metric=0.9, delta=1.0, car=True))
    '-N 20 -D 1 -A'
    """
    return shlex.join(_words(options))


def wekas_options(run: Run) -> Options:
    """The options with which Weka finds the same rules.

    For a textbook run that is one cycle, at a support which Weka rounds to the same count.
    """
    setup, needed, rows = run.setup, run.needed, run.setup.data.row_count
    if setup.edition.takes_flags:
        return setup.options
    return Options(
        num_rules=max(MANY_RULES, run.found.kept),
        min_metric=setup.options.min_metric,
        delta=1.0,
        lower_bound_min_support=support_for(min(needed, rows), rows, class_rules=False),
        # -M cannot ask for more rows than there are, but -U can drop every rule.
        upper_bound_min_support=float(needed <= rows),
    )


def weka_command(run: Run, file: Path | None = None) -> str:
    """With no file, it names the one that we would save the data as."""
    data, java = run.setup.data, ["java"]
    texts = (text for column in data.columns for text in (data.name, column.name, *column.labels))
    if not all(text.isascii() for text in texts):
        java.append("-Dfile.encoding=UTF-8")  # Before version 18, Java uses the system's encoding.
    start = [*java, "-cp", run.setup.edition.jar, SCHEME, "-t", file or arff_name(data)]
    return command_line([*start, *_words(wekas_options(run))])


def same_rules(run: Run) -> Message:
    """The sentence before the command. It names the version of Weka that the command needs."""
    edition = run.setup.edition
    return Message("app.command", version=edition.weka_version, jar=edition.jar)


def _words(options: Options) -> Iterator[str]:
    defaults = Options(min_metric=options.metric.default_minimum)
    for setting in SETTINGS:
        value = setting.value_in(options)
        if value is not None and value != setting.value_in(defaults):
            yield setting.flag
            if setting.kind is not bool:
                yield format_value(setting, value)


def format_value(setting: Setting, value: object) -> str:
    return str(value).removesuffix(".0") if setting.kind is float else str(value)
