"""The two names that every part of the kit uses."""

from typing import Any

Json = dict[str, Any]


class CannotCheck(Exception):
    """The check could not be run, which is neither a pass nor a failure."""
