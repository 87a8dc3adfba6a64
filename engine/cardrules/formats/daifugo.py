"""Daifugō's numbers and bytes."""

from typing import Any, Final

from cardrules.authoring.fields import Field, Stored
from cardrules.authoring.format import Format
from cardrules.authoring.setup import Setup
from cardrules.core.binary import Reader, Writer
from cardrules.core.cards import joker_count
from cardrules.core.carry_over import LARGEST_TOTAL
from cardrules.core.errors import Inconsistent
from cardrules.core.players import NOBODY
from cardrules.games.daifugo.house.back import AFTER_JACK
from cardrules.games.daifugo.house.fouls import FOULED
from cardrules.games.daifugo.house.miyako_ochi import FALLEN
from cardrules.games.daifugo.house.passing import MUST_LEAD
from cardrules.games.daifugo.house.rank_lock import RANK_LOCKED
from cardrules.games.daifugo.house.reverse import REVERSED
from cardrules.games.daifugo.house.revolution import IN_REVOLUTION
from cardrules.games.daifugo.house.skips import SKIPPED
from cardrules.games.daifugo.house.suit_lock import LOCKED_SUITS
from cardrules.games.daifugo.rules.combinations import play_of, recognised
from cardrules.games.daifugo.rules.faces import NO_FACES, FaceSet
from cardrules.games.daifugo.rules.moves import EFFECT_VERBS
from cardrules.games.daifugo.rules.state import DaifugoState
from cardrules.games.daifugo.rules.terms import PHASES, Phase

_FACE_SET_BYTES: Final = 8
_OPTIONS: Final = """
    jokers deals revolution jokers_exempt_from_tax miyako_ochi wild_jokers pass_locks_out
    everyone_must_pass may_pass_on_lead sequences_may_not_overlap jokers_extend_sequences suit_lock
    jokers_start_locks rank_lock spade_three sandstorm sequence_revolution effects_in_sequences
    seven_pass ten_discard twelve_bomber nine_reverse jack_back five_skip eight_cut ambulance
    rokurokubi foul_finish gekokujo blind_cards lead_card lead_card_every_deal automatic_tribute
    reseat_every points sequences tax simultaneous_tax joker_fouls top_rank_fouls eight_fouls
    spade_three_fouls fouls_follow_jack_back partial_suit_lock coup seven_revolution omen emperor
    four_stop joker_pair_clears six_cards_clear top_sequence_clears jokers_have_effects king_skip
    six_return tenpen_chii first_seat_leads lead_card_must_be_played last_deal_bonus
    keep_seats largest_set leavers_drop_out optional_effects tenpen_chii_skips_tax card_effects
"""
_BOARD: Final = """
    deal earlier_scores previous_order seating hands set_aside phase turn trick passed finished
    received verb_due
"""
_LAST_FIELDS: Final[list[Field]] = [
    SKIPPED,
    MUST_LEAD,
    LOCKED_SUITS,
    RANK_LOCKED,
    AFTER_JACK,
    REVERSED,
    FOULED,
]


class _FixedPart(Stored):
    """All in one step: with a step for each field, a stateless move took a quarter longer."""

    def write(self, state: Any, out: Writer, setup: Setup) -> None:
        game: DaifugoState = state
        out.number(game.deal)
        for score in game.earlier_scores:
            out.signed(score)
        out.sequence(game.previous_order)
        out.sequence(game.seating)
        for hand in game.hands:
            out.cards(hand)
        out.cards(game.set_aside)
        out.byte(PHASES.index(game.phase))
        out.byte(game.turn)
        _write_trick(game, out)
        out.players(game.passed)
        _write_field(IN_REVOLUTION, game, out)
        out.sequence(game.finished)
        _write_field(FALLEN, game, out)
        for player in range(setup.players):
            if game.received[player]:
                out.optional(player)
                out.cards(game.received[player])
        out.optional(NOBODY)
        for field in _LAST_FIELDS:
            _write_field(field, game, out)
        if game.phase is Phase.EFFECT:
            out.byte(EFFECT_VERBS.index(game.verb_due))

    def restore(self, state: Any, reader: Reader, setup: Setup) -> None:
        game: DaifugoState = state
        players = setup.players
        game.deal = reader.number()
        game.earlier_scores = [reader.signed() for _ in range(players)]
        if game.deal >= game.rules.deals:
            raise Inconsistent("deal is out of range")
        for score in game.earlier_scores:
            if abs(score) > LARGEST_TOTAL:
                raise Inconsistent("scores is out of range")
        game.previous_order = reader.sequence(players, "previousOrder")
        game.seating = reader.sequence(players, "seating")
        game.set_hands([reader.cards() for _ in range(players)])
        game.set_aside = reader.cards()
        game.phase = PHASES[reader.below(len(PHASES), "phase")]
        game.turn = reader.below(players, "turn")
        _restore_trick(game, reader)
        game.passed = reader.players(players, "passed")
        _restore_field(IN_REVOLUTION, game, reader)
        game.finished = reader.sequence(players, "finished")
        _restore_field(FALLEN, game, reader)
        while (player := reader.optional(players, "a gift's receiver")) != NOBODY:
            game.mark_received(player, reader.cards())
        for field in _LAST_FIELDS:
            _restore_field(field, game, reader)
        if game.phase is Phase.EFFECT:
            game.verb_due = EFFECT_VERBS[reader.below(len(EFFECT_VERBS), "the effect due")]


def _write_field(field: Field, game: DaifugoState, out: Writer) -> None:
    """Each of these house rules' fields is one zero while it is blank."""
    if game.rule_values and field.is_set(game):
        field.write(game, out, game.rules)
    else:
        out.byte(0)


def _restore_field(field: Field, game: DaifugoState, reader: Reader) -> None:
    if reader.byte() != 0:
        reader.offset -= 1
        field.restore(game, reader, game.rules)


def _write_trick(game: DaifugoState, out: Writer) -> None:
    out.optional(game.trick_player)
    if game.trick is not None:
        out.cards(game.trick.cards)
        if game.trick.has_joker():
            out.bits(game.trick.named, _FACE_SET_BYTES)


def _restore_trick(game: DaifugoState, reader: Reader) -> None:
    game.trick_player = reader.optional(game.rules.players, "the trick's player")
    if game.trick_player != NOBODY:
        cards = reader.cards()
        named = FaceSet(reader.bits(_FACE_SET_BYTES)) if joker_count(cards) else NO_FACES
        game.trick = recognised(game.rules, play_of(cards, named))


_FIELDS: Final = [IN_REVOLUTION.name, FALLEN.name, *[field.name for field in _LAST_FIELDS]]
DAIFUGO: Final = Format(
    number=3, options=tuple(_OPTIONS.split()), fixed=(_FixedPart(*_BOARD.split(), *_FIELDS),)
)
