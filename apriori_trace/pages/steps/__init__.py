"""Step through: any step of the user's run, and what stands around it."""
