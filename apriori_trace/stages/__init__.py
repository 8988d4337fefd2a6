"""The algorithms, with a module for each stage. Read apriori/level.py first."""
