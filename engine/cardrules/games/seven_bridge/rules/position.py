"""Seven Bridge's positions and views."""

from typing import Final

from cardrules.core.cards import BY_SUIT, NO_CARD, NO_CARDS, Card, only, to_set
from cardrules.core.json_reader import Json, JsonReader
from cardrules.core.piles import (
    PILE_FIELDS,
    CardPool,
    Pile,
    Sight,
    deal_hidden,
    face_up,
    read_cards,
)
from cardrules.core.players import NOBODY, player_set, players_in
from cardrules.games.seven_bridge.house import claim_window, jokers
from cardrules.games.seven_bridge.rules.melds import Meld, faces, meld_of
from cardrules.games.seven_bridge.rules.ranks import is_one_rank
from cardrules.games.seven_bridge.rules.scoring import charges, highest_charge
from cardrules.games.seven_bridge.rules.spelling import names_in_order
from cardrules.games.seven_bridge.rules.state import (
    LARGEST_SCORE,
    PHASE_NAMES,
    PHASES,
    Deal,
    Phase,
    SevenBridgeState,
)
from cardrules.games.seven_bridge.rules.table_rules import Rules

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
    claim_window.FIELD,
)
_MELD_FIELDS: Final = ("owner", "cards")


def view(state: SevenBridgeState, sight: Sight) -> Json:
    drawn = NO_CARDS if state.drawn == NO_CARD else only(state.drawn)
    shown: Json = {
        "hands": sight.hands(state.hands),
        "stock": sight.pile(state.stock),
        "discards": face_up(BY_SUIT, state.discards),
        "melds": [
            {"owner": meld.owner, "cards": names_in_order(meld.cards, meld.stand_ins)}
            for meld in state.melds
        ],
        "turn": state.turn,
        "phase": PHASE_NAMES[PHASES.index(state.phase)],
        "deal": state.deal.number,
        "scores": state.deal.scores.copy(),
        "starter": state.deal.starter,
        "reshufflesUsed": state.reshuffles_used,
        "yetToPlay": players_in(state.yet_to_play),
        "openedThisTurn": state.opened_this_turn,
        "justDrew": state.just_drew,
        "charges": list(state.charges or []),
        "received": sight.received(state.turn, drawn),
    }
    if state.discarder != NOBODY:
        shown["discarder"] = state.discarder
    claim_window.add_to_view(state, sight, shown)
    return shown


def read_position(rules: Rules, position: JsonReader, secret: bytes) -> SevenBridgeState:
    pool = CardPool(BY_SUIT, jokers.whole_deck(rules))
    hands = pool.hands(position)
    stock = pool.pile(position.child("stock", PILE_FIELDS))
    discards = pool.face_up(position.child("discards", PILE_FIELDS))
    melds = [_read_meld(rules, meld, pool) for meld in position.children("melds", _MELD_FIELDS)]
    unlisted = pool.shuffled(secret)
    whole_hands = [to_set(deal_hidden(hand, unlisted)) for hand in hands]
    whole_stock = deal_hidden(stock, unlisted) + unlisted
    deal = _read_deal(rules, position)
    state = SevenBridgeState(rules, deal, whole_hands, whole_stock, discards, melds)
    state.turn = position.number("turn", 0, rules.players - 1)
    state.phase = PHASES[position.choice("phase", PHASE_NAMES, PHASES.index(Phase.TAKE))]
    state.reshuffles_used = position.number("reshufflesUsed", 0, rules.reshuffles)
    state.yet_to_play = player_set(position.players("yetToPlay", rules.players))
    state.discarder = _read_discarder(state, position)
    claim_window.read_from_position(state, position)
    state.opened_this_turn = position.flag("openedThisTurn")
    could_be_fresh = state.phase is Phase.PLAY and not state.opened_this_turn
    state.just_drew = position.flag("justDrew") if position.has("justDrew") else could_be_fresh
    state.drawn = _read_received(position, hands[state.turn])
    state.charges = _read_charges(state, position)
    return state


def _read_meld(rules: Rules, meld: JsonReader, pool: CardPool) -> Meld:
    listed, stand_ins = jokers.listed_cards(meld, "cards")
    cards = to_set(pool.take(listed, f"{meld.path}.cards"))
    if is_one_rank(faces(cards, stand_ins)):
        stand_ins = NO_CARDS
    return meld_of(cards, stand_ins, meld.number("owner", 0, rules.players - 1), rules.runs)


def _read_deal(rules: Rules, position: JsonReader) -> Deal:
    number = position.number("deal", 0, rules.deals - 1)
    starter = position.number("starter", 0, rules.players - 1, number % rules.players)
    scores = _by_player(rules, position, "scores", -LARGEST_SCORE, LARGEST_SCORE)
    return Deal(number, starter, scores or [0] * rules.players)


def _read_discarder(state: SevenBridgeState, position: JsonReader) -> int:
    discarder = position.player("discarder", state.rules.players)
    goes_without_saying = state.phase is Phase.TAKE and discarder == state.rules.before(state.turn)
    return NOBODY if goes_without_saying else discarder


def _read_received(position: JsonReader, hand: Pile) -> Card:
    cards = read_cards(BY_SUIT, position.texts("received"), f"{position.path}.received")
    if len(cards) > 1 or (cards and cards[0] not in hand.cards):
        raise position.error(
            "received", "must be one card, listed in the hand of the player to act"
        )
    return cards[0] if cards else NO_CARD


def _read_charges(state: SevenBridgeState, position: JsonReader) -> list[int] | None:
    given = _by_player(state.rules, position, "charges", 0, highest_charge(state.rules))
    if state.phase is Phase.OVER:
        return given or charges(state)
    if given:
        raise position.error("charges", "must be empty until PHASE_OVER")
    return None


def _by_player(rules: Rules, position: JsonReader, name: str, low: int, high: int) -> list[int]:
    numbers = position.numbers(name, low, high)
    if numbers and len(numbers) != rules.players:
        raise position.error(
            name, f"needs a number for each player ({rules.players}), not {len(numbers)}"
        )
    return numbers
