"""Battle Line's positions and views."""

from cardrules.core.cards import (
    BY_SUIT,
    JOKER,
    NATURALS,
    CardSet,
    joined,
    joker_count,
    jokers,
    naturals,
    size,
    to_set,
)
from cardrules.core.json_reader import Json, JsonReader
from cardrules.core.piles import PILE_FIELDS, CardPool, Pile, Sight, deal_hidden
from cardrules.games.battle_line.rules.state import FLAGS, BattleLineState
from cardrules.games.battle_line.words.listing import Rules
from cardrules.line.rules.flags import other, side_at
from cardrules.line.rules.position import ListedFlags, drawn_set, flags_view, read_received
from cardrules.line.rules.state import SIDE_SIZE


def view(state: BattleLineState, sight: Sight) -> Json:
    return {
        "hands": sight.hands(state.hands),
        "stock": sight.pile(state.stock),
        "flags": flags_view(BY_SUIT, state.sides, state.line),
        "turn": state.turn,
        "played": state.played,
        "received": sight.received(other(state.turn), drawn_set(state.drawn)),
    }


def read_position(rules: Rules, position: JsonReader, secret: bytes) -> BattleLineState:
    pool = CardPool(BY_SUIT, joined(NATURALS, jokers(2 if rules.jokers else 0)))
    hands = pool.hands(position)
    stock = pool.pile(position.child("stock", PILE_FIELDS))
    flags = ListedFlags(pool, position, FLAGS)
    sides = flags.sides
    line = flags.line(lambda flag, player: size(sides[side_at(flag, player)]) == SIDE_SIZE)

    turn = position.number("turn", 0, 1)
    drawn = read_received(BY_SUIT, position, hands[other(turn)])
    hands = _with_hidden_jokers(pool, hands, stock, sides)
    unlisted = pool.shuffled(secret)
    whole_hands = [to_set(deal_hidden(hand, unlisted)) for hand in hands]
    whole_stock = deal_hidden(stock, unlisted) + unlisted
    played = position.flag("played")
    return BattleLineState(rules, whole_hands, whole_stock, sides, line, turn, played, drawn)


def _with_hidden_jokers(
    pool: CardPool, hands: list[Pile], stock: Pile, sides: list[CardSet]
) -> list[Pile]:
    """A joker listed nowhere is out of the game, unless the hidden counts call for it.

    Then it goes to a player who shows none, since each starts with one and none is in the stock.
    """
    hidden = stock.hidden + hands[0].hidden + hands[1].hidden
    spare = min(joker_count(pool.unlisted), max(0, hidden - size(naturals(pool.unlisted))))
    dealt = hands.copy()
    for player, hand in enumerate(hands):
        shown = [to_set(hand.cards)] + [sides[side_at(flag, player)] for flag in range(FLAGS)]
        if spare and hand.hidden and not any(joker_count(cards) for cards in shown):
            dealt[player] = Pile(hand.path, [*hand.cards, JOKER], hand.hidden - 1)
            spare -= 1
    pool.unlisted = joined(naturals(pool.unlisted), jokers(spare))
    return dealt
