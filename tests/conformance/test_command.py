"""The command as a user runs it: exit codes, reports, and the command that repeats a failure."""

import json
import os
import pty
import subprocess
from xml.etree import ElementTree

import pytest
from click.testing import CliRunner

from cardrules_service.cli import main
from tests.conformance.running import (
    CORRECT,
    ONE_QUESTION,
    adapter,
    conform,
    in_a_shell,
    repeat_commands,
)
from tests.support.server import CARDRULES, clean_environment

HOSTILE = "\x1b[2J\r\n::error::x\u202e\x00\ud800\uffff]]><b a='\"'>&"
SHORT_PLAY = ("--only", "play", "--turns", "15")


def test_a_correct_engine_passes_in_every_game_and_shows_no_progress_in_a_log():
    result = conform("--exec", CORRECT, *SHORT_PLAY)
    assert (result.returncode, result.stderr) == (0, "")
    assert result.stdout.startswith("Conforms. Checks: 5 passed.")


@pytest.mark.long
def test_a_terminal_shows_progress():
    ours, theirs = pty.openpty()
    command = [*CARDRULES, "conform", "--exec", CORRECT, "--game", "daifugo", *SHORT_PLAY]
    subprocess.run(command, env=clean_environment(), stderr=theirs, timeout=120, check=True)
    shown = os.read(ours, 65536)
    os.close(ours)
    os.close(theirs)
    assert b"daifugo: seeded play 0/15" in shown
    assert shown.endswith(b"\r\x1b[K")


@pytest.mark.long
def test_a_failure_is_reported_three_ways_and_its_command_repeats_it(tmp_path):
    leader_passes = """
        if "legal" in a and q["rules"]["eightCut"] and a["legal"]:
            a["legal"].append("pass")
    """
    reports = ("--junit", tmp_path / "out/junit.xml", "--json", tmp_path / "out/report.json")
    command = adapter(tmp_path, leader_passes)
    result = conform("--exec", command, "--game=daifugo", "--only=play", "--turns=150", *reports)
    assert result.returncode == 1
    assert "FAILED daifugo/play/extra-leader-must-play" in result.stdout
    assert " basic, eight_cut=true\n" in result.stdout
    assert "extra  pass  LEADER_MUST_PLAY: " in result.stdout
    assert "with --preset and --rule" in result.stdout

    report = json.loads((tmp_path / "out/report.json").read_text())
    entry = next(each for each in report["results"] if each["id"].endswith("leader-must-play"))
    assert (report["exitCode"], entry["verdict"]) == (1, "FAILED")
    assert entry["difference"]["extra"][0]["move"] == "pass"
    assert entry["repeat"] in repeat_commands(result.stdout)
    junit = ElementTree.parse(tmp_path / "out/junit.xml").getroot()
    assert int(junit.get("failures")) == len(junit.findall(".//failure")) == len(report["results"])
    times = [float(case.get("time")) for case in junit.iter("testcase")]
    assert 0 < sum(times) <= float(junit.get("time")) + 0.1
    assert junit.find("testsuite").get("time") == junit.get("time")
    assert entry["repeat"] in junit.find(f".//testcase[@name='{entry['id']}']/failure").text

    again = in_a_shell(entry["repeat"])
    assert (again.returncode, "extra  pass  LEADER_MUST_PLAY" in again.stdout) == (1, True)
    adapter(tmp_path, "pass")
    assert in_a_shell(entry["repeat"]).returncode == 0


@pytest.mark.long
def test_a_fault_that_needs_earlier_questions_is_repeated_by_the_whole_run(tmp_path):
    tires = """
        changed.count = getattr(changed, "count", 0) + 1
        if changed.count > 20 and "legal" in a:
            a["legal"].append("fold")
    """
    flags = ("--exec", adapter(tmp_path, tires), "--game", "seven_bridge")
    result = conform(*flags, *SHORT_PLAY, CARDRULES_SEED="5")
    assert "depend on earlier questions" in result.stdout
    [command] = set(repeat_commands(result.stdout))
    assert in_a_shell(command).stdout == result.stdout


