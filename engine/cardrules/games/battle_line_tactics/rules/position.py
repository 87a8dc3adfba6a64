"""The kinds of field that two decks call for, and what a position may leave unsaid."""

from typing import Any, Final, cast

from cardrules.authoring.kinds import Choice, NumberList
from cardrules.authoring.pile_kinds import CardLists, DrawnCard, Piles, SeenBy
from cardrules.authoring.position import Position
from cardrules.core.cards import NO_CARD, Card, Deck
from cardrules.core.errors import Inconsistent
from cardrules.core.piles import CardCount, Pile, Sight, deal_hidden
from cardrules.core.players import with_player
from cardrules.games.battle_line_tactics.rules.cards import (
    CARDS,
    LEADERS,
    TACTIC,
    TROOP,
    Back,
    MixedCards,
    back_of,
    mixed,
)
from cardrules.games.battle_line_tactics.rules.state import TacticsState
from cardrules.games.battle_line_tactics.rules.terms import FLAGS, Phase

PHASE: Final = Choice(list(Phase), [phase.value for phase in Phase])
# By back.
_HELD_KEYS: Final = ("troopsHeld", "tacticsHeld")
_HELD: Final = NumberList(0, CARDS, each=True)


class MixedPiles(Piles):
    """Each pile is a `MixedCards`."""

    def members(self, pile: Any, deck: Deck) -> list[Card]:
        cards: MixedCards = pile
        return cards.members()

    def packed(self, cards: list[Card], deck: Deck) -> object:
        return mixed(cards)

    def count_pile(self, pile: Any, count: CardCount) -> None:
        cards: MixedCards = pile
        if cards.troops or cards.tactics:
            count.add(cards.as_set())


class Hands(MixedPiles):
    """A position may say how many troops and tactics each holds. Otherwise it hides only troops."""

    def dealt(self, position: Position, key: str, listed: Any) -> object:
        hands: list[MixedCards] = []
        for player, hand in enumerate(position.piles[key]):
            cards, hidden = hand.cards, _hidden_by_back(position, player, hand)
            for back in (TROOP, TACTIC):
                unlisted = _unlisted(position, back)
                if hidden[back] > len(unlisted):
                    raise position.given.error(
                        f"hands[{player}].hidden",
                        f"needs {hidden[back]} {'tactics' if back else 'troops'}, but only "
                        f"{len(unlisted)} are left that are listed nowhere",
                    )
                cards = cards + _taken(position, unlisted[: hidden[back]])
            hands.append(mixed(cards))
        return hands


class Stock(CardLists):
    """The deck of the cards with one back. It gets all of them that a position lists nowhere."""

    def __init__(self, back: Back) -> None:
        super().__init__(SeenBy.NOBODY)
        self._back: Final = back

    def dealt(self, position: Position, key: str, listed: Any) -> object:
        unlisted = _taken(position, _unlisted(position, self._back))
        return deal_hidden(position.piles[key][0], unlisted) + unlisted

    def count_pile(self, pile: Any, count: CardCount) -> None:
        cards: list[Card] = pile
        for card in cards:
            if back_of(card) != self._back:
                raise Inconsistent(f"{count.deck.names[card]} is in the wrong deck")
        count.add(mixed(cards).as_set())


class Received(DrawnCard):
    """Who drew it depends on the phase, so `fill_in_unsaid` reads it, once that is known."""

    def __init__(self) -> None:
        super().__init__(TacticsState.drawer)

    def read(self, position: Position, key: str, usual: Any) -> object:
        return NO_CARD


def has_played(state: TacticsState, sight: Sight) -> bool:
    return state.is_mid_turn()


def troops_held(state: TacticsState, sight: Sight) -> list[int]:
    return [hand.troop_count() for hand in state.hands]


def tactics_held(state: TacticsState, sight: Sight) -> list[int]:
    return [hand.tactic_count() for hand in state.hands]


def fill_in_unsaid(state: TacticsState, position: Position) -> None:
    """The tactics played are those at the flags, and `played` alone says which phase it is."""
    given = position.given
    for player in range(2):
        for flag in range(FLAGS):
            side = state.side_cards(flag, player)
            if not given.length("tacticsPlayed"):
                state.tactics_played[player] += side.tactic_count()
            if side.has_any(LEADERS):
                state.leader_played_by = with_player(state.leader_played_by, player)
    if given.flag("played"):
        implied = Phase.DRAW if state.can_draw() else Phase.END
        state.phase = cast("Phase", PHASE.read(position, "phase", implied))
        if state.phase is Phase.PLAY:
            raise given.error("played", "cannot be true in PHASE_PLAY, before the turn's card")
    if state.is_decided():
        state.phase = Phase.OVER
    state.drawn = cast("Card", DrawnCard(TacticsState.drawer).read(position, "received", NO_CARD))


def _hidden_by_back(position: Position, player: int, hand: Pile) -> list[int]:
    shown = mixed(hand.cards)
    listed, hidden = [shown.troop_count(), shown.tactic_count()], [hand.hidden, 0]
    stated = [back for back in (TROOP, TACTIC) if position.given.length(_HELD_KEYS[back])]
    for back in stated:
        counts = cast("list[int]", _HELD.read(position, _HELD_KEYS[back], None))
        of_this_back = counts[player] - listed[back]
        disagrees = back != stated[0] and of_this_back != hidden[back]
        if disagrees or not 0 <= of_this_back <= hand.hidden:
            raise position.given.error(
                _HELD_KEYS[back],
                f"does not fit {hand.path}, which lists {listed[TROOP]} troops and "
                f"{listed[TACTIC]} tactics and hides {hand.hidden} cards",
            )
        hidden[back], hidden[1 - back] = of_this_back, hand.hidden - of_this_back
    return hidden


def _unlisted(position: Position, back: Back) -> list[Card]:
    return [card for card in position.unlisted() if back_of(card) == back]


def _taken(position: Position, cards: list[Card]) -> list[Card]:
    """The same cards, which are now no longer among the unlisted."""
    for card in cards:
        position.unlisted().remove(card)
    return cards
