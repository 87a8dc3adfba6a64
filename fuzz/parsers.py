"""The engine's three parsers, as targets. `check` gives the game if its input was accepted."""

import json
import random
from binascii import crc32
from collections.abc import Callable
from functools import cache
from typing import NamedTuple

import atheris

import cardrules
from cardrules import Game, IllegalMove, InvalidArgument
from cardrules.game import moment_of
from cardrules.registry import find_game
from fuzz import soundness
from fuzz.mutation import Mutator
from fuzz.samples import moments

ODD_WORDS = [
    "-1",
    "0",
    "9",
    "64",
    "999999999",
    "=",
    "JK",
    "JK=AS",
    "♠Ｋ",
    "ジョーカー",
    "パス",
    "²",
    "・",
]


class Target(NamedTuple):
    seeds: Callable[[], list[bytes]]
    check: Callable[[bytes], Game | None]
    # Takes the input, the most bytes to give back, and a seed.
    mutate: Callable[[bytes, int, int], bytes]


def state_seeds() -> list[bytes]:
    return [game.dump()[:-4] for game in moments()]


def check_state(data: bytes) -> Game | None:
    """The input has no checksum. It gets a right one, so that it reaches the game's own reader."""
    try:
        game = cardrules.load(data + crc32(data).to_bytes(4, "little"))
    except InvalidArgument as error:
        soundness.assert_names_the_cause(error, "state")
        return None
    soundness.assert_plays_soundly(game)
    return game


def mutate_state(data: bytes, most_bytes: int, seed: int) -> bytes:
    """Half the time two bytes trade places or a bit, which can move a card and lose none."""
    rng = random.Random(seed)
    if len(data) < 2 or rng.random() < 0.5:
        return bytes(atheris.Mutate(data, most_bytes))
    changed = bytearray(data)
    first, second = rng.sample(range(len(data)), 2)
    traded = (data[first] ^ data[second]) & rng.choice([0xFF, 1 << rng.randrange(8)])
    changed[first] ^= traded
    changed[second] ^= traded
    return bytes(changed[:most_bytes])


def notation_seeds() -> list[bytes]:
    seeds = []
    for index, game in enumerate(moments()):
        by_verb = {str(move).split()[0]: str(move) for move in game.legal_moves()}
        texts = [
            *by_verb.values(),
            *find_game(game.game).listing.move_examples.split(", ")[index % 3 :: 3],
        ]
        seeds += [index.to_bytes(2) + text.encode() for text in texts]
    return seeds


def check_notation(data: bytes) -> Game | None:
    game = _moment(data)
    text = data[2:].decode(errors="surrogateescape")
    try:
        move = moment_of(game).read_move(text)
    except IllegalMove as refusal:
        soundness.assert_is_explained(game, refusal.violation)
        return None
    violation = game.validate(text)
    assert (violation is None) == (move in game.legal_moves())
    if violation is not None:
        soundness.assert_is_explained(game, violation)
        return None
    soundness.assert_both_forms_mean(game, move)
    after = game.apply(text)
    assert cardrules.load(after.dump()) == after
    return game


def mutate_notation(data: bytes, most_bytes: int, seed: int) -> bytes:
    """Half the time whole words change, to ones that mean something at that moment."""
    rng = random.Random(seed)
    game = _moment(data)
    if len(data) < 2 or game.finished or rng.random() < 0.5:
        return bytes(atheris.Mutate(data, most_bytes))
    player = game.players_to_act[0]
    listed = str(rng.choice(game.legal_moves())).split()
    known = [*listed, *game.view(player)["hands"][player]["cards"], *rng.sample(ODD_WORDS, 3)]
    words = rng.choice([data[2:].split(), [word.encode() for word in listed]])
    at = rng.randint(0, len(words))
    words[at : at + rng.randrange(2)] = [w.encode() for w in rng.choices(known, k=rng.randrange(3))]
    return (data[:2] + b" ".join(words))[:most_bytes]


def _moment(data: bytes) -> Game:
    """Two bytes choose the moment, and the rest is the move."""
    return moments()[int.from_bytes(data[:2]) % len(moments())]


def position_seeds() -> list[bytes]:
    """Whole positions and views in turn."""
    return [
        json.dumps([game.game, game.rules, game.view(0, reveal_all=index % 2 == 0)]).encode()
        for index, game in enumerate(moments())
    ]


def check_position(data: bytes) -> Game | None:
    if not data:
        return None
    game_id, rules, position = json.loads(data)
    try:
        game = cardrules.new_game(game_id, rules=rules, position=position, seed=0)
    except InvalidArgument as error:
        soundness.assert_names_the_cause(error, "position", "rules", "players")
        return None
    soundness.assert_plays_soundly(game)
    return game


def mutate_position(data: bytes, most_bytes: int, seed: int) -> bytes:
    rng = random.Random(seed)
    game_id, rules, position = json.loads(data or rng.choice(position_seeds()))
    _mutator(game_id).change(rules if rng.random() < 0.1 else position, rng)
    changed = json.dumps([game_id, rules, position]).encode()
    return changed if len(changed) <= most_bytes else data


@cache
def _mutator(game_id: str) -> Mutator:
    own = [game for game in moments() if game.game == game_id]
    return Mutator([[game.rules, game.view(0), game.view(reveal_all=True)] for game in own])


TARGETS = {
    "state": Target(state_seeds, check_state, mutate_state),
    "notation": Target(notation_seeds, check_notation, mutate_notation),
    "position": Target(position_seeds, check_position, mutate_position),
}
