"""Seeded random games of any registered game, under random options."""

import contextlib

import cardrules
from cardrules.core.cards import BY_SUIT
from cardrules.registry import GAMES, find_game

GAME_IDS = [definition.listing.id for definition in GAMES]
LONGEST_GAME = 5000


def random_value(option, players, rng):
    if option.kind == "switch":
        return rng.random() < 0.5
    if option.kind == "card":
        return rng.choice(BY_SUIT.names[:52])
    if option.kind == "numbers":
        return rng.choice([[], [rng.randint(max(option.low, -9), 9) for _ in range(players)]])
    if option.name == "deals":
        return rng.randint(1, 3)
    return rng.choice([option.low, rng.randint(option.low, min(option.high, option.low + 6))])


def random_game(game_id, rng, players=None):
    """A fresh deal. Options that the game refuses together are drawn again."""
    listing = find_game(game_id).listing
    players = players or rng.randint(listing.min_players, listing.max_players)
    for _ in range(1000):
        rules = {option.name: random_value(option, players, rng) for option in listing.options}
        for option in listing.options:
            if rules[option.name]:
                rules |= dict.fromkeys(option.needs, True) | dict.fromkeys(option.excludes, False)
        with contextlib.suppress(cardrules.InvalidArgument):
            return cardrules.new_game(game_id, players, rules=rules, seed=rng.getrandbits(64))
    raise AssertionError(f"no options drawn for {game_id} were accepted")


def random_move(game, rng):
    """Half the time each verb is as likely as another, so that rare kinds of move are played."""
    moves = game.legal_moves()
    assert len(moves) > 0, f"nobody can move in {game.view(reveal_all=True)}"
    if rng.random() < 0.5 or len(moves) > 100:
        return rng.choice(moves)
    verb = rng.choice(sorted({str(move).split()[0] for move in moves}))
    return rng.choice([move for move in moves if str(move).split()[0] == verb])


def playout(game, rng):
    """Yields the game and each one after it, to the end."""
    for _ in range(LONGEST_GAME):
        yield game
        if game.finished:
            return
        game = game.apply(random_move(game, rng))
    raise AssertionError(f"no end after {LONGEST_GAME} moves under {game.rules}")


def reloaded(game, position, seed=0):
    return cardrules.new_game(game.game, rules=game.rules, position=position, seed=seed)
