"""One module for each form that data comes in, and `write` for the forms that it goes out in."""
