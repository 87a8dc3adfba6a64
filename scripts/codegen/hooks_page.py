"""docs/hooks.md, from the declarations of the hooks."""

import ast
from pathlib import Path

from codegen.declarations import COMMON_HOOKS, ENGINE, classes_in, hooks_of
from codegen.tools import write

_GAMES = ENGINE / "cardrules/games"
_OPENING = """# Hooks

A hook is a question that a game puts to its house rules. A rule overrides the hooks that it needs,
and [House rules](house-rules.md) shows how. This page is generated from the hooks' declarations.

Only the rules that are on are asked, in order of precedence. Each hook says how answers combine:
"""
_EARLIER = """Daifugō's `HouseRule` also has the hooks below. Use `allows` and `refusal` together,
to narrow the plays in a way that a counter gets past. The others are kept for the packages that use
them: a new rule does the same with the hooks above, or replaces a part of the game in `adjust`."""


def write_hooks_page(out: Path) -> None:
    lines = [_OPENING, "| combining | meaning |", "|---|---|", *_ways_to_combine()]
    lines += _section("Every game", _class(COMMON_HOOKS, "Rule"))
    lines += [
        "",
        "Battle Line, Battle Line with tactics and Yūbokumin have these hooks and no others.",
    ]
    lines += _section(
        "Seven Bridge", _class(_GAMES / "seven_bridge/rules/hooks.py", "SevenBridgeRule")
    )
    daifugo = _GAMES / "daifugo/rules/hooks.py"
    lines += _section("Daifugō", _class(daifugo, "DaifugoRule"))
    released = _class(ENGINE / "cardrules/plugin/daifugo_compatibility.py", "HouseRule")
    methods = {
        method.name: method
        for method in [*_class(daifugo, "Lock").body, *released.body]
        if isinstance(method, ast.FunctionDef) and ast.get_docstring(method)
    }
    lines += ["", _EARLIER, "", "| hook | meaning |", "|---|---|"]
    lines += [f"| {_call(method)} | {_meaning(method)} |" for method in methods.values()]
    write(out / "docs/hooks.md", "\n".join(lines) + "\n")


def _ways_to_combine() -> list[str]:
    rows = []
    for node in ast.parse((ENGINE / "cardrules/authoring/combining.py").read_bytes()).body:
        match node:
            case ast.Assign([ast.Name(name)], ast.Subscript(slice=ast.Tuple([_, meaning]))):
                rows.append(f"| {name} | {ast.literal_eval(meaning)} |")
    return rows


def _section(title: str, rule_class: ast.ClassDef) -> list[str]:
    rows = [
        f"| {_call(hook.method)} | {hook.combining} | {_meaning(hook.method)} |"
        for hook in hooks_of(rule_class)
    ]
    return ["", f"## {title}", "", "| hook | combining | meaning |", "|---|---|---|", *rows]


def _class(source: Path, name: str) -> ast.ClassDef:
    return next(found for found in classes_in(source) if found.name == name)


def _call(method: ast.FunctionDef) -> str:
    return f"`{method.name}({', '.join(parameter.arg for parameter in method.args.args[1:])})`"


def _meaning(method: ast.FunctionDef) -> str:
    return " ".join((ast.get_docstring(method) or "").split())
