"""Questions that are taken from the trace, so their answers are the miner's."""
