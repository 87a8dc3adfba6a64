"""Making mutants: every small change, of a few fixed kinds, to each statement of a game's code."""

import ast
from collections import Counter
from collections.abc import Iterator
from copy import copy
from dataclasses import dataclass
from functools import cache
from hashlib import sha256
from pathlib import Path
from types import CodeType

import cardrules

ENGINE = Path(cardrules.__file__).parent
# The folders of rules that lie outside a game's own.
SHARED_FOLDERS = {"battle_line": "line", "battle_line_tactics": "line"}
REACHED = "__reached__"

_OTHER_OPERATORS: dict[type, tuple[type, ...]] = {
    ast.Lt: (ast.LtE,),
    ast.LtE: (ast.Lt, ast.Eq),
    ast.Gt: (ast.GtE,),
    ast.GtE: (ast.Gt, ast.Eq),
    ast.Eq: (ast.NotEq,),
    ast.NotEq: (ast.Eq,),
    ast.In: (ast.NotIn,),
    ast.NotIn: (ast.In,),
    ast.Add: (ast.Sub,),
    ast.Sub: (ast.Add,),
    ast.Mult: (ast.Add,),
    ast.FloorDiv: (ast.Mult,),
    ast.Mod: (ast.FloorDiv,),
    ast.BitAnd: (ast.BitOr,),
    ast.BitOr: (ast.BitAnd,),
    ast.LShift: (ast.RShift,),
    ast.RShift: (ast.LShift,),
    ast.And: (ast.Or,),
    ast.Or: (ast.And,),
}
_OTHER_NAMES = {"min": "max", "max": "min", "any": "all", "all": "any"}
# Types and words decide nothing about a move.
_NOT_RULES = ("annotation", "returns", "decorator_list", "bases")


@dataclass(frozen=True)
class Mutant:
    """`node` of the file becomes `replacement`. `statement` numbers the statement around it."""

    path: Path
    statement: int
    node: ast.AST
    replacement: ast.AST
    description: str
    digest: bytes

    @property
    def half(self) -> str:
        """By its own text, so that a mutant stays in its half when other code changes."""
        return "held-out" if self.digest[0] % 2 else "tuning"

    def code(self) -> CodeType:
        """Changes the file's tree for good, so it is only for a process that is thrown away."""
        tree = _Replacing(self.node, self.replacement).visit(tree_of(self.path))
        return compiled(tree, self.path)


class _Replacing(ast.NodeTransformer):
    def __init__(self, old: ast.AST, new: ast.AST) -> None:
        self._old, self._new = old, new

    def visit(self, node: ast.AST) -> ast.AST:
        return self._new if node is self._old else self.generic_visit(node)


class _Probing(ast.NodeTransformer):
    def __init__(self, numbers: dict[ast.stmt, int]) -> None:
        self._numbers = numbers

    def visit(self, node: ast.AST) -> ast.AST | list[ast.stmt]:
        self.generic_visit(node)
        if not isinstance(node, ast.stmt) or node not in self._numbers:
            return node
        return [ast.parse(f"{REACHED}[{self._numbers[node]}] = 1").body[0], node]


