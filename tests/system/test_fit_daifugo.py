"""The script that fits Daifugō's weights. It needs numpy and scipy."""

import os
import subprocess
import sys

import pytest

from tests.support.shared_data import ROOT


@pytest.mark.parametrize("what", ["policy", "clues"])
def test_a_fit_repeats_from_its_seed(what, tmp_path):
    def fitted(seed):
        flags = ["--seed", str(seed), "--steps", "2", "--folder", str(tmp_path)]
        path = os.pathsep.join([str(ROOT / "scripts"), os.environ.get("PYTHONPATH", "")])
        command = [sys.executable, "-m", "fit_daifugo", what, *flags]
        subprocess.run(command, env=os.environ | {"PYTHONPATH": path}, check=True)
        return (tmp_path / f"{what}_weights.py").read_text().partition("PACKED")[2]

    assert fitted(1) == fitted(1) != fitted(2)
