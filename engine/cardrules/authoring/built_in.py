"""A built-in game: what follows from its board, its house rules and its format."""

from collections.abc import Callable, Sequence
from typing import Any, Final, Generic, TypeVar

from cardrules.authoring.declaring import fields_of
from cardrules.authoring.definition import Definition
from cardrules.authoring.earlier_deals import EARLIER_DEALS
from cardrules.authoring.events import Events
from cardrules.authoring.fields import Field, Lifetime
from cardrules.authoring.format import Format
from cardrules.authoring.layout import Layout
from cardrules.authoring.match_rules import BuiltInState, MatchRules
from cardrules.authoring.position import Position
from cardrules.authoring.rule_book import AnyHouseRule, RuleBook
from cardrules.authoring.rule_checks import check_off_by_default, check_rule
from cardrules.authoring.rule_generated import Hooks
from cardrules.core.binary import Reader, Writer
from cardrules.core.cards import Deck
from cardrules.core.json_reader import Json, JsonReader
from cardrules.core.listing import EXTRA, UNNUMBERED, Listing
from cardrules.core.options import Settings
from cardrules.core.piles import Sight
from cardrules.core.players import NOBODY
from cardrules.core.protocol import M
from cardrules.core.speech import Detail
from cardrules.core.text import Text
from cardrules.core.violation import Violation

R = TypeVar("R", bound=MatchRules)
S = TypeVar("S", bound=BuiltInState)
USUAL_LIFETIMES: Final = (Lifetime.MOVE, Lifetime.TURN, Lifetime.DEAL, Lifetime.MATCH)


class Parts:
    """What a game declares. `listing` has only what the basic game says of itself.

    A rule from another package must be a `rule_type`, and its fields must have these `lifetimes`.
    """

    def __init__(
        self,
        *,
        listing: Listing,
        deck: Deck,
        move_type: type[Any],
        board: type,
        hooks: Callable[[list[AnyHouseRule]], Hooks[Any, Any, Any]],
        house_rules: Sequence[AnyHouseRule],
        rule_type: type,
        lifetimes: Sequence[Lifetime] = USUAL_LIFETIMES,
    ) -> None:
        self.listing: Final = listing
        self.deck: Final = deck
        self.move_type: Final = move_type
        self.board: Final = board
        self.hooks: Final = hooks
        self.house_rules = house_rules
        self.rule_type: Final = rule_type
        self.lifetimes: Final = lifetimes


