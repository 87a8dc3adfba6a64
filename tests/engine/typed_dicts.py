"""Checking plain data against one of the engine's TypedDicts."""

from functools import cache
from typing import Any, Literal, NotRequired, get_args, get_origin, get_type_hints, is_typeddict

from cardrules import types


@cache
def hints(shape):
    return get_type_hints(shape, vars(types), include_extras=True)


def check_shape(data, name):
    check(data, getattr(types, name), name)


def check(data, shape, path):
    origin, arguments = get_origin(shape), get_args(shape)
    if origin is NotRequired:
        check(data, arguments[0], path)
    elif is_typeddict(shape):
        required = {
            key for key, hint in hints(shape).items() if get_origin(hint) is not NotRequired
        }
        assert required <= set(data) <= set(hints(shape)), f"{path}: {required ^ set(data)}"
        for key, value in data.items():
            check(value, hints(shape)[key], f"{path}.{key}")
    elif origin is Literal:
        assert data in arguments, path
    elif origin in (list, dict):
        assert type(data) is origin, path
        for item in data if origin is list else data.values():
            check(item, arguments[-1], path + "[]")
    elif shape is not Any:
        assert type(data) is shape, path
