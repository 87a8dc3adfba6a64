"""The bytes of a match's settings: the players, then each option that is not at its default.

A built-in option goes by its number in formats/. Any other goes by its name, since packages come
and go: all those of a plug-in's game, and after a mark, those of house rules from a package.
"""

from typing import Final

from cardrules.core.binary import Reader, Writer
from cardrules.core.errors import Inconsistent, NotInstalled
from cardrules.core.listing import Listing
from cardrules.core.options import Option, Settings
from cardrules.core.text import quoted

_BY_NAME: Final = 0xFF


def write_settings(listing: Listing, settings: Settings) -> bytes:
    out = Writer()
    out.byte(settings.players)
    changed = [option for option in listing.own_options if settings.is_changed(option)]
    # In the order of their names, so that the bytes do not depend on which package came first.
    extra = {option.name: option for option in listing.extra_options if settings.is_changed(option)}
    for option in changed + [extra[name] for name in sorted(extra)]:
        if option.name in extra:
            out.byte(_BY_NAME)
        if option.name in extra or listing.is_plugin:
            out.text(option.name)
        else:
            out.byte(listing.own_options.index(option))
        option.write(out, settings.value(option))
    return out.finish()


def read_settings(listing: Listing, data: bytes) -> Settings:
    reader = Reader(data, 0, len(data))
    players = reader.byte()
    given: dict[str, object] = {}
    while not reader.at_end():
        option = _read_option(listing, reader)
        given[option.name] = option.read(reader)
    return Settings(listing.options, players, given)


def _read_option(listing: Listing, reader: Reader) -> Option:
    if not listing.is_plugin:
        number = reader.byte()
        if number < len(listing.own_options):
            return listing.own_options[number]
        if number != _BY_NAME:
            raise Inconsistent("an option (from a newer release?) is out of range")
    name = reader.text("an option's name")
    for option in listing.options if listing.is_plugin else listing.extra_options:
        if option.name == name:
            return option
    if listing.is_plugin:
        raise Inconsistent(f"the game has no option {quoted(name)} (is it from a newer release?)")
    raise NotInstalled(
        "state", f"uses the house rule {quoted(name)}, whose package is not installed"
    )
