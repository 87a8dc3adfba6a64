"""A game's fields under one choice of options: their views, positions, bytes, resets and checks."""

from collections.abc import Sequence
from typing import Any, Final

from cardrules.authoring.fields import Field, Lifetime, Stored
from cardrules.authoring.position import Position
from cardrules.authoring.rule_fields import RuleField
from cardrules.authoring.setup import Setup
from cardrules.authoring.spots import Spot
from cardrules.core.binary import Reader, Writer
from cardrules.core.cards import Card
from cardrules.core.errors import Inconsistent
from cardrules.core.json_reader import Json
from cardrules.core.listing import EXTRA
from cardrules.core.piles import CardCount, Sight


class Layout:
    """`fixed` is the fixed part of the bytes: the names of fields, and steps of a game's own.

    Any other field is stored under its name, and is in views only while its option is on.
    `extra` are those of the fields that views and positions hold under the key `extra`.
    """

    def __init__(
        self,
        fields: Sequence[Field],
        setup: Setup,
        fixed: Sequence[str | Stored] = (),
        extra: Sequence[Field] = (),
    ) -> None:
        self._setup: Final = setup
        by_name = {field.name: field for field in fields}
        self._fixed: Final = [by_name[step] if isinstance(step, str) else step for step in fixed]
        in_fixed = {name for step in self._fixed for name in step.names}
        self.on: Final = [field for field in fields if field.is_on(setup.settings)]
        self._off: Final = [field for field in fields if not field.is_on(setup.settings)]
        self._named: Final = [field for field in self.on if field.name not in in_fixed]
        self._in_positions: Final = [field for field in fields if field.key and field not in extra]
        self._extra: Final = list(extra)
        self._extra_shown: Final = [field for field in extra if field in self.on]
        self.shown: Final = [
            field for field in self._in_positions if field in self.on or field.name in in_fixed
        ]
        self._with_cards: Final = [field for field in fields if field.kind.holds_cards()]
        self.piled: Final = [field for field in self.on if field.kind.has_spots()]
        # Filled in when it is first needed, since house rules may still add cards.
        self._all_cards: list[Card] = []
        self._received: Final = [field for field in self.shown if field.key == "received"]
        self._expiring: Final = [
            field for field in self.on if field.lifetime not in (Lifetime.DEAL, Lifetime.MATCH)
        ]
        # A board's own fields of one move need no clearing: its successor does not copy them.
        self.of_one_move: Final = [
            field
            for field in self.on
            if field.lifetime is Lifetime.MOVE and isinstance(field, RuleField)
        ]
        self.counts_turns: Final = any(field.lifetime is Lifetime.TURN for field in self.on)

    def end(self, state: Any, lifetime: Lifetime) -> None:
        """Clears the fields of a lifetime shorter than a deal."""
        for field in self._expiring:
            if field.lifetime is lifetime:
                field.clear(state)

    def carry_over(self, ended: Any, new_deal: Any) -> None:
        """Gives a blank state the fields that outlast a deal."""
        for field in self.on:
            if field.lifetime is Lifetime.MATCH:
                field.put(new_deal, field.value(ended))

    def view(self, state: Any, sight: Sight) -> Json:
        view = _shown(self.shown, state, sight)
        if self._extra_shown:
            view[EXTRA] = _shown(self._extra_shown, state, sight)
        return view

    def spots(self, state: Any) -> list[Spot]:
        """Every pile, with all its cards."""
        return [spot for field in self.piled for spot in self.spots_of(field, state)]

    def spots_of(self, field: Field, state: Any) -> list[Spot]:
        key = field.key or field.name
        return field.kind.spots(key, field.value(state), state, self._setup.card_deck)

    def all_cards(self) -> list[Card]:
        if not self._all_cards:
            self._all_cards = self._setup.card_deck.members(self._setup.cards)
        return self._all_cards

    def received(self, state: Any, sight: Sight) -> list[str]:
        """The cards of the reader's hand that are new."""
        shown = _shown(self._received, state, sight).get("received")
        return [name for name in shown if isinstance(name, str)] if isinstance(shown, list) else []

    def read(self, position: Position) -> None:
        """Reads each field in turn. One that is left out keeps its default, if it has one."""
        _read(self._in_positions, position)
        given = position.given
        if given.has(EXTRA) and self._extra:
            position.given = given.child(EXTRA, tuple([field.key for field in self._extra]))
            _read(self._extra, position)
            position.given = given

    def deal_hidden(self, position: Position) -> None:
        """The second step of reading a position: fills each pile up from the unlisted cards."""
        state = position.state
        for field in self._with_cards:
            field.put(state, field.kind.dealt(position, field.key, field.value(state)))

    def write(self, state: Any, out: Writer) -> None:
        for step in self._fixed:
            step.write(state, out, self._setup)
        for field in self._named:
            if field.is_worth_storing(state):
                field.write(state, out.field(field.name), self._setup)

    def restore(self, state: Any, reader: Reader) -> None:
        for step in self._fixed:
            step.restore(state, reader, self._setup)
        for field in self._named:
            stored = reader.field(field.name)
            if stored is not None:
                field.restore(state, stored, self._setup)
            elif not field.has_default:
                raise Inconsistent(f"it has no field {field.name}")

    def verify(self, state: Any) -> None:
        """Raises `Inconsistent` for a card in two places or none, or a field without its option."""
        count = CardCount(self._setup.card_deck)
        for field in self._with_cards:
            field.kind.count(field.value(state), count)
        count.require(self._setup.required_cards, self._setup.cards)
        for field in self._off:
            if field.is_set(state):
                raise Inconsistent(f"{field.key} needs the option {field.owners[0].name}")


def _shown(fields: list[Field], state: Any, sight: Sight) -> Json:
    view: Json = {}
    for field in fields:
        shown = field.kind.shown(field.value(state), state, sight)
        if shown is not None:
            view[field.key] = shown
    return view


def _read(fields: list[Field], position: Position) -> None:
    for field in fields:
        if position.given.has(field.key) or field.kind.holds_cards() or not field.has_default:
            field.put(position.state, field.kind.read(position, field.key, field.default))
