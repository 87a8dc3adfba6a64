"""scripts/generate.py and the checks on proto/, tried on a copy."""

import re
import subprocess
import sys
from pathlib import Path

import pytest

from tests.support.checkout import copy_of, source_files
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
    return copy_of(tmp_path, "buf.*", "proto", "scripts", "clients", "service", "engine")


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
    """Any other line would be committed code that is not current."""
    drift = {
        "clients/python/cardrules/v1/common_pb2.py": "stale",
        # C# is made from the service's own description, so the service must still load.
        "service/cardrules_service/v1/games_pb2.pyi": "missing",
        "clients/typescript/src/gen/old_pb.ts": "extra",
        "clients/go/cardrulesv1/common.pb.go": "stale",
        "clients/java/src/generated/java/example/cardrules/v1/Move.java": "missing",
        "clients/kotlin/src/generated/kotlin/example/cardrules/v1/MoveKt.kt": "stale",
        "clients/csharp/Runtime/Generated/Messages.cs": "missing",
    }
    for name, fault in drift.items():
        if fault == "missing":
            (copy / name).unlink()
        else:
            (copy / name).write_text("edited")

    checked = generate(copy, "--check")
    assert checked.returncode == 1
    assert checked.stdout.splitlines() == [f"{fault}: {name}" for name, fault in drift.items()]
    assert generate(copy, "go").stdout == "updated: clients/go/cardrulesv1/common.pb.go\n"
    assert len(generate(copy).stdout.splitlines()) == len(drift) - 1
    assert all((copy / name).exists() == (ROOT / name).exists() for name in drift)
    assert generate(copy, "--check", "python", "go").returncode == 0


def test_python_needs_no_other_toolchain_and_a_missing_one_is_named(copy):
    bare = {"PATH": str(copy / "nothing"), "XDG_CACHE_HOME": str(copy / "cache")}
    assert generate(copy, "python", **bare).returncode == 0
    failed = generate(copy, "go", **bare)
    assert failed.returncode == 2
    assert "`go` is not on PATH" in failed.stderr


def test_an_unknown_language_is_refused_with_the_known_ones(copy):
    failed = generate(copy, "rust")
    assert failed.returncode == 2
    assert (
        "unknown language 'rust': choose from python, types, typescript, go, java" in failed.stderr
    )


def test_a_broken_proto_is_named_and_leaves_the_stubs_alone(copy):
    (copy / "proto/cardrules/v1/common.proto").write_text("message {")
    failed = generate(copy, "python")
    assert (failed.returncode, failed.stdout) == (2, "")
    assert "common.proto:1" in failed.stderr
    assert (copy / "clients/python/cardrules/v1/common_pb2.py").exists()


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
