"""A run of any algorithm as a tree of steps. A step is derived when it is asked for."""
