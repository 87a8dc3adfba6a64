"""Compiles the engine with mypyc where there is a C compiler. pyproject.toml has everything else.

CARDRULES_COMPILE=yes makes a missing compiler an error, and CARDRULES_COMPILE=no skips compiling.
An editable install is never compiled, so that edits take effect.
"""

import os
import re
import sys
import sysconfig
import tempfile
from pathlib import Path
from typing import cast

from setuptools import Distribution, Extension, setup
from setuptools.errors import BaseError, CCompilerError

# What users call and catch stays Python, so that it has docstrings and pickles. choosing.py
# gives its own reason.
NEVER_COMPILED = (
    "*/__init__.py",
    "cardrules/*.py",
    "types/*.py",
    "plugin/*.py",
    "testing/*.py",
    "core/errors.py",
    "core/violation.py",
    "search/choosing.py",
)


def can_compile() -> bool:
    if sys.implementation.name != "cpython" or sysconfig.get_config_var("Py_GIL_DISABLED"):
        return False
    with tempfile.TemporaryDirectory() as scratch:
        source = Path(scratch, "probe.c")
        source.write_text("#include <Python.h>\nPyMODINIT_FUNC PyInit_probe(void) { return 0; }\n")
        probe = Distribution({"ext_modules": [Extension("probe", [str(source)])]})
        build = probe.get_command_obj("build_ext")
        build.build_lib = build.build_temp = scratch
        try:
            probe.run_command("build_ext")
        except (BaseError, CCompilerError, OSError):
            return False
    return True


def leave_start_up_unoptimised(folder: Path) -> None:
    """Nearly half of the C runs once, on import, and optimising it only makes installing slow."""
    mark = (
        "\n#if defined(__clang__)\n__attribute__((optnone))"
        '\n#elif defined(__GNUC__)\n__attribute__((optimize("O0")))\n#endif'
    )
    for path in folder.rglob("__native_*.c"):
        code = path.read_text("utf-8")
        if mark not in code:
            path.write_text(
                re.sub(r"(?=\nchar CPyDef_\w+__top_level__\(void\) \{)", mark, code), "utf-8"
            )


def compiled_modules() -> list[Extension]:
    wanted = os.environ.get("CARDRULES_COMPILE", "auto").lower()
    if wanted not in ("auto", "yes", "no"):
        sys.exit(f"CARDRULES_COMPILE must be auto, yes or no, not {wanted!r}.")
    if wanted == "no" or "bdist_wheel" not in sys.argv:
        return []
    if not can_compile():
        if wanted == "yes":
            sys.exit("CARDRULES_COMPILE=yes needs a C compiler and Python's headers.")
        print("No C compiler or no Python headers: the engine stays pure Python.", file=sys.stderr)
        return []
    from mypyc.build import mypycify

    found = Path("engine").rglob("*.py")
    sources = [path for path in found if not any(map(path.match, NEVER_COMPILED))]
    modules = mypycify(
        ["--config-file=", *sorted(map(str, sources))],
        group_name="cardrules._engine",
        opt_level="2",
        debug_level="0",
    )
    leave_start_up_unoptimised(Path("build"))
    return cast("list[Extension]", modules)


setup(ext_modules=compiled_modules())
