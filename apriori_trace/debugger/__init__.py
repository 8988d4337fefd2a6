"""Runs a file of plain/ line by line, forwards and backwards. It knows no algorithm."""
