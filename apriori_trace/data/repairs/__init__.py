"""Changes that make data fit for Apriori. Each gives a new Dataset, and none is made unasked."""
