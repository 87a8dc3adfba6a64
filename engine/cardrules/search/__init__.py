"""One search for all games, from the view of the player to act."""
