"""The labels of a player's legal moves."""

from collections.abc import Sequence
from typing import Final

from cardrules.authoring.scenery import AnyScenery, Caption
from cardrules.core.json_reader import Json
from cardrules.core.protocol import Move, State
from cardrules.core.speech import Voice


class Captions:
    """In one game, a move has the same caption wherever `key` is the same."""

    def __init__(
        self, scenery: AnyScenery, state: State, moves: Sequence[Move], voice: Voice
    ) -> None:
        self._scenery: Final = scenery
        self._setting: Final[object] = scenery.setting(state, moves, voice)
        self._voice: Final = Voice(voice.language, plain=True)
        self.key: Final[object] = (voice.language, self._setting)

    def of(self, move: Move) -> Caption:
        return self._scenery.caption(move, self._setting, self._voice)

    def fields(self, move: Move) -> Json:
        """What `withScene` adds to the message `Move`."""
        caption = self.of(move)
        fields: Json = {"label": caption.label, "cards": caption.cards}
        if caption.pile is not None:
            fields["pile"] = caption.pile
        return fields
