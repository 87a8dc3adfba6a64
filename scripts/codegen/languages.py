"""What is generated for each language. Its buf template, if it has one, is buf.gen.NAME.yaml."""

import os
import re
import sys
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from codegen.csharp import write_csharp
from codegen.plugins import Plugin, from_go, from_maven, from_npm, jar_from_maven, run
from codegen.typed_dicts import write_typed_dicts

ROOT = Path(__file__).resolve().parents[2]
TOOLS = Path(sys.executable).parent
CLIENT_STUBS = Path("clients/python/cardrules/v1")
SERVICE_STUBS = Path("service/cardrules_service/v1")
TYPESCRIPT_STUBS = Path("clients/typescript/src/gen")
ENGINE_TYPES = Path("engine/cardrules/types")
JAVA_STUBS = Path("clients/java/src/generated")
CSHARP_STUBS = Path("clients/csharp/Runtime/Generated")
PROTOC = Plugin(from_maven, "com.google.protobuf:protoc", "4.36.2")
NOTICE = "Generated from proto/ by scripts/generate.py."


def buf(*arguments: str, plugins: tuple[Plugin, ...] = ()) -> None:
    folders = [*(plugin.programs() for plugin in plugins), TOOLS, os.environ.get("PATH", "")]
    run(["buf", *arguments], ROOT, PATH=os.pathsep.join(map(str, folders)))


@dataclass(frozen=True)
class Language:
    """`folders` hold generated files and nothing else. `finish` adds what no plugin writes.

    One that `asks_the_service` waits until the service's own stubs are current.
    """

    name: str
    folders: tuple[Path, ...]
    plugins: tuple[Plugin, ...] = ()
    finish: Callable[[Path], None] | None = None
    asks_the_service: bool = False

    def generate(self, out: Path) -> None:
        template = f"buf.gen.{self.name}.yaml"
        if (ROOT / template).exists():
            buf("generate", "--template", template, "--output", str(out), plugins=self.plugins)
        if self.finish:
            self.finish(out)


def write(path: Path, text: str) -> None:
    path.write_text(text, "utf-8", newline="\n")


def finish_python(out: Path) -> None:
    # mypy-protobuf describes a gRPC module even for a file that has no service.
    for types in list((out / CLIENT_STUBS).glob("*_grpc.pyi")):
        if not types.with_suffix(".py").exists():
            types.unlink()
    # The service has a copy under its own name, so that it and the client install side by side.
    copy = out / SERVICE_STUBS
    copy.mkdir(parents=True)
    for stub in (out / CLIENT_STUBS).iterdir():
        if stub.name.endswith("_grpc.pyi"):
            continue
        renamed = re.sub(
            r"(from |')cardrules\.v1(?= import|\.\w+_pb2')",
            r"\1cardrules_service.v1",
            stub.read_text("utf-8"),
        )
        write(copy / stub.name, renamed)
    write(copy / "__init__.py", f'"""{NOTICE}"""\n')
    write(out / CLIENT_STUBS / "py.typed", "")
    # Stubs drop comments, and the OpenAPI description needs them.
    descriptors = str(copy / "descriptors.binpb")
    buf("build", "--exclude-imports", "--as-file-descriptor-set", "--output", descriptors)


def finish_types(out: Path) -> None:
    descriptors = out / "descriptors.binpb"
    buf("build", "--as-file-descriptor-set", "--output", str(descriptors))
    write_typed_dicts(descriptors.read_bytes(), out / ENGINE_TYPES)


def finish_typescript(out: Path) -> None:
    modules = sorted(path.stem for path in (out / TYPESCRIPT_STUBS).glob("cardrules/v1/*.ts"))
    exports = "".join(f'export * from "./cardrules/v1/{module}.js";\n' for module in modules)
    write(out / TYPESCRIPT_STUBS / "index.ts", f"// {NOTICE}\n{exports}")


def finish_java(out: Path) -> None:
    """Lets a message with a Struct or a Value load in an app that has the full protobuf.

    There those two are not lite classes, and the JVM refuses code that passes them as such.
    """
    merge = re.compile(r"(com\.google\.protobuf\.(?:Struct|Value)\.newBuilder\(.+\s*\.mergeFrom\()")
    for stub in (out / JAVA_STUBS).rglob("*.java"):
        write(stub, merge.sub(r"\1(com.google.protobuf.MessageLite) ", stub.read_text("utf-8")))


def finish_csharp(out: Path) -> None:
    write_csharp(out / CSHARP_STUBS)


LANGUAGES = (
    Language("python", (CLIENT_STUBS, SERVICE_STUBS), finish=finish_python),
    Language("types", (ENGINE_TYPES,), finish=finish_types),
    Language(
        "typescript",
        (TYPESCRIPT_STUBS,),
        # Later releases need Node 22.
        (Plugin(from_npm, "@bufbuild/protoc-gen-es", "2.13.0"),),
        finish_typescript,
    ),
    Language(
        "go",
        (Path("clients/go/cardrulesv1"),),
        (
            Plugin(from_go, "google.golang.org/protobuf/cmd/protoc-gen-go", "v1.36.12"),
            Plugin(from_go, "google.golang.org/grpc/cmd/protoc-gen-go-grpc", "v1.6.2"),
        ),
    ),
    Language(
        "java",
        (JAVA_STUBS,),
        # The runtimes in clients/java/pom.xml may not be older than these.
        (PROTOC, Plugin(from_maven, "io.grpc:protoc-gen-grpc-java", "1.82.2")),
        finish_java,
    ),
    Language(
        "kotlin",
        (Path("clients/kotlin/src/generated"),),
        (PROTOC, Plugin(jar_from_maven, "io.grpc:protoc-gen-grpc-kotlin", "1.5.0:jar:jdk8")),
    ),
    Language("csharp", (CSHARP_STUBS,), finish=finish_csharp, asks_the_service=True),
)
