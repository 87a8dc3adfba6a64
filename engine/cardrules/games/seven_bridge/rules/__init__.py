"""The basic game."""
