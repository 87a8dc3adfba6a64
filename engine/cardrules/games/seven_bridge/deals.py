"""How a deal begins and ends."""

from typing import Final

from cardrules.core.cards import BY_SUIT, JOKER, to_set
from cardrules.core.events import Events
from cardrules.core.fields import Json
from cardrules.core.piles import face_up
from cardrules.core.shuffle import shuffled
from cardrules.games.seven_bridge.options import Rules
from cardrules.games.seven_bridge.scoring import charges
from cardrules.games.seven_bridge.state import OVER, TAKE, Deal, SevenBridgeState, Table

HAND_SIZE: Final = 7


def begin_deal(rules: Rules, deal: Deal, secret: bytes, events: Events) -> SevenBridgeState:
    players = rules.players
    cards = shuffled(list(range(JOKER)), secret, f"deal {deal.number}")
    dealt = HAND_SIZE * players
    if events is not None:
        events.append({"dealt": {"player": deal.starter, "deal": deal.number}})
    return SevenBridgeState(
        rules,
        deal,
        hands=[to_set(cards[player:dealt:players]) for player in range(players)],
        stock=cards[dealt:],
        discards=[],
        table=Table([], []),
        turn=deal.starter,
        phase=TAKE,
        reshuffles_used=0,
        yet_to_play=(1 << players) - 1,
    )


def end_deal(state: SevenBridgeState, secret: bytes, events: Events) -> SevenBridgeState:
    """Charges everyone for their hand, and gives the next deal or the finished game."""
    rules, deal = state.rules, state.deal
    state.charges = charges(state)
    state.phase = OVER
    state.opened_this_turn = False
    if events is not None:
        events.append({"dealEnded": _result(state)})
    if deal.number + 1 < rules.deals:
        following = Deal(deal.number + 1, rules.after(deal.starter), state.scores())
        return begin_deal(rules, following, secret, events)
    if events is not None:
        events.append({"gameEnded": {"winners": state.winners(), "scores": state.scores()}})
    return state


def _result(state: SevenBridgeState) -> Json:
    result: Json = {
        "deal": state.deal.number,
        "hands": [face_up(BY_SUIT, BY_SUIT.members(hand)) for hand in state.hands],
        "charges": state.charges,
        "scores": state.scores(),
    }
    if not state.hands[state.turn]:
        result["winner"] = state.turn
    return result
