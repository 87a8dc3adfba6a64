"""How setup.py turns the engine into C. None of this is installed."""
