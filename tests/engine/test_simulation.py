"""What must hold at every step of every registered game, under random options."""

import random
from binascii import crc32

import pytest
from google.protobuf import json_format

import cardrules
from cardrules.core.refusals import SHARED_CODES
from cardrules.registry import GAMES
from cardrules_service.v1 import games_pb2
from tests.support.positions import cards_in, hidden_count, with_hidden_cards_shuffled
from tests.support.random_games import GAME_IDS, playout, random_game, reloaded

GAMES_EACH = 4
TABLES = [
    (listing.id, players)
    for listing in (definition.listing for definition in GAMES)
    for players in range(listing.min_players, listing.max_players + 1)
]


@pytest.fixture(scope="module", params=TABLES, ids=lambda table: f"{table[0]}-{table[1]}")
def matches(request):
    """Whole matches, each as the list of its moments."""
    game_id, players = request.param
    rng = random.Random(f"{game_id} {players}")
    count = GAMES_EACH * (3 if sum(table[0] == game_id for table in TABLES) == 1 else 1)
    return [list(playout(random_game(game_id, rng, players), rng)) for _ in range(count)]


@pytest.fixture
def moments(matches):
    return [game for match in matches for game in match]


@pytest.fixture
def rng():
    return random.Random(1)


def some(moves, count, rng):
    return list(moves) if len(moves) <= count else rng.sample(moves, count)


def attempts(game, others, rng):
    """Moves near the legal ones: those of other moments, as they are and with a word changed."""
    names = [card for hand in game.view(reveal_all=True)["hands"] for card in hand["cards"]]
    own = [name for p in game.players_to_act for name in game.view(p)["hands"][p]["cards"]]
    tried = game.match.definition.listing.move_examples.split(", ")
    for source in [game, game, *rng.sample(others, 3)]:
        for move in some(source.legal_moves(), 2, rng):
            tried.append(str(move))
            words = str(move).split()
            if len(words) > 1:
                at = rng.randrange(1, len(words))
                if game.match.definition.deck.find(words[at]) >= 0:
                    words[at] = rng.choice(rng.choice([own, own, names]) or ["JK"])
                else:
                    words[at] = "".join(
                        rng.choice("01279") if c.isdigit() else c for c in words[at]
                    )
                tried += [" ".join(words), " ".join(words[:-1]), " ".join(words + own[:1])]
    return tried


def test_every_game_ends_with_a_winner_and_nothing_left_to_do(matches):
    for match in matches:
        end = match[-1]
        assert end.finished
        assert end.winners
        assert end.revision == len(match) - 1
        assert list(end.legal_moves()) == end.players_to_act == []
        assert end.validate("nonsense").rule == "GAME_OVER"
        assert list(end.events[-1]) == ["gameEnded"]


def test_cards_are_conserved(matches):
    for match in matches:
        deck = cards_in(match[0].view(reveal_all=True))
        for game in match:
            assert cards_in(game.view(reveal_all=True)) == deck
            spectator = game.view()
            assert cards_in(spectator).total() + hidden_count(spectator) == deck.total()


def test_the_state_survives_a_round_trip_and_stays_small(moments, rng):
    for game in moments:
        loaded = cardrules.load(game.dump())
        assert loaded.dump() == game.dump()
        assert len(game.dump()) < 300
        player = rng.randrange(game.players)
        assert loaded.view(player, reveal_all=True) == game.view(player, reveal_all=True)
        for move in some(game.legal_moves(), 1, rng):
            assert loaded.apply(move).dump() == game.apply(move).dump()


def test_the_position_survives_a_round_trip(moments, rng):
    for game in moments:
        position = game.view(reveal_all=True)
        again = reloaded(game, position)
        assert again.view(reveal_all=True) == position
        assert (again.scores, again.winners) == (game.scores, game.winners)
        assert list(again.legal_moves()) == list(game.legal_moves())
        for move in some(game.legal_moves(), 1, rng):
            after, twin = game.apply(move), again.apply(move)
            assert twin.scores == after.scores
            does_not_shuffle = twin.view(reveal_all=True) == (
                reloaded(game, position, seed=1).apply(move).view(reveal_all=True)
            )
            if does_not_shuffle:
                assert twin.view(reveal_all=True) == after.view(reveal_all=True)
                assert twin.events == after.events


def test_any_view_loads_as_a_game_with_that_view(moments, rng):
    for game in moments:
        player = rng.choice([None, *range(game.players)])
        guess = reloaded(game, game.view(player), seed=rng.getrandbits(32))
        assert guess.view(player) == game.view(player)
        assert cardrules.load(guess.dump()).dump() == guess.dump()


