"""The weights that scripts/fit_daifugo has fitted. Never compiled, and read when first needed."""

import zlib
from base64 import b85decode
from functools import cache

from cardrules.games.daifugo.bot import clues_weights, policy_weights
from cardrules.games.daifugo.bot.network import Network


@cache
def fitted_network() -> Network:
    return Network(_unpacked(policy_weights.PACKED))


@cache
def fitted_clues() -> bytes:
    return _unpacked(clues_weights.PACKED)


def _unpacked(text: str) -> bytes:
    return zlib.decompress(b85decode("".join(text.split())))
