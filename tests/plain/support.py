"""Running plain/weka.py on the data and the options of one of the product's runs."""

from apriori_trace.stages.algorithms import root_of


def run_plainly(run):
    """With nothing skipped, and no debugger."""
    build, data = root_of(run).program.start()
    build(data)
    return build.__self__
