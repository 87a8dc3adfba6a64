"""The released hooks that Daifugō no longer has, put in terms of its hooks and parts of today.

Never compiled, as it serves plug-ins alone.
"""

from collections.abc import Callable
from functools import partial
from typing import Any, ClassVar, cast

from cardrules.authoring.badge import Badge
from cardrules.authoring.events import Events
from cardrules.authoring.position import Position
from cardrules.authoring.rule_book import answering
from cardrules.core.cards import NO_CARDS, Card, CardSet, joined, to_set
from cardrules.core.json_reader import Json, JsonReader
from cardrules.core.piles import Pile, deal_hidden
from cardrules.core.speech import Detail, Phrase, Who
from cardrules.core.violation import Violation
from cardrules.games.daifugo.rules import places
from cardrules.games.daifugo.rules.hand_plays import all_plays
from cardrules.games.daifugo.rules.hooks import DaifugoRule, Lock
from cardrules.games.daifugo.rules.hooks_generated import DaifugoHooks
from cardrules.games.daifugo.rules.moves import PLAY, DaifugoMove
from cardrules.games.daifugo.rules.position import draw_naturals
from cardrules.games.daifugo.rules.state import DaifugoState
from cardrules.games.daifugo.rules.terms import Phase, Rules


def announce(
    events: Events, kind: str, player: int, phrase: Phrase, more: Json | None = None
) -> None:
    """Tells an event about a player, whom the phrase calls `{player}`. `more` has other fields."""
    if events is not None:
        events.tell(kind, phrase.about(player=Who(player)), **{"player": player} | (more or {}))


class Restriction:
    """Something in force: a word or two for a badge, and a sentence that says what it means."""

    def __init__(self, label: Detail, text: Detail) -> None:
        self.label = label
        self.text = text


class PositionPiles:
    """The piles of a position while it is read: first all that is listed, then what is hidden."""

    def __init__(self, position: Position) -> None:
        self._position = position
        self.secret, self.pool = position.secret, position.pool
        self.hands, self.others = position.piles["hands"], position.piles
        self.draw_naturals = partial(draw_naturals, position)

    @property
    def set_aside(self) -> Pile:
        return self.others["setAside"][0]

    @set_aside.setter
    def set_aside(self, pile: Pile) -> None:
        self.others["setAside"] = [pile]

    @property
    def unlisted(self) -> list[Card]:
        return self._position.unlisted()

    @unlisted.setter
    def unlisted(self, cards: list[Card]) -> None:
        self._position.unlisted()[:] = cards

    def whole(self, pile: Pile) -> CardSet:
        return to_set(deal_hidden(pile, self.unlisted))


