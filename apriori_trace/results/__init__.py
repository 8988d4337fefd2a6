"""Frames about a finished run, each element leading back to its step."""
