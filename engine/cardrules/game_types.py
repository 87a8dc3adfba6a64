"""The types in `Game`'s signatures. Never compiled, since type checkers read another branch."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any, Generic, TypedDict

from cardrules.core.protocol import Move

if TYPE_CHECKING:
    # Only type checkers need a default, and they bring this module with them.
    from typing_extensions import TypeVar

    Position = TypeVar("Position", default=Any)
    Event = TypeVar("Event", default=Any)
    Rules = TypeVar("Rules", default=Any)
    Typed = TypeVar("Typed", default=Any)

    class ListedMove(Move, Generic[Typed]):
        """A `Move` whose typed form is known to be that of one game."""

        def typed(self) -> Typed: ...  # type: ignore[override]
else:
    from typing import TypeVar

    Position, Event, Rules, Typed = map(TypeVar, ["Position", "Event", "Rules", "Typed"])


class PlayerView(TypedDict, Generic[Position]):
    """What one player is shown."""

    player: int
    position: Position
    legalMoves: Sequence[Move]
