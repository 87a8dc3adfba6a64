"""What every game is built from: cards, notation, options, refusals, shuffles and bytes."""
