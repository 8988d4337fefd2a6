"""The stages of Apriori. root.py, cycle.py and level.py list them in their order."""
