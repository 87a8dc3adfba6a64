"""How a deal begins and ends."""

from typing import Final

from cardrules.authoring.events import EventLog, Events
from cardrules.core.cards import BY_SUIT, to_set
from cardrules.core.json_reader import Json
from cardrules.core.piles import face_up
from cardrules.core.players import NOBODY, everyone
from cardrules.core.shuffle import shuffled
from cardrules.core.speech import Detail, Phrase, Series, Who, so_many_points
from cardrules.games.seven_bridge.house import first_discard, jokers, winner_collects
from cardrules.games.seven_bridge.rules.scoring import Charge, charges
from cardrules.games.seven_bridge.rules.state import Deal, Phase, SevenBridgeState
from cardrules.games.seven_bridge.rules.table_rules import Rules

HAND_SIZE: Final = 7

_DEALT: Final = Phrase(
    "The cards are dealt, and {player} starts.", "カードが配られました。{player}から始めます。"
)
_NUMBERED_DEAL: Final = Phrase(
    "Deal {number} begins, and {player} starts.", "第{number}ラウンドを{player}から始めます。"
)
_GOES_OUT: Final = Phrase(
    "{player} has no cards left and wins the deal{collecting}: the hands cost {charges}.",
    "{player}の上がりでラウンドが終わり{collecting}、失点は{charges}です。",
)
_STOCK_RUNS_OUT: Final = Phrase(
    "The stock has run out, so the deal ends with no winner: the hands cost {charges}.",
    "山札が尽きたため流局となり、失点は{charges}です。",
)
_CHARGED: Final = Phrase("{points} for {player}", "{player}が{points}")


def begin_deal(rules: Rules, deal: Deal, secret: bytes, events: Events) -> SevenBridgeState:
    players = rules.players
    cards = shuffled(BY_SUIT.members(jokers.whole_deck(rules)), secret, f"deal {deal.number}")
    dealt = HAND_SIZE * players
    hands = [to_set(cards[player:dealt:players]) for player in range(players)]
    state = SevenBridgeState(rules, deal, hands, cards[dealt:], [], [])
    state.yet_to_play = everyone(players)
    if events is not None:
        events.append({"dealt": {"player": deal.starter, "deal": deal.number}})
        if events.explains:
            phrase = _DEALT if rules.deals == 1 else _NUMBERED_DEAL
            events.say(phrase.about(player=Who(deal.starter), number=deal.number + 1))
    first_discard.turn_up(state, events)
    return state


def end_deal(state: SevenBridgeState, secret: bytes, events: Events) -> SevenBridgeState:
    """Charges everyone for their hand, and gives the next deal or the finished game."""
    rules, deal = state.rules, state.deal
    state.charges = charged = charges(state)
    state.phase = Phase.OVER
    if events is not None:
        _tell_result(state, charged, events)
    state.opened_this_turn = False
    if state.ends_the_match():
        return state
    following = Deal(deal.number + 1, rules.after(deal.starter), state.scores())
    return begin_deal(rules, following, secret, events)


def _tell_result(state: SevenBridgeState, charged: list[int], events: EventLog) -> None:
    result: Json = {
        "deal": state.deal.number,
        "hands": [face_up(BY_SUIT, BY_SUIT.members(hand)) for hand in state.hands],
        "charges": charged,
        "scores": state.scores(),
    }
    if state.gone_out() != NOBODY:
        result["winner"] = state.gone_out()
    events.append({"dealEnded": result})
    if events.explains:
        players = range(state.rules.players)
        result["reckoning"] = {
            "charges": [Charge(state, player).explained(events.voice) for player in players],
            "changes": state.changes(charged),
        }
        events.say(_result_in_words(state, charged))


def _result_in_words(state: SevenBridgeState, charged: list[int]) -> Detail:
    winner = state.gone_out()
    each = Series(
        [
            _CHARGED.about(player=Who(player), points=so_many_points(charge))
            for player, charge in enumerate(charged)
            if player != winner
        ]
    )
    if winner == NOBODY:
        return _STOCK_RUNS_OUT.about(charges=each)
    collecting = winner_collects.in_words(state.rules, charged)
    return _GOES_OUT.about(player=Who(winner), collecting=collecting, charges=each)
