"""Results of the release that were wrong, and so may differ now.

Each correction is a function of a `Difference` (see compare.py) that says whether it explains it.
Keep it narrow, and say in its docstring what was wrong. For example:

    def two_deals(found):
        '''The release said "All 2 deals".'''
        return found.kind == "facts" and "All 2 deals" in str(found.old)

A difference in `state` that is explained ends the match, since the games have parted.
"""

import cardrules


def joker_always_cost_twenty(found):
    """The listing said that a joker costs 20, which is now only the default of `joker_charge`."""
    hedged = str(found.old).replace("costs 20 and", "usually costs 20, and")
    return found.kind == "listing" and found.new == hedged.replace("残ると20点", "残ると通常は20点")


def plug_ins_joker(found):
    """A plug-in's joker was called JK to a player."""
    words = [str(found.old).replace("JK", joker) for joker in ("Joker", "ジョーカー")]
    return found.game.game == "old_maid" and found.new in words


def plug_ins_lost_state(found):
    """A plug-in could write a state that never opened again."""
    if found.kind != "position" or "BrokenPlugin" not in str(found.new):
        return False
    try:
        cardrules.load(bytes.fromhex(found.old["after"]["bytes"]))
    except cardrules.InvalidArgument:
        return True
    return False


def daifugo_for_two(found):
    """Daifugō was for three or more."""
    widened = (
        str(found.old).replace("with three", "with two or three").replace("3人の", "2人か3人の")
    )
    is_the_least = found.path == ("minPlayers",) and (found.old, found.new) == (3, 2)
    return found.kind == "listing" and (is_the_least or found.new == widened)


def jokers_got_past_the_ace_guard(found):
    """A joker could be one of the 4s that stop a cut, though a plug-in's rule barred it."""
    view = found.game.view()
    is_waiting = any(
        card.startswith(("8", "JK=8")) for card in view.get("trick", {}).get("cards", [])
    )
    return bool(view.get("guarded") and found.game.rules["fourStop"] and is_waiting)


CORRECTIONS = [
    daifugo_for_two,
    jokers_got_past_the_ace_guard,
    joker_always_cost_twenty,
    plug_ins_joker,
    plug_ins_lost_state,
]
