"""Options, presets, and the settings that a match is played under."""

from typing import Final

from cardrules.core.binary import Reader, Writer
from cardrules.core.cards import JOKER, NO_CARD, Deck
from cardrules.core.errors import InvalidArgument
from cardrules.core.json_reader import whole_number, yes_or_no
from cardrules.core.text import Text, camel_case, quoted

MOST_NUMBERS: Final = 16


class Group:
    """A heading under which a form shows options."""

    def __init__(self, id: str, names: Text) -> None:
        self.id: Final = id
        self.names: Final = names


GENERAL: Final = Group("general", Text("General", "全般"))


class Option:
    """One choice of rules. States store only what differs from `default`, so it never changes."""

    def __init__(
        self,
        name: str,
        kind: str,
        default: object,
        label: Text,
        meaning: Text,
        *,
        low: int = 0,
        high: int = 0,
        needs: tuple[str, ...] = (),
        excludes: tuple[str, ...] = (),
        sealed_default: object = None,
        aliases: tuple[str, ...] = (),
        idle_without: tuple[str, ...] = (),
        group: Group = GENERAL,
    ) -> None:
        self.name: Final = name
        self.json_name: Final = camel_case(name)
        self.path: Final = f"rules.{name}"
        self.kind: Final = kind
        self.default: Final = default
        self.label: Final = label
        self.meaning: Final = meaning
        self.group: Final = group
        self.low: Final = low
        self.high: Final = high
        self.needs: Final = needs
        self.excludes: Final = excludes
        # What else people type when they look for it.
        self.aliases: Final = aliases
        # Unlike `needs`, it is allowed without these options. It then does nothing.
        self.idle_without: Final = idle_without
        self.sealed_default: Final = default if sealed_default is None else sealed_default

    def is_chosen(self, value: object) -> bool:
        """A switch that is on, a number that is not 0, or another option away from its default."""
        return bool(value) if isinstance(value, int) else value != self.default

    def described(self) -> dict[str, object] | None:
        """For a kind of option that released clients cannot read: its own field of the listing."""
        return None

    def checked(self, value: object) -> object:
        """The value in its usual form, or `InvalidArgument`."""
        raise NotImplementedError

    def write(self, out: Writer, value: object) -> None:
        raise NotImplementedError

    def read(self, reader: Reader) -> object:
        raise NotImplementedError


class Switch(Option):
    """An option that is on or off."""

    def __init__(
        self,
        name: str,
        label: Text,
        meaning: Text,
        *,
        default: bool = False,
        needs: tuple[str, ...] = (),
        excludes: tuple[str, ...] = (),
        sealed_default: bool | None = None,
        aliases: tuple[str, ...] = (),
        idle_without: tuple[str, ...] = (),
        group: Group = GENERAL,
    ) -> None:
        super().__init__(
            name,
            "switch",
            default,
            label,
            meaning,
            needs=needs,
            excludes=excludes,
            sealed_default=sealed_default,
            aliases=aliases,
            idle_without=idle_without,
            group=group,
        )

    def checked(self, value: object) -> bool:
        return yes_or_no(value, self.path)

    def write(self, out: Writer, value: object) -> None:
        """That a switch is stored at all says that it is not at its default."""

    def read(self, reader: Reader) -> object:
        return not self.default


class Number(Option):
    """An option that is a whole number from `low` to `high`."""

    def __init__(
        self,
        name: str,
        label: Text,
        meaning: Text,
        *,
        default: int,
        low: int,
        high: int,
        needs: tuple[str, ...] = (),
        aliases: tuple[str, ...] = (),
        idle_without: tuple[str, ...] = (),
        group: Group = GENERAL,
    ) -> None:
        super().__init__(
            name,
            "number",
            default,
            label,
            meaning,
            low=low,
            high=high,
            needs=needs,
            aliases=aliases,
            idle_without=idle_without,
            group=group,
        )

    def checked(self, value: object) -> int:
        return whole_number(value, self.path, self.low, self.high)

    def write(self, out: Writer, value: object) -> None:
        out.signed(self.checked(value))

    def read(self, reader: Reader) -> object:
        return reader.signed()


