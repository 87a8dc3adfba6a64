"""Results of the release that were wrong, and so may differ now.

Each correction is a function of a `Difference` (see compare.py) that says whether it explains it.
Keep it narrow, and say in its docstring what was wrong. For example:

    def two_deals(found):
        '''The release said "All 2 deals".'''
        return found.kind == "facts" and "All 2 deals" in str(found.old)

A difference in `state` that is explained ends the match, since the games have parted.
"""

import re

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


def reworded(found, *pairs):
    """Whether the new sentence is the old one, once each pattern in it is put back."""
    restored = found.new
    if isinstance(restored, str):
        for now, released in pairs:
            restored = re.sub(now, released, restored)
    return restored == found.old


def tax_wording(found):
    """The tax came "from the top of the hand", with exempt jokers, and before its time."""
    return reworded(
        found,
        (" other than jokers|ジョーカー以外の(?=強いカードから)", ""),
        (r"puts aside the tax for (.+): their", r"pays \1 the tax: their"),
        ("their strongest card", "their strongest 1 card"),
        (r"their strongest (\d cards?)", r"\1 from the top of the hand"),
        ("に献上するため、(.+)を伏せて置きました", r"に、\1を献上しました"),
        (", in exchange for the tax", " in return"),
        ("献上と交換するカード", "お返しのカード"),
        (r"\. Then you get the tax", " in return for the tax"),
        ("献上されるカードは、その後に受け取ります。", ""),
        ("put aside", "paid"),
    )


def places_wording(found):
    """A newcomer "came last in the deal before", and a fall ended below a player who had fouled."""
    return reworded(
        found,
        ("starts in last place", "came last in the deal before"),
        ("started in last place", "came last before"),
        ("started in first place", "won the deal before"),
        ("Starting place", "Last deal's place"),
        ("最下位の席の(.+)ので、順位", r"前回最下位の\1ので、前回の順位"),
        ("最下位の席の", "前回最下位の"),
        ("1位の席の", "前回1位の"),
        ("開始時の順位", "前回の順位"),
        (r"to \d\w\w, above only .+\.", "to the bottom."),
        (r"(?<=ため、).+のすぐ上の\d位", "最下位"),
    )


def deals_wording(found):
    """A match that went on at a new table was at "deal 1 of 1", and "All 2 deals" were played."""
    return reworded(
        found,
        ("for the next deal", "for deal 1 of 1"),
        ("次のラウンドの", "第1ラウンド（全1ラウンド）の"),
        ("Both deals", "All 2 deals"),
    )


def locks_and_counters(found):
    """A lock's words ruled out the counters that get past it."""
    return reworded(found, (r" [^.]+ may be played all the same\.|ただし、.+は出せます。", ""))


def nothing_stronger(found):
    """A player was told to play something stronger than the strongest play."""
    is_now = re.search(
        "as things stand, no .+ is stronger|これより強い.+はありません", str(found.new)
    )
    return is_now and re.search("play a stronger|もっと強い", str(found.old))


def proofs_ignore_unplayed_cards(found):
    """A proof said that no card could win, although an unplayed joker or tactic could."""
    ignored = r", as unplayed \w+ do not count|まだ出ていない\w+は数えないので、"
    return reworded(found, (ignored, ""))


def deciding_fact_of_a_claim(found):
    """A refused claim had no word of the third card or the joker that decides it."""
    is_now = re.search("higher third card|残る1枚が上|your joker makes|最も弱く", str(found.new))
    return is_now and re.search("Flag . is not yours|獲得できません", str(found.old))


def anchors(found):
    """An option's meaning spoke of an anchor, which nothing explained."""
    return found.kind == "listing" and "is an anchor too" in str(found.old)


def nothing_due_after_a_resignation(found):
    """A gift or a discard stayed on offer in a game that a resignation had ended."""
    is_due = found.kind == "facts" and found.path[-1] in ("gift", "onOffer")
    return is_due and found.game.end_reason == "RESIGNATION"


def received_through_passive_moves(found):
    """A passive move later in the same call wiped the marks on cards that were just received."""
    game = found.game
    if (found.kind, found.path) != ("state", ("bytes",)) or "daifugo" not in game.game:
        return False
    is_absent = game.resigned or any("timedOut" in event for event in game.events)
    old = cardrules.load(bytes.fromhex(found.old))
    views = [(old.view(player, True), game.view(player, True)) for player in range(game.players)]
    marks = {"received": None, "receiver": None}
    return is_absent and all(
        before | marks == now | marks and set(before["received"]) <= set(now["received"])
        for before, now in views
    )


def deals_played(found):
    """A game's `carryOver` did not count its deals, so the next table began at the first again."""
    return found.path[-1:] == ("dealsPlayed",)


def wrong_number_of_cards(found):
    """A plug-in's move with too many or too few cards got only "You cannot do that now"."""
    is_now = re.search(
        "^Choose .+ for that|^選ぶカードは|takes no cards|カードを選びません", str(found.new)
    )
    is_a_detail = found.path[-2:] in (("details", "needed"), ("details", "given"))
    was = found.kind == "attempt" and found.old_answer.get("refusal", {}).get("rule")
    return was == "NOT_A_MOVE_NOW" and (is_now or is_a_detail)


def weaker_suggestions(found):
    """The search had weaker weights in Daifugō, and made fewer playouts in two other games.

    A suggestion repeats only within a release. The new one must still be legal.
    """
    if found.kind != "suggestion":
        return False
    game, (player, _, budget) = found.game, found.arguments
    has_more_playouts = budget > 1 and game.game in ("seven_bridge", "battle_line_tactics")
    is_legal = found.new in map(str, game.legal_moves(player))
    return is_legal and (has_more_playouts or "daifugo" in game.game)


CORRECTIONS = [
    weaker_suggestions,
    daifugo_for_two,
    jokers_got_past_the_ace_guard,
    tax_wording,
    places_wording,
    deals_wording,
    locks_and_counters,
    nothing_stronger,
    proofs_ignore_unplayed_cards,
    deciding_fact_of_a_claim,
    anchors,
    nothing_due_after_a_resignation,
    received_through_passive_moves,
    deals_played,
    wrong_number_of_cards,
    joker_always_cost_twenty,
    plug_ins_joker,
    plug_ins_lost_state,
]
