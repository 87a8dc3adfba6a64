"""What makes a state one that plays soundly."""

from typing import Final

from cardrules.core.bits import bit_count, lowest
from cardrules.core.cards import NO_CARD
from cardrules.core.errors import Inconsistent
from cardrules.games.battle_line_tactics.cards import (
    ALL_TACTICS,
    ALL_TROOPS,
    DECK,
    LEADER_BITS,
    PLACED_BITS,
    TACTIC,
    TROOP,
    TROOPS,
    back_of,
)
from cardrules.games.battle_line_tactics.state import (
    DRAWING,
    ENDING,
    FLAGS,
    HAND_SIZE,
    HANDS,
    MUD_SIZE,
    OVER,
    PHASES,
    RETURNING,
    SCOUT_DRAWS,
    SCOUTING,
    TacticsState,
)
from cardrules.line.flags import verify_first_complete, verify_one_winner

# A position may count up to ten tactics that it does not show, and ten more can follow.
MOST_TACTICS_PLAYED: Final = 20


def verify(state: TacticsState) -> None:
    for deck in range(2):
        for card in state.stocks[deck]:
            if back_of(card) != deck:
                raise Inconsistent(f"{DECK.names[card]} is in the wrong deck")
    _verify_cards(state.troops, state.stocks[TROOP], 0, ALL_TROOPS)
    in_game = ALL_TACTICS if state.rules.tactics else 0
    _verify_cards(state.tactics, state.stocks[TACTIC], TROOPS, in_game)
    verify_one_winner(state.owners)
    for side in range(HANDS):
        _verify_side(state, side)
    for flag in range(FLAGS):
        owner, first = state.owners[flag], state.first_complete[flag]
        complete_0, complete_1 = state.is_complete(flag, 0), state.is_complete(flag, 1)
        verify_first_complete(flag, owner, first, complete_0, complete_1)
    _verify_tactics_played(state)
    _verify_phase(state)
    if state.drawn != NO_CARD and not state.has(HANDS + state.drawer(), state.drawn):
        raise Inconsistent("the card received is not in the hand of the player who moved last")


def _verify_cards(places: list[int], stock: list[int], first_card: int, in_game: int) -> None:
    """Each card of one kind is there once. Its bit in these sets is `card - first_card`."""
    seen = 0
    for cards in places + [1 << card - first_card for card in stock]:
        if cards & ~in_game:
            raise Inconsistent("it has a card that is not in this game, under these rules")
        if seen & cards:
            raise Inconsistent(f"{DECK.names[first_card + lowest(seen & cards)]} is in two places")
        seen |= cards
    if seen != in_game:
        raise Inconsistent(f"{DECK.names[first_card + lowest(in_game - seen)]} is missing")


def _verify_side(state: TacticsState, side: int) -> None:
    misplaced = state.tactics[side] & ~PLACED_BITS
    if misplaced:
        name = DECK.names[TROOPS + lowest(misplaced)]
        raise Inconsistent(f"{name} cannot lie at a flag: once played, it is in the discards")
    if state.count(side) > MUD_SIZE:
        raise Inconsistent(f"a side of flag {side // 2} has more than {MUD_SIZE} cards")
    if state.tactics[side] & LEADER_BITS and not state.leaders >> side % 2 & 1:
        raise Inconsistent(f"player {side % 2} has a leader at a flag, but has played none")


def _verify_tactics_played(state: TacticsState) -> None:
    held = state.tactics[HANDS] | state.tactics[HANDS + 1]
    to_come = bit_count(held) + len(state.stocks[TACTIC])
    if max(state.tactics_played) + to_come > MOST_TACTICS_PLAYED:
        raise Inconsistent("tacticsPlayed counts more tactics than the game has")


def _verify_phase(state: TacticsState) -> None:
    phase = state.phase
    if (phase == OVER) != state.is_decided():
        raise Inconsistent("PHASE_OVER goes with a line that is won or with two passes")
    if phase == DRAWING and not state.can_draw():
        raise Inconsistent(f"PHASE_DRAW needs a card to draw, and fewer than {HAND_SIZE} in hand")
    if phase in (SCOUTING, RETURNING) and not state.rules.tactics:
        raise Inconsistent(f"{PHASES[phase]} needs the option tactics")
    if phase == SCOUTING and not 0 < state.scout_draws <= state.cards_to_draw():
        raise Inconsistent(
            f"PHASE_SCOUT needs scoutDraws, from 1 to {SCOUT_DRAWS}, and as many cards to draw"
        )
    if phase != SCOUTING and state.scout_draws:
        raise Inconsistent("scoutDraws goes with PHASE_SCOUT only")
    if phase == RETURNING and state.hand_size() <= HAND_SIZE:
        raise Inconsistent(f"PHASE_RETURN needs more than {HAND_SIZE} cards in hand")
    if phase == ENDING and not state.rules.needs_end:
        raise Inconsistent(
            "no draw is due after the card, so the turn has ended: it waits for `end` only with "
            "manual_claims and without claim_before_play"
        )
