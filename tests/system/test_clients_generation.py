"""scripts/generate.py and the checks on proto/, tried on a copy."""

import re
import subprocess
import sys
from pathlib import Path

import pytest

from tests.support.checkout import VERSION, copy_of, source_files
from tests.support.server import clean_environment
from tests.support.shared_data import ROOT

BUF = Path(sys.executable).parent / "buf"
PACKAGE_OPTIONS = {
    "csharp_namespace": '"CardRules.V1"',
    "go_package": '"cardrules.example/client/cardrulesv1"',
    "java_multiple_files": "true",
    "java_package": '"example.cardrules.v1"',
    "objc_class_prefix": '"CRX"',
    "swift_prefix": '"CR"',
}


@pytest.fixture
def copy(tmp_path):
    return copy_of(tmp_path)


def run(*command, cwd, **variables):
    environment = clean_environment(**variables)
    return subprocess.run(
        command, cwd=cwd, env=environment, capture_output=True, text=True, check=False
    )


def generate(copy, *arguments, **variables):
    return run(sys.executable, "scripts/generate.py", *arguments, cwd=copy, **variables)


@pytest.mark.parametrize("proto", sorted(ROOT.glob("proto/**/*.proto")), ids=lambda path: path.name)
def test_every_proto_has_the_package_options(proto):
    options = dict(re.findall(r"^option (\w+) = (.+);$", proto.read_text("utf-8"), re.M))
    outer_class = proto.stem.title().replace("_", "") + "Proto"
    assert options == PACKAGE_OPTIONS | {"java_outer_classname": f'"{outer_class}"'}


def test_stale_missing_and_extra_files_are_named_and_then_mended(copy):
    """With Python alone. CI's check of the committed files runs the other generators."""
    stubs = "service/cardrules_service/v1"
    stale, missing, extra = f"{stubs}/common_pb2.pyi", f"{stubs}/games_pb2.pyi", f"{stubs}/old.py"
    (copy / stale).write_text("edited")
    (copy / missing).unlink()
    (copy / extra).touch()

    checked = generate(copy, "--check", "python", PATH="")
    assert checked.returncode == 1
    assert checked.stdout == f"stale: {stale}\nmissing: {missing}\nextra: {extra}\n"
    assert (copy / extra).exists()
    mended = generate(copy, "python", PATH="")
    assert mended.stdout == f"updated: {stale}\nupdated: {missing}\nremoved: {extra}\n"
    assert not (copy / extra).exists()
    for name in (stale, missing):
        assert (copy / name).read_bytes() == (ROOT / name).read_bytes()


def test_a_new_version_reaches_every_file_that_names_the_old_one(copy):
    project = copy / "pyproject.toml"
    project.write_text(project.read_text("utf-8").replace(f'"{VERSION}"', '"12.3.4"', 1), "utf-8")
    assert generate(copy, "version").returncode == 0
    named = re.compile(rf"cardrules-client\S*\s*(<version>|:|-){re.escape(VERSION)}")
    for name in source_files("clients", "docs/clients.md", "examples"):
        assert not named.search((copy / name).read_text("utf-8")), name
    assert "<Version>12.3.4<" in (copy / "clients/csharp/CardRules.Client.csproj").read_text()


@pytest.mark.parametrize(("part", "program"), [("go", "go"), ("table", "npm")])
def test_a_missing_toolchain_is_named(copy, part, program):
    failed = generate(copy, part, PATH="")
    assert failed.returncode == 2
    assert f"`{program}` is not on PATH" in failed.stderr


def test_an_unknown_part_is_refused_with_the_known_ones(copy):
    failed = generate(copy, "rust")
    assert failed.returncode == 2
    assert "unknown part 'rust': choose from version, " in failed.stderr


def test_a_broken_proto_is_named_and_leaves_the_stubs_alone(copy):
    (copy / "proto/cardrules/v1/common.proto").write_text("message {")
    failed = generate(copy, "python")
    assert (failed.returncode, failed.stdout) == (2, "")
    assert "common.proto:1" in failed.stderr
    assert (copy / "service/cardrules_service/v1/common_pb2.py").exists()


def test_the_baseline_catches_a_renumbered_field(copy):
    proto = copy / "proto/cardrules/v1/common.proto"
    proto.write_text(proto.read_text("utf-8").replace("hidden = 2;", "hidden = 9;"), "utf-8")
    failed = run(BUF, "breaking", "--against", "proto/released.binpb", cwd=copy)
    assert failed.returncode != 0
    assert '"hidden"' in failed.stdout


def test_no_lock_file_names_a_registry():
    locks = source_files("*/package-lock.json")
    assert locks
    for lock in locks:
        assert '"resolved": "http' not in (ROOT / lock).read_text("utf-8"), lock
