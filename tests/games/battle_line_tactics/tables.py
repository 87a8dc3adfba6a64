"""Short ways to write a position."""

import cardrules

GAME = "battle_line_tactics"
TROOPS = [f"{colour}{value}" for colour in "ROYGBP" for value in range(1, 11)]
WILDS = ["ALEXANDER", "DARIUS", "CAVALRY", "SHIELD"]
TACTICS = [*WILDS, "FOG", "MUD", "SCOUT", "REDEPLOY", "DESERTER", "TRAITOR"]


def pile(cards):
    return {"cards": cards.split() if isinstance(cards, str) else list(cards)}


def flag(mine, theirs="", **fields):
    return {"sides": [pile(mine), pile(theirs)], **fields}


def start(hand="P1", rules=None, seed=1, **fields):
    position = {"hands": [pile(hand), pile("P2")]} | fields
    return cardrules.new_game(GAME, rules=rules, position=position, seed=seed)


def after(game, *moves):
    for move in moves:
        game = game.apply(move)
    return game


def claimable(game):
    return [move.typed()["claim"]["flag"] for move in game.legal_moves() if "claim" in move.typed()]


def duel(sides, available, player=0, first=0):
    """A game under manual claims with these sides at flag 0, and only `available` troops left."""
    size = 4 if "MUD" in sides[0] + sides[1] else 3
    both_complete = all(len(set(side) - {"FOG", "MUD"}) >= size for side in sides)
    shown = flag(*sides, **({"firstComplete": first} if both_complete else {}))
    gone = set(TROOPS) - {*available, *sides[0], *sides[1]}
    fields = {"hands": [{}, {}], "flags": [shown], "discards": pile(gone), "turn": player}
    return start(rules={"manual_claims": True}, **fields)
