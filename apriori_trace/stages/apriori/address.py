"""The addresses of cycles and levels, such as `c17/k2/delete`."""

from apriori_trace.mining.run import Cycle


def cycle_address(cycle: Cycle, stage: str = "") -> str:
    return f"c{cycle.number}/{stage}".rstrip("/")


def level_address(cycle: Cycle, k: int, stage: str = "") -> str:
    return f"c{cycle.number}/k{k}/{stage}".rstrip("/")
