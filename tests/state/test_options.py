from urllib.parse import unquote_plus

import pytest

from apriori_trace.errors import InputError
from apriori_trace.mining.edition import EDITIONS
from apriori_trace.mining.options import SETTINGS
from apriori_trace.pages.settings.fields import first_fields, more_fields
from apriori_trace.state.options import UNTICKED, chosen
from apriori_trace.state.settings import Settings


def after(before, **fields):
    return unquote_plus(chosen(Settings.parse(before), fields, rows=14).query)


@pytest.mark.parametrize(
    ("fields", "options"),
    [
        ({"lower_bound_min_support": "15%"}, "-M 0.15"),
        ({"lower_bound_min_support": "0,07 %"}, "-M 0.0007"),
        ({"lower_bound_min_support": "1"}, "-M 1"),
        ({"delta": "1e-2"}, "-D 0.01"),
        ({"min_metric": "80"}, "-C 0.8"),
        ({"min_metric": "66.7"}, "-C 0.667"),
        ({"metric_type": "1", "min_metric": "80"}, "-T 1 -C 80"),
        ({"metric_type": "2", "min_metric": "-0.1"}, "-T 2 -C -0.1"),
        ({"num_rules": "10,000"}, "-N 10000"),
        ({"car": "yes", "class_index": "first"}, "-A -c 1"),
        ({"significance_level": "5%", "delimiters": ",;"}, "-S 0.05 -B ',;'"),
    ],
)
def test_a_field_takes_a_number_as_people_write_it(fields, options):
    assert after("", **fields) == f"options={options}"


@pytest.mark.parametrize(
    ("fields", "words"),
    [
        ({"num_rules": "2,5"}, "whole number"),
        ({"lower_bound_min_support": "15"}, "from 0 to 1"),
        ({"min_metric": "120"}, "not a minimum confidence"),
        ({"metric_type": "9", "min_metric": "2"}, "from 0 to 3"),
        ({"min_count": "2"}, "takes no minimum count"),
        ({"edition": "3.6.0", "treat_zero_as_missing": "yes"}, "has no -Z"),
        ({"scheme": "-N x"}, "whole number"),
    ],
)
def test_a_field_is_refused_with_its_cause(fields, words):
    with pytest.raises(InputError, match=words):
        after("", **fields)


def test_an_empty_field_and_a_new_metric_bring_back_the_default():
    assert after("options=-N+5+-S+0.1+-A", num_rules="", significance_level="", car=UNTICKED) == ""
    assert after("options=-C+0.5", metric_type="1") == "options=-T 1"
    assert after("options=-N+5&edition=3.6.0", options="") == "edition=3.6.0"


def test_another_edition_keeps_the_options_that_it_can_take():
    wekas = "options=-N+5+-T+1+-C+1.5+-M+0.25+-U+0.9+-Z"
    assert after(wekas, edition="textbook") == "options=-N 5 -M 0.25&edition=textbook"
    assert after(wekas, edition="3.6.0") == "options=-N 5 -T 1 -C 1.5 -U 0.9 -M 0.25&edition=3.6.0"
    assert after("options=-N+5&min_count=2", edition="3.8") == "options=-N 5 -M 0.14"


@pytest.mark.parametrize(
    ("before", "line", "link"),
    [
        ("textbook", "weka.associations.Apriori -C 0.8", "options=-C 0.8"),
        ("textbook", "-N 3", "options=-N 3"),
        ("textbook", "-C 0.8", "options=-C 0.8&edition=textbook"),
        ("3.6.0", "weka.associations.Apriori -N 3", "options=-N 3&edition=3.6.0"),
        ("3.8", "--min-count 3", "edition=textbook&min_count=3"),
    ],
)
def test_pasted_flags_choose_the_edition_that_they_are_for(before, line, link):
    assert after(f"edition={before}", scheme=line) == link


@pytest.mark.parametrize(
    "link",
    [
        "options=-N+5+-T+1+-C+1.5+-D+0.1+-U+0.9+-M+0.0007+-S+0.05+-I+-R+-Z+-B+%27%2C%3B%27",
        "options=-A+-c+2&edition=3.6.0",
        "options=-C+0.667+-M+0.22&edition=textbook",
        "options=-M+1&edition=textbook",
        "edition=textbook&min_count=1",
    ],
)
def test_the_fields_say_all_of_the_settings_and_read_back_as_they_are(link):
    settings = Settings.parse(link)
    fields = [*first_fields(settings), *more_fields(settings)]
    typed = {
        it.name: UNTICKED if it.kind == "checkbox" and not it.ticked else it.value for it in fields
    }
    assert chosen(Settings(edition=settings.edition), typed, rows=14).query == settings.query


def test_every_option_that_acts_in_a_browser_has_a_field():
    settings = Settings(edition=EDITIONS["3.8"])
    names = {it.name for it in [*first_fields(settings), *more_fields(settings)]}
    assert {it.field for it in SETTINGS} - names == {"verbose", "min_count"}
