"""What the kit knows of each game."""
