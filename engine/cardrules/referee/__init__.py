"""What is the same for every game: turns, resigning, states, records and the listing."""
