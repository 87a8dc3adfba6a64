"""The flags, in views and positions."""

from typing import Any, Final

from cardrules.authoring.kinds import Kind
from cardrules.authoring.pile_kinds import Piles
from cardrules.authoring.position import Position
from cardrules.authoring.setup import Setup
from cardrules.authoring.spots import EVERYONE, Spot
from cardrules.core.binary import Reader, Writer
from cardrules.core.cards import Deck
from cardrules.core.json_reader import Json
from cardrules.core.piles import PILE_FIELDS, CardCount, Sight, face_up
from cardrules.core.players import NOBODY
from cardrules.line.rules.flags import Line, only_complete, side_at
from cardrules.line.rules.state import LineState

_FLAG_FIELDS: Final = ("sides", "owner", "firstComplete")


class Flags(Kind):
    """The field `sides`: a pile of the kind `side` for each `side_at`, shown with the `line`."""

    def __init__(self, flags: int, side: Piles) -> None:
        self._flags: Final = flags
        self._side: Final = side

    def holds_cards(self) -> bool:
        return True

    def shown(self, value: Any, state: Any, sight: Sight) -> object:
        sides: list[object] = value
        line: Line = state.line
        piles = [face_up(sight.deck, self._side.members(side, sight.deck)) for side in sides]
        flags: list[Json] = []
        for flag in range(self._flags):
            shown: Json = {"sides": [piles[side_at(flag, 0)], piles[side_at(flag, 1)]]}
            if not line.is_open(flag):
                shown["owner"] = line.owners[flag]
            if line.first_complete[flag] != NOBODY:
                shown["firstComplete"] = line.first_complete[flag]
            flags.append(shown)
        return flags

    def read(self, position: Position, key: str, usual: Any) -> object:
        flags, deck = position.given.children(key, _FLAG_FIELDS), position.setup.card_deck
        if len(flags) > self._flags:
            raise position.given.error(key, f"has {len(flags)} flags; the game has {self._flags}")
        position.state.sides = sides = list(usual)
        state: LineState = position.state
        owners, first_complete = [NOBODY] * self._flags, [NOBODY] * self._flags
        for flag, given in enumerate(flags):
            listed = [position.pool.face_up(side) for side in given.children("sides", PILE_FIELDS)]
            if len(listed) > 2:
                raise given.error("sides", f"has {len(listed)} sides; a flag has 2")
            for player, cards in enumerate(listed):
                sides[side_at(flag, player)] = self._side.packed(cards, deck)
            owners[flag] = given.player("owner", 2)
            # Where only one side is complete, it need not be named as the first.
            implied = only_complete(state.is_complete(flag, 0), state.is_complete(flag, 1))
            first_complete[flag] = given.number("firstComplete", 0, 1, implied)
        state.line = Line(owners, first_complete)
        return sides

    def write(self, out: Writer, value: Any, setup: Setup) -> None:
        sides: list[object] = value
        for side in sides:
            self._side.write_pile(out, side, setup.card_deck)

    def restore(self, reader: Reader, key: str, setup: Setup) -> object:
        deck = setup.card_deck
        return [self._side.restore_pile(reader, key, deck) for _ in range(2 * self._flags)]

    def count(self, value: Any, count: CardCount) -> None:
        sides: list[object] = value
        for side in sides:
            self._side.count_pile(side, count)

    def spots(self, key: str, value: Any, state: Any, deck: Deck) -> list[Spot]:
        sides: list[object] = value
        spots: list[Spot] = []
        for flag in range(self._flags):
            for player in range(2):
                cards = self._side.members(sides[side_at(flag, player)], deck)
                spot = Spot(side_id(flag, player), cards, EVERYONE, player)
                spot.number, spot.group = flag, flag_id(flag)
                spots.append(spot)
        return spots


def flag_id(flag: int) -> str:
    return f"flags.{flag}"


def side_id(flag: int, player: int) -> str:
    return f"flags.{flag}.{player}"
