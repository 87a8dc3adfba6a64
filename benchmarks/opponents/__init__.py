"""Bots for `cardrules arena` to measure the search by. The rules of thumb use nothing of it."""
