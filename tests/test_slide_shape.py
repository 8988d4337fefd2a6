"""Python and the player's JavaScript agree on what they send each other."""

import re

import pytest

from apriori_trace.answer import Asked
from apriori_trace.render.assets import PLAYER
from apriori_trace.view.slide import Picture, Slide

TYPES = (PLAYER / "types.d.ts").read_text("utf-8")


def fields_of(interface):
    parent, body = re.search(
        rf"(?s)interface {interface}(?: extends (\w+))? {{(.*?)\n}}", TYPES
    ).groups()
    return {*re.findall(r"(?m)^  (\w+)\??:", body), *(fields_of(parent) if parent else ())}


@pytest.mark.parametrize("shape", [Asked, Picture, Slide], ids=lambda shape: shape.__name__)
def test_both_sides_have_the_same_fields(shape):
    assert fields_of(shape.__name__) == set(shape.__annotations__)
