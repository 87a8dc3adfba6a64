from pathlib import Path

import click

from cardrules_service.cli.flags import flag
from cardrules_service.cli.playing import json_flag, playing, publish, seed_flag, timeout_flag


@click.command()
@click.argument("bot", default="default")
@flag("--server", default="127.0.0.1:42485", metavar="HOST[:PORT]", help="The UECda server.")
@flag("--name", default="cardrules", help="What the server calls this player.")
@seed_flag
@timeout_flag
@json_flag
def uecda(bot: str, server: str, name: str, seed: int, timeout: float, report: Path | None) -> None:
    """Seat a bot on a UECda server for all its games of Daifugō, and give the points.

    BOT is as in `cardrules arena`, and by default our search. Exits 2 if it gets no seat, or the
    server stops before its last game.
    """
    from cardrules_arena.uecda.session import play_session

    with playing(report):
        session = play_session(bot, server, name, seed, timeout)
        if session.games:
            publish(session.lines(), session.to_json(), report)
        if session.stopped_by is not None:
            raise session.stopped_by
