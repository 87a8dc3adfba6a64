import json
import os
import shlex
import signal
import subprocess
import sys
import time
from pathlib import Path
from random import Random
from statistics import fmean

import pytest

import cardrules
from benchmarks.opponents.daifugo import sheds_the_weakest
from benchmarks.opponents.line import loses_least
from benchmarks.opponents.seven_bridge import melds_and_throws_the_loneliest
from benchmarks.opponents.yubokumin import best_score_at_once
from cardrules_arena.bots import Bot, CannotPlay, bot_named
from cardrules_arena.intervals import mean_of, mean_of_series, share_of
from cardrules_arena.race import race
from cardrules_arena.table import set_table
from tests.engine.plugins.installing import install
from tests.support.server import CARDRULES, clean_environment, run_cardrules

SAMPLES = Path(__file__).with_name("sample_bots.py")


def daifugo(*bots, seed=0):
    return set_table("daifugo", bots, 3, rules=["deals=1"], seed=seed)


def saved(folder):
    entries = [json.loads(line) for line in (folder / "games.jsonl").read_text().splitlines()]
    entries.sort(key=lambda entry: entry["record"])
    return [(entry, json.loads((folder / entry["record"]).read_text())) for entry in entries]


def test_each_bot_plays_each_deal_from_each_seat_and_the_figures_are_the_records(tmp_path):
    result = race(daifugo("1", "random"), 4, 10, 1, tmp_path)
    games = saved(tmp_path)
    seats = [entry["bots"].index("1") for entry, _ in games]
    assert seats == [0, 1, 2, 0, 1, 2]
    seeds = [record["seed"] for _, record in games]
    assert seeds == [seeds[0]] * 3 + [seeds[3]] * 3
    assert seeds[0] != seeds[3]
    ends = [cardrules.replay(record).game for _, record in games]
    assert [end.scores for end in ends] == [entry["scores"] for entry, _ in games]
    ours, theirs = result.standings
    sittings = list(zip(ends, seats, strict=True))
    assert ours.score.mean == pytest.approx(fmean(end.scores[seat] for end, seat in sittings))
    assert ours.wins.mean == pytest.approx(fmean(end.winners == [seat] for end, seat in sittings))
    assert ours.wins.mean + 2 * theirs.wins.mean == pytest.approx(1)
    assert ours.lead.mean == pytest.approx(ours.score.mean - theirs.score.mean)
    with pytest.raises(CannotPlay, match="is not empty"):
        race(daifugo("1"), 1, 10, 1, tmp_path)
    assert saved(tmp_path) == games


def test_a_bot_is_told_its_own_view_and_every_event_once(tmp_path, monkeypatch):
    monkeypatch.setenv("TOLD", str(tmp_path / "told"))
    race(daifugo(f"{SAMPLES}:tells_all", "random"), 3, 30, 1, tmp_path / "records")
    expected = []
    for match, (_, record) in enumerate(saved(tmp_path / "records")):
        replay, events = cardrules.replay(record), []
        for game in [replay.start, *(step.game for step in replay.steps)]:
            events += game.events
            if game.players_to_act == [match] and len(moves := game.legal_moves()) > 1:
                turn = {"game": "daifugo", "rules": game.rules, "match": match, "player": match}
                turn |= {"view": game.view(match), "legalMoves": list(map(str, moves))}
                expected.append(turn | {"events": events})
                events = []
    told = [json.loads(line) for line in (tmp_path / "told").read_text().splitlines()]
    assert len({turn.pop("seed") for turn in told}) == len(expected) > 10
    assert told == expected


@pytest.mark.parametrize(
    ("bot", "kind", "cause"),
    [
        ("exec:exit 7", "crashed", "exited with code 7"),
        ("exec:sleep 600", "stalled", "no answer in 0.01 s"),
        ("exec:while read -r x; do echo hello; done", "crashed", "is not JSON"),
        ("exec:while read -r x; do echo '[]'; done", "illegal", "is not like"),
        *(
            pytest.param(f"{SAMPLES}:{name}", kind, cause, marks=pytest.mark.long)
            for name, kind, cause in [
                ("raises", "crashed", "ValueError: no idea"),
                ("dies", "crashed", "exited with code 7"),
                ("cheats", "illegal", "is refused"),
                ("forgets", "illegal", "is not like"),
            ]
        ),
    ],
)
def test_a_fault_is_a_time_out_and_is_counted(bot, kind, cause):
    table, faulty = daifugo(bot, "random"), bot_named(bot, 0.01 if kind == "stalled" else 30)
    try:
        game = table.play(0, [faulty, *[bot_named("random", 1)] * 2])
    finally:
        faulty.close()
    conduct = game.conduct[0]
    assert conduct.timed_out == game.record["moves"].count("0: timeout") > 3
    assert conduct.faults == {kind: conduct.timed_out if kind == "illegal" else 3}
    assert cause in conduct.causes[kind]
    assert cardrules.replay(game.record).game.finished


