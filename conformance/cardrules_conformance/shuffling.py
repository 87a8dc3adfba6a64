"""Moves that shuffle. To ask what one leads to, the kit must tell how the cards fell."""

import json
import zlib
from typing import NamedTuple

import cardrules
from cardrules import Game
from cardrules.game import moment_of
from cardrules_conformance.common import Json
from cardrules_conformance.engine import set_up, whole_position
from cardrules_conformance.games import knowledge_of


class Shuffled(NamedTuple):
    """`dealt` is what chance decided under this seed, and `game` what the rules made of it."""

    seed: int
    dealt: Json
    game: Game


def shuffles(game: Game, move: object, player: int | None, before: Json, after: Json) -> bool:
    """`before` and `after` are the whole positions."""
    counters = knowledge_of(game.game).shuffle_counters
    if counters is not None:
        return any(before[name] != after[name] for name in counters)
    return moment_of(game.apply(str(move), player)).log().has_shuffled


def first_deal(game_id: str, rules: Json, players: int, seed: int) -> Shuffled:
    game, undisturbed = (
        cardrules.new_game(game_id, players, rules=each, seed=seed)
        for each in (rules, _undisturbed(game_id, rules))
    )
    return Shuffled(seed, _dealt(rules, None, undisturbed), game)


def later_shuffle(game: Game, move: object, player: int | None = None) -> Shuffled:
    before, rules = whole_position(game), game.rules
    seed = seed_for(before)
    after, undisturbed = (
        set_up(game.game, each, before, seed=seed).apply(str(move), player)
        for each in (rules, _undisturbed(game.game, rules))
    )
    return Shuffled(seed, _dealt(rules, before, undisturbed), after)


def seed_for(position: Json) -> int:
    """From the position alone, so that the command which repeats a question needs no seed."""
    return zlib.crc32(json.dumps(position, sort_keys=True).encode())


def _undisturbed(game_id: str, rules: Json) -> Json:
    changes = knowledge_of(game_id).undisturbed
    return {name: changes.get(name, value) for name, value in rules.items()}


def _dealt(rules: Json, before: Json | None, undisturbed: Game) -> Json:
    read = knowledge_of(undisturbed.game).dealt
    return {} if read is None else read(rules, before, whole_position(undisturbed))
