"""The basic game. It reaches a house rule only through `hooks`, or a part that a rule replaces."""