@pytest.mark.parametrize(
    ("game", "function"),
    [
        ("daifugo", sheds_the_weakest),
        ("seven_bridge", melds_and_throws_the_loneliest),
        ("battle_line", loses_least),
        ("battle_line_tactics", loses_least),
        ("yubokumin", best_score_at_once),
    ],
)
@pytest.mark.long
def test_the_rules_of_thumb_play_legal_moves_from_their_view(game, function):
    class Direct(Bot):
        def choose(self, question):
            return function(question.as_seen()), 0.0

    rules = ["deals=1"] if game in ("daifugo", "seven_bridge") else []
    table = set_table(game, ["thumb", "random"], rules=rules)
    played = table.play(0, [Direct(), *[bot_named("random", 1)] * (table.players - 1)])
    assert played.conduct[0].moves > 0
    assert played.conduct[0].timed_out == 0


@pytest.mark.long
def test_the_command_gives_the_same_games_in_any_number_of_jobs_and_for_a_plug_in(tmp_path):
    path = install(tmp_path, "high_card = high_card:HighCard")
    for jobs in (1, 2):
        done = run_cardrules(
            *("arena", "High-Card", f"{SAMPLES}:first", "５０", "--rule", "hand size=2"),
            *("--games", 8, "--jobs", jobs, "--records", tmp_path / str(jobs)),
            *("--json", tmp_path / "figures.json"),
            PYTHONPATH=path,
        )
        assert done.returncode == 0, done.stderr
    assert saved(tmp_path / "1") == saved(tmp_path / "2")
    figures = json.loads((tmp_path / "figures.json").read_text())
    assert figures["rules"] == {"handSize": 2}
    assert [bot["timedOut"] for bot in figures["bots"]] == [0, 0]
    verified = run_cardrules("verify", *(tmp_path / "1").glob("*.json"), PYTHONPATH=path)
    assert verified.stdout.count("finished, winners") == figures["games"]


@pytest.mark.long
@pytest.mark.parametrize("jobs", ["1", "2"])
def test_the_files_in_the_working_folder_hide_no_module_of_ours(jobs, tmp_path):
    (tmp_path / "cardrules").mkdir()
    for name in ("mine.py", "random.py", "json.py", "signal.py", "cardrules/__init__.py"):
        (tmp_path / name).write_text("def play(turn): return turn.legal_moves[0]")
    # Unlike `python -m`, the installed command does not itself import from that folder.
    command = [Path(sys.executable).with_name("cardrules"), "arena", "battle_line"]
    command += ["mine:play", "random.py:play", "--games", "2", "--jobs", jobs, "--json", "out"]
    subprocess.run(command, cwd=tmp_path, env=clean_environment(), check=True)
    figures = json.loads((tmp_path / "out").read_text())
    assert [bot["timedOut"] for bot in figures["bots"]] == [0, 0]


@pytest.mark.long
@pytest.mark.parametrize("jobs", [1, 2])
def test_a_cancelled_race_leaves_no_bot_running(jobs, tmp_path):
    told = tmp_path / "told"
    command = [*CARDRULES, "arena", "battle_line", f"{SAMPLES}:stalls", "1", "--jobs", str(jobs)]
    with subprocess.Popen(command, env=clean_environment(TOLD=str(told))) as process:
        while not (told.exists() and told.read_text()):
            assert process.poll() is None
            time.sleep(0.05)
        process.send_signal(signal.SIGTERM)
        assert process.wait(60) == 130
    for pid in told.read_text().split():
        with pytest.raises(ProcessLookupError):
            os.kill(int(pid), 0)


@pytest.mark.long
@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("poker 1", "there is no game"),
        ("battle_line 1 2 3", "3 bots, and seats for 2"),
        ("battle_line 0", "is no bot"),
        ("daifugo 1 --rule dealz=1", "has no option"),
        ("battle_line 1 --json nowhere/figures.json", "nowhere"),
        ("battle_line missing.py:play --jobs 2", "missing.py:play cannot be loaded"),
        ("battle_line json:play --jobs 1", "json has no function play"),
    ],
)
def test_a_mistake_is_named_before_any_game(arguments, cause, tmp_path):
    done = run_cardrules("arena", *shlex.split(arguments), cwd=tmp_path)
    assert (done.returncode, done.stdout) == (2, "")
    assert cause in done.stderr
    assert "Traceback" not in done.stderr


def test_intervals_are_students_and_cover_the_truth_95_times_in_100():
    # The tables give t = 2.262 for nine degrees of freedom.
    assert mean_of(range(10)).high == pytest.approx(4.5 + 2.262 * (55 / 6 / 10) ** 0.5, abs=0.01)
    assert mean_of([3]).low is None
    assert share_of([1.0] * 24).low == pytest.approx(0.862, abs=0.001)
    assert mean_of_series([0] * 20 + [2] * 20, 20) == mean_of([0, 2])
    rng = Random(1)
    shares = [share_of([float(rng.random() < 0.25) for _ in range(40)]) for _ in range(200)]
    assert 0.92 < fmean(share.low < 0.25 < share.high for share in shares) < 0.995
