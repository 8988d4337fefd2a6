"""The four pages: a place and some settings become a slide for the player."""
