"""The game that is raced, and one game of it."""

from collections.abc import Sequence
from dataclasses import dataclass
from random import Random

import cardrules
from cardrules.core.listing import EXTRA
from cardrules.referee.records import record_entry
from cardrules.referee.start import find_option, find_preset
from cardrules.registry import find_game
from cardrules_arena.bots import Bot, CannotPlay
from cardrules_arena.seat import Conduct, Seat
from cardrules_arena.turn import Json
from cardrules_conformance.scope import read_rule

# Far more than a thousand deals take. Only bots that go round in a circle reach it.
_MOST_MOVES = 1_000_000


@dataclass(frozen=True)
class Played:
    """One game. Its lists are by player."""

    number: int
    bots: list[str]
    scores: list[int]
    winners: list[int]
    conduct: list[Conduct]
    record: Json


@dataclass(frozen=True)
class Table:
    """`lineup` names a bot for each seat. Game `n` plays deal `n // players`, turned `n` seats."""

    game: str
    preset: str
    rules: Json
    lineup: list[str]
    seed: int

    @property
    def players(self) -> int:
        return len(self.lineup)

    def play(self, number: int, bots: Sequence[Bot]) -> Played:
        """`bots` are in the order of the lineup."""
        deal, players = number // self.players, range(self.players)
        seed = Random(f"{self.seed} {deal}").getrandbits(64)
        game = self.dealt(seed)
        places = [(player - number) % self.players for player in players]
        # A seat has the same dice whoever sits there, so that more of the luck cancels.
        seats = [Seat(bots[places[p]], p, number, Random(f"{seed} {p}")) for p in players]
        entries: list[str] = []
        while not game.finished:
            if len(entries) == _MOST_MOVES:
                raise CannotPlay(f"Game {number} has not ended after {_MOST_MOVES:,} moves.")
            for seat in seats:
                seat.watch(game)
            player = game.players_to_act[0]
            move = seats[player].move(game)
            game = game.time_out(player) if move is None else game.apply(move, player)
            entries.append(record_entry(player, "timeout" if move is None else str(move)))
        names, conduct = [self.lineup[at] for at in places], [seat.conduct for seat in seats]
        record = self._record(seed, entries)
        return Played(number, names, game.scores, game.winners, conduct, record)

    def dealt(self, seed: int) -> cardrules.Game:
        return cardrules.new_game(
            self.game, self.players, preset=self.preset, rules=self.rules, seed=seed
        )

    def _record(self, seed: int, entries: list[str]) -> Json:
        listing = find_game(self.game).listing
        rules: Json = {}
        for name, value in self.rules.items():
            is_extra = find_option(listing, name) in listing.extra_options
            rules.setdefault(EXTRA if is_extra else listing.json_name, {})[name] = value
        start = {"version": 1, "game": self.game, "players": self.players, "preset": self.preset}
        return start | ({"rules": rules} if rules else {}) | {"seed": str(seed), "moves": entries}


def set_table(
    game: str,
    bots: Sequence[str],
    players: int | None = None,
    preset: str | None = None,
    rules: Sequence[str] = (),
    seed: int = 0,
) -> Table:
    """The last bot fills the seats that are left. Raises `InvalidArgument` or `CannotPlay`."""
    listing = find_game(game).listing
    chosen = find_preset(listing, preset)
    if players is None:
        players = chosen.players or min(max(len(bots), listing.min_players), listing.max_players)
    given = dict(read_rule(listing.id, text) for text in rules)
    resolved = cardrules.new_game(game, players, preset=preset, rules=given, seed=0).rules
    if len(bots) > players:
        raise CannotPlay(f"There are {len(bots)} bots, and seats for {players}.")
    names = [find_option(listing, name).json_name for name in given]
    lineup = [*bots, *[bots[-1]] * (players - len(bots))]
    return Table(listing.id, chosen.name, {name: resolved[name] for name in names}, lineup, seed)
