"""What each legal move does."""

from cardrules.core.events import Events
from cardrules.games.daifugo import (
    counters,
    deal,
    effect_moves,
    effects,
    fouls,
    locks,
    places,
    tax,
    turns,
)
from cardrules.games.daifugo.moves import PASS, PLAY, SHAPE_NAMES, DaifugoMove
from cardrules.games.daifugo.state import TAXING, DaifugoState


def apply(before: DaifugoState, move: DaifugoMove, secret: bytes, events: Events) -> DaifugoState:
    state = before.successor()
    if state.phase == TAXING:
        if not tax.pay(state, move.cards, events):
            deal.begin_play(state, events)
        return state
    if move.kind == PASS:
        turns.record_pass(state, events)
        turns.move_on(state, events)
        return state

    counter = ""
    if move.kind == PLAY:
        counter = counters.option_for(before, move)
        _play(state, move, bool(counter), events)
        if not state.is_in(state.turn):
            places.go_out(state, state.turn, fouls.is_foul(before, move), events)
    else:
        effect_moves.make(state, move, events)
        places.place_emptied_hands(state, events)
    if places.is_deal_over(state):
        return deal.end_deal(state, secret, events)
    if not effect_moves.ask_next(state, move.kind):
        _end_turn(state, counter, events)
    return state


def _play(state: DaifugoState, play: DaifugoMove, is_counter: bool, events: Events) -> None:
    beaten = state.trick
    state.hands[state.turn] -= play.cards
    turns.record_play(state, play)
    if events is not None:
        played = {"player": state.turn, "cards": play.words(), "shape": SHAPE_NAMES[play.shape]}
        events.append({"cardsPlayed": played})
    if beaten is not None and not is_counter:
        locks.tighten(state, beaten, play, events)
    effects.revolt(state, play, events)


def _end_turn(state: DaifugoState, counter: str, events: Events) -> None:
    play = state.trick
    assert play is not None
    effects.set_off(state, play, events)
    cut_by = counter or effects.cutting_option(state.rules, play)
    if cut_by:
        turns.cut_trick(state, cut_by, events)
    else:
        turns.move_on(state, events)
