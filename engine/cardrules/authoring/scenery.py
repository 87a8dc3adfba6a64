"""What a game adds to the scene: only words, since piles and motions follow from its fields."""

from collections.abc import Sequence
from typing import Any, Final, Generic

from cardrules.authoring.badge import Badge
from cardrules.authoring.layout import Layout
from cardrules.authoring.match_rules import BuiltInState
from cardrules.authoring.spots import Spot
from cardrules.core.cards import NO_CARDS, Card, CardSet
from cardrules.core.json_reader import Json
from cardrules.core.piles import Sight
from cardrules.core.protocol import M, S
from cardrules.core.speech import Detail, Phrase, Voice, so_many_points
from cardrules.core.violation import Violation

PASS_LABEL: Final = Phrase("Pass", "パス")
DEAL: Final = Phrase("Deal {number}", "第{number}ラウンド")
_DEAL_OF: Final = Phrase("Deal {number} of {deals}", "第{number}ラウンド（全{deals}）")


class Caption:
    """A move on a screen: its button's words, the cards of the hand that it uses, and its pile."""

    def __init__(self, label: str, cards: list[str], pile: str | None = None) -> None:
        self.label: Final = label
        self.cards: Final = cards
        self.pile: Final = pile


class Refused(Detail):
    """A refusal's words, where a sentence is wanted."""

    def __init__(self, refusal: Violation) -> None:
        self._refusal: Final = refusal

    def spoken(self, voice: Voice) -> str:
        return self._refusal.in_voice(voice).message

    def opening(self, voice: Voice) -> str:
        return self.spoken(voice)


class Scenery(Generic[S, M]):
    """Questions about moves and cards are about `state.to_act()`, and may depend on their hand.

    The other answers are given to everyone, so they must depend on no hidden card.
    """

    def layout(self, state: S) -> Layout:
        return _built_in(state).match_rules().layout

    def board(self, state: S) -> object:
        """What holds the fields."""
        return state

    def free_spots(self, state: S) -> list[Spot]:
        """The piles that no field has yet, but that the next move may begin."""
        return []

    def dress(self, state: S, spot: Spot, voice: Voice) -> None:
        """Adds words to a pile. Without a label it gets its field's."""

    def setting(self, state: S, moves: Sequence[M], voice: Voice) -> Any:
        """All that the captions of these moves need of the state and of the players' names.

        Captions are kept under it from call to call, so it is hashable, and as small as can be.
        """
        return None

    def caption(self, move: M, setting: Any, voice: Voice) -> Caption:
        """No two legal moves have the same label. The voice knows no names."""
        raise NotImplementedError

    def cards_used(self, state: S, moves: Sequence[M]) -> CardSet:
        """A set with each card that some move uses. Only which cards it has counts."""
        used: int = NO_CARDS
        for move in moves:
            used |= move.card_set()
        return CardSet(used)

    def why_not(self, state: S, card: Card) -> Detail:
        """Why no move uses this card of the hand, if none is in `Definition.refused_moves`."""
        raise NotImplementedError

    def score(self, state: S, player: int, points: int) -> Detail:
        return so_many_points(points)

    def badges(self, state: S) -> list[Badge]:
        """Besides each player's score. A game adds its own to those of its house rules."""
        return _built_in(state).match_rules().hooks.badges(state)

    def badges_for(self, state: S, sight: Sight, voice: Voice) -> list[Badge]:
        """Those that differ from reader to reader."""
        return []

    def deal_result(self, before: S, after: S, told: Json) -> tuple[list[int], list[Detail]]:
        """By player, the points of the deal that has ended, and why.

        `told` is the explained event `dealEnded`, if the game has one.
        """
        scores = after.scores()
        return scores, [self.score(after, player, points) for player, points in enumerate(scores)]


AnyScenery = Scenery[Any, Any]


def deal_badges(state: BuiltInState, deals: int) -> list[Badge]:
    """A match that goes on from table to table has no known length."""
    phrase = DEAL if state.earlier_deals() else _DEAL_OF
    label = phrase.about(number=state.deal_in_match(), deals=deals)
    return [Badge("deal", label)] if deals > 1 or state.earlier_deals() else []


def _built_in(state: object) -> BuiltInState:
    assert isinstance(state, BuiltInState)
    return state
