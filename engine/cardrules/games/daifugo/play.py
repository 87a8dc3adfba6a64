"""What each legal move does."""

from cardrules.core.protocol import Events
from cardrules.games.daifugo import deal, effects, places, tax, turns
from cardrules.games.daifugo.moves import GIVE, PASS, SHAPE_NAMES, DaifugoMove
from cardrules.games.daifugo.state import DaifugoState


def apply(before: DaifugoState, move: DaifugoMove, secret: bytes, events: Events) -> DaifugoState:
    state = before.successor()
    if move.kind == GIVE:
        if not tax.pay(state, move.cards, events):
            deal.begin_play(state, events)
        return state
    if move.kind == PASS:
        turns.record_pass(state)
        if events is not None:
            events.append({"passed": {"player": state.turn}})
    else:
        _play(state, move, events)
        if not state.is_in(state.turn):
            places.go_out(state, state.turn, events)
            if places.is_deal_over(state):
                return deal.end_deal(state, secret, events)
    turns.move_on(state, events)
    return state


def _play(state: DaifugoState, play: DaifugoMove, events: Events) -> None:
    state.hands[state.turn] -= play.cards
    turns.record_play(state, play)
    if events is not None:
        played = {"player": state.turn, "cards": play.words(), "shape": SHAPE_NAMES[play.shape]}
        events.append({"cardsPlayed": played})
    effects.set_off(state, play, events)
