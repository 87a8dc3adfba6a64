import copy
import re

import pytest
from click.testing import CliRunner

from cardrules_conformance.games.daifugo.uecda import read_log
from cardrules_service.cli import main
from tests.records.uecda_samples import dat_log, played_games, server_log, server_log_of_2018

GAMES = list(played_games(3))
TURNS = sum(len(game["turns"]) for game in GAMES)
REFUSED = sum(bool(refused) for game in GAMES for _, _, refused in game["turns"])
both_formats = pytest.mark.parametrize("write", [dat_log, server_log])


@pytest.fixture
def verify(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def run(log, *flags):
        (tmp_path / "match.txt").write_bytes(log if isinstance(log, bytes) else log.encode())
        result = CliRunner().invoke(main, ["verify", "match.txt", *flags], catch_exceptions=False)
        return result.exit_code, result.output

    return run


def line_of(log, key, game=1):
    lines = enumerate(log.splitlines(), start=1)
    return [number for number, line in lines if re.match(rf"(%\d+%)?({key})\b", line)][game]


@both_formats
def test_a_log_is_told_by_its_content_and_checked(verify, write):
    assert REFUSED > 10
    assert verify(write(GAMES)) == (
        0,
        f"match.txt: UECda log; games that follow the rules: 3 of 3, with {TURNS} turns; "
        f"plays refused there and here: {REFUSED if write is server_log else 0}\n",
    )


def test_the_log_of_2018_gives_the_same_records_without_the_tax_or_the_verdicts(verify, tmp_path):
    def records(folder):
        return [path.read_text() for path in sorted((tmp_path / folder).iterdir())]

    assert verify(server_log_of_2018(GAMES), "--convert", "old")[0] == 0
    verify(server_log(GAMES), "--convert", "new")
    assert len(records("old")) == 3
    assert records("old") == records("new")


def test_a_log_of_2018_disagrees_if_the_poor_play_no_card_that_the_rich_held(verify):
    games = copy.deepcopy(GAMES[1:2])
    [game] = games
    # The two poor players change places, so that each plays the other's gift.
    game["previous"][3:] = game["previous"][:2:-1]
    code, output = verify(server_log_of_2018(games))
    assert code == 1
    assert "no gift from player" in output


@both_formats
@pytest.mark.parametrize(
    "saved",
    [
        lambda log: log.replace("\n", "\r\n").encode("utf-8-sig"),
        lambda log: log.replace("\n", "\r").encode("utf-16"),
        lambda log: ("大会のログ\n\n" + log.replace("\n", "\n \n\t")).encode("cp932"),
        lambda log: log.swapcase().rstrip().replace(" ", "\u3000").replace("3", "３"),
    ],
)
def test_a_log_reads_the_same_however_it_was_saved(verify, write, saved):
    assert verify(saved(write(GAMES))) == verify(write(GAMES))


@both_formats
@pytest.mark.parametrize(
    "words",
    ["JK", "10S JK=10H", "JK=-H 3H 4H", "AD 2D JK=+D", "9C JK=10C JC", "5C 5D 5H 5S JK"],
)
def test_each_way_to_play_the_joker_is_read(write, words):
    (logged,) = read_log(write([GAMES[0] | {"turns": [(0, words.split(), [])]}]))
    assert logged.turns[0].move == f"play {words}"


@pytest.mark.parametrize(("left_out", "numbers"), [(r"\d", [0, 1, 2]), ("[12]", [7, 8, 9])])
def test_a_game_without_its_number_takes_the_next(verify, left_out, numbers):
    log = re.sub(rf"game {left_out} \n", "", dat_log(GAMES)).replace("game 0", "game 7")
    assert [game.number for game in read_log(log)] == numbers
    assert verify(log) == verify(dat_log(GAMES))


def keeps_the_strongest(game):
    poor = game["previous"][-2]
    game["gifts"][poor] = (game["gifts"][poor][0], game["dealt"][poor][:1])


def plays_anothers_card(game):
    player = game["turns"][0][0]
    game["turns"][0] = (player, game["after"][player - 1][:1], [])


@both_formats
@pytest.mark.parametrize(
    ("change", "key", "cause"),
    [
        (keeps_the_strongest, "changed|change_cards", "but the tribute is"),
        (lambda game: game["gifts"].popitem(), "changed|change_cards", "the gifts (from, to) are"),
        (lambda game: game["previous"].reverse(), "changed|change_cards", "the game before ended"),
        (plays_anothers_card, "play", "is illegal: CARD_NOT_HELD: You do not hold"),
        (lambda game: game["turns"].pop(), "play", "the turns stop with player"),
        (lambda game: game["turns"].append((0, [], [])), "play", "after the game's end"),
        (lambda game: game["order"].reverse(), "result", "the players finish in the order"),
    ],
)
def test_a_game_that_breaks_the_rules_is_named_with_its_line(verify, write, change, key, cause):
    games = copy.deepcopy(GAMES[:2])
    change(games[1])
    log = write(games)
    code, output = verify(log)
    assert code == 1
    assert output.startswith(f"match.txt: game 1, line {line_of(log, key)}: ")
    assert cause in output
    assert "follow the rules: 1 of 2" in output


def test_the_hands_after_the_tax_must_follow_from_the_gifts(verify):
    game = GAMES[1] | {"after": GAMES[1]["dealt"]}
    assert "with other cards than the log has" in verify(dat_log([game]))[1]


def test_the_server_must_ask_the_right_player_and_refuse_only_illegal_plays(verify):
    leader = GAMES[0]["turns"][0][0]
    other = (leader + 1) % 5
    out_of_turn = verify(server_log([GAMES[0] | {"turns": [(other, [], [])]}]))
    assert f"turn 1 is by player {other}, but player {leader} is to act" in out_of_turn[1]
    too_strict = verify(server_log([GAMES[0] | {"turns": [(leader, [], ["3D"])]}]))
    assert "`play 3D`, was refused, but is legal" in too_strict[1]


@pytest.mark.parametrize(
    ("write", "pattern", "damage", "line", "cause"),
    [
        (dat_log, r"\nplay ", "\nplay d-1 ", 10, "'d-1' is not a move"),
        (dat_log, r"\nplay ", "\nplay d-456(7) ", 10, "'d-456(7)' is not a move"),
        (dat_log, r"dealt \{", "dealt { z9", 7, "'z9' is not a card"),
        (dat_log, r"dealt \{", "dealt { jo", 7, "JK is listed twice"),
        (dat_log, r" d3", "", 7, "nobody is dealt 3D"),
        (dat_log, r"changed \{ \}", "changed", 8, "cards for 5 players, and has 4"),
        (dat_log, r"seat \d", "seat 7", 6, "is not the numbers 0 to 4"),
        (dat_log, r"game 0", "game zero", 3, "is not a game's number"),
        (dat_log, r"\nresult.*", "", 2, "has no 'result' line"),
        (dat_log, r"\*/", "", 2, "has no `*/`"),
        (dat_log, r"/\*", "", 3, "no `/*` has begun one"),
        (server_log, r"EE:", "E:", 7, "is not a turn"),
        (server_log, r"cards% ", "cards% S1", 5, "is not a hand"),
        (server_log, r"NULL", "15S2EE", 6, "is not a gift"),
        (server_log, r"%00000%seat", "00000%seat", 4, "is not of the form"),
        (server_log, r"%seat%", "%mibun%", 4, "a second 'mibun' line"),
        (server_log, r"11BACK% NO", "11BACK% YES", 2, "only the convention's rules"),
    ],
)
def test_a_damaged_log_is_refused_with_its_line(verify, write, pattern, damage, line, cause):
    code, output = verify(re.sub(pattern, damage, write(GAMES), count=1))
    assert code == 2
    assert output.startswith(f"match.txt: cannot be read: line {line}: ")
    assert cause in output


def test_a_log_with_no_game_is_not_called_sound(verify):
    assert verify(server_log([])) == (
        2,
        "match.txt: cannot be read: It is a UECda log with no game in it.\n",
    )


@both_formats
def test_converted_games_are_records_with_the_same_result(verify, write, tmp_path):
    games = [*GAMES[:2], GAMES[2] | {"order": GAMES[2]["order"][::-1]}]
    code, output = verify(write(games), "--convert", "records")
    assert (code, output.splitlines()[-1]) == (1, "match.txt: records saved in records: 2")
    saved = sorted((tmp_path / "records").iterdir())
    assert [path.name for path in saved] == ["match-00000.json", "match-00001.json"]
    for path, game in zip(saved, GAMES, strict=False):
        scores = [5 - game["order"].index(player) for player in range(5)]
        assert verify(path.read_bytes())[1].endswith(f"{game['order'][:1]}, scores {scores}\n")


def test_converting_again_replaces_no_other_file(verify, tmp_path):
    for _ in range(2):
        assert verify(dat_log(GAMES[:1]), "--convert", ".")[0] == 0
    first = (tmp_path / "match-00000.json").read_bytes()
    code, output = verify(dat_log(GAMES[1:2]), "--convert", ".")
    assert code == 2
    assert "match-00000.json: cannot be written: File exists" in output
    assert (tmp_path / "match-00000.json").read_bytes() == first
