"""Writing a module's docstrings into its C. mypyc leaves them out, and `help()` needs them.

The patterns here fit the C of the mypy that pyproject.toml pins. They reach modules, functions,
plain classes, methods and properties, but not enums, named tuples or dataclasses.
"""

import ast
import re

Documented = ast.Module | ast.ClassDef | ast.FunctionDef

# Anything further on in the same table of C, which ends at a line with `};`.
_FURTHER = r"(?:[^\n]|\n(?!};))*?"
# What mypyc put in a docstring's place: a signature, or nothing.
_PLACE = r'(NULL|"[^\n]*\\n--\\n\\n")'


def with_docstrings(code: str, module: ast.Module) -> str:
    code = _written(code, rf"PyModuleDef_HEAD_INIT,{_FURTHER}", module)
    for node in module.body:
        if isinstance(node, ast.FunctionDef):
            place = rf'module_methods\[\] = {{{_FURTHER}{{"{node.name}",.*PyDoc_STR\('
            code = _written(code, place, node, _signature(node.name, node))
        elif isinstance(node, ast.ClassDef):
            code = _with_docstrings_of_class(code, node)
    return code


def _with_docstrings_of_class(code: str, node: ast.ClassDef) -> str:
    prefix, signature = rf"___(?<!____){node.name}", ""
    for method in node.body:
        if not isinstance(method, ast.FunctionDef):
            continue
        decorators = list(map(ast.unparse, method.decorator_list))
        entry = rf'\[\] = {{{_FURTHER}{{"{method.name}",'
        if "property" in decorators:
            place = rf"{prefix}_getseters{entry}\s*\(getter\)\w+,\s*[\w()]+,\s*"
            code = _written(code, place, method)
        else:
            own = _signature(method.name, method, "" if "staticmethod" in decorators else "$")
            code = _written(code, rf"{prefix}_methods{entry}\n.*\n.*PyDoc_STR\(", method, own)
        if method.name == "__init__":
            signature = re.sub(r"\(self(, )?", "(", _signature(node.name, method), count=1)
    return _written(code, rf"{prefix}_template_ = {{{_FURTHER}PyDoc_STR\(", node, signature)


def _written(code: str, before: str, node: Documented, signature: str = "") -> str:
    """With the docstring in the place after `before`, and a signature if mypyc gave none."""
    found = re.search(before + _PLACE, code)
    if not found:
        return code
    docstring = ast.get_docstring(node) or ""
    literal = _in_c(signature) if found[1] == "NULL" else found[1]
    if literal == '""' and not docstring:
        return code
    return f"{code[: found.start(1)]}{literal} {_in_c(docstring)}{code[found.end(1) :]}"


def _signature(name: str, function: ast.FunctionDef, self_mark: str = "") -> str:
    """In the form that Python reads from C, which has no annotations and only simple defaults."""

    def simple(default: ast.expr) -> ast.expr:
        is_simple = isinstance(default, ast.Constant) and ast.unparse(default).isascii()
        return default if is_simple else ast.Constant(...)

    given = function.args
    bare = ast.arguments(
        posonlyargs=[ast.arg(each.arg) for each in given.posonlyargs],
        args=[ast.arg(each.arg) for each in given.args],
        vararg=given.vararg and ast.arg(given.vararg.arg),
        kwonlyargs=[ast.arg(each.arg) for each in given.kwonlyargs],
        kwarg=given.kwarg and ast.arg(given.kwarg.arg),
        defaults=list(map(simple, given.defaults)),
        kw_defaults=[default and simple(default) for default in given.kw_defaults],
    )
    return f"{name}({self_mark}{ast.unparse(bare)})\n--\n\n"


def _in_c(text: str) -> str:
    escaped = re.sub(rb"[^\w ]", lambda byte: b"\\%03o" % ord(byte[0]), text.encode())
    return f'"{escaped.decode()}"'
