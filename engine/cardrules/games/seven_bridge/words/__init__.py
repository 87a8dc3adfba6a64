"""What a player reads: the listing, prompts and facts."""
