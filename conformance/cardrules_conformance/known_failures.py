"""The file that lists the checks which are known to fail: an id a line, and `#` for comments."""

import re
from pathlib import Path

from cardrules.core.text import plain, quoted
from cardrules_conformance.common import CannotCheck
from cardrules_conformance.engine import games
from cardrules_conformance.user_files import read_text

LARGEST_FILE = 1 << 20
_ID = re.compile(r"([a-z0-9_]+)/(case|deal|perft|play)/[a-z0-9-]+")
# Editors and Japanese keyboards type these for `-`.
_HYPHENS = str.maketrans(dict.fromkeys("‐‑–—−ー", "-"))
# A spreadsheet adds quotes and empty columns, and DOS an end mark.
_AROUND = " \t\"',;\x1a"


def read_known_failures(path: Path) -> frozenset[str]:
    text = plain(read_text(path, LARGEST_FILE))
    ids = set()
    for number, line in enumerate(text.splitlines(), 1):
        entry = line.partition("#")[0].strip(_AROUND).translate(_HYPHENS).lower()
        found = _ID.fullmatch(entry)
        if entry and not (found and found[1] in games()):
            raise CannotCheck(
                f"{path}, line {number}: {quoted(line.strip())} is not an id such as "
                "daifugo/play/missing-pass. Start a comment with #."
            )
        ids.add(entry)
    return frozenset(ids - {""})