@pytest.mark.long
def test_a_crash_shows_the_question_and_the_adapters_last_words(tmp_path):
    command = adapter(tmp_path, 'assert q.get("move", "") != "draw", "cannot draw"')
    flags = ("--game", "seven_bridge", "--junit", tmp_path / "junit.xml", *SHORT_PLAY)
    result = conform("--exec", command, *flags)
    assert (result.returncode, result.stdout) == (2, "")
    assert "| AssertionError: cannot draw" in result.stderr
    assert "It was asked to apply `draw` here:" in result.stderr
    assert ElementTree.parse(tmp_path / "junit.xml").getroot().get("errors") == "1"
    [again] = repeat_commands(result.stderr)
    assert "cannot draw" in in_a_shell(again).stderr


@pytest.mark.parametrize(
    "body",
    [
        f'a["legal"] = a.get("legal", []) + [{HOSTILE!r}]',
        f'h = {HOSTILE!r}; a.get("position", {{}}).update(hands=[{{h: 1}}, h], turn=h)',
        f'a = {{"refused": {HOSTILE!r}}}',
        f'os.write(2, {HOSTILE!r}.encode(errors="surrogatepass")); os._exit(1)',
    ],
)
@pytest.mark.long
def test_hostile_text_stays_text(tmp_path, body):
    reports = ("--junit", tmp_path / "junit.xml", "--json", tmp_path / "report.json")
    command = adapter(tmp_path, body) + " # \x1b[2J"
    result = conform("--exec", command, *ONE_QUESTION, "--move", "play 7H 0", *reports)
    assert result.returncode in (1, 2)
    junit = ElementTree.parse(tmp_path / "junit.xml")
    assert junit.find(".//b") is None
    report = json.loads((tmp_path / "report.json").read_text())
    shown = (result.stdout + result.stderr, "".join(junit.getroot().itertext()))
    for text in (*shown, json.dumps(report, ensure_ascii=False)):
        assert "]]><b" in text
        assert text.replace("\n", "").isprintable()
        assert not any(line.strip().startswith("::") for line in text.split("\n"))


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        ([], "Give one of --exec"),
        (["--exec", "cat", "--url", "http://localhost"], "Give one of --exec"),
        (["--exec", "cat", "--preset", "local"], "--preset needs --game"),
        (["--exec", "cat", "--game", "chess"], "there is no game 'chess'"),
        (["--exec", "cat", "--game", "daifugo", "--preset", "x"], "no preset 'x'"),
        (["--exec", "cat", "--game", "daifugo", "--rule", "x=1"], "no option 'x'"),
        (["--exec", "cat", "--game", "daifugo", "--rule", "jokers=3"], "from 0 to 2, not 3"),
        (["--exec", "cat", "--game", "daifugo", "--rule", "revolution=maybe"], "true or false"),
        (["--exec", "cat", "--game", "daifugo", "--players", "9"], "for 2 to 6 players"),
        (["--exec", "cat", "--game", "daifugo", "--position", "{"], "--position is not JSON"),
        (["--exec", "cat", *ONE_QUESTION, "--move", "pass"], "place"),
        (["--exec", "cat", *ONE_QUESTION, "--player", "2"], "from 0 to 1"),
        (["--exec", "cat", "--player", "0"], "--player needs --position"),
        (["--exec", "cat", "--timeout", "nan"], "not a number"),
        (["--exec", "cat", "--known-failures", "/no/such/file"], "cannot be read"),
        (["--exec", "cat", "--junit", "/dev/null/junit.xml"], "cannot be written"),
        (["--export", "/dev/null/suite"], "Not a directory"),
        (["--exec", "cat", "--detect"], "--detect needs --game"),
        (["--exec", "cat", "--update-baseline"], "needs --baseline FILE"),
        (["--exec", "cat", "--game=daifugo", "--detect", "--baseline=b"], "does not go with"),
        (["--exec", "cat", "--game=daifugo", "--rule=card_effects=cut"], "such as 3x2:cut"),
        (["--exec", "cat", "--game=daifugo", "--rule=card_effects=3:fly"], "effect: "),
        (["--init", "cobol"], "takes javascript, python, go"),
        (["--target", "localhost"], "must look like"),
    ],
)
def test_flags_that_cannot_be_used_exit_2_with_the_cause(flags, cause):
    result = CliRunner().invoke(main, ["conform", *flags])
    assert (result.exit_code, cause in result.stderr) == (2, True), result.stderr
