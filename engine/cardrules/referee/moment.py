"""One moment of a match. `cardrules.Game` is its public face, and the service uses it directly.

What a caller may have mistyped is taken as `object` and checked here, so that the compiled build
raises the same errors as the pure one.
"""

from collections.abc import Callable, Iterable, Sequence
from typing import Final

from cardrules.authoring.events import EventLog, Events
from cardrules.core import refusals
from cardrules.core.cards import NO_CARDS, CardSet
from cardrules.core.carry_over import MOST_DEALS_PLAYED
from cardrules.core.errors import InvalidArgument
from cardrules.core.json_reader import Json, whole_number
from cardrules.core.labelled_move import LabelledMove
from cardrules.core.listing import Listing
from cardrules.core.options import Option
from cardrules.core.piles import Sight, read_cards
from cardrules.core.players import NOBODY, PlayerSet, includes, players_in, with_player
from cardrules.core.protocol import Move, State
from cardrules.core.shuffle import commitment_to
from cardrules.core.speech import Detail, Phrase, Voice, Who, named
from cardrules.core.text import quoted
from cardrules.core.violation import IllegalMove, Violation
from cardrules.referee import absence, outcome
from cardrules.referee.match import Match
from cardrules.referee.state_format import read_state, write_state

_WAITING: Final = Phrase("Waiting for {players}.", "{players}を待っています。")
_OVER: Final = Phrase("The game is over.", "ゲームは終了しました。")
_YOU_RESIGNED: Final = Phrase("You have resigned.", "あなたは投了しました。")
# A move that was just listed needs no check. In a longer list, finding it would cost as much.
_MOST_MOVES_KEPT: Final = 16


