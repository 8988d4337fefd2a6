"""Files, pastes and tables become a Dataset."""
