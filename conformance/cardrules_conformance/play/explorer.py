"""Playing short games against nobody, and making a question of each turn."""

import random
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from itertools import islice
from typing import NamedTuple

import cardrules
from cardrules import Game, InvalidArgument, Move
from cardrules.core.options import Option
from cardrules_conformance.basics import Json, whole_position
from cardrules_conformance.play.cards import faces_of
from cardrules_conformance.play.flags import contested_flags
from cardrules_conformance.play.grids import crowded_grid
from cardrules_conformance.play.melds import late_deal
from cardrules_conformance.play.novelty import Novelty, features_of, marks_of
from cardrules_conformance.play.stacking import stacked
from cardrules_conformance.play.tricks import answering_hands
from cardrules_conformance.questions import Question
from cardrules_conformance.scope import Scope


class Table(NamedTuple):
    """A game's own way to build a start, how often it is used, and for how many turns."""

    build: Callable[[Game, random.Random], Json]
    share: float
    turns: tuple[int, ...]


# Optional: a game that is not listed starts from plain and stacked deals only.
TABLES = {
    "battle_line": Table(contested_flags, 0.99, (1, 1, 1, 2, 4)),
    "battle_line_tactics": Table(contested_flags, 0.99, (1, 1, 1, 2, 2, 7)),
    "daifugo": Table(answering_hands, 0.95, (2, 3, 4, 6, 12)),
    "seven_bridge": Table(late_deal, 0.96, (1, 2, 3, 4, 7)),
    "yubokumin": Table(crowded_grid, 0.98, (1, 1, 2, 4)),
}
MOVES_WEIGHED = 10
MOST_RARE_MOVES = 2
RARE = 1 / 12
TURNS_FROM_A_DEAL = 60


def explore(scope: Scope, seed: int, turns: int) -> Iterator[Question]:
    """The same questions for the same arguments, whatever the answers to them."""
    return islice(_Explorer(scope, seed).questions(), turns)


class _Explorer:
    def __init__(self, scope: Scope, seed: int) -> None:
        self._scope = scope
        self._rng = random.Random(seed)
        self._novelty = Novelty()

    def questions(self) -> Iterator[Question]:
        rng, table = self._rng, TABLES.get(self._scope.game)
        while True:
            deal = self._deal()
            if table is not None and rng.random() < table.share:
                start = self._first_that_loads(deal, [table.build(deal, rng)])
                if start is not None and not start.finished:
                    yield from self._play(start, rng.choice(table.turns))
            else:
                start = deal if rng.random() < 0.1 else self._stacked(deal)
                yield from self._play(start, TURNS_FROM_A_DEAL)

    def _play(self, game: Game, turns: int) -> Iterator[Question]:
        for _ in range(turns):
            if game.finished:
                break
            moves, after = self._choose(game)
            yield Question(game, moves)
            game = self._stacked(after) if any("dealt" in each for each in after.events) else after
        if game.finished:
            yield Question(game)

    def _choose(self, game: Game) -> tuple[tuple[Move, ...], Game]:
        """The moves to ask about, and where the first of them leads."""
        novelty, marks = self._novelty, marks_of(whole_position(game))
        moves = self._candidates(game)
        features = [features_of(game, marks, move, game.apply(move).events) for move in moves]
        indexes = range(len(moves))
        chosen = self._rng.choices(indexes, [novelty.of(each) ** 2 for each in features])
        novelty.note(features[chosen[0]])
        for index in indexes:
            is_rare = index not in chosen and novelty.of(features[index]) >= RARE
            if is_rare and len(chosen) <= MOST_RARE_MOVES:
                chosen.append(index)
                novelty.note(features[index])
        return tuple(moves[index] for index in chosen), game.apply(moves[chosen[0]])

    def _candidates(self, game: Game) -> list[Move]:
        """A few of the legal moves. The rarer its kind among them, the surer a move's place."""
        moves, rng = game.legal_moves(), self._rng
        if len(moves) <= MOVES_WEIGHED:
            return list(moves)
        indexes = [len(moves) - 1, *rng.sample(range(len(moves) - 1), min(len(moves) - 1, 40))]
        special = faces_of(game.game).special
        counts: dict[tuple[object, ...], int] = {}
        ranked: list[tuple[int, int, int]] = []
        for index in indexes:
            verb, *words = str(moves[index]).split()
            kind = (verb, len(words), *[word for word in words if word in special])
            counts[kind] = counts.get(kind, 0) + 1
            ranked.append((counts[kind], len(ranked), index))
        return [moves[index] for _, _, index in sorted(ranked)[:MOVES_WEIGHED]]

    def _stacked(self, deal: Game) -> Game:
        return self._first_that_loads(deal, stacked(deal, self._rng)) or deal

    def _first_that_loads(self, deal: Game, positions: Iterable[Json]) -> Game | None:
        for position in positions:
            with suppress(InvalidArgument):
                seed = self._rng.getrandbits(64)
                return cardrules.new_game(deal.game, rules=deal.rules, position=position, seed=seed)
        return None

    def _deal(self) -> Game:
        """Options that the game refuses together are drawn again."""
        scope, rng = self._scope, self._rng
        while True:
            players = rng.choice(scope.players)
            with suppress(InvalidArgument):
                rules = self._any_rules(players) if scope.rules is None else scope.rules
                return cardrules.new_game(
                    scope.game, players, rules=rules, seed=rng.getrandbits(64)
                )

    def _any_rules(self, players: int) -> Json:
        listing, rng = self._scope.listing, self._rng
        if rng.random() < 0.2:
            return dict(rng.choice(listing.presets).values)
        share = rng.choice((0.25, 0.5, 0.7))
        rules: Json = {}
        for option in rng.sample(listing.options, len(listing.options)):
            if rng.random() < share:
                rules[option.name] = self._any_value(option, players)
                rules |= dict.fromkeys(option.needs, True) | dict.fromkeys(option.excludes, False)
        return rules

    def _any_value(self, option: Option, players: int) -> object:
        rng = self._rng
        if option.kind == "switch":
            return not option.default
        if option.kind == "card":
            return rng.choice(list(faces_of(self._scope.game).rank))
        if option.kind == "numbers":
            return [rng.randint(max(option.low, -9), min(option.high, 9)) for _ in range(players)]
        return rng.randint(option.low, min(option.high, option.low + rng.choice((2, 5))))
