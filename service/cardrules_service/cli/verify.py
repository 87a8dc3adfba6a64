import sys
from pathlib import Path

import click

from cardrules_service.cli.flags import flag

ALL_LEGAL, ILLEGAL_MOVE, UNREADABLE = 0, 1, 2


@click.command()
@click.argument("files", nargs=-1, required=True, type=click.Path(path_type=Path, readable=False))
@flag(
    "--language",
    type=click.Choice(["en", "ja"], case_sensitive=False),
    default="en",
    help="The language of the referee's reasons.",
)
def verify(files: tuple[Path, ...], language: str) -> None:
    """Replay game records, and give each one's result or its first illegal move.

    A FILE of - is standard input. Exits 0 if every move is legal, 1 if one is not, and 2 if a file
    cannot be read.
    """
    sys.exit(max([_verify_file(path, language) for path in files]))


def _verify_file(path: Path, language: str) -> int:
    from cardrules import InvalidArgument
    from cardrules_service.records.files import UnreadableFile, decode, read_record
    from cardrules_service.records.replay import replay
    from cardrules_service.records.report import describe

    try:
        data = sys.stdin.buffer.read() if str(path) == "-" else path.read_bytes()
        outcome = replay(read_record(decode(data)))
    except (OSError, UnreadableFile, InvalidArgument) as error:
        cause = error.strerror if isinstance(error, OSError) else error
        _say(f"{path}: cannot be read: {cause}", to_stderr=True)
        return UNREADABLE
    _say(f"{path}: {describe(outcome, language)}")
    return ALL_LEGAL if outcome.refusal is None else ILLEGAL_MOVE


def _say(line: str, to_stderr: bool = False) -> None:
    """File names and moves come from outside, so nothing in them may steer the terminal."""
    printable = "".join(c if c.isprintable() or c == "\u3000" else ascii(c)[1:-1] for c in line)
    click.echo(printable, err=to_stderr)
