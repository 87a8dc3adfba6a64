"""What a new table takes over from the one before."""

from typing import Final

from cardrules.core.json_reader import JsonReader

LARGEST_CARRIED_SCORE: Final = 100_000_000


class CarryOver:
    """`scores` has one for each player. `previous_order`, best first, may leave players out."""

    def __init__(self, scores: list[int], previous_order: list[int]) -> None:
        self.scores: Final = scores
        self.previous_order: Final = previous_order


def read_carry_over(data: object, players: int) -> CarryOver:
    fields = JsonReader(data, "carryOver", ("scores", "previousOrder"))
    scores = fields.numbers("scores", -LARGEST_CARRIED_SCORE, LARGEST_CARRIED_SCORE)
    if scores and len(scores) != players:
        raise fields.error("scores", f"needs one for each player ({players}), not {len(scores)}")
    return CarryOver(scores or [0] * players, fields.players("previousOrder", players))
