"""From the flags of `cardrules conform` to a run, its reports and its exit code."""

import json
import signal
import sys
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from pathlib import Path

from cardrules import CardRulesError
from cardrules.core.text import plain, printable
from cardrules_conformance.adapters.process import ProcessAdapter
from cardrules_conformance.adapters.target import Target
from cardrules_conformance.adapters.web import WebAdapter
from cardrules_conformance.baseline import Baseline, RunFlags, encoded, read_baseline
from cardrules_conformance.common import CannotCheck
from cardrules_conformance.detection.search import detect
from cardrules_conformance.engine import games, set_up
from cardrules_conformance.examiner import Adapter
from cardrules_conformance.known_failures import read_known_failures
from cardrules_conformance.questions import Attempt, Question
from cardrules_conformance.reports import detected, files, terminal
from cardrules_conformance.reports.failures import Invocation, for_a_shell, rule_flags
from cardrules_conformance.reports.pinning import baseline_of
from cardrules_conformance.results import Outcome, Plan
from cardrules_conformance.run import Progress, run
from cardrules_conformance.scope import Scope, scope_of
from cardrules_conformance.user_files import write

_SCOPE_FLAGS = ("game", "preset", "rule", "players", "refusals")


@dataclass(frozen=True)
class Flags:
    """`given` names those that the user gave, and did not leave at their defaults."""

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
    detect: bool = False
    baseline: Path | None = None
    update_baseline: bool = False
    given: frozenset[str] = frozenset()


def conform(flags: Flags) -> int:
    """Raises `CannotCheck` for flags that cannot be used."""
    flags = replace(flags, only=tuple(plain(part).strip(" /").lower() for part in flags.only))
    try:
        return _detect(flags) if flags.detect else _check(flags)
    except CardRulesError as error:
        raise CannotCheck(str(error)) from None


def _check(flags: Flags) -> int:
    path = flags.baseline if flags.position is None else None
    is_new = path is None or (flags.update_baseline and not _has_content(path))
    baseline = None if path is None or is_new else read_baseline(path)
    flags, notes = _under_baseline(flags, baseline) if baseline else (flags, [])
    plan = _plan(flags, baseline)
    invocation = Invocation(plan, _reach(flags), _selection(flags))
    adapter = _adapter(flags)
    # So that a path that cannot be written is known at once, and no old report outlives a run.
    _write_reports(flags, Outcome(error="The run did not finish."), invocation)
    with _progress_line() as progress:
        outcome = run(adapter, plan, progress)
    outcome.notes += notes
    if path is not None and flags.update_baseline and not outcome.error:
        write(path, encoded(baseline_of(outcome, _run_flags(flags), baseline)))
        outcome.notes.append(f"Wrote {path}. Read its entries: any of them may be a bug.")
    _write_reports(flags, outcome, invocation)
    _print(terminal.report(outcome, invocation))
    if outcome.error:
        first, *rest = invocation.explain_error(outcome)
        print(*map(printable, [f"Error: {first}", *rest]), sep="\n", file=sys.stderr)
    return outcome.exit_code


def _detect(flags: Flags) -> int:
    [start] = _scopes(flags)
    with _progress_line() as progress:
        found = detect(_adapter(flags), start, flags.seed, progress)
    invocation = Invocation(found.plan, _reach(flags), detected.selection(found))
    _write_reports(flags, found.outcome, invocation)
    _print(detected.report(found, invocation))
    return 0


def _print(lines: Iterable[str]) -> None:
    for line in lines:
        print(printable(line), flush=True)


@contextmanager
def _progress_line() -> Iterator[Progress]:
    # A cancelled job ends the adapter too, which is in a session of its own.
    for name in ("SIGINT", "SIGTERM", "SIGHUP"):
        number = getattr(signal, name, None)
        if number is not None and signal.getsignal(number) is not signal.SIG_IGN:
            signal.signal(number, lambda number, _: sys.exit(128 + number))
    progress = terminal.ProgressLine()
    try:
        yield progress
    finally:
        progress.clear()


def _has_content(path: Path) -> bool:
    return path.is_file() and path.stat().st_size > 0


def _run_flags(flags: Flags) -> RunFlags:
    named = {name: getattr(flags, name) for name in (*_SCOPE_FLAGS, "only", "turns")}
    return RunFlags(**named, seed=str(flags.seed))


def _under_baseline(flags: Flags, baseline: Baseline) -> tuple[Flags, list[str]]:
    """The flags with the file's in place of those that were not given, and any remarks.

    Pins hold for their own questions only, so nothing but an update may choose others.
    """
    held = {name: getattr(baseline.flags, name) for name in RunFlags.__struct_fields__}
    held["seed"] = int(held["seed"])
    kept = set(flags.given)
    if kept & {"preset", "rule"}:
        kept |= {"preset", "rule", "players"}
    merged = replace(flags, **{name: held[name] for name in held.keys() - kept})
    if flags.update_baseline:
        return merged, []
    pinned = replace(flags, **held)
    if _scopes(merged) != _scopes(pinned):
        raise CannotCheck(
            f"{flags.baseline} was made with other flags: {for_a_shell(_selection(pinned))}. "
            "Leave yours out, or add --update-baseline to make it anew."
        )
    notes = [
        f"The baseline holds for --{name} {held[name]} only, so that was used."
        for name in ("seed", "turns")
        if getattr(merged, name) != held[name]
    ]
    return replace(pinned, only=merged.only), notes


def _scopes(flags: Flags) -> list[Scope]:
    return [
        scope_of(game, flags.preset, flags.rule, flags.players, flags.refusals)
        for game in ([flags.game] if flags.game else games())
    ]


def _plan(flags: Flags, baseline: Baseline | None) -> Plan:
    scopes = _scopes(flags)
    if flags.position is not None:
        return Plan(scopes, flags.seed, 0, question=_question(scopes[0], flags.position, flags))
    known = read_known_failures(flags.known_failures) if flags.known_failures else frozenset()
    plan = Plan(scopes, flags.seed, flags.turns, flags.only, known, require_all=flags.require_all)
    return (
        replace(plan, pins_all=True) if flags.update_baseline else replace(plan, baseline=baseline)
    )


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
    words += rule_flags(list(flags.rule))
    words += ["--refusals"] if flags.refusals else []
    return words + _words({"--seed": flags.seed, "--turns": flags.turns})


def _words(values: dict[str, object]) -> list[str]:
    given = {name: value for name, value in values.items() if value not in (None, "")}
    return [word for name, value in given.items() for word in (name, str(value))]


def _write_reports(flags: Flags, outcome: Outcome, invocation: Invocation) -> None:
    for path, render in ((flags.junit, files.junit_report), (flags.json, files.json_report)):
        if path is not None:
            write(path, render(outcome, invocation))
