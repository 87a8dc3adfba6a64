"""Earlier releases, taken from the repository's history, to run beside this one."""

import subprocess

from tests.support.shared_data import ROOT

FIRST, SECOND = "570c862", "ee419da"


def release(commit, folder):
    """Unpacks its packages into the folder, and gives the PYTHONPATH under which they run."""
    archive = ["git", "archive", commit, "engine", "service"]
    packed = subprocess.check_output(archive, cwd=ROOT)
    subprocess.run(["tar", "-x", "-C", folder], input=packed, check=True)
    return f"{folder}/engine:{folder}/service"
