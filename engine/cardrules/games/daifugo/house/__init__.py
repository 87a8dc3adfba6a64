"""Daifugō's house rules, one rule or close family to a module. `catalogue` lists them all."""
