"""A state's bytes. Their length depends on public facts only."""

from typing import Final

from cardrules.core.binary import Reader, Writer
from cardrules.core.cards import ONE_JOKER
from cardrules.core.players import NOBODY
from cardrules.games.daifugo.cards import SUIT_COUNT
from cardrules.games.daifugo.combinations import play_of
from cardrules.games.daifugo.moves import GIVE, NAME
from cardrules.games.daifugo.options import Rules
from cardrules.games.daifugo.state import EFFECT, PHASE_NAMES, DaifugoState

_FACE_SET_BYTES: Final = 8


def write_state(state: DaifugoState, out: Writer) -> None:
    out.number(state.deal)
    for score in state.earlier_scores:
        out.signed(score)
    out.sequence(state.previous_order)
    out.sequence(state.seating)
    for hand in state.hands:
        out.cards(hand)
    out.cards(state.set_aside)
    out.byte(state.phase)
    out.byte(state.turn)
    _write_trick(state, out)
    out.byte(state.passed)
    out.flag(state.revolution)
    out.sequence(state.finished)
    out.optional(state.fallen)
    _write_received(state, out)
    _write_house_rules(state, out)


def read_state(rules: Rules, reader: Reader) -> DaifugoState:
    players = rules.players
    deal = reader.number()
    scores = [reader.signed() for _ in range(players)]
    previous_order = reader.sequence(players, "a player of the previous order")
    seating = reader.sequence(players, "a seated player")
    hands = [reader.cards() for _ in range(players)]
    state = DaifugoState(rules, deal, scores, previous_order, seating, hands)
    state.set_aside = reader.cards()
    state.phase = reader.below(len(PHASE_NAMES), "the phase")
    state.turn = reader.below(players, "the turn")
    _read_trick(state, reader)
    state.passed = reader.below(1 << players, "who has passed")
    state.revolution = reader.flag()
    state.finished = reader.sequence(players, "a finished player")
    state.fallen = reader.optional(players, "the fallen player")
    _read_received(state, reader)
    _read_house_rules(state, reader)
    return state


def _write_trick(state: DaifugoState, out: Writer) -> None:
    out.optional(state.trick_player)
    if state.trick is not None:
        out.cards(state.trick.cards)
        if state.trick.cards >= ONE_JOKER:
            out.cards(state.trick.named, _FACE_SET_BYTES)


def _read_trick(state: DaifugoState, reader: Reader) -> None:
    state.trick_player = reader.optional(state.rules.players, "the trick's player")
    if state.trick_player != NOBODY:
        cards = reader.cards()
        state.trick = play_of(cards, reader.cards(_FACE_SET_BYTES) if cards >= ONE_JOKER else 0)


def _write_received(state: DaifugoState, out: Writer) -> None:
    for player in range(state.rules.players):
        if state.received[player]:
            out.optional(player)
            out.cards(state.received[player])
    out.optional(NOBODY)


def _read_received(state: DaifugoState, reader: Reader) -> None:
    while (player := reader.optional(state.rules.players, "a gift's receiver")) != NOBODY:
        state.receive(player, reader.cards())


def _write_house_rules(state: DaifugoState, out: Writer) -> None:
    out.byte(state.skipped)
    out.flag(state.must_lead)
    out.byte(state.locked_suits)
    out.flag(state.rank_locked)
    out.flag(state.jack_back)
    out.flag(state.reversed)
    out.sequence(state.fouled)
    if state.phase == EFFECT:
        out.byte(state.effect_due - GIVE)


def _read_house_rules(state: DaifugoState, reader: Reader) -> None:
    players = state.rules.players
    state.skipped = reader.below(1 << players, "who is skipped")
    state.must_lead = reader.flag()
    state.locked_suits = reader.below(1 << SUIT_COUNT, "the locked suits")
    state.rank_locked = reader.flag()
    state.jack_back = reader.flag()
    state.reversed = reader.flag()
    state.fouled = reader.sequence(players, "a player who fouled")
    if state.phase == EFFECT:
        state.effect_due = GIVE + reader.below(NAME - GIVE + 1, "the effect due")
