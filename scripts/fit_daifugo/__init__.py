"""Fits the weights of Daifugō's bot in self-play. See __main__.py."""
