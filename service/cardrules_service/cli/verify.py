import sys
from pathlib import Path
from typing import TYPE_CHECKING

import click

from cardrules.core.text import printable
from cardrules_service.cli.flags import PATH, flag

if TYPE_CHECKING:
    from cardrules_service.records.uecda import LogReport

ALL_LEGAL, ILLEGAL_MOVE, UNREADABLE = 0, 1, 2


@click.command()
@click.argument("files", nargs=-1, required=True, type=PATH)
@flag(
    "--language",
    type=click.Choice(["en", "ja"], case_sensitive=False),
    default="en",
    help="The language of the referee's reasons.",
)
@flag(
    "--convert",
    metavar="DIR",
    type=click.Path(file_okay=False, path_type=Path),
    help="Save each game of a UECda log that follows the rules in this folder, as a record.",
)
def verify(files: tuple[Path, ...], language: str, convert: Path | None) -> None:
    """Replay game records or UECda logs, and give each one's result or its first illegal move.

    A FILE of - is standard input. Exits 0 if every move is legal, 1 if one is not, and 2 if a file
    cannot be read or written.
    """
    sys.exit(max([_verify_file(path, language, convert) for path in files]))


def _verify_file(path: Path, language: str, convert: Path | None) -> int:
    from cardrules import InvalidArgument
    from cardrules_service.records.files import UnreadableFile, decode, read_record
    from cardrules_service.records.replay import replay
    from cardrules_service.records.report import describe
    from cardrules_service.records.uecda import LogReport, read_log

    try:
        data = sys.stdin.buffer.read() if str(path) == "-" else path.read_bytes()
        text = decode(data)
        if (games := read_log(text)) is not None:
            return _report_log(path, LogReport(games, language), convert)
        outcome = replay(read_record(text))
    except (OSError, UnreadableFile, InvalidArgument) as error:
        cause = error.strerror if isinstance(error, OSError) else error
        _say(f"{path}: cannot be read: {cause}", to_stderr=True)
        return UNREADABLE
    _say(f"{path}: {describe(outcome, language)}")
    return ALL_LEGAL if outcome.refusal is None else ILLEGAL_MOVE


def _report_log(path: Path, report: "LogReport", convert: Path | None) -> int:
    for line in [*report.disagreements, report.summary()]:
        _say(f"{path}: {line}")
    if convert is not None:
        try:
            report.save_records(convert, "stdin" if str(path) == "-" else path.stem)
        except OSError as error:
            _say(
                f"{error.filename or convert}: cannot be written: {error.strerror}", to_stderr=True
            )
            return UNREADABLE
        _say(f"{path}: records saved in {convert}: {len(report.agreed)}")
    return ILLEGAL_MOVE if report.disagreements else ALL_LEGAL


def _say(line: str, to_stderr: bool = False) -> None:
    """File names and moves come from outside, so nothing in them may steer the terminal."""
    click.echo(printable(line), err=to_stderr)
