"""What the search knows of the game."""
