"""Playing a game record: docs/records.md."""

import re
from collections.abc import Iterable
from typing import Final

from cardrules.core.errors import InvalidArgument
from cardrules.core.json_reader import JsonReader, whole_number
from cardrules.core.listing import EXTRA
from cardrules.core.notation import LONGEST_MOVE, split_words
from cardrules.core.shuffle import LARGEST_SEED
from cardrules.core.text import plain, quoted
from cardrules.core.violation import IllegalMove, Violation
from cardrules.referee.moment import Moment
from cardrules.referee.start import start, with_extra
from cardrules.registry import find_game

RECORD_VERSION: Final = 2
_SINCE_VERSION_2: Final = ("secret", "commitment", "carryOver")
RECORD_FIELDS: Final = (
    "version",
    "game",
    "players",
    "preset",
    "rules",
    "seed",
    "position",
    "matchId",
    "moves",
    "secret",
    "commitment",
    "carryOver",
    "playerNames",
)
_NAMED_PLAYER: Final = re.compile(r"\s*([0-9]{1,2})\s*:(.*)", re.DOTALL)


class Step:
    """One entry of a record, played. `player` is None for a time-out of several players."""

    def __init__(self, player: int | None, notation: str, after: Moment) -> None:
        self.player: Final = player
        self.notation: Final = notation
        self.after: Final = after


def record_entry(player: int | None, notation: str) -> str:
    """What `follow` reads, for a move, `resign` or `timeout`."""
    return notation if player is None else f"{player}: {notation}"


def start_record(record: object) -> Moment:
    """The game before the first move of a record, as plain data. Raises `InvalidArgument`."""
    fields = JsonReader(record, "record", RECORD_FIELDS)
    _check_version(fields)
    secret, seed = fields.value("secret") or None, _seed(fields.value("seed"))
    if secret is None and seed is None:
        if not fields.has("position"):
            raise InvalidArgument(
                "seed", "is needed, unless the record has a secret or a starting position"
            )
        seed = 0
    key = find_game(fields.value("game")).listing.json_name
    moment = start(
        fields.value("game"),
        fields.value("players"),
        preset=fields.value("preset"),
        rules=_unwrapped(fields, "rules", key),
        position=_unwrapped(fields, "position", key),
        seed=seed,
        match_id=fields.value("matchId"),
        carry_over=fields.value("carryOver"),
        secret=secret,
    )
    promised = plain(fields.text("commitment")).strip().lower()
    if promised and fields.has("position"):
        raise InvalidArgument(
            "commitment", "cannot be used with position, whose cards it does not cover"
        )
    if promised and promised != moment.commitment:
        raise InvalidArgument(
            "commitment",
            "is not the one that belongs to the secret: this is not the deal that was promised",
        )
    return moment


class Playback:
    """Where a record's entries lead. With a `violation`, the next entry was illegal."""

    def __init__(self, start: Moment) -> None:
        self.moment = start
        self.played = 0
        self.steps: Final[list[Step]] = []
        self.violation: Violation | None = None


def play_entries(start: Moment, entries: Iterable[str], keep_steps: bool) -> Playback:
    """Stops at the first illegal entry. Raises `InvalidArgument` for a player who is not there."""
    playback = Playback(start)
    for entry in entries:
        try:
            step = follow(playback.moment, entry)
        except IllegalMove as error:
            playback.violation = error.violation
            break
        except InvalidArgument as error:
            field = f"moves[{playback.played}]"
            raise InvalidArgument(field, f"its {error.field} {error.cause}") from None
        playback.moment = step.after
        playback.played += 1
        if keep_steps:
            playback.steps.append(step)
    return playback


def follow(moment: Moment, entry: str) -> Step:
    """Plays `pon 3H 3D`, `2: pon 3H 3D`, `1: resign` or `0: timeout`. Raises `IllegalMove`.

    An entry that names a player who is not at the table raises `InvalidArgument`.
    """
    player: int | None = None
    notation = entry
    if len(entry) <= LONGEST_MOVE:
        found = _NAMED_PLAYER.fullmatch(plain(entry))
        if found is not None:
            player, notation = int(found.group(1)), found.group(2)
        words = split_words(notation)
        if words == ["TIMEOUT"]:
            to_act = moment.players_to_act
            late = to_act[0] if player is None and len(to_act) == 1 else player
            return Step(late, "timeout", moment.time_out(player))
        if words == ["RESIGN"]:
            leaver = moment.require_turn().to_act() if player is None else player
            return Step(leaver, "resign", moment.resign(leaver))
    mover = moment.require_turn(player).to_act()
    move = moment.resolve(notation, mover)
    return Step(mover, move.notation(), moment.apply(move, mover))


def check_version(version: object) -> int:
    if not version:
        raise InvalidArgument("version", f"is needed: a record has version 1 or {RECORD_VERSION}")
    if (
        isinstance(version, int)
        and not isinstance(version, bool)
        and 1 <= version <= RECORD_VERSION
    ):
        return version
    raise InvalidArgument(
        "version",
        f"is {quoted(version)}, and this release reads records of versions 1 to {RECORD_VERSION}",
    )


def _check_version(fields: JsonReader) -> None:
    if check_version(fields.value("version")) == 1:
        for name in _SINCE_VERSION_2:
            if fields.has(name) and fields.value(name) != "":
                raise InvalidArgument(name, "is for a record of version 2, and this has version 1")


def _seed(seed: object) -> int | None:
    """JSON has a 64-bit number as text."""
    if isinstance(seed, str) and re.fullmatch(r"[0-9]{1,20}", seed):
        return whole_number(int(seed), "seed", 0, LARGEST_SEED)
    return None if seed is None else whole_number(seed, "seed", 0, LARGEST_SEED)


def _unwrapped(fields: JsonReader, name: str, key: str) -> object:
    """What `rules` or `position` holds under the game's key, with what it holds under `extra`."""
    if not fields.has(name):
        return None
    wrapper = JsonReader(fields.value(name), name, (key, EXTRA, "facts", "scene"))
    held = wrapper.value(key)
    if held is None and name == "position":
        raise InvalidArgument(name, f"is empty: give position.{key}")
    return with_extra(name, held, wrapper.value(EXTRA))
