"""Small Daifugō positions, written short: hands are `3S 4S | 5H | ?2`, with `?n` hidden cards."""

import cardrules


def pile(text):
    words = text.split()
    hidden = sum(int(word[1:]) for word in words if word.startswith("?"))
    return {"cards": [word for word in words if not word.startswith("?")], "hidden": hidden}


def table(hands, rules=None, beat=None, seed=0, **position):
    """`beat` is the last player's play."""
    piles = [pile(hand) for hand in hands.split("|")]
    if beat:
        position["trick"] = {"cards": beat.split(), "player": len(piles) - 1}
    return cardrules.new_game(
        "daifugo", rules=rules, position={"hands": piles, **position}, seed=seed
    )


def taxing(players, turn=None):
    """Position fields for a tax after the players finished in the order 0, 1, 2 …"""
    return {
        "phase": "PHASE_TAX",
        "previousOrder": list(range(players)),
        "turn": players - 1 if turn is None else turn,
    }
