"""The generated files that are committed. The other clients' stubs are made by their own builds."""

import re
import sys
import tempfile
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from codegen.csharp import write_csharp
from codegen.declarations import write_declarations
from codegen.hooks_page import write_hooks_page
from codegen.tools import ROOT, install_packages, require, run, write
from codegen.typed_dicts import write_typed_dicts
from codegen.version import write_version

SERVICE_STUBS = Path("service/cardrules_service/v1")
ENGINE_TYPES = Path("engine/cardrules/types")
CSHARP_STUBS = Path("clients/csharp/Runtime/Generated")
TABLE = Path("service/cardrules_service/web")
PROTO_NAME = re.compile(r"(from |')cardrules\.v1(?= import|\.\w+_pb2')")


@dataclass(frozen=True)
class Target:
    """`generate` writes into a folder that stands for the checkout's root.

    `folder`, if there is one, holds this target's files and nothing else.
    """

    name: str
    generate: Callable[[Path], None]
    folder: Path | None = None


def descriptors() -> bytes:
    """The protos with their comments, and all that they import."""
    with tempfile.TemporaryDirectory() as scratch:
        path = Path(scratch, "descriptors.binpb")
        run("buf", "build", "--as-file-descriptor-set", "--output", path)
        return path.read_bytes()


def service_stubs(out: Path) -> None:
    """They go under the service's own name, so that it and the client install side by side."""
    protos = [path.relative_to(ROOT / "proto").as_posix() for path in ROOT.glob("proto/**/*.proto")]
    with tempfile.TemporaryDirectory() as name:
        scratch = Path(name)
        (scratch / "all").write_bytes(descriptors())
        protoc = sys.executable, "-m", "grpc_tools.protoc", "--descriptor_set_in=all"
        run(*protoc, "--python_out=.", "--pyi_out=.", *protos, cwd=scratch)
        grpc = "--grpc_python_out=.", "--mypy_grpc_out=quiet:.", "cardrules/v1/service.proto"
        run(*protoc, *grpc, cwd=scratch)
        for stub in (scratch / "cardrules/v1").iterdir():
            renamed = PROTO_NAME.sub(r"\1cardrules_service.v1", stub.read_text("utf-8"))
            write(out / SERVICE_STUBS / stub.name, renamed)
    write(
        out / SERVICE_STUBS / "__init__.py", '"""Generated from proto/ by scripts/generate.py."""\n'
    )
    # Stubs drop comments, and the OpenAPI description needs them.
    commented = out / SERVICE_STUBS / "descriptors.binpb"
    run("buf", "build", "--exclude-imports", "--as-file-descriptor-set", "--output", commented)


def go_stubs(out: Path) -> None:
    require("go")
    run("buf", "generate", "--template", "clients/go/buf.gen.yaml", "--output", out)


def table(out: Path) -> None:
    client, web = ROOT / "clients/typescript", ROOT / "clients/web"
    install_packages(client)
    run("npm", "run", "build", cwd=client)
    install_packages(web)
    run("npm", "run", "build", "--", out / TABLE, cwd=web)


# In this order: C# is made from the service's own description, so after the service's stubs.
TARGETS = (
    Target("version", write_version),
    Target("engine", write_declarations),
    Target("hooks", write_hooks_page),
    Target("python", service_stubs, SERVICE_STUBS),
    Target("types", lambda out: write_typed_dicts(descriptors(), out / ENGINE_TYPES), ENGINE_TYPES),
    Target("csharp", lambda out: write_csharp(out / CSHARP_STUBS), CSHARP_STUBS),
    Target("go", go_stubs, Path("clients/go/cardrulesv1")),
    Target("table", table, TABLE),
)
