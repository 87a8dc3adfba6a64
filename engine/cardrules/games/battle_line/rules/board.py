"""Battle Line's state, declared. Never compiled."""

from typing import Annotated

from cardrules.authoring.declaring import Key
from cardrules.authoring.fields import Lifetime
from cardrules.authoring.kinds import OnePlayer, YesOrNo
from cardrules.authoring.pile_kinds import CardLists, CardSets, DrawnCard, SeenBy
from cardrules.core.cards import NO_CARD, Card, CardSet
from cardrules.games.battle_line.rules.terms import EMPTY_SIDES, FLAGS, OPEN_LINE, Rules
from cardrules.line.rules.flags import Line
from cardrules.line.rules.position import Flags
from cardrules.line.rules.state import LineState


class BattleLineBoard:
    base: LineState
    rules: Rules
    hands: Annotated[list[CardSet], CardSets(SeenBy.OWNER, each=True)]
    stock: Annotated[list[Card], CardLists(SeenBy.NOBODY, takes_the_rest=True)]
    sides: Annotated[list[CardSet], Flags(FLAGS, CardSets(SeenBy.EVERYONE)), Key("flags")] = (
        EMPTY_SIDES
    )
    line: Line = OPEN_LINE
    turn: Annotated[int, OnePlayer()] = 0
    # The turn's card has been played, and the turn waits for `end`.
    played: Annotated[bool, YesOrNo()] = False
    drawn: Annotated[Card, DrawnCard(LineState.drawer), Lifetime.MOVE, Key("received")] = NO_CARD
