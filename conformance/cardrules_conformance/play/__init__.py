"""Seeded play, steered toward what plain random play seldom reaches."""
