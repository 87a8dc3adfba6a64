"""An adapter around whichever `cardrules` engine Python finds: the real one, or a patched copy."""

import json
import sys

import cardrules


def answer(question):
    try:
        game = cardrules.new_game(
            question["game"], rules=question["rules"], position=question["position"], seed=0
        )
        if question["ask"] == "legal":
            return {"legal": [str(move) for move in game.legal_moves()]}
        after = game.apply(question["move"])
    except cardrules.CardRulesError as error:
        return {"refused": str(error)}
    status = {"finished": after.finished, "scores": after.scores, "winners": after.winners}
    return {"position": after.view(reveal_all=True), "status": status}


def serve(answer):
    for line in sys.stdin:
        print(json.dumps(answer(json.loads(line))), flush=True)


if __name__ == "__main__":
    serve(answer)
