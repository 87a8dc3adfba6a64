"""A plug-in's words for the scene, from its board's declarations and its facts."""

from collections.abc import Mapping, Sequence
from typing import Any, Final

from cardrules.authoring.badge import Badge
from cardrules.authoring.fields import DerivedField
from cardrules.authoring.glossary import usual_name
from cardrules.authoring.kinds import Kind, OnePlayer
from cardrules.authoring.layout import Layout
from cardrules.authoring.scenery import DEAL, Caption, Scenery
from cardrules.authoring.spots import EVERYONE, Spot
from cardrules.core.cards import Card, CardSet
from cardrules.core.json_reader import Json
from cardrules.core.piles import Sight
from cardrules.core.players import NOBODY
from cardrules.core.speech import Detail, Phrase, Series, Term, Voice, Who, so_many_points
from cardrules.core.text import Text, camel_case
from cardrules.plugin.cards import NamedDeck, Spoken
from cardrules.plugin.kinds import PlayerOrNone, ReceivedCards, TextChoice
from cardrules.plugin.moves import ActionMove
from cardrules.plugin.private import PrivateValues
from cardrules.plugin.state import BoardState

_NOT_NOW: Final = Phrase("No move uses {card} now.", "今は{card}を使う手がありません。")
_NAMED: Final = Phrase("{name}: {value}", "{name}：{value}")
_ALONE: Final = Phrase("{name}", "{name}")
_SCORED: Final = Phrase("Scored {points}", "{points}を獲得")
_LOST: Final = Phrase("Lost {points}", "{points}の失点")
_NO_CHANGE: Final = Phrase("No points", "増減なし")
# With cards, `pass` hands them on.
_PASS_ON: Final = Text("Pass", "渡す")