class HouseRule(Lock):
    """A house rule of Daifugō. Override the hooks that it needs: docs/hooks.md lists them.

    Those declared here are from an earlier release, and go on working.
    """

    hooks_that_need: ClassVar = {
        "allows": "refusal",
        "only_plays": "refusal",
        "combination": "more_plays",
    }

    def binds_only_plays(self) -> bool:
        return True

    def enlist(self, rules: Rules) -> None:
        hooks = [*vars(HouseRule), *vars(Lock)]
        own = {name for name in hooks if answering([self], HouseRule, name)}
        if own & {"allows", "only_plays"}:
            super().enlist(rules)
        _replace_parts(self, own, rules)
        for old, new in _RENAMED.items():
            asked = getattr(rules.hooks, f"{new}_rules")
            if old in own and not any(type(r) is _Renamed and r.rule is self for r in asked):
                # The first prompt counted, and now the last does.
                asked.insert(0 if old == "prompt" else len(asked), _Renamed(self))
        if answering([self], HouseRule, "counters") and not answering(
            [self], HouseRule, "more_plays"
        ):
            cast("DaifugoHooks", rules.hooks).more_plays_rules.append(_Renamed(self))
        if "list_cards" in own:
            cast("DaifugoHooks", rules.hooks).draw_hidden_rules.insert(0, _Listing(self))

    def restricts(self, state: DaifugoState) -> bool:
        """Whether `allows` has anything to say now."""
        return True

    def combination(self, cards: CardSet) -> DaifugoMove | None:
        """The play of a new shape that these cards make. `more_plays` must list it."""
        return None

    def joker_namings(self, play: DaifugoMove) -> list[DaifugoMove]:
        """The ways to write a set of natural cards and jokers."""
        return [play]

    def upturns(self, state: DaifugoState) -> bool:
        """Whether the rule reverses strength now. Two reversals cancel."""
        return False

    def is_reversed(self, state: DaifugoState) -> bool:
        """Whether play goes against the order of the seats."""
        return False

    def upturns_fouls(self, state: DaifugoState) -> bool:
        """Like `upturns`, for the order that fouls go by."""
        return False

    def warning(self, state: DaifugoState, play: DaifugoMove) -> Violation | None:
        """What is ruinous about a legal play."""
        return None

    def takes_finish(
        self, before: DaifugoState, state: DaifugoState, play: DaifugoMove, events: Events
    ) -> bool:
        """True if the rule has itself placed the player whose hand this play emptied."""
        return False

    def decided_order(self, state: DaifugoState) -> list[int] | None:
        """Everyone's place, if the rule ends the deal now that someone has gone out."""
        return None

    def points(self, state: DaifugoState, usual: list[int]) -> list[int]:
        """What this deal scores, by place."""
        return usual

    def seating(
        self, rules: Rules, deal: int, last: list[int], secret: bytes, usual: list[int]
    ) -> list[int]:
        """The seats for a deal that follows another, whose seats were `last`."""
        return usual

    def before_dealing(self, state: DaifugoState, secret: bytes, events: Events) -> None:
        """What the rule puts in `state.set_aside` now is not dealt."""

    def givers(self, state: DaifugoState, usual: list[int]) -> list[int]:
        """Who gives in the tax, in order."""
        return usual

    def taxable(self, hand: CardSet) -> CardSet:
        """The cards from which a poor player's tribute comes."""
        return hand

    def on_tax(self, state: DaifugoState, events: Events) -> None:
        """The tax has begun, or has been set up from a position."""

    def takes_gift(self, state: DaifugoState, gift: CardSet, events: Events) -> bool:
        """True if the rule has itself moved the cards that the player to act gives as tax."""
        return False

    def held_for(self, state: DaifugoState, player: int) -> CardSet:
        """The cards that the rule keeps out of all hands, to give to this player later."""
        return NO_CARDS

    def restriction(self, state: DaifugoState) -> Restriction | None:
        """What the rule has in force now."""
        return None

    def prompt(self, state: DaifugoState) -> Detail | None:
        """In place of the usual words for a turn to play."""
        return None

    def place_reason(self, state: DaifugoState, player: int) -> Detail | None:
        """Why the player got their place in the deal that is ending."""
        return None

    def list_cards(self, state: DaifugoState, position: JsonReader, piles: PositionPiles) -> None:
        """Takes from `piles.pool` the cards that the rule's own fields show."""

    def draw_cards(self, state: DaifugoState, piles: PositionPiles) -> None:
        """Draws the hidden cards that the rule cannot leave to chance."""

    def verify_tax(self, state: DaifugoState) -> None:
        """Raises `Inconsistent` for a state in the tax that the rule cannot have led to."""

    def verify_play(self, state: DaifugoState) -> None:
        """The same, once a deal's play has begun."""


Part = Callable[..., Any]


def _first(was: Part, hook: Part, *given: object) -> object:
    return was(*given) or hook(*given)


def _toggled(was: Part, hook: Part, *given: object) -> object:
    return was(*given) != hook(*given)


def _told(was: Part, hook: Part, *given: object) -> None:
    was(*given)
    hook(*given)


