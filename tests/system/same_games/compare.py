"""Compares this engine with a release, on seeded games under random released options.

The release comes from the git history. Its answers are kept in the temporary folder, so a second
run gets twice as far in the same time. The first difference of each game is printed.
"""

import argparse
import gzip
import hashlib
import json
import os
import subprocess
import sys
import tempfile
import time
from dataclasses import dataclass
from itertools import count
from pathlib import Path

from corrections import CORRECTIONS
from questions import advanced, answer

import cardrules

RELEASE = "ee419da"
HERE = Path(__file__).resolve().parent
ROOT = HERE.parents[2]
BUILT_IN = ["battle_line", "battle_line_tactics", "seven_bridge", "daifugo", "yubokumin"]
# The examples are taken from the release too, since a released plug-in must keep working.
EXAMPLES = {"hearts": "cardrules_hearts:Hearts", "ace_guard_daifugo": "cardrules_ace_guard:GAME"}
OTHER_PLUG_INS = {"old_maid": "old_maid:OldMaid", "doubt": "doubt:Doubt"}
OTHERS_FOLDER = ROOT.parent / "shared/plug-ins"
PLUG_INS = EXAMPLES | (OTHER_PLUG_INS if OTHERS_FOLDER.is_dir() else {})
# These answers may have keys that the release lacks.
MAY_GROW = {"listing", "rules", "view", "facts"}
MISSING = "(missing)"


@dataclass
class Difference:
    game: cardrules.Game
    # The question's name in questions.py, and its arguments.
    kind: str
    arguments: list
    # The keys that lead from the whole answers to the parts that differ.
    path: tuple
    old: object
    new: object
    old_answer: object
    new_answer: object


def differences(old, new, kind, path=()):
    """Yields the path, the old value and the new value of each part that differs."""
    if isinstance(old, dict) and isinstance(new, dict):
        for key in old if kind in MAY_GROW else old | new:
            yield from differences(old.get(key, MISSING), new.get(key, MISSING), kind, (*path, key))
    elif isinstance(old, list) and isinstance(new, list):
        if kind == "listing" and path in (("refusals",), ("specialCards",)):
            # The order of these lists means nothing.
            old, new = (sorted(entries, key=json.dumps) for entries in (old, new))
        kept = released_entries(old, new, kind) if len(new) > len(old) else new
        if len(kept) != len(old):
            yield path, old, new
            return
        for index, pair in enumerate(zip(old, kept, strict=True)):
            yield from differences(*pair, kind, (*path, index))
    elif old != new or type(old) is not type(new):
        yield path, old, new


def released_entries(old, new, kind):
    """A listing may have more entries of any kind, and a view more that have a name."""
    if kind not in ("listing", "rules", "view"):
        return new

    def name(entry):
        if not isinstance(entry, dict):
            return entry if kind == "listing" else None
        keys = ("id", "name", "rule", "title", "names")
        return next((entry[key] for key in keys if key in entry), None)

    known = [name(entry) for entry in old]
    return [entry for entry in new if name(entry) is None or name(entry) in known]


def first_difference(match):
    """In words, or None."""
    game = cardrules.new_game(**match["start"])
    for number, moment in enumerate(match["moments"]):
        for (kind, *arguments), old_text in moment["answers"]:
            new_text = answer(game, [kind, *arguments])
            if new_text == old_text or old_text.startswith('{"crash"'):
                continue
            old, new = json.loads(old_text), json.loads(new_text)
            if isinstance(new, dict) and new.keys() & {"crash", "invalid", "illegal"}:
                parts = differences(old, new, "") if "illegal" in old else [((), old, new)]
            else:
                parts = differences(old, new, kind)
            for part in parts:
                found = Difference(game, kind, arguments, *part, old, new)
                if not any(explains(found) for explains in CORRECTIONS):
                    return described(found, match, number)
                if kind == "state" and found.path[0] != "result":
                    return None
        if moment["step"]:
            game = advanced(game, moment["step"])
    return None


