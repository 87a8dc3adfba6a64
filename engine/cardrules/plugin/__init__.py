"""What a package needs to add a game. docs/plug-ins.md is the guide.

This package is never compiled, since plug-ins inherit from its classes.
"""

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
from cardrules.plugin.board import Board, FaceDown, FaceUp, FaceUpEach, Hands, Player
from cardrules.plugin.card_game import CardGame
from cardrules.plugin.cards import PLAYING_CARDS, rank_of, suit_of
from cardrules.plugin.dealer import Dealer
from cardrules.plugin.strategy import BoardStrategy

__all__ = [
    "PLAYING_CARDS",
    "Action",
    "Board",
    "BoardStrategy",
    "CardGame",
    "Count",
    "Dealer",
    "Detail",
    "FaceDown",
    "FaceUp",
    "FaceUpEach",
    "Group",
    "Hands",
    "Inconsistent",
    "Number",
    "Numbers",
    "Paragraph",
    "Phrase",
    "Player",
    "Preset",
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
