"""Seven Bridge's state, declared. Never compiled."""

from typing import Annotated

from cardrules.authoring.declaring import Key
from cardrules.authoring.fields import Lies, Lifetime
from cardrules.authoring.kinds import (
    Choice,
    NumberList,
    OnePlayer,
    PlayerOrNobody,
    SomePlayers,
    WholeNumber,
    YesOrNo,
)
from cardrules.authoring.pile_kinds import CardLists, CardSets, DrawnCard, SeenBy
from cardrules.core.cards import NO_CARD, Card, CardSet
from cardrules.core.players import NO_PLAYERS, NOBODY, PlayerSet
from cardrules.games.seven_bridge.rules.melds import Meld
from cardrules.games.seven_bridge.rules.table import Melds
from cardrules.games.seven_bridge.rules.terms import LARGEST_SCORE, Phase, Rules

_TOTALS = NumberList(-LARGEST_SCORE, LARGEST_SCORE, each=True)


class SevenBridgeBoard:
    rules: Rules
    hands: Annotated[list[CardSet], CardSets(SeenBy.OWNER, each=True)]
    stock: Annotated[list[Card], CardLists(SeenBy.NOBODY, takes_the_rest=True)]
    discards: Annotated[list[Card], CardLists(SeenBy.EVERYONE), Lies.STACK]
    melds: Annotated[list[Meld], Melds()]
    turn: Annotated[int, OnePlayer()] = 0
    phase: Annotated[Phase, Choice(list(Phase), [phase.value for phase in Phase])] = Phase.TAKE
    # Who threw the card that players are asked about, in `CLAIM`.
    discarder: Annotated[int, PlayerOrNobody()] = NOBODY
    deal: Annotated[int, WholeNumber(0, lambda rules: rules.deals - 1)] = 0
    scores_before_deal: Annotated[list[int], _TOTALS, Key("scores")]
    starter: Annotated[int, OnePlayer()] = 0
    reshuffles_used: Annotated[int, WholeNumber(0, lambda rules: rules.reshuffles)] = 0
    # Who has not yet finished a turn in this deal.
    yet_to_play: Annotated[PlayerSet, SomePlayers()] = NO_PLAYERS
    # The player to act made their first meld of the deal in this turn.
    opened_this_turn: Annotated[bool, YesOrNo()] = False
    # That the latest move was a draw is public. The card that it drew is not.
    just_drew: Annotated[bool, YesOrNo(), Lifetime.MOVE] = False
    # What the deal cost each player. It is empty until `OVER`.
    charges: Annotated[list[int], NumberList(0, Rules.highest_charge)]
    drawn: Annotated[Card, DrawnCard(lambda state: state.turn), Lifetime.MOVE, Key("received")] = (
        NO_CARD
    )
