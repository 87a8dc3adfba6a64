"""Which moves are legal: listing them, saying why one is not, and choosing the passive one."""

from typing import Final

from cardrules.core.cards import NO_CARD, NO_CARDS, Card, cards_in, only
from cardrules.core.refusals import NEEDS_OPTION
from cardrules.core.violation import Violation
from cardrules.games.battle_line_tactics.rules import refusals
from cardrules.games.battle_line_tactics.rules.cards import (
    DECK,
    DESERTER,
    PACK,
    REDEPLOY,
    RUSES,
    SCOUT,
    TACTIC,
    TRAITOR,
    TROOP,
    WEATHER,
    in_words,
    is_one_of,
    is_troop,
    tactics_in,
)
from cardrules.games.battle_line_tactics.rules.moves import (
    DRAWS,
    END,
    PASS,
    Kind,
    TacticsMove,
    whose_card,
)
from cardrules.games.battle_line_tactics.rules.state import TacticsState
from cardrules.games.battle_line_tactics.rules.terms import FLAGS, TACTICS, Phase, Rules
from cardrules.line.rules.flags import NO_FLAG, other
from cardrules.line.rules.refusals import ONE_CARD_A_TURN, check_open, check_room

# By card, and then by flag. The ruses, which go to no flag, are the last cards.
PLACINGS: Final = [
    [TacticsMove(Kind.PLACE, Card(card), flag=flag) for flag in range(FLAGS)]
    for card in range(SCOUT)
]


def legal_moves(state: TacticsState) -> list[TacticsMove]:
    if state.phase is Phase.PLAY:
        moves = _plays(state)
    elif state.phase is Phase.RETURN:
        moves = [TacticsMove(Kind.RETURN, card) for card in state.hand().members()]
    elif state.phase is Phase.END:
        moves = [END]
    else:
        moves = [move for move in DRAWS if state.stock_of(move.deck)]
    for flag in state.rules.claims.claimable(state):
        moves.append(TacticsMove(Kind.CLAIM, flag=flag))
    return moves


def passive_move(state: TacticsState) -> TacticsMove:
    """The lowest troop at the first flag that has room, and then a troop drawn. No tactic."""
    troops = state.hand().troops
    if state.phase is Phase.PLAY:
        room = state.flags_with_room(state.turn)
        return PLACINGS[PACK.weakest(troops)][room[0]] if troops and room else PASS
    if state.phase is Phase.RETURN:
        least = PACK.weakest(troops) if troops else state.hand().members()[0]
        return TacticsMove(Kind.RETURN, least)
    if state.phase is Phase.END:
        return END
    return DRAWS[TROOP if state.stock else TACTIC]


def uses_of(state: TacticsState, player: int, tactic: Card, room: list[int]) -> list[TacticsMove]:
    """The ways to play a tactic that the limits allow. `room` is the player's flags with room."""
    if not is_one_of(tactic, RUSES):
        return [PLACINGS[tactic][flag] for flag in _flags_for(state, tactic, room)]
    if tactic == SCOUT:
        return [TacticsMove(Kind.SCOUT, SCOUT)] if state.cards_to_draw() else []
    moves: list[TacticsMove] = []
    for source in state.line.open_flags():
        for target in state.side_cards(source, whose_card(tactic, player)).members():
            if tactic == TRAITOR and not is_troop(target):
                continue
            if tactic != DESERTER:
                for flag in _flags_for(state, target, room):
                    if flag != source or tactic == TRAITOR:
                        moves.append(TacticsMove(Kind.MOVE, tactic, target, flag))
            if tactic != TRAITOR:
                moves.append(TacticsMove(Kind.DISCARD, tactic, target))
    return moves


def _plays(state: TacticsState) -> list[TacticsMove]:
    player, hand = state.turn, state.hand()
    room = state.flags_with_room(player)
    moves: list[TacticsMove] = []
    for troop in cards_in(hand.troops):
        by_flag = PLACINGS[troop]
        for flag in room:
            moves.append(by_flag[flag])
    may_pass = not moves
    for tactic in tactics_in(hand.tactics):
        if state.may_use(player, tactic):
            moves += uses_of(state, player, tactic, room)
    if may_pass:
        moves.append(PASS)
    return moves


def _flags_for(state: TacticsState, card: Card, room: list[int]) -> list[int]:
    return state.line.open_flags() if is_one_of(card, WEATHER) else room


