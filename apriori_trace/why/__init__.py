"""Why an itemset or a rule is in the results or not, and which options would change that."""
