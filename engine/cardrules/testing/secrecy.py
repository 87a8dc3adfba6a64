"""Nothing that a player or a spectator gets depends on anything that is hidden from them.

Each check sets a game beside a twin that looks the same to one reader, and compares all that the
reader gets from the two.
"""

from itertools import pairwise
from random import Random
from typing import Any, ClassVar

from cardrules.core.protocol import Move
from cardrules.game import Game, moment_of
from cardrules.starting import new_game
from cardrules.testing.positions import (
    cards_in,
    cards_mentioned,
    private_values,
    twin,
    with_hidden_cards_shuffled,
)
from cardrules.testing.random_games import random_move, reloaded, some
from cardrules.testing.tables import Checks, attempts

_SHUFFLING_EVENTS = {"dealEnded", "reshuffled"}
_LANGUAGES = ("en", "ja")
_ADVICE = "If the rules mean to show this, name the event in the test class's `revealing_events`."


def shown_to(reader: int | None, game: Game) -> list[Any]:
    return [game.view(reader, explain=True, language=language) for language in _LANGUAGES]


def told_to(reader: int | None, game: Game) -> list[Any]:
    """The events of the latest call, bare and with their sentences in each language."""
    told = list(game.events)
    for language in _LANGUAGES:
        told += game.explained_events(language)
    if reader is not None:
        told += game.private_events(reader)
        for language in _LANGUAGES:
            told += game.private_events(reader, explain=True, language=language)
    return told


def verdict_on(attempt: str, player: int, game: Game) -> list[Any]:
    """The refusal of a move, or else its warning, in each of the ways in which it can be worded."""
    verdicts = []
    for explain in (False, True):
        found = game.validate(attempt, player, explain=explain)
        found = found or game.warning(attempt, player=player, explain=explain)
        verdicts += [found, found and found.in_language("ja")]
    return verdicts


