import hashlib
import json
from base64 import b64encode

import pytest

from cardrules_service.records.files import ENCODINGS, decode, read_record, write_record
from tests.support.server import run_cardrules

HANDS = [{"cards": ["9D"]}, {"cards": ["5H"]}, {"cards": ["10H"]}]
RECORD = {
    "version": 1,
    "game": "daifugo",
    "rules": {"daifugo": {"deals": 1}},
    "position": {"daifugo": {"hands": HANDS}},
    "matchId": "大富豪",
    "moves": ["play 9D", "pass", "play 10H"],
}
TEXT = json.dumps(RECORD, indent=1, ensure_ascii=False)
RESULT = "daifugo, 3 legal moves; finished, winners [0], scores [2, 0, 1]"


def full_width(text):
    return "".join(
        "\u3000" if c == " " else chr(ord(c) + 0xFEE0) if "!" <= c <= "~" else c for c in text
    )


def verify(folder, *flags, **files):
    for name, content in files.items():
        (folder / name).write_bytes(content if isinstance(content, bytes) else content.encode())
    return run_cardrules("verify", *flags, *files, cwd=folder)


def test_files_as_people_save_them_read_as_clean_ones(tmp_path):
    files = {
        "clean": TEXT,
        "bom": TEXT.encode("utf-8-sig"),
        "crlf_and_blank_lines": "\r\n" + TEXT.replace("\n", "\r\n\r\n"),
        "utf16": TEXT.encode("utf-16"),
        "shift_jis": TEXT.encode("cp932"),
        "full_width_moves": TEXT.replace("play 9D", "ｐｌａｙ　♦９"),
        "all_full_width": full_width(TEXT),
        "curly_quotes": TEXT.replace('"pass"', "“pass”"),
    }
    result = verify(tmp_path, **files)
    assert result.stdout.splitlines() == [f"{name}: {RESULT}" for name in files]
    assert result.returncode == 0


@pytest.mark.parametrize("encoding", [*ENCODINGS[1:], "utf_8_sig"])
@pytest.mark.parametrize("match_id", ["対局", "大富豪", "決勝 たろう", "会社→記録", "★予選"])
def test_a_match_id_keeps_its_characters_in_each_encoding(encoding, match_id):
    text = json.dumps(RECORD | {"matchId": match_id}, ensure_ascii=False)
    assert decode(text.encode(encoding)) == text


def test_replay_reads_a_file_as_verify_does(client):
    def file(text, encoding="euc_jp"):
        return b64encode(text.encode(encoding)).decode()

    typed = TEXT.replace("大富豪", "対局").replace('"pass"', "“pass”")
    answer = client.call("Replay", recordFile=file(typed), moveCount=1)
    record = json.loads(answer.pop("recordJson"))
    assert (record["matchId"], record["moves"]) == ("対局", RECORD["moves"])
    assert client.call("Replay", record=record, moveCount=1) == answer
    for words, request in {
        "recordFile: cannot be read: It is empty.": {"recordFile": ""},
        "has no field 'mooves'": {"recordFile": file('{"mooves": []}')},
        "cannot be used with record": {"recordFile": file(typed), "record": record},
    }.items():
        assert words in client.refusal("Replay", **request).message


def test_a_record_survives_being_written_and_read():
    record = read_record(TEXT.replace("大富豪", "第１卓"))
    assert record.match_id == "第１卓"
    assert read_record(decode(write_record(record).encode())) == record


def test_an_illegal_move_exits_1_and_cannot_steer_the_terminal(tmp_path):
    bad = json.dumps(RECORD | {"moves": ["play 9D", "\x1b[2J\nplay"]})
    result = verify(tmp_path, "--language", "JA", good=TEXT, bad=bad)
    assert result.returncode == 1
    assert result.stdout.splitlines()[1].startswith(
        "bad: move 2 by player 1, `\\x1b[2J\\nplay`, is illegal: UNREADABLE_MOVE: "
    )
    assert "このゲームにありません" in result.stdout


def test_an_unfinished_game_says_who_is_to_act():
    result = run_cardrules("verify", "-", stdin=json.dumps(RECORD | {"moves": ["play 9D"]}))
    assert (
        result.stdout == "-: daifugo, 1 legal move; unfinished, player 1 to act, scores [0, 0, 0]\n"
    )


@pytest.mark.parametrize(
    ("content", "words"),
    [
        ("", "It is empty"),
        ("turn 1: 3S\n", "game records in JSON, and the logs of UECda's"),
        (TEXT[:-20], "not JSON"),
        (b"\x81\x20\xff\x81\x20", "not text"),
        (json.dumps(RECORD | {"version": 3, "clock": 5}), "reads records of versions 1 to 2"),
        (json.dumps(RECORD | {"move": []}), "has no field 'move'"),
        (json.dumps(RECORD | {"players": 4}), "position.hands"),
    ],
    ids=["empty", "unknown format", "cut", "binary", "newer", "misspelt", "inconsistent"],
)
@pytest.mark.long
def test_an_unreadable_file_exits_2_and_the_others_are_still_checked(tmp_path, content, words):
    result = verify(tmp_path, broken=content, good=TEXT)
    assert (result.returncode, result.stdout) == (2, f"good: {RESULT}\n")
    assert result.stderr.startswith("broken: cannot be read: ")
    assert words in result.stderr


def test_a_missing_file_is_named(tmp_path):
    result = run_cardrules("verify", "nowhere.json", cwd=tmp_path)
    assert (result.returncode, result.stderr) == (
        2,
        "nowhere.json: cannot be read: No such file or directory\n",
    )


def test_a_reason_is_printed_on_a_code_page_that_lacks_its_characters(tmp_path):
    bad = json.dumps(RECORD | {"moves": ["play 9D", "play 5H"]})
    (tmp_path / "Daifugō🃏").write_text(bad)
    result = run_cardrules("verify", "Daifugō🃏", cwd=tmp_path, PYTHONIOENCODING="cp932")
    assert result.returncode == 1
    assert result.stdout.startswith("Daifugo\\U0001f0cf: move 2")
    assert "TOO_WEAK: 5H does not beat 9D" in result.stdout


def test_a_record_is_held_to_its_commitment(tmp_path):
    secret = "ab" * 32
    commitment = hashlib.sha256(b"cardrules commitment\0" + bytes.fromhex(secret)).hexdigest()
    record = {"version": 2, "game": "battle_line", "secret": secret, "commitment": commitment}
    record["moves"] = ["0: timeout", "０： ＲＥＳＩＧＮ"]
    rigged = {"battleLine": {"hands": [{"cards": ["2S"]}, {"cards": ["3S"]}]}}
    result = verify(
        tmp_path,
        true=json.dumps(record),
        other_deal=json.dumps(record | {"secret": "cd" * 32}),
        own_cards=json.dumps(record | {"position": rigged}),
        out_of_turn=json.dumps(record | {"moves": ["1: timeout"]}),
    )
    true, other_deal, own_cards, out_of_turn = result.stdout.splitlines()
    assert true.endswith(f"resigned [0]; dealt as promised by the commitment {commitment}")
    assert other_deal.endswith("this is not the deal that was promised")
    assert own_cards.startswith("own_cards: the commitment cannot be used with position")
    assert out_of_turn.startswith("out_of_turn: move 1, `1: timeout`, is illegal: NOT_YOUR_TURN")
    assert result.returncode == 1
