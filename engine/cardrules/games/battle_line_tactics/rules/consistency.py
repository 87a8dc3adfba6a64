"""What makes a state one that plays soundly."""

from typing import Final

from cardrules.core.cards import (
    NO_CARD,
    NO_CARDS,
    Card,
    CardSet,
    common,
    first_card,
    joined,
    only,
    outside,
)
from cardrules.core.errors import Inconsistent
from cardrules.core.players import includes
from cardrules.games.battle_line_tactics.rules.cards import (
    ALL_TACTICS,
    ALL_TROOPS,
    BACKS,
    DECK,
    LEADERS,
    NO_TACTICS,
    RUSES,
    TACTIC,
    TROOP,
    Tactics,
    among,
    back_of,
    both,
    other_than,
    tactic_count,
    tactic_set,
    tactics_in,
)
from cardrules.games.battle_line_tactics.rules.state import (
    FLAGS,
    HAND_SIZE,
    MUD_SIZE,
    SCOUT_DRAWS,
    SIDES,
    Phase,
    TacticsState,
    hand_of,
)
from cardrules.line.rules.flags import flag_of, player_of

# A position may count up to ten tactics that it does not show, and ten more can follow.
MOST_TACTICS_PLAYED: Final = 20
_FOREIGN_CARD: Final = "it has a card that is not in this game, under these rules"


def verify(state: TacticsState) -> None:
    for deck in BACKS:
        for card in state.stocks[deck]:
            if back_of(card) != deck:
                raise Inconsistent(f"{DECK.names[card]} is in the wrong deck")
    _verify_troops(state.troops + [only(card) for card in state.stocks[TROOP]])
    in_game = ALL_TACTICS if state.rules.tactics else NO_TACTICS
    _verify_tactics(state.tactics + [tactic_set([card]) for card in state.stocks[TACTIC]], in_game)
    state.line.verify_one_winner()
    for side in range(SIDES):
        _verify_side(state, side)
    for flag in range(FLAGS):
        complete_0, complete_1 = state.is_complete(flag, 0), state.is_complete(flag, 1)
        state.line.verify_first_complete(flag, complete_0, complete_1)
    _verify_tactics_played(state)
    _verify_phase(state)
    if state.drawn != NO_CARD and not state.has(hand_of(state.drawer()), state.drawn):
        raise Inconsistent("the card received is not in the hand of the player who moved last")


def _verify_troops(places: list[CardSet]) -> None:
    seen = NO_CARDS
    for troops in places:
        if outside(troops, ALL_TROOPS):
            raise Inconsistent(_FOREIGN_CARD)
        if common(seen, troops):
            raise _miscounted(first_card(common(seen, troops)), "in two places")
        seen = joined(seen, troops)
    if seen != ALL_TROOPS:
        raise _miscounted(first_card(outside(ALL_TROOPS, seen)), "missing")


def _verify_tactics(places: list[Tactics], in_game: Tactics) -> None:
    seen = NO_TACTICS
    for tactics in places:
        if other_than(tactics, in_game):
            raise Inconsistent(_FOREIGN_CARD)
        if among(seen, tactics):
            raise _miscounted(tactics_in(among(seen, tactics))[0], "in two places")
        seen = both(seen, tactics)
    if seen != in_game:
        raise _miscounted(tactics_in(other_than(in_game, seen))[0], "missing")


def _miscounted(card: Card, how: str) -> Inconsistent:
    return Inconsistent(f"{DECK.names[card]} is {how}")


def _verify_side(state: TacticsState, side: int) -> None:
    misplaced, player = among(state.tactics[side], RUSES), player_of(side)
    if misplaced:
        name = DECK.names[tactics_in(misplaced)[0]]
        raise Inconsistent(f"{name} cannot lie at a flag: once played, it is in the discards")
    if state.count(side) > MUD_SIZE:
        raise Inconsistent(f"a side of flag {flag_of(side)} has more than {MUD_SIZE} cards")
    if among(state.tactics[side], LEADERS) and not includes(state.tactics_played.leaders, player):
        raise Inconsistent(f"player {player} has a leader at a flag, but has played none")


def _verify_tactics_played(state: TacticsState) -> None:
    held = both(state.tactics[hand_of(0)], state.tactics[hand_of(1)])
    to_come = tactic_count(held) + len(state.stocks[TACTIC])
    if max(state.tactics_played.counts) + to_come > MOST_TACTICS_PLAYED:
        raise Inconsistent("tacticsPlayed counts more tactics than the game has")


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
    if phase is Phase.RETURN and state.hand_size() <= HAND_SIZE:
        raise Inconsistent(f"PHASE_RETURN needs more than {HAND_SIZE} cards in hand")
    if phase is Phase.END and not state.rules.claims.waits_for_end():
        raise Inconsistent(
            "no draw is due after the card, so the turn has ended: it waits for `end` only with "
            "manual_claims and without claim_before_play"
        )
