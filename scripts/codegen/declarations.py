"""The plain code that mypyc needs, from the engine's declarations of state and of hooks.

Each `NAME.py` that declares either gets a `NAME_generated.py` beside it. The source is read and
never imported, so this works while the generated files are stale.
"""

import ast
from dataclasses import dataclass
from pathlib import Path

from codegen.tools import ROOT, run, write

ENGINE = ROOT / "engine"
COMMON_HOOKS = ENGINE / "cardrules/authoring/rule.py"
_IMPORTS = """
from typing import Any, Final, Generic
from cardrules.authoring.match_rules import BuiltInState, MatchRules
from cardrules.authoring.rule_book import AnyHouseRule, answering
from cardrules.authoring.rule_fields import NO_VALUES
"""
# By each name in authoring/combining.py: the code before the loop, in it, and after it.
_LOOPS = {
    "Told": ("", "{ask}", ""),
    "First": ("", "answer = {ask}\nif answer is not None:\n    return answer", "return None"),
    "Chained": ("", "usual = {ask}", "return usual"),
    "Joined": ("joined: {answer} = []", "joined.extend({ask})", "return joined"),
    "Toggled": ("answer = False", "answer = answer != {ask}", "return answer"),
    "WhichRule": ("", "if {ask}:\n    return rule", "return None"),
}


@dataclass(frozen=True)
class Hook:
    method: ast.FunctionDef
    combining: str
    # What one rule answers.
    answer: str


def hooks_of(rule_class: ast.ClassDef) -> list[Hook]:
    hooks = []
    for method in rule_class.body:
        if isinstance(method, ast.FunctionDef) and method.returns is not None:
            combining, _, answer = ast.unparse(method.returns).partition("[")
            if combining in _LOOPS:
                plain = "None" if combining == "Told" else "bool"
                hooks.append(Hook(method, combining, answer.removesuffix("]") or plain))
    return hooks


def hook_sources() -> list[Path]:
    return [COMMON_HOOKS, *sorted(ENGINE.glob("cardrules/**/rules/hooks.py"))]


def classes_in(source: Path) -> list[ast.ClassDef]:
    return [node for node in ast.parse(source.read_bytes()).body if isinstance(node, ast.ClassDef)]


def write_declarations(out: Path) -> None:
    for source in sorted(ENGINE.glob("cardrules/**/rules/board.py")):
        boards = [found for found in classes_in(source) if found.name.endswith("Board")]
        _write_beside(source, out, [_attributes(board) for board in boards], own_names=[])
    for source in hook_sources():
        found = [rule_class for rule_class in classes_in(source) if hooks_of(rule_class)]
        code = [_hook_loops(rule_class, source == COMMON_HOOKS) for rule_class in found]
        _write_beside(source, out, code, _names_defined_in(source))
    config = "--config", ROOT / "pyproject.toml"
    run("ruff", "check", "--quiet", *config, "--select=F401,F811,I", "--fix", out / "engine")
    run("ruff", "format", "--quiet", *config, out / "engine")


def _attributes(board: ast.ClassDef) -> str:
    """A class with the board's attributes, which starts blank or as a copy of another.

    A board names a class for it to extend, such as one that two games share, as `base: CLASS`.
    """
    name = board.name.removesuffix("Board") + "Attributes"
    declared, blank, copied = [], ["self.rule_values = NO_VALUES"], []
    rules_type, base = "", "BuiltInState"
    for line in board.body:
        if not isinstance(line, ast.AnnAssign):
            continue
        attribute, notes = ast.unparse(line.target), ast.unparse(line.annotation)
        plain_type = _without_notes(line.annotation)
        if attribute == "rules":
            rules_type = plain_type
        elif attribute == "base":
            base = plain_type
        elif plain_type != "None":
            if line.value is None and not plain_type.startswith("list["):
                raise ValueError(f"{board.name}.{attribute} needs a default")
            default = "_EMPTY" if line.value is None else ast.unparse(line.value)
            default = "_EMPTY" if default == "[]" else default
            declared.append(f"{attribute}: {plain_type}")
            blank.append(f"self.{attribute} = {default}")
            kept = default if "Lifetime.MOVE" in notes else f"before.{attribute}"
            copied.append(f"self.{attribute} = {kept}")
    copied += [
        "self.rule_values = before.rule_values",
        "for field in rules.layout.of_one_move:\n    field.clear(self)",
    ]
    return f'''
_EMPTY: Final[list[Any]] = []

class {name}({base}):
    """Blank, or the successor of `before`. Lists are shared: replace them, never change them."""

{_indented(declared, 1)}

    def __init__(self, rules: {rules_type}, before: "{name} | None" = None) -> None:
        self.rules: Final = rules
        if before is None:
{_indented(blank, 3)}
        else:
{_indented(copied, 3)}

    def match_rules(self) -> MatchRules:
        return self.rules
'''


