"""No test that needs more than Python is left out of CI unnoticed."""

import re
import subprocess

from tests.support.shared_data import ROOT


def test_a_step_names_every_file_of_system_tests():
    steps = "".join(path.read_text("utf-8") for path in ROOT.glob(".ci/steps/*.sh"))
    patterns = " ".join(re.findall(r"tests/system/\S+\.py", steps))
    named = subprocess.check_output(["bash", "-c", f"echo {patterns}"], cwd=ROOT, text=True)
    assert {ROOT / name for name in named.split()} == set(ROOT.glob("tests/system/test_*.py"))
