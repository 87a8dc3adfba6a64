"""The numbers and bytes of both Battle Lines."""

from typing import Any, Final

from cardrules.authoring.fields import Stored
from cardrules.authoring.format import Format
from cardrules.authoring.setup import Setup
from cardrules.core.binary import Reader, Writer
from cardrules.core.errors import Inconsistent
from cardrules.games.battle_line_tactics.rules.cards import (
    ALL_TACTICS,
    ALL_TROOPS,
    MixedCards,
    Tactics,
)
from cardrules.games.battle_line_tactics.rules.state import TacticsState
from cardrules.line.rules.flags import Line
from cardrules.line.rules.state import LineState

_TROOP_BYTES: Final = 8
_TACTIC_BYTES: Final = 2


class _Line(Stored):
    """For each flag, who holds it and who completed their side first."""

    def write(self, state: Any, out: Writer, setup: Setup) -> None:
        game: LineState = state
        for flag in range(len(game.line.owners)):
            out.optional(game.line.owners[flag])
            out.optional(game.line.first_complete[flag])

    def restore(self, state: Any, reader: Reader, setup: Setup) -> None:
        game: LineState = state
        owners: list[int] = []
        first_complete: list[int] = []
        for _ in range(len(game.line.owners)):
            owners.append(reader.optional(2, "a flag's owner"))
            first_complete.append(reader.optional(2, "who completed a flag first"))
        game.line = Line(owners, first_complete)


class _HandsAndDiscards(Stored):
    """Each as a set of troops and a set of tactics."""

    def write(self, state: Any, out: Writer, setup: Setup) -> None:
        game: TacticsState = state
        for pile in [*game.hands, game.discards]:
            out.cards(pile.troops, _TROOP_BYTES)
            out.bits(pile.tactics, _TACTIC_BYTES)

    def restore(self, state: Any, reader: Reader, setup: Setup) -> None:
        game: TacticsState = state
        game.hands = [self._pile(reader), self._pile(reader)]
        game.discards = self._pile(reader)

    def _pile(self, reader: Reader) -> MixedCards:
        troops, tactics = reader.cards(_TROOP_BYTES), Tactics(reader.bits(_TACTIC_BYTES))
        if troops > ALL_TROOPS or tactics > ALL_TACTICS:
            raise Inconsistent("it has a card that is not in this game")
        return MixedCards(troops, tactics)


BATTLE_LINE: Final = Format(
    number=1,
    options=("jokers", "manual_claims"),
    fixed=("hands", "stock", "sides", _Line(), "turn", "played", "drawn"),
)
BATTLE_LINE_TACTICS: Final = Format(
    number=5,
    options=("tactics", "manual_claims", "claim_before_play"),
    fixed=(
        "stock",
        "tactics_stock",
        _Line(),
        "tactics_played",
        "sides",
        _HandsAndDiscards("hands", "discards"),
        "leader_played_by",
        "turn",
        "phase",
        "scout_draws",
        "passes",
        "drawn",
    ),
)
