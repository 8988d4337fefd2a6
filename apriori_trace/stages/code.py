"""For a step that both plain/weka.py and plain/textbook.py have.

tests/plain/ runs those files under a tracer, to check each step's line and values.
"""

from abc import abstractmethod

from apriori_trace.mining.items import Itemset
from apriori_trace.trace.step import Line, Step

BUILD, FIND = "build_associations", "find_large_item_sets"


class InBothFiles(Step):
    @abstractmethod
    def weka_line(self, over: bool) -> Line: ...

    @abstractmethod
    def textbook_line(self, over: bool) -> Line: ...

    def line(self, over: bool) -> Line:
        lines = {"weka": self.weka_line, "textbook": self.textbook_line}
        return lines[self.setup.edition.words](over)

    def m_items(self, itemset: Itemset) -> tuple[int, ...]:
        return tuple(self.items.vector(itemset))
