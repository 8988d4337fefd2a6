"""The longest run of lines of one shape."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from itertools import groupby

from apriori_trace.data.records import Line


class Shape(ABC):
    """A way to write data, and what it makes of each line."""

    @abstractmethod
    def may_be_row(self, line: Line) -> bool: ...

    @abstractmethod
    def is_row(self, line: Line) -> bool:
        """Whether it surely is one, as it is if its items come back in other lines."""

    @abstractmethod
    def goes_on(self, above: Line, below: Line, is_upwards: bool) -> bool:
        """Whether the data, which has one of these lines at its edge, takes in the other."""

    @abstractmethod
    def doubtful(self, block: Sequence[Line]) -> list[Line]:
        """The lines of the block that may or may not be data."""

    def block_in(self, sample: Sequence[Line]) -> Sequence[Line]:
        """From the first sure row to the last, and then outwards as far as the data goes on."""
        sure = [place for place, line in enumerate(sample) if self.is_row(line)]
        places = groupby(range(len(sample)), lambda place: self.may_be_row(sample[place]))
        longest = max((list(run) for is_data, run in places if is_data), key=len, default=[])
        if not (sure := sure or longest[len(longest) // 2 :][:1]):
            return []
        start, end = sure[0], sure[-1] + 1
        while start > 0 and self.goes_on(sample[start - 1], sample[start], is_upwards=True):
            start -= 1
        while end < len(sample) and self.goes_on(sample[end - 1], sample[end], is_upwards=False):
            end += 1
        return sample[start:end]
