"""The longest run of lines of one shape."""

from collections.abc import Sequence
from itertools import groupby
from typing import Protocol

from apriori_trace.data.records import Line


class Shape(Protocol):
    def may_be_row(self, line: Line) -> bool: ...
    def is_row(self, line: Line) -> bool: ...  # surely, as when its items come back in other lines
    def goes_on(self, edge: Line, beside: Line) -> bool: ...  # from the data's edge, outwards


def block_in(sample: Sequence[Line], shape: Shape) -> Sequence[Line]:
    """From the first sure row to the last, and then outwards as far as the data goes on."""
    runs = groupby(range(len(sample)), lambda index: shape.may_be_row(sample[index]))
    longest = max((list(run) for is_data, run in runs if is_data), key=len, default=[])
    sure = [index for index, line in enumerate(sample) if shape.is_row(line)]
    if not (sure := sure or longest[len(longest) // 2 :][:1]):
        return []
    start, end = sure[0], sure[-1] + 1
    while start > 0 and shape.goes_on(sample[start], sample[start - 1]):
        start -= 1
    while end < len(sample) and shape.goes_on(sample[end - 1], sample[end]):
        end += 1
    return sample[start:end]