class BoardScenery(Scenery[BoardState, ActionMove]):
    def __init__(self, deck: NamedDeck, words: Mapping[str, Text]) -> None:
        self._deck: Final = deck
        self._words: Final = words

    def layout(self, state: BoardState) -> Layout:
        return state.table.layout

    def board(self, state: BoardState) -> object:
        return state.board

    def dress(self, state: BoardState, spot: Spot, voice: Voice) -> None:
        if spot.cards and spot.seen_by == EVERYONE and spot.owner == NOBODY:
            for name, players in state.game.players_of_piles(state.board).items():
                if camel_case(name) == spot.id and len(players) == len(spot.cards):
                    spot.played_by = list(players)

    def setting(self, state: BoardState, moves: Sequence[ActionMove], voice: Voice) -> Any:
        """The names if a move names a player, and the hand if one names a card from elsewhere."""
        hand = state.board.hands[state.to_act()]
        names: tuple[str, ...] = ()
        named: set[str] = set()
        for move in moves:
            named.update(move.action.cards)
            if move.action.player is not None:
                names = voice.names
        return names, None if named.issubset(hand) else tuple(hand)

    def caption(self, move: ActionMove, setting: Any, voice: Voice) -> Caption:
        names, hand = setting
        action = move.action
        cards = list(action.cards)
        parts = [self._deck.in_words(card, voice) for card in cards]
        if action.suit is not None:
            parts.append(self._deck.in_words(action.suit, voice))
        if action.number is not None:
            parts.append(str(action.number))
        if action.player is not None:
            parts.append("→ " + _distinct_name(action.player, Voice(voice.language, names)))
        is_passing_on = action.verb == "pass" and cards and "pass" not in self._words
        verb = (_PASS_ON if is_passing_on else self._name(action.verb)).in_language(voice.language)
        label = verb + voice.choose(" ", "：") + " ".join(parts) if parts else verb
        return Caption(label, cards if hand is None else _held(cards, list(hand)))

    def cards_used(self, state: BoardState, moves: Sequence[ActionMove]) -> CardSet:
        named: set[str] = set()
        for move in moves:
            named.update(move.action.cards)
        return self._deck.asked_for([self._deck.numbers[name] for name in named])

    def why_not(self, state: BoardState, card: Card) -> Detail:
        return _NOT_NOW.about(card=Spoken(self._deck, [self._deck.names[card]]))

    def badges(self, state: BoardState) -> list[Badge]:
        board = state.board
        badges = [Badge("deal", DEAL.about(number=board.deal + 1))] if board.deal else []
        for field in state.table.layout.shown:
            kind = field.kind
            # The prompt tells of the phase.
            is_told_elsewhere = field.name in ("scores", "deal", "phase") or isinstance(
                field, DerivedField
            )
            if is_told_elsewhere or kind.holds_cards() or isinstance(kind, ReceivedCards):
                continue
            if not isinstance(kind, PrivateValues):
                name = field.label or self._name(field.key)
                badges += self._badges(state, field.key, name, field.value(board), kind)
        return badges

    def badges_for(self, state: BoardState, sight: Sight, voice: Voice) -> list[Badge]:
        badges: list[Badge] = []
        for field in state.table.layout.shown:
            kind = field.kind
            if isinstance(kind, PrivateValues):
                name, values = (
                    field.label or self._name(field.key),
                    getattr(state.board, field.name),
                )
                for player, value in enumerate(values):
                    if sight.sees(player):
                        badges += self._badge(field.key, name, value, kind.kind, player)
        reader = None if sight.player == NOBODY else sight.player
        for key, value in state.game.facts(state.board, reader, voice).items():
            badges += self._badges(state, key, self._name(key), value, None)
        return badges

    def deal_result(
        self, before: BoardState, after: BoardState, told: Json
    ) -> tuple[list[int], list[Detail]]:
        """The event's `points` if it has them. Otherwise what the scores have gained."""
        points = told.get("points")
        if not _is_a_number_each(points, after.table.players):
            began_at_zero = before.board.deal == 0 and not after.game.takes_carry_over
            earlier = [0] * after.table.players if began_at_zero else before.scores()
            points = [score - earlier[player] for player, score in enumerate(after.scores())]
        assert isinstance(points, list)
        reasons: list[Detail] = []
        for gained in points:
            phrase = _SCORED if gained > 0 else _LOST if gained < 0 else _NO_CHANGE
            reasons.append(phrase.about(points=so_many_points(abs(gained))))
        return points, reasons

    def _name(self, key: str) -> Text:
        return self._words.get(key) or usual_name(key)

    def _badges(
        self, state: BoardState, key: str, name: Text, value: Any, kind: Kind | None
    ) -> list[Badge]:
        """A list with a number for each player is taken to be by player."""
        if not _is_a_number_each(value, state.table.players):
            return self._badge(key, name, value, kind, NOBODY)
        return [
            Badge(key, _NAMED.about(name=name, value=number), None, player)
            for player, number in enumerate(value)
        ]

    def _badge(
        self, key: str, name: Text, value: object, kind: Kind | None, player: int
    ) -> list[Badge]:
        if value is True:
            return [Badge(key, _ALONE.about(name=name), None, player)]
        words = self._in_words(value, kind)
        if words is None:
            return []
        return [Badge(key, _NAMED.about(name=name, value=words), None, player)]

    def _in_words(self, value: object, kind: Kind | None) -> Detail | None:
        """None for what is false or empty, or has no short wording."""
        if isinstance(value, list):
            parts = [self._in_words(part, kind) for part in value]
            worded = [part for part in parts if part is not None]
            return Series(worded) if worded else None
        if isinstance(value, bool) or not isinstance(value, (int, float, str)) or value == "":
            return None
        if isinstance(value, int) and isinstance(kind, (OnePlayer, PlayerOrNone)):
            return Who(value)
        text = str(value)
        if isinstance(value, str) and text not in self._words and self._deck.can_name(text):
            return Spoken(self._deck, [text])
        is_a_word = isinstance(kind, TextChoice) or text in self._words
        name = self._name(text) if is_a_word else Text(text, text)
        return Term(text, name.en, name.ja)


def _is_a_number_each(value: object, players: int) -> bool:
    return isinstance(value, list) and len(value) == players and all(type(n) is int for n in value)


def _distinct_name(player: int, voice: Voice) -> str:
    """Two players may have been given the same name."""
    names = [Who(other).spoken(voice) for other in range(max(player + 1, len(voice.names)))]
    return names[player] if names.count(names[player]) == 1 else f"{names[player]} ({player})"


def _held(cards: list[str], hand: list[str]) -> list[str]:
    held: list[str] = []
    for card in cards:
        if card in hand:
            hand.remove(card)
            held.append(card)
    return held