def test_each_listed_move_validates_and_applies_in_both_forms(moments, rng):
    for game in moments:
        before = game.dump()
        moves = game.legal_moves()
        assert len({str(move) for move in moves}) == len({m.code() for m in moves}) == len(moves)
        for move in moves:
            assert (
                game.resolve(str(move)) == game.resolve(move.typed()) == game.resolve(move) == move
            )
            assert game.apply(move).revision == game.revision + 1
        for move in some(moves, 2, rng):
            after = game.apply(move.typed()).dump()
            assert cardrules.load(after).dump() == game.apply(str(move)).dump()
        assert game.dump() == before


def test_moves_that_are_not_listed_are_refused_in_both_languages(moments, rng):
    codes = {code.rule for code in SHARED_CODES + moments[0].match.definition.listing.refusals}
    refused = 0
    for game in moments:
        listed = {str(move) for move in game.legal_moves()}
        for attempt in attempts(game, moments, rng):
            violation = game.validate(attempt)
            if violation is None:
                assert str(game.resolve(attempt)) in listed
                continue
            refused += 1
            assert attempt not in listed
            assert violation.rule in codes
            assert violation.message != violation.in_language("ja").message
            with pytest.raises(cardrules.IllegalMove):
                game.apply(attempt)
    assert refused > len(moments)


def test_only_the_player_to_act_may_move(moments, rng):
    for game in moments:
        for move in some(game.legal_moves(), 1, rng):
            for player in set(range(game.players)) - set(game.players_to_act):
                assert list(game.legal_moves(player)) == []
                assert game.validate(move, player).rule == "NOT_YOUR_TURN"


def test_a_view_hides_other_hands_unless_the_game_hides_nothing(moments):
    if moments[0].game == "yubokumin":
        assert all(game.view() == game.view(reveal_all=True) for game in moments)
        return
    for game in moments:
        for reader in [None, *range(game.players)]:
            view = game.view(reader)
            own = [] if reader is None else game.view(reveal_all=True)["hands"][reader]["cards"]
            assert [card for hand in view["hands"] for card in hand["cards"]] == own
            assert set(view["received"]) <= set(own)
            assert view.get("stock", {"cards": []})["cards"] == []


def test_nothing_a_player_is_told_depends_on_cards_hidden_from_them(moments, rng):
    for game in moments:
        player = rng.choice([*game.players_to_act * 3, *range(game.players)])
        same = reloaded(game, game.view(player, reveal_all=True))
        twin = reloaded(game, with_hidden_cards_shuffled(game, player, rng))
        assert twin.view(player) == game.view(player)
        assert len(twin.dump()) == len(same.dump())
        assert list(twin.legal_moves(player)) == list(game.legal_moves(player))
        for attempt in attempts(game, moments, rng):
            assert twin.validate(attempt, player) == game.validate(attempt, player)


def test_events_name_no_card_that_stays_hidden(moments):
    for game in moments:
        kinds = [kind for event in game.events for kind in event]
        if "dealEnded" in kinds or "reshuffled" in kinds:
            continue
        assert set(cards_in(game.events)) <= set(cards_in(game.view()))


def test_everything_fits_the_games_messages(moments, rng):
    """Exactly so: a message prints as the same JSON, with no field left out and none to spare."""

    def check(message_type, data):
        wrapped = {game.match.definition.listing.json_name: data}
        message = json_format.ParseDict(wrapped, message_type())
        printed = json_format.MessageToDict(message, always_print_fields_with_no_presence=True)
        printed.pop("notation", None)
        assert printed == wrapped

    for game in moments:
        for event in game.events:
            check(games_pb2.Event, event)
        for move in some(game.legal_moves(), 2, rng):
            check(games_pb2.Move, move.typed())
        if rng.random() < 0.2 or game.finished:
            check(games_pb2.Rules, game.rules)
            check(games_pb2.Position, game.view(rng.randrange(game.players)))


@pytest.mark.parametrize("game_id", GAME_IDS)
def test_a_forged_state_is_refused_or_plays_soundly_to_its_end(game_id, rng):
    """The checksum stops accidents only, so here it is made right after each change."""
    outcomes = {"refused": 0, "played": 0}
    for _ in range(4):
        for game in some(list(playout(random_game(game_id, rng), rng)), 25, rng):
            for _ in range(15):
                body = bytearray(game.dump()[:-4])
                at = rng.randrange(len(body))
                body[at] = rng.choice([rng.randrange(256), rng.randrange(7), body[at] ^ 1])
                try:
                    forged = cardrules.load(bytes(body) + crc32(body).to_bytes(4, "little"))
                except cardrules.InvalidArgument:
                    outcomes["refused"] += 1
                    continue
                outcomes["played"] += 1
                assert reloaded(forged, forged.view(0)).view(0) == forged.view(0)
                for step, later in enumerate(playout(forged, rng)):
                    assert cardrules.load(later.dump()).scores == later.scores
                    if step == 8:
                        break
    assert min(outcomes.values()) > 0
