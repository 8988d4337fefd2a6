from random import Random

import pytest

from apriori_trace.errors import InputError
from apriori_trace.mining.options import LAST, WEKA_SETTINGS, Options
from apriori_trace.weka.flags import BY_FIELD, format_options, parse_options, with_keywords

EVERY_FLAG = "-N 5 -T 1 -C 1.5 -D 0.01 -U 0.8 -M 0.2 -S 0.05 -I -R -V -A -c 2 -Z -B ',;'"
EVERY_OPTION = Options(5, 1, 1.5, 0.01, 0.8, 0.2, 0.05, True, True, True, True, 2, True, ",;")


def test_every_option_has_a_flag():
    assert tuple(BY_FIELD) == Options._fields


def test_every_flag_is_read_and_written():
    assert parse_options(EVERY_FLAG) == EVERY_OPTION
    assert format_options(EVERY_OPTION) == EVERY_FLAG


def test_any_options_read_back_as_they_were_written():
    rng = Random(0)
    for _ in range(300):
        values = {
            bool: True,
            int: rng.randint(1, 3),
            float: rng.choice([0.0, 1e-07, rng.random(), -0.25]),
            str: rng.choice(["' ", '"\\', "\t;", "--", "，、"]),
        }
        options = Options(**{f.field: values[f.kind] for f in WEKA_SETTINGS if rng.random() < 0.5})
        assert parse_options(format_options(options)) == options


@pytest.mark.parametrize(("metric", "minimum"), [(0, 0.9), (1, 1.1), (2, 0.1), (3, 1.1)])
def test_each_metric_has_its_own_default_minimum_which_is_not_written(metric, minimum):
    assert parse_options(f"-T {metric}").min_score == minimum
    assert "-C" not in format_options(Options(metric_type=metric, min_metric=minimum))


def test_the_explorers_scheme_line_is_found_in_its_whole_output():
    pasted = (
        "=== Run information ===\r\n\r\n"
        "Scheme:       weka.associations.Apriori -I -N 20 -T 0 -C 0.9 -D 0.05 -U 1.0 -M 0.1"
        " -S -1.0 -c -1\r\n"
        "Relation:     weather-weka.filters.unsupervised.attribute.Remove-R1\r\n"
    )
    assert format_options(parse_options(pasted)) == "-N 20 -I"


def test_a_word_processors_dashes_are_hyphens():
    assert parse_options("–N 3 —I −S −1") == Options(num_rules=3, output_item_sets=True)


@pytest.mark.parametrize(("word", "index"), [("first", 1), ("last", LAST), ("3", 3)])
def test_the_class_is_a_number_or_a_word(word, index):
    assert parse_options(f"-c {word}").class_index == index


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("-X 1", "-X is not an option"),
        ("-I true", "true is not an option"),
        ("-N 1 -N 2", "-N is given twice"),
        ("-M", "-M needs a value"),
        ("-N 2.5", "-N takes a whole number"),
        ("-M 10%", "-M takes a number"),
        ("-B ',;", "never closed"),
    ],
)
def test_flags_that_cannot_be_read_are_refused(text, words):
    with pytest.raises(InputError, match=words):
        parse_options(text)


def test_keywords_override_flags():
    options = with_keywords(parse_options("-N 3 -I"), {"num_rules": 4, "class_index": "first"})
    assert options == Options(num_rules=4, output_item_sets=True, class_index=1)


@pytest.mark.parametrize(
    ("keywords", "words"),
    [
        ({"support": 0.5}, "support is not an option"),
        ({"car": "no"}, "True or False"),
        ({"num_rules": 2.5}, "whole number"),
    ],
)
def test_keywords_that_do_not_fit_are_refused(keywords, words):
    with pytest.raises(InputError, match=words):
        with_keywords(Options(), keywords)


RUN_INFORMATION = """=== Run information ===

Scheme:       weka.associations.Apriori -N 6 -T 0 -C 0.9 -D 0.05 -U 1.0 -M 0.1 -S -1.0 -c -1
Relation:     weather-weka.filters.unsupervised.attribute.Remove-R1
Instances:    14
Attributes:   5
              outlook
=== Associator model (full training set) ===
"""


@pytest.mark.parametrize(
    "text",
    [RUN_INFORMATION, RUN_INFORMATION.replace("\n", " "), "Apriori -N 6", "Scheme: Apriori -N 6"],
)
def test_the_options_are_found_in_what_the_explorer_shows(text):
    assert format_options(parse_options(text)) == "-N 6"
