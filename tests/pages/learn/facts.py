"""The names that a stop's `facts` may use. Counts come from the rows, not from the miner."""

from functools import partial
from math import ceil

from apriori_trace.data.query import read_query
from apriori_trace.marks import names
from apriori_trace.marks.possible import possible_per_level
from apriori_trace.mining.prepare import highest_count
from apriori_trace.pages.inside.cursor import Cursor
from apriori_trace.stages.apriori.cycle import WholeCycle
from apriori_trace.weka.report import report
from apriori_trace.why.measures import measures_of
from apriori_trace.why.verdict import judge
from tests.steps import step_at, within, working_list


def facts(run, address, line=""):
    setup, data, step = run.setup, run.setup.data, step_at(run, address)
    read = partial(read_query, data)

    def cycle(number=None):
        here = step.path[0].cycle if within(step, WholeCycle) else run.last
        return run.cycles[number - 1] if number else here

    def size(field):
        return lambda k, c=None: sum(len(getattr(x, field)) for x in cycle(c).levels if x.k == k)

    def rows_with(text):
        pairs = read(text).pairs
        rows = range(data.row_count)
        return [r + 1 for r in rows if all(data.columns[a].codes[r] == x for a, x in pairs)]

    def count(text):
        return len(rows_with(text))

    def confidence(rule):
        return count(rule) / count(rule.partition("==>")[0])

    def cursor():
        return Cursor.at(step, line)

    return {
        "held": lambda name: cursor().program.names(cursor().moment.stack)[name],
        "calls_now": lambda: [call.function.node.name for call in cursor().moment.stack],
        "step": step,
        "setup": setup,
        "options": setup.options,
        "report": report(run),
        "rule_method": setup.rule_method,
        "upper_bound": setup.upper_bound,
        "lower_bound": setup.lower_bound,
        "most": setup.most_for_itemset,
        "rows": data.row_count,
        "attributes": len(data.columns),
        "label_counts": [len(column.labels) for column in data.columns],
        "highest_count": highest_count(data),
        "class_name": setup.options.car and data.columns[setup.class_attribute].name,
        "cycles": len(run.cycles),
        "cycle": cycle,
        "support": lambda c=None: cycle(c).support,
        "needed": lambda c=None: cycle(c).needed,
        "rules": lambda c=None: len(cycle(c).found.scores),
        "calls": lambda c=None: run.contained_by_calls(cycle(c)),
        "pruned": lambda c=None: sum(len(x.merged) - len(x.candidates) for x in cycle(c).levels),
        "merged": size("merged"),
        "counted": size("candidates"),
        "large": size("large"),
        "possible": lambda k: possible_per_level(setup, k)[-1],
        "ranked_rows": lambda: sorted(cycle().found.supports, reverse=True),
        "listed": lambda: [names.typed(setup, itemset) for itemset, _ in working_list(step)],
        "counters": lambda at=address: [
            setup.items.count(*e) for e in working_list(step_at(run, at))
        ],
        "vector": lambda text: names.vector(
            setup, [setup.items.numbers[p] for p in read(text).pairs]
        ),
        "reason": lambda text: judge(run, read(text)).reason,
        "rows_with": rows_with,
        "count": count,
        "confidence": confidence,
        "lift": lambda rule: confidence(rule) * data.row_count / count(rule.partition("==>")[2]),
        "measured": lambda more: measures_of(step.rule.counts._replace(rows=data.row_count + more)),
        "ceil": ceil,
    }
