from array import array
from random import Random

import pytest

from apriori_trace.data.codes import MISSING
from apriori_trace.data.dataset import Column


@pytest.mark.parametrize("labels", [0, 1, 2, 3, 127, 128, 129, 256, 257, 40_000])
@pytest.mark.parametrize("rows", [0, 1, 70])
def test_a_cover_holds_the_rows_of_its_label_for_codes_of_every_width(labels, rows):
    rng = Random(labels)
    codes = [rng.choice([MISSING, labels - 1, rng.randrange(-1, labels)]) for _ in range(rows)]
    expected = [0] * labels
    for row, code in enumerate(codes):
        if code != MISSING:
            expected[code] |= 1 << row
    column = Column("a", tuple(map(str, range(labels))), array("i", codes))
    assert list(map(column.cover, range(labels))) == expected
