"""Inside: a step as the calls, the code and the memory of its file in plain/."""
