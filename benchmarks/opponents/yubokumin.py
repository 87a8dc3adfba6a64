"""A rule-of-thumb player of Yūbokumin."""

import cardrules
from cardrules_arena import Turn


def best_score_at_once(turn: Turn) -> cardrules.Move:
    """The move with the best lead over the best rival. Between equals it spends a number card."""
    game, player = turn.guess(), turn.player
    moves = list(game.legal_moves(player))
    turn.rng.shuffle(moves)
    # A number card scores one point wherever it goes.
    numbers = [move for move in moves if _is_a_number(move)]
    flippers = [move for move in moves if not _is_a_number(move)]
    return max(numbers[:1] + flippers, key=lambda move: _lead(game.apply(move).scores, player))


def _is_a_number(move: cardrules.Move) -> bool:
    return str(move).split()[1][0].isdigit()


def _lead(scores: list[int], player: int) -> int:
    return scores[player] - max(scores[:player] + scores[player + 1 :])
