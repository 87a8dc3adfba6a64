"""From the engine's modules to C, by mypyc.

A module's docstring can ask for one of two things, in these words:

    never compiled              It stays Python. In a package's docstring, the whole package does.
    checks its own arguments    Its public functions take any value, as they would in Python.
"""

import ast
import re
import sys
from pathlib import Path
from typing import cast

from setuptools import Extension

from compiling.docstrings import with_docstrings

ENGINE = Path("engine")


def translate_to_c(folder: Path) -> list[Extension]:
    """The engine's library, with a C file for each module, and then the stubs that load it."""
    # Imported here, so that a pure install works where mypyc cannot even be loaded.
    from mypyc.build import mypycify

    folder.mkdir(exist_ok=True)
    modules = sorted(filter(_is_compiled, ENGINE.rglob("*.py")))
    flags = ["--config-file=", f"--cache-dir={folder / 'cache'}"]
    for module in modules:
        if _says(module, "checks its own arguments"):
            stand_in = folder / f"{_c_name(module)}.py"
            stand_in.write_bytes(_with_arguments_unchecked(module.read_bytes()))
            flags += ["--shadow-file", str(module), str(stand_in)]
    extensions = mypycify(
        [*flags, *map(str, modules)],
        group_name="cardrules._engine",
        multi_file=True,
        target_dir=str(folder),
        opt_level="2",
        debug_level="0",
    )
    extensions[0].include_dirs.append(str(folder / "cardrules"))
    if sys.platform != "win32":
        # Otherwise each call between the engine's own functions goes through the dynamic linker's
        # table, and none can be inlined.
        extensions[0].extra_compile_args = [
            *extensions[0].extra_compile_args,
            "-fvisibility=hidden",
        ]
    for module in modules:
        unit = folder / f"__native_{_c_name(module)}.c"
        code = with_docstrings(unit.read_text("utf-8"), ast.parse(module.read_bytes()))
        unit.write_text(_with_start_up_unoptimised(code), "utf-8")
    return cast("list[Extension]", extensions)


def _is_compiled(module: Path) -> bool:
    packages = [folder / "__init__.py" for folder in module.parents if ENGINE in folder.parents]
    return module.name != "__init__.py" and not any(
        _says(path, "never compiled") for path in [module, *packages] if path.exists()
    )


def _says(module: Path, words: str) -> bool:
    docstring = ast.get_docstring(ast.parse(module.read_bytes())) or ""
    return words in " ".join(docstring.lower().split())


def _c_name(module: Path) -> str:
    return "___".join(module.relative_to(ENGINE).with_suffix("").parts)


def _with_arguments_unchecked(source: bytes) -> bytes:
    """Compiled code raises `TypeError` for a value that its annotation does not allow.

    So here each becomes `object`. Lines keep their numbers, for tracebacks.
    """
    annotations = [
        argument.annotation
        for function in ast.walk(ast.parse(source))
        if isinstance(function, ast.FunctionDef) and not function.name.startswith("_")
        for argument in ast.walk(function.args)
        if isinstance(argument, ast.arg) and argument.annotation
    ]
    lines = source.splitlines(keepends=True)
    for each in sorted(annotations, key=lambda each: each.col_offset, reverse=True):
        line = lines[each.lineno - 1]
        lines[each.lineno - 1] = line[: each.col_offset] + b"object" + line[each.end_col_offset :]
    return b"".join(lines)


def _with_start_up_unoptimised(code: str) -> str:
    """Nearly half of the C runs once, on import, and optimising it only makes installing slow."""
    mark = (
        "\n#if defined(__clang__)\n__attribute__((optnone))"
        '\n#elif defined(__GNUC__)\n__attribute__((optimize("O0")))\n#endif'
    )
    return re.sub(r"(?=\nchar CPyDef_\w+__top_level__\(void\) \{)", mark, code)
