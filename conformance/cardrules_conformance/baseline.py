"""The baseline: a file that pins each difference which an engine is known to have."""

import json
from base64 import urlsafe_b64encode
from hashlib import sha256
from importlib import metadata
from pathlib import Path
from typing import Annotated, Any, Final, Literal

import msgspec

from cardrules_conformance.common import CannotCheck
from cardrules_conformance.engine import whole_position, without_defaults
from cardrules_conformance.questions import Difference
from cardrules_conformance.scope import Scope
from cardrules_conformance.user_files import read_text

VERSION: Final = 1
LARGEST_FILE = 1 << 24
# With 24 bits, a new difference has one chance in 3,000 of passing for one of 5,000 known ones.
PIN_LENGTH = 4


class RunFlags(msgspec.Struct, omit_defaults=True, forbid_unknown_fields=True, kw_only=True):
    """The flags that choose a run's questions."""

    game: str | None = None
    preset: str | None = None
    rule: tuple[str, ...] = ()
    players: int | None = None
    refusals: bool = False
    only: tuple[str, ...] = ()
    seed: Annotated[str, msgspec.Meta(pattern="^[0-9]{1,20}$")]
    turns: Annotated[int, msgspec.Meta(ge=0)]


class Entry(msgspec.Struct, kw_only=True):
    """One cause. `note` is the user's to write, and `pins` has each difference's, end to end."""

    id: str
    what: str
    note: str = ""
    differences: int = 0
    example: list[str] = []
    pins: str

    @property
    def pin_set(self) -> frozenset[str]:
        return frozenset(
            self.pins[at : at + PIN_LENGTH] for at in range(0, len(self.pins), PIN_LENGTH)
        )


class Baseline(msgspec.Struct, rename="camel", kw_only=True):
    """`asked_by` has, for each game, all else that its questions depended on."""

    version: Literal[1]
    flags: RunFlags
    asked_by: dict[str, str] = {}
    entries: list[Entry]

    def other_questions(self, scope: Scope) -> str:
        """A warning, if the same flags may no longer give the same questions."""
        then, now = self.asked_by.get(scope.game), asked_by(scope)
        if then in (None, now):
            return ""
        return (
            f"The baseline of {scope.game} was made with {then}, and this run with {now}. The "
            "questions may have changed. If so, run --update-baseline and review the new entries."
        )


def asked_by(scope: Scope) -> str:
    words = [f"cardrules {metadata.version('cardrules')}", f"edition {scope.edition}"]
    return ", ".join(words + ["deals"] * scope.deals + ["no listing"] * (not scope.lists))


def read_baseline(path: Path) -> Baseline:
    try:
        return msgspec.json.decode(read_text(path, LARGEST_FILE), type=Baseline)
    except msgspec.DecodeError as error:
        raise CannotCheck(f"{path} is not a baseline: {error}.") from None


def encoded(baseline: Baseline) -> bytes:
    return msgspec.json.format(msgspec.json.encode(baseline), indent=2) + b"\n"


def pin_of(difference: Difference) -> str:
    """A fingerprint of the question, and of all that was wrong in the answer.

    It leaves out an engine's own words and its order of cards, which may change from run to run.
    """
    question, game = difference.question, difference.game
    asked: list[object] = [game.game, without_defaults(game.game, game.rules), whole_position(game)]
    asked += [[*map(str, question.moves)], question.player, question.attempts]
    wrong = [
        sorted(map(str, difference.missing)),
        sorted(sorted(extra.move.split()) for extra in difference.extra),
        [(path, _in_order(path, theirs)) for path, theirs, _ in difference.fields],
    ]
    return pin_of_message(json.dumps(asked, sort_keys=True), json.dumps(wrong, sort_keys=True))


def pin_of_message(where: str, what: str) -> str:
    digest = sha256(f"{where}\n{what}".encode(errors="surrogatepass")).digest()
    return urlsafe_b64encode(digest).decode()[:PIN_LENGTH]


def _in_order(name: str, value: Any) -> Any:
    if isinstance(value, dict):
        return {key: _in_order(key, item) for key, item in value.items()}
    if isinstance(value, list):
        return sorted(map(repr, value)) if name.endswith("cards") else value
    return value
