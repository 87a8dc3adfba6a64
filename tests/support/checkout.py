"""Copies of the working tree, without anything that was built or installed in it."""

import shutil
import subprocess
import tomllib

from tests.support.shared_data import ROOT

VERSION = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]["version"]


def source_files(*paths):
    listing = ["git", "ls-files", "-z", "--cached", "--others", "--exclude-standard", *paths]
    names = subprocess.check_output(listing, cwd=ROOT, encoding="utf-8").split("\0")
    return [name for name in names if (ROOT / name).is_file()]


def copy_of(folder, *paths):
    for name in source_files(*paths):
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(ROOT / name, folder / name)
    return folder
