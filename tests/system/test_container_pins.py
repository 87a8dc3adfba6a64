import tomllib

import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from tests.support.shared_data import ROOT

PYPROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))


def unmet(wanted, pins_text):
    lines = [line.rstrip(" \\") for line in pins_text.splitlines() if line[:1].isalnum()]
    pins = [
        (canonicalize_name(pin.name), exact.version)
        for pin in map(Requirement, lines)
        for exact in pin.specifier
        if exact.operator == "=="
    ]
    return [
        str(need)
        for need in map(Requirement, wanted)
        if not any(
            name == canonicalize_name(need.name) and version in need.specifier
            for name, version in pins
        )
    ]


@pytest.mark.parametrize(
    ("name", "wanted"),
    [
        ("runtime", PYPROJECT["project"]["dependencies"]),
        ("runtime", PYPROJECT["project"]["optional-dependencies"]["otel"]),
        ("build", PYPROJECT["build-system"]["requires"]),
    ],
)
def test_the_pins_satisfy_pyproject(name, wanted):
    pins = (ROOT / f"requirements/{name}.txt").read_text("utf-8")
    assert unmet(wanted, pins) == [], "refresh the pins: .venv/bin/python scripts/pin.py"


def test_a_pin_that_is_missing_or_too_old_is_noticed():
    pins = "click==8.1 \\\n    --hash=sha256:00\nh11==0.16\n"
    assert unmet(["click>=8.2", "grpcio", "H11<1"], pins) == ["click>=8.2", "grpcio"]
