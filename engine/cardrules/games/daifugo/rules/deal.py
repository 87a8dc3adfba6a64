"""A deal's beginning and end: seats, dealing, the first lead and the score."""

from typing import Final

from cardrules.authoring.events import EventLog, Events
from cardrules.core.cards import Cards, common, size, to_set, without
from cardrules.core.carry_over import CarryOver
from cardrules.core.json_reader import Json
from cardrules.core.piles import face_up
from cardrules.core.shuffle import shuffled
from cardrules.core.speech import Detail, Phrase, Who
from cardrules.games.daifugo.rules import places, tax
from cardrules.games.daifugo.rules.cards import DECK
from cardrules.games.daifugo.rules.state import DaifugoState, Phase
from cardrules.games.daifugo.rules.terms import Rules

_DEALT: Final = Phrase(
    "The cards are dealt for deal {deal} of {deals}.",
    "第{deal}ラウンド（全{deals}ラウンド）のカードを配りました。",
)
_LEADS: Final = Phrase("{player} leads.", "{player}から始めます。")
_LEADS_BY_CARD: Final = Phrase(
    "{player} holds {card}, and so leads.", "{card}を持つ{player}から始めます。"
)
_LEADS_AS_LOSER: Final = Phrase(
    "{player} came last in the deal before, and so leads.", "前回最下位の{player}から始めます。"
)
_ENDED: Final = Phrase(
    "Deal {deal} is over: {first} comes first, and {last} last.",
    "第{deal}ラウンドが終わり、1位は{first}、最下位は{last}です。",
)


def first_deal(rules: Rules, carried: CarryOver, secret: bytes, events: Events) -> DaifugoState:
    """With nobody's place carried over, it is an ordinary first deal."""
    seats = list(range(rules.players))
    order = _with_newcomers(carried.previous_order, rules.players) if carried.previous_order else []
    seating = _seating(rules, 0, order, seats, secret) if order else seats
    state = DaifugoState(rules, 0, carried.scores, order, seating)
    return _begin(state, secret, events)


def begin_play(state: DaifugoState, events: Events) -> None:
    state.phase = Phase.PLAY
    state.turn = _first_leader(state)
    state.rules.layout.begin_play(state)
    if events is not None:
        events.append({"playBegan": {"player": state.turn}})
        if events.explains:
            events.say(_why_they_lead(state))


def leads_by_card(state: DaifugoState) -> bool:
    by_card = not state.previous_order
    for rule in state.rules.house.leads_by_card:
        by_card = rule.leads_by_card(state, by_card)
    return by_card


def end_deal(state: DaifugoState, secret: bytes, events: Events) -> DaifugoState:
    """The next deal, or the finished game."""
    rules, deal = state.rules, state.deal + 1
    order = places.final_order(state)
    scores = state.scores_after(order)
    if events is not None:
        _tell_result(state, order, scores, events)
    if deal == rules.deals:
        state.phase = Phase.OVER
        state.finished = order
        return state
    seating = _seating(rules, deal, order, state.seating, secret)
    following = DaifugoState(rules, deal, scores, order, seating)
    rules.layout.new_deal(state, following)
    return _begin(following, secret, events)


def _with_newcomers(order: list[int], players: int) -> list[int]:
    middle = (len(order) + 1) // 2
    newcomers = [player for player in range(players) if player not in order]
    return order[:middle] + newcomers + order[middle:]


def _seating(
    rules: Rules, deal: int, order: list[int], last: list[int], secret: bytes
) -> list[int]:
    seating = order[::-1]
    for rule in rules.house.seating:
        seating = rule.seating(rules, deal, last, secret, seating)
    return seating


def _begin(state: DaifugoState, secret: bytes, events: Events) -> DaifugoState:
    rules = state.rules
    for rule in rules.house.before_dealing:
        rule.before_dealing(state, secret, events)
    _deal_cards(state, secret, events)
    for rule in rules.house.after_dealing:
        rule.after_dealing(state, events)
    if state.previous_order and rules.has_tax:
        tax.begin(state, events)
    else:
        begin_play(state, events)
    return state


def _deal_cards(state: DaifugoState, secret: bytes, events: Events) -> None:
    rules = state.rules
    unshuffled = DECK.members(without(rules.deck, state.set_aside))
    cards = shuffled(unshuffled, secret, f"deal {state.deal}")
    seats = [state.seating.index(player) for player in range(rules.players)]
    state.set_hands([to_set(cards[seat :: rules.players]) for seat in seats])
    if events is not None:
        sizes = [size(hand) for hand in state.hands]
        seating = state.seating.copy()
        events.append({"dealt": {"deal": state.deal, "seating": seating, "handSizes": sizes}})
        if events.explains:
            events.say(_DEALT.about(deal=state.deal + 1, deals=rules.deals))


def _first_leader(state: DaifugoState) -> int:
    if leads_by_card(state):
        for player in state.seating:
            if common(state.hands[player], state.rules.lead_card):
                return player
    elif state.previous_order:
        return state.previous_order[-1]
    return state.seating[0]


def _why_they_lead(state: DaifugoState) -> Detail:
    leader = Who(state.turn)
    if not leads_by_card(state):
        return (_LEADS_AS_LOSER if state.previous_order else _LEADS).about(player=leader)
    # The first seat also leads when the card is set aside, and nobody else may know which.
    if state.set_aside and state.turn == state.seating[0]:
        return _LEADS.about(player=leader)
    return _LEADS_BY_CARD.about(player=leader, card=Cards(DECK, state.rules.lead_card))


def _tell_result(
    state: DaifugoState, order: list[int], scores: list[int], events: EventLog
) -> None:
    titles = places.titles(order)
    result: Json = {
        "deal": state.deal,
        "order": order.copy(),
        "titles": [title.code for title in titles],
        "points": [after - state.earlier_scores[at] for at, after in enumerate(scores)],
        "scores": scores.copy(),
        "hands": [face_up(DECK, DECK.members(hand)) for hand in state.hands],
    }
    events.append({"dealEnded": result})
    if events.explains:
        reasons = [places.place_reason(state, player) for player in range(len(order))]
        result["explanation"] = {
            "titleNames": [title.spoken(events.voice) for title in titles],
            "reasons": [reason.opening(events.voice) for reason in reasons],
        }
        events.say(_ENDED.about(deal=state.deal + 1, first=Who(order[0]), last=Who(order[-1])))
