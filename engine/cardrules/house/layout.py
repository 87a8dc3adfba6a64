"""The house rules' fields under one choice of options: their resets, bytes, view and checks."""

from typing import Final

from cardrules.core.binary import Reader, Writer
from cardrules.core.errors import Inconsistent
from cardrules.core.json_reader import Json, JsonReader
from cardrules.core.options import Settings
from cardrules.core.piles import Sight
from cardrules.house.fields import Field, HouseState, Lifetime
from cardrules.house.rule import RuleBook, is_chosen


class Layout:
    def __init__(self, book: RuleBook, settings: Settings) -> None:
        self._players: Final = settings.players
        self._all: Final = book.fields
        on = [field for field in book.fields if _has_owner_on(field, settings)]
        self._off: Final = [field for field in book.fields if field not in on]
        self._named: Final = [field for field in on if field not in book.fixed]
        self._shown: Final = [field for field in book.fields if field in on or field in book.fixed]
        self._until_a_play: Final = _living(on, Lifetime.LEAD, Lifetime.PLAY)
        self._until_cleared: Final = _living(on, Lifetime.PLAY, Lifetime.TRICK)
        self._until_play_begins: Final = _living(on, Lifetime.TAX)
        self._until_the_end: Final = _living(on, Lifetime.MATCH)

    def begin_play(self, state: HouseState) -> None:
        for field in self._until_play_begins:
            field.clear(state)

    def new_play(self, state: HouseState) -> None:
        for field in self._until_a_play:
            field.clear(state)

    def new_trick(self, state: HouseState) -> None:
        for field in self._until_cleared:
            field.clear(state)

    def new_deal(self, ended: HouseState, state: HouseState) -> None:
        """`state` is blank, and takes what outlasts a deal."""
        for field in self._until_the_end:
            field.set_number(state, field.number(ended))

    def write_named(self, state: HouseState, out: Writer) -> None:
        for field in self._named:
            if field.is_set(state):
                field.write(state, out.field(field.name))

    def read_named(self, state: HouseState, reader: Reader) -> None:
        for field in self._named:
            stored = reader.field(field.name)
            if stored is not None:
                field.read(state, stored, self._players)

    def show(self, state: HouseState, sight: Sight, view: Json) -> None:
        for field in self._shown:
            view[field.name] = field.shown(state, sight)

    def read_position(self, state: HouseState, position: JsonReader) -> None:
        for field in self._all:
            field.read_position(state, position, self._players)

    def verify(self, state: HouseState, has_trick: bool, is_taxing: bool) -> None:
        """Raises `Inconsistent` for a field that is set without its option, or out of its time."""
        if not state.house_values:
            return
        for field in self._all:
            if field.is_set(state):
                if field in self._off:
                    raise Inconsistent(f"{field.name} needs the option {field.owners[0].name}")
                field.verify(state)
                if field.owners:
                    self._verify_lifetime(field, has_trick, is_taxing)

    def _verify_lifetime(self, field: Field, has_trick: bool, is_taxing: bool) -> None:
        lifetime = field.lifetime
        if lifetime is Lifetime.PLAY or lifetime is Lifetime.TRICK:
            if not has_trick:
                names = self._names(Lifetime.PLAY, Lifetime.TRICK)
                raise Inconsistent(f"{_in_words(names)} need a trick")
        elif lifetime is Lifetime.TAX:
            if not is_taxing:
                raise Inconsistent(f"{field.name} can be set only during the tax")
        elif lifetime is not Lifetime.MATCH and is_taxing:
            names = sorted(self._names(Lifetime.LEAD, Lifetime.DEAL))
            raise Inconsistent(f"during the tax, {_in_words(names)} cannot be set")
        elif lifetime is Lifetime.LEAD and has_trick:
            raise Inconsistent(f"{field.name} cannot be set with a trick on the table")

    def _names(self, *lifetimes: Lifetime) -> list[str]:
        return [field.name for field in _living(self._shown, *lifetimes) if field.owners]


def _has_owner_on(field: Field, settings: Settings) -> bool:
    return not field.owners or any(is_chosen(owner, settings) for owner in field.owners)


def _living(fields: list[Field], *lifetimes: Lifetime) -> list[Field]:
    return [field for field in fields if field.lifetime in lifetimes]


def _in_words(names: list[str]) -> str:
    return " and ".join([", ".join(names[:-1]), names[-1]]) if len(names) > 1 else names[0]
