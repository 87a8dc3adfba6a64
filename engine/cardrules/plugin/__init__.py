"""What a package needs to add a game. docs/plug-ins.md is the guide."""

from cardrules.authoring.fields import Lies
from cardrules.core.errors import Inconsistent
from cardrules.core.listing import Section, SpecialCard
from cardrules.core.options import Group, Number, Numbers, Preset, Switch
from cardrules.core.speech import (
    Count,
    Detail,
    Paragraph,
    Phrase,
    Series,
    Voice,
    Who,
    named,
    so_many_cards,
    so_many_points,
)
from cardrules.core.text import Text
from cardrules.core.violation import RefusalCode, Violation
from cardrules.plugin.action import Action
from cardrules.plugin.adapter import NOT_A_MOVE_NOW
from cardrules.plugin.board import (
    Board,
    FaceDown,
    FaceDownPiles,
    FaceUp,
    FaceUpEach,
    FaceUpPiles,
    Hands,
    Player,
    Private,
    Received,
)
from cardrules.plugin.card_game import CardGame
from cardrules.plugin.cards import JOKER, JOKER_RANK, PLAYING_CARDS, SUITS, rank_of, suit_of
from cardrules.plugin.dealer import Dealer
from cardrules.plugin.kinds import Between
from cardrules.plugin.rules import BoardStrategy

__all__ = [
    "JOKER",
    "JOKER_RANK",
    "NOT_A_MOVE_NOW",
    "PLAYING_CARDS",
    "SUITS",
    "Action",
    "Between",
    "Board",
    "BoardStrategy",
    "CardGame",
    "Count",
    "Dealer",
    "Detail",
    "FaceDown",
    "FaceDownPiles",
    "FaceUp",
    "FaceUpEach",
    "FaceUpPiles",
    "Group",
    "Hands",
    "Inconsistent",
    "Lies",
    "Number",
    "Numbers",
    "Paragraph",
    "Phrase",
    "Player",
    "Preset",
    "Private",
    "Received",
    "RefusalCode",
    "Section",
    "Series",
    "SpecialCard",
    "Switch",
    "Text",
    "Violation",
    "Voice",
    "Who",
    "named",
    "rank_of",
    "so_many_cards",
    "so_many_points",
    "suit_of",
]

# Compiling drops an enum's docstring.
Lies.__doc__ = "How a screen lays out the cards of a pile: as a `HAND`, a `STACK` or a `ROW`."