class Numbers(Option):
    """A list of numbers. A message cannot tell an empty list from none, so empty means unset."""

    def __init__(
        self,
        name: str,
        label: Text,
        meaning: Text,
        *,
        low: int,
        high: int,
        aliases: tuple[str, ...] = (),
        group: Group = GENERAL,
    ) -> None:
        super().__init__(
            name, "numbers", [], label, meaning, low=low, high=high, aliases=aliases, group=group
        )

    def checked(self, value: object) -> list[int]:
        if not isinstance(value, (list, tuple)) or len(value) > MOST_NUMBERS:
            raise InvalidArgument(self.path, f"must be a list of at most {MOST_NUMBERS} numbers")
        return [whole_number(number, self.path, self.low, self.high) for number in value]

    def write(self, out: Writer, value: object) -> None:
        numbers = self.checked(value)
        out.byte(len(numbers))
        for number in numbers:
            out.signed(number)

    def read(self, reader: Reader) -> object:
        return [reader.signed() for _ in range(reader.byte())]


class NaturalCard(Option):
    """One of the 52 cards, by name."""

    def __init__(
        self,
        name: str,
        label: Text,
        meaning: Text,
        *,
        default: str,
        deck: Deck,
        group: Group = GENERAL,
    ) -> None:
        super().__init__(name, "card", default, label, meaning, group=group)
        self._deck: Final = deck

    def checked(self, value: object) -> str:
        card = self._deck.find(value) if isinstance(value, str) else NO_CARD
        if card in (NO_CARD, JOKER):
            raise InvalidArgument(
                self.path, f"must be a card other than the joker, not {quoted(value)}"
            )
        return self._deck.names[card]

    def write(self, out: Writer, value: object) -> None:
        out.byte(self._deck.find(self.checked(value)))

    def read(self, reader: Reader) -> object:
        return self._deck.names[reader.below(JOKER, self.name)]


class Preset:
    """A named set of options. `players` is 0 unless the preset fixes their number."""

    def __init__(
        self,
        name: str,
        label: Text,
        values: dict[str, object],
        *,
        players: int = 0,
        description: Text | None = None,
        replaced_by: str = "",
    ) -> None:
        self.name: Final = name
        self.label: Final = label
        self.values: Final = values
        self.players: Final = players
        self.description: Final = description
        # A released preset never changes, so a better one gets a new name.
        self.replaced_by: Final = replaced_by


BASIC: Final = Preset("basic", Text("Basic rules", "基本ルール"), {})


class Settings:
    """The number of players and the value of every option, checked against each other."""

    def __init__(self, options: tuple[Option, ...], players: int, given: dict[str, object]) -> None:
        self._options: Final = options
        self.players: Final = players
        self._values: Final = {
            option.name: option.checked(given.get(option.name, option.default))
            for option in options
        }
        self._by_json_name: Final = {
            option.json_name: self._values[option.name] for option in options
        }
        self._lists: Final = [option for option in options if isinstance(option.default, list)]
        for option in options:
            if self._values[option.name]:
                self._check_company(option)

    def switch(self, option: Switch) -> bool:
        return option.checked(self._values[option.name])

    def number(self, option: Number) -> int:
        return option.checked(self._values[option.name])

    def numbers(self, option: Numbers) -> list[int]:
        return option.checked(self._values[option.name])

    def card(self, option: NaturalCard) -> str:
        return option.checked(self._values[option.name])

    def value(self, option: Option) -> object:
        return self._values[option.name]

    def is_changed(self, option: Option) -> bool:
        """Whether the option is not at its default."""
        return self._values[option.name] != option.default

    def is_chosen(self, option: Option) -> bool:
        return option.is_chosen(self._values[option.name])

    def to_json(self) -> dict[str, object]:
        shown = self._by_json_name.copy()
        for option in self._lists:
            shown[option.json_name] = option.checked(self._values[option.name])
        return shown

    def _check_company(self, option: Option) -> None:
        for other in option.needs:
            if not self._values[other]:
                raise InvalidArgument(option.path, f"needs the option {other}")
        for other in option.excludes:
            if self._values[other]:
                raise InvalidArgument(option.path, f"cannot be used with the option {other}")
