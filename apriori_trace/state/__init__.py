"""The settings and their changes, and the files and the runs that a host holds for a while."""
