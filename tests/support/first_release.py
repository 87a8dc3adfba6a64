"""The first release, taken from the repository's history, to run beside this one."""

import subprocess

from tests.support.shared_data import ROOT

COMMIT = "570c862"


def first_release(folder):
    """Unpacks its packages into the folder, and gives the PYTHONPATH under which they run."""
    archive = ["git", "archive", COMMIT, "engine", "service"]
    packed = subprocess.check_output(archive, cwd=ROOT)
    subprocess.run(["tar", "-x", "-C", folder], input=packed, check=True)
    return f"{folder}/engine:{folder}/service"