def _hook_loops(rule_class: ast.ClassDef, is_common: bool) -> str:
    """A class that asks each hook of the rules in force, and combines their answers."""
    rule, hooks = rule_class.name, hooks_of(rule_class)
    name = rule.removesuffix("Rule") + "Hooks"
    base = ast.unparse(rule_class.bases[0]).replace("Rule[", "Hooks[", 1)
    rule_type = f"{rule}[R, S, M]" if is_common else rule
    lists = [] if is_common else ["super().__init__(in_force)"]
    for hook in (hook.method.name for hook in hooks):
        lists.append(
            f'self.{hook}_rules: Final[list[{rule_type}]] = answering(in_force, {rule}, "{hook}")'
        )
    code = f'''
class {name}({base}):
    """Asks the rules that are on. `HOOK_rules` lists those that override the hook."""

    def __init__(self, in_force: list[AnyHouseRule]) -> None:
{_indented(lists, 2)}

{_indented([_loop(hook, rule_type) for hook in hooks], 1)}
'''
    if is_common:
        return code
    state = base.split(", ")[1]
    return f"""{code}
def house(state: {state}) -> {name}:
    hooks = state.rules.hooks
    assert isinstance(hooks, {name})
    return hooks
"""


def _loop(hook: Hook, rule_type: str) -> str:
    name, parameters = hook.method.name, hook.method.args
    ask = f"rule.{name}({', '.join(parameter.arg for parameter in parameters.args[1:])})"
    start, step, end = (part.format(ask=ask, answer=hook.answer) for part in _LOOPS[hook.combining])
    answer = f"{rule_type} | None" if hook.combining == "WhichRule" else hook.answer
    body = [start, f"for rule in self.{name}_rules:\n{_indented([step], 1)}", end]
    return f"def {name}({ast.unparse(parameters)}) -> {answer}:\n{_indented(body, 1)}\n"


def _write_beside(source: Path, out: Path, code: list[str], own_names: list[str]) -> None:
    """With every import that the code could need. Ruff then takes out the others."""
    if not code:
        return
    nodes = ast.parse(source.read_bytes()).body
    imports = [ast.unparse(node) for node in nodes if isinstance(node, ast.Import | ast.ImportFrom)]
    module = ".".join(source.relative_to(ENGINE).with_suffix("").parts)
    imports += [f"from {module} import {name}" for name in own_names]
    if source != COMMON_HOOKS:
        imports.append("from cardrules.authoring.rule_generated import Hooks")
    notice = f'"""Generated from {source.name} by `python3 run.py generate`."""'
    target = out / source.relative_to(ROOT).with_stem(source.stem + "_generated")
    write(target, "\n".join([notice, _IMPORTS, *imports, *code]))


def _names_defined_in(source: Path) -> list[str]:
    nodes = ast.parse(source.read_bytes()).body
    assigned = [ast.unparse(node.targets[0]) for node in nodes if isinstance(node, ast.Assign)]
    return [found.name for found in classes_in(source)] + assigned


def _without_notes(annotation: ast.expr) -> str:
    match annotation:
        case ast.Subscript(value=ast.Name("Annotated"), slice=ast.Tuple([plain_type, *_])):
            return ast.unparse(plain_type)
    return ast.unparse(annotation)


def _indented(parts: list[str], depth: int) -> str:
    return "\n".join("    " * depth + line for part in parts if part for line in part.split("\n"))
