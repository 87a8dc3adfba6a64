"""Battle Line's positions and views."""

from cardrules.core.cards import BY_SUIT, JOKER, NATURALS, NO_CARD, ONE_JOKER, size, to_set
from cardrules.core.fields import Fields, Json
from cardrules.core.piles import PILE_FIELDS, CardPool, Pile, Sight, deal_hidden
from cardrules.core.players import NOBODY
from cardrules.games.battle_line.options import Rules
from cardrules.games.battle_line.state import FLAGS, SIDE_SIZE, BattleLineState
from cardrules.line.flags import line_winner, only_complete
from cardrules.line.positions import ListedFlags, flags_view, read_received


def view(state: BattleLineState, sight: Sight) -> Json:
    return {
        "hands": sight.hands(state.hands),
        "stock": sight.pile(state.stock),
        "flags": flags_view(BY_SUIT, state.sides, state.owners, state.first_complete),
        "turn": state.turn,
        "played": state.played,
        "received": sight.received(
            1 - state.turn, 0 if state.drawn == NO_CARD else 1 << state.drawn
        ),
    }


def read_position(rules: Rules, position: Fields, secret: bytes) -> BattleLineState:
    pool = CardPool(BY_SUIT, NATURALS + (2 * ONE_JOKER if rules.jokers else 0))
    hands = pool.hands(position)
    stock = pool.pile(position.child("stock", PILE_FIELDS))
    flags = ListedFlags(pool, position, FLAGS)
    sides, owners, first_complete = flags.sides, flags.owners, flags.first_complete
    for flag in range(FLAGS):
        if first_complete[flag] == NOBODY:
            first_complete[flag] = only_complete(
                size(sides[2 * flag]) == SIDE_SIZE, size(sides[2 * flag + 1]) == SIDE_SIZE
            )

    turn = position.number("turn", 0, 1)
    drawn = read_received(BY_SUIT, position, hands[1 - turn])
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
