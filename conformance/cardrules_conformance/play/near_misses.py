"""Moves for an adapter to validate: mostly illegal ones that are one step from a legal one."""

import re
from collections.abc import Hashable, Iterator
from contextlib import suppress
from random import Random
from typing import Any

from cardrules import Game, IllegalMove, InvalidArgument
from cardrules_conformance.common import Json
from cardrules_conformance.engine import set_up, usual_notation, whole_position
from cardrules_conformance.games.faces import faces_of
from cardrules_conformance.play.novelty import Novelty, marks_of
from cardrules_conformance.questions import Attempt, Question
from cardrules_conformance.scope import Scope

MOST_ATTEMPTS = 4
RARE = 1 / 8
_NUMBER = re.compile(r"(?<![^ ,])-?[0-9]+(?![^ ,])")


def fair_attempt(scope: Scope, game: Game, player: int, move: str) -> Attempt | None:
    """The attempt in the usual notation, if it tests the rules and not the reading of text."""
    judged = _judged(scope, game, game.rules, player, move)
    return None if judged is None else judged[0]


def _judged(
    scope: Scope, game: Game, rules: Json, player: int, move: str
) -> tuple[Attempt, str | None] | None:
    """A fair attempt, and the rule that refuses it."""
    try:
        move = usual_notation(scope.game, move)
    except IllegalMove as unread:
        # A card named twice is refused as it is read, and is a fair thing to ask.
        if unread.rule != "CARD_NOT_HELD":
            return None
    if not scope.knowledge.can_read_move(rules, move):
        return None
    try:
        # A loosely written move, such as one with a bare joker, becomes the move that it means.
        return Attempt(player, str(game.resolve(move, player))), None
    except IllegalMove as refusal:
        rule = refusal.rule
    is_off = rule == "NOT_IN_THESE_RULES" and scope.rules is not None
    if is_off or rule in ("UNREADABLE_MOVE", "AMBIGUOUS_MOVE"):
        return None
    return Attempt(player, move), rule


