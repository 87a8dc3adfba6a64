"""The deal, and what each legal move does."""

from cardrules.core.cards import BY_SUIT, JOKER, NO_CARD, ONE_JOKER, to_set
from cardrules.core.events import Events
from cardrules.core.players import NOBODY
from cardrules.core.shuffle import shuffled
from cardrules.games.battle_line.moves import CLAIM, END, PASS, BattleLineMove
from cardrules.games.battle_line.options import Rules
from cardrules.games.battle_line.proofs import can_prove, off_the_table
from cardrules.games.battle_line.state import FLAGS, HAND_SIZE, BattleLineState
from cardrules.line.flags import has_won


def deal(rules: Rules, secret: bytes, events: Events) -> BattleLineState:
    cards = shuffled(list(range(JOKER)), secret, "deal 0")
    dealt = 2 * (HAND_SIZE - 1 if rules.jokers else HAND_SIZE)
    joker = ONE_JOKER if rules.jokers else 0
    if events is not None:
        events.append({"dealt": {"player": 0}})
    return BattleLineState(
        rules,
        hands=[to_set(cards[player:dealt:2]) + joker for player in range(2)],
        stock=cards[dealt:],
        sides=[0] * (2 * FLAGS),
        owners=[NOBODY] * FLAGS,
        first_complete=[NOBODY] * FLAGS,
        turn=0,
        played=False,
        drawn=NO_CARD,
        winner=NOBODY,
    )


def apply(before: BattleLineState, move: BattleLineMove, events: Events) -> BattleLineState:
    state = before.successor()
    if move.kind == CLAIM:
        _take(state, move.flag, events)
    elif move.kind == END:
        _end_turn(state, events, draws=True)
    elif move.kind == PASS:
        if events is not None:
            events.append({"passed": {"player": state.turn}})
        _take_all_proven(state, events)
        _end_turn(state, events, draws=False)
    else:
        _place(state, move.card, move.flag, events)
        if state.rules.manual_claims:
            state.played = True
        else:
            _take_all_proven(state, events)
            _end_turn(state, events, draws=True)
    if events is not None and state.winner != NOBODY:
        events.append({"gameEnded": {"winners": state.winners(), "scores": state.scores()}})
    return state


def _place(state: BattleLineState, card: int, flag: int, events: Events) -> None:
    player = state.turn
    state.hands[player] -= 1 << card
    state.sides[2 * flag + player] += 1 << card
    if state.first_complete[flag] == NOBODY and state.is_complete(flag, player):
        state.first_complete[flag] = player
    if events is not None:
        events.append({"cardPlayed": {"player": player, "card": BY_SUIT.names[card], "flag": flag}})


def _take_all_proven(state: BattleLineState, events: Events) -> None:
    available = off_the_table(state)
    for flag in range(FLAGS):
        if state.owners[flag] == NOBODY and can_prove(state, flag, available):
            _take(state, flag, events)


def _take(state: BattleLineState, flag: int, events: Events) -> None:
    state.owners[flag] = state.turn
    if has_won(state.owners, state.turn):
        state.winner = state.turn
    if events is not None:
        events.append({"flagTaken": {"player": state.turn, "flag": flag}})


def _end_turn(state: BattleLineState, events: Events, draws: bool) -> None:
    if state.winner != NOBODY:
        return
    if draws and state.stock:
        state.drawn = state.stock[0]
        state.stock = state.stock[1:]
        state.hands[state.turn] += 1 << state.drawn
        if events is not None:
            events.append({"cardDrawn": {"player": state.turn}})
    state.played = False
    state.turn = 1 - state.turn
