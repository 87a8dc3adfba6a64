"""Playing short games against nobody, and making a question of each turn."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from itertools import islice
from random import Random

from cardrules import Game, IllegalMove, InvalidArgument, Move
from cardrules_conformance.common import Json
from cardrules_conformance.engine import set_up, whole_position
from cardrules_conformance.games.faces import faces_of
from cardrules_conformance.games.knowledge import Build, Situation
from cardrules_conformance.play.near_misses import NearMisses, fair_attempt
from cardrules_conformance.play.novelty import Novelty, features_of, marks_of
from cardrules_conformance.play.random_rules import any_deal, can_reach
from cardrules_conformance.play.stacking import stacked
from cardrules_conformance.questions import Question
from cardrules_conformance.scope import Scope

MOVES_WEIGHED = 8
MOST_RARE_MOVES = 2
RARE = 1 / 12
TURNS_FROM_A_DEAL = 60
# A game that the kit does not know can only be played from its deal, so it is played further.
TURNS_OF_AN_UNKNOWN_GAME = 1500
TRIES_AT_A_SITUATION = 6
FIRST_DEALS_SHARE = 0.08


def stages(scope: Scope, seed: int, turns: int) -> dict[str, Iterator[Question]]:
    """Up to `turns` questions from the game's situations, and then as many from free play.

    The same arguments give the same questions, whatever the answers to them.
    """
    explorer, near_misses = Explorer(scope, seed), NearMisses(scope, seed)
    sources = {"rare situations": explorer.situations(), "seeded play": explorer.free_play()}
    return {
        stage: islice(map(near_misses.added_to, source) if scope.refusals else source, turns)
        for stage, source in sources.items()
    }


class Explorer:
    def __init__(self, scope: Scope, seed: int) -> None:
        self._scope = scope
        self._knowledge = scope.knowledge
        self._faces = faces_of(scope.game)
        self._rng = Random(seed)
        self._novelty = Novelty()

    def situations(self) -> Iterator[Question]:
        """Each that the scope's rules allow, once, and in a random order for a short run's sake."""
        situations = [each for each in self._knowledge.situations() if can_reach(self._scope, each)]
        self._rng.shuffle(situations)
        for situation in situations:
            for _ in range(TRIES_AT_A_SITUATION):
                if questions := list(self._built(situation.build, situation)):
                    yield from questions
                    break

    def free_play(self) -> Iterator[Question]:
        rng, hard_start = self._rng, self._knowledge.hard_start
        while True:
            if hard_start is not None and rng.random() < self._knowledge.hard_share:
                yield from self._built(hard_start)
                continue
            seed = rng.getrandbits(64)
            deal = any_deal(self._scope, rng, seed)
            if self._scope.deals:
                yield Question(deal, deal_seed=seed)
            if hard_start is None:
                yield from self._play(deal, TURNS_OF_AN_UNKNOWN_GAME)
            else:
                start = deal if rng.random() < 0.1 else self._stacked(deal)
                yield from self._play(start, TURNS_FROM_A_DEAL)

    def _built(self, build: Build, situation: Situation | None = None) -> Iterator[Question]:
        seed = self._rng.getrandbits(64)
        deal = any_deal(self._scope, self._rng, seed, situation)
        start = build(deal, self._rng)
        game = None if start is None else self._first_that_loads(deal, [start.position])
        if start is not None and game is not None and not game.finished:
            if self._scope.deals and self._rng.random() < FIRST_DEALS_SHARE:
                yield Question(deal, deal_seed=seed)
            yield from self._play(game, start.turns, start.moves, start.later)

    def _play(
        self, game: Game, turns: int, first: Sequence[str] = (), later: Sequence[str] = ()
    ) -> Iterator[Question]:
        for turn in range(turns):
            if game.finished:
                break
            to_act = game.players_to_act
            player = self._rng.choice(to_act) if len(to_act) > 1 else None
            question = self._question(game, player, later if turn else first)
            yield question
            game = game.apply(question.moves[0], player)
            is_new_deal = any("dealt" in event for event in game.events)
            if is_new_deal and self._knowledge.hard_start is not None:
                game = self._stacked(game)
        if game.finished and self._rng.random() < 0.3:
            yield Question(game)

    def _question(self, game: Game, player: int | None, wanted: Sequence[str]) -> Question:
        """Play goes on with the first of its moves."""
        mover = game.players_to_act[0] if player is None else player
        moves: list[Move] = []
        for move in wanted:
            with suppress(IllegalMove):
                moves.append(game.resolve(move, player))
        tried = wanted if self._scope.refusals else ()
        attempts = tuple(filter(None, (fair_attempt(self._scope, game, mover, m) for m in tried)))
        return Question(
            game, tuple(dict.fromkeys(moves)) or self._rare_moves(game, player), player, attempts
        )

    def _rare_moves(self, game: Game, player: int | None) -> tuple[Move, ...]:
        moves = self._candidates(game.legal_moves(player))
        if len(moves) == 1:
            return (moves[0],)
        novelty, marks = self._novelty, marks_of(whole_position(game))
        features = [
            features_of(self._faces, marks, str(move), game.apply(move, player).events)
            for move in moves
        ]
        indexes = range(len(moves))
        chosen = self._rng.choices(indexes, [novelty.of(each) ** 2 for each in features])
        novelty.note(features[chosen[0]])
        for index in indexes:
            is_rare = index not in chosen and novelty.of(features[index]) >= RARE
            if is_rare and len(chosen) <= MOST_RARE_MOVES:
                chosen.append(index)
                novelty.note(features[index])
        return tuple(moves[index] for index in chosen)

    def _candidates(self, moves: Sequence[Move]) -> list[Move]:
        """A few of the legal moves. The rarer its kind among them, the surer a move's place."""
        if len(moves) <= MOVES_WEIGHED:
            return list(moves)
        last = len(moves) - 1
        counts: dict[tuple[object, ...], int] = {}
        ranked: list[tuple[int, int, int]] = []
        for index in [last, *self._rng.sample(range(last), min(last, 30))]:
            kind = self._faces.kind_of(str(moves[index]))
            counts[kind] = counts.get(kind, 0) + 1
            ranked.append((counts[kind], len(ranked), index))
        return [moves[index] for _, _, index in sorted(ranked)[:MOVES_WEIGHED]]

    def _stacked(self, deal: Game) -> Game:
        return self._first_that_loads(deal, stacked(deal, self._rng)) or deal

    def _first_that_loads(self, deal: Game, positions: Iterable[Json]) -> Game | None:
        rules = deal.rules
        for position in positions:
            if self._knowledge.can_read_position(rules, position):
                with suppress(InvalidArgument):
                    return set_up(deal.game, rules, position, seed=self._rng.getrandbits(64))
        return None
