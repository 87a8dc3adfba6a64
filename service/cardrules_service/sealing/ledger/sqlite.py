"""A ledger in a file, which the workers of one machine share."""

import os
import re
import sqlite3
import time
from pathlib import Path

from cardrules_service.sealing.ledger.store import (
    PATIENCE_SECONDS,
    BadLedger,
    Turn,
    Unreachable,
    Verdict,
)

# Each change writes a whole page, so pages are small. A write outlives the process, but not a power
# cut: waiting for the disk would cost many times the move.
_SET_UP = """
PRAGMA page_size = 1024;
PRAGMA journal_mode = WAL;
PRAGMA synchronous = NORMAL;
BEGIN IMMEDIATE;
CREATE TABLE IF NOT EXISTS cardrules_ledger (
    name BLOB PRIMARY KEY, revision INTEGER NOT NULL, digest BLOB NOT NULL, expires REAL NOT NULL
) WITHOUT ROWID;
COMMIT;
"""
_ADD = "INSERT INTO cardrules_ledger VALUES (?, 0, x'', ?)"
_ADVANCE = """
UPDATE cardrules_ledger SET revision = ?2, digest = ?3, expires = ?5
WHERE name = ?1 AND expires > ?4 AND (revision < ?2 OR revision = ?2 AND digest = ?3)
"""
_FIND = "SELECT 1 FROM cardrules_ledger WHERE name = ? AND expires > ?"
# Names are random, so each new match sweeps a random stretch of the table. An index on `expires`
# would instead cost every move a second write.
_SWEEP = """
DELETE FROM cardrules_ledger WHERE expires <= ?2
AND name IN (SELECT name FROM cardrules_ledger WHERE name > ?1 ORDER BY name LIMIT 16)
"""


class SqliteStore:
    def __init__(self, place: str, lifetime_seconds: float) -> None:
        """`place` is what follows `sqlite:`."""
        self._path = _path_of(place)
        self._lifetime = lifetime_seconds
        # Threads take turns at one connection: SQLite's own way to wait is to sleep and try again.
        self._turn = Turn()
        self._connection: sqlite3.Connection | None = None

    def check(self) -> None:
        try:
            self._connect().close()
        except sqlite3.Error as error:
            if error.sqlite_errorname.startswith(("SQLITE_BUSY", "SQLITE_LOCKED")):
                raise Unreachable(error) from None
            raise BadLedger(f"{self._path} cannot be used: {error}{self._advice()}") from None

    def add(self, name: bytes) -> None:
        now = time.time()
        self._run(_SWEEP, name, now)
        self._run(_ADD, name, now + self._lifetime)

    def advance(self, name: bytes, revision: int, digest: bytes) -> Verdict:
        now = time.time()
        if self._run(_ADVANCE, name, revision, digest, now, now + self._lifetime):
            return Verdict.ACCEPTED
        return Verdict.ALREADY_USED if self._run(_FIND, name, now) else Verdict.NO_ENTRY

    def _run(self, statement: str, *values: object) -> bool:
        """Whether the statement changed or found a row."""
        with self._turn:
            try:
                if self._connection is None:
                    self._connection = self._connect()
                cursor = self._connection.execute(statement, values)
                return cursor.rowcount > 0 or bool(cursor.fetchall())
            except sqlite3.Error as error:
                if self._connection is not None:
                    self._connection.close()
                    self._connection = None
                raise Unreachable(error) from None

    def _connect(self) -> sqlite3.Connection:
        connection = sqlite3.connect(
            self._path, timeout=PATIENCE_SECONDS, isolation_level=None, check_same_thread=False
        )
        try:
            connection.executescript(_SET_UP)
        except sqlite3.Error:
            connection.close()
            raise
        return connection

    def _advice(self) -> str:
        folder = self._path.parent
        if not os.path.isdir(folder):
            return f"; there is no folder {folder}"
        if not os.access(folder, os.W_OK):
            return f"; this user cannot write in {folder}"
        return ""


def _path_of(place: str) -> Path:
    file = place.removeprefix("//")
    if file in ("", ":memory:"):
        raise BadLedger("it needs a file, as in sqlite:ledger.db")
    path = Path(file).expanduser().absolute()
    # SQLAlchemy reads three slashes as the working folder, and a URL reads them as the root.
    if re.fullmatch("///[^/]+", place) and not os.path.exists(path):
        raise BadLedger(
            f"sqlite:{place} could mean two places: write sqlite:{path.name} for the working "
            f"folder, or sqlite:{file} for the root"
        )
    return path
