from apriori_trace.data.dataset import Dataset
from apriori_trace.mining.run import Run
from apriori_trace.weka.flags import format_options

LONGEST_NAME = 70


def pytest_make_parametrize_id(val, argname):
    """A case is named by what it holds, where pytest would give it a number."""
    return f"{argname}={val}" if isinstance(val, int) else name_of(val)


def name_of(value):
    match value:
        case Run(setup=setup):
            return name_of([setup.data, format_options(setup.options), setup.edition.name])
        case Dataset(name=name) | {"name": str(name)}:
            return name_of(name)
        case dict():
            return name_of(list(value.items()))
        case list() | tuple():
            return " ".join(filter(None, map(name_of, value[:9])))[:LONGEST_NAME] or "empty"
        case str() | bytes() | int() | float() | None:
            return str(value)[:LONGEST_NAME].encode("unicode_escape").decode()
    return None
