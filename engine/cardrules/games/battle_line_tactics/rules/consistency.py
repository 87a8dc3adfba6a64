"""What makes a state one that plays soundly."""

from cardrules.core.cards import NO_CARD
from cardrules.core.errors import Inconsistent
from cardrules.core.players import includes
from cardrules.games.battle_line_tactics.rules.cards import DECK, LEADERS, RUSES, is_one_of
from cardrules.games.battle_line_tactics.rules.state import TacticsState
from cardrules.games.battle_line_tactics.rules.terms import (
    HAND_SIZE,
    MOST_TACTICS_PLAYED,
    MUD_SIZE,
    SCOUT_DRAWS,
    Phase,
)
from cardrules.line.rules.flags import player_of


def verify(state: TacticsState) -> None:
    for side, cards in enumerate(state.sides):
        if cards.has_any(RUSES):
            name = DECK.names[next(card for card in cards.members() if is_one_of(card, RUSES))]
            raise Inconsistent(f"{name} cannot lie at a flag: once played, it is in the discards")
        player = player_of(side)
        if cards.has_any(LEADERS) and not includes(state.leader_played_by, player):
            raise Inconsistent(f"player {player} has a leader at a flag, but has played none")
    state.verify_flags(MUD_SIZE)
    held = state.hands[0].tactic_count() + state.hands[1].tactic_count()
    if max(state.tactics_played) + held + len(state.tactics_stock) > MOST_TACTICS_PLAYED:
        raise Inconsistent("tacticsPlayed counts more tactics than the game has")
    _verify_phase(state)
    if state.drawn != NO_CARD and not state.hands[state.drawer()].has(state.drawn):
        raise Inconsistent("the card received is not in the hand of the player who moved last")


def _verify_phase(state: TacticsState) -> None:
    phase = state.phase
    if (phase is Phase.OVER) != state.is_decided():
        raise Inconsistent("PHASE_OVER goes with a line that is won or with two passes")
    if phase is Phase.DRAW and not state.can_draw():
        raise Inconsistent(f"PHASE_DRAW needs a card to draw, and fewer than {HAND_SIZE} in hand")
    if not state.rules.tactics and phase in (Phase.SCOUT, Phase.RETURN):
        raise Inconsistent(f"{phase.value} needs the option tactics")
    if phase is Phase.SCOUT and not 0 < state.scout_draws <= state.cards_to_draw():
        raise Inconsistent(
            f"PHASE_SCOUT needs scoutDraws, from 1 to {SCOUT_DRAWS}, and as many cards to draw"
        )
    if phase is not Phase.SCOUT and state.scout_draws:
        raise Inconsistent("scoutDraws goes with PHASE_SCOUT only")
    if phase is Phase.RETURN and state.cards_to_return() <= 0:
        raise Inconsistent(f"PHASE_RETURN needs more than {HAND_SIZE} cards in hand")
    if phase is Phase.END:
        state.rules.claims.verify_waiting("no draw is due after the card, so the turn has ended")
