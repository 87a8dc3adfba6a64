"""A game is the same game after any round trip, and no made-up state can break it."""

from binascii import crc32
from itertools import islice
from random import Random

from cardrules.core.errors import InvalidArgument
from cardrules.game import load
from cardrules.testing.positions import cards_in, hidden_count, twin
from cardrules.testing.random_games import playout, reloaded, some
from cardrules.testing.tables import Checks


class StateChecks(Checks):
    def test_cards_are_conserved(self, players: int) -> None:
        for match in self.matches(players):
            deck = cards_in(match[0].view(reveal_all=True))
            for game in match:
                assert cards_in(game.view(reveal_all=True)) == deck
                spectator = game.view()
                assert cards_in(spectator).total() + hidden_count(spectator) == deck.total()

    def test_the_state_survives_a_round_trip(self, players: int) -> None:
        rng = Random(1)
        for game in self.moments(players, broken=True):
            loaded = load(game.dump())
            assert loaded.dump() == game.dump()
            for name in ("players_to_act", "resigned", "winners", "end_reason"):
                assert getattr(loaded, name) == getattr(game, name), name
            player = rng.randrange(players)
            assert loaded.view(player, reveal_all=True) == game.view(player, reveal_all=True)
            for move in some(game.legal_moves(), 1, rng):
                assert loaded.apply(move).dump() == game.apply(move).dump()

    def test_the_position_survives_a_round_trip(self, players: int) -> None:
        rng = Random(1)
        for game in self.sampled(players, rng):
            position = game.view(reveal_all=True)
            again = reloaded(game, position)
            assert again.view(reveal_all=True) == position
            assert (again.scores, again.winners) == (game.scores, game.winners)
            assert list(again.legal_moves()) == list(game.legal_moves())
            for move in some(game.legal_moves(), 1, rng):
                # The twin has the game's secret, so a move that shuffles does so alike in both.
                after, twin_after = game.apply(move), twin(game, position).apply(move)
                assert twin_after.view(reveal_all=True) == after.view(reveal_all=True)
                assert twin_after.events == after.events

    def test_any_view_loads_as_a_game_with_that_view(self, players: int) -> None:
        rng = Random(1)
        for game in self.sampled(players, rng):
            player = rng.choice([None, *range(players)])
            guess = reloaded(game, game.view(player, explain=True), seed=rng.getrandbits(32))
            assert guess.view(player) == game.view(player)
            assert load(guess.dump()).dump() == guess.dump()
            if player is not None:
                assert list(guess.legal_moves(player)) == list(game.legal_moves(player))

    def test_a_forged_state_is_refused_or_plays_on_soundly(self, players: int) -> None:
        """The checksum stops accidents only, so here it is made right after each change."""
        rng, refused, played = Random(1), 0, 0
        for game in some(self.moments(players, broken=True), self.moments_each // 6, rng) * 12:
            body = bytearray(game.dump()[:-4])
            at = rng.randrange(len(body))
            body[at] = rng.choice([rng.randrange(256), rng.randrange(7), body[at] ^ 1])
            try:
                forged = load(bytes(body) + crc32(body).to_bytes(4, "little"))
            except InvalidArgument:
                refused += 1
                continue
            played += 1
            assert reloaded(forged, forged.view(0, explain=True)).view(0) == forged.view(0)
            for later in islice(playout(forged, rng, absences=0.1), 8):
                assert load(later.dump()).scores == later.scores
        assert refused
        assert played
