"""What players are told: the listing, how to play, prompts and facts."""
