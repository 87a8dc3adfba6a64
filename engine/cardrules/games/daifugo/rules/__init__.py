"""The basic game. It knows no house rule, and only puts questions to the hooks in hooks.py."""
