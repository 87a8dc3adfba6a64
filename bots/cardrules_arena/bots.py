"""The kinds of bot, and how a command line names each."""

import os
import re
import shlex
import sys
import time
from collections.abc import Sequence
from dataclasses import dataclass
from random import Random
from typing import Any

import cardrules
from cardrules.core.text import plain, quoted
from cardrules.search.choosing import USUAL_BUDGET
from cardrules_arena.turn import Turn
from cardrules_conformance.adapters.process import NoAnswer, ProcessAdapter
from cardrules_conformance.common import CannotCheck

CRASHED, STALLED, ILLEGAL = FAULTS = ("crashed", "stalled", "illegal")
_PROGRAM = "exec:"
# A function's imports are not its thinking time.
_SECONDS_TO_LOAD = 120
_SECONDS_IN_A_DAY = 86_400
# More than a deal has.
_EVENTS_KEPT = 400


class CannotPlay(Exception):
    """What stops the whole command, unlike a bot's `Fault`."""


class Fault(Exception):
    def __init__(self, kind: str, cause: str) -> None:
        super().__init__(cause)
        self.kind = kind


@dataclass(frozen=True)
class Question:
    """`since` has the game after each change since the player was last asked."""

    game: cardrules.Game
    player: int
    moves: Sequence[cardrules.Move]
    since: Sequence[cardrules.Game]
    match: int
    seed: int

    def as_seen(self) -> Turn:
        game, player = self.game, self.player
        return Turn(
            game=game.game,
            rules=game.rules,
            match=self.match,
            player=player,
            view=game.view(player),
            legal_moves=[str(move) for move in self.moves],
            events=[e for then in self.since for e in (*then.events, *then.private_events(player))],
            seed=self.seed,
        )


class Bot:
    def start(self) -> None:
        """Raises `CannotPlay` if it is plain that this bot can make no move at all."""

    def choose(self, question: Question) -> tuple[Any, float]:
        """A move, legal or not, and the seconds that it took. Raises `Fault`."""
        raise NotImplementedError

    def close(self) -> None:
        pass


class _RandomBot(Bot):
    def choose(self, question: Question) -> tuple[Any, float]:
        return Random(question.seed).choice(question.moves), 0.0


class _Search(Bot):
    def __init__(self, budget: int) -> None:
        self._budget = budget
        self._match = -1
        self._history: list[Any] = []

    def choose(self, question: Question) -> tuple[Any, float]:
        earlier = self._history[-_EVENTS_KEPT:] if question.match == self._match else []
        history = earlier + [event for then in question.since for event in then.events]
        self._match, self._history = question.match, history
        began = time.process_time()
        move = cardrules.suggest_move(
            question.game, question.player, seed=question.seed, budget=self._budget, history=history
        )
        return move, time.process_time() - began


class _Program(Bot):
    """After a crash or a stall, the next question starts the command again."""

    def __init__(self, command: str, timeout: float) -> None:
        if os.name != "posix":
            raise CannotPlay("A function or a program needs Linux, macOS or WSL.")
        self._process = ProcessAdapter(command, timeout, called="bot")

    def choose(self, question: Question) -> tuple[Any, float]:
        line = question.as_seen().to_json()
        try:
            self._get_ready()
            began = time.perf_counter()
            answer = self._process.ask(line)
        except CannotCheck as error:
            raise Fault(STALLED if isinstance(error, NoAnswer) else CRASHED, str(error)) from None
        seconds = time.perf_counter() - began
        if isinstance(answer, dict) and "error" in answer:
            raise Fault(CRASHED, str(answer["error"]).rstrip())
        if not isinstance(answer, dict) or not isinstance(answer.get("move"), str | dict):
            raise Fault(ILLEGAL, f'The answer is not like {{"move": "pass"}}: {quoted(answer)}')
        told = answer.get("cpuMs")
        if isinstance(told, int | float) and 0 <= told <= _SECONDS_IN_A_DAY * 1000:
            seconds = told / 1000
        return answer["move"], seconds

    def close(self) -> None:
        self._process.close(require_silence=False)

    def _get_ready(self) -> None:
        pass


class _Function(_Program):
    def __init__(self, name: str, timeout: float) -> None:
        # Without -P, a file such as json.py in the working folder would hide the real module.
        host = [sys.executable, "-P", "-m", "cardrules_arena.function_host", name]
        super().__init__(f"exec {shlex.join(host)}", timeout)
        self._name = name

    def start(self) -> None:
        try:
            self._get_ready()
        except CannotCheck as error:
            raise CannotPlay(f"{self._name} cannot be loaded. {error}") from None

    def _get_ready(self) -> None:
        if not self._process.is_running:
            self._process.ask({}, _SECONDS_TO_LOAD)


def bot_named(name: str, timeout: float) -> Bot:
    """Starts nothing yet. Raises `CannotPlay`."""
    word = plain(name).strip().lower()
    if word == "random":
        return _RandomBot()
    if word == "default":
        return _Search(USUAL_BUDGET)
    if re.fullmatch(r"[1-9][0-9,_]{0,14}", word):
        return _Search(int(re.sub("[,_]", "", word)))
    if word.startswith(_PROGRAM):
        if word != _PROGRAM:
            return _Program(name.strip()[len(_PROGRAM) :], timeout)
    elif re.fullmatch(r"(.+\.py|[\w.]+):\w+", name):
        return _Function(name, timeout)
    raise CannotPlay(
        f"{quoted(name)} is no bot. Give a budget such as 2000, default, random, "
        "FILE.py:FUNCTION, MODULE:FUNCTION or exec:COMMAND."
    )
