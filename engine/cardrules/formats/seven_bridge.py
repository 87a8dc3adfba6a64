"""Seven Bridge's numbers and bytes."""

from typing import Any, Final

from cardrules.authoring.fields import Stored
from cardrules.authoring.format import Format
from cardrules.authoring.setup import Setup
from cardrules.core.binary import Reader, Writer
from cardrules.core.cards import JOKER, NO_CARDS, CardSet, cards_in, joker_count, to_set
from cardrules.core.errors import Inconsistent
from cardrules.games.seven_bridge.rules.melds import meld_of
from cardrules.games.seven_bridge.rules.state import SevenBridgeState
from cardrules.games.seven_bridge.rules.terms import Phase

# A named field, with one list of cards for each meld that has a joker.
_STAND_INS: Final = "standIns"


class _Melds(Stored):
    """The owner of each meld, and then the cards of each."""

    def write(self, state: Any, out: Writer, setup: Setup) -> None:
        game: SevenBridgeState = state
        out.sequence([meld.owner for meld in game.melds])
        for meld in game.melds:
            out.card_list(meld.listed)
        wild = [meld for meld in game.melds if joker_count(meld.cards)]
        if wild:
            field = out.field(_STAND_INS)
            for meld in wild:
                field.card_list(cards_in(meld.stand_ins))

    def restore(self, state: Any, reader: Reader, setup: Setup) -> None:
        game: SevenBridgeState = state
        game.melds = []
        for owner in reader.sequence(setup.players, "a meld's owner"):
            cards = to_set(reader.card_list(JOKER + 1, "a card of a meld"))
            stand_ins = _next_stand_ins(reader) if joker_count(cards) else NO_CARDS
            game.melds.append(meld_of(cards, stand_ins, owner, game.rules.runs))


def _next_stand_ins(reader: Reader) -> CardSet:
    field = reader.field(_STAND_INS)
    if field is None:
        raise Inconsistent("a meld has a joker, and nothing says what it stands for")
    listed = field.card_list(JOKER, "what a joker stands for")
    if len(set(listed)) < len(listed):
        raise Inconsistent("two jokers of a meld stand for the same card")
    return to_set(listed)


class _Charges(Stored):
    """A number for each player when the game is over, and nothing until then."""

    def write(self, state: Any, out: Writer, setup: Setup) -> None:
        game: SevenBridgeState = state
        for charge in game.charges:
            out.number(charge)

    def restore(self, state: Any, reader: Reader, setup: Setup) -> None:
        game: SevenBridgeState = state
        if game.phase is Phase.OVER:
            game.charges = [reader.number() for _ in range(setup.players)]


SEVEN_BRIDGE: Final = Format(
    number=2,
    options=(
        "deals",
        "reshuffles",
        "claim_needs_meld",
        "sevens_double",
        "niko_niko",
        "ask_every_player",
        "discard_to_go_out",
        "no_first_round_claims",
        "two_card_sevens",
        "one_turn_doubles",
        "claim_window",
        "card_charges",
        "jokers",
        "winner_collects",
        "first_discard",
        "ace_low_only",
        "round_the_corner",
        "target_score",
        "joker_charge",
        "only_winner_scores",
    ),
    fixed=(
        *("deal", "starter", "scores_before_deal"),
        *("hands", "stock", "discards", _Melds("melds")),
        *("turn", "phase", "reshuffles_used", "yet_to_play", "discarder"),
        *("opened_this_turn", "just_drew", "drawn", _Charges("charges")),
    ),
)
