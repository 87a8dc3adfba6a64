"""Compiles the engine with mypyc. pyproject.toml has everything else.

If compiling fails, the engine is installed as pure Python, with a warning. CARDRULES_COMPILE=yes
makes that an error, and CARDRULES_COMPILE=no skips compiling. An editable install is never
compiled, so that edits take effect.
"""

import ast
import contextlib
import os
import re
import shutil
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any, cast

from setuptools import Distribution, Extension, setup
from setuptools.command.build_ext import build_ext

ENGINE = Path("engine")
# Installed with an engine that could not be compiled. The `cardrules` command prints it.
WARNING_FILE = "cardrules/not_compiled.txt"


def is_compiled(module: Path) -> bool:
    """A module stays Python if its docstring, or its package's, says "never compiled"."""
    packages = [folder / "__init__.py" for folder in module.parents if ENGINE in folder.parents]
    sources = [path.read_bytes() for path in [module, *packages] if path.exists()]
    docstrings = " ".join(ast.get_docstring(ast.parse(source)) or "" for source in sources)
    return module.name != "__init__.py" and not re.search(r"(?i)never\s+compiled", docstrings)


def translate_to_c(folder: Path) -> list[Extension]:
    """The engine's library, with a C file for each module, and then the stubs that load it."""
    from mypyc.build import mypycify

    modules = sorted(filter(is_compiled, ENGINE.rglob("*.py")))
    extensions = mypycify(
        ["--config-file=", f"--cache-dir={folder / 'cache'}", *map(str, modules)],
        group_name="cardrules._engine",
        multi_file=True,
        target_dir=str(folder),
        opt_level="2",
        debug_level="0",
    )
    extensions[0].include_dirs.append(str(folder / "cardrules"))
    for module in modules:
        name = "___".join(module.relative_to(ENGINE).with_suffix("").parts)
        unit = folder / f"__native_{name}.c"
        unit.write_text(with_start_up_unoptimised(unit.read_text("utf-8")), "utf-8")
    return cast("list[Extension]", extensions)


def with_start_up_unoptimised(code: str) -> str:
    """Nearly half of the C runs once, on import, and optimising it only makes installing slow."""
    mark = (
        "\n#if defined(__clang__)\n__attribute__((optnone))"
        '\n#elif defined(__GNUC__)\n__attribute__((optimize("O0")))\n#endif'
    )
    return re.sub(r"(?=\nchar CPyDef_\w+__top_level__\(void\) \{)", mark, code)


class BuildOnAllCores(build_ext):
    """setuptools would compile the files of one extension one after another."""

    def build_extensions(self) -> None:
        library, *stubs = self.extensions
        compile_files = self.compiler.compile
        with ThreadPoolExecutor(os.cpu_count()) as pool:

            def side_by_side(sources: list[str], **options: Any) -> list[str]:
                objects = pool.map(lambda source: compile_files([source], **options), sources)
                return [path for [path] in objects]

            # One stub goes alone: it shows at once if there is no compiler, and lets MSVC set up.
            self.build_extension(stubs[0])
            list(pool.map(self.build_extension, stubs[1:]))
            self.compiler.compile = side_by_side
            self.build_extension(library)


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
    return re.sub(r"\[('[^']*'), .*\]", r"\1", str(failure)).rstrip(".")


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
