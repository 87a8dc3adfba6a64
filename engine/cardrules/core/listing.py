"""What `ListGames` says of a game."""

from typing import Final

from cardrules.core.options import Option, Preset
from cardrules.core.text import Text, camel_case
from cardrules.core.violation import RefusalCode

# The number of a plug-in's game. Its states store its id instead.
UNNUMBERED: Final = 0
# Where messages hold the options and fields of house rules from other packages.
EXTRA: Final = "extra"


class Section:
    """One titled part of "How to play"."""

    def __init__(self, title: Text, text: Text) -> None:
        self.title: Final = title
        self.text: Final = text


class SpecialCard:
    """What some cards do: always, or only while the option with this name is on."""

    def __init__(self, cards: list[str], names: Text, meaning: Text, option: str = "") -> None:
        self.cards: Final = cards
        self.names: Final = names
        self.meaning: Final = meaning
        self.option: Final = option


class Listing:
    """States of a built-in game store its `number`, and each option's place in `options`."""

    def __init__(
        self,
        *,
        id: str,
        names: Text,
        description: Text,
        min_players: int,
        max_players: int,
        options: tuple[Option, ...],
        presets: tuple[Preset, ...],
        refusals: tuple[RefusalCode, ...],
        move_examples: str,
        how_to_play: tuple[Section, ...] = (),
        special_cards: tuple[SpecialCard, ...] = (),
        takes_carry_over: bool = False,
        number: int = UNNUMBERED,
        extra_options: tuple[Option, ...] = (),
        labels: dict[str, Text] | None = None,
    ) -> None:
        self.id: Final = id
        self.number: Final = number
        self.is_plugin: Final = number == UNNUMBERED
        self.json_name: Final = "custom" if number == UNNUMBERED else camel_case(id)
        self.names: Final = names
        self.description: Final = description
        self.min_players: Final = min_players
        self.max_players: Final = max_players
        self.player_range: Final = (
            str(min_players) if min_players == max_players else f"{min_players} to {max_players}"
        )
        self.own_options: Final = options
        # Those of house rules that other packages add to a built-in game.
        self.extra_options: Final = extra_options
        self.options: Final = options + extra_options
        self.options_by_name: Final = {
            name: option for option in self.options for name in (option.name, option.json_name)
        }
        self.presets: Final = presets
        self.refusals: Final = refusals
        self.move_examples: Final = move_examples
        self.how_to_play: Final = how_to_play
        self.special_cards: Final = special_cards
        self.takes_carry_over: Final = takes_carry_over
        # What players call the fields of a position, by their JSON names.
        self.labels: Final = labels or {}
