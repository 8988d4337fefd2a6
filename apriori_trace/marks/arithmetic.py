"""A rule's metrics, worked out with its own counts."""

from apriori_trace.marks import names
from apriori_trace.mining import metrics
from apriori_trace.mining.metrics import Metric
from apriori_trace.mining.rules import Counts
from apriori_trace.mining.run import Run

FORMULAS = {
    "support": "{b} / {n}",
    "confidence": "{b} / {p}",
    "lift": "({b} / {p}) / ({q} / {n})",
    "leverage": "{b}/{n} − ({p}/{n}) × ({q}/{n})",
    "conviction": "({p} × ({n} − {q}) / {n}) / ({p} − {b} + 1)",
    "textbook_conviction": "({p} × ({n} − {q}) / {n}) / ({p} − {b})",
    "chi_square": "{n} × ({n} × {b} − {p} × {q})² / ({p} × {not_p} × {q} × {not_q})",
    "kulczynski": "({b} / {p} + {b} / {q}) / 2",
    "cosine": "{b} / √({p} × {q})",
    "all_confidence": "{b} / max({p}, {q})",
    "max_confidence": "{b} / min({p}, {q})",
}
SMALLEST_P = 1e-300  # No p-value is 0, but a computer holds a much smaller one as 0.


def formula(name: str, counts: Counts) -> str:
    """
    >>> formula("lift", Counts(premise=4, consequent=9, both=4, rows=14))
    '(4 / 4) / (9 / 14)'
    """
    p, q, b, n = counts
    return FORMULAS[name].format(p=p, q=q, b=b, n=n, not_p=n - p, not_q=n - q)


def worked(run: Run, metric: Metric, counts: Counts) -> str:
    result = names.measure(run, metric.name, metric.score(*counts))
    return f"{formula(metric.name, counts)} = {result}"


def p_value(counts: Counts, level: float) -> str:
    value = metrics.p_value(*counts)
    if value < SMALLEST_P:
        return f"< {SMALLEST_P}"
    return f"{value:.2g}" if value < min(level / 2, 0.001) else names.beside(value, level)


def p_statement(counts: Counts, level: float) -> str:
    value = p_value(counts, level)
    return f"p {value}" if value.startswith("<") else f"p = {value}"
