"""The exchange before a deal's play: who gives what to whom."""

from cardrules.core.bits import highest, lowest
from cardrules.core.cards import NATURALS, ONE_JOKER, Cards, size
from cardrules.core.errors import Inconsistent
from cardrules.core.events import Events
from cardrules.core.violation import Violation
from cardrules.games.daifugo import refusals
from cardrules.games.daifugo.cards import DECK, selections
from cardrules.games.daifugo.moves import GIVE, DaifugoMove
from cardrules.games.daifugo.refusals import card_count
from cardrules.games.daifugo.state import TAXING, DaifugoState


def begin(state: DaifugoState, events: Events) -> None:
    state.phase = TAXING
    state.turn = _givers(state)[0]
    collect_tribute(state, events)


def collect_tribute(state: DaifugoState, events: Events) -> None:
    """Under `automatic_tribute`, makes the gifts of the poor that are still due."""
    while _gives_without_a_move(state):
        pay(state, _strongest(_givable(state, state.turn), _gift_size(state, state.turn)), events)


def gifts(state: DaifugoState) -> list[DaifugoMove]:
    giver = state.turn
    givable = _givable(state, giver)
    is_free = not _is_poor(state, giver)
    return [
        DaifugoMove(GIVE, gift)
        for gift in selections(givable, _gift_size(state, giver))
        if is_free or _is_strongest(gift, givable)
    ]


def check_gift(state: DaifugoState, gift: int) -> Violation | None:
    giver = state.turn
    count = _gift_size(state, giver)
    if size(gift) != count:
        return refusals.OTHER_GIFT_SIZE.about(count=card_count(count), given=size(gift))
    if not _is_poor(state, giver):
        return None
    givable = _givable(state, giver)
    is_exempt = state.rules.jokers_exempt_from_tax and gift >= ONE_JOKER
    if not is_exempt and _is_strongest(gift, givable):
        return None
    sentence = refusals.JOKER_EXEMPT if is_exempt else refusals.NOT_STRONGEST
    strongest = _strongest(givable, count)
    return sentence.about(cards=Cards(DECK, gift), strongest=Cards(DECK, strongest))


def reminder(state: DaifugoState) -> Violation:
    """What the giver is told on trying to play or pass."""
    count = card_count(_gift_size(state, state.turn))
    return refusals.GIVE_FIRST.about(count=count, receiver=_partner(state, state.turn))


def pay(state: DaifugoState, gift: int, events: Events) -> bool:
    """Hands over the gift. True if another is due, and then its giver is to act."""
    hand_over(state, state.turn, _partner(state, state.turn), gift, events)
    waiting = _givers_left(state)[1:]
    if waiting:
        state.turn = waiting[0]
    return bool(waiting)


def hand_over(state: DaifugoState, giver: int, receiver: int, gift: int, events: Events) -> None:
    state.hands[giver] -= gift
    state.hands[receiver] += gift
    state.receive(receiver, gift)
    if events is not None:
        events.append({"cardsGiven": {"player": giver, "receiver": receiver, "count": size(gift)}})


def naturals_owed(state: DaifugoState, player: int) -> int:
    """How many cards other than jokers the player needs, to pay what is still due."""
    if state.phase != TAXING or not state.rules.jokers_exempt_from_tax:
        return 0
    owes = player in _givers_left(state) and _is_poor(state, player)
    return _gift_size(state, player) if owes else 0


def verify_giver(state: DaifugoState) -> None:
    if _gives_without_a_move(state):
        raise Inconsistent(f"under automatic_tribute, player {state.turn} has no turn to give")


def hand_sizes_after(state: DaifugoState) -> list[int]:
    """Raises `Inconsistent` unless each gift still due can be paid, and leaves everyone a card."""
    held = [size(hand) for hand in state.hands]
    for giver in _givers_left(state):
        count = _gift_size(state, giver)
        able = size(_givable(state, giver)) if _is_poor(state, giver) else held[giver]
        if able < count:
            raise Inconsistent(f"player {giver} cannot pay: they owe {count} and can give {able}")
        held[giver] -= count
        held[_partner(state, giver)] += count
    if 0 in held:
        raise Inconsistent(f"player {held.index(0)} would have no cards after the tax")
    return held


def _givers(state: DaifugoState) -> list[int]:
    order = state.previous_order
    if len(order) == 3:
        return [order[-1], order[0]]
    if state.rules.automatic_tribute:
        return [order[-1], order[-2], order[0], order[1]]
    return [order[-1], order[0], order[-2], order[1]]


def _gives_without_a_move(state: DaifugoState) -> bool:
    return state.rules.automatic_tribute and _is_poor(state, state.turn)


def _givers_left(state: DaifugoState) -> list[int]:
    """From the player to act. Nobody gives twice, so the turn tells how far the tax has come."""
    if len(state.previous_order) != state.rules.players:
        raise Inconsistent("the tax needs a previousOrder that lists every player")
    givers = _givers(state)
    if state.turn not in givers:
        raise Inconsistent(f"it is player {state.turn}'s turn to give, but a heimin gives nothing")
    return givers[givers.index(state.turn) :]


def _partner(state: DaifugoState, giver: int) -> int:
    return state.previous_order[-1 - state.previous_order.index(giver)]


def _is_poor(state: DaifugoState, giver: int) -> bool:
    return 2 * state.previous_order.index(giver) >= state.rules.players


def _gift_size(state: DaifugoState, giver: int) -> int:
    order = state.previous_order
    return 2 if len(order) > 3 and giver in (order[0], order[-1]) else 1


def _givable(state: DaifugoState, giver: int) -> int:
    if state.rules.jokers_exempt_from_tax and _is_poor(state, giver):
        return state.hands[giver] & NATURALS
    return state.hands[giver]


def _strongest(cards: int, count: int) -> int:
    """Ties go ♠ ♥ ♦ ♣."""
    left = cards
    for _ in range(count):
        left -= ONE_JOKER if left >= ONE_JOKER else 1 << lowest(left & 15 << (highest(left) & ~3))
    return cards - left


def _is_strongest(gift: int, cards: int) -> bool:
    """No card kept outranks a card given. The bits that count jokers lie in a rank above the 2."""
    return highest(cards - gift) >> 2 <= lowest(gift) >> 2
