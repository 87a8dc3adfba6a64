"""The preset `uecda` against games that other engines refereed."""

import gzip
import json
import re
from collections import Counter

import pytest

import cardrules
from cardrules_conformance.games.daifugo.uecda import LogReport, read_log
from cardrules_conformance.games.daifugo.uecda.client_log import read_move
from cardrules_conformance.games.daifugo.uecda.logged_game import Line
from cardrules_service.records.files import write_record
from tests.bots.uecda_capture import captured_gifts
from tests.support.shared_data import shared_path


def checked_games(name):
    report = LogReport(read_log(shared_path(f"data/daifugo/{name}").read_text()))
    assert report.disagreements == []
    return report.agreed


def as_set(moves):
    return {frozenset(move.split()) for move in moves}


@pytest.mark.long
def test_fujigokoros_games_replay_with_its_players_and_its_legal_moves():
    games = checked_games("blaux5.dat")
    assert len(games) == 100
    assert sum(bool(logged.gifts) for logged, _ in games) == 99
    with gzip.open(shared_path("data/daifugo/blaux5.legal.jsonl.gz"), "rt") as file:
        listed = {(turn["game"], turn["ply"]): turn for turn in map(json.loads, file)}
    totals = Counter()
    for logged, checked in games:
        record = json.loads(write_record(checked.record))
        game = cardrules.replay(record | {"moves": record["moves"][: -len(logged.turns)]}).game
        for ply, turn in enumerate(logged.turns):
            other = listed.pop((logged.number, ply))
            assert game.players_to_act == [other["player"]]
            ours = as_set(map(str, game.legal_moves()))
            theirs = as_set(read_move(Line(0, ""), word) for word in other["legal"])
            has_joker = "jo" in other["hand"].split()
            totals["with a joker" if has_joker else "without"] += 1
            assert ours >= theirs if has_joker else ours == theirs
            # That engine never lets the joker stand for a card in hand, and lacks nothing else.
            for words in ours - theirs:
                (face,) = [word[3:] for word in words if word.startswith("JK=")]
                assert face in game.view(other["player"])["hands"][other["player"]]["cards"]
                totals["ours alone"] += 1
            game = game.apply(turn.move)
    assert not listed
    assert totals == {"without": 7178, "with a joker": 678, "ours alone": 913}


def test_fujigokoros_games_read_the_same_without_their_game_lines():
    text = shared_path("data/daifugo/blaux5.dat").read_text()
    games = read_log(re.sub(r"(?m)^game .*$", "", text))
    assert [game.number for game in games] == list(range(100))
    assert games == read_log(text)


@pytest.mark.long
def test_the_servers_games_replay_and_each_play_that_it_refused_is_refused():
    games = checked_games("server-near-misses.log")
    assert len(games) == 300
    assert sum(len(logged.turns) for logged, _ in games) == 31_439
    refusals = Counter(rule for _, checked in games for rule in checked.refusals)
    assert refusals.total() == 6518
    # None is refused for being misread.
    assert refusals == {"TOO_WEAK": 5834, "WRONG_SHAPE": 521, "SUIT_LOCKED": 163}


@pytest.mark.long
def test_the_log_of_2018_replays_with_the_gifts_that_were_sent():
    games = checked_games("uecda-wire.log")
    assert (len(games), sum(len(logged.turns) for logged, _ in games)) == (20, 1574)
    assert not any(checked.refusals for _, checked in games)
    sent = [(player, gift) for player in range(5) for gift in captured_gifts(player)]
    found = [
        (logged.number, giver, sorted(move.split()[1:]))
        for logged, checked in games
        for giver, move in zip(logged.previous_order[:2], checked.record.moves, strict=False)
    ]
    assert len(found) == 36
    assert sorted(found) == sorted((game, player, cards) for player, (game, cards) in sent)
