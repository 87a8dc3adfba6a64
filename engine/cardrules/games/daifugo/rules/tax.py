"""The exchange before a deal's play: who gives what to whom. A poor player's gift is a tribute."""

from typing import Final

from cardrules.authoring.events import Events
from cardrules.core.cards import (
    ONE_JOKER,
    Cards,
    CardSet,
    first_card,
    joined,
    joker_count,
    only,
    size,
    to_set,
    without,
)
from cardrules.core.errors import Inconsistent
from cardrules.core.speech import Detail, Phrase, Term, Who, so_many_cards
from cardrules.core.violation import Violation
from cardrules.games.daifugo.rules import refusals
from cardrules.games.daifugo.rules.cards import DECK, selections
from cardrules.games.daifugo.rules.hooks_generated import house
from cardrules.games.daifugo.rules.moves import GIVE, DaifugoMove, parting_with
from cardrules.games.daifugo.rules.ranks import highest_rank, lowest_rank, of_rank, weakest_first
from cardrules.games.daifugo.rules.state import DaifugoState

_ONE_CARD: Final = Term("1", "card", "1枚")
_PAYS: Final = Phrase(
    "{player} pays {receiver} the tax: their {owed}.",
    "{player}が{receiver}に、{owed}を献上しました。",
)
_PUTS_ASIDE: Final = Phrase(
    "{player} puts aside the tax for {receiver}: their {owed}.",
    "{player}が{receiver}に献上するため、{owed}を伏せて置きました。",
)
_GIVES_FIRST: Final = Phrase(
    "{player} gives {count} to {receiver}, in exchange for the tax.",
    "{player}が{receiver}に、献上と交換するカードを{count}渡しました。",
)
_GIVES_BACK: Final = Phrase(
    "{player} gives {count} to {receiver} in return.",
    "{player}が{receiver}に、お返しのカードを{count}渡しました。",
)
_PAY: Final = Phrase(
    "Pay the tax: give {receiver} your {owed}.",
    "カード交換です。{receiver}に、{owed}渡してください。",
)
_GIVE_FIRST: Final = Phrase(
    "Give {receiver} any {count}. Then you get the tax.",
    "カード交換です。{receiver}に、好きなカードを{count}渡してください。"
    "献上されるカードは、その後に受け取ります。",
)
_GIVE_BACK: Final = Phrase(
    "Give {receiver} any {count} in return for the tax.",
    "カード交換です。{receiver}に、好きなカードを{count}渡してください。",
)


def begin(state: DaifugoState, events: Events) -> bool:
    """False if nobody is there to give."""
    givers = _givers(state)
    if givers:
        state.turn = givers[0]
        opened(state, events)
    return bool(givers)


def opened(state: DaifugoState, events: Events) -> None:
    opening = state.rules.tax.opening
    if opening is not None:
        opening(state, events)


def gifts(state: DaifugoState) -> list[DaifugoMove]:
    giver = state.turn
    givable = givable_cards(state, giver)
    is_free = not is_poor(state, giver)
    return [
        parting_with(GIVE, gift)
        for gift in selections(givable, gift_size(state, giver))
        if is_free or _is_strongest(gift, givable)
    ]


def least_gift(state: DaifugoState) -> CardSet:
    """The tribute that is owed, or a rich player's weakest cards. Ties go ♠ ♥ ♦ ♣."""
    giver = state.turn
    givable, count = givable_cards(state, giver), gift_size(state, giver)
    if is_poor(state, giver):
        return _strongest(givable, count)
    return to_set(weakest_first(givable, lower_is_stronger=False)[:count])


def check_gift(state: DaifugoState, move: DaifugoMove) -> Violation | None:
    giver, gift = state.turn, move.cards
    count = gift_size(state, giver)
    if size(gift) != count:
        return refusals.OTHER_GIFT_SIZE.about(count=so_many_cards(count), given=size(gift))
    if not is_poor(state, giver):
        return None
    givable = givable_cards(state, giver)
    if not DECK.lacking(givable, gift) and _is_strongest(gift, givable):
        return None
    sentence = house(state).reword(state, move, refusals.NOT_STRONGEST)
    return sentence.about(cards=Cards(DECK, gift), strongest=Cards(DECK, least_gift(state)))


def reminder(state: DaifugoState) -> Violation:
    """What the giver is told on trying to play or pass."""
    count = so_many_cards(gift_size(state, state.turn))
    return refusals.GIVE_FIRST.about(count=count, receiver=Who(partner(state, state.turn)))