def check(state: TacticsState, move: TacticsMove) -> Violation | None:
    if move.card != NO_CARD and not state.hand().has(move.card):
        return DECK.check_held(NO_CARDS, only(move.card))
    if move.plays_a_card():
        return _check_unplayed(state) or _check_play(state, move)
    if move.kind is Kind.PASS:
        return _check_unplayed(state) or _check_pass(state)
    if move.kind is Kind.CLAIM:
        return state.rules.claims.check_claim(state, move.flag)
    return _check_options(state.rules, move) or _check_follow_up(state, move)


def why_barred(state: TacticsState, player: int, tactic: Card) -> Violation:
    """Which limit keeps the player from using the tactic."""
    if not state.is_ahead_in_tactics(player):
        return refusals.SECOND_LEADER.about(card=in_words(tactic))
    mine, theirs = state.tactics_played[player], state.tactics_played[other(player)]
    return refusals.TOO_MANY_TACTICS.about(card=in_words(tactic), played=mine, other=theirs)


def _check_options(rules: Rules, move: TacticsMove) -> Violation | None:
    kind = move.kind
    if kind is Kind.END:
        return rules.claims.check_end()
    if kind is Kind.RETURN and not rules.tactics:
        return NEEDS_OPTION.about(move=move.verb(), option=TACTICS.name)
    if kind is Kind.DRAW and move.deck == TACTIC and not rules.tactics:
        return NEEDS_OPTION.about(move=move.notation(), option=TACTICS.name)
    return None


def _check_unplayed(state: TacticsState) -> Violation | None:
    if state.phase is Phase.PLAY:
        return None
    if state.phase is Phase.RETURN:
        return refusals.PLAYED_NOW_RETURN.about()
    return ONE_CARD_A_TURN.about() if state.phase is Phase.END else refusals.PLAYED_NOW_DRAW.about()


def _check_pass(state: TacticsState) -> Violation | None:
    return refusals.HAS_A_TROOP.about() if state.can_play_a_troop() else None


def _check_follow_up(state: TacticsState, move: TacticsMove) -> Violation | None:
    """`draw`, `return` and `end`, each of which has its phases."""
    phase, kind = state.phase, move.kind
    if kind is Kind.DRAW and (phase is Phase.DRAW or phase is Phase.SCOUT):
        if state.stock_of(move.deck):
            return None
        return refusals.OTHER_DECK.about(deck=refusals.DECKS[move.deck])
    if phase is Phase.SCOUT:
        return refusals.SCOUT_FIRST.about(count=state.scout_draws)
    if kind is Kind.RETURN:
        return None if phase is Phase.RETURN else refusals.NOTHING_TO_RETURN.about()
    if phase is Phase.RETURN:
        return refusals.RETURN_FIRST.about(count=state.cards_to_return())
    if phase is Phase.END:
        return None if kind is Kind.END else refusals.NOTHING_TO_DRAW.about()
    return refusals.CARD_FIRST.about() if phase is Phase.PLAY else refusals.DRAW_FIRST.about()


def _check_play(state: TacticsState, move: TacticsMove) -> Violation | None:
    if not is_troop(move.card) and not state.may_use(state.turn, move.card):
        return why_barred(state, state.turn, move.card)
    if move.kind is Kind.PLACE:
        return _check_room(state, move.card, move.flag)
    if move.kind is Kind.SCOUT:
        return None if state.cards_to_draw() else refusals.NOTHING_TO_SCOUT.about()
    return _check_target(state, move)


def _check_target(state: TacticsState, move: TacticsMove) -> Violation | None:
    own = move.card == REDEPLOY
    source = state.flag_with(move.target, whose_card(move.card, state.turn))
    if source == NO_FLAG or (move.card == TRAITOR and not is_troop(move.target)):
        misplaced = refusals.NOT_ON_YOUR_SIDE if own else refusals.NOT_ON_THEIR_SIDE
        return (misplaced if source == NO_FLAG else refusals.NOT_A_TROOP).about(
            card=in_words(move.card), target=in_words(move.target)
        )
    closed = check_open(state.line, source)
    if closed is not None or move.kind is Kind.DISCARD:
        return closed
    if own and move.flag == source:
        return refusals.ALREADY_THERE.about(target=in_words(move.target), flag=move.flag)
    return _check_room(state, move.target, move.flag)


def _check_room(state: TacticsState, card: Card, flag: int) -> Violation | None:
    return check_open(state.line, flag) if is_one_of(card, WEATHER) else check_room(state, flag)
