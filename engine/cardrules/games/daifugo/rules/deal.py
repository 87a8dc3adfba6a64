"""A deal's beginning and end: seats, dealing, the first lead and the score."""

from typing import Final

from cardrules.authoring.earlier_deals import EARLIER_DEALS
from cardrules.authoring.events import EventLog, Events
from cardrules.authoring.fields import Lifetime
from cardrules.core.cards import Cards, common, size, to_set, without
from cardrules.core.carry_over import CarryOver
from cardrules.core.json_reader import Json
from cardrules.core.piles import Sight
from cardrules.core.players import NO_PLAYERS, NOBODY
from cardrules.core.shuffle import shuffled
from cardrules.core.speech import Detail, Phrase, Who
from cardrules.games.daifugo.rules import places, tax, turns
from cardrules.games.daifugo.rules.cards import DECK
from cardrules.games.daifugo.rules.hooks_generated import house
from cardrules.games.daifugo.rules.state import DaifugoState
from cardrules.games.daifugo.rules.terms import Phase, Rules

_DEALT: Final = Phrase(
    "The cards are dealt for deal {deal} of {deals}.",
    "第{deal}ラウンド（全{deals}ラウンド）のカードを配りました。",
)
_DEALT_NUMBERED: Final = Phrase(
    "The cards are dealt for deal {deal}.", "第{deal}ラウンドのカードを配りました。"
)
_DEALT_AGAIN: Final = Phrase(
    "The cards are dealt for the next deal.", "次のラウンドのカードを配りました。"
)
_LEADS: Final = Phrase("{player} leads.", "{player}から始めます。")
_LEADS_BY_CARD: Final = Phrase(
    "{player} holds {card}, and so leads.", "{card}を持つ{player}から始めます。"
)
_LEADS_AS_LOSER: Final = Phrase(
    "{player} came last in the deal before, and so leads.", "前回最下位の{player}から始めます。"
)
_LEADS_FROM_LAST_PLACE: Final = Phrase(
    "{player} starts in last place, and so leads.", "最下位の席の{player}から始めます。"
)
_ENDED: Final = Phrase(
    "Deal {deal} is over: {first} comes first, and {last} last.",
    "第{deal}ラウンドが終わり、1位は{first}、最下位は{last}です。",
)


def first_deal(rules: Rules, carried: CarryOver, secret: bytes, events: Events) -> DaifugoState:
    """With nobody's place carried over, it is an ordinary first deal."""
    state = DaifugoState(rules)
    state.earlier_scores, state.seating = carried.scores, list(range(rules.players))
    EARLIER_DEALS.set(state, carried.deals_played)
    if carried.previous_order:
        state.previous_order = _with_newcomers(carried.previous_order, rules.players)
    return _begin(state, secret, events)


def begin_play(state: DaifugoState, events: Events) -> None:
    state.phase = Phase.PLAY
    state.turn = _first_leader(state)
    state.rules.layout.end(state, Lifetime.TAX)
    if events is not None:
        events.tell("playBegan", _why_they_lead(state), player=state.turn)


def leads_by_card(state: DaifugoState) -> bool:
    return house(state).leads_by_card(state, not state.previous_order)


def end_deal(
    state: DaifugoState, secret: bytes, events: Events, shows_hands: bool = True
) -> DaifugoState:
    """The next deal, or the finished game."""
    rules, deal = state.rules, state.deal + 1
    order = places.final_order(state)
    scores = state.scores_after(order)
    if events is not None:
        _tell_result(state, order, scores, Sight(DECK, NOBODY, shows_hands), events)
    if deal == rules.deals:
        state.phase = Phase.OVER
        state.finished = order
        return state
    following = DaifugoState(rules)
    following.deal, following.earlier_scores = deal, scores
    following.previous_order, following.seating = order, state.seating
    rules.layout.carry_over(state, following)
    return _begin(following, secret, events)


def _with_newcomers(order: list[int], players: int) -> list[int]:
    middle = (len(order) + 1) // 2
    newcomers = [player for player in range(players) if player not in order]
    return order[:middle] + newcomers + order[middle:]


def _begin(state: DaifugoState, secret: bytes, events: Events) -> DaifugoState:
    rules = state.rules
    seating, set_aside = rules.dealing.seating, rules.dealing.set_aside
    if state.previous_order:
        state.seating = state.previous_order[::-1] if seating is None else seating(state, secret)
    if set_aside is not None:
        set_aside(state, secret, events)
    _deal_cards(state, secret, events)
    state.phase = Phase.TAX if state.previous_order and rules.has_tax else Phase.PLAY
    house(state).after_dealing(state, events)
    if state.phase is Phase.PLAY or not tax.begin(state, events):
        begin_play(state, events)
    return state


def _deal_cards(state: DaifugoState, secret: bytes, events: Events) -> None:
    rules = state.rules
    unshuffled = DECK.members(without(rules.deck, state.set_aside))
    cards = shuffled(unshuffled, secret, f"deal {state.deal}")
    seats = [state.seating.index(player) for player in range(rules.players)]
    state.set_hands([to_set(cards[seat :: rules.players]) for seat in seats])
    if events is not None:
        events.follow(state, is_redealt=True)
        sizes = [size(hand) for hand in state.hands]
        phrase = _DEALT_NUMBERED if state.earlier_deals() else _DEALT
        if rules.deals == 1 and state.previous_order and not state.earlier_deals():
            phrase = _DEALT_AGAIN
        said = phrase.about(deal=state.deal_in_match(), deals=rules.deals)
        events.tell("dealt", said, deal=state.deal, seating=state.seating.copy(), handSizes=sizes)


def _first_leader(state: DaifugoState) -> int:
    if leads_by_card(state):
        for player in state.seating:
            if common(state.hands[player], state.rules.lead_card):
                return player
    elif state.previous_order:
        loser = state.previous_order[-1]
        return loser if state.is_in(loser) else turns.next_player(state, loser, NO_PLAYERS)
    return _first_seat(state)


def _first_seat(state: DaifugoState) -> int:
    return next(player for player in state.seating if state.is_in(player))


def _why_they_lead(state: DaifugoState) -> Detail:
    leader = Who(state.turn)
    if not leads_by_card(state):
        # An order that was carried over may have newcomers, and lack those who have left.
        as_last = _LEADS_AS_LOSER if state.deal else _LEADS_FROM_LAST_PLACE
        return (as_last if state.previous_order[-1:] == [state.turn] else _LEADS).about(
            player=leader
        )
    # The first seat also leads when the card is set aside, and nobody else may know which.
    if state.set_aside and state.turn == _first_seat(state):
        return _LEADS.about(player=leader)
    return _LEADS_BY_CARD.about(player=leader, card=Cards(DECK, state.rules.lead_card))


def _tell_result(
    state: DaifugoState, order: list[int], scores: list[int], sight: Sight, events: EventLog
) -> None:
    titles = places.titles(order)
    result: Json = {
        "deal": state.deal,
        "order": order.copy(),
        "titles": [title.code for title in titles],
        "points": [after - state.earlier_scores[at] for at, after in enumerate(scores)],
        "scores": scores.copy(),
        "hands": sight.hands(state.hands),
    }
    if events.explains:
        reasons = [places.place_reason(state, player) for player in range(len(order))]
        result["explanation"] = {
            "titleNames": [title.spoken(events.voice) for title in titles],
            "reasons": [reason.opening(events.voice) for reason in reasons],
        }
    said = _ENDED.about(deal=state.deal_in_match(), first=Who(order[0]), last=Who(order[-1]))
    events.tell("dealEnded", said, **result)
