"""Words for people, in each language, and the cleaning of words that people type."""

import unicodedata
from typing import Final

LONGEST_QUOTE: Final = 40
# Variation selectors, zero-width marks and the BOM come along when text is pasted.
_INVISIBLE: Final = dict.fromkeys([0xFE0E, 0xFE0F, 0xFEFF, 0x200B, 0x200C, 0x200D, 0x2060])


class Text:
    """One phrase in English and Japanese."""

    def __init__(self, en: str, ja: str) -> None:
        self.en: Final = en
        self.ja: Final = ja

    def in_language(self, language: str) -> str:
        return self.ja if language == "ja" else self.en


class OwnWords(Text):
    """A caller's words. They stand as given, in any language and anywhere in a sentence."""

    def __init__(self, words: str) -> None:
        super().__init__(words, words)


def plain(text: str) -> str:
    """The text with full-width forms folded and invisible marks dropped."""
    if text.isascii():
        return text
    return unicodedata.normalize("NFKC", text).translate(_INVISIBLE)


def loose_name(name: str) -> str:
    """What `battle_line`, `Battle Line`, `battleLine` and `Daifugō`/`daifugo` have in common."""
    letters = unicodedata.normalize("NFKD", name).casefold()
    return "".join([letter for letter in letters if letter.isalnum()])


def camel_case(name: str) -> str:
    first, *rest = name.split("_")
    return first + "".join([word.capitalize() for word in rest])


def printable(text: str) -> str:
    """One line, with nothing in it that could steer a terminal or break a file."""
    return "".join(c if c.isprintable() or c == "\u3000" else ascii(c)[1:-1] for c in text)


def quoted(value: object) -> str:
    """A caller's value, short and printable, for use inside a message."""
    if isinstance(value, str):
        return repr(value if len(value) <= LONGEST_QUOTE else value[:LONGEST_QUOTE] + "…")
    if isinstance(value, int) and value.bit_length() > 128:
        return "a huge number"
    if value is None or isinstance(value, (int, float)):
        return repr(value)
    return "an object" if isinstance(value, dict) else f"a {type(value).__name__}"
