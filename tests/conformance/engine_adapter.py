"""An adapter around whichever `cardrules` engine Python finds. It answers every question."""

import json
import sys

import cardrules


def answer(question):
    try:
        return answer_about(game_of(question), question)
    except cardrules.CardRulesError as error:
        return {"refused": str(error)}


def game_of(question, engine=cardrules):
    """This engine cannot be handed dealt cards, so it deals them again from the seed."""
    position, seed = question.get("position"), int(question.get("seed", 0))
    players = len((position or question["dealt"])["hands"])
    return engine.new_game(
        question["game"], players, rules=question["rules"], position=position, seed=seed
    )


def answer_about(game, question):
    player = question.get("player")
    if question["ask"] == "legal":
        moves = [str(move) for move in game.legal_moves(player)]
        return {"legal": moves, "edition": 3, "deals": True}
    if question["ask"] == "validate":
        violation = game.validate(question["move"], player)
        return {"legal": True} if violation is None else {"legal": False, "rule": violation.rule}
    after = game.apply(question["move"], player) if "move" in question else game
    status = {
        "playersToAct": after.players_to_act,
        "finished": after.finished,
        "scores": after.scores,
        "winners": after.winners,
        "endReason": after.end_reason,
    }
    return {"position": after.view(reveal_all=True), "status": status}


class OwnRules:
    """An adapter in this process that plays by `rules`, whatever it is sent."""

    def __init__(self, rules, edition=3, lists=True):
        self.rules, self.edition, self.lists = rules, edition, lists

    def ask(self, question):
        if question["ask"] == "legal" and not self.lists:
            given = {"unsupported": True}
        else:
            given = answer(question | {"rules": self.rules})
        return given | {"edition": self.edition, "deals": self.edition > 1}

    def close(self):
        pass


def serve(answer):
    for line in sys.stdin:
        print(json.dumps(answer(json.loads(line))), flush=True)


if __name__ == "__main__":
    serve(answer)
