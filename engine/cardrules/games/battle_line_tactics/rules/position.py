"""Positions and views."""

from typing import Final

from cardrules.core.cards import Card, CardSet, joined, to_set
from cardrules.core.json_reader import Json, JsonReader
from cardrules.core.piles import PILE_FIELDS, CardPool, Pile, Sight, deal_hidden, face_up
from cardrules.core.players import player_set, players_in, with_player
from cardrules.games.battle_line_tactics.rules.cards import (
    ALL_TACTICS,
    ALL_TROOPS,
    BACKS,
    CARDS,
    DECK,
    LEADERS,
    NO_TACTICS,
    PACK,
    TACTIC,
    TROOP,
    among,
    back_of,
    both,
    is_troop,
    tactic_count,
    tactics_of,
    together,
    troops_of,
)
from cardrules.games.battle_line_tactics.rules.consistency import MOST_TACTICS_PLAYED
from cardrules.games.battle_line_tactics.rules.limits import NONE_PLAYED, TacticsPlayed
from cardrules.games.battle_line_tactics.rules.state import (
    DISCARDS,
    FLAGS,
    LAST_PASS,
    PHASES,
    SCOUT_DRAWS,
    SIDES,
    Phase,
    TacticsState,
    hand_of,
)
from cardrules.games.battle_line_tactics.words.listing import Rules
from cardrules.line.rules.flags import open_line, side_at
from cardrules.line.rules.position import (
    LINE_FIELDS,
    ListedFlags,
    drawn_set,
    flags_view,
    read_received,
)

POSITION_FIELDS: Final[tuple[str, ...]] = (
    *LINE_FIELDS,
    "tacticsStock",
    "discards",
    "troopsHeld",
    "tacticsHeld",
    "tacticsPlayed",
    "leaderPlayedBy",
    "phase",
    "scoutDraws",
    "passes",
)
_STOCK_FIELDS: Final = ("stock", "tacticsStock")
_HELD_FIELDS: Final = ("troopsHeld", "tacticsHeld")
_PHASE_NAMES: Final[tuple[str, ...]] = tuple([phase.value for phase in PHASES])


def view(state: TacticsState, sight: Sight) -> Json:
    places = [together(state.troops[at], state.tactics[at]) for at in range(DISCARDS)]
    return {
        "hands": sight.hands(places[SIDES:]),
        "stock": sight.pile(state.stocks[TROOP]),
        "flags": flags_view(DECK, places, state.line),
        "turn": state.turn,
        "played": state.is_mid_turn(),
        "received": sight.received(state.drawer(), drawn_set(state.drawn)),
        "tacticsStock": sight.pile(state.stocks[TACTIC]),
        "discards": face_up(DECK, state.cards_at(DISCARDS)),
        "troopsHeld": [PACK.count(state.troops[hand_of(player)]) for player in range(2)],
        "tacticsHeld": [tactic_count(state.tactics[hand_of(player)]) for player in range(2)],
        "tacticsPlayed": state.tactics_played.counts.copy(),
        "leaderPlayedBy": players_in(state.tactics_played.leaders),
        "phase": _PHASE_NAMES[PHASES.index(state.phase)],
        "scoutDraws": state.scout_draws,
        "passes": state.passes,
    }


def read_position(rules: Rules, position: JsonReader, secret: bytes) -> TacticsState:
    pool = CardPool(DECK, together(ALL_TROOPS, ALL_TACTICS if rules.tactics else NO_TACTICS))
    hands = pool.hands(position)
    stocks = [pool.pile(position.child(name, PILE_FIELDS)) for name in _STOCK_FIELDS]
    flags = ListedFlags(pool, position, FLAGS)
    discards = to_set(pool.face_up(position.child("discards", PILE_FIELDS)))

    order = pool.shuffled(secret)
    unlisted = [[card for card in order if back_of(card) == back] for back in BACKS]
    held = [_deal_hand(position, player, hands[player], unlisted) for player in range(2)]
    decks = [deal_hidden(stocks[back], unlisted[back]) + unlisted[back] for back in BACKS]

    places = [*flags.sides, *held, discards]
    troops = [troops_of(cards) for cards in places]
    tactics = [tactics_of(cards) for cards in places]
    state = TacticsState(rules, troops, tactics, decks, open_line(FLAGS), NONE_PLAYED)
    state.line = flags.line(state.is_complete)
    state.tactics_played = _read_tactics_played(state, position)
    _read_turn(state, position)
    state.drawn = read_received(DECK, position, hands[state.drawer()])
    return state


def _by_player(position: JsonReader, name: str, most: int) -> list[int]:
    numbers = position.numbers(name, 0, most)
    if len(numbers) not in (0, 2):
        raise position.error(name, f"needs a number for each of the 2 players, not {len(numbers)}")
    return numbers


def _deal_hand(
    position: JsonReader, player: int, hand: Pile, unlisted: list[list[Card]]
) -> CardSet:
    """The whole hand, with each kind of hidden card dealt from its own cards."""
    tactics_listed = len([card for card in hand.cards if not is_troop(card)])
    listed = [len(hand.cards) - tactics_listed, tactics_listed]
    counts = [_by_player(position, name, CARDS) for name in _HELD_FIELDS]
    hidden = [hand.hidden, 0]
    for back in BACKS:
        if counts[back]:
            of_this_kind = counts[back][player] - listed[back]
            disagree = back == TACTIC and len(counts[TROOP]) > 0 and of_this_kind != hidden[TACTIC]
            if disagree or not 0 <= of_this_kind <= hand.hidden:
                raise position.error(
                    _HELD_FIELDS[back],
                    f"does not fit {hand.path}, which lists {listed[TROOP]} troops and "
                    f"{listed[TACTIC]} tactics and hides {hand.hidden} cards",
                )
            hidden[back], hidden[1 - back] = of_this_kind, hand.hidden - of_this_kind
    cards = to_set(hand.cards)
    for back in BACKS:
        if hidden[back] > len(unlisted[back]):
            raise position.error(
                f"hands[{player}].hidden",
                f"needs {hidden[back]} {'tactics' if back else 'troops'}, but only "
                f"{len(unlisted[back])} are left that are listed nowhere",
            )
        dealt = deal_hidden(Pile(hand.path, [], hidden[back]), unlisted[back])
        cards = joined(cards, to_set(dealt))
    return cards


def _read_tactics_played(state: TacticsState, position: JsonReader) -> TacticsPlayed:
    given = _by_player(position, "tacticsPlayed", MOST_TACTICS_PLAYED)
    leaders = player_set(position.players("leaderPlayedBy", 2))
    counts: list[int] = []
    for player in range(2):
        on_table = NO_TACTICS
        for flag in range(FLAGS):
            on_table = both(on_table, state.tactics[side_at(flag, player)])
        counts.append(given[player] if given else tactic_count(on_table))
        if among(on_table, LEADERS):
            leaders = with_player(leaders, player)
    return TacticsPlayed(counts, leaders)


def _read_turn(state: TacticsState, position: JsonReader) -> None:
    state.turn = position.number("turn", 0, 1)
    state.passes = position.number("passes", 0, LAST_PASS)
    state.scout_draws = position.number("scoutDraws", 0, SCOUT_DRAWS)
    played = position.flag("played")
    implied = Phase.PLAY if not played else Phase.DRAW if state.can_draw() else Phase.END
    state.phase = PHASES[position.choice("phase", _PHASE_NAMES, PHASES.index(implied))]
    if played and state.phase is Phase.PLAY:
        raise position.error("played", "cannot be true in PHASE_PLAY, before the turn's card")
    if state.is_decided():
        state.phase = Phase.OVER
