"""Battle Line's positions and views."""

from typing import Final

from cardrules.core.binary import NOBODY
from cardrules.core.cards import BY_SUIT, JOKER, NATURALS, NO_CARD, ONE_JOKER, size
from cardrules.core.fields import Fields, Json
from cardrules.core.piles import (
    PILE_FIELDS,
    CardPool,
    Pile,
    Sight,
    deal_hidden,
    face_up,
    read_cards,
    to_set,
)
from cardrules.games.battle_line.options import Rules
from cardrules.games.battle_line.state import FLAGS, SIDE_SIZE, BattleLineState
from cardrules.line.flags import line_winner

POSITION_FIELDS: Final = ("hands", "stock", "flags", "turn", "played", "received")
_FLAG_FIELDS: Final = ("sides", "owner", "firstComplete")


def view(state: BattleLineState, sight: Sight) -> Json:
    return {
        "hands": sight.hands(state.hands),
        "stock": sight.pile(state.stock),
        "flags": [_flag_view(state, flag) for flag in range(FLAGS)],
        "turn": state.turn,
        "played": state.played,
        "received": sight.received(
            1 - state.turn, 0 if state.drawn == NO_CARD else 1 << state.drawn
        ),
    }


def _flag_view(state: BattleLineState, flag: int) -> Json:
    sides = [face_up(BY_SUIT, BY_SUIT.members(state.side(flag, player))) for player in range(2)]
    shown: Json = {"sides": sides}
    if state.owners[flag] != NOBODY:
        shown["owner"] = state.owners[flag]
    if state.first_complete[flag] != NOBODY:
        shown["firstComplete"] = state.first_complete[flag]
    return shown


def read_position(rules: Rules, position: Fields, secret: bytes) -> BattleLineState:
    pool = CardPool(BY_SUIT, NATURALS + (2 * ONE_JOKER if rules.jokers else 0))
    hands = pool.hands(position)
    stock = pool.pile(position.child("stock", PILE_FIELDS))
    flags = position.children("flags", _FLAG_FIELDS)
    if len(flags) > FLAGS:
        raise position.error("flags", f"has {len(flags)} flags; the game has {FLAGS}")
    sides, owners, first_complete = [0] * (2 * FLAGS), [NOBODY] * FLAGS, [NOBODY] * FLAGS
    for flag, fields in enumerate(flags):
        sides[2 * flag : 2 * flag + 2] = _read_sides(pool, fields)
        owners[flag] = fields.player("owner", 2)
        complete = [player for player in range(2) if size(sides[2 * flag + player]) == SIDE_SIZE]
        evident = complete[0] if len(complete) == 1 else NOBODY
        first_complete[flag] = fields.number("firstComplete", 0, 1, evident)

    turn = position.number("turn", 0, 1)
    drawn = _read_received(position, hands[1 - turn])
    hands = _with_hidden_jokers(pool, hands, stock, sides)
    unlisted = pool.shuffled(secret)
    whole_hands = [to_set(deal_hidden(hand, unlisted)) for hand in hands]
    whole_stock = deal_hidden(stock, unlisted) + unlisted
    return BattleLineState(
        rules,
        whole_hands,
        whole_stock,
        sides,
        owners,
        first_complete,
        turn=turn,
        played=position.flag("played"),
        drawn=drawn,
        winner=line_winner(owners),
    )


def _read_sides(pool: CardPool, flag: Fields) -> list[int]:
    sides = [to_set(pool.face_up(side)) for side in flag.children("sides", PILE_FIELDS)]
    if len(sides) > 2:
        raise flag.error("sides", f"has {len(sides)} sides; a flag has 2")
    return sides + [0] * (2 - len(sides))


def _with_hidden_jokers(
    pool: CardPool, hands: list[Pile], stock: Pile, sides: list[int]
) -> list[Pile]:
    """A joker listed nowhere is out of the game, unless the hidden counts call for it.

    Then it goes to a player who shows none, since each starts with one and none is in the stock.
    """
    hidden = stock.hidden + hands[0].hidden + hands[1].hidden
    jokers = min(pool.unlisted >> JOKER, max(0, hidden - size(pool.unlisted & NATURALS)))
    dealt = hands.copy()
    for player, hand in enumerate(hands):
        shown = to_set(hand.cards) + sum(sides[player::2])
        if jokers and hand.hidden and shown < ONE_JOKER:
            dealt[player] = Pile(hand.path, [*hand.cards, JOKER], hand.hidden - 1)
            jokers -= 1
    pool.unlisted = (pool.unlisted & NATURALS) + jokers * ONE_JOKER
    return dealt


def _read_received(position: Fields, hand: Pile) -> int:
    cards = read_cards(BY_SUIT, position.texts("received"), f"{position.path}.received")
    if len(cards) > 1:
        raise position.error("received", "has more than the one card that a turn draws")
    # Against the cards listed, so that the answer does not hang on how hidden ones are dealt.
    if cards and cards[0] not in hand.cards:
        raise position.error("received", f"must be listed in {hand.path}, who moved last")
    return cards[0] if cards else NO_CARD
