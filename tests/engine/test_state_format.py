from binascii import crc32

import pytest

import cardrules

STATE = cardrules.new_game("battle_line", seed=1).dump()


def with_checksum(body):
    return bytes(body) + crc32(body).to_bytes(4, "little")


def with_fields(*fields):
    """The state in format 2, with these named fields."""
    named = b"".join(bytes([len(name), *name, len(value), *value]) for name, value in fields)
    return with_checksum(b"\x02" + STATE[1:4] + bytes([len(fields)]) + named + STATE[4:-4])


def cause(state):
    with pytest.raises(cardrules.InvalidArgument) as caught:
        cardrules.load(state)
    assert caught.value.field == "state"
    return caught.value.cause


def test_any_changed_byte_and_any_cut_is_noticed():
    for at in range(1, len(STATE)):
        assert "damaged" in cause(STATE[:at] + bytes([STATE[at] ^ 0x10]) + STATE[at + 1 :])
        assert "damaged" in cause(STATE[:at])


@pytest.mark.parametrize(
    ("state", "words"),
    [
        (b"", "is needed"),
        ("AQE=", "must be bytes"),
        (b"\x01" * 5000, "the limit is 2048"),
        (b"\x81" + STATE, "is sealed"),
        (
            with_checksum(b"\x03" + STATE[1:-4]),
            "format version 3, and this release reads versions 1 to 2",
        ),
        (with_checksum(b"\x01\x63" + STATE[2:-4]), "no game number 99"),
        (with_checksum(b"\x01"), "ends too soon"),
        (with_checksum(STATE[:-5]), "ends too soon"),
        (with_checksum(STATE[:-4] + b"\0"), "bytes left over"),
        (with_checksum(STATE[:3] + b"\x05" + STATE[4:-4]), "is for 2 players, not 5"),
        (with_checksum(STATE[:2] + b"\x02\x02\x63" + STATE[4:-4]), "from a newer release"),
        (with_checksum(STATE[:45] + STATE[38:45] + STATE[52:-4]), "is in two places"),
        (with_fields((b"later", b"")), "no field 'later' (is it from a newer release?)"),
        (with_fields((b"resigned", b"\x01"), (b"resigned", b"\x01")), "'resigned' twice"),
        (with_fields((b"resigned", b"\x01\0")), "bytes left over"),
        (with_fields((b"resigned", b"\x04")), "who has resigned is out of range"),
        (with_fields((b"resigned", b"\x03")), "resigned after the game was over"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_state_that_cannot_be_is_refused_with_the_cause(state, words):
    assert words in cause(state)


def test_named_fields_lie_between_the_variant_and_the_secret():
    assert cardrules.load(with_fields()).dump() == STATE
    assert cardrules.load(with_fields((b"resigned", b"\x02"))).winners == [0]
