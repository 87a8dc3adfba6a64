"""Seven Bridge's positions and views."""

from typing import Final

from cardrules.core.bits import indexes
from cardrules.core.cards import BY_SUIT, NATURALS, NO_CARD, to_set
from cardrules.core.fields import Fields, Json
from cardrules.core.notation import LARGEST_NUMBER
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
from cardrules.games.seven_bridge.melds import names_in_order
from cardrules.games.seven_bridge.options import Rules
from cardrules.games.seven_bridge.scoring import HIGHEST_CHARGE, charges
from cardrules.games.seven_bridge.state import (
    OVER,
    PHASES,
    PLAY,
    TAKE,
    Deal,
    SevenBridgeState,
    Table,
)

POSITION_FIELDS: Final = (
    "hands",
    "stock",
    "discards",
    "melds",
    "turn",
    "phase",
    "discarder",
    "deal",
    "scores",
    "starter",
    "reshufflesUsed",
    "yetToPlay",
    "openedThisTurn",
    "justDrew",
    "charges",
    "received",
)
_MELD_FIELDS: Final = ("owner", "cards")


def view(state: SevenBridgeState, sight: Sight) -> Json:
    table = state.table
    shown: Json = {
        "hands": sight.hands(state.hands),
        "stock": sight.pile(state.stock),
        "discards": face_up(BY_SUIT, state.discards),
        "melds": [
            {"owner": table.owners[index], "cards": names_in_order(meld)}
            for index, meld in enumerate(table.melds)
        ],
        "turn": state.turn,
        "phase": PHASES[state.phase],
        "deal": state.deal.number,
        "scores": state.deal.scores.copy(),
        "starter": state.deal.starter,
        "reshufflesUsed": state.reshuffles_used,
        "yetToPlay": indexes(state.yet_to_play),
        "openedThisTurn": state.opened_this_turn,
        "justDrew": state.just_drew,
        "charges": list(state.charges or []),
        "received": sight.received(state.turn, 0 if state.drawn == NO_CARD else 1 << state.drawn),
    }
    if state.discarder != NOBODY:
        shown["discarder"] = state.discarder
    return shown


def read_position(rules: Rules, position: Fields, secret: bytes) -> SevenBridgeState:
    pool = CardPool(BY_SUIT, NATURALS)
    hands = pool.hands(position)
    stock = pool.pile(position.child("stock", PILE_FIELDS))
    discards = pool.face_up(position.child("discards", PILE_FIELDS))
    melds = position.children("melds", _MELD_FIELDS)
    table = Table(
        [to_set(pool.listed(meld, "cards")) for meld in melds],
        [meld.number("owner", 0, rules.players - 1) for meld in melds],
    )
    unlisted = pool.shuffled(secret)
    whole_hands = [to_set(deal_hidden(hand, unlisted)) for hand in hands]
    whole_stock = deal_hidden(stock, unlisted) + unlisted
    state = SevenBridgeState(
        rules,
        _read_deal(rules, position),
        whole_hands,
        whole_stock,
        discards,
        table,
        turn=position.number("turn", 0, rules.players - 1),
        phase=position.choice("phase", PHASES, TAKE),
        reshuffles_used=position.number("reshufflesUsed", 0, rules.reshuffles),
        yet_to_play=to_set(position.players("yetToPlay", rules.players)),
    )
    state.discarder = _read_discarder(state, position)
    state.opened_this_turn = position.flag("openedThisTurn")
    could_be_fresh = state.phase == PLAY and not state.opened_this_turn
    state.just_drew = position.flag("justDrew") if position.has("justDrew") else could_be_fresh
    state.drawn = _read_received(position, hands[state.turn])
    state.charges = _read_charges(state, position)
    return state


def _read_deal(rules: Rules, position: Fields) -> Deal:
    number = position.number("deal", 0, rules.deals - 1)
    starter = position.number("starter", 0, rules.players - 1, number % rules.players)
    scores = _by_player(rules, position, "scores", -LARGEST_NUMBER, LARGEST_NUMBER)
    return Deal(number, starter, scores or [0] * rules.players)


def _read_discarder(state: SevenBridgeState, position: Fields) -> int:
    discarder = position.player("discarder", state.rules.players)
    goes_without_saying = state.phase == TAKE and discarder == state.rules.before(state.turn)
    return NOBODY if goes_without_saying else discarder


def _read_received(position: Fields, hand: Pile) -> int:
    cards = read_cards(BY_SUIT, position.texts("received"), f"{position.path}.received")
    if len(cards) > 1 or (cards and cards[0] not in hand.cards):
        raise position.error(
            "received", "must be one card, listed in the hand of the player to act"
        )
    return cards[0] if cards else NO_CARD


def _read_charges(state: SevenBridgeState, position: Fields) -> list[int] | None:
    given = _by_player(state.rules, position, "charges", 0, HIGHEST_CHARGE)
    if state.phase == OVER:
        return given or charges(state)
    if given:
        raise position.error("charges", "must be empty until PHASE_OVER")
    return None


def _by_player(rules: Rules, position: Fields, name: str, low: int, high: int) -> list[int]:
    numbers = position.numbers(name, low, high)
    if numbers and len(numbers) != rules.players:
        raise position.error(
            name, f"needs a number for each player ({rules.players}), not {len(numbers)}"
        )
    return numbers
