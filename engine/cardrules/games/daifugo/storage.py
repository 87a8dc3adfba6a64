"""A state's bytes. Their length depends on public facts only."""

from typing import Final

from cardrules.core.binary import Reader, Writer
from cardrules.core.cards import joker_count
from cardrules.core.players import NOBODY
from cardrules.games.daifugo.house.book import AFTER_FINISHED, AFTER_PASSED, AFTER_RECEIVED
from cardrules.games.daifugo.rules.combinations import play_of, recognised
from cardrules.games.daifugo.rules.faces import NO_FACES, FaceSet
from cardrules.games.daifugo.rules.moves import EFFECT_VERBS
from cardrules.games.daifugo.rules.state import PHASES, DaifugoState, Phase
from cardrules.games.daifugo.rules.terms import Rules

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
    out.byte(PHASES.index(state.phase))
    out.byte(state.turn)
    _write_trick(state, out)
    out.players(state.passed)
    AFTER_PASSED.write(state, out)
    out.sequence(state.finished)
    AFTER_FINISHED.write(state, out)
    _write_received(state, out)
    for field in AFTER_RECEIVED:
        field.write(state, out)
    if state.phase is Phase.EFFECT:
        out.byte(EFFECT_VERBS.index(state.verb_due))
    state.rules.layout.write_named(state, out)


def read_state(rules: Rules, reader: Reader) -> DaifugoState:
    players = rules.players
    deal = reader.number()
    scores = [reader.signed() for _ in range(players)]
    previous_order = reader.sequence(players, "a player of the previous order")
    seating = reader.sequence(players, "a seated player")
    state = DaifugoState(rules, deal, scores, previous_order, seating)
    state.set_hands([reader.cards() for _ in range(players)])
    state.set_aside = reader.cards()
    state.phase = PHASES[reader.below(len(PHASES), "the phase")]
    state.turn = reader.below(players, "the turn")
    _read_trick(state, reader)
    state.passed = reader.players(players, "who has passed")
    AFTER_PASSED.read(state, reader, players)
    state.finished = reader.sequence(players, "a finished player")
    AFTER_FINISHED.read(state, reader, players)
    _read_received(state, reader)
    for field in AFTER_RECEIVED:
        field.read(state, reader, players)
    if state.phase is Phase.EFFECT:
        state.verb_due = EFFECT_VERBS[reader.below(len(EFFECT_VERBS), "the effect due")]
    rules.layout.read_named(state, reader)
    return state


def _write_trick(state: DaifugoState, out: Writer) -> None:
    out.optional(state.trick_player)
    if state.trick is not None:
        out.cards(state.trick.cards)
        if state.trick.has_joker():
            out.bits(state.trick.named, _FACE_SET_BYTES)


def _read_trick(state: DaifugoState, reader: Reader) -> None:
    state.trick_player = reader.optional(state.rules.players, "the trick's player")
    if state.trick_player != NOBODY:
        cards = reader.cards()
        named = FaceSet(reader.bits(_FACE_SET_BYTES)) if joker_count(cards) else NO_FACES
        state.trick = recognised(state.rules, play_of(cards, named))


def _write_received(state: DaifugoState, out: Writer) -> None:
    for player in range(state.rules.players):
        if state.received[player]:
            out.optional(player)
            out.cards(state.received[player])
    out.optional(NOBODY)


def _read_received(state: DaifugoState, reader: Reader) -> None:
    while (player := reader.optional(state.rules.players, "a gift's receiver")) != NOBODY:
        state.mark_received(player, reader.cards())
