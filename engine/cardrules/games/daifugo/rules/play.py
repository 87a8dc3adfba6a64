"""What each legal move does."""

from typing import Final

from cardrules.authoring.events import Events
from cardrules.core.speech import Phrase, Who
from cardrules.games.daifugo.rules import deal, effects, places, tax, trick, turns
from cardrules.games.daifugo.rules.hooks import HouseRule
from cardrules.games.daifugo.rules.moves import PASS, PLAY, DaifugoMove
from cardrules.games.daifugo.rules.state import DaifugoState, Phase
from cardrules.games.daifugo.rules.wording import Played

_LEADS: Final = Phrase("{player} leads {cards}.", "{player}が{cards}を出しました。")
_BEATS: Final = Phrase(
    "{player} plays {cards} on {beaten}.", "{player}が{beaten}に{cards}を出しました。"
)


def apply(before: DaifugoState, move: DaifugoMove, secret: bytes, events: Events) -> DaifugoState:
    state = before.successor()
    if state.phase is Phase.TAX:
        if not tax.pay(state, move.cards, events):
            deal.begin_play(state, events)
        return state
    if move.verb is PASS:
        turns.record_pass(state, events)
        turns.move_on(state, events)
        return state

    counter: HouseRule | None = None
    if move.verb is PLAY:
        counter = trick.countering_rule(before, move)
        _play(state, move, counter is not None, events)
        if not state.is_in(state.turn):
            places.finish_by_play(before, state, move, events)
    else:
        effects.demand_due(state).make(state, move, events)
        places.place_emptied_hands(state, events)
    if places.is_deal_over(state):
        return deal.end_deal(state, secret, events)
    if not effects.ask_next(state, move.verb):
        _end_turn(state, counter, events)
    return state


def _play(state: DaifugoState, play: DaifugoMove, is_counter: bool, events: Events) -> None:
    house, player, beaten = state.rules.house, state.turn, state.trick
    state.take_from(player, play.cards)
    turns.record_play(state, play)
    if events is not None:
        played = {"player": player, "cards": play.words(), "shape": f"SHAPE_{play.shape.code}"}
        events.append({"cardsPlayed": played})
        if events.explains:
            phrase, under = (_LEADS, play) if beaten is None else (_BEATS, beaten)
            events.say(phrase.about(player=Who(player), cards=Played(play), beaten=Played(under)))
    if beaten is not None and not is_counter:
        for rule in house.on_beat:
            rule.on_beat(state, beaten, play, events)
    for rule in house.on_play:
        rule.on_play(state, play, events)


def _end_turn(state: DaifugoState, counter: HouseRule | None, events: Events) -> None:
    play = state.to_beat()
    for rule in state.rules.house.after_play:
        rule.after_play(state, play, events)
    cut_by = trick.cutting_rule(state, play) if counter is None else counter
    if cut_by is None:
        turns.move_on(state, events)
    else:
        turns.tell_cut(state, play, cut_by, events)
        turns.clear_trick(state, events)
