# TEMPORARY: import these from cardrules.testing.positions
from cardrules.testing.positions import cards_in, hidden_count, with_hidden_cards_shuffled

__all__ = ["cards_in", "hidden_count", "with_hidden_cards_shuffled"]
