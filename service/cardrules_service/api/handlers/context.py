"""What a handler knows of a call besides its request."""

from collections.abc import Sequence
from typing import Protocol

from cardrules.core.speech import ENGLISH, Voice
from cardrules.core.voices import voice_for
from cardrules.referee.moment import Moment
from cardrules_service.api.cost import Meter
from cardrules_service.api.language import choose_language
from cardrules_service.api.scenes import Scenes
from cardrules_service.sealing.access import Access, Tokens
from cardrules_service.sealing.vault import Vault


class Wording(Protocol):
    """A request, as far as it says how to word the answer."""

    language: str
    explain: bool

    @property
    def player_names(self) -> Sequence[str]: ...


class PlayersRequest(Wording, Tokens, Protocol):
    """A request that carries a state, for one player."""

    state: bytes
    player: int

    def HasField(self, field_name: str, /) -> bool: ...


class SceneRequest(Protocol):
    with_scene: bool


class Context:
    """`game` is filled in once the handler learns it, for metrics and logs."""

    __slots__ = (
        "accept_language",
        "explaining",
        "game",
        "is_binary",
        "meter",
        "scenes",
        "vault",
        "voice",
    )

    def __init__(
        self,
        vault: Vault,
        accept_language: str,
        meter: Meter | None = None,
        is_binary: bool = False,
    ) -> None:
        # Set where the answer is known to go out as protobuf, so that no JSON need be made.
        self.is_binary = is_binary
        self.vault = vault
        self.accept_language = accept_language
        self.meter = meter or Meter()
        self.game = ""
        # How refusals and warnings are worded.
        self.voice = ENGLISH
        # The same voice if events and views are to be explained, and otherwise None.
        self.explaining: Voice | None = None
        # Set if the request asks for the scene.
        self.scenes: Scenes | None = None

    def stage(self, moment: Moment, request: SceneRequest) -> None:
        """Names the moment whose views and moves the answer has."""
        self.scenes = Scenes(moment, self.voice) if request.with_scene else None

    def word_as(self, request: Wording) -> None:
        """A request's own language comes before the `Accept-Language` header."""
        preference, names = request.language or self.accept_language, request.player_names
        if preference or request.explain or names:
            self.voice = voice_for(choose_language(preference), list(names), request.explain)
            self.explaining = self.voice if request.explain else None

    def open(self, request: PlayersRequest) -> tuple[Moment, Access]:
        moment, access = self.vault.open(request.state)
        self.game = moment.game
        self.word_as(request)
        return moment, access

    def open_for_mover(self, request: PlayersRequest) -> tuple[Moment, Access, int | None]:
        """Also gives who is to move, once admitted. That is None only when the game is over."""
        moment, access = self.open(request)
        player = named_player(request)
        if player is None:
            player = first_to_act(moment)
        access.admit_player(moment, player, request)
        return moment, access, player


def named_player(request: PlayersRequest) -> int | None:
    return request.player if request.HasField("player") else None


def first_to_act(moment: Moment) -> int | None:
    to_act = moment.players_to_act
    return to_act[0] if to_act else None
