"""Runs, recorded and random, for any test."""

import gzip
import json
from functools import cache
from pathlib import Path

from apriori_trace.data.load import BUNDLED, bundled, load, read_text
from apriori_trace.mining.edition import EDITIONS
from apriori_trace.mining.metered import build_associations
from apriori_trace.weka.flags import parse_options

RECORDED = Path(__file__).parent / "recorded"

HOSTILE_LABELS = ["<b>x</b>", "*a*", "$x$", "![](y.png)", "=1+1", "007", "`a`{b}", "</script>"]

MONKEY = "\n".join(
    f"T{number}00 {{{','.join(word)}}}"
    for number, word in enumerate(["MONKEY", "DONKEY", "MAKE", "MUCKY", "COOKIE"], 1)
)


def mined(data="weather.nominal", options="", edition="3.8"):
    dataset = bundled(data) if isinstance(data, str) else data
    return build_associations(dataset, parse_options(options), EDITIONS[edition])


def records(name):
    with gzip.open(RECORDED / f"{name}.jsonl.gz", "rt", encoding="utf-8") as lines:
        return [json.loads(line) for line in lines]


@cache
def recorded_data(file_name):
    name = file_name.removesuffix(".arff")
    return load(name if name in BUNDLED else RECORDED / "data" / file_name)


def rerun(record):
    return mined(recorded_data(record["data"]), record["options"], record["edition"])


def random_table(rng):
    sizes = [rng.randint(1, 3) for _ in range(rng.randint(2, 5))]
    header = [f"@attribute a{a} {{{','.join('xyz'[:size])}}}" for a, size in enumerate(sizes)]
    rows = [
        ",".join(rng.choice("xyz"[:size] * 3 + "?") for size in sizes)
        for _ in range(rng.randint(3, 12))
    ]
    return read_text("\n".join(["@relation random", *header, "@data", *rows]), "random.arff")


def random_baskets(rng):
    return [rng.sample("abcde", rng.randint(1, 5)) for _ in range(rng.randint(3, 10))]


def hostile_arff():
    """Labels that mean something in HTML, Markdown, a template or a spreadsheet."""
    quoted = [f"'{label}'" for label in HOSTILE_LABELS]
    header = [f"@attribute {name} {{{name},other}}" for name in quoted[:4]]
    header += [f"@attribute {name} {{t}}" for name in quoted[4:]]
    rows = [",".join([*quoted[:4], "t", "?", "t", "?"]), "other,other,other,other,?,t,?,t"] * 2
    return "\n".join(["@relation '<i>shop</i>'", *header, "@data", *rows]) + "\n"


VARIED_RUNS = [
    ("weather.nominal", "-D 0.4 -M 0.25", "3.8"),
    ("weather.nominal", "-D 0.3 -M 0.2 -U 0.45 -R", "3.6.0"),
    ("weather.nominal", "-D 1 -M 0.25 -U 0.3 -C 0.5 -I", "3.8"),
    ("weather.nominal", "-D 1 -M 0.2 -A -c 3 -C 0.7 -I", "3.8"),
    ("weather.nominal", "-D 1 -M 0.15 -Z -T 3 -S 0.2", "3.8"),
    ("han-kamber", "-D 1 -M 0.22 -C 0.5 -N 5", "3.8"),
    ("agrawal-srikant", "-D 0.3 -T 1 -N 50 -M 0.3", "3.6.0"),
    ("tan-steinbach-kumar", "-D 1 -M 0.4 -T 2 -C 0.05 -B ,;", "3.8"),
    ("contact-lenses", "-M 0.9", "3.8"),
]
