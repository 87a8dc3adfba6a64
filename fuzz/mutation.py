"""Changing JSON as JSON. Changed as bytes, it would hardly ever get past the JSON parser."""

import copy
import random
from collections import defaultdict
from collections.abc import Iterable, Iterator
from typing import Any

# Where a value lies: the name of its field, its list or object, and its index or key there.
Place = tuple[str, Any, Any]

EDGES = [0, 1, -1, 2, 7, 9, 13, 52, 99, 127, 128, 255, 256, 999, 1000, 10**6, 10**9, 2**31 - 1]
JUNK: list[Any] = [
    None,
    True,
    1.5,
    -(2**31),
    2**64,
    "",
    "JK",
    "JK=AS",
    "＝",
    "\ud800",
    "A" * 2000,
    [],
    {},
]


def places(node: Any, name: str = "") -> Iterator[Place]:
    if isinstance(node, dict):
        for key, value in node.items():
            yield key, node, key
            yield from places(value, key)
    elif isinstance(node, list):
        for index, value in enumerate(node):
            yield f"{name}[]", node, index
            yield from places(value, name)


class Mutator:
    """Learns from examples which values each field takes, and which fields go together."""

    def __init__(self, examples: Iterable[Any]) -> None:
        self._values: defaultdict[str, list[Any]] = defaultdict(list)
        for example in examples:
            for name, holder, key in places(example):
                self._values[name].append(holder[key])

    def change(self, data: Any, rng: random.Random) -> None:
        by_name = defaultdict(list)
        for name, holder, key in places(data):
            by_name[name].append((holder, key))
        if not by_name:
            return
        # By name first, or the many cards would crowd out the one `turn`.
        name = rng.choice(list(by_name))
        holder, key = rng.choice(by_name[name])
        other_holder, other_key = rng.choice(by_name[name])
        value, learnt = holder[key], copy.deepcopy(rng.choice(self._values[name] or [None]))
        match rng.randrange(8), value, learnt:
            case 0, _, _:
                del holder[key]
            case 1, _, _:
                swapped = copy.deepcopy((other_holder[other_key], value))
                holder[key], other_holder[other_key] = swapped
            case 2 | 3, _, _ if isinstance(holder, list):
                other_holder.insert(other_key, copy.deepcopy(holder.pop(key)))
            case 2 | 3 | 4, bool(), _:
                holder[key] = not value
            case 2 | 3 | 4, int(), _:
                holder[key] = rng.choice([value - 1, value + 1, -value, rng.choice(EDGES)])
            case 2 | 3, list(), list():
                holder[key] = rng.choice([value[: rng.randrange(3)], value + learnt[:1]])
            case 2 | 3, dict(), dict():
                holder[key] = learnt | value
            case 5, _, _ if rng.random() < 0.3:
                holder[key] = copy.deepcopy(rng.choice(JUNK))
            case _:
                holder[key] = learnt
