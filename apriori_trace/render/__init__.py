"""Frames become HTML, Plotly figures and terminal text."""
