"""The page for the user's own data: the box, how it was read, the repairs and the thresholds."""
