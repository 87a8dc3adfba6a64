"""How the answers of several rules to one hook combine. Never compiled, as it has only types.

A hook names one of these as its return type. scripts/codegen/declarations.py writes the loop that
each one means, so that the game asks all its rules in one call. Rules are asked in order of
precedence, and only those that are on and override the hook.
"""

from typing import Annotated, TypeVar

T = TypeVar("T")

Told = Annotated[None, "Every rule is told, in order."]
First = Annotated[T, "The first answer that is not None counts."]
Chained = Annotated[T, "Each rule gets the answer so far as `usual`, and returns it or another."]
Joined = Annotated[T, "The lists of all rules are joined."]
Toggled = Annotated[bool, "Each rule that says so turns the answer over, so two cancel."]
WhichRule = Annotated[bool, "The first rule that says so is the one that acts."]