def described(found, match, number):
    latest = [moment["step"] for moment in match["moments"][:number]][-3:]
    return "\n".join(
        [
            f"after {number} steps, the last of them {latest}, from {match['start']}",
            f"  question: {found.kind} {json.dumps(found.arguments, ensure_ascii=False)[:1500]}",
            f"  at:       {list(found.path)}",
            f"  release:  {str(found.old)[:700]}",
            f"  now:      {str(found.new)[:700]}",
            f"  the game: cardrules.load(bytes.fromhex({found.game.dump().hex()!r}))",
        ]
    )


class Release:
    """The released engine, in a process of its own, and the answers that it has given."""

    def __init__(self, scratch):
        folders = ["engine", "examples/hearts", "examples/house-rule"]
        archive = subprocess.check_output(["git", "archive", RELEASE, *folders], cwd=ROOT)
        subprocess.run(["tar", "-x", "-C", scratch], input=archive, check=True)
        engine, *examples = [str(scratch / folder) for folder in folders]
        self.plug_in_path = [installed(scratch), *examples]
        self.process = subprocess.Popen(
            [sys.executable, HERE / "record.py", engine],
            env=os.environ | {"PYTHONPATH": os.pathsep.join([engine, *self.plug_in_path])},
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
        )
        scripts = b"".join((HERE / name).read_bytes() for name in ("record.py", "questions.py"))
        edition = hashlib.sha256(scripts).hexdigest()[:12]
        self.kept = Path(tempfile.gettempdir(), f"cardrules-answers-{RELEASE}-{edition}")
        self.kept.mkdir(exist_ok=True)
        self.seconds = 0

    def match(self, game_id, seed):
        file = self.kept / f"{game_id}-{seed}.json.gz"
        if not file.exists():
            self.process.stdin.write(f"{game_id} {seed}\n".encode())
            self.process.stdin.flush()
            line = self.process.stdout.readline()
            self.seconds += json.loads(line)["seconds"]
            # Another run may be reading the folder, so the file appears whole.
            unfinished = file.with_suffix(f".{os.getpid()}")
            unfinished.write_bytes(gzip.compress(line, 1))
            unfinished.replace(file)
        return json.loads(gzip.decompress(file.read_bytes()))


def installed(scratch):
    """A folder that makes the plug-ins look installed."""
    info = scratch / "site/plug_ins-1.dist-info"
    info.mkdir(parents=True)
    (info / "METADATA").write_text("Name: plug-ins\nVersion: 1\n")
    entries = [f"{name} = {target}" for name, target in PLUG_INS.items()]
    (info / "entry_points.txt").write_text("\n".join(["[cardrules.games]", *entries]))
    # Imported in place, they would leave bytecode in a folder that is not ours.
    for module in OTHERS_FOLDER.glob("*.py"):
        (info.parent / module.name).write_bytes(module.read_bytes())
    return str(info.parent)


def plays_the_same(release, game_id, seeds, seconds):
    matches = moments = 0
    stop = time.process_time() + release.seconds + seconds
    for seed in seeds:
        match = release.match(game_id, seed)
        problem = "the game raised an exception"
        try:
            problem = first_difference(match)
        finally:
            if problem:
                print(f"{game_id} DIFFERS: {problem}")
                print(f"  again:    python {os.path.relpath(__file__)} {game_id} --seed {seed}")
        if problem:
            return False
        matches, moments = matches + 1, moments + len(match["moments"])
        if time.process_time() + release.seconds > stop:
            break
    print(f"{game_id}: the same in {matches} matches, at {moments} moments")
    return True


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="*", default=[*BUILT_IN, *PLUG_INS], help="all, if left out")
    amount = parser.add_mutually_exclusive_group()
    amount.add_argument("--seconds", type=float, default=10, help="of CPU time for each game")
    amount.add_argument("--matches", type=int, help="so many of each game, however long they take")
    amount.add_argument("--seed", type=int, help="this match alone")
    asked = parser.parse_args()
    fixed = [asked.seed] if asked.seed is not None else range(asked.matches or 0)
    seconds = float("inf") if fixed else asked.seconds
    with tempfile.TemporaryDirectory() as scratch:
        release = Release(Path(scratch))
        sys.path += release.plug_in_path
        with release.process:
            same = [plays_the_same(release, g, fixed or count(), seconds) for g in asked.games]
    return 0 if all(same) else 1


if __name__ == "__main__":
    sys.exit(main())
