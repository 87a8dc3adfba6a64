"""From the flags of `cardrules conform` to a run, its reports and its exit code."""

import json
import signal
import sys
from dataclasses import dataclass
from pathlib import Path

from cardrules import CardRulesError
from cardrules.core.text import plain, printable
from cardrules_conformance.adapters.process import ProcessAdapter
from cardrules_conformance.adapters.target import Target
from cardrules_conformance.adapters.web import WebAdapter
from cardrules_conformance.common import CannotCheck
from cardrules_conformance.engine import games, set_up
from cardrules_conformance.examiner import Adapter
from cardrules_conformance.known_failures import read_known_failures
from cardrules_conformance.questions import Attempt, Question
from cardrules_conformance.reports import files, terminal
from cardrules_conformance.reports.failures import Invocation
from cardrules_conformance.run import Outcome, Plan, run
from cardrules_conformance.scope import Scope, scope_of


@dataclass(frozen=True)
class Flags:
    command: str | None
    url: str | None
    target: str | None
    game: str | None
    preset: str | None
    rule: tuple[str, ...]
    players: int | None
    seed: int
    turns: int
    only: tuple[str, ...]
    position: str | None
    move: str | None
    player: int | None
    refusals: bool
    require_all: bool
    known_failures: Path | None
    junit: Path | None
    json: Path | None
    timeout: float
    wait: float


def conform(flags: Flags) -> int:
    """Raises `CannotCheck` for flags that cannot be used."""
    try:
        plan = _plan(flags)
    except CardRulesError as error:
        raise CannotCheck(str(error)) from None
    invocation = Invocation(plan, _reach(flags), _selection(flags))
    adapter = _adapter(flags)
    # So that a path that cannot be written is known at once, and no old report outlives a run.
    _write_reports(flags, Outcome(error="The run did not finish."), invocation)
    outcome = _run_with_progress(adapter, plan)
    _write_reports(flags, outcome, invocation)
    for line in terminal.report(outcome, invocation):
        print(printable(line), flush=True)
    if outcome.error:
        first, *rest = invocation.explain_error(outcome)
        print(*map(printable, [f"Error: {first}", *rest]), sep="\n", file=sys.stderr)
    return outcome.exit_code


def _run_with_progress(adapter: Adapter, plan: Plan) -> Outcome:
    # A cancelled job ends the adapter too, which is in a session of its own.
    for name in ("SIGINT", "SIGTERM", "SIGHUP"):
        number = getattr(signal, name, None)
        if number is not None and signal.getsignal(number) is not signal.SIG_IGN:
            signal.signal(number, lambda number, _: sys.exit(128 + number))
    progress = terminal.ProgressLine()
    try:
        return run(adapter, plan, progress)
    finally:
        progress.clear()


def _plan(flags: Flags) -> Plan:
    scopes = [
        scope_of(game, flags.preset, flags.rule, flags.players, flags.refusals)
        for game in ([flags.game] if flags.game else games())
    ]
    if flags.position is not None:
        return Plan(scopes, flags.seed, 0, question=_question(scopes[0], flags.position, flags))
    known = read_known_failures(flags.known_failures) if flags.known_failures else frozenset()
    only = [plain(part).strip(" /").lower() for part in flags.only]
    return Plan(scopes, flags.seed, flags.turns, only, known, require_all=flags.require_all)


def _question(scope: Scope, position: str, flags: Flags) -> Question:
    try:
        data = json.loads(plain(position))
    except (ValueError, RecursionError) as error:
        raise CannotCheck(f"--position is not JSON: {error}.") from None
    if not isinstance(data, dict):
        raise CannotCheck("--position must be a JSON object.")
    game = set_up(scope.game, scope.rules or {}, data)
    move, to_act = flags.move, game.players_to_act
    mover = (to_act or [0])[0] if flags.player is None else flags.player
    # Raises the cause, for a player who is not at the table.
    game.legal_moves(mover)
    player = mover if len(to_act) > 1 and mover in to_act else None
    if move is None:
        return Question(game, player=player)
    if flags.refusals and game.validate(move, mover) is not None:
        return Question(game, player=player, attempts=(Attempt(mover, move),))
    legal = game.resolve(move, mover)
    return Question(game, (legal,), player, (Attempt(mover, str(legal)),))


def _adapter(flags: Flags) -> Adapter:
    if flags.command:
        return ProcessAdapter(flags.command, flags.timeout)
    if flags.url:
        return WebAdapter(flags.url, flags.timeout, flags.wait)
    # Imported here, so that only a target pays for loading gRPC.
    from cardrules_conformance.adapters.ports import open_port

    return Target(open_port(flags.target or "", flags.timeout, flags.wait))


def _reach(flags: Flags) -> list[str]:
    return _words({"--exec": flags.command, "--url": flags.url, "--target": flags.target})


def _selection(flags: Flags) -> list[str]:
    words = _words({"--game": flags.game, "--preset": flags.preset, "--players": flags.players})
    words += [word for rule in flags.rule for word in ("--rule", rule)]
    words += ["--refusals"] if flags.refusals else []
    return words + _words({"--seed": flags.seed, "--turns": flags.turns})


def _words(values: dict[str, object]) -> list[str]:
    given = {name: value for name, value in values.items() if value not in (None, "")}
    return [word for name, value in given.items() for word in (name, str(value))]


def _write_reports(flags: Flags, outcome: Outcome, invocation: Invocation) -> None:
    for path, render in ((flags.junit, files.junit_report), (flags.json, files.json_report)):
        if path is not None:
            try:
                path.parent.mkdir(parents=True, exist_ok=True)
                path.write_bytes(render(outcome, invocation))
            except OSError as error:
                raise CannotCheck(f"{path} cannot be written: {error.strerror}.") from None
