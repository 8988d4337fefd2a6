"""Weka's notation: its flags, its report and its numbers."""
