"""The turns of the present deal, read back from its public events."""

from typing import Final

from cardrules.core.cards import NO_CARDS, CardSet, joined, without
from cardrules.core.errors import InvalidArgument
from cardrules.core.json_reader import Json, JsonReader
from cardrules.core.notation import Words
from cardrules.core.players import NOBODY, players_in
from cardrules.core.text import camel_case
from cardrules.core.violation import IllegalMove
from cardrules.games.daifugo.bot.situation import is_reversed_after_trick
from cardrules.games.daifugo.rules import trick
from cardrules.games.daifugo.rules.cards import DECK
from cardrules.games.daifugo.rules.moves import DaifugoMove
from cardrules.games.daifugo.rules.notation import MOVE_EXAMPLES, parse_move
from cardrules.games.daifugo.rules.state import DaifugoState

# More than a deal has. It bounds the work, which the budget does not count.
_MOST_EVENTS: Final = 600
_LOCKS: Final = ("suitsLocked", "rankLocked")
_NEW_TRICK: Final = ("playBegan", "trickCleared")
# By kind of event, the fields that name whoever has got new cards.
_TAKERS: Final = {"cardsGiven": ["receiver"], "handsSwapped": ["player", "other"]}
_TURNS: Final = ("cardsPlayed", "passed", "timedOut", "cardsDiscarded", "jackBack")


class Turn:
    """A play, or a pass if `play` is None. `to_beat` is None for a lead."""

    def __init__(
        self,
        player: int,
        play: DaifugoMove | None,
        to_beat: DaifugoMove | None,
        is_reversed: bool,
        is_locked: bool,
    ) -> None:
        self.player: Final = player
        self.play: Final = play
        self.to_beat: Final = to_beat
        self.is_reversed: Final = is_reversed
        self.is_locked: Final = is_locked
        # The cards that have left the player's hand since this turn began.
        self.shed = NO_CARDS


def turns_before(state: DaifugoState, history: list[Json]) -> list[Turn]:
    """Those that were a player's own choice, and still tell of their hand.

    Without a history, the view tells of the present trick. Raises `InvalidArgument`.
    """
    events = [
        (camel_case(str(kind)), fields, f"history[{at}].{kind}")
        for at, event in enumerate(history)
        for kind, fields in event.items()
    ]
    deals = [at for at, event in enumerate(events) if event[0] == "dealt"]
    events = events[deals[-1] if deals else 0 :][-_MOST_EVENTS:]
    revolutions = len([event for event in events if event[0] == "revolution"])
    reader = _Reader(state, is_reversed_after_trick(state) != (revolutions % 2 == 1))
    for kind, fields, path in events:
        reader.read(kind, fields, path)
    return reader.turns if events else _of_this_trick(state)


def _of_this_trick(state: DaifugoState) -> list[Turn]:
    is_reversed = trick.lower_is_stronger(state)
    is_locked = any(lock.restricts(state) for lock in state.rules.locks)
    passers = players_in(state.passed) if state.trick is not None else []
    return [Turn(player, None, state.trick, is_reversed, is_locked) for player in passers]


class _Reader:
    def __init__(self, state: DaifugoState, is_in_revolution: bool) -> None:
        self.turns: list[Turn] = []
        self._players: Final = len(state.hands)
        self._gone = DECK.lacking(state.unplayed(), state.rules.deck)
        self._is_in_revolution = is_in_revolution
        self._to_beat: DaifugoMove | None = None
        self._owner = self._timed_out = NOBODY
        self._is_lead = self._is_back = self._is_locked = False

    def read(self, kind: str, fields: object, path: str) -> None:
        if kind == "revolution":
            self._is_in_revolution = not self._is_in_revolution
        elif kind in _LOCKS:
            self._is_locked = True
        elif kind in _NEW_TRICK:
            self._to_beat, self._is_lead = None, True
            self._is_back = self._is_locked = False
        elif kind in _TAKERS:
            event = _opened(fields, path)
            takers = [event.number(name, 0, self._players - 1) for name in _TAKERS[kind]]
            self.turns = [turn for turn in self.turns if turn.player not in takers]
        elif kind in _TURNS:
            self._read_turn(kind, _opened(fields, path))

    def _read_turn(self, kind: str, event: JsonReader) -> None:
        player = event.number("player", 0, self._players - 1)
        if kind == "jackBack":
            self._is_back = event.flag("inForce")
        elif kind == "timedOut":
            self._timed_out = player
        elif kind == "passed":
            self._add(player, None)
        else:
            move = _cards_of(event)
            if kind == "cardsPlayed":
                self._add(player, move)
                self._to_beat, self._owner, self._is_lead = move, player, False
            self._shed(player, move.cards, event)

    def _add(self, player: int, play: DaifugoMove | None) -> None:
        # A history that begins within a trick does not tell what was to be beaten.
        is_known = self._is_lead if self._to_beat is None else player != self._owner
        if is_known and player != self._timed_out:
            is_reversed = self._is_in_revolution != self._is_back
            self.turns.append(Turn(player, play, self._to_beat, is_reversed, self._is_locked))
        self._timed_out = NOBODY

    def _shed(self, player: int, cards: CardSet, event: JsonReader) -> None:
        if DECK.lacking(self._gone, cards):
            names = " ".join(DECK.names_of(DECK.lacking(self._gone, cards)))
            raise InvalidArgument(
                event.path,
                f"has {names}, which this deal has not played there. "
                "Send the events that led to this state, each once",
            )
        self._gone = without(self._gone, cards)
        for turn in self.turns:
            if turn.player == player:
                turn.shed = joined(turn.shed, cards)


def _opened(fields: object, path: str) -> JsonReader:
    """An event may have more fields than are read here."""
    names = [camel_case(str(name)) for name in fields] if isinstance(fields, dict) else []
    return JsonReader(fields, path, tuple(names))


def _cards_of(event: JsonReader) -> DaifugoMove:
    try:
        return parse_move(Words(DECK, MOVE_EXAMPLES, " ".join(["play", *event.texts("cards")])))
    except IllegalMove as error:
        raise event.error("cards", error.violation.message) from None
