"""A game's back end that stops rewinds, by keeping each match's newest revision in SQLite."""

import json
import sqlite3
from typing import Any
from urllib.request import urlopen


class Rewind(Exception):
    """The state is not the match's newest."""


class BackEnd:
    """Players reach ApplyMove only through this. The states stay on their devices."""

    def __init__(self, referee_url: str, database: str) -> None:
        self.referee_url = referee_url
        self.db = sqlite3.connect(database, isolation_level=None)
        self.db.execute("CREATE TABLE IF NOT EXISTS newest (match_id TEXT PRIMARY KEY, revision)")

    def new_game(self, game: str, players: int) -> Any:
        # The id is left to the referee: a match that a player could name could pose as another.
        started = self.call("new-game", {"game": game, "players": players, "sealed": True})
        self.db.execute("INSERT INTO newest VALUES (?, 0)", [started["status"]["matchId"]])
        return started

    def apply_move(self, state: str, token: str, notation: str) -> Any:
        request = {"state": state, "playerToken": token, "move": {"notation": notation}}
        after = self.call("apply-move", request)
        # The status comes out of the seal, so it can be trusted. Of two racing moves, one wins.
        moved_on = self.db.execute(
            "UPDATE newest SET revision = :revision"
            " WHERE match_id = :matchId AND revision = :revision - 1",
            after["status"],
        )
        if moved_on.rowcount != 1:
            raise Rewind  # The answer is dropped, so the player sees no card.
        return after

    def call(self, route: str, request: dict[str, Any]) -> Any:
        with urlopen(f"{self.referee_url}/v1/{route}", json.dumps(request).encode(), 10) as answer:
            return json.load(answer)