def _chained(was: Part, hook: Part, *given: object) -> object:
    return hook(*given[:-1], was(*given))


def _joined(was: Part, hook: Part, *given: object) -> object:
    return joined(was(*given), hook(*given))


def _replace_parts(rule: HouseRule, own: set[str], rules: Rules) -> None:
    """Where another rule has replaced a part already, it is asked first."""
    for hook, owner, part, combined in (
        ("combination", rules.shapes, "other", _first),
        ("joker_namings", rules.shapes, "joker_namings", _first),
        ("is_reversed", rules, "is_play_reversed", _toggled),
        ("before_dealing", rules.dealing, "set_aside", _told),
        ("givers", rules.tax, "givers", _chained),
        ("taxable", rules.tax, "taxable", _chained),
        ("on_tax", rules.tax, "opening", _told),
        ("takes_gift", rules.tax, "hand_over", _first),
        ("held_for", rules.tax, "held_for", _joined),
        ("takes_finish", rules.placing, "finish", _first),
        ("decided_order", rules.placing, "decided_order", _first),
        ("upturns_fouls", rules.placing, "reverses_fouls", _toggled),
    ):
        if hook in own:
            was, answer = getattr(owner, part), getattr(rule, hook)
            setattr(owner, part, answer if was is None else partial(combined, was, answer))
    if "seating" in own:
        usual = rules.dealing.seating or (lambda state, secret: state.previous_order[::-1])
        rules.dealing.seating = lambda state, secret: rule.seating(
            rules, state.deal, state.seating, secret, usual(state, secret)
        )


_RENAMED = {
    "upturns": "reverses_strength",
    "warning": "warns",
    "points": "deal_points",
    "restriction": "badges",
    "prompt": "prompt_for",
    "place_reason": "reason_for_place",
    "draw_cards": "draw_hidden",
    "verify_tax": "verify",
    "verify_play": "verify",
}


class _Renamed(DaifugoRule):
    """Answers today's hooks by asking a rule under their released names."""

    def __init__(self, rule: HouseRule) -> None:
        super().__init__(rule.option)
        self.rule = rule

    def reverses_strength(self, state: DaifugoState) -> bool:
        return self.rule.upturns(state)

    def more_plays(self, state: DaifugoState) -> list[DaifugoMove]:
        """For a rule that does not list its counters."""
        plays = all_plays(state.rules, state.hand()) if state.trick else []
        return [play for play in plays if self.rule.counters(state, play)]

    def warns(self, state: DaifugoState, move: DaifugoMove) -> Violation | None:
        return self.rule.warning(state, move) if move.verb is PLAY else None

    def deal_points(self, state: DaifugoState, usual: list[int]) -> list[int]:
        order = places.final_order(state)
        by_place = self.rule.points(state, [usual[player] for player in order])
        return [by_place[order.index(player)] for player in range(len(order))]

    def badges(self, state: DaifugoState) -> list[Badge]:
        found = self.rule.restriction(state)
        return [Badge(self.option, found.label, found.text)] if found else []

    def prompt_for(self, state: DaifugoState, usual: Detail) -> Detail:
        return (self.rule.prompt(state) or usual) if state.phase is Phase.PLAY else usual

    def reason_for_place(self, state: DaifugoState, player: int, usual: Detail) -> Detail:
        return self.rule.place_reason(state, player) or usual

    def draw_hidden(self, state: DaifugoState, position: Position) -> None:
        self.rule.draw_cards(state, PositionPiles(position))

    def verify(self, state: DaifugoState) -> None:
        if state.phase is Phase.TAX:
            self.rule.verify_tax(state)
        elif state.phase is not Phase.OVER:
            self.rule.verify_play(state)


class _Listing(_Renamed):
    """It goes first, so that the rule lists its cards before any hidden ones are drawn."""

    def draw_hidden(self, state: DaifugoState, position: Position) -> None:
        self.rule.list_cards(state, position.given, PositionPiles(position))
