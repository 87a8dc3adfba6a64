import sys
from pathlib import Path
from typing import TYPE_CHECKING

import click

from cardrules_service.cli.flags import PATH, flag
from cardrules_service.cli.output import say

if TYPE_CHECKING:
    from cardrules_conformance.games.daifugo.uecda import LogReport

VERIFIED, DISPROVED, UNREADABLE = 0, 1, 2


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

    A FILE of - is standard input. Exits 0 if every move is legal, 1 if one is not or the deal is
    not the one that the commitment promised, and 2 if a file cannot be read or written.
    """
    sys.exit(max([_verify_file(path, language, convert) for path in files]))


def _verify_file(path: Path, language: str, convert: Path | None) -> int:
    from cardrules import InvalidArgument
    from cardrules_conformance.games.daifugo.uecda import FORMATS, LogReport, read_log
    from cardrules_service.records.files import UnreadableFile, decode, is_json_like, read_record
    from cardrules_service.records.replay import replay
    from cardrules_service.records.report import describe

    try:
        data = sys.stdin.buffer.read() if str(path) == "-" else path.read_bytes()
        text = decode(data)
        if (games := read_log(text)) is not None:
            return _report_log(path, LogReport(games, language), convert)
        if text.strip() and not is_json_like(text):
            raise UnreadableFile(
                "Its format is none of those that verify reads: game records in JSON, and "
                f"{FORMATS}."
            )
        record = read_record(text)
        outcome = replay(record)
    except (OSError, UnreadableFile, InvalidArgument) as error:
        if isinstance(error, InvalidArgument) and error.field == "commitment":
            say(f"{path}: the commitment {error.cause}")
            return DISPROVED
        cause = error.strerror if isinstance(error, OSError) else error
        say(f"{path}: cannot be read: {cause}", to_stderr=True)
        return UNREADABLE
    say(f"{path}: {describe(record, outcome, language)}")
    return VERIFIED if outcome.refusal is None else DISPROVED


def _report_log(path: Path, report: "LogReport", convert: Path | None) -> int:
    for line in [*report.disagreements, report.summary()]:
        say(f"{path}: {line}")
    if convert is not None:
        try:
            report.save_records(convert, "stdin" if str(path) == "-" else path.stem)
        except OSError as error:
            say(f"{error.filename or convert}: cannot be written: {error.strerror}", to_stderr=True)
            return UNREADABLE
        say(f"{path}: records saved in {convert}: {len(report.agreed)}")
    return DISPROVED if report.disagreements else VERIFIED
