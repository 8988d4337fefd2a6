"""Running plain/weka.py on the data and the options of one of the product's runs."""

from apriori_trace.plain import weka


def plain_arguments(run):
    data, options = run.setup.data, run.setup.options
    header = [len(column.labels) for column in data.columns]
    instances = list(zip(*(column.codes for column in data.columns), strict=True))
    return weka.Data(header, instances), weka.Options(
        options.num_rules,
        options.metric.name,
        options.min_score,
        options.delta,
        options.upper_bound_min_support,
        options.lower_bound_min_support,
        options.significance_level if options.asks_significance else None,
        options.remove_all_missing_cols,
        options.car,
        options.class_index,
        options.treat_zero_as_missing,
        old=run.setup.edition.name == "3.6.0",
    )
