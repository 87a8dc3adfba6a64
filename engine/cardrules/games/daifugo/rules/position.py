"""The kinds of field that are Daifugō's own, and what a position leaves unsaid."""

from collections.abc import Callable
from typing import Any, Final

from cardrules.authoring.kinds import Derived, Kind
from cardrules.authoring.position import Position
from cardrules.authoring.spots import Spot
from cardrules.core.cards import JOKER, Deck, to_set
from cardrules.core.json_reader import JsonReader
from cardrules.core.notation import Words
from cardrules.core.piles import PILE_FIELDS, CardCount, CardPool, Pile, Sight, face_up, read_cards
from cardrules.core.players import NOBODY
from cardrules.core.speech import ENGLISH
from cardrules.core.violation import IllegalMove
from cardrules.games.daifugo.rules import follow_ups, tax
from cardrules.games.daifugo.rules.cards import DECK
from cardrules.games.daifugo.rules.combinations import (
    is_combination,
    readings,
    recognised,
    why_no_combination,
)
from cardrules.games.daifugo.rules.faces import LONGEST_SEQUENCE
from cardrules.games.daifugo.rules.hooks_generated import house
from cardrules.games.daifugo.rules.moves import EFFECT_VERBS, PLAY, DaifugoMove, Verb
from cardrules.games.daifugo.rules.notation import MOVE_EXAMPLES, parse_move
from cardrules.games.daifugo.rules.state import DaifugoState
from cardrules.games.daifugo.rules.terms import PHASE_NAMES, PHASES, Phase
from cardrules.games.daifugo.rules.wording import Readings

_TRICK_FIELDS: Final = ("cards", "player")
# In the order of `EFFECT_VERBS`.
_EFFECT_NAMES: Final = ("EFFECT_GIVE", "EFFECT_DISCARD", "EFFECT_NAME")


class Trick(Kind):
    """The play to beat. It is shown and read together with `trick_player`."""

    def shown(self, value: Any, state: Any, sight: Sight) -> object:
        return None if value is None else {"cards": value.words(), "player": state.trick_player}

    def read(self, position: Position, key: str, usual: Any) -> object:
        given = position.given.child(key, _TRICK_FIELDS)
        if not given.length("cards"):
            return None
        play = _read_trick(position.state, given)
        position.state.trick_player = given.number("player", 0, position.setup.players - 1)
        position.pool.take(DECK.members(play.cards), f"{given.path}.cards")
        return play

    def holds_cards(self) -> bool:
        return True

    def count(self, value: Any, count: CardCount) -> None:
        play: DaifugoMove | None = value
        if play is not None:
            count.add(play.cards)

    def spots(self, key: str, value: Any, state: Any, deck: Deck) -> list[Spot]:
        play: DaifugoMove | None = value
        words = [] if play is None else play.words()
        return [Spot(key, [deck.find(word.partition("=")[0]) for word in words])]


class PlayedCards(Derived):
    """All the cards that lie nowhere else. Those that a position lists here go to no hand."""

    def __init__(self) -> None:
        super().__init__(lambda state, sight: face_up(DECK, DECK.members(state.played())))

    def read(self, position: Position, key: str, usual: Any) -> object:
        return position.pool.face_up(position.given.child(key, PILE_FIELDS))

    def has_spots(self) -> bool:
        return True

    def spots(self, key: str, value: Any, state: Any, deck: Deck) -> list[Spot]:
        spot = Spot(key, deck.members(state.played()))
        spot.face_down = spot.is_the_rest = True
        return [spot]


class ReadLast(Kind):
    """A field that can be read only when the hands have been dealt, so `finish` reads it."""

    def __init__(self, show: Callable[[DaifugoState, Sight], object]) -> None:
        self._show: Final = show

    def shown(self, value: Any, state: Any, sight: Sight) -> object:
        return self._show(state, sight)

    def read(self, position: Position, key: str, usual: Any) -> object:
        return usual


def show_due(state: DaifugoState, sight: Sight) -> object:
    owed = follow_ups.still_due(state)
    return [{"effect": _effect_name(verb), "count": count} for verb, count in owed]


