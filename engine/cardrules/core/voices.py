"""The voice that a caller asks for: a language, and the players' names."""

import unicodedata
from typing import Final

from cardrules.core.errors import InvalidArgument
from cardrules.core.speech import ENGLISH, JAPANESE, Voice
from cardrules.core.text import plain, quoted

LONGEST_NAME: Final = 40
MOST_NAMES: Final = 16
# Control characters, halves of surrogate pairs, and breaks of lines and paragraphs.
_NOT_TEXT: Final = ("Cc", "Cs", "Zl", "Zp")
# These would turn the rest of a sentence around.
_DIRECTION_CONTROLS: Final = frozenset("\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069")


def voice_for(language: object, player_names: object = None, explain: bool = False) -> Voice:
    """`language` is a tag such as `ja-JP`. One that the engine does not speak means English."""
    if language is not None and not isinstance(language, str):
        raise InvalidArgument("language", f"must be a tag such as en or ja, not {quoted(language)}")
    primary = plain(language or "").strip().lower().replace("_", "-").split("-")[0]
    usual = JAPANESE if primary == "ja" else ENGLISH
    names = _checked_names(player_names)
    return Voice(usual.language, names, plain=True) if explain or names else usual


def _checked_names(names: object) -> tuple[str, ...]:
    if names is None:
        return ()
    if not isinstance(names, (list, tuple)):
        raise InvalidArgument("playerNames", f"must be a list of names, not {quoted(names)}")
    if len(names) > MOST_NAMES:
        raise InvalidArgument("playerNames", f"has {len(names)} names; the limit is {MOST_NAMES}")
    return tuple([checked_name(name, f"playerNames[{at}]") for at, name in enumerate(names)])


def checked_name(given: object, path: str, longest: int = LONGEST_NAME) -> str:
    if not isinstance(given, str):
        raise InvalidArgument(path, f"must be text, not {quoted(given)}")
    name = given.lstrip("\ufeff").strip()
    if len(name) > longest:
        raise InvalidArgument(path, f"has {len(name)} characters; the limit is {longest}")
    if not name.isprintable():
        for character in name:
            if character in _DIRECTION_CONTROLS or unicodedata.category(character) in _NOT_TEXT:
                raise InvalidArgument(
                    path, f"must be one line of text, without the character U+{ord(character):04X}"
                )
    return name