def prompt(state: DaifugoState) -> Detail:
    giver = state.turn
    count = gift_size(state, giver)
    give = _GIVE_FIRST if state.held_for(giver) else _GIVE_BACK
    return (_PAY if is_poor(state, giver) else give).about(
        count=_so_many(count), owed=_owed(state, count), receiver=Who(partner(state, giver))
    )


def pay(state: DaifugoState, gift: CardSet, events: Events) -> bool:
    """Hands over the gift. True if another is due, and then its giver is to act."""
    giver, receiver = state.turn, partner(state, state.turn)
    parts = state.rules.tax
    withhold, hand_over = parts.withhold, parts.hand_over
    state.take_from(giver, gift)
    if withhold is not None and is_poor(state, giver):
        withhold(state, giver, gift)
        hand_over = None
    elif hand_over is None:
        state.give_to(receiver, gift)
    if events is not None:
        if is_poor(state, giver):
            phrase = _PAYS if withhold is None else _PUTS_ASIDE
        else:
            phrase = _GIVES_FIRST if state.held_for(giver) else _GIVES_BACK
        count = size(gift)
        said = phrase.about(
            player=Who(giver),
            receiver=Who(receiver),
            count=so_many_cards(count),
            owed=_owed(state, count),
        )
        events.tell("cardsGiven", said, player=giver, receiver=receiver, count=count)
    if parts.release is not None:
        parts.release(state, events)
    if hand_over is not None and not hand_over(state, gift, events):
        state.give_to(receiver, gift)
    waiting = givers_left(state)[1:]
    if waiting:
        state.turn = waiting[0]
    return bool(waiting)


def verify_payable(state: DaifugoState) -> None:
    """Raises `Inconsistent` unless each gift still due can be paid, and leaves everyone a card."""
    held = [size(joined(hand, state.held_for(player))) for player, hand in enumerate(state.hands)]
    for giver in givers_left(state):
        count = gift_size(state, giver)
        require_able(
            giver,
            count,
            size(givable_cards(state, giver)) if is_poor(state, giver) else held[giver],
        )
        held[giver] -= count
        held[partner(state, giver)] += count
    for player, count in enumerate(held):
        if count == 0 and player not in house(state).lowest_places(state):
            raise Inconsistent(f"player {player} would have no cards after the tax")


def require_able(giver: int, count: int, able: int) -> None:
    if able < count:
        raise Inconsistent(f"player {giver} cannot pay: they owe {count} and can give {able}")


def givers_left(state: DaifugoState) -> list[int]:
    """From the player to act. Nobody gives twice, so the turn tells how far the tax has come."""
    if len(state.previous_order) != state.rules.players:
        raise Inconsistent("the tax needs a previousOrder that lists every player")
    givers = _givers(state)
    if state.turn not in givers:
        raise Inconsistent(f"it is player {state.turn}'s turn to give, but they owe nothing")
    return givers[givers.index(state.turn) :]


def partner(state: DaifugoState, giver: int) -> int:
    return state.previous_order[-1 - state.previous_order.index(giver)]


def is_poor(state: DaifugoState, giver: int) -> bool:
    return 2 * state.previous_order.index(giver) >= state.rules.players


def gift_size(state: DaifugoState, giver: int) -> int:
    order = state.previous_order
    return 2 if len(order) > 3 and giver in (order[0], order[-1]) else 1


def givable_cards(state: DaifugoState, giver: int) -> CardSet:
    hand, taxable = state.hands[giver], state.rules.tax.taxable
    return taxable(hand) if taxable is not None and is_poor(state, giver) else hand


def _so_many(count: int) -> Detail:
    return _ONE_CARD if count == 1 else so_many_cards(count)


def _owed(state: DaifugoState, count: int) -> Detail:
    return state.rules.tax.owed.about(count=_so_many(count))


def _givers(state: DaifugoState) -> list[int]:
    order = state.previous_order
    givers = (
        [order[-1], order[0]] if len(order) <= 3 else [order[-1], order[0], order[-2], order[1]]
    )
    reordered = state.rules.tax.givers
    return givers if reordered is None else reordered(state, givers)


def _strongest(cards: CardSet, count: int) -> CardSet:
    left = cards
    for _ in range(count):
        best = (
            ONE_JOKER if joker_count(left) else only(first_card(of_rank(left, highest_rank(left))))
        )
        left = without(left, best)
    return without(cards, left)


def _is_strongest(gift: CardSet, cards: CardSet) -> bool:
    """No card kept outranks a card given."""
    return highest_rank(without(cards, gift)) <= lowest_rank(gift)
