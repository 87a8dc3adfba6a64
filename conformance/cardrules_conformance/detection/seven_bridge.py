"""A question for each option of Seven Bridge. Those that others rest on come first."""

from collections.abc import Iterator

from cardrules_conformance.common import Json
from cardrules_conformance.detection.matches import (
    cards_left,
    first_that,
    most_of,
    read_deals,
    totals,
)
from cardrules_conformance.detection.probes import (
    Duel,
    Probes,
    Reading,
    Table,
    Topic,
    all_of,
    first_deals,
    sketch,
)
from cardrules_conformance.engine import set_up
from cardrules_conformance.games.faces import RANKS, faces_of
from cardrules_conformance.games.knowledge import piles

_SEVEN = RANKS.index("7")
_USUAL_CHARGES = [10, 2, 3, 4, 5, 6, 20, 8, 9, 10, 10, 10, 10]
_JOKER_MULTIPLIES_BY = 5
_LAST_DISCARD = "discard KD"


def _after_a_draw(hands: str, *moves: str, **fields: object) -> Probes:
    return sketch(hands, *moves, phase="PHASE_PLAY", **fields)


def _meld(cards: str) -> Probes:
    return _after_a_draw(f"{cards} x", f"meld {cards}")


def _pon(**fields: object) -> Probes:
    return _after_a_draw("9D x | 9S 9H x", "discard 9D", "pon 9S 9H", **fields)


def _ending(table: Table, *caught: str, deal: int = -1) -> Json:
    """Player 0 goes out by a discard, and player 1 is caught with these cards."""
    others = [[f"{rank}C"] for rank in RANKS[1 : table.sizes[0] - 1]]
    hands = piles([["KD"], caught or ["AS"], *others])
    return {"hands": hands, "phase": "PHASE_PLAY", "deal": deal % table.rules["deals"]}


def _charge(table: Table, *cards: str) -> int | None:
    answer = table.after(_ending(table, *cards), _LAST_DISCARD, {})
    match answer:
        case {"position": {"charges": [_, int() as charge, *_]}}:
            return charge
    scores = totals(answer, table.sizes[0])
    # Where only the winner scores, the charge shows at a table of two alone.
    return scores and (-scores[1] or (scores[0] if len(scores) == 2 else 0))  # type: ignore[return-value]


def _read_charges(table: Table) -> Json | None:
    charges = [_charge(table, f"{rank}S") for rank in RANKS]
    known = [charge for charge in charges if charge is not None]
    if known != charges:
        return None
    dearest = max(set(range(len(RANKS))) - {_SEVEN}, key=known.__getitem__)
    both = _charge(table, "7S", f"{RANKS[dearest]}S")
    doubles = bool(known[dearest]) and both == known[_SEVEN] + 2 * known[dearest]
    known[_SEVEN] //= 1 + doubles
    return {"sevensDouble": doubles, "cardCharges": [] if known == _USUAL_CHARGES else known}


def _read_joker_charge(table: Table) -> Json | None:
    charge = _charge(table, "JK") if table.rules["jokers"] else None
    return None if charge is None else {"jokerCharge": charge // _JOKER_MULTIPLIES_BY}


def _read_reshuffles(table: Table) -> Json | None:
    most, players = most_of(table, "reshuffles"), table.sizes[0]
    cards = [*faces_of(table.game).rank, *["JK"] * table.rules["jokers"]]
    empty_stock = {
        "hands": piles([card] for card in cards[:players]),
        "discards": {"cards": cards[players:]},
        "deal": table.rules["deals"] - 1,
    }

    def is_used_up(used: int) -> bool:
        position, endless = empty_stock | {"reshufflesUsed": used}, {"reshuffles": most}
        is_beyond = not table.takes(position, endless)
        return is_beyond or cards_left(table.after(position, "draw", endless)) == 1

    found = first_that(is_used_up, 0, most)
    return None if found is None else {"reshuffles": found}


def _read_target(table: Table) -> Json | None:
    ending, no_target = _ending(table, deal=0), {"targetScore": 0}
    gains = set_up(table.game, table.rules | no_target, ending).apply(_LAST_DISCARD).scores

    def answer_at(total: int) -> Json | None:
        scores = [-gain - (total if player == 1 else 0) for player, gain in enumerate(gains)]
        return table.after(ending | {"scores": scores}, _LAST_DISCARD, no_target)

    def ends(total: int) -> bool:
        match answer_at(total):
            case {"status": {"endReason": str() as reason}} if reason:
                return reason == "TARGET_SCORE"
            case answer:
                return table.rules["deals"] > 1 and cards_left(answer) == 0

    most = most_of(table, "targetScore")
    return answer_at(most) and {"targetScore": first_that(ends, 1, most) or 0}


def _ways_to_ask(*_: object) -> Iterator[Json]:
    for each, window in ((False, False), (True, False), (False, True)):
        yield {"askEveryPlayer": each, "claimWindow": window}


TOPICS: list[Topic] = [
    Duel(["jokers"], all_of(_meld("7S"), _meld("9S 9H JK"))),
    Reading(["deals"], lambda table: read_deals(table, _ending(table), _LAST_DISCARD)),
    Reading(["reshuffles"], _read_reshuffles),
    Reading(["cardCharges", "sevensDouble"], _read_charges),
    Reading(["jokerCharge"], _read_joker_charge),
    Duel(
        ["winnerCollects", "onlyWinnerScores"],
        _after_a_draw("KD | AS 5S 9S QS", _LAST_DISCARD, deal=-1),
    ),
    Reading(["targetScore"], _read_target),
    Duel(["askEveryPlayer", "claimWindow"], _after_a_draw("9D x", "discard 9D"), _ways_to_ask),
    Duel(["claimNeedsMeld"], _pon()),
    Duel(["noFirstRoundClaims"], _pon(yetToPlay=[0, 1], melds=[{"owner": 1, "cards": ["7C"]}])),
    Duel(["nikoNiko"], _after_a_draw("2S 2H 4S 4H 6S 6H 9S 9H", "nikoniko", deal=-1)),
    Duel(["discardToGoOut"], _after_a_draw("7S", "meld 7S", deal=-1)),
    Duel(["twoCardSevens"], _meld("6S 7S")),
    Duel(["oneTurnDoubles"], _after_a_draw("7S KD | AS 5S 9S", "meld 7S", _LAST_DISCARD, deal=-1)),
    Duel(["aceLowOnly"], _meld("QS KS AS")),
    Duel(["roundTheCorner"], _meld("KS AS 2S")),
    Duel(["firstDiscard"], first_deals(1)),
]
LAST_TOPICS: list[Topic] = []
