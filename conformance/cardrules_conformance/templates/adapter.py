# An adapter between `cardrules conform` and your own rules code.
#
# The kit starts this program, writes one question a line to its standard input, and reads one
# answer a line from its standard output. So print your own logs to standard error.
#
# Fill in apply_move, and legal_moves or is_legal or both. What you leave is counted as skipped.
# Then find the options that your engine plays by:
#
#   cardrules conform --game daifugo --exec "python3 adapter.py" --detect
#
# A `position` hides nothing. The game's rule page has its fields, and the notation of moves.
# This one is from Daifugō, with the fields that most engines need:
#
#   {"hands": [{"cards": ["3C", "10D", "JK"]}, {"cards": ["5H"]}, {"cards": []}],
#    "seating": [2, 0, 1], "turn": 0, "trick": {"cards": ["4S"], "player": 1}, "passed": [],
#    "finished": [2], "revolution": false, "phase": "PHASE_PLAY"}
#
# Players are numbers from 0, and play goes round in the order of `seating`. Moves are text, such
# as "play 5S 5H JK", "play 4S JK=5S 6S" or "pass". `rules` has the options that a question is
# asked under. If your engine plays one set of rules, ignore it.
#
# Return None for a position that your engine has no code for, such as a phase that it lacks.
# If you raise an error, that counts as a failure, and the report shows your message.

from __future__ import annotations

import json
import sys
from contextlib import redirect_stdout
from typing import Any


def legal_moves(rules: Any, position: Any, player: int | None) -> list[str] | None:
    """Every move that the player to act may make, in any order: ["play 10D", "pass"].

    When the game is over, there are none. `player` is given only where several are to act.
    """
    return None


def is_legal(rules: Any, position: Any, player: int, move: str) -> bool | None:
    """May this player make this move now? It may not be their turn."""
    return None


def apply_move(rules: Any, position: Any, player: int | None, move: str) -> Any:
    """Makes a legal move, and returns {"position": ...}.

    Give at least `hands`, `turn` and the cards on the table. Each other field that you give is
    compared too, so give those that your engine keeps, and do not copy the rest from the question.
    You may add "status": {"finished", "scores", "winners"}, to have the results checked.
    """
    return None


def answer(question: Any) -> Any:
    about = question["rules"], question.get("position"), question.get("player")
    legal: object = None
    if question["ask"] == "apply":
        return apply_move(*about, question["move"])
    if question["ask"] == "legal":
        legal = legal_moves(*about)
    if question["ask"] == "validate":
        legal = is_legal(*about, question["move"])
    return None if legal is None else {"legal": legal}


if __name__ == "__main__":
    for line in sys.stdin:
        try:
            # So that a `print` in your engine is not taken for an answer.
            with redirect_stdout(sys.stderr):
                given = answer(json.loads(line)) or {"unsupported": True}
        except Exception as error:
            given = {"refused": repr(error)}
        print(json.dumps(given), flush=True)
