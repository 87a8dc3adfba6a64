"""How a deal begins and ends."""

from typing import Final

from cardrules.authoring.earlier_deals import EARLIER_DEALS
from cardrules.authoring.events import EventLog, Events
from cardrules.core.cards import BY_SUIT, to_set
from cardrules.core.json_reader import Json
from cardrules.core.piles import face_up
from cardrules.core.players import NOBODY, everyone
from cardrules.core.shuffle import shuffled
from cardrules.core.speech import Detail, Phrase, Series, Who, so_many_points
from cardrules.games.seven_bridge.rules.hooks_generated import house
from cardrules.games.seven_bridge.rules.scoring import Charge
from cardrules.games.seven_bridge.rules.state import SevenBridgeState
from cardrules.games.seven_bridge.rules.terms import Phase, Rules

HAND_SIZE: Final = 7

_DEALT: Final = Phrase(
    "The cards are dealt, and {player} starts.", "カードが配られました。{player}から始めます。"
)
_NUMBERED_DEAL: Final = Phrase(
    "Deal {number} begins, and {player} starts.", "第{number}ラウンドを{player}から始めます。"
)
_GOES_OUT: Final = Phrase(
    "{player} has no cards left and wins the deal: the hands cost {charges}.",
    "{player}の上がりでラウンドが終わり、失点は{charges}です。",
)
_STOCK_RUNS_OUT: Final = Phrase(
    "The stock has run out, so the deal ends with no winner: the hands cost {charges}.",
    "山札が尽きたため流局となり、失点は{charges}です。",
)
_CHARGED: Final = Phrase("{points} for {player}", "{player}が{points}")


def first_deal(
    rules: Rules, scores: list[int], earlier_deals: int, secret: bytes, events: Events
) -> SevenBridgeState:
    state = SevenBridgeState(rules)
    state.scores_before_deal = scores
    state.starter = earlier_deals % rules.players
    EARLIER_DEALS.set(state, earlier_deals)
    _deal_cards(state, secret, events)
    return state


def _deal_cards(state: SevenBridgeState, secret: bytes, events: Events) -> None:
    rules, players = state.rules, state.rules.players
    cards = shuffled(BY_SUIT.members(rules.cards), secret, f"deal {state.deal}")
    dealt = HAND_SIZE * players
    state.hands = [to_set(cards[player:dealt:players]) for player in range(players)]
    state.stock = cards[dealt:]
    state.turn = state.starter
    state.yet_to_play = everyone(players)
    if events is not None:
        events.follow(state, is_redealt=True)
        phrase = _DEALT if rules.deals == 1 and not state.earlier_deals() else _NUMBERED_DEAL
        sentence = phrase.about(player=Who(state.starter), number=state.deal_in_match())
        events.tell("dealt", sentence, player=state.starter, deal=state.deal)
    house(state).after_deal(state, events)


def end_deal(state: SevenBridgeState, secret: bytes, events: Events) -> SevenBridgeState:
    """Charges everyone for their hand, and gives the next deal or the finished game."""
    rules = state.rules
    charges = [Charge(state, player) for player in range(rules.players)]
    state.charges = [charge.total for charge in charges]
    state.phase = Phase.OVER
    state.opened_this_turn = False
    if events is not None:
        _tell_result(state, charges, events)
    if state.ends_the_match():
        return state
    following = SevenBridgeState(rules)
    rules.layout.carry_over(state, following)
    following.deal = state.deal + 1
    following.starter = rules.after(state.starter)
    following.scores_before_deal = state.scores()
    _deal_cards(following, secret, events)
    return following


def _tell_result(state: SevenBridgeState, charges: list[Charge], events: EventLog) -> None:
    result: Json = {
        "deal": state.deal,
        "hands": [face_up(BY_SUIT, BY_SUIT.members(hand)) for hand in state.hands],
        "charges": state.charges.copy(),
        "scores": state.scores(),
    }
    if state.gone_out() != NOBODY:
        result["winner"] = state.gone_out()
    if events.explains:
        explained = [charge.explained(events.voice) for charge in charges]
        result["reckoning"] = {"charges": explained, "changes": state.changes()}
    events.tell("dealEnded", lambda: _result_in_words(state), **result)


def _result_in_words(state: SevenBridgeState) -> Detail:
    winner, charges = state.gone_out(), charges_in_words(state)
    if winner == NOBODY:
        usual = _STOCK_RUNS_OUT.about(charges=charges)
    else:
        usual = _GOES_OUT.about(player=Who(winner), charges=charges)
    return house(state).deal_in_words(state, usual)


def charges_in_words(state: SevenBridgeState) -> Detail:
    return Series(
        [
            _CHARGED.about(player=Who(player), points=so_many_points(charge))
            for player, charge in enumerate(state.charges)
            if state.hands[player]
        ]
    )
