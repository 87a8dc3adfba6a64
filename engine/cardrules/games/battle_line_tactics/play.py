"""The deal, and what each legal move does to the cards."""

from cardrules.core.cards import to_set
from cardrules.core.events import Events
from cardrules.core.fields import Json
from cardrules.core.players import NOBODY
from cardrules.core.shuffle import shuffled
from cardrules.games.battle_line_tactics import turns
from cardrules.games.battle_line_tactics.cards import (
    CARDS,
    CAVALRY,
    DECK,
    DECK_NAMES,
    REDEPLOY,
    TROOPS,
    back_of,
)
from cardrules.games.battle_line_tactics.moves import (
    CLAIM,
    DRAW,
    END,
    LOOK_AHEAD,
    MOVE,
    PASS,
    PLACE,
    RETURN,
    TacticsMove,
)
from cardrules.games.battle_line_tactics.options import Rules
from cardrules.games.battle_line_tactics.state import (
    DISCARDS,
    FLAGS,
    HAND_SIZE,
    HANDS,
    OVER,
    PLACES,
    TacticsState,
)
from cardrules.line.flags import only_complete


def deal(rules: Rules, secret: bytes, events: Events) -> TacticsState:
    order = shuffled(list(range(TROOPS)), secret, "deal 0")
    tactics = shuffled(list(range(TROOPS, CARDS)), secret, "tactics 0") if rules.tactics else []
    troops = [0] * PLACES
    for player in range(2):
        troops[HANDS + player] = to_set(order[player : 2 * HAND_SIZE : 2])
    if events is not None:
        events.append({"dealt": {"player": 0}})
    stocks = [order[2 * HAND_SIZE :], tactics]
    return TacticsState(
        rules, troops, [0] * PLACES, stocks, [NOBODY] * FLAGS, [NOBODY] * FLAGS, [0, 0]
    )


def apply(before: TacticsState, move: TacticsMove, events: Events) -> TacticsState:
    state = before.successor()
    if move.kind == DRAW:
        _draw(state, move.deck, events)
        turns.after_draw(state, events)
    elif move.kind == RETURN:
        _put_back(state, move.card, events)
        turns.after_scouting(state, events)
    elif move.kind == CLAIM:
        turns.take(state, move.flag, events)
    elif move.kind == PASS:
        turns.pass_turn(state, events)
    elif move.kind == END:
        turns.next_turn(state, events)
    else:
        _play(state, move, events)
        turns.after_card(state, move.kind == LOOK_AHEAD, events)
    if events is not None and state.phase == OVER:
        events.append({"gameEnded": {"winners": state.winners(), "scores": state.scores()}})
    return state


def _play(state: TacticsState, move: TacticsMove, events: Events) -> None:
    player, card = state.turn, move.card
    state.toggle(HANDS + player, card)
    if card >= TROOPS:
        state.tactics_played[player] += 1
        if card < CAVALRY:
            state.leaders |= 1 << player
    if move.kind == PLACE:
        _toggle_at_flag(state, 2 * move.flag + player, card)
        if events is not None:
            name = DECK.names[card]
            events.append({"cardPlayed": {"player": player, "card": name, "flag": move.flag}})
        return
    state.toggle(DISCARDS, card)
    if events is not None:
        events.append({"tacticUsed": {"player": player, "card": DECK.names[card]}})
    if move.kind != LOOK_AHEAD:
        _move_target(state, move, events)


def _move_target(state: TacticsState, move: TacticsMove, events: Events) -> None:
    player = state.turn
    side = state.side_with(move.target, player if move.card == REDEPLOY else 1 - player)
    _toggle_at_flag(state, side, move.target)
    if move.kind == MOVE:
        _toggle_at_flag(state, 2 * move.flag + player, move.target)
    else:
        state.toggle(DISCARDS, move.target)
    if events is not None:
        name = DECK.names[move.target]
        told: Json = {"player": player, "card": name, "fromFlag": side // 2, "fromSide": side % 2}
        if move.kind == MOVE:
            told["toFlag"] = move.flag
        events.append({"cardMoved" if move.kind == MOVE else "cardDiscarded": told})


def _toggle_at_flag(state: TacticsState, side: int, card: int) -> None:
    """Adds or removes a card, and reckons anew who completed the flag first."""
    state.toggle(side, card)
    flag = side // 2
    complete_0, complete_1 = state.is_complete(flag, 0), state.is_complete(flag, 1)
    if not (complete_0 and complete_1):
        state.first_complete[flag] = only_complete(complete_0, complete_1)
    elif state.first_complete[flag] == NOBODY:
        # MUD has left and completed both at once. As ever, the last to act loses a tie.
        state.first_complete[flag] = 1 - state.turn


def _draw(state: TacticsState, deck: int, events: Events) -> None:
    stock = state.stocks[deck]
    state.drawn = stock[0]
    state.stocks[deck] = stock[1:]
    state.toggle(HANDS + state.turn, state.drawn)
    if events is not None:
        events.append({"cardDrawn": {"player": state.turn, "deck": DECK_NAMES[deck]}})


def _put_back(state: TacticsState, card: int, events: Events) -> None:
    deck = back_of(card)
    state.toggle(HANDS + state.turn, card)
    state.stocks[deck] = [card, *state.stocks[deck]]
    if events is not None:
        events.append({"cardReturned": {"player": state.turn, "deck": DECK_NAMES[deck]}})
