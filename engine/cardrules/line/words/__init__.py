"""What players are told about the game."""
