"""Scripts grep our JSON, so its bytes are those of the standard library, as they always were."""

import base64
import enum
import json
import random

import pytest

from cardrules_service.api.embedded import answer
from cardrules_service.wire import writing
from cardrules_service.wire.writing import OneByOne, write_json, write_json_each
from tests.support.random_games import GAME_IDS


class Word(str):
    pass


class Rank(enum.IntEnum):
    ACE = 1


EVERY_CHARACTER = "".join(chr(code) for code in range(0x110000) if not 0xD800 <= code < 0xE000)
TEXTS = [
    EVERY_CHARACTER,
    "",
    "/",
    "\\/",
    '"\\/"',
    ', "\\/", ',
    "\\ud800",
    '"custom":',
    '{"a":[1,2]}',
]
NUMBERS = [0, -1, 2**31, 2**53 + 1, 2**64, -(2**63) - 1, 10**40, True, False, None]
SHAPES = [[], {}, [[], {}], {"": {"": []}}, (1, (2,))]
# A plug-in's facts and events can hold anything that the standard library prints.
FLOATS = [0.0, -0.0, 0.1, 1 / 3, 1e-5, 1e-7, 1e15, 1e16, 1e22, 5e-324, float("inf"), float("nan")]
ODDITIES = [Word("♠"), Rank.ACE, {1: 2}, {True: 1, None: 2, 1.5: 3}]
MESSAGES = [{"value": value, "after": 1} for value in [*TEXTS, *NUMBERS, *SHAPES]]
MESSAGES += [dict.fromkeys(TEXTS, 0), {}]
MESSAGES += [{"custom": {"value": value}} for value in [*TEXTS[1:], *FLOATS, *ODDITIES]]


def standard(data):
    return json.dumps(data, ensure_ascii=False).encode()


@pytest.fixture(params=["_by_msgspec", "_by_standard_library"])
def either_encoder(request, monkeypatch):
    monkeypatch.setattr(writing, "_with_gaps", getattr(writing, request.param))


def test_awkward_values_alone_and_in_lists(either_encoder):
    for message in MESSAGES:
        assert write_json(message) == standard(message)
        assert write_json_each([message, {}, message]) == list(
            map(standard, [message, {}, message])
        )
        some, none = OneByOne(None, lambda m=message: [m, m]), OneByOne(None, list)
        assert write_json({"a": some, **message, "b": [none]}) == standard(
            {"a": [message, message], **message, "b": [[]]}
        )
    assert write_json_each([]) == []


def test_bytes_are_padded_base64(either_encoder):
    for size in range(70):
        state = random.Random(size).randbytes(size)
        assert write_json({"state": state}) == standard({"state": base64.b64encode(state).decode()})


@pytest.mark.parametrize("game", GAME_IDS)
def test_real_answers(game):
    def call(name, **request):
        code, body = answer(name, json.dumps(request).encode(), as_json=True)
        assert (code, body) == (0, standard(json.loads(body)))
        return json.loads(body)

    [listed] = [each for each in call("ListGames")["games"] if each["id"] == game]
    words = {"withViews": True, "explain": True, "language": "ja", "playerNames": ['"\\/"', "🂡"]}
    latest = call("NewGame", game=game, players=listed["minPlayers"], seed=1, **words)
    for _ in range(10):
        latest = call("TimeOut", state=latest["state"], **words)
