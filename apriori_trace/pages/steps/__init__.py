"""Step through: a frame for each kind of step. frames.py lists them."""
