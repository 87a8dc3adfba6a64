"""What each legal move does."""

from typing import Final

from cardrules.authoring.events import Events
from cardrules.core.speech import Phrase, Who
from cardrules.games.daifugo.rules import deal, follow_ups, places, tax, turns
from cardrules.games.daifugo.rules.follow_ups import COUNTERED_BY
from cardrules.games.daifugo.rules.hooks import DaifugoRule
from cardrules.games.daifugo.rules.hooks_generated import house
from cardrules.games.daifugo.rules.moves import PASS, PLAY, DaifugoMove
from cardrules.games.daifugo.rules.state import DaifugoState
from cardrules.games.daifugo.rules.terms import Phase
from cardrules.games.daifugo.rules.wording import Played

_LEADS: Final = Phrase("{player} leads {cards}.", "{player}が{cards}を出しました。")
_BEATS: Final = Phrase(
    "{player} plays {cards} on {beaten}.", "{player}が{beaten}に{cards}を出しました。"
)


def apply(before: DaifugoState, move: DaifugoMove, secret: bytes, events: Events) -> DaifugoState:
    state = before.successor()
    if events is not None:
        events.follow(state)
    if state.phase is Phase.TAX:
        if not tax.pay(state, move.cards, events):
            deal.begin_play(state, events)
        return state
    if move.verb is PASS and state.phase is Phase.PLAY:
        turns.record_pass(state, events)
        turns.move_on(state, events)
        return state

    if move.verb is PLAY:
        made, counter = PLAY, house(state).counters(before, move)
        _play(state, move, counter is not None, events)
        if not state.is_in(state.turn):
            places.finish_by_play(before, state, move, events)
    else:
        made, counter = state.verb_due, take_counter(state)
        follow_ups.due(state).make(state, move, events)
        places.place_emptied_hands(state, events)
    if places.is_deal_over(state):
        return deal.end_deal(state, secret, events)
    if not follow_ups.ask_next(state, made):
        end_turn(state, counter, events)
    elif counter is not None:
        COUNTERED_BY.set(state, counter.option.name)
    return state


def take_counter(state: DaifugoState) -> DaifugoRule | None:
    counter = follow_ups.waiting_counter(state)
    COUNTERED_BY.clear(state)
    return counter


def _play(state: DaifugoState, play: DaifugoMove, is_counter: bool, events: Events) -> None:
    player, beaten = state.turn, state.trick
    state.take_from(player, play.cards)
    turns.record_play(state, play)
    if events is not None:
        phrase, under = (_LEADS, play) if beaten is None else (_BEATS, beaten)
        said = phrase.about(player=Who(player), cards=Played(play), beaten=Played(under))
        shape = f"SHAPE_{play.shape.code}"
        events.tell("cardsPlayed", said, player=player, cards=play.words(), shape=shape)
    if beaten is not None and not is_counter:
        house(state).on_beat(state, beaten, play, events)
    house(state).on_play(state, play, events)


def end_turn(state: DaifugoState, counter: DaifugoRule | None, events: Events) -> None:
    play = state.to_beat()
    house(state).after_play(state, play, events)
    cut_by = house(state).cuts(state, play) if counter is None else counter
    if cut_by is None:
        turns.move_on(state, events)
    else:
        turns.tell_cut(state, cut_by.option, events)
        turns.clear_trick(state, events)
