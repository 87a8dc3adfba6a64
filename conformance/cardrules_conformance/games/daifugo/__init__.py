"""Daifugō."""
