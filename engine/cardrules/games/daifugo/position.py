"""Daifugō's positions and views."""

from typing import Final

from cardrules.core.bits import indexes
from cardrules.core.cards import JOKER, to_set
from cardrules.core.errors import IllegalMove
from cardrules.core.fields import Fields, Json
from cardrules.core.notation import Words
from cardrules.core.piles import (
    PILE_FIELDS,
    CardPool,
    Pile,
    Sight,
    deal_hidden,
    face_up,
    read_cards,
)
from cardrules.core.players import NOBODY
from cardrules.core.shuffle import shuffled
from cardrules.core.speech import ENGLISH
from cardrules.games.daifugo import house_position, refusals, tax
from cardrules.games.daifugo.cards import DECK
from cardrules.games.daifugo.combinations import is_combination, readings, why_no_combination
from cardrules.games.daifugo.moves import DaifugoMove
from cardrules.games.daifugo.notation import parse_move
from cardrules.games.daifugo.options import LISTING, Rules
from cardrules.games.daifugo.state import EFFECT, OVER, PHASE_NAMES, PLAYING, TAXING, DaifugoState

POSITION_FIELDS: Final = (
    "hands",
    "trick",
    "passed",
    "turn",
    "revolution",
    "seating",
    "finished",
    "previousOrder",
    "phase",
    "played",
    "setAside",
    "deal",
    "scores",
    "fallen",
    "received",
    "receiver",
    *house_position.FIELDS,
)
_TRICK_FIELDS: Final = ("cards", "player")
_LARGEST_INT32: Final = (1 << 31) - 1


def view(state: DaifugoState, sight: Sight) -> Json:
    shown: Json = {
        "hands": sight.hands(state.hands),
        "passed": indexes(state.passed),
        "turn": state.turn,
        "revolution": state.revolution,
        "seating": state.seating.copy(),
        "finished": state.finished.copy(),
        "previousOrder": state.previous_order.copy(),
        "phase": PHASE_NAMES[state.phase],
        "played": face_up(DECK, DECK.members(state.played())),
        "setAside": sight.pile(DECK.members(state.set_aside)),
        "deal": state.deal,
        "scores": state.earlier_scores.copy(),
        "fallen": [] if state.fallen == NOBODY else [state.fallen],
        "received": [],
    }
    if state.trick is not None:
        shown["trick"] = {"cards": state.trick.words(), "player": state.trick_player}
    if sight.player != NOBODY and state.received[sight.player]:
        shown["received"] = DECK.names_of(state.received[sight.player])
        shown["receiver"] = sight.player
    house_position.show(state, shown)
    return shown


def read_position(rules: Rules, position: Fields, secret: bytes) -> DaifugoState:
    players = rules.players
    state = DaifugoState(
        rules,
        deal=position.number("deal", 0, rules.deals - 1),
        earlier_scores=_read_scores(position, players),
        previous_order=position.players("previousOrder", players),
        seating=position.players("seating", players) or list(range(players)),
        hands=[0] * players,
    )
    state.turn = position.number("turn", 0, players - 1)
    state.passed = to_set(position.players("passed", players))
    state.revolution = position.flag("revolution")
    state.finished = position.players("finished", players)
    state.fallen = _read_fallen(position, players)
    under_way = EFFECT if position.length("effectsDue") else PLAYING
    evident_phase = OVER if len(state.finished) == players else under_way
    state.phase = position.choice("phase", PHASE_NAMES, evident_phase)
    _read_piles(state, position, secret)
    _read_received(state, position)
    house_position.read(state, position)
    if state.phase == TAXING:
        tax.hand_sizes_after(state)
        tax.collect_tribute(state, None)
    return state


def _read_scores(position: Fields, players: int) -> list[int]:
    scores = position.numbers("scores", -_LARGEST_INT32, _LARGEST_INT32) or [0] * players
    if len(scores) != players:
        raise position.error("scores", f"needs one for each player ({players}), not {len(scores)}")
    return scores


def _read_fallen(position: Fields, players: int) -> int:
    fallen = position.players("fallen", players)
    if len(fallen) > 1:
        raise position.error("fallen", "lists more than the one player who can fall in a deal")
    return fallen[0] if fallen else NOBODY


def _read_piles(state: DaifugoState, position: Fields, secret: bytes) -> None:
    pool = CardPool(DECK, state.rules.deck)
    hands = pool.hands(position)
    set_aside = pool.pile(position.child("setAside", PILE_FIELDS))
    trick = position.child("trick", _TRICK_FIELDS)
    if trick.length("cards"):
        state.trick = _read_trick(state.rules, trick)
        state.trick_player = trick.number("player", 0, state.rules.players - 1)
        pool.take(DECK.members(state.trick.cards), f"{trick.path}.cards")
    pool.face_up(position.child("played", PILE_FIELDS))

    unlisted = pool.shuffled(secret)
    hands = [
        _with_naturals(hand, tax.naturals_owed(state, player), unlisted)
        for player, hand in enumerate(hands)
    ]
    if state.rules.blind_cards:
        shown = len(set_aside.cards) - set_aside.cards.count(JOKER)
        set_aside = _draw_naturals(set_aside, state.rules.blind_cards - shown, unlisted)
        # Drawing past the jokers has left them nearer the front.
        unlisted = shuffled(unlisted, secret, "position after blind")
    for player, hand in enumerate(hands):
        state.hands[player] = to_set(deal_hidden(hand, unlisted))
    state.set_aside = to_set(deal_hidden(set_aside, unlisted))


def _read_trick(rules: Rules, trick: Fields) -> DaifugoMove:
    text = " ".join(["play", *trick.texts("cards")])
    try:
        play = parse_move(Words(DECK, LISTING.move_examples, text))
    except IllegalMove as error:
        raise trick.error("cards", error.violation.message) from None
    meant = [play] if is_combination(rules, play) else readings(rules, play)
    if not meant:
        raise trick.error("cards", why_no_combination(rules, play).message)
    if len(meant) > 1:
        choices = refusals.Readings(meant).spoken(ENGLISH)
        raise trick.error("cards", f"must say what each joker stood for, as in {choices}")
    return meant[0]


def _with_naturals(pile: Pile, needed: int, unlisted: list[int]) -> Pile:
    """The pile, sure to get `needed` cards other than jokers if its hidden cards allow it.

    Cards are drawn ahead only for a pile so small that jokers could crowd them out. Any other pile
    is left to chance, so that a joker is as likely to be there as anywhere.
    """
    short = min(needed - len(pile.cards) + pile.cards.count(JOKER), pile.hidden)
    if short <= 0 or pile.hidden - unlisted.count(JOKER) >= short:
        return pile
    return _draw_naturals(pile, short, unlisted)


def _draw_naturals(pile: Pile, count: int, unlisted: list[int]) -> Pile:
    """The pile, with up to `count` of its hidden cards drawn now, and none of them a joker."""
    drawn = [card for card in unlisted if card != JOKER][: max(0, min(count, pile.hidden))]
    for card in drawn:
        unlisted.remove(card)
    return Pile(pile.path, pile.cards + drawn, pile.hidden - len(drawn))


def _read_received(state: DaifugoState, position: Fields) -> None:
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
    state.receive(receiver, cards)