class NearMisses:
    """Makes many at each turn, and keeps those whose fault is the rarest so far."""

    def __init__(self, scope: Scope, seed: int) -> None:
        self._scope = scope
        self._rng = Random(f"near misses {seed}")
        self._faces = faces_of(scope.game)
        self._novelty = Novelty()
        # A legal move of each kind and size seen so far, to try again at the wrong time.
        self._kinds: dict[Hashable, str] = {}

    def added_to(self, question: Question) -> Question:
        if question.deal_seed is not None:
            return question
        game, novelty = question.game, self._novelty
        position, rules = whole_position(game), game.rules
        marks = marks_of(position)
        found: dict[Attempt, list[Hashable]] = {}
        for change, player, move in self._candidates(question, rules, position):
            judged = _judged(self._scope, game, rules, player, move)
            if judged is not None:
                attempt, rule = judged
                kind = self._faces.kind_of(attempt.move)
                found[attempt] = [(rule, change, kind), *[(rule, kind[0], m) for m in marks]]
        chosen: list[Attempt] = []
        while found and len(chosen) < MOST_ATTEMPTS:
            best = max(found, key=lambda attempt: novelty.of(found[attempt]))
            if chosen and novelty.of(found[best]) < RARE:
                break
            novelty.note(found.pop(best))
            chosen.append(best)
        return question._replace(attempts=tuple(dict.fromkeys([*question.attempts, *chosen])))

    def _candidates(
        self, question: Question, rules: Json, position: Json
    ) -> Iterator[tuple[str, int, str]]:
        """What was changed, the player, and the move."""
        game, rng = question.game, self._rng
        player = question.player
        if player is None:
            player = (game.players_to_act or [rng.randrange(game.players)])[0]
        hand = position["hands"][player]["cards"]
        legal = game.legal_moves(player)
        moves = [str(move) for move in (*question.moves[:1], *_some(legal, 1, rng))]
        for move in moves:
            self._kinds[self._faces.kind_of(move)] = move
        for move in _some(list(self._kinds.values()), 2, rng):
            yield "another time", player, self._with_cards_from(hand, move)
        for move in self._only_looser_rules_allow(game, rules, position, player):
            yield "looser rules", player, move
        if not moves:
            return
        yield "nothing", player, moves[0]
        other = (player + rng.randrange(1, max(2, game.players))) % game.players
        yield "player", other, self._with_cards_from(position["hands"][other]["cards"], moves[0])
        for move in moves:
            for change, changed in _some(list(self._changes(move, hand, position)), 3, rng):
                yield change, player, changed

    def _changes(self, move: str, hand: list[str], position: Json) -> Iterator[tuple[str, str]]:
        rng, faces = self._rng, self._faces
        verb, *words = move.split()
        spare = [card for card in hand if card not in words]
        if places := [at for at, word in enumerate(words) if faces.card_in(word)]:
            at = rng.choice(places)
            before, card, after = [verb, *words[:at]], words[at], words[at + 1 :]
            yield "one too few", " ".join([*before, *after])
            yield "a card twice", " ".join([*before, card, card, *after])
            if spare:
                yield "one card off", " ".join([*before, self._like(card, spare), *after])
                yield "one too many", " ".join([*before, card, self._like(card, spare), *after])
            if elsewhere := [each for each in _cards_in(position) if each not in hand]:
                yield "not held", " ".join([*before, self._like(card, elsewhere), *after])
        for at, word in enumerate(words):
            wild, named, face = word.partition("=")
            naturals = [each for each in words if each in faces.rank]
            if wild in faces.special and naturals:
                other = f"{wild}={self._like(face or rng.choice(naturals), list(faces.rank))}"
                beside = f"{wild}={faces.beside(rng.choice(naturals), rng)}"
                for new in (other, beside, wild) if named else (other, beside):
                    change = "a joker unnamed" if new == wild else "a joker misnamed"
                    yield change, " ".join([verb, *words[:at], new, *words[at + 1 :]])
        for index, number in enumerate(_NUMBER.finditer(move)):
            for step in (-1, 1, rng.choice((-2, 2, 3))):
                changed = f"{move[: number.start()]}{int(number[0]) + step}{move[number.end() :]}"
                yield f"number {index} {step:+}", changed
        other_verb = rng.choice(list(self._kinds.values())).partition(" ")[0]
        yield "kind", " ".join([other_verb, *words])

    def _like(self, card: str, among: list[str]) -> str:
        """Of a few of the cards, the one that is nearest."""
        few: list[str] = _some(among, 6, self._rng)
        return min(few, key=lambda other: self._faces.distance(card, other)).partition("=")[0]

    def _with_cards_from(self, hand: list[str], move: str) -> str:
        """The move with cards of this hand, as far as they go."""
        words = move.split()
        spare = [card for card in self._rng.sample(hand, len(hand)) if card not in words]
        for at, word in enumerate(words):
            if spare and self._faces.card_in(word) not in (None, *hand):
                words[at] = spare.pop()
        return " ".join(words)

    def _only_looser_rules_allow(
        self, game: Game, rules: Json, position: Json, player: int
    ) -> list[str]:
        looser = self._scope.knowledge.loosened(rules, position)
        if looser is not None and self._rng.random() < 0.5:
            with suppress(InvalidArgument):
                moves = _some(set_up(game.game, *looser).legal_moves(player), 12, self._rng)
                return [str(move) for move in moves if game.validate(str(move), player)][:4]
        return []


def _some(items: Any, count: int, rng: Random) -> list[Any]:
    return [items[at] for at in rng.sample(range(len(items)), min(count, len(items)))]


def _cards_in(data: Any) -> Iterator[str]:
    if isinstance(data, dict):
        if "cards" in data:
            yield from data["cards"]
        elif "card" in data:
            yield data["card"]
        else:
            yield from _cards_in(list(data.values()))
    elif isinstance(data, list):
        for item in data:
            if isinstance(item, (dict, list)):
                yield from _cards_in(item)
