"""A rule's metrics, worked out with its own counts."""

from apriori_trace.mining import metrics
from apriori_trace.mining.metrics import Metric
from apriori_trace.mining.rules import Counts
from apriori_trace.pages.parts import names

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


def formula(name: str, counts: Counts) -> str:
    """
    >>> formula("lift", Counts(premise=4, consequent=9, both=4, rows=14))
    '(4 / 4) / (9 / 14)'
    """
    p, q, b, n = counts
    return FORMULAS[name].format(p=p, q=q, b=b, n=n, not_p=n - p, not_q=n - q)


def worked(metric: Metric, counts: Counts, threshold: float = float("inf")) -> str:
    return f"{formula(metric.name, counts)} = {names.beside(metric.score(*counts), threshold)}"


def p_value(counts: Counts, level: float) -> str:
    value = metrics.p_value(*counts)
    return f"{value:.2g}" if value < min(level / 2, 0.001) else names.beside(value, level)
