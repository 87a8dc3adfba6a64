"""Nothing that a player or a spectator gets depends on a card that is hidden from them."""

from random import Random

from cardrules.testing.positions import cards_in, twin, with_hidden_cards_shuffled
from cardrules.testing.tables import Checks, attempts

# After these the cards are shuffled anew, so what the events showed may be hidden again.
_SHUFFLING_EVENTS = {"dealEnded", "reshuffled"}


class SecrecyChecks(Checks):
    def test_nothing_a_reader_is_told_depends_on_cards_hidden_from_them(self, players: int) -> None:
        rng = Random(1)
        moments = self.sampled(players, rng, broken=True)
        for game in moments:
            reader = rng.choice([*game.players_to_act * 3, *range(players), None])
            same = twin(game, game.view(reader, reveal_all=True))
            other = twin(game, with_hidden_cards_shuffled(game, reader, rng))
            assert other.view(reader, explain=True) == game.view(reader, explain=True)
            assert other.players_to_act == game.players_to_act
            assert len(other.dump()) == len(same.dump()), "a sealed state's length would tell"
            if reader is None:
                continue
            assert list(other.legal_moves(reader)) == list(game.legal_moves(reader))
            if reader in game.players_to_act:
                assert other.passive_move(reader) == game.passive_move(reader)
            for attempt in attempts(game, reader, moments, rng):
                assert other.validate(attempt, reader) == game.validate(attempt, reader), attempt

    def test_events_name_no_card_that_stays_hidden(self, players: int) -> None:
        for game in self.moments(players, broken=True):
            events = game.explained_events()
            kinds = {kind for event in events for kind in event}
            if not kinds & _SHUFFLING_EVENTS and not game.resigned and "timedOut" not in kinds:
                assert set(cards_in(events)) <= set(cards_in(game.view())), events

    def test_resigning_a_copy_shows_its_player_nothing_new(self, players: int) -> None:
        """Beyond what their own moves would show, where it is their turn and play goes on."""
        rng = Random(1)
        for game in self.sampled(players, rng, broken=True):
            present = [player for player in range(players) if player not in game.resigned]
            if game.finished:
                continue
            player = rng.choice(present)
            gone = game.resign(player)
            told = gone.explained_events()
            if gone.end_reason == "RESIGNATION" or player not in game.players_to_act:
                other = twin(game, with_hidden_cards_shuffled(game, player, rng)).resign(player)
                assert other.explained_events() == told
                assert other.view(player, explain=True) == gone.view(player, explain=True)
                assert gone.view(player) == game.view(player)
                continue
            by_hand, seen = game, [{"resigned": {"player": player}}]
            while player in by_hand.players_to_act:
                by_hand = by_hand.apply(by_hand.passive_move(player), player)
                seen += by_hand.events
            # With others resigned too, several to act may answer in another order.
            assert cards_in(gone.events) == cards_in(seen)
            assert cards_in(gone.view(player)) == cards_in(by_hand.view(player))
