"""Daifugō's positions and views."""

from typing import Final

from cardrules.core.cards import to_set
from cardrules.core.json_reader import Json, JsonReader
from cardrules.core.notation import Words
from cardrules.core.piles import PILE_FIELDS, CardPool, Sight, face_up, read_cards
from cardrules.core.players import NOBODY, player_set, players_in
from cardrules.core.speech import ENGLISH
from cardrules.core.violation import IllegalMove
from cardrules.games.daifugo.rules import effects, tax
from cardrules.games.daifugo.rules.cards import DECK
from cardrules.games.daifugo.rules.combinations import (
    is_combination,
    readings,
    recognised,
    why_no_combination,
)
from cardrules.games.daifugo.rules.moves import EFFECT_VERBS, PLAY, DaifugoMove, Verb
from cardrules.games.daifugo.rules.notation import MOVE_EXAMPLES, parse_move
from cardrules.games.daifugo.rules.position_piles import PositionPiles
from cardrules.games.daifugo.rules.state import PHASE_NAMES, PHASES, DaifugoState, Phase
from cardrules.games.daifugo.rules.terms import Rules
from cardrules.games.daifugo.rules.wording import Readings

# House rules add their own.
POSITION_FIELDS: Final = (
    "hands",
    "trick",
    "passed",
    "turn",
    "seating",
    "finished",
    "previousOrder",
    "phase",
    "played",
    "setAside",
    "deal",
    "scores",
    "received",
    "receiver",
    "effectsDue",
)
_TRICK_FIELDS: Final = ("cards", "player")
# In the order of `EFFECT_VERBS`.
_EFFECT_NAMES: Final = ("EFFECT_GIVE", "EFFECT_DISCARD", "EFFECT_NAME")
_LARGEST_SET: Final = 6
_LARGEST_INT32: Final = (1 << 31) - 1


def view(state: DaifugoState, sight: Sight) -> Json:
    shown: Json = {
        "hands": sight.hands(state.hands),
        "passed": players_in(state.passed),
        "turn": state.turn,
        "seating": state.seating.copy(),
        "finished": state.finished.copy(),
        "previousOrder": state.previous_order.copy(),
        "phase": PHASE_NAMES[PHASES.index(state.phase)],
        "played": face_up(DECK, DECK.members(state.played())),
        "setAside": sight.pile(DECK.members(state.set_aside)),
        "deal": state.deal,
        "scores": state.earlier_scores.copy(),
        "received": [],
        "effectsDue": [
            {"effect": _effect_name(verb), "count": count}
            for verb, count in effects.still_due(state)
        ],
    }
    if state.trick is not None:
        shown["trick"] = {"cards": state.trick.words(), "player": state.trick_player}
    if sight.player != NOBODY and state.received[sight.player]:
        shown["received"] = DECK.names_of(state.received[sight.player])
        shown["receiver"] = sight.player
    state.rules.layout.show(state, sight, shown)
    return shown


def read_position(rules: Rules, position: JsonReader, secret: bytes) -> DaifugoState:
    players = rules.players
    state = DaifugoState(
        rules,
        deal=position.number("deal", 0, rules.deals - 1),
        earlier_scores=_read_scores(position, players),
        previous_order=position.players("previousOrder", players),
        seating=position.players("seating", players) or list(range(players)),
    )
    state.turn = position.number("turn", 0, players - 1)
    state.passed = player_set(position.players("passed", players))
    state.finished = position.players("finished", players)
    under_way = Phase.EFFECT if position.length("effectsDue") else Phase.PLAY
    evident_phase = Phase.OVER if len(state.finished) == players else under_way
    state.phase = PHASES[position.choice("phase", PHASE_NAMES, PHASES.index(evident_phase))]
    rules.layout.read_position(state, position)
    _read_piles(state, position, secret)
    _read_received(state, position)
    _read_effects_due(state, position)
    if state.phase is Phase.TAX:
        tax.hand_sizes_after(state)
        for rule in rules.house.on_tax:
            rule.on_tax(state, None)
    return state


def _read_scores(position: JsonReader, players: int) -> list[int]:
    scores = position.numbers("scores", -_LARGEST_INT32, _LARGEST_INT32) or [0] * players
    if len(scores) != players:
        raise position.error("scores", f"needs one for each player ({players}), not {len(scores)}")
    return scores


def _read_piles(state: DaifugoState, position: JsonReader, secret: bytes) -> None:
    rules = state.rules
    piles = PositionPiles(position, rules.deck, secret)
    trick = position.child("trick", _TRICK_FIELDS)
    if trick.length("cards"):
        state.trick = _read_trick(state, trick)
        state.trick_player = trick.number("player", 0, rules.players - 1)
        piles.pool.take(DECK.members(state.trick.cards), f"{trick.path}.cards")
    piles.pool.face_up(position.child("played", PILE_FIELDS))
    for rule in rules.house.list_cards:
        rule.list_cards(state, position, piles)

    piles.unlisted = piles.pool.shuffled(secret)
    for rule in rules.house.draw_cards:
        rule.draw_cards(state, piles)
    state.set_hands([piles.whole(hand) for hand in piles.hands])
    state.set_aside = piles.whole(piles.set_aside)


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
        if state.phase is Phase.EFFECT and not effects.ask_next(state, PLAY):
            raise position.error("phase", "is PHASE_EFFECT, but the trick asks for no move")
        return
    if state.phase is not Phase.EFFECT:
        raise position.error("effectsDue", "must be empty outside PHASE_EFFECT")
    verbs = [EFFECT_VERBS[entry.choice("effect", _EFFECT_NAMES, 0)] for entry in entries]
    state.verb_due = verbs[0]
    owed = effects.still_due(state)
    counts = [entry.number("count", 0, _LARGEST_SET) for entry in entries]
    if verbs != [verb for verb, _ in owed] or any(
        count not in (0, owed[at][1]) for at, count in enumerate(counts)
    ):
        asked = ", ".join([f"{_effect_name(verb)} of {count}" for verb, count in owed])
        raise position.error(
            "effectsDue", f"must be what the trick asks for from there on: {asked or 'nothing'}"
        )


def _effect_name(verb: Verb) -> str:
    return _EFFECT_NAMES[EFFECT_VERBS.index(verb)]
