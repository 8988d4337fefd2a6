"""A picture and a sentence for each kind of step. catalogue.py lists them."""
