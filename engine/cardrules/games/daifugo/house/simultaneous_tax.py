"""The rich choose from the hand as dealt: a tribute waits until its receiver has given."""

from typing import Any, Final

from cardrules.authoring.events import Events
from cardrules.authoring.fields import Lies, Lifetime
from cardrules.authoring.pile_kinds import CardSets, SeenBy
from cardrules.authoring.position import Position
from cardrules.authoring.rule_fields import RuleField
from cardrules.authoring.spots import Spot
from cardrules.core.cards import NO_CARDS, CardSet, Deck, size, to_set
from cardrules.core.errors import Inconsistent
from cardrules.core.options import Switch
from cardrules.core.piles import PILE_FIELDS, Sight, deal_hidden
from cardrules.core.speech import Phrase, Who
from cardrules.core.text import Text
from cardrules.games.daifugo.rules import groups, tax
from cardrules.games.daifugo.rules.hooks import DaifugoRule
from cardrules.games.daifugo.rules.state import DaifugoState
from cardrules.games.daifugo.rules.terms import Phase, Rules

_PILES: Final = "piles"

_OPTION: Final = Switch(
    "simultaneous_tax",
    Text("Simultaneous tax", "同時交換"),
    Text(
        "The rich choose their gifts from the hand as dealt, before they see the tribute.",
        "富豪と大富豪は、献上されたカードを見る前に、配られた手札から渡すカードを選ぶ。",
    ),
    idle_without=("tax",),
    group=groups.TAX,
)

_TAKES: Final = Phrase(
    "{receiver} now takes the tax that {player} put aside.",
    "{receiver}が、{player}の献上したカードを受け取りました。",
)


class Tributes(CardSets):
    """A pile for each giver, who alone sees it. Views and positions have them under `piles`."""

    def holds_cards(self) -> bool:
        """The rule deals them, and the game counts them as held for their receivers."""
        return False

    def has_spots(self) -> bool:
        return True

    def spots(self, key: str, value: Any, state: Any, deck: Deck) -> list[Spot]:
        return super().spots(key, value or [NO_CARDS] * state.rules.players, state, deck)

    def shown(self, value: Any, state: Any, sight: Sight) -> object:
        return {_PILES: super().shown(value or [NO_CARDS] * state.rules.players, state, sight)}

    def read(self, position: Position, key: str, usual: Any) -> object:
        listed = position.given.child(key, (_PILES,)).children(_PILES, PILE_FIELDS)
        if listed and not position.setup.settings.switch(_OPTION):
            raise Inconsistent(f"{key} needs the option {_OPTION.name}")
        if len(listed) not in (0, position.setup.players):
            raise position.given.error(
                key, f"needs a pile for each player ({position.setup.players})"
            )
        position.piles[key] = [position.pool.pile(pile) for pile in listed]
        return usual


# Empty while none waits.
_TRIBUTES: Final[RuleField[list[CardSet]]] = RuleField(
    "tributes", Tributes(SeenBy.OWNER, each=True), [], Lifetime.TAX, _OPTION
)
_TRIBUTES.label, _TRIBUTES.lies = Text("Tribute", "献上するカード"), Lies.ROW


def _tribute_of(state: DaifugoState, giver: int) -> CardSet:
    return _TRIBUTES.get(state)[giver] if _TRIBUTES.is_set(state) else NO_CARDS


def _set_tribute(state: DaifugoState, giver: int, cards: CardSet) -> None:
    piles = [cards if at == giver else _tribute_of(state, at) for at in range(state.rules.players)]
    _TRIBUTES.set(state, piles if any(piles) else [])


def _release(state: DaifugoState, events: Events) -> None:
    take_tribute(state, state.turn, events)


def take_tribute(state: DaifugoState, rich: int, events: Events) -> None:
    """If one waits for this player."""
    poor = tax.partner(state, rich)
    tribute = _tribute_of(state, poor)
    if tribute:
        _set_tribute(state, poor, NO_CARDS)
        state.give_to(rich, tribute)
        if events is not None:
            said = _TAKES.about(player=Who(poor), receiver=Who(rich))
            events.tell("tributeTaken", said, player=poor, receiver=rich, count=size(tribute))


def _held_for(state: DaifugoState, player: int) -> CardSet:
    is_any_waiting = _TRIBUTES.is_set(state) and player in state.previous_order
    return _tribute_of(state, tax.partner(state, player)) if is_any_waiting else NO_CARDS


class SimultaneousTax(DaifugoRule):
    def adjust(self, rules: Rules) -> None:
        rules.tax.withhold, rules.tax.release = _set_tribute, _release
        rules.tax.held_for = _held_for

    def draw_hidden(self, state: DaifugoState, position: Position) -> None:
        for giver, pile in enumerate(position.piles.get(_TRIBUTES.key, [])):
            _set_tribute(state, giver, to_set(deal_hidden(pile, position.unlisted())))

    def verify(self, state: DaifugoState) -> None:
        if state.phase is not Phase.TAX:
            return
        to_give = tax.givers_left(state)
        for giver, hand in enumerate(state.hands):
            count, tribute = tax.gift_size(state, giver), _tribute_of(state, giver)
            if giver in to_give:
                tax.require_able(giver, count, size(hand))
            is_waiting = giver not in to_give and tax.partner(state, giver) in to_give
            if tribute and not (is_waiting and size(tribute) == count):
                raise Inconsistent(f"player {giver} cannot have that tribute waiting")


SIMULTANEOUS_TAX: Final = SimultaneousTax(_OPTION, fields=[_TRIBUTES])
