"""The scene is true to the game, for every reader at every change, and tells no secret."""

from collections import Counter
from collections.abc import Iterator
from itertools import pairwise
from random import Random
from typing import Any

from cardrules.core.voices import voice_for
from cardrules.game import Game, moment_of
from cardrules.referee.scene.motions import DEALER
from cardrules.referee.scene.stage import Stage
from cardrules.testing.positions import cards_in, hidden_count, twin, with_hidden_cards_shuffled
from cardrules.testing.random_games import random_move, reloaded
from cardrules.testing.tables import Checks

# By a pile's id: the cards that the reader sees, with the hidden ones counted under `_BACK`.
Table = dict[str, Counter[str]]
_BACK = "?"


def views_with_scenes(game: Game, readers: list[int | None], language: str = "en") -> list[Any]:
    """From one stage, as the service gives them."""
    stage = Stage(moment_of(game), voice_for(language, explain=True))
    return [game.view(reader) | {"scene": stage.scene(reader).plain()} for reader in readers]


def scene_of(game: Game, reader: int | None, language: str = "en") -> Any:
    return views_with_scenes(game, [reader], language)[0]["scene"]


def table_of(scene: Any) -> Table:
    return {
        pile["id"]: Counter(pile["cards"] + [_BACK] * pile["hidden"]) for pile in scene["piles"]
    }


def check_motions(before: Any, after: Any, events: int) -> None:
    """Makes the motions on the old piles, as scene.proto says."""
    table = table_of(before)
    for motion in after["motions"]:
        source = table.setdefault(motion["from"], Counter())
        target = table.setdefault(motion["to"], Counter())
        assert motion["cards"] or motion["hidden"], f"{motion} moves nothing"
        for card in motion["cards"] + [_BACK] * motion["hidden"]:
            taken = card if source[card] else _BACK
            assert source[taken], f"{motion} takes more than its pile has"
            source[taken] -= 1
            target[_BACK if motion.get("conceals") else card] += 1
    reached = {id: +cards for id, cards in table.items() if cards.total()}
    assert reached == {id: cards for id, cards in table_of(after).items() if cards}, (
        "the motions do not carry the old piles to the new"
    )
    order = [motion["event"] for motion in after["motions"]]
    assert order == sorted(order), "the motions are not in the order of their events"
    assert all(0 <= event < max(1, events) for event in order), "a motion names no event"


def check_piles(scene: Any, view: Any, whole_deck: list[str]) -> None:
    ids = [pile["id"] for pile in scene["piles"]]
    assert len(set(ids)) == len(ids), "two piles have one id"
    assert all(pile["label"] for pile in scene["piles"]), "a pile has no label"
    seen = cards_in(scene["piles"])
    assert seen == cards_in(view), "the piles do not show the cards that the view shows"
    assert not seen - Counter(whole_deck), "a card is in two piles"
    assert seen.total() + hidden_count(scene["piles"]) == len(whole_deck), "a card is in no pile"


def check_hand(scene: Any, held: list[str], moves: list[Any]) -> None:
    """`moves` are the labelled moves of the scene's reader."""
    assert [hint["card"] for hint in scene["hand"]] == (held if moves else [])
    used = {card for move in moves for card in move.cards}
    for hint in scene["hand"]:
        assert hint["playable"] == (hint["card"] in used), f"{hint} disagrees with the moves"
        assert hint["playable"] != bool(hint["reason"]), f"{hint} needs a reason, or none"
    labels = [move.label for move in moves]
    assert all(labels), "a move has no label"
    assert len(set(labels)) == len(labels), "two moves have one label"
    piles = {pile["id"] for pile in scene["piles"]}
    for move in moves:
        assert not Counter(move.cards) - Counter(held), f"{move} uses cards that are not held"
        assert move.pile is None or move.pile in piles, f"{move} goes to no pile"


def check_shuffle(one: Any, other: Any) -> None:
    """The scenes are of one move, after two different shuffles."""
    assert _cards_put_away(one) == _cards_put_away(other), "a known card can be followed"
    for scene in (one, other):
        dealt = [motion for motion in scene["motions"] if motion["from"] == DEALER]
        assert not any(motion.get("conceals") for motion in dealt), "a dealt card can be followed"


def _cards_put_away(scene: Any) -> list[Any]:
    """The motions up to the last that hides a known card, but for those that deal."""
    motions = [motion for motion in scene["motions"] if motion["from"] != DEALER]
    last = max([at for at, motion in enumerate(motions) if motion.get("conceals")], default=-1)
    return motions[: last + 1]


