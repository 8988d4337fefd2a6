"""Apriori, written to be read first: the textbook's way, and Weka's."""
