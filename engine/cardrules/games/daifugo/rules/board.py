"""Daifugō's state, declared. Never compiled. position.py has the kinds that are its own."""

from typing import Annotated

from cardrules.authoring.declaring import Key
from cardrules.authoring.fields import Lies, Lifetime
from cardrules.authoring.kinds import (
    Choice,
    Derived,
    NumberList,
    OnePlayer,
    PlayersInOrder,
    SomePlayers,
    WholeNumber,
)
from cardrules.authoring.pile_kinds import CardSets, SeenBy
from cardrules.core.cards import NO_CARDS, CardSet
from cardrules.core.carry_over import LARGEST_TOTAL
from cardrules.core.players import NO_PLAYERS, NOBODY, PlayerSet
from cardrules.games.daifugo.rules.moves import GIVE, DaifugoMove, Verb
from cardrules.games.daifugo.rules.position import (
    PlayedCards,
    ReadLast,
    Trick,
    show_due,
    show_received,
    show_receiver,
)
from cardrules.games.daifugo.rules.terms import NO_CARDS_EACH, PHASE_NAMES, PHASES, Phase, Rules

_TOTALS = NumberList(-LARGEST_TOTAL, LARGEST_TOTAL, each=True)


class DaifugoBoard:
    rules: Rules
    # From 0.
    deal: Annotated[int, WholeNumber(0, lambda rules: rules.deals - 1)] = 0
    earlier_scores: Annotated[list[int], _TOTALS, Key("scores")]
    previous_order: Annotated[list[int], PlayersInOrder()]
    seating: Annotated[list[int], PlayersInOrder()]
    # These two change together, through `set_hand` and `set_hands`.
    hands: Annotated[list[CardSet], CardSets(SeenBy.OWNER, each=True)] = NO_CARDS_EACH
    still_in: PlayerSet = NO_PLAYERS
    set_aside: Annotated[CardSet, CardSets(SeenBy.NOBODY)] = NO_CARDS
    phase: Annotated[Phase, Choice(PHASES, PHASE_NAMES)] = Phase.PLAY
    turn: Annotated[int, OnePlayer()] = 0
    # The play to beat, and who made it.
    trick: Annotated[DaifugoMove | None, Trick()] = None
    trick_player: int = NOBODY
    played: Annotated[None, PlayedCards(), Lies.STACK]
    passed: Annotated[PlayerSet, SomePlayers()] = NO_PLAYERS
    # It means something only in the phase EFFECT.
    verb_due: Annotated[Verb, ReadLast(show_due), Key("effectsDue")] = GIVE
    # From first place down. When the game is over it lists everyone.
    finished: Annotated[list[int], PlayersInOrder()]
    # By player, the cards that the latest move gave them.
    received: Annotated[list[CardSet], ReadLast(show_received), Lifetime.MOVE] = NO_CARDS_EACH
    receiver: Annotated[None, Derived(show_receiver)]
