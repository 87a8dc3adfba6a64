"""Listing moves and checking a move are two readings of the same rules."""

from random import Random

from cardrules.core.refusals import SHARED_CODES
from cardrules.game import load, moment_of
from cardrules.registry import find_game
from cardrules.testing.random_games import some
from cardrules.testing.tables import Checks, attempts


class MoveChecks(Checks):
    def test_every_game_ends_with_a_winner_and_nothing_left_to_do(self, players: int) -> None:
        for match in self.matches(players):
            end = match[-1]
            assert end.finished
            assert end.winners
            for team in moment_of(end).state.teams():
                assert len({end.scores[p] for p in team}) == 1, "partners need the same score"
            assert end.end_reason not in ("", "RESIGNATION")
            assert {game.end_reason for game in match[:-1]} == {""}
            assert end.revision == len(match) - 1
            assert not end.legal_moves()
            assert end.players_to_act == []
            assert getattr(end.validate("nonsense"), "rule", None) == "GAME_OVER"
            assert [kind for event in end.events for kind in event].count("gameEnded") == 1
            assert end.events[-1] == {"gameEnded": {"winners": end.winners, "scores": end.scores}}

    def test_each_listed_move_validates_and_applies_in_both_forms(self, players: int) -> None:
        rng = Random(1)
        for game in self.sampled(players, rng):
            before = game.dump()
            for player in game.players_to_act:
                moves = game.legal_moves(player)
                assert len(set(map(str, moves))) == len(set(moves)) == len(moves) > 0
                for move in some(moves, 40, rng):
                    for form in (str(move), move.typed(), move):
                        assert game.resolve(form, player) == move, f"{move} in {game.view(player)}"
                    assert game.apply(move, player).revision == game.revision + 1
                for move in some(moves, 2, rng):
                    after = game.apply(move.typed(), player).dump()
                    assert load(after).dump() == game.apply(str(move), player).dump()
            assert game.dump() == before, "a move changed the game that it was made in"

    def test_moves_that_are_not_listed_are_refused_in_both_languages(self, players: int) -> None:
        rng, refused = Random(1), 0
        codes = {code.rule for code in SHARED_CODES + find_game(self.game).listing.refusals}
        moments = self.sampled(players, rng)
        for game in moments:
            player = rng.choice(game.players_to_act or [0])
            listed = {str(move) for move in game.legal_moves(player)}
            for attempt in attempts(game, player, moments, rng):
                violation = game.validate(attempt, player)
                if violation is None:
                    assert str(game.resolve(attempt, player)) in listed, f"{attempt} is not listed"
                    continue
                refused += 1
                assert attempt not in listed, f"{attempt} is listed, but {violation}"
                assert violation.rule in codes, f"{violation.rule} is not among the game's refusals"
                assert violation.message != violation.in_language("ja").message
        assert refused > len(moments)

    def test_only_the_players_to_act_may_move(self, players: int) -> None:
        rng = Random(1)
        for game in self.sampled(players, rng, broken=True):
            for move in some(game.legal_moves(), 1, rng):
                for player in set(range(players)) - set(game.players_to_act):
                    assert not game.legal_moves(player)
                    assert getattr(game.validate(move, player), "rule", None) == "NOT_YOUR_TURN"
