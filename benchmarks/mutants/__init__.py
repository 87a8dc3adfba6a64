"""How many mechanical changes to the rules a default run of `cardrules conform` catches."""