class SecrecyChecks(Checks):
    # The kinds of event that are meant to show what views hide, as when a bluff is called. Such an
    # event may depend on the cards that it gives as `card` or `cards`, and on private values.
    revealing_events: ClassVar[tuple[str, ...]] = ()

    def test_nothing_a_reader_is_told_depends_on_cards_hidden_from_them(self, players: int) -> None:
        rng = Random(1)
        moments = self.sampled(players, rng, broken=True)
        for game in moments:
            reader = rng.choice([*game.players_to_act * 3, *range(players), None])
            same = twin(game, game.view(reader, reveal_all=True))
            other = twin(game, with_hidden_cards_shuffled(game, reader, rng), rng.getrandbits(32))
            assert shown_to(reader, other) == shown_to(reader, game), "a view tells a secret"
            assert other.players_to_act == game.players_to_act, "who is to act tells a secret"
            assert len(other.dump()) == len(same.dump()), "a sealed state's length tells a secret"
            if reader is None:
                continue
            moves, other_moves = list(game.legal_moves(reader)), list(other.legal_moves(reader))
            assert other_moves == moves, "the legal moves, or their order, tell a secret"
            if reader in game.players_to_act:
                passive = game.passive_move(reader)
                assert other.passive_move(reader) == passive, "the passive move tells a secret"
            # A game's own refusals are mostly of cards that the reader holds.
            own = some(game.view(reader)["hands"][reader]["cards"], 4, rng)
            with_own = [f"{str(move).split()[0]} {card}" for move in moves[:1] for card in own]
            for attempt in attempts(game, reader, moments, rng) + with_own:
                verdict = verdict_on(attempt, reader, game)
                assert verdict_on(attempt, reader, other) == verdict, (
                    f"the answer to {attempt} tells a secret"
                )

    def test_the_events_of_a_move_tell_no_more_than_the_view_after_it(self, players: int) -> None:
        rng, compared = Random(1), 0
        for game, player, move in self._moves(players, rng):
            after, reader = game.apply(move, player), rng.choice([*range(players), None])
            told = told_to(reader, after)
            for other in self._alike(game, player, move, reader, told, rng):
                if other.view(reader) == after.view(reader):
                    compared += 1
                    assert told_to(reader, other) == told, (
                        f"the events of {move} tell {_who(reader)} a secret. {_ADVICE}"
                    )
        assert compared, "no move left a reader with the same view of a game and its twin"

    def test_the_events_of_a_shuffle_name_no_card_that_it_hides(self, players: int) -> None:
        """A shuffle changes the view too, so only the cards that are named can be compared."""
        rng = Random(1)
        for game, player, move in self._moves(players, rng):
            after = game.apply(move, player)
            if moment_of(after).log().has_shuffled or _reshuffles(game, after):
                position = game.view(reveal_all=True)
                one, other = (reloaded(game, position, seed).apply(move, player) for seed in (1, 2))
                self._check_cards_named(one, other, game)
        for first, *_ in self.matches(players):
            self._check_cards_named(first, new_game(self.game, players, rules=first.rules, seed=1))

    def test_resigning_a_copy_shows_its_player_nothing_new(self, players: int) -> None:
        """Beyond what their own moves would show, where it is their turn and play goes on."""
        rng = Random(1)
        for game in self.sampled(players, rng, broken=True):
            present = [player for player in range(players) if player not in game.resigned]
            if game.finished:
                continue
            player = rng.choice(present)
            gone = game.resign(player)
            match, state = moment_of(game).match, moment_of(game).state
            is_out = (
                match.definition.after_resigning(state, player, match.secret, None) is not state
            )
            if is_out or player not in game.players_to_act or moment_of(gone).state is state:
                other = twin(game, with_hidden_cards_shuffled(game, player, rng)).resign(player)
                assert told_to(player, other) == told_to(player, gone)
                assert other.view(player, explain=True) == gone.view(player, explain=True)
                assert is_out or gone.view(player) == game.view(player)
                continue
            by_hand, seen = game, [{"resigned": {"player": player}}]
            while player in by_hand.players_to_act:
                by_hand = by_hand.apply(by_hand.passive_move(player), player)
                seen += by_hand.events
            if by_hand.end_reason != "RESIGNATION":
                # With others resigned too, several to act may answer in another order.
                assert cards_in(gone.events) == cards_in(seen)
                assert cards_in(gone.view(player)) == cards_in(by_hand.view(player))

    def _moves(self, players: int, rng: Random) -> list[tuple[Game, int, Move]]:
        """Some moments, each with a move. Those before an end or a reshuffle are all among them."""
        before_ends = [
            game
            for match in self.matches(players)
            for game, after in pairwise(match)
            if after.finished or _reshuffles(game, after)
        ]
        games = [game for game in self.sampled(players, rng) + before_ends if not game.finished]
        movers = [(game, rng.choice(game.players_to_act)) for game in games]
        return [(game, player, random_move(game, rng, player)) for game, player in movers]

    def _alike(
        self, game: Game, player: int, move: Move, reader: int | None, told: list[Any], rng: Random
    ) -> list[Game]:
        """Where the move leads in a twin, and where other secret choices lead in this game."""
        after = game.apply(move, player)
        revealing = [event for event in told if event.keys() & set(self.revealing_events)]
        reshuffles = _reshuffles(game, after)
        values_stay_secret = not (revealing or reshuffles)
        # What the move brings to light must be the same in the twin.
        shown = set(cards_in(after.view(reader)) - cards_in(game.view(reader)))
        shown |= cards_mentioned(game, after.view(reader)) - set(cards_in(after.view(reader)))
        shown |= set(cards_in(revealing)) | cards_mentioned(game, told if reshuffles else [])
        position = with_hidden_cards_shuffled(game, reader, rng, shown, values_stay_secret)
        # A card that the player puts down unseen is another card in the twin.
        held = game.view(player)["hands"][player]["cards"]
        swapped = dict(zip(held, position["hands"][player]["cards"], strict=True))
        verb, *words = str(move).split()
        its_move = " ".join([verb, *[swapped.get(word, word) for word in words]])
        other = twin(game, position, rng.getrandbits(32))
        alike = [] if other.validate(its_move, player) else [other.apply(its_move, player)]
        if values_stay_secret and private_values(after) != private_values(game):
            others = [game.apply(each, player) for each in some(game.legal_moves(player), 3, rng)]
            alike += [each for each in others if private_values(each) != private_values(after)]
        return alike

    def _check_cards_named(self, one: Game, other: Game, before: Game | None = None) -> None:
        """The two differ only in how the cards fell. A card that both name is part of the rules."""
        for reader in [None, *range(one.players)]:
            told = told_to(reader, one)
            revealing = [event for event in told if event.keys() & set(self.revealing_events)]
            seen = [one.view(reader), before and before.view(reader), list(cards_in(revealing))]
            known = cards_mentioned(one, [seen, one.rules, told_to(reader, other)])
            named = sorted(cards_mentioned(one, told) - known)
            assert not named, f"the events tell {_who(reader)} of {named}: {told}. {_ADVICE}"


def _reshuffles(before: Game, after: Game) -> bool:
    """Then a card that the move has shown to everyone may be hidden again in the view after it."""
    is_new_deal = moment_of(before).state.deal_number() != moment_of(after).state.deal_number()
    return is_new_deal or any(event.keys() & _SHUFFLING_EVENTS for event in after.events)


def _who(reader: int | None) -> str:
    return "a spectator" if reader is None else f"player {reader}"
