"""Twenty games between the contest's server and five of its clients, as they went over TCP."""

import gzip
import io
import json
import struct
from functools import cache

from cardrules_arena.uecda.wire import Grid
from tests.support.shared_data import shared_path


@cache
def captured(player, sender):
    with gzip.open(shared_path("data/daifugo/uecda-wire.jsonl.gz"), "rt") as file:
        chunks = [c for c in map(json.loads, file) if (c["client"], c["from"]) == (player, sender)]
    return bytes.fromhex("".join(chunk["hex"] for chunk in chunks))


def grids_sent(player):
    return list(struct.iter_unpack(">120i", captured(player, "client")))


def captured_gifts(player):
    """The number of each game in which the player gave cards, and those cards."""
    stream, sent = io.BytesIO(captured(player, "server")[4:]), iter(grids_sent(player)[1:])

    def read(count):
        return struct.unpack(f">{count}i", stream.read(4 * count))

    for game in range(20):
        if Grid(read(120)).cards_to_give in (1, 2):
            yield game, sorted(Grid(next(sent)).hand)
        status = 0
        while not status:
            if Grid(read(120)).turn == player:
                next(sent), read(1)
            status = read(121)[-1]
