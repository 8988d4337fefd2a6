import pytest

from apriori_trace.data.formats.write import to_arff
from apriori_trace.data.load import bundled, read_text
from apriori_trace.data.repairs.changes import discretize
from apriori_trace.mining.edition import WEKA_3_6_0, WEKA_3_8
from apriori_trace.weka.numbers import two_decimals
from apriori_trace.weka.report import command_output, report, report_lines
from tests.support import RECORDED, mined


def printed_by_weka(name):
    return (RECORDED / f"{name}.txt").read_text("utf-8")


def test_verbose_output_is_wekas():
    assert command_output(mined(options="-V -N 3")) == printed_by_weka("verbose-weather")


def test_verbose_changes_no_result():
    assert report(mined(options="-V")) + "\n" == command_output(mined())


def test_discretized_data_gives_wekas_report_also_once_it_is_written():
    data = discretize(bundled("weather.numeric"))
    for each in (data, read_text(to_arff(data))):
        assert command_output(mined(each, "-I")) == printed_by_weka("discretized-weather")


def test_a_line_remembers_the_rule_that_it_prints():
    run = mined()
    assert [line.subject for line in report_lines(run)][-10:] == run.rules


@pytest.mark.parametrize(
    ("value", "new", "old"),
    [(0.0, "0", "0"), (100.0, "100", "100"), (0.125, "0.13", "0.13"), (0.015, "0.01", "0.02")],
)
def test_editions_round_the_exact_value_or_its_hundredfold(value, new, old):
    assert (two_decimals(value, WEKA_3_8), two_decimals(value, WEKA_3_6_0)) == (new, old)
