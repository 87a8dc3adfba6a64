"""The house rules, one to a module. book.py lists them."""
