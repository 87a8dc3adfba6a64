"""A game in progress: the engine's public face.

It checks its own arguments, so that a value of the wrong type gets the same error in both builds.
"""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, Any, Generic, cast

from mypy_extensions import mypyc_attr

from cardrules.core.errors import InvalidArgument
from cardrules.core.labelled_move import LabelledMove
from cardrules.core.protocol import Move
from cardrules.core.speech import Voice
from cardrules.core.text import quoted
from cardrules.core.violation import IllegalMove, Violation
from cardrules.core.voices import voice_for
from cardrules.game_types import Event, PlayerView, Position, Rules, Typed
from cardrules.referee.moment import Moment
from cardrules.referee.moment import load as load_moment
from cardrules.referee.scene.stage import Stage

if TYPE_CHECKING:
    from cardrules.game_types import ListedMove

# A listed move, its notation, or its typed form.
AnyMove = Move | str | Mapping[str, Any]


@mypyc_attr(allow_interpreted_subclasses=True, weakrefs=True)
class Game(Generic[Position, Event, Rules, Typed]):
    """One moment of a match. It never changes: `apply` returns a new game.

    `player` left out means the first player to act, except in `view`, where it means a spectator.
    `language` is a tag such as `en` or `ja-JP`. `player_names`, by player, go into every sentence.
    """

    __slots__ = ("__weakref__", "_moment")

    def __init__(self, moment: Moment) -> None:
        """Games come from `new_game`, `load` and `replay`."""
        self._moment = moment

    @property
    def game(self) -> str:
        """The game's id, such as `daifugo`."""
        return self._moment.game

    @property
    def match_id(self) -> str:
        """The id given to `new_game`, or else one derived from the secret."""
        return self._moment.match_id

    @property
    def revision(self) -> int:
        """How many moves, resignations and time-outs have led here."""
        return self._moment.revision

    @property
    def players(self) -> int:
        """How many play."""
        return self._moment.players

    @property
    def rules(self) -> Rules:
        """Every option, resolved, by its JSON name."""
        return cast("Rules", self._moment.rules)

    @property
    def players_to_act(self) -> list[int]:
        """Who may move, in turn order. Empty when the game is over."""
        return self._moment.players_to_act

    @property
    def finished(self) -> bool:
        """Whether the game is over."""
        return self._moment.finished

    @property
    def scores(self) -> list[int]:
        """By player; higher is better."""
        return self._moment.scores

    @property
    def winners(self) -> list[int]:
        """Empty until the game is over."""
        return self._moment.winners

    @property
    def resigned(self) -> list[int]:
        """Who has given up the match."""
        return self._moment.resigned_players

    @property
    def end_reason(self) -> str:
        """Why the game ended, as a code such as `RESIGNATION`. Empty until then."""
        return self._moment.end_reason

    @property
    def commitment(self) -> str:
        """A digest of the secret, to show the players before they play."""
        return self._moment.commitment

    @property
    def secret(self) -> str:
        """In hex, what every shuffle comes from. Keep it from players until the game is over."""
        return self._moment.match.secret.hex()

    @property
    def carry_over(self) -> dict[str, Any] | None:
        """For `new_game`, to go on at a next table. None unless the game is over and allows it."""
        return self._moment.carry_over

    @property
    def events(self) -> list[Event]:
        """What the latest call, or the deal, did. Empty for a game that was loaded."""
        return cast("list[Event]", self._moment.events())

    def explained_events(
        self, language: str = "en", player_names: Sequence[str] | None = None
    ) -> list[Event]:
        """`events`, each with its sentence as `text`, and the fields that explain a result."""
        voice = voice_for(language, player_names, explain=True)
        return cast("list[Event]", self._moment.events(voice))

    def private_events(
        self,
        player: int,
        *,
        explain: bool = False,
        language: str = "en",
        player_names: Sequence[str] | None = None,
    ) -> list[Event]:
        """What the latest call told this player but not everyone, as a plug-in's game may."""
        voice = _voice(language, player_names, True) if _is_set(explain, "explain") else None
        return cast("list[Event]", self._moment.private_events(player, voice))

    def legal_moves(
        self, player: int | None = None, cards: Sequence[str] | None = None
    ) -> Sequence[ListedMove[Typed]]:
        """The player's moves, in a fixed order; with `cards`, those that use all these cards."""
        return self._moment.legal_moves(player, cards)  # type: ignore[return-value]

    def labelled_moves(
        self,
        player: int | None = None,
        cards: Sequence[str] | None = None,
        *,
        language: str = "en",
        player_names: Sequence[str] | None = None,
    ) -> list[LabelledMove]:
        """`legal_moves`, each with the `label`, `cards` and `pile` that a screen needs."""
        stage = Stage(self._moment, _voice(language, player_names, True))
        return stage.labelled(player, self._moment.legal_moves(player, cards))

    def passive_move(self, player: int | None = None) -> ListedMove[Typed]:
        """The move that a time-out would make first. Raises `IllegalMove` out of turn."""
        return cast("ListedMove[Typed]", self._moment.passive_move(player))

    def validate(
        self,
        move: AnyMove,
        player: int | None = None,
        language: str = "en",
        *,
        explain: bool = False,
        player_names: Sequence[str] | None = None,
    ) -> Violation | None:
        """None for a legal move, or else why it is refused: with `explain`, in a player's words."""
        voice = _voice(language, player_names, explain)
        try:
            self._moment.resolve(move, player)
        except IllegalMove as refusal:
            return refusal.violation.in_voice(voice)
        return None

    def warning(
        self,
        move: AnyMove,
        language: str = "en",
        *,
        player: int | None = None,
        explain: bool = False,
        player_names: Sequence[str] | None = None,
    ) -> Violation | None:
        """What is ruinous about a legal move, if anything. Raises `IllegalMove`."""
        voice = _voice(language, player_names, explain)
        warning = self._moment.warning(self._moment.resolve(move, player), player)
        return None if warning is None else warning.in_voice(voice)

    def resolve(self, move: AnyMove, player: int | None = None) -> ListedMove[Typed]:
        """The move as `legal_moves` lists it. Raises `IllegalMove`."""
        return cast("ListedMove[Typed]", self._moment.resolve(move, player))

    def apply(
        self, move: AnyMove, player: int | None = None
    ) -> Game[Position, Event, Rules, Typed]:
        """The game after the move. Raises `IllegalMove`."""
        return Game(self._moment.apply(move, player))

    def resign(self, player: int) -> Game[Position, Event, Rules, Typed]:
        """The game after the player gives up the match, in turn or not. Raises `IllegalMove`."""
        return Game(self._moment.resign(player))

    def time_out(self, player: int | None = None) -> Game[Position, Event, Rules, Typed]:
        """The game after the player's turn is played out with passive moves.

        With `player` left out, that is done for everyone who is to act. Raises `IllegalMove`.
        """
        return Game(self._moment.time_out(player))

    def view(
        self,
        player: int | None = None,
        reveal_all: bool = False,
        *,
        explain: bool = False,
        with_scene: bool = False,
        language: str = "en",
        player_names: Sequence[str] | None = None,
    ) -> Position:
        """The position as the player, or a spectator, sees it.

        `explain` adds its `facts`, and `with_scene` its `scene`, with the latest call's motions.
        """
        position = self._moment.view(player, _is_set(reveal_all, "revealAll"))
        if _is_set(explain, "explain"):
            position["facts"] = self._moment.facts(player, _voice(language, player_names, True))
        if _is_set(with_scene, "withScene"):
            stage = Stage(self._moment, _voice(language, player_names, True))
            position["scene"] = stage.scene(player, bool(reveal_all)).plain()
        return cast("Position", position)

    def views(
        self,
        *,
        explain: bool = False,
        with_scene: bool = False,
        language: str = "en",
        player_names: Sequence[str] | None = None,
    ) -> list[PlayerView[Position]]:
        """Each player's view and legal moves. The spectator's is `view()`.

        `with_scene` adds each view's `scene`, and makes each move a `LabelledMove`.
        """
        views: list[PlayerView[Position]] = [
            {
                "player": player,
                "position": self.view(
                    player, explain=explain, language=language, player_names=player_names
                ),
                "legalMoves": self.legal_moves(player),
            }
            for player in range(self.players)
        ]
        if _is_set(with_scene, "withScene"):
            stage = Stage(self._moment, _voice(language, player_names, True))
            for player, view in enumerate(views):
                stage.moves_listed[player] = view["legalMoves"]
                cast("dict[str, object]", view["position"])["scene"] = stage.scene(player).plain()
                view["legalMoves"] = stage.labelled(player, view["legalMoves"])
        return views

    def dump(self) -> bytes:
        """The same bytes as the service's open `state`."""
        return self._moment.dump()

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Game) and self.dump() == other.dump()

    def __hash__(self) -> int:
        return hash(self.dump())

    def __reduce__(self) -> tuple[object, ...]:
        return load, (self.dump(),)

    def __repr__(self) -> str:
        to_act = self.players_to_act
        moment = f"player {to_act[0]} to act" if to_act else "over"
        return f"<Game {self.game}, revision {self.revision}, {moment}>"


def load(state: bytes | bytearray | memoryview) -> Game:
    """The game that `dump` or the service wrote as bytes. Raises `InvalidArgument`."""
    return Game(load_moment(state))


def moment_of(game: object) -> Moment:
    """What is behind the face, for the rest of this project."""
    if not isinstance(game, Game):
        raise InvalidArgument("game", f"must be a Game, not {quoted(game)}")
    return game._moment


def _voice(language: object, player_names: object, explain: object) -> Voice:
    return voice_for(language, player_names, _is_set(explain, "explain"))


def _is_set(flag: object, path: str) -> bool:
    """A text such as "no" is true to Python, and must not uncover every hand."""
    if flag is not None and not isinstance(flag, int):
        raise InvalidArgument(path, f"must be true or false, not {quoted(flag)}")
    return bool(flag)
