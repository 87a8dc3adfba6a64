"""A state's bytes. Hands have a fixed width; the lengths of sides and decks are public."""

from typing import Final

from cardrules.core.binary import Reader, Writer
from cardrules.games.battle_line_tactics.cards import CARDS
from cardrules.games.battle_line_tactics.options import Rules
from cardrules.games.battle_line_tactics.state import (
    FLAGS,
    HANDS,
    LAST_PASS,
    PHASES,
    PLACES,
    SCOUT_DRAWS,
    TacticsState,
)

_TROOP_BYTES: Final = 8
_TACTIC_BYTES: Final = 2


def write_state(state: TacticsState, out: Writer) -> None:
    for stock in state.stocks:
        out.sequence(stock)
    for flag in range(FLAGS):
        out.optional(state.owners[flag])
        out.optional(state.first_complete[flag])
    for played in state.tactics_played:
        out.byte(played)
    for side in range(HANDS):
        out.sequence(state.cards_at(side))
    for place in range(HANDS, PLACES):
        out.cards(state.troops[place], _TROOP_BYTES)
        out.cards(state.tactics[place], _TACTIC_BYTES)
    out.byte(state.leaders)
    out.byte(state.turn)
    out.byte(state.phase)
    out.byte(state.scout_draws)
    out.byte(state.passes)
    out.optional(state.drawn)


def read_state(rules: Rules, reader: Reader) -> TacticsState:
    stocks = [reader.sequence(CARDS, "a card of a deck") for _ in range(2)]
    owners: list[int] = []
    first_complete: list[int] = []
    for _ in range(FLAGS):
        owners.append(reader.optional(2, "a flag's owner"))
        first_complete.append(reader.optional(2, "who completed a flag first"))
    played = [reader.byte(), reader.byte()]
    state = TacticsState(rules, [0] * PLACES, [0] * PLACES, stocks, owners, first_complete, played)
    for side in range(HANDS):
        for card in reader.sequence(CARDS, "a card at a flag"):
            state.toggle(side, card)
    for place in range(HANDS, PLACES):
        state.troops[place] = reader.cards(_TROOP_BYTES)
        state.tactics[place] = reader.cards(_TACTIC_BYTES)
    state.leaders = reader.below(4, "who has played a leader")
    state.turn = reader.below(2, "the turn")
    state.phase = reader.below(len(PHASES), "the phase")
    state.scout_draws = reader.below(SCOUT_DRAWS + 1, "the number of SCOUT's draws")
    state.passes = reader.below(LAST_PASS + 1, "the number of passes")
    state.drawn = reader.optional(CARDS, "the card drawn")
    return state