class BuiltInGame(Definition[R, S, M], Generic[R, S, M]):
    """It puts the hooks that every game has to the house rules, around the game's own answers.

    `added` are house rules from other packages, whose options and fields are the game's extras.
    With `known_as`, which is an id, names and a description, it is a plug-in's game of its own,
    which may do `without` the built-in rules of some options.
    """

    def __init__(
        self,
        format: Format,
        added: Sequence[AnyHouseRule] = (),
        known_as: tuple[str, Text, Text] | None = None,
        without: Sequence[str] = (),
    ) -> None:
        parts = self.parts()
        parts.house_rules = [rule for rule in parts.house_rules if rule.option.name not in without]
        format = Format(
            format.number,
            tuple([name for name in format.options if name not in without]),
            format.fixed,
        )
        self.format: Final = format
        self.book: Final = RuleBook([*parts.house_rules, *added])
        self._hooks: Final = parts.hooks
        carried: list[Field] = [EARLIER_DEALS] if parts.listing.takes_carry_over else []
        self._fields: Final = fields_of(parts.board) + self.book.fields + carried
        self._added: Final = list(added)
        extra = [field for rule in added for field in rule.fields] if known_as is None else []
        self._extra: Final = list(dict.fromkeys(extra))
        listing = _whole_listing(parts, format, added, known_as)
        _require_distinct(listing, [option.name for option in listing.options], "option")
        _require_distinct(listing, [field.key for field in self._fields if field.key], "field")
        for rule in added:
            check_rule(rule, self.book.fields, parts.lifetimes)
        keys = [field.key for field in self._fields if field.key and field not in extra]
        super().__init__(listing, parts.deck, parts.move_type, (*keys, *([EXTRA] if extra else [])))

    def takes(self, rule: object) -> bool:
        return isinstance(rule, self.parts().rule_type)

    def with_rule(self, rule: AnyHouseRule) -> "BuiltInGame[R, S, M]":
        """The same game, with one more rule from a package."""
        check_off_by_default(rule)
        for field in rule.fields:
            field.owners = field.owners or (rule.option,)
        return type(self)(self.format, [*self._added, rule])

    # What a game gives, besides the rest of `Definition`

    def parts(self) -> Parts:
        raise NotImplementedError

    def basic_rules(self, settings: Settings) -> R:
        """The terms of the match, before house rules adjust them."""
        raise NotImplementedError

    def blank_state(self, rules: R) -> S:
        raise NotImplementedError

    def listed_moves(self, state: S) -> Sequence[M]:
        """`legal_moves`, before any is forbidden."""
        raise NotImplementedError

    def refusal(self, state: S, move: M) -> Violation | None:
        """`check`, before any move is forbidden."""
        raise NotImplementedError

    def play(self, state: S, move: M, secret: bytes, events: Events) -> S:
        """`apply`, up to the hook `after_move`. It returns a new state."""
        raise NotImplementedError

    def least_move(self, state: S) -> M:
        """`passive_move`, unless it is forbidden."""
        raise NotImplementedError

    def usual_prompt(self, state: S) -> Detail:
        raise NotImplementedError

    def finish_position(self, state: S, position: Position) -> None:
        """Deals the hidden cards. A game extends this to work out what a position leaves unsaid."""
        state.match_rules().layout.deal_hidden(position)

    def verify_play(self, state: S) -> None:
        """`verify`, for a state whose fields are in range and whose cards are each there once."""
        raise NotImplementedError

    # What follows

    def rules(self, settings: Settings) -> R:
        return self.rules_with(settings, self.book.in_force(settings))

    def rules_with(self, settings: Settings, in_force: list[AnyHouseRule]) -> R:
        rules = self.basic_rules(settings)
        rules.layout = Layout(self._fields, rules, self.format.fixed, self._extra)
        rules.hooks = self._hooks(in_force)
        rules.hooks.adjust(rules)
        return rules

    def legal_moves(self, state: S) -> Sequence[M]:
        moves = self.listed_moves(state)
        if state.match_rules().hooks.forbids_rules:
            return self._allowed(state, moves) or moves
        return moves

    def check(self, state: S, move: M) -> Violation | None:
        refusal = self.refusal(state, move)
        if refusal is not None:
            return refusal
        forbidden = state.match_rules().hooks.forbids(state, move)
        if forbidden is not None and self._allowed(state, self.listed_moves(state)):
            return forbidden
        return None

    def refused_moves(self, state: S) -> list[tuple[M, Violation]]:
        hooks = state.match_rules().hooks
        moves = self.listed_moves(state) if hooks.forbids_rules else []
        asked = [(move, hooks.forbids(state, move)) for move in moves]
        return [(move, refusal) for move, refusal in asked if refusal is not None]

    def warning(self, state: S, move: M) -> Violation | None:
        return state.match_rules().hooks.warns(state, move)

    def may_warn(self, state: S) -> bool:
        return len(state.match_rules().hooks.warns_rules) > 0

    def apply(self, state: S, move: M, secret: bytes, events: Events) -> S:
        after, rules = self.play(state, move, secret, events), state.match_rules()
        rules.hooks.after_move(state, move, after, events)
        if rules.layout.counts_turns and after.to_act() not in (state.to_act(), NOBODY):
            rules.layout.end(after, Lifetime.TURN)
        if events is not None:
            events.settle(after)
        return after

    def passive_move(self, state: S) -> M:
        """In place of a forbidden move, the first legal one with its verb, or else the first."""
        least = self.least_move(state)
        if state.match_rules().hooks.forbids(state, least) is None:
            return least
        allowed = self._allowed(state, self.listed_moves(state))
        alike = [move for move in allowed if move.typed().keys() == least.typed().keys()]
        return (alike or allowed or [least])[0]

    def prompt(self, state: S) -> Detail:
        return state.match_rules().hooks.prompt_for(state, self.usual_prompt(state))

    def view(self, state: S, sight: Sight) -> Json:
        return state.match_rules().layout.view(state, sight)

    def read_position(self, rules: R, position: JsonReader, secret: bytes) -> S:
        state = self.blank_state(rules)
        reading = Position(position, state, rules, secret)
        rules.layout.read(reading)
        self.finish_position(state, reading)
        return state

    def write_state(self, state: S, out: Writer) -> None:
        state.match_rules().layout.write(state, out)

    def read_state(self, rules: R, reader: Reader) -> S:
        state = self.blank_state(rules)
        rules.layout.restore(state, reader)
        return state

    def verify(self, state: S) -> None:
        rules = state.match_rules()
        rules.layout.verify(state)
        self.verify_play(state)
        rules.hooks.verify(state)

    def _allowed(self, state: S, moves: Sequence[M]) -> list[M]:
        hooks = state.match_rules().hooks
        return [move for move in moves if hooks.forbids(state, move) is None]


def _whole_listing(
    parts: Parts,
    format: Format,
    added: Sequence[AnyHouseRule],
    known_as: tuple[str, Text, Text] | None,
) -> Listing:
    """With what the house rules add to it, in the order of their options' numbers."""
    basic = parts.listing
    own = {option.name: option for option in basic.options}
    own |= {rule.option.name: rule.option for rule in parts.house_rules}
    if sorted(own) != sorted(format.options):
        raise ValueError(f"{basic.id} and its format differ in {set(own) ^ set(format.options)}")
    rules = [r for name in format.options for r in parts.house_rules if r.option.name == name]
    rules += added
    new_options = tuple([rule.option for rule in added])
    id, names, description = known_as or (basic.id, basic.names, basic.description)
    return Listing(
        id=id,
        number=UNNUMBERED if known_as else format.number,
        names=names,
        description=description,
        min_players=basic.min_players,
        max_players=basic.max_players,
        options=(*[own[name] for name in format.options], *(new_options if known_as else ())),
        extra_options=() if known_as else new_options,
        presets=basic.presets,
        refusals=tuple(dict.fromkeys([*basic.refusals, *[c for r in rules for c in r.refusals]])),
        move_examples=basic.move_examples,
        how_to_play=basic.how_to_play,
        special_cards=(*basic.special_cards, *[c for r in rules for c in r.special_cards]),
        takes_carry_over=basic.takes_carry_over,
    )


def _require_distinct(listing: Listing, names: list[str], what: str) -> None:
    for name in names:
        if names.count(name) > 1:
            raise ValueError(f"{listing.id} already has the {what} {name}")
