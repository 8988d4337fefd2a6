"""Results: frames about a finished run. Each number in them links to its step."""
