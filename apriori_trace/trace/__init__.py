"""A run as a tree of steps. Each has an address, and is derived when it is asked for."""
