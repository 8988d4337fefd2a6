"""Weka's Apriori. Read apriori.py first."""
