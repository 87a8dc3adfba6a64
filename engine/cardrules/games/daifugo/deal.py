"""A deal's beginning and end: seats, dealing, the first lead and the score."""

from cardrules.core.cards import NATURALS, to_set
from cardrules.core.events import Events
from cardrules.core.piles import face_up
from cardrules.core.shuffle import shuffled
from cardrules.games.daifugo import places, tax
from cardrules.games.daifugo.cards import DECK
from cardrules.games.daifugo.options import Rules
from cardrules.games.daifugo.state import OVER, PLAYING, DaifugoState


def first_deal(rules: Rules, secret: bytes, events: Events) -> DaifugoState:
    players = rules.players
    state = DaifugoState(rules, 0, [0] * players, [], list(range(players)), [0] * players)
    _deal_cards(state, secret, events)
    begin_play(state, events)
    return state


def begin_play(state: DaifugoState, events: Events) -> None:
    state.phase = PLAYING
    state.turn = _first_leader(state)
    if events is not None:
        events.append({"playBegan": {"player": state.turn}})


def end_deal(state: DaifugoState, secret: bytes, events: Events) -> DaifugoState:
    """The next deal, or the finished game."""
    order = places.final_order(state)
    scores = state.scores_after(order)
    if events is not None:
        result = {
            "deal": state.deal,
            "order": order,
            "titles": places.titles(order),
            "points": [after - state.earlier_scores[at] for at, after in enumerate(scores)],
            "scores": scores,
            "hands": [face_up(DECK, DECK.members(hand)) for hand in state.hands],
        }
        events.append({"dealEnded": result})
    if state.deal + 1 < state.rules.deals:
        return _next_deal(state, order, scores, secret, events)
    state.phase = OVER
    state.finished = order
    if events is not None:
        events.append({"gameEnded": {"winners": state.winners(), "scores": state.scores()}})
    return state


def _next_deal(
    ended: DaifugoState, order: list[int], scores: list[int], secret: bytes, events: Events
) -> DaifugoState:
    seating = _next_seating(ended, order, secret)
    state = DaifugoState(ended.rules, ended.deal + 1, scores, order, seating, [0] * len(order))
    _deal_cards(state, secret, events)
    tax.begin(state, events)
    return state


def _next_seating(ended: DaifugoState, order: list[int], secret: bytes) -> list[int]:
    every, deal = ended.rules.reseat_every, ended.deal + 1
    if not every:
        return order[::-1]
    if deal % every:
        return ended.seating
    return shuffled(list(range(len(order))), secret, f"seats {deal}")


def _deal_cards(state: DaifugoState, secret: bytes, events: Events) -> None:
    if state.rules.blind_cards:
        # A shuffle of their own: skipping jokers in the deal's would favour some seats with them.
        naturals = shuffled(DECK.members(NATURALS), secret, f"blind {state.deal}")
        state.set_aside = to_set(naturals[: state.rules.blind_cards])
    cards = shuffled(DECK.members(state.rules.deck - state.set_aside), secret, f"deal {state.deal}")
    for seat, player in enumerate(state.seating):
        state.hands[player] = to_set(cards[seat :: state.rules.players])
    if events is not None:
        sizes = [len(DECK.members(hand)) for hand in state.hands]
        seating = state.seating.copy()
        events.append({"dealt": {"deal": state.deal, "seating": seating, "handSizes": sizes}})


def _first_leader(state: DaifugoState) -> int:
    if state.previous_order and not state.rules.lead_card_every_deal:
        return state.previous_order[-1]
    holders = [player for player in state.seating if state.hands[player] & state.rules.lead_card]
    return holders[0] if holders else state.seating[0]
