"""The state of Battle Line with tactics, declared. Never compiled."""

from typing import Annotated

from cardrules.authoring.declaring import Key
from cardrules.authoring.fields import Lifetime
from cardrules.authoring.kinds import Derived, NumberList, OnePlayer, SomePlayers, WholeNumber
from cardrules.authoring.pile_kinds import SeenBy
from cardrules.core.cards import NO_CARD, Card
from cardrules.core.players import NO_PLAYERS, PlayerSet
from cardrules.core.text import Text
from cardrules.games.battle_line_tactics.rules import position
from cardrules.games.battle_line_tactics.rules.cards import EMPTY, TACTIC, TROOP, MixedCards
from cardrules.games.battle_line_tactics.rules.position import Hands, MixedPiles, Received, Stock
from cardrules.games.battle_line_tactics.rules.terms import (
    EMPTY_SIDES,
    FLAGS,
    LAST_PASS,
    MOST_TACTICS_PLAYED,
    OPEN_LINE,
    SCOUT_DRAWS,
    Phase,
    Rules,
)
from cardrules.line.rules.flags import Line
from cardrules.line.rules.position import Flags
from cardrules.line.rules.state import LineState

_FACE_UP = MixedPiles(SeenBy.EVERYONE)


class TacticsBoard:
    base: LineState
    rules: Rules
    hands: Annotated[list[MixedCards], Hands(SeenBy.OWNER, each=True)]
    stock: Annotated[list[Card], Stock(TROOP), Text("Troop deck", "部隊カードの山札")]
    tactics_stock: Annotated[list[Card], Stock(TACTIC), Text("Tactics deck", "戦術カードの山札")]
    sides: Annotated[list[MixedCards], Flags(FLAGS, _FACE_UP), Key("flags")] = EMPTY_SIDES
    line: Line = OPEN_LINE
    discards: Annotated[MixedCards, _FACE_UP] = EMPTY
    turn: Annotated[int, OnePlayer()] = 0
    phase: Annotated[Phase, position.PHASE] = Phase.PLAY
    scout_draws: Annotated[int, WholeNumber(0, SCOUT_DRAWS)] = 0
    # In a row, with no card played and no flag taken between them.
    passes: Annotated[int, WholeNumber(0, LAST_PASS)] = 0
    tactics_played: Annotated[list[int], NumberList(0, MOST_TACTICS_PLAYED, each=True)]
    leader_played_by: Annotated[PlayerSet, SomePlayers()] = NO_PLAYERS
    drawn: Annotated[Card, Received(), Lifetime.MOVE, Key("received")] = NO_CARD
    played: Annotated[None, Derived(position.has_played)]
    troops_held: Annotated[None, Derived(position.troops_held)]
    tactics_held: Annotated[None, Derived(position.tactics_held)]
