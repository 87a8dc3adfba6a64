"""Copies the version in pyproject.toml to the files whose formats cannot read it from there."""

import re
import tomllib
from pathlib import Path

from codegen.tools import ROOT, ToolError, write

IN_MAVEN = r"<artifactId>cardrules-client(?:-kotlin)?</artifactId>\s*<version>"
IN_NPM = r'"name": "@cardrules/(?:client|table)",\s*"version": "'
# For each file, what comes just before the version.
COPIES = {
    "clients/csharp/CardRules.Client.csproj": "<Version>",
    "clients/element/package-lock.json": IN_NPM,
    "clients/element/package.json": IN_NPM,
    "clients/java/README.md": "cardrules-client:",
    "clients/java/example/pom.xml": IN_MAVEN,
    "clients/java/pom.xml": IN_MAVEN,
    "clients/kotlin/README.md": "cardrules-client-kotlin:",
    "clients/kotlin/example/pom.xml": IN_MAVEN,
    "clients/kotlin/pom.xml": IN_MAVEN,
    "clients/python/pyproject.toml": '\nversion = "',
    "clients/typescript/package-lock.json": IN_NPM,
    "clients/typescript/package.json": IN_NPM,
    "clients/web/package-lock.json": IN_NPM,
    "deploy/kubernetes/kustomization.yaml": "newTag: ",
    "docs/clients.md": IN_MAVEN,
    "examples/rooms/package-lock.json": IN_NPM,
    "service/cardrules_service/__init__.py": '__version__ = "',
}


def version() -> str:
    return str(tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]["version"])


def write_version(out: Path) -> None:
    for name, before in COPIES.items():
        text = (ROOT / name).read_text("utf-8")
        text, found = re.subn(rf'({before})\d[^\s"<`]*', rf"\g<1>{version()}", text)
        if not found:
            raise ToolError(f"{name} no longer has a version where {Path(__file__).name} looks.")
        write(out / name, text)
