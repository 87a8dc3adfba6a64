"""Gives the client its stubs: the service's own, under the name `cardrules.v1`."""

import re
import shutil
from pathlib import Path

from setuptools import setup

SERVICE_STUBS = Path("../../service/cardrules_service/v1")
STUBS = Path("cardrules/v1")
SERVICE_NAME = re.compile(r"(from |')cardrules_service\.v1(?= import|\.\w+_pb2')")

# An sdist is built away from the repository, and has the stubs already.
if SERVICE_STUBS.is_dir():
    shutil.rmtree(STUBS, ignore_errors=True)
    STUBS.mkdir(parents=True)
    (STUBS / "py.typed").touch()
    for stub in SERVICE_STUBS.glob("*_pb2*"):
        renamed = SERVICE_NAME.sub(r"\1cardrules.v1", stub.read_text("utf-8"))
        (STUBS / stub.name).write_text(renamed, "utf-8", newline="\n")

setup()
