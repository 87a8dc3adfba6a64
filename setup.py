"""Compiles the engine with mypyc. pyproject.toml has everything else.

If compiling fails, the engine is installed as pure Python, with a warning. CARDRULES_COMPILE=yes
makes that an error, and CARDRULES_COMPILE=no skips compiling. An editable install is never
compiled, so that edits take effect.
"""

import contextlib
import os
import re
import shutil
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any

from setuptools import Distribution, Extension, setup
from setuptools.command.build_ext import build_ext

# setuptools runs this file without its folder on the path.
sys.path.insert(0, str(Path(__file__).parent))

from compiling.translation import translate_to_c

# Installed with an engine that could not be compiled. The `cardrules` command prints it.
WARNING_FILE = "cardrules/not_compiled.txt"


class BuildOnAllCores(build_ext):
    """setuptools would compile the files of one extension one after another."""

    def build_extensions(self) -> None:
        library, *stubs = self.extensions
        compile_files = self.compiler.compile
        if sys.platform == "linux":
            self.precompile("Python.h", "Python.h", stubs)
            self.precompile("__native__engine.h", "__native_internal__engine.h", [library])
        with ThreadPoolExecutor(os.cpu_count()) as pool:

            def side_by_side(sources: list[str], **options: Any) -> list[str]:
                objects = pool.map(lambda source: compile_files([source], **options), sources)
                return [path for [path] in objects]

            # One stub goes alone: MSVC sets itself up on first use, which is not safe in threads.
            self.build_extension(stubs[0])
            list(pool.map(self.build_extension, stubs[1:]))
            self.compiler.compile = side_by_side
            self.build_extension(library)

    def precompile(self, header: str, contents: str, extensions: list[Extension]) -> None:
        """GCC loads the result in place of `header`, which spares it a quarter of its work."""
        source = Path(self.build_temp, header, "header.c")
        source.parent.mkdir(parents=True)
        source.write_text(f"#include <{contents}>\n")
        [built] = self.compiler.compile(
            [str(source)],
            self.build_temp,
            include_dirs=extensions[0].include_dirs,
            extra_preargs=["-x", "c-header"],
            extra_postargs=extensions[0].extra_compile_args,
        )
        Path(built).rename(source.with_name(f"{header}.gch"))
        for extension in extensions:
            extension.include_dirs.insert(0, str(source.parent))


def compile_into(packages: Path, scratch: Path) -> None:
    build = BuildOnAllCores(Distribution({"ext_modules": translate_to_c(scratch / "c")}))
    build.build_lib, build.build_temp = str(packages), str(scratch / "objects")
    build.ensure_finalized()
    build.run()


def warn_of(failure: BaseException, packages: Path) -> None:
    cause = "mypyc refused it" if isinstance(failure, SystemExit) else brief(failure)
    warning = (
        f"cardrules could not compile its engine: {cause}. It runs as pure Python, which plays the "
        "same games several times more slowly. Compiling needs a C compiler and Python's headers. "
        "To see the whole error, install again with CARDRULES_COMPILE=yes.\n"
    )
    (packages / WARNING_FILE).parent.mkdir(parents=True)
    (packages / WARNING_FILE).write_text(warning, "utf-8")
    print(warning, file=sys.stderr)
    # pip hides what a build prints unless it fails, so the terminal is told directly.
    console = "CONOUT$" if os.name == "nt" else "/dev/tty"
    with contextlib.suppress(OSError), open(console, "w", errors="replace") as terminal:
        terminal.write(f"\nWARNING: {warning}")


def brief(failure: BaseException) -> str:
    """The error without the compiler's long list of arguments."""
    return re.sub(r"\['([^']*)', .*\]", r"\1", str(failure)).rstrip(".")


class CompiledDistribution(Distribution):
    def has_ext_modules(self) -> bool:
        return True


def main() -> None:
    wanted = os.environ.get("CARDRULES_COMPILE", "auto").lower()
    if wanted not in ("auto", "yes", "no"):
        sys.exit(f"CARDRULES_COMPILE must be auto, yes or no, not {wanted!r}.")
    if "bdist_wheel" not in sys.argv:
        setup()
        return
    # Each wheel is built in a new folder, so that nothing from an earlier build can get into it.
    with tempfile.TemporaryDirectory() as scratch:
        packages = Path(scratch, "packages")
        kind = Distribution
        if wanted != "no":
            try:
                compile_into(packages, Path(scratch))
                kind = CompiledDistribution
            except (Exception, SystemExit) as failure:
                if wanted == "yes":
                    raise
                shutil.rmtree(packages, ignore_errors=True)
                warn_of(failure, packages)
        folders = {"build_base": scratch, "build_lib": str(packages)}
        setup(distclass=kind, options={"build": folders})


if __name__ == "__main__":
    main()
