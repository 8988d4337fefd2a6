"""What a screen is, as typed plain data. A Frame is in a Screen, and a Screen becomes a Slide."""
