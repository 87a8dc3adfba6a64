"""A match goes on, and ends, whoever is absent."""

from itertools import pairwise
from random import Random

from cardrules.game import moment_of
from cardrules.testing.random_games import LONGEST_GAME
from cardrules.testing.tables import Checks


class AbsenceChecks(Checks):
    def test_the_passive_move_is_legal(self, players: int) -> None:
        for game in self.sampled(players, Random(1)):
            for player in game.players_to_act:
                assert game.passive_move(player) in game.legal_moves(player)

    def test_a_game_ends_though_nobody_ever_moves(self, players: int) -> None:
        for match in self.matches(players)[:2]:
            game = match[len(match) // 2]
            for _ in range(LONGEST_GAME):
                game = game if game.finished else game.time_out()
            assert game.finished, f"time-outs alone bring no end under {game.rules}"

    def test_the_resigned_never_act_and_never_win(self, players: int) -> None:
        for match in self.broken_matches(players):
            for before, after in pairwise(match):
                assert after.revision == before.revision + 1
                assert not set(after.resigned) & {*after.players_to_act, *after.winners}
                assert after.finished == (not after.players_to_act)
                if after.end_reason == "RESIGNATION" and moment_of(after).state.has_fixed_teams():
                    assert after.scores == before.scores
            end = match[-1]
            assert end.winners or players == 1
            assert end.events[-1] == {"gameEnded": {"winners": end.winners, "scores": end.scores}}

    def test_the_last_player_or_team_left_wins(self, players: int) -> None:
        rng = Random(1)
        for match in self.matches(players):
            game = match[0]
            for player in rng.sample(range(players), players):
                game = game if game.finished else game.resign(player)
            assert game.end_reason == "RESIGNATION"
            assert game.winners == [p for p in range(players) if p not in game.resigned]
