"""The conversation with the server, from the greeting to the last game."""

import socket
from collections.abc import Iterator
from dataclasses import dataclass
from random import Random
from urllib.parse import urlsplit

import cardrules
from cardrules.core.text import plain, quoted
from cardrules_arena.bots import Bot, CannotPlay
from cardrules_arena.seat import Conduct, Seat
from cardrules_arena.uecda import following
from cardrules_arena.uecda.wire import LONGEST_NAME, PLAYERS, Connection, cells_of, greeting

USUAL_PORT = 42485
_SECONDS_TO_CONNECT = 10
_REFUSED, _ACCEPTED = 8, 9
_GOES_ON, _GAME_OVER, _ALL_OVER = 0, 1, 2


@dataclass(frozen=True)
class Finished:
    """`points` are by player, or None for a game that the server ended by lot."""

    points: list[int] | None
    conduct: Conduct
    refused: int


def connect(address: str) -> Connection:
    try:
        parts = urlsplit("//" + plain(address).strip())
        place = (parts.hostname or "127.0.0.1", USUAL_PORT if parts.port is None else parts.port)
        connected = socket.create_connection(place, _SECONDS_TO_CONNECT)
    except ValueError:
        raise CannotPlay(f"{quoted(address)} is not HOST or HOST:PORT.") from None
    except OSError as error:
        raise CannotPlay(f"No server answers at {address}: {error.strerror or error}.") from None
    # The other clients may take any time to come, or to think.
    connected.settimeout(None)
    connected.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return Connection(connected)


def checked_name(name: str) -> str:
    name = plain(name).strip()
    if not (name.isascii() and name.isprintable() and 0 < len(name) <= LONGEST_NAME):
        raise CannotPlay(f"A name has 1 to {LONGEST_NAME} ASCII characters, unlike {quoted(name)}.")
    return name


class Client:
    def __init__(self, server: Connection, name: str, bot: Bot, seed: int) -> None:
        self._server = server
        self._bot = bot
        self._rng = Random(seed)
        self._refused = 0
        server.send(greeting(name))
        self.player = server.number(*range(PLAYERS))

    def games(self) -> Iterator[Finished]:
        number, status = 0, _GAME_OVER
        while status != _ALL_OVER:
            seat, self._refused = Seat(self._bot, self.player, number, self._rng), 0
            status, points = self._play_game(seat)
            yield Finished(points, seat.conduct, self._refused)
            number += 1

    def _play_game(self, seat: Seat) -> tuple[int, list[int] | None]:
        server, me = self._server, self.player
        opening = server.grid()
        if opening.cards_to_give in (1, 2):
            server.send(cells_of(self._chosen(seat, following.before_gift(opening, me))))
        before = server.grid()
        game = following.before_first_turn(before, me)
        while True:
            following.require_agreement(game, before, me)
            if before.turn == me:
                move = self._chosen(seat, game)
                server.send(cells_of(move))
                # A pass is answered like a refusal.
                self._refused += server.number(_REFUSED, _ACCEPTED) == _REFUSED and move != "pass"
            after = server.grid()
            status = server.number(_GOES_ON, _GAME_OVER, _ALL_OVER)
            # After a pass, the grid has the old trick again.
            has_played = after.hand_sizes[before.turn] < before.hand_sizes[before.turn]
            game = following.after_turn(game, me, after.play if has_played else [])
            if status != _GOES_ON:
                # The engine has begun its next deal, unless the server ended this one by lot.
                return status, game.scores if any(game.scores) else None
            seat.watch(game)
            before = server.grid()

    def _chosen(self, seat: Seat, game: cardrules.Game) -> str:
        return str(seat.move(game) or game.passive_move())