def show_received(state: DaifugoState, sight: Sight) -> object:
    return [] if sight.player == NOBODY else DECK.names_of(state.received[sight.player])


def show_receiver(state: DaifugoState, sight: Sight) -> object:
    return sight.player if sight.player != NOBODY and state.received[sight.player] else None


def finish(state: DaifugoState, position: Position) -> None:
    given, players = position.given, state.rules.players
    state.seating = state.seating or list(range(players))
    under_way = Phase.EFFECT if given.length("effectsDue") else Phase.PLAY
    evident_phase = Phase.OVER if len(state.finished) == players else under_way
    state.phase = PHASES[given.choice("phase", PHASE_NAMES, PHASES.index(evident_phase))]
    house(state).draw_hidden(state, position)
    state.rules.layout.deal_hidden(position)
    state.set_hands(state.hands)
    _read_received(state, given)
    _read_effects_due(state, given)
    if state.phase is Phase.TAX:
        tax.verify_payable(state)
        tax.opened(state, None)


def draw_naturals(position: Position, pile: Pile, count: int) -> Pile:
    """The pile, with up to `count` of its hidden cards drawn now, and none of them a joker."""
    unlisted = position.unlisted()
    drawn = [card for card in unlisted if card != JOKER][: max(0, min(count, pile.hidden))]
    for card in drawn:
        unlisted.remove(card)
    return Pile(pile.path, pile.cards + drawn, pile.hidden - len(drawn))


def naturals_listed(pile: Pile) -> int:
    return len(pile.cards) - pile.cards.count(JOKER)


def _read_trick(state: DaifugoState, trick: JsonReader) -> DaifugoMove:
    rules = state.rules
    text = " ".join(["play", *trick.texts("cards")])
    try:
        play = recognised(rules, parse_move(Words(DECK, MOVE_EXAMPLES, text)))
    except IllegalMove as error:
        raise trick.error("cards", error.violation.message) from None
    meant = [play] if is_combination(rules, play) else readings(rules, play)
    if not meant:
        raise trick.error("cards", why_no_combination(state, play).message)
    if len(meant) > 1:
        choices = Readings(meant).spoken(ENGLISH)
        raise trick.error("cards", f"must say what each joker stood for, as in {choices}")
    return meant[0]


def _read_received(state: DaifugoState, position: JsonReader) -> None:
    path = f"{position.path}.received"
    listed = read_cards(DECK, position.texts("received"), path)
    cards = to_set(CardPool(DECK, state.rules.deck).take(listed, path))
    receiver = position.player("receiver", state.rules.players)
    if not cards:
        return
    if receiver == NOBODY:
        holders = [at for at, hand in enumerate(state.hands) if not DECK.lacking(hand, cards)]
        if not holders:
            raise position.error("received", "must lie in one player's hand")
        receiver = holders[0]
    state.mark_received(receiver, cards)


def _read_effects_due(state: DaifugoState, position: JsonReader) -> None:
    """The first entry says how far the play has come. The rest follows from the trick."""
    entries = position.children("effectsDue", ("effect", "count"))
    if not entries:
        if state.phase is Phase.EFFECT and not follow_ups.ask_next(state, PLAY):
            raise position.error("phase", "is PHASE_EFFECT, but the trick asks for no move")
        return
    if state.phase is not Phase.EFFECT:
        raise position.error("effectsDue", "must be empty outside PHASE_EFFECT")
    verbs = [EFFECT_VERBS[entry.choice("effect", _EFFECT_NAMES, 0)] for entry in entries]
    state.verb_due = verbs[0]
    owed = follow_ups.still_due(state)
    counts = [entry.number("count", 0, LONGEST_SEQUENCE) for entry in entries]
    if verbs != [verb for verb, _ in owed] or any(
        count not in (0, owed[at][1]) for at, count in enumerate(counts)
    ):
        asked = ", ".join([f"{_effect_name(verb)} of {count}" for verb, count in owed])
        raise position.error(
            "effectsDue", f"must be what the trick asks for from there on: {asked or 'nothing'}"
        )


def _effect_name(verb: Verb) -> str:
    return _EFFECT_NAMES[EFFECT_VERBS.index(verb)]
