"""Something to drag: a slider, the timeline, or the line that a counter must reach."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from apriori_trace.text import Text

DialName = Literal["lower_bound_min_support", "needed", "min_metric", "cycle"]


class Dial(NamedTuple):
    """A value leads to the place of the nearest stop. With no stops, it changes the settings."""

    name: DialName
    label: Text
    shown: Text  # its value, in words
    value: float
    low: float
    high: float
    step: float = 1
    stops: Sequence[tuple[float, str]] = ()
