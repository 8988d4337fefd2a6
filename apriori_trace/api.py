"""The public Python interface: `mine`, and the Run, Step and Verdict that it leads to."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING, Any

from apriori_trace.data.formats.write import to_arff
from apriori_trace.data.load import load
from apriori_trace.data.query import read_query
from apriori_trace.errors import InputError
from apriori_trace.handouts import export
from apriori_trace.mining import run as mining
from apriori_trace.mining.options import edition_for
from apriori_trace.pages.results import reasons, records
from apriori_trace.render.terminal import explanation
from apriori_trace.stages.algorithms import root_of, run_algorithm
from apriori_trace.text import LANGUAGES, Message, Text, Voice
from apriori_trace.trace import navigation
from apriori_trace.trace import step as trace
from apriori_trace.view.screen import Grain
from apriori_trace.weka.data_file import arff_name, file_weka_reads
from apriori_trace.weka.flags import parse_options, weka_command, with_keywords
from apriori_trace.why import verdict
from apriori_trace.why.advice import Advice, advise
from apriori_trace.why.measures import measures_for

if TYPE_CHECKING:
    import pandas as pd


def mine(data: object, options: str = "", *, edition: str | None = None, **keywords: object) -> Run:
    """Run Apriori on anything that `load` takes, with Weka's flags or with keywords.

    The edition is "3.8", "3.6.0" or "textbook". By default it is 3.8, unless `min_count` is given.
    """
    chosen = with_keywords(parse_options(options), keywords)
    named = None if edition is None else str(edition)
    loaded = load(data)
    run = run_algorithm(loaded, chosen, edition_for(chosen, named))
    return Run(run, file_weka_reads(data, loaded))


class Run:
    def __init__(self, run: mining.Run, file: Path | None = None) -> None:
        self._run, self._root = run, root_of(run)
        self._file = file  # if Weka can read the data from it

    def __repr__(self) -> str:
        setup = self._run.setup
        cycles = len(self._root.searches)
        how = f"{cycles} cycles" if setup.edition.has_cycles else "textbook edition"
        return f"<Run of {setup.data.name!r}: {how}, {self._run.found.kept} rules>"

    def _repr_html_(self) -> str:
        try:
            return export.for_notebook(self.export())
        except InputError as error:
            return export.for_notebook(remarks=[repr(self), str(error)])

    def report(self, lang: str = "en") -> str:
        """Weka's text, to the byte. In the textbook edition, the worked solution."""
        return self._root.report.text(_language(lang))

    def weka_command(self, save_in: str | PathLike[str] | None = None) -> str:
        """The command with which Weka finds the same rules.

        If `mine` was given a bundled name or a file that Weka can read, the command names that.
        Any other data must be saved as ARFF first: `save_in` is the folder to save it in.
        """
        file, data = self._file, self._run.setup.data
        if save_in is not None:
            file = Path(save_in).expanduser().absolute() / arff_name(data)
            file.write_bytes(to_arff(data).encode())
        return weka_command(self._run, file)

    def itemsets(self) -> pd.DataFrame:
        """The large itemsets of the last cycle, in Weka's order."""
        rows = records.itemset_records(self._run, self._run.found.large)
        return _frame(records.ITEMSET_FIELDS, rows)

    def rules(self) -> pd.DataFrame:
        """The rules that were kept, best first."""
        rows = records.rule_records(self._run, enumerate(self._run.rules, 1))
        return _frame(records.RULE_FIELDS, rows)

    def step(self, address: str = "prepare") -> Step:
        step = navigation.step_at(self._root, address)
        return Step(step.address, step, step.grain)

    def steps(self, grain: str = "stage") -> Iterator[Step]:
        """The whole run, at the grain of a cycle, a stage, a group or a detail."""
        fineness = navigation.grain_named(grain)
        return (Step(s.address, s, fineness) for s in navigation.walk(self._root, fineness))

    def why(self, itemset_or_rule: str | None = None) -> Verdict:
        """What became of an itemset or a rule. With neither: why the run has no rules."""
        run = self._run
        if itemset_or_rule is not None:
            return Verdict(verdict.judge(run, read_query(run.setup.data, itemset_or_rule)))
        if run.found.ranking:
            raise InputError("why.has_rules")
        if miss := verdict.near_miss(run):
            return Verdict(verdict.judge(run, miss), [Message("why.no_rules")])
        raise InputError(reasons.nothing_to_find(run).key)

    def export(self, grain: str = "stage", lang: str = "en") -> str:
        """One HTML page that plays the run, with no Python and no network."""
        return export.export_run(self._run, navigation.grain_named(grain), _language(lang))


@dataclass(frozen=True)
class Step:
    """A step remembers the grain that it was reached at, so `previous` undoes `next`."""

    address: str
    _step: trace.Step = field(repr=False, compare=False)
    _grain: Grain = field(repr=False, compare=False)

    def _repr_html_(self) -> str:
        return export.for_notebook(export.export_steps([self._step], self._grain, "en"))

    @property
    def children(self) -> list[Step]:
        return [Step(part.address, part, part.grain) for part in self._step.children()]

    def next(self) -> Step | None:
        step = navigation.following(self._step, self._grain)
        return Step(step.address, step, self._grain) if step else None

    def previous(self) -> Step | None:
        step = navigation.preceding(self._step, self._grain)
        return Step(step.address, step, self._grain) if step else None

    def itemsets(self) -> pd.DataFrame:
        """The working list after this step. Outside a level, the cycle's large itemsets."""
        return _frame(*records.working_records(self._step))

    def memory(self) -> dict[str, Any]:
        """What Weka holds after this step, by its own names. An itemset is (m_items, count)."""
        return self._step.root.program.memory(self._step)

    def explain(self, lang: str = "en") -> str:
        return explanation(self._step.says(), _voice(self._step, lang))


class Verdict:
    def __init__(self, verdict: verdict.Verdict, opening: Sequence[Text] = ()) -> None:
        self._verdict = verdict
        self._opening = opening
        self.reason: str = verdict.reason
        self.step = Step(verdict.step.address, verdict.step, verdict.step.grain)

    def __repr__(self) -> str:
        return f"<Verdict {self.reason} at {self.step.address}>"

    @cached_property
    def _advice(self) -> Advice | None:
        return advise(self._verdict)

    @property
    def advice(self) -> str | None:
        """All the flags of a run that finds it. None if it was found, or if none is known."""
        return self._advice.flags if self._advice and self._advice.works else None

    @property
    def measures(self) -> dict[str, float]:
        """For any rule, kept or not. NaN where one is undefined."""
        setup = self._verdict.step.setup
        return measures_for(setup.data, self._verdict.query, setup.edition.conviction_adds_one)

    def explain(self, lang: str = "en") -> str:
        causes = reasons.verdict_sentences(self._verdict)
        remedy = reasons.advice_sentences(self._verdict, self._advice)
        return explanation([*self._opening, *causes, *remedy], _voice(self._verdict.step, lang))


def _language(lang: str) -> str:
    if lang not in LANGUAGES:
        raise InputError("steps.unknown_language", found=lang, known=list(LANGUAGES))
    return lang


def _voice(step: trace.Step, lang: str) -> Voice:
    return Voice(_language(lang), step.setup.edition.words)


def _frame(columns: Sequence[str], rows: Iterable[Sequence[object]]) -> pd.DataFrame:
    import pandas as pd

    return pd.DataFrame(list(rows), columns=list(columns))
