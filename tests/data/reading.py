"""What a reading gives, and what its advice leads to."""

import re
import shlex

from apriori_trace.cli.arguments import parse
from apriori_trace.cli.inputs import choices_of
from apriori_trace.data.load import load, read_bytes
from apriori_trace.state.settings import Settings, Source


def as_sets(baskets):
    return [set(map(str, basket)) for basket in baskets]


def baskets_of(data):
    assert data.is_baskets, [column.name for column in data.columns]
    return [{c.name for c in data.columns if c.codes[row] == 0} for row in range(data.row_count)]


def as_file(text, folder, name="data.txt"):
    (folder / name).write_text(text, "utf-8")
    return folder / name


def reads_alike_from_its_link(text, data):
    query = Settings(Source.of_file("f", "0").as_read_in(data)).query
    return read_bytes(text.encode(), data.name, Settings.parse(query).source.choices) == data


def by_following_the_advice(text, refusal, folder):
    """What each line of advice gives. Its keywords and its flags must agree."""
    advice = re.findall(r"(?m)^    (.+)  or  (.+)$", str(refusal))
    assert len(advice) == len(refusal.offers) > 0
    for keywords, flags in advice:
        data = load(as_file(text, folder), **eval(f"dict({keywords})"))
        _, arguments = parse(["mine", "-t", "file", *shlex.split(flags)])
        assert read_bytes(text.encode(), data.name, choices_of(arguments)) == data
        assert reads_alike_from_its_link(text, data)
        yield data
