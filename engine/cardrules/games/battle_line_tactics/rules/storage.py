"""A state's bytes. Hands have a fixed width; the lengths of sides and decks are public."""

from typing import Final

from cardrules.core.binary import Reader, Writer
from cardrules.core.cards import NO_CARDS
from cardrules.core.errors import Inconsistent
from cardrules.games.battle_line_tactics.rules.cards import CARDS, DECK, NO_TACTICS, Tactics
from cardrules.games.battle_line_tactics.rules.limits import NONE_PLAYED, TacticsPlayed
from cardrules.games.battle_line_tactics.rules.state import (
    FLAGS,
    LAST_PASS,
    PHASES,
    PLACES,
    SCOUT_DRAWS,
    SIDES,
    TacticsState,
)
from cardrules.games.battle_line_tactics.words.listing import Rules
from cardrules.line.rules.flags import read_line

_TROOP_BYTES: Final = 8
_TACTIC_BYTES: Final = 2


def write_state(state: TacticsState, out: Writer) -> None:
    for stock in state.stocks:
        out.card_list(stock)
    state.line.write(out)
    for count in state.tactics_played.counts:
        out.byte(count)
    for side in range(SIDES):
        out.card_list(state.cards_at(side))
    for place in range(SIDES, PLACES):
        out.cards(state.troops[place], _TROOP_BYTES)
        out.bits(state.tactics[place], _TACTIC_BYTES)
    out.players(state.tactics_played.leaders)
    out.byte(state.turn)
    out.byte(PHASES.index(state.phase))
    out.byte(state.scout_draws)
    out.byte(state.passes)
    out.optional(state.drawn)


def read_state(rules: Rules, reader: Reader) -> TacticsState:
    stocks = [reader.card_list(CARDS, "a card of a deck") for _ in range(2)]
    line = read_line(reader, FLAGS)
    counts = [reader.byte(), reader.byte()]
    troops, tactics = [NO_CARDS] * PLACES, [NO_TACTICS] * PLACES
    state = TacticsState(rules, troops, tactics, stocks, line, NONE_PLAYED)
    for side in range(SIDES):
        for card in reader.card_list(CARDS, "a card at a flag"):
            if state.has(side, card):
                raise Inconsistent(f"{DECK.names[card]} is in two places")
            state.put(side, card)
    for place in range(SIDES, PLACES):
        state.troops[place] = reader.cards(_TROOP_BYTES)
        state.tactics[place] = Tactics(reader.bits(_TACTIC_BYTES))
    state.tactics_played = TacticsPlayed(counts, reader.players(2, "who has played a leader"))
    state.turn = reader.below(2, "the turn")
    state.phase = PHASES[reader.below(len(PHASES), "the phase")]
    state.scout_draws = reader.below(SCOUT_DRAWS + 1, "the number of SCOUT's draws")
    state.passes = reader.below(LAST_PASS + 1, "the number of passes")
    state.drawn = reader.optional_card(CARDS, "the card drawn")
    return state
