"""Printing a line that any terminal can show."""

import sys
import unicodedata

import click

from cardrules.core.text import printable

_SUIT_LETTERS = {"♠": "S", "♥": "H", "♦": "D", "♣": "C"}


def say(line: str, to_stderr: bool = False) -> None:
    """File names and moves come from outside, so nothing in them may steer the terminal."""
    encoding = getattr(sys.stderr if to_stderr else sys.stdout, "encoding", None) or "utf-8"
    shown = "".join(_encodable(character, encoding) for character in printable(line))
    click.echo(shown, err=to_stderr)


def _encodable(character: str, encoding: str) -> str:
    """Windows code pages have no suits and no ō, so those become letters."""
    for form in (
        character,
        _SUIT_LETTERS.get(character, unicodedata.normalize("NFD", character)[0]),
    ):
        if form.encode(encoding, "ignore").decode(encoding) != "":
            return form
    return character.encode("ascii", "backslashreplace").decode()