class Moment:
    """It never changes once it is handed out.

    `player` left out means the first player to act, except in `view`, where it means a spectator.
    """

    def __init__(self, match: Match, revision: int, state: State, resigned: PlayerSet) -> None:
        self.match: Final = match
        self.revision: Final = revision
        self.state: Final = state
        self.resigned: Final = resigned
        self.ended_by_resignation: Final = absence.ended_by_resignation(state, resigned)
        # Events are built only when read, by doing again what led here: a move from the state
        # before it, or else whatever `retell` does.
        self.before: State | None = None
        self.latest_move: Move | None = None
        self.retell: Callable[[Events], object] | None = None
        # The legal moves of the first player to act, if they were asked for and are few.
        self._listed: list[Move] | None = None

    @property
    def game(self) -> str:
        return self.match.definition.listing.id

    @property
    def listing(self) -> Listing:
        return self.match.definition.listing

    @property
    def match_id(self) -> str:
        return self.match.id()

    @property
    def commitment(self) -> str:
        return commitment_to(self.match.secret)

    @property
    def players(self) -> int:
        return self.match.variant.settings.players

    @property
    def rules(self) -> Json:
        return self.match.variant.settings.to_json()

    @property
    def extra_options_used(self) -> list[Option]:
        """Those of house rules from packages that are not at their defaults."""
        settings = self.match.variant.settings
        return [option for option in self.listing.extra_options if settings.is_changed(option)]

    @property
    def players_to_act(self) -> list[int]:
        return [] if self.ended_by_resignation else self.state.all_to_act()

    @property
    def resigned_players(self) -> list[int]:
        return players_in(self.resigned)

    @property
    def finished(self) -> bool:
        return self.ended_by_resignation or self.state.to_act() == NOBODY

    @property
    def scores(self) -> list[int]:
        return self.state.scores().copy()

    @property
    def winners(self) -> list[int]:
        return outcome.winners(self.state, self.resigned) if self.finished else []

    @property
    def end_reason(self) -> str:
        if self.ended_by_resignation:
            return outcome.RESIGNATION
        return self.state.end_reason() if self.finished else ""

    @property
    def carry_over(self) -> Json | None:
        """What a next table of the same players takes over, once a game that allows it is over."""
        if not (self.finished and self.listing.takes_carry_over):
            return None
        state = self.state
        carried: Json = {"scores": self.scores, "previousOrder": state.last_order().copy()}
        if state.counts_earlier_deals():
            # A deal that a resignation has broken off does not count.
            here = state.deal_number() + (1 if state.to_act() == NOBODY else 0)
            carried["dealsPlayed"] = min(state.earlier_deals() + here, MOST_DEALS_PLAYED)
        return carried

    def events(self, voice: Voice | None = None) -> list[Json]:
        """What the latest call did; with a voice, explained. Empty for a game that was loaded."""
        return self.log(voice).told

    def private_events(self, player: object, voice: Voice | None = None) -> list[Json]:
        """Those that were told to this player, but not to everyone."""
        reader = self.checked_player(player)
        return [event for readers, event in self.log(voice).private if reader in readers]

    def log(self, voice: Voice | None = None) -> EventLog:
        log = EventLog(self.match.definition.deck, voice)
        if self.tell_again(log) and self.finished:
            log.tell("gameEnded", self._result, winners=self.winners, scores=self.scores)
        return log

    def tell_again(self, log: EventLog) -> bool:
        """Does the latest call again, for the log. False for a game that was loaded."""
        if self.before is not None and self.latest_move is not None:
            self._after(self.before, self.latest_move, log)
        elif self.retell is not None:
            self.retell(log)
        else:
            return False
        return True

    def legal_moves(self, player: object = None, cards: object = None) -> Sequence[Move]:
        definition = self.match.definition
        wanted = NO_CARDS if cards is None else self._card_set(cards)
        state = self.asking(player)
        if state is None:
            return []
        moves: Sequence[Move] = definition.legal_moves(state)
        if wanted:
            deck = definition.deck
            return [move for move in moves if not deck.lacking(move.card_set(), wanted)]
        if state is self.state and isinstance(moves, list) and len(moves) <= _MOST_MOVES_KEPT:
            self._listed = moves.copy()
        return moves

    def most_moves(self, player: object = None) -> int:
        """A quick upper bound on `legal_moves`, where listing them can be slow. Otherwise 0."""
        state = self.asking(player)
        return 0 if state is None else self.match.definition.most_moves(state)

    def passive_move(self, player: object = None) -> Move:
        move: Move = self.match.definition.passive_move(self.require_turn(player))
        return move

    def resolve(self, move: object, player: object = None) -> Move:
        """The move as `legal_moves` lists it. Raises `IllegalMove`."""
        return self._legal(self.require_turn(player), move)

    def read_move(self, move: object, player: object = None) -> Move:
        """What the move means, legal or not. Raises `IllegalMove`, for the turn first."""
        return self._read(self.require_turn(player), move)

    def warning(self, legal: Move, player: object = None) -> Violation | None:
        """What is ruinous about a move that is known to be legal."""
        return self.match.definition.warning(self.require_turn(player), legal)

    def may_warn(self, player: object = None) -> bool:
        """False where none of the player's moves has a warning."""
        state = self.asking(player)
        return state is not None and self.match.definition.may_warn(state)

    def apply(self, move: object, player: object = None) -> "Moment":
        before = self.require_turn(player)
        legal = self._legal(before, move)
        after = self._after(before, legal, None)
        moment = Moment(self.match, self.revision + 1, after, self.resigned)
        moment.before = before
        moment.latest_move = legal
        return moment

    def resign(self, player: object) -> "Moment":
        leaver = self.checked_player(player)
        if includes(self.resigned, leaver):
            raise IllegalMove(refusals.RESIGNED_BEFORE.about(player=Who(leaver)))
        self.require_turn()
        match, state, resigned = self.match, self.state, with_player(self.resigned, leaver)
        return self._then(
            resigned, lambda events: absence.resign(match, state, resigned, leaver, events)
        )

    def time_out(self, player: object = None) -> "Moment":
        """With `player` left out, for everyone who is to act."""
        first = self.require_turn(player).to_act()
        late = self.players_to_act if player is None else [first]
        match, state, resigned = self.match, self.state, self.resigned
        return self._then(
            resigned, lambda events: absence.time_out(match, state, resigned, late, events)
        )

    def view(self, player: object = None, reveal_all: bool = False) -> Json:
        return self.match.definition.view(self.state, self.sight(player, reveal_all))

    def facts(self, player: object, voice: Voice) -> Json:
        """What a screen needs beside the player's view, in the shape of the message `Facts`."""
        sight = self.sight(player, False)
        own = self.match.definition.facts(self.state, sight, voice)
        if self.ended_by_resignation:
            self.match.definition.drop_what_is_due(own)
        return {
            "prompt": self._prompt(sight.player).opening(voice),
            "result": self._result().opening(voice) if self.finished else "",
            "standings": outcome.standings(self.state, self.resigned, self.winners),
            self.listing.json_name: own,
        }

    def dump(self) -> bytes:
        return write_state(self.match, self.revision, self.state, self.resigned)

    def asking(self, player: object = None) -> State | None:
        """The state as it is put to the player, or None if they are not to act."""
        state = self.state
        to_act = NOBODY if self.ended_by_resignation else state.to_act()
        mover = to_act if player is None else self.checked_player(player)
        if to_act == NOBODY:
            return None
        if mover == to_act:
            return state
        return absence.asking(self.match, state, mover) if mover in state.all_to_act() else None

    def require_turn(self, player: object = None) -> State:
        """Like `asking`, but raises `IllegalMove` if the game is over or others are to act."""
        state = self.asking(player)
        if state is not None:
            return state
        to_act = self.players_to_act
        if not to_act:
            raise IllegalMove(refusals.ALREADY_OVER.about())
        mover, first = Who(self.checked_player(player)), Who(to_act[0])
        if len(to_act) == 1:
            raise IllegalMove(refusals.OTHERS_TURN.about(player=mover, turn=first))
        raise IllegalMove(
            refusals.NOT_AMONG_THOSE_ASKED.about(player=mover, turn=first, waiting=named(to_act))
        )

    def sight(self, player: object, reveal_all: bool) -> Sight:
        reader = NOBODY if player is None else self.checked_player(player)
        return Sight(self.match.definition.deck, reader, reveal_all)

    def checked_player(self, player: object) -> int:
        return whole_number(player, "player", 0, self.players - 1)

    def _after(self, before: State, legal: Move, events: Events) -> State:
        match = self.match
        after: State = match.definition.apply(before, legal, match.secret, events)
        if self.resigned:
            return absence.play_for_resigned(match, after, self.resigned, events)
        return after

    def _then(self, resigned: PlayerSet, happen: Callable[[Events], State]) -> "Moment":
        moment = Moment(self.match, self.revision + 1, happen(None), resigned)
        moment.before, moment.retell = self.state, happen
        return moment

    def _legal(self, state: State, move: object) -> Move:
        if self._listed is not None and state is self.state:
            for listed in self._listed:
                if listed is move:
                    return listed
        read = self._read(state, move)
        violation = self.match.definition.check(state, read)
        if violation is not None:
            raise IllegalMove(violation)
        return read

    def _read(self, state: State, move: object) -> Move:
        definition = self.match.definition
        read: Move
        if isinstance(move, Move) and type(move) is definition.move_type:
            read = move
        elif isinstance(move, str):
            read = definition.move_from_notation(move)
        elif isinstance(move, dict):
            read = definition.move_from_typed(move)
        elif isinstance(move, LabelledMove):
            return self._read(state, move.move)
        else:
            raise IllegalMove(refusals.OTHER_GAMES_MOVE.about(game=self.game))
        canonical: Move = definition.canonical(state, read)
        return canonical

    def _prompt(self, reader: int) -> Detail:
        if self.finished:
            return _OVER.about()
        if reader != NOBODY:
            if includes(self.resigned, reader):
                return _YOU_RESIGNED.about()
            state = self.asking(reader)
            if state is not None:
                return self.match.definition.prompt(state)
        return _WAITING.about(players=named(self.players_to_act))

    def _result(self) -> Detail:
        return outcome.result(self.match.definition, self.state, self.resigned)

    def _card_set(self, cards: object) -> CardSet:
        deck = self.match.definition.deck
        return deck.asked_for(read_cards(deck, _texts(cards, "cards"), "cards"))


def _texts(given: object, path: str) -> list[str]:
    """One text, or any collection of them."""
    if isinstance(given, str):
        return [given] if given else []
    if not isinstance(given, Iterable):
        raise InvalidArgument(path, f"must be a list of cards, not {quoted(given)}")
    texts: list[str] = []
    for text in given:
        if not isinstance(text, str):
            raise InvalidArgument(path, f"must have cards as text, not {quoted(text)}")
        texts.append(text)
    return texts


def load(state: object) -> Moment:
    """The moment that `dump` wrote. Raises `InvalidArgument`."""
    if isinstance(state, bytes):
        match, revision, read, resigned = read_state(state)
        return Moment(match, revision, read, resigned)
    if isinstance(state, (bytearray, memoryview)):
        return load(bytes(state))
    raise InvalidArgument("state", f"must be bytes (in JSON they are base64), not {quoted(state)}")
