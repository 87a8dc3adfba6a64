"""The matches that the checks share."""

from functools import cache
from random import Random
from typing import Any, ClassVar

from cardrules.core.cards import NO_CARD
from cardrules.game import Game
from cardrules.registry import find_game
from cardrules.testing.random_games import playout, random_game, some


@cache
def _matches(
    game_id: str, players: int, count: int, moments: int, absences: float
) -> list[list[Game]]:
    """So many matches, or of a short game as many more as it takes to have so many moments."""
    rng = Random(f"{game_id} {players} {absences}")
    matches: list[list[Game]] = []
    while len(matches) < count or sum(map(len, matches)) < moments:
        matches.append(list(playout(random_game(game_id, rng, players), rng, absences)))
    return matches


class Checks:
    # The id of the game to check.
    game: ClassVar[str]
    matches_each: ClassVar[int] = 4
    # The costlier checks look at so many moments of a table's matches, chosen at random.
    moments_each: ClassVar[int] = 250

    def pytest_generate_tests(self, metafunc: Any) -> None:
        if "players" in metafunc.fixturenames:
            listing = find_game(self.game).listing
            metafunc.parametrize("players", range(listing.min_players, listing.max_players + 1))

    def matches(self, players: int) -> list[list[Game]]:
        """Whole matches, each as the list of its moments."""
        return _matches(self.game, players, self.matches_each, self.moments_each, 0)

    def broken_matches(self, players: int) -> list[list[Game]]:
        """Matches with time-outs and resignations at any moment."""
        return _matches(self.game, players, self.matches_each, 0, 0.15)

    def moments(self, players: int, broken: bool = False) -> list[Game]:
        """With `broken`, of both kinds of match."""
        matches = self.matches(players) + (self.broken_matches(players) if broken else [])
        return [game for match in matches for game in match]

    def sampled(self, players: int, rng: Random, broken: bool = False) -> list[Game]:
        """Some of the moments, and always the ends."""
        moments = self.moments(players, broken)
        return some(moments, self.moments_each, rng) + [game for game in moments if game.finished]


def attempts(game: Game, player: int, others: list[Game], rng: Random) -> list[str]:
    """Moves near the legal ones: those of other moments, as they are and with a word changed."""
    definition = find_game(game.game)
    names = [card for hand in game.view(reveal_all=True)["hands"] for card in hand["cards"]]
    own = game.view(player)["hands"][player]["cards"]
    tried = definition.listing.move_examples.split(", ")
    lists = [game.legal_moves(player)] * 2 + [other.legal_moves() for other in some(others, 3, rng)]
    for move in [move for moves in lists for move in some(moves, 2, rng)]:
        tried.append(str(move))
        words = str(move).split()
        if len(words) > 1:
            at = rng.randrange(1, len(words))
            if definition.deck.find(words[at]) != NO_CARD:
                words[at] = rng.choice(rng.choice([own, own, names]) or ["JK"])
            else:
                words[at] = "".join(rng.choice("01279") if c.isdigit() else c for c in words[at])
            tried += [" ".join(words), " ".join(words[:-1]), " ".join(words + own[:1])]
    return tried
