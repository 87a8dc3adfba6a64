"""Generates all code that comes from proto/. With --check, fails if the files are not current."""

import argparse
import re
import subprocess
import sys
import tempfile
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
TOOLS = Path(sys.executable).parent
CLIENT_STUBS = Path("clients/python/cardrules/v1")
SERVICE_STUBS = Path("service/cardrules_service/v1")


def generate_python(out: Path) -> list[Path]:
    """Writes the client's stubs and the service's copy under `out`, and returns their folders."""
    protos = sorted(str(path.relative_to(ROOT / "proto")) for path in ROOT.glob("proto/**/*.proto"))
    target = out / "clients/python"
    target.mkdir(parents=True)
    protoc = [sys.executable, "-m", "grpc_tools.protoc", "-Iproto"]
    subprocess.run(
        [*protoc, f"--python_out={target}", f"--pyi_out={target}", *protos], cwd=ROOT, check=True
    )
    subprocess.run(
        [*protoc, f"--grpc_python_out={target}", "cardrules/v1/service.proto"], cwd=ROOT, check=True
    )
    # The service has a copy under its own name, so that it and the client install side by side.
    copy = out / SERVICE_STUBS
    copy.mkdir(parents=True)
    for stub in (out / CLIENT_STUBS).iterdir():
        renamed = re.sub(
            r"(from |')cardrules\.v1(?= import|\.\w+_pb2')",
            r"\1cardrules_service.v1",
            stub.read_text("utf-8"),
        )
        (copy / stub.name).write_text(renamed, "utf-8")
    (copy / "__init__.py").write_text('"""Generated from proto/ by scripts/generate.py."""\n')
    # Stubs drop comments, and the OpenAPI description needs them.
    subprocess.run(
        [
            TOOLS / "buf",
            "build",
            "--exclude-imports",
            "--as-file-descriptor-set",
            "-o",
            copy / "descriptors.binpb",
        ],
        cwd=ROOT,
        check=True,
    )
    return [CLIENT_STUBS, SERVICE_STUBS]


def files_in(root: Path, folders: list[Path]) -> dict[Path, bytes]:
    return {
        path.relative_to(root): path.read_bytes()
        for folder in folders
        for path in (root / folder).rglob("*")
        if path.is_file() and "__pycache__" not in path.parts
    }


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--check", action="store_true", help="change nothing; list stale files")
    check = parser.parse_args().check
    with tempfile.TemporaryDirectory() as scratch:
        folders = generate_python(Path(scratch))
        fresh = files_in(Path(scratch), folders)
    current = files_in(ROOT, folders)
    stale = sorted(path for path in fresh | current if fresh.get(path) != current.get(path))
    for path in stale:
        print(f"{'stale' if check else 'updated'}: {path}")
        if check:
            continue
        if path in fresh:
            (ROOT / path).parent.mkdir(parents=True, exist_ok=True)
            (ROOT / path).write_bytes(fresh[path])
        else:
            (ROOT / path).unlink()
    return 1 if check and stale else 0


if __name__ == "__main__":
    sys.exit(main())
