"""Seeded random games of any installed game, under random options."""

import contextlib
from collections.abc import Iterator, Mapping, Sequence
from random import Random
from typing import Any, TypeVar, cast

from cardrules.core.cards import BY_SUIT, JOKER, RANKS
from cardrules.core.errors import InvalidArgument
from cardrules.core.options import Option
from cardrules.core.protocol import Move
from cardrules.game import Game
from cardrules.registry import find_game
from cardrules.starting import new_game

T = TypeVar("T")

LONGEST_GAME = 5000


def some(items: Sequence[T], count: int, rng: Random) -> list[T]:
    return list(items) if len(items) <= count else rng.sample(list(items), count)


def random_value(option: Option, players: int, rng: Random) -> object:
    if option.kind == "switch":
        return rng.random() < 0.5
    if option.kind == "card":
        return rng.choice(BY_SUIT.names[:JOKER])
    if option.kind == "numbers":
        # Such a list has a number for each player or for each rank.
        length = rng.choice([0, players, len(RANKS)])
        return [rng.randint(max(option.low, -9), min(option.high, 9)) for _ in range(length)]
    if option.kind == "effects":
        effects = [effect["id"] for effect in cast("Any", option.described())["effects"]]
        return [
            {"rank": rank, "count": rng.choice([0, 0, 1, 2]), "effect": rng.choice(effects)}
            for rank in rng.sample(RANKS, rng.choice([0, 0, 1, 4]))
        ]
    if option.name == "deals":
        return rng.randint(1, 3)
    return rng.choice([option.low, rng.randint(option.low, min(option.high, option.low + 6))])


def random_game(game_id: str, rng: Random, players: int | None = None) -> Game:
    """A fresh deal. Options that the game refuses together are drawn again."""
    listing = find_game(game_id).listing
    players = players or rng.randint(listing.min_players, listing.max_players)
    for _ in range(1000):
        rules = {option.name: random_value(option, players, rng) for option in listing.options}
        for option in listing.options:
            if rules[option.name]:
                rules |= {name: rules[name] or True for name in option.needs}
                rules |= {name: type(rules[name])() for name in option.excludes}
        with contextlib.suppress(InvalidArgument):
            return new_game(game_id, players, rules=rules, seed=rng.getrandbits(64))
    raise AssertionError(f"no options drawn for {game_id} were accepted")


def random_move(game: Game, rng: Random, player: int | None = None) -> Move:
    """Half the time each verb is as likely as another, so that rare kinds of move are played."""
    moves = game.legal_moves(player)
    assert len(moves) > 0, f"nobody can move in {game.view(reveal_all=True)}"
    if rng.random() < 0.5 or len(moves) > 100:
        return rng.choice(moves)
    verb = rng.choice(sorted({str(move).split()[0] for move in moves}))
    return rng.choice([move for move in moves if str(move).split()[0] == verb])


def playout(game: Game, rng: Random, absences: float = 0) -> Iterator[Game]:
    """Yields the game and each one after it, to the end. Several to act answer in any order.

    `absences` is the chance that a step is a time-out, or now and then a resignation.
    """
    for _ in range(LONGEST_GAME):
        yield game
        if game.finished:
            return
        to_act = game.players_to_act
        player = to_act[0] if len(to_act) == 1 else rng.choice(to_act)
        if not absences or rng.random() >= absences:
            game = game.apply(random_move(game, rng, player), player)
        elif rng.random() < 0.1:
            game = game.resign(
                rng.choice([p for p in range(game.players) if p not in game.resigned])
            )
        else:
            game = game.time_out(rng.choice([player, None]))
    raise AssertionError(f"no end after {LONGEST_GAME} moves under {game.rules}")


def reloaded(game: Game, position: Mapping[str, Any], seed: int = 0) -> Game:
    return new_game(game.game, rules=game.rules, position=position, seed=seed)