class Source:
    """The files of one game."""

    def __init__(self, game: str) -> None:
        folders = [f"games/{game}", *filter(None, [SHARED_FOLDERS.get(game)])]
        self.paths = sorted(path for name in folders for path in (ENGINE / name).rglob("*.py"))
        self.statements = [
            (path, node)
            for path in self.paths
            for node in ast.walk(tree_of(path))
            if isinstance(node, ast.stmt) and _may_hold_rules(node)
        ]

    def probed(self) -> dict[Path, CodeType]:
        """Code that marks in `REACHED` each statement that runs. It changes the trees for good."""
        probing = _Probing({node: number for number, (_, node) in enumerate(self.statements)})
        return {path: compiled(probing.generic_visit(tree_of(path)), path) for path in self.paths}

    def numbers_used_by(self, statements: set[int]) -> set[int]:
        """The statements that name a number for a module, which these read, at any remove."""
        numbers = {
            number: ast.unparse(node.targets[0] if isinstance(node, ast.Assign) else node.target)
            for number, (path, node) in enumerate(self.statements)
            if isinstance(node, ast.Assign | ast.AnnAssign)
            and node in tree_of(path).body
            and not any(isinstance(getattr(each, "value", 0), str) for each in ast.walk(node))
        }
        found: set[int] = set()
        while statements:
            nodes = [each for at in statements for each in _own_nodes(self.statements[at][1])]
            read = {getattr(each, "id", None) or getattr(each, "attr", None) for each in nodes}
            statements = {number for number, name in numbers.items() if name in read} - found
            found |= statements
        return found

    def mutants(self, seed: int) -> Iterator[Mutant]:
        repeats: Counter[str] = Counter()
        for number, (path, statement) in enumerate(self.statements):
            for node in _own_nodes(statement):
                for replacement in _replacements(node):
                    old, new = (ast.unparse(each).split("\n")[0] for each in (node, replacement))
                    name = f"{seed} {ast.unparse(statement).splitlines()[0]} {old} {new}"
                    repeats[name] += 1
                    digest = sha256(f"{name} {repeats[name]}".encode()).digest()
                    line = getattr(node, "lineno", statement.lineno)
                    description = f"{path.relative_to(ENGINE)}:{line}: `{old}` as `{new}`"
                    yield Mutant(path, number, node, replacement, description, digest)


@cache
def tree_of(path: Path) -> ast.Module:
    return ast.parse(path.read_text("utf-8"))


def compiled(tree: ast.AST, path: Path) -> CodeType:
    assert isinstance(tree, ast.Module)
    return compile(ast.fix_missing_locations(tree), path, "exec", dont_inherit=True)


def _may_hold_rules(node: ast.stmt) -> bool:
    if isinstance(node, ast.Expr):
        return isinstance(node.value, ast.Call)
    kinds = (ast.Assign, ast.AnnAssign, ast.AugAssign, ast.Return, ast.If, ast.While, ast.For)
    return isinstance(node, (*kinds, ast.Break, ast.Continue))


def _own_nodes(node: ast.AST) -> Iterator[ast.AST]:
    """The node and its expressions, but for those that only fill in a sentence."""
    is_sentence = isinstance(node, ast.Call) and getattr(node.func, "attr", "") == "about"
    if is_sentence or isinstance(node, ast.JoinedStr):
        return
    yield node
    for name, value in ast.iter_fields(node):
        for child in value if isinstance(value, list) else [value]:
            if name not in _NOT_RULES and isinstance(
                child, ast.expr | ast.comprehension | ast.keyword
            ):
                yield from _own_nodes(child)


def _replacements(node: ast.AST) -> Iterator[ast.AST]:
    match node:
        case ast.Compare(ops=operators):
            for at, operator in enumerate(operators):
                for other in _OTHER_OPERATORS.get(type(operator), ()):
                    yield _with(node, ops=[*operators[:at], other(), *operators[at + 1 :]])
        case ast.BinOp(op=sign) | ast.AugAssign(op=sign):
            yield from (_with(node, op=other()) for other in _OTHER_OPERATORS.get(type(sign), ()))
        case ast.BoolOp(op=joint, values=values):
            yield _with(node, op=_OTHER_OPERATORS[type(joint)][0]())
            for at in range(len(values)):
                rest = values[:at] + values[at + 1 :]
                yield rest[0] if len(rest) == 1 else _with(node, values=rest)
        case ast.UnaryOp(operand=operand):
            yield operand
        case ast.Constant(value=bool(truth)):
            yield ast.Constant(not truth)
        case ast.Constant(value=int(number)):
            yield from (ast.Constant(number + step) for step in (1, -1))
        case ast.Name(id=name) if name in _OTHER_NAMES:
            yield _with(node, id=_OTHER_NAMES[name])
        case ast.If(test=test) | ast.IfExp(test=test) if "events" not in ast.unparse(test):
            yield from (_with(node, test=ast.Constant(truth)) for truth in (True, False))
    changes_something = isinstance(node, ast.Assign) and not isinstance(node.targets[0], ast.Name)
    if changes_something or isinstance(node, ast.AugAssign | ast.Expr | ast.Break | ast.Continue):
        yield ast.Pass()


def _with(node: ast.AST, **fields: object) -> ast.AST:
    changed = copy(node)
    vars(changed).update(fields)
    return changed
