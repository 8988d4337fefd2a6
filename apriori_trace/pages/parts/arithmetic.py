"""A rule's metrics, worked out with its own counts."""

from apriori_trace.mining import metrics
from apriori_trace.mining.metrics import Metric
from apriori_trace.mining.rules import Counts
from apriori_trace.pages.parts import names

FORMULAS = {
    "confidence": "{b} / {p}",
    "lift": "({b} / {p}) / ({q} / {n})",
    "leverage": "{b}/{n} − ({p}/{n}) × ({q}/{n})",
    "conviction": "({p} × ({n} − {q}) / {n}) / ({p} − {b} + 1)",
}


def formula(metric: Metric, counts: Counts) -> str:
    """
    >>> formula(metrics.LIFT, Counts(premise=4, consequent=9, both=4, rows=14))
    '(4 / 4) / (9 / 14)'
    """
    p, q, b, n = counts
    return FORMULAS[metric.name].format(p=p, q=q, b=b, n=n)


def worked(metric: Metric, counts: Counts, threshold: float = float("inf")) -> str:
    return f"{formula(metric, counts)} = {names.beside(metric.score(*counts), threshold)}"


def p_value(counts: Counts, level: float) -> str:
    value = metrics.p_value(*counts)
    return f"{value:.2g}" if value < min(level / 2, 0.001) else names.beside(value, level)