class SceneChecks(Checks):
    def test_the_motions_carry_each_readers_piles_to_the_next(self, players: int) -> None:
        for match in self._both_kinds_of_match(players):
            setup: Any = moment_of(match[0]).match.variant.rules
            whole_deck = setup.card_deck.names_of(setup.cards)
            before: list[Any] = []
            for game in match:
                views = views_with_scenes(game, [None, *range(players)])
                scenes = [view.pop("scene") for view in views]
                for view, scene in zip(views, scenes, strict=True):
                    check_piles(scene, view, whole_deck)
                events = len(game.events)
                for old, new in zip(before, scenes, strict=False):
                    check_motions(old, new, events)
                before = scenes

    def test_hints_and_labels_agree_with_the_legal_moves(self, players: int) -> None:
        for number, game in enumerate(self.moments(players, broken=True)):
            language = "ja" if number % 2 else "en"
            for player in {*game.players_to_act, number % players}:
                [view] = views_with_scenes(game, [player], language)
                moves = game.labelled_moves(player, language=language)
                assert moves == list(game.legal_moves(player))
                check_hand(view["scene"], view["hands"][player]["cards"], moves)

    def test_a_deals_result_comes_with_its_end(self, players: int) -> None:
        for match in self._both_kinds_of_match(players):
            for before, game in pairwise(match):
                old, new = moment_of(before).state, moment_of(game).state
                is_over = game.finished and game.end_reason != "RESIGNATION"
                if is_over or new.deal_number() != old.deal_number():
                    result = scene_of(game, None)["dealResult"]
                    counts = len(result["points"]), len(list(filter(None, result["reasons"])))
                    assert counts == (players, players), "no points and reason for each player"

    def test_nothing_in_a_scene_changes_with_hidden_cards(self, players: int) -> None:
        rng, compared = Random(1), 0
        for game in self.sampled(players, rng, broken=True):
            reader = rng.choice([*game.players_to_act * 2, *range(players), None])
            same = twin(game, game.view(reader, reveal_all=True))
            other = twin(game, with_hidden_cards_shuffled(game, reader, rng), rng.getrandbits(32))
            assert _standing(same, reader) == _standing(other, reader), "a scene tells a secret"
            if game.finished:
                continue
            # Half the time the mover keeps their hand, so that the move is legal in the twin.
            player = rng.choice(game.players_to_act)
            move = random_move(game, rng, player)
            kept = game.view(player)["hands"][player]["cards"] if rng.random() < 0.5 else ()
            other = twin(game, with_hidden_cards_shuffled(game, reader, rng, kept))
            if other.validate(move, player) is None:
                one, two = same.apply(move, player), other.apply(move, player)
                if (one.view(reader), one.events) == (two.view(reader), two.events):
                    compared += 1
                    assert scene_of(one, reader) == scene_of(two, reader), (
                        f"the motions of {move} tell a secret"
                    )
        assert compared, "no move left a reader with the same view of a game and its twin"

    def test_a_shuffle_never_lets_a_known_card_be_followed(self, players: int) -> None:
        """However the cards fall, those that a reader knows leave their sight in the same way."""
        for game, player, move in self._shuffling_moves(players):
            position = game.view(reveal_all=True)
            one, other = (reloaded(game, position, seed).apply(move, player) for seed in (1, 2))
            is_redealt = moment_of(one).state.deal_number() != moment_of(game).state.deal_number()
            # A card that is drawn blind from a hand is seen to go by the player who held it.
            for reader in [None, *range(players)] if is_redealt else [None]:
                check_shuffle(scene_of(one, reader), scene_of(other, reader))

    def _both_kinds_of_match(self, players: int) -> list[list[Game]]:
        return self.matches(players) + self.broken_matches(players)

    def _shuffling_moves(self, players: int) -> Iterator[tuple[Game, int, Any]]:
        for match in self.matches(players):
            for game, after in pairwise(match):
                moment = moment_of(after)
                is_new_deal = moment.state.deal_number() != moment_of(game).state.deal_number()
                if moment.before is not None and (is_new_deal or moment.log().has_shuffled):
                    yield game, moment.before.to_act(), moment.latest_move


def _standing(game: Game, reader: int | None) -> list[Any]:
    moves = [] if reader is None else game.labelled_moves(reader)
    return [scene_of(game, reader, "ja"), [(move.label, move.cards, move.pile) for move in moves]]
