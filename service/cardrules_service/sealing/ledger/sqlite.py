"""A ledger in a file, which the workers of one machine share."""

import sqlite3
import threading
import time
from contextlib import closing
from pathlib import Path

from cardrules_service.sealing.ledger.store import (
    PATIENCE_SECONDS,
    BadLedger,
    Unreachable,
    Verdict,
)

# Each change writes a whole page, so pages are small.
_SET_UP = """
PRAGMA page_size = 1024;
PRAGMA journal_mode = WAL;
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
    def __init__(self, path: Path, lifetime_seconds: float) -> None:
        self._path = path
        self._lifetime = lifetime_seconds
        # Threads take turns at one connection: SQLite's own way to wait is to sleep and try again.
        self._turn = threading.Lock()
        self._connection: sqlite3.Connection | None = None
        try:
            with closing(self._connect()) as connection:
                connection.executescript(_SET_UP)
        except sqlite3.Error as error:
            raise BadLedger(f"{path} cannot be used: {error}") from None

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
        if not self._turn.acquire(timeout=PATIENCE_SECONDS):
            raise Unreachable("the file is busy")
        try:
            if self._connection is None:
                self._connection = self._connect()
            cursor = self._connection.execute(statement, values)
            return cursor.rowcount > 0 or bool(cursor.fetchall())
        except sqlite3.Error as error:
            raise Unreachable(error) from None
        finally:
            self._turn.release()

    def _connect(self) -> sqlite3.Connection:
        connection = sqlite3.connect(
            self._path, timeout=PATIENCE_SECONDS, isolation_level=None, check_same_thread=False
        )
        # A write outlives the process, but not a power cut: waiting for the disk would cost many
        # times the move.
        connection.execute("PRAGMA synchronous = NORMAL")
        return connection
