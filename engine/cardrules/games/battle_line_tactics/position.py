"""Positions and views."""

from typing import Final

from cardrules.core.bits import bit_count, indexes
from cardrules.core.cards import NO_CARD, to_set
from cardrules.core.fields import Fields, Json
from cardrules.core.piles import PILE_FIELDS, CardPool, Pile, Sight, deal_hidden, face_up
from cardrules.core.players import NOBODY
from cardrules.games.battle_line_tactics.cards import (
    ALL_TACTICS,
    ALL_TROOPS,
    CARDS,
    DECK,
    LEADER_BITS,
    TACTIC,
    TROOP,
    TROOPS,
    back_of,
    joined,
)
from cardrules.games.battle_line_tactics.consistency import MOST_TACTICS_PLAYED
from cardrules.games.battle_line_tactics.options import Rules
from cardrules.games.battle_line_tactics.state import (
    DISCARDS,
    DRAWING,
    ENDING,
    FLAGS,
    HANDS,
    LAST_PASS,
    OVER,
    PHASES,
    PLAYING,
    SCOUT_DRAWS,
    TacticsState,
)
from cardrules.line.flags import only_complete
from cardrules.line.positions import LINE_FIELDS, ListedFlags, flags_view, read_received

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


def view(state: TacticsState, sight: Sight) -> Json:
    places = [joined(state.troops[at], state.tactics[at]) for at in range(DISCARDS)]
    drawn = 0 if state.drawn == NO_CARD else 1 << state.drawn
    return {
        "hands": sight.hands(places[HANDS:]),
        "stock": sight.pile(state.stocks[TROOP]),
        "flags": flags_view(DECK, places, state.owners, state.first_complete),
        "turn": state.turn,
        "played": state.is_mid_turn(),
        "received": sight.received(state.drawer(), drawn),
        "tacticsStock": sight.pile(state.stocks[TACTIC]),
        "discards": face_up(DECK, state.cards_at(DISCARDS)),
        "troopsHeld": [bit_count(hand) for hand in state.troops[HANDS:DISCARDS]],
        "tacticsHeld": [bit_count(hand) for hand in state.tactics[HANDS:DISCARDS]],
        "tacticsPlayed": state.tactics_played.copy(),
        "leaderPlayedBy": indexes(state.leaders),
        "phase": PHASES[state.phase],
        "scoutDraws": state.scout_draws,
        "passes": state.passes,
    }


def read_position(rules: Rules, position: Fields, secret: bytes) -> TacticsState:
    pool = CardPool(DECK, joined(ALL_TROOPS, ALL_TACTICS if rules.tactics else 0))
    hands = pool.hands(position)
    stocks = [pool.pile(position.child(name, PILE_FIELDS)) for name in _STOCK_FIELDS]
    flags = ListedFlags(pool, position, FLAGS)
    discards = to_set(pool.face_up(position.child("discards", PILE_FIELDS)))

    order = pool.shuffled(secret)
    unlisted = [[card for card in order if back_of(card) == back] for back in range(2)]
    held = [_deal_hand(position, player, hands[player], unlisted) for player in range(2)]
    decks = [deal_hidden(stocks[back], unlisted[back]) + unlisted[back] for back in range(2)]

    places = [*flags.sides, *held, discards]
    troops = [cards & ALL_TROOPS for cards in places]
    tactics = [cards >> TROOPS for cards in places]
    state = TacticsState(rules, troops, tactics, decks, flags.owners, flags.first_complete, [0, 0])
    for flag in range(FLAGS):
        if state.first_complete[flag] == NOBODY:
            state.first_complete[flag] = only_complete(
                state.is_complete(flag, 0), state.is_complete(flag, 1)
            )
    _read_tactics_played(state, position)
    _read_turn(state, position)
    state.drawn = read_received(DECK, position, hands[state.drawer()])
    return state


def _by_player(position: Fields, name: str, most: int) -> list[int]:
    numbers = position.numbers(name, 0, most)
    if len(numbers) not in (0, 2):
        raise position.error(name, f"needs a number for each of the 2 players, not {len(numbers)}")
    return numbers


def _deal_hand(position: Fields, player: int, hand: Pile, unlisted: list[list[int]]) -> int:
    """The whole hand, with each kind of hidden card dealt from its own cards."""
    tactics_listed = len([card for card in hand.cards if card >= TROOPS])
    listed = [len(hand.cards) - tactics_listed, tactics_listed]
    counts = [_by_player(position, name, CARDS) for name in _HELD_FIELDS]
    hidden = [hand.hidden, 0]
    for back in range(2):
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
    for back in range(2):
        if hidden[back] > len(unlisted[back]):
            raise position.error(
                f"hands[{player}].hidden",
                f"needs {hidden[back]} {'tactics' if back else 'troops'}, but only "
                f"{len(unlisted[back])} are left that are listed nowhere",
            )
        cards += to_set(deal_hidden(Pile(hand.path, [], hidden[back]), unlisted[back]))
    return cards


def _read_tactics_played(state: TacticsState, position: Fields) -> None:
    given = _by_player(position, "tacticsPlayed", MOST_TACTICS_PLAYED)
    state.leaders = to_set(position.players("leaderPlayedBy", 2))
    for player in range(2):
        on_table = sum(state.tactics[player:HANDS:2])
        state.tactics_played[player] = given[player] if given else bit_count(on_table)
        if on_table & LEADER_BITS:
            state.leaders |= 1 << player


def _read_turn(state: TacticsState, position: Fields) -> None:
    state.turn = position.number("turn", 0, 1)
    state.passes = position.number("passes", 0, LAST_PASS)
    state.scout_draws = position.number("scoutDraws", 0, SCOUT_DRAWS)
    played = position.flag("played")
    implied = PLAYING if not played else DRAWING if state.can_draw() else ENDING
    state.phase = position.choice("phase", PHASES, implied)
    if played and state.phase == PLAYING:
        raise position.error("played", "cannot be true in PHASE_PLAY, before the turn's card")
    if state.is_decided():
        state.phase = OVER
