"""The released numbers and byte layouts of the built-in games, which saved states depend on.

Nothing here may change, but that a new option goes at the end of its game's list. A new field needs
nothing here, as it is stored under its name. tests/formats has saved states that hold this.
"""
