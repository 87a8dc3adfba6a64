"""What a new table takes over from the one before."""

from typing import Final

from cardrules.core.json_reader import JsonReader, whole_number

# No game has a total beyond this, so any game's own scores can be carried over. It fits an int32.
LARGEST_TOTAL: Final = 2_000_000_000
# The count of deals stops here.
MOST_DEALS_PLAYED: Final = 1_000_000


class CarryOver:
    """`scores` has one for each player. `previous_order`, best first, may leave players out."""

    def __init__(self, scores: list[int], previous_order: list[int], deals_played: int = 0) -> None:
        self.scores: Final = scores
        self.previous_order: Final = previous_order
        self.deals_played: Final = deals_played

    def scores_within(self, largest: int) -> list[int]:
        """For a game whose totals stop sooner. Raises `InvalidArgument`."""
        return [whole_number(each, "carryOver.scores", -largest, largest) for each in self.scores]


def read_carry_over(data: object, players: int) -> CarryOver:
    fields = JsonReader(data, "carryOver", ("scores", "previousOrder", "dealsPlayed"))
    scores = fields.numbers("scores", -LARGEST_TOTAL, LARGEST_TOTAL)
    if scores and len(scores) != players:
        raise fields.error("scores", f"needs one for each player ({players}), not {len(scores)}")
    order = fields.players("previousOrder", players)
    deals = fields.number("dealsPlayed", 0, MOST_DEALS_PLAYED)
    return CarryOver(scores or [0] * players, order, deals)
