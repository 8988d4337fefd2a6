"""Practice: questions about the steps of a run, so the answers come from the miner."""
