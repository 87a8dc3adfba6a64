"""Daifugō's numbers and bytes."""

from typing import Any, Final

from cardrules.authoring.fields import Stored
from cardrules.authoring.format import Format
from cardrules.authoring.setup import Setup
from cardrules.core.binary import Reader, Writer
from cardrules.core.cards import joker_count
from cardrules.core.players import NOBODY
from cardrules.games.daifugo.rules.combinations import play_of, recognised
from cardrules.games.daifugo.rules.faces import NO_FACES, FaceSet
from cardrules.games.daifugo.rules.moves import EFFECT_VERBS
from cardrules.games.daifugo.rules.state import DaifugoState
from cardrules.games.daifugo.rules.terms import Phase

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


class _Hands(Stored):
    def write(self, state: Any, out: Writer, setup: Setup) -> None:
        game: DaifugoState = state
        for hand in game.hands:
            out.cards(hand)

    def restore(self, state: Any, reader: Reader, setup: Setup) -> None:
        game: DaifugoState = state
        game.set_hands([reader.cards() for _ in range(setup.players)])


class _Trick(Stored):
    """Its player, if any. Then its cards, and the faces that any jokers among them stand for."""

    def write(self, state: Any, out: Writer, setup: Setup) -> None:
        game: DaifugoState = state
        out.optional(game.trick_player)
        if game.trick is not None:
            out.cards(game.trick.cards)
            if game.trick.has_joker():
                out.bits(game.trick.named, _FACE_SET_BYTES)

    def restore(self, state: Any, reader: Reader, setup: Setup) -> None:
        game: DaifugoState = state
        game.trick_player = reader.optional(setup.players, "the trick's player")
        if game.trick_player != NOBODY:
            cards = reader.cards()
            named = FaceSet(reader.bits(_FACE_SET_BYTES)) if joker_count(cards) else NO_FACES
            game.trick = recognised(game.rules, play_of(cards, named))


class _Received(Stored):
    """Each receiver with their cards, and then nobody."""

    def write(self, state: Any, out: Writer, setup: Setup) -> None:
        game: DaifugoState = state
        for player in range(setup.players):
            if game.received[player]:
                out.optional(player)
                out.cards(game.received[player])
        out.optional(NOBODY)

    def restore(self, state: Any, reader: Reader, setup: Setup) -> None:
        game: DaifugoState = state
        while (player := reader.optional(setup.players, "a gift's receiver")) != NOBODY:
            game.mark_received(player, reader.cards())


class _VerbDue(Stored):
    """It takes a byte only in the phase EFFECT."""

    def write(self, state: Any, out: Writer, setup: Setup) -> None:
        game: DaifugoState = state
        if game.phase is Phase.EFFECT:
            out.byte(EFFECT_VERBS.index(game.verb_due))

    def restore(self, state: Any, reader: Reader, setup: Setup) -> None:
        game: DaifugoState = state
        if game.phase is Phase.EFFECT:
            game.verb_due = EFFECT_VERBS[reader.below(len(EFFECT_VERBS), "the effect due")]


DAIFUGO: Final = Format(
    number=3,
    options=tuple(_OPTIONS.split()),
    fixed=(
        "deal",
        "earlier_scores",
        "previous_order",
        "seating",
        _Hands("hands"),
        "set_aside",
        "phase",
        "turn",
        _Trick("trick"),
        "passed",
        "revolution",
        "finished",
        "fallen",
        _Received("received"),
        "skipped",
        "mustLead",
        "lockedSuits",
        "rankLocked",
        "jackBack",
        "reversed",
        "fouled",
        _VerbDue("verb_due"),
    ),
)
