"""The names that every part of the kit uses."""

from typing import Any

Json = dict[str, Any]


class CannotCheck(Exception):
    """The check could not be run, which is neither a pass nor a failure."""


class Crashed(CannotCheck):
    """The adapter broke down over one question, and may yet answer the next."""
