from cardrules_service.v1 import common_pb2 as _common_pb2
from cardrules_service.v1 import games_pb2 as _games_pb2
from cardrules_service.v1 import listing_pb2 as _listing_pb2
from cardrules_service.v1 import record_pb2 as _record_pb2
from google.protobuf.internal import containers as _containers
from google.protobuf import descriptor as _descriptor
from google.protobuf import message as _message
from collections.abc import Iterable as _Iterable, Mapping as _Mapping
from typing import ClassVar as _ClassVar, Optional as _Optional, Union as _Union

DESCRIPTOR: _descriptor.FileDescriptor

class Status(_message.Message):
    __slots__ = ("game", "match_id", "revision", "players_to_act", "finished", "scores", "winners", "resigned", "end_reason")
    GAME_FIELD_NUMBER: _ClassVar[int]
    MATCH_ID_FIELD_NUMBER: _ClassVar[int]
    REVISION_FIELD_NUMBER: _ClassVar[int]
    PLAYERS_TO_ACT_FIELD_NUMBER: _ClassVar[int]
    FINISHED_FIELD_NUMBER: _ClassVar[int]
    SCORES_FIELD_NUMBER: _ClassVar[int]
    WINNERS_FIELD_NUMBER: _ClassVar[int]
    RESIGNED_FIELD_NUMBER: _ClassVar[int]
    END_REASON_FIELD_NUMBER: _ClassVar[int]
    game: str
    match_id: str
    revision: int
    players_to_act: _containers.RepeatedScalarFieldContainer[int]
    finished: bool
    scores: _containers.RepeatedScalarFieldContainer[int]
    winners: _containers.RepeatedScalarFieldContainer[int]
    resigned: _containers.RepeatedScalarFieldContainer[int]
    end_reason: str
    def __init__(self, game: _Optional[str] = ..., match_id: _Optional[str] = ..., revision: _Optional[int] = ..., players_to_act: _Optional[_Iterable[int]] = ..., finished: _Optional[bool] = ..., scores: _Optional[_Iterable[int]] = ..., winners: _Optional[_Iterable[int]] = ..., resigned: _Optional[_Iterable[int]] = ..., end_reason: _Optional[str] = ...) -> None: ...

class ListGamesRequest(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class ListGamesResponse(_message.Message):
    __slots__ = ("games", "version")
    GAMES_FIELD_NUMBER: _ClassVar[int]
    VERSION_FIELD_NUMBER: _ClassVar[int]
    games: _containers.RepeatedCompositeFieldContainer[_listing_pb2.GameInfo]
    version: str
    def __init__(self, games: _Optional[_Iterable[_Union[_listing_pb2.GameInfo, _Mapping]]] = ..., version: _Optional[str] = ...) -> None: ...

class NewGameRequest(_message.Message):
    __slots__ = ("game", "players", "preset", "rules", "position", "seed", "sealed", "match_id", "player_token_hashes", "host_token_hash", "carry_over", "with_views", "explain", "player_names", "language", "with_scene")
    GAME_FIELD_NUMBER: _ClassVar[int]
    PLAYERS_FIELD_NUMBER: _ClassVar[int]
    PRESET_FIELD_NUMBER: _ClassVar[int]
    RULES_FIELD_NUMBER: _ClassVar[int]
    POSITION_FIELD_NUMBER: _ClassVar[int]
    SEED_FIELD_NUMBER: _ClassVar[int]
    SEALED_FIELD_NUMBER: _ClassVar[int]
    MATCH_ID_FIELD_NUMBER: _ClassVar[int]
    PLAYER_TOKEN_HASHES_FIELD_NUMBER: _ClassVar[int]
    HOST_TOKEN_HASH_FIELD_NUMBER: _ClassVar[int]
    CARRY_OVER_FIELD_NUMBER: _ClassVar[int]
    WITH_VIEWS_FIELD_NUMBER: _ClassVar[int]
    EXPLAIN_FIELD_NUMBER: _ClassVar[int]
    PLAYER_NAMES_FIELD_NUMBER: _ClassVar[int]
    LANGUAGE_FIELD_NUMBER: _ClassVar[int]
    WITH_SCENE_FIELD_NUMBER: _ClassVar[int]
    game: str
    players: int
    preset: str
    rules: _games_pb2.Rules
    position: _games_pb2.Position
    seed: int
    sealed: bool
    match_id: str
    player_token_hashes: _containers.RepeatedScalarFieldContainer[bytes]
    host_token_hash: bytes
    carry_over: _common_pb2.CarryOver
    with_views: bool
    explain: bool
    player_names: _containers.RepeatedScalarFieldContainer[str]
    language: str
    with_scene: bool
    def __init__(self, game: _Optional[str] = ..., players: _Optional[int] = ..., preset: _Optional[str] = ..., rules: _Optional[_Union[_games_pb2.Rules, _Mapping]] = ..., position: _Optional[_Union[_games_pb2.Position, _Mapping]] = ..., seed: _Optional[int] = ..., sealed: _Optional[bool] = ..., match_id: _Optional[str] = ..., player_token_hashes: _Optional[_Iterable[bytes]] = ..., host_token_hash: _Optional[bytes] = ..., carry_over: _Optional[_Union[_common_pb2.CarryOver, _Mapping]] = ..., with_views: _Optional[bool] = ..., explain: _Optional[bool] = ..., player_names: _Optional[_Iterable[str]] = ..., language: _Optional[str] = ..., with_scene: _Optional[bool] = ...) -> None: ...

class NewGameResponse(_message.Message):
    __slots__ = ("state", "status", "events", "player_tokens", "host_token", "commitment", "views", "spectator_view")
    STATE_FIELD_NUMBER: _ClassVar[int]
    STATUS_FIELD_NUMBER: _ClassVar[int]
    EVENTS_FIELD_NUMBER: _ClassVar[int]
    PLAYER_TOKENS_FIELD_NUMBER: _ClassVar[int]
    HOST_TOKEN_FIELD_NUMBER: _ClassVar[int]
    COMMITMENT_FIELD_NUMBER: _ClassVar[int]
    VIEWS_FIELD_NUMBER: _ClassVar[int]
    SPECTATOR_VIEW_FIELD_NUMBER: _ClassVar[int]
    state: bytes
    status: Status
    events: _containers.RepeatedCompositeFieldContainer[_games_pb2.Event]
    player_tokens: _containers.RepeatedScalarFieldContainer[str]
    host_token: str
    commitment: str
    views: _containers.RepeatedCompositeFieldContainer[PlayerView]
    spectator_view: _games_pb2.Position
    def __init__(self, state: _Optional[bytes] = ..., status: _Optional[_Union[Status, _Mapping]] = ..., events: _Optional[_Iterable[_Union[_games_pb2.Event, _Mapping]]] = ..., player_tokens: _Optional[_Iterable[str]] = ..., host_token: _Optional[str] = ..., commitment: _Optional[str] = ..., views: _Optional[_Iterable[_Union[PlayerView, _Mapping]]] = ..., spectator_view: _Optional[_Union[_games_pb2.Position, _Mapping]] = ...) -> None: ...

class LegalMovesRequest(_message.Message):
    __slots__ = ("state", "player", "player_token", "cards", "language", "host_token", "explain", "player_names", "with_scene")
    STATE_FIELD_NUMBER: _ClassVar[int]
    PLAYER_FIELD_NUMBER: _ClassVar[int]
    PLAYER_TOKEN_FIELD_NUMBER: _ClassVar[int]
    CARDS_FIELD_NUMBER: _ClassVar[int]
    LANGUAGE_FIELD_NUMBER: _ClassVar[int]
    HOST_TOKEN_FIELD_NUMBER: _ClassVar[int]
    EXPLAIN_FIELD_NUMBER: _ClassVar[int]
    PLAYER_NAMES_FIELD_NUMBER: _ClassVar[int]
    WITH_SCENE_FIELD_NUMBER: _ClassVar[int]
    state: bytes
    player: int
    player_token: str
    cards: _containers.RepeatedScalarFieldContainer[str]
    language: str
    host_token: str
    explain: bool
    player_names: _containers.RepeatedScalarFieldContainer[str]
    with_scene: bool
    def __init__(self, state: _Optional[bytes] = ..., player: _Optional[int] = ..., player_token: _Optional[str] = ..., cards: _Optional[_Iterable[str]] = ..., language: _Optional[str] = ..., host_token: _Optional[str] = ..., explain: _Optional[bool] = ..., player_names: _Optional[_Iterable[str]] = ..., with_scene: _Optional[bool] = ...) -> None: ...

class LegalMovesResponse(_message.Message):
    __slots__ = ("player", "moves")
    PLAYER_FIELD_NUMBER: _ClassVar[int]
    MOVES_FIELD_NUMBER: _ClassVar[int]
    player: int
    moves: _containers.RepeatedCompositeFieldContainer[_games_pb2.Move]
    def __init__(self, player: _Optional[int] = ..., moves: _Optional[_Iterable[_Union[_games_pb2.Move, _Mapping]]] = ...) -> None: ...

class ValidateMoveRequest(_message.Message):
    __slots__ = ("state", "player", "player_token", "move", "language", "host_token", "explain", "player_names")
    STATE_FIELD_NUMBER: _ClassVar[int]
    PLAYER_FIELD_NUMBER: _ClassVar[int]
    PLAYER_TOKEN_FIELD_NUMBER: _ClassVar[int]
    MOVE_FIELD_NUMBER: _ClassVar[int]
    LANGUAGE_FIELD_NUMBER: _ClassVar[int]
    HOST_TOKEN_FIELD_NUMBER: _ClassVar[int]
    EXPLAIN_FIELD_NUMBER: _ClassVar[int]
    PLAYER_NAMES_FIELD_NUMBER: _ClassVar[int]
    state: bytes
    player: int
    player_token: str
    move: _games_pb2.Move
    language: str
    host_token: str
    explain: bool
    player_names: _containers.RepeatedScalarFieldContainer[str]
    def __init__(self, state: _Optional[bytes] = ..., player: _Optional[int] = ..., player_token: _Optional[str] = ..., move: _Optional[_Union[_games_pb2.Move, _Mapping]] = ..., language: _Optional[str] = ..., host_token: _Optional[str] = ..., explain: _Optional[bool] = ..., player_names: _Optional[_Iterable[str]] = ...) -> None: ...

class ValidateMoveResponse(_message.Message):
    __slots__ = ("legal", "move", "violation", "warning")
    LEGAL_FIELD_NUMBER: _ClassVar[int]
    MOVE_FIELD_NUMBER: _ClassVar[int]
    VIOLATION_FIELD_NUMBER: _ClassVar[int]
    WARNING_FIELD_NUMBER: _ClassVar[int]
    legal: bool
    move: _games_pb2.Move
    violation: _common_pb2.Violation
    warning: _common_pb2.Violation
    def __init__(self, legal: _Optional[bool] = ..., move: _Optional[_Union[_games_pb2.Move, _Mapping]] = ..., violation: _Optional[_Union[_common_pb2.Violation, _Mapping]] = ..., warning: _Optional[_Union[_common_pb2.Violation, _Mapping]] = ...) -> None: ...

class ApplyMoveRequest(_message.Message):
    __slots__ = ("state", "player", "player_token", "move", "with_view", "with_legal_moves", "language", "host_token", "with_views", "explain", "player_names", "with_scene")
    STATE_FIELD_NUMBER: _ClassVar[int]
    PLAYER_FIELD_NUMBER: _ClassVar[int]
    PLAYER_TOKEN_FIELD_NUMBER: _ClassVar[int]
    MOVE_FIELD_NUMBER: _ClassVar[int]
    WITH_VIEW_FIELD_NUMBER: _ClassVar[int]
    WITH_LEGAL_MOVES_FIELD_NUMBER: _ClassVar[int]
    LANGUAGE_FIELD_NUMBER: _ClassVar[int]
    HOST_TOKEN_FIELD_NUMBER: _ClassVar[int]
    WITH_VIEWS_FIELD_NUMBER: _ClassVar[int]
    EXPLAIN_FIELD_NUMBER: _ClassVar[int]
    PLAYER_NAMES_FIELD_NUMBER: _ClassVar[int]
    WITH_SCENE_FIELD_NUMBER: _ClassVar[int]
    state: bytes
    player: int
    player_token: str
    move: _games_pb2.Move
    with_view: bool
    with_legal_moves: bool
    language: str
    host_token: str
    with_views: bool
    explain: bool
    player_names: _containers.RepeatedScalarFieldContainer[str]
    with_scene: bool
    def __init__(self, state: _Optional[bytes] = ..., player: _Optional[int] = ..., player_token: _Optional[str] = ..., move: _Optional[_Union[_games_pb2.Move, _Mapping]] = ..., with_view: _Optional[bool] = ..., with_legal_moves: _Optional[bool] = ..., language: _Optional[str] = ..., host_token: _Optional[str] = ..., with_views: _Optional[bool] = ..., explain: _Optional[bool] = ..., player_names: _Optional[_Iterable[str]] = ..., with_scene: _Optional[bool] = ...) -> None: ...

class ApplyMoveResponse(_message.Message):
    __slots__ = ("state", "status", "events", "position", "legal_moves", "warning", "views", "spectator_view", "record_entry")
    STATE_FIELD_NUMBER: _ClassVar[int]
    STATUS_FIELD_NUMBER: _ClassVar[int]
    EVENTS_FIELD_NUMBER: _ClassVar[int]
    POSITION_FIELD_NUMBER: _ClassVar[int]
    LEGAL_MOVES_FIELD_NUMBER: _ClassVar[int]
    WARNING_FIELD_NUMBER: _ClassVar[int]
    VIEWS_FIELD_NUMBER: _ClassVar[int]
    SPECTATOR_VIEW_FIELD_NUMBER: _ClassVar[int]
    RECORD_ENTRY_FIELD_NUMBER: _ClassVar[int]
    state: bytes
    status: Status
    events: _containers.RepeatedCompositeFieldContainer[_games_pb2.Event]
    position: _games_pb2.Position
    legal_moves: _containers.RepeatedCompositeFieldContainer[_games_pb2.Move]
    warning: _common_pb2.Violation
    views: _containers.RepeatedCompositeFieldContainer[PlayerView]
    spectator_view: _games_pb2.Position
    record_entry: str
    def __init__(self, state: _Optional[bytes] = ..., status: _Optional[_Union[Status, _Mapping]] = ..., events: _Optional[_Iterable[_Union[_games_pb2.Event, _Mapping]]] = ..., position: _Optional[_Union[_games_pb2.Position, _Mapping]] = ..., legal_moves: _Optional[_Iterable[_Union[_games_pb2.Move, _Mapping]]] = ..., warning: _Optional[_Union[_common_pb2.Violation, _Mapping]] = ..., views: _Optional[_Iterable[_Union[PlayerView, _Mapping]]] = ..., spectator_view: _Optional[_Union[_games_pb2.Position, _Mapping]] = ..., record_entry: _Optional[str] = ...) -> None: ...

class ResignRequest(_message.Message):
    __slots__ = ("state", "player", "player_token", "host_token", "with_view", "with_legal_moves", "with_views", "explain", "player_names", "language", "with_scene")
    STATE_FIELD_NUMBER: _ClassVar[int]
    PLAYER_FIELD_NUMBER: _ClassVar[int]
    PLAYER_TOKEN_FIELD_NUMBER: _ClassVar[int]
    HOST_TOKEN_FIELD_NUMBER: _ClassVar[int]
    WITH_VIEW_FIELD_NUMBER: _ClassVar[int]
    WITH_LEGAL_MOVES_FIELD_NUMBER: _ClassVar[int]
    WITH_VIEWS_FIELD_NUMBER: _ClassVar[int]
    EXPLAIN_FIELD_NUMBER: _ClassVar[int]
    PLAYER_NAMES_FIELD_NUMBER: _ClassVar[int]
    LANGUAGE_FIELD_NUMBER: _ClassVar[int]
    WITH_SCENE_FIELD_NUMBER: _ClassVar[int]
    state: bytes
    player: int
    player_token: str
    host_token: str
    with_view: bool
    with_legal_moves: bool
    with_views: bool
    explain: bool
    player_names: _containers.RepeatedScalarFieldContainer[str]
    language: str
    with_scene: bool
    def __init__(self, state: _Optional[bytes] = ..., player: _Optional[int] = ..., player_token: _Optional[str] = ..., host_token: _Optional[str] = ..., with_view: _Optional[bool] = ..., with_legal_moves: _Optional[bool] = ..., with_views: _Optional[bool] = ..., explain: _Optional[bool] = ..., player_names: _Optional[_Iterable[str]] = ..., language: _Optional[str] = ..., with_scene: _Optional[bool] = ...) -> None: ...

class ResignResponse(_message.Message):
    __slots__ = ("state", "status", "events", "position", "legal_moves", "warning", "views", "spectator_view", "record_entry")
    STATE_FIELD_NUMBER: _ClassVar[int]
    STATUS_FIELD_NUMBER: _ClassVar[int]
    EVENTS_FIELD_NUMBER: _ClassVar[int]
    POSITION_FIELD_NUMBER: _ClassVar[int]
    LEGAL_MOVES_FIELD_NUMBER: _ClassVar[int]
    WARNING_FIELD_NUMBER: _ClassVar[int]
    VIEWS_FIELD_NUMBER: _ClassVar[int]
    SPECTATOR_VIEW_FIELD_NUMBER: _ClassVar[int]
    RECORD_ENTRY_FIELD_NUMBER: _ClassVar[int]
    state: bytes
    status: Status
    events: _containers.RepeatedCompositeFieldContainer[_games_pb2.Event]
    position: _games_pb2.Position
    legal_moves: _containers.RepeatedCompositeFieldContainer[_games_pb2.Move]
    warning: _common_pb2.Violation
    views: _containers.RepeatedCompositeFieldContainer[PlayerView]
    spectator_view: _games_pb2.Position
    record_entry: str
    def __init__(self, state: _Optional[bytes] = ..., status: _Optional[_Union[Status, _Mapping]] = ..., events: _Optional[_Iterable[_Union[_games_pb2.Event, _Mapping]]] = ..., position: _Optional[_Union[_games_pb2.Position, _Mapping]] = ..., legal_moves: _Optional[_Iterable[_Union[_games_pb2.Move, _Mapping]]] = ..., warning: _Optional[_Union[_common_pb2.Violation, _Mapping]] = ..., views: _Optional[_Iterable[_Union[PlayerView, _Mapping]]] = ..., spectator_view: _Optional[_Union[_games_pb2.Position, _Mapping]] = ..., record_entry: _Optional[str] = ...) -> None: ...

class TimeOutRequest(_message.Message):
    __slots__ = ("state", "player", "player_token", "host_token", "with_view", "with_legal_moves", "with_views", "explain", "player_names", "language", "with_scene")
    STATE_FIELD_NUMBER: _ClassVar[int]
    PLAYER_FIELD_NUMBER: _ClassVar[int]
    PLAYER_TOKEN_FIELD_NUMBER: _ClassVar[int]
    HOST_TOKEN_FIELD_NUMBER: _ClassVar[int]
    WITH_VIEW_FIELD_NUMBER: _ClassVar[int]
    WITH_LEGAL_MOVES_FIELD_NUMBER: _ClassVar[int]
    WITH_VIEWS_FIELD_NUMBER: _ClassVar[int]
    EXPLAIN_FIELD_NUMBER: _ClassVar[int]
    PLAYER_NAMES_FIELD_NUMBER: _ClassVar[int]
    LANGUAGE_FIELD_NUMBER: _ClassVar[int]
    WITH_SCENE_FIELD_NUMBER: _ClassVar[int]
    state: bytes
    player: int
    player_token: str
    host_token: str
    with_view: bool
    with_legal_moves: bool
    with_views: bool
    explain: bool
    player_names: _containers.RepeatedScalarFieldContainer[str]
    language: str
    with_scene: bool
    def __init__(self, state: _Optional[bytes] = ..., player: _Optional[int] = ..., player_token: _Optional[str] = ..., host_token: _Optional[str] = ..., with_view: _Optional[bool] = ..., with_legal_moves: _Optional[bool] = ..., with_views: _Optional[bool] = ..., explain: _Optional[bool] = ..., player_names: _Optional[_Iterable[str]] = ..., language: _Optional[str] = ..., with_scene: _Optional[bool] = ...) -> None: ...

class TimeOutResponse(_message.Message):
    __slots__ = ("state", "status", "events", "position", "legal_moves", "warning", "views", "spectator_view", "record_entry")
    STATE_FIELD_NUMBER: _ClassVar[int]
    STATUS_FIELD_NUMBER: _ClassVar[int]
    EVENTS_FIELD_NUMBER: _ClassVar[int]
    POSITION_FIELD_NUMBER: _ClassVar[int]
    LEGAL_MOVES_FIELD_NUMBER: _ClassVar[int]
    WARNING_FIELD_NUMBER: _ClassVar[int]
    VIEWS_FIELD_NUMBER: _ClassVar[int]
    SPECTATOR_VIEW_FIELD_NUMBER: _ClassVar[int]
    RECORD_ENTRY_FIELD_NUMBER: _ClassVar[int]
    state: bytes
    status: Status
    events: _containers.RepeatedCompositeFieldContainer[_games_pb2.Event]
    position: _games_pb2.Position
    legal_moves: _containers.RepeatedCompositeFieldContainer[_games_pb2.Move]
    warning: _common_pb2.Violation
    views: _containers.RepeatedCompositeFieldContainer[PlayerView]
    spectator_view: _games_pb2.Position
    record_entry: str
    def __init__(self, state: _Optional[bytes] = ..., status: _Optional[_Union[Status, _Mapping]] = ..., events: _Optional[_Iterable[_Union[_games_pb2.Event, _Mapping]]] = ..., position: _Optional[_Union[_games_pb2.Position, _Mapping]] = ..., legal_moves: _Optional[_Iterable[_Union[_games_pb2.Move, _Mapping]]] = ..., warning: _Optional[_Union[_common_pb2.Violation, _Mapping]] = ..., views: _Optional[_Iterable[_Union[PlayerView, _Mapping]]] = ..., spectator_view: _Optional[_Union[_games_pb2.Position, _Mapping]] = ..., record_entry: _Optional[str] = ...) -> None: ...

class PlayerView(_message.Message):
    __slots__ = ("player", "position", "legal_moves")
    PLAYER_FIELD_NUMBER: _ClassVar[int]
    POSITION_FIELD_NUMBER: _ClassVar[int]
    LEGAL_MOVES_FIELD_NUMBER: _ClassVar[int]
    player: int
    position: _games_pb2.Position
    legal_moves: _containers.RepeatedCompositeFieldContainer[_games_pb2.Move]
    def __init__(self, player: _Optional[int] = ..., position: _Optional[_Union[_games_pb2.Position, _Mapping]] = ..., legal_moves: _Optional[_Iterable[_Union[_games_pb2.Move, _Mapping]]] = ...) -> None: ...

class GetViewRequest(_message.Message):
    __slots__ = ("state", "player", "player_token", "reveal_all", "host_token", "with_views", "explain", "player_names", "language", "with_scene")
    STATE_FIELD_NUMBER: _ClassVar[int]
    PLAYER_FIELD_NUMBER: _ClassVar[int]
    PLAYER_TOKEN_FIELD_NUMBER: _ClassVar[int]
    REVEAL_ALL_FIELD_NUMBER: _ClassVar[int]
    HOST_TOKEN_FIELD_NUMBER: _ClassVar[int]
    WITH_VIEWS_FIELD_NUMBER: _ClassVar[int]
    EXPLAIN_FIELD_NUMBER: _ClassVar[int]
    PLAYER_NAMES_FIELD_NUMBER: _ClassVar[int]
    LANGUAGE_FIELD_NUMBER: _ClassVar[int]
    WITH_SCENE_FIELD_NUMBER: _ClassVar[int]
    state: bytes
    player: int
    player_token: str
    reveal_all: bool
    host_token: str
    with_views: bool
    explain: bool
    player_names: _containers.RepeatedScalarFieldContainer[str]
    language: str
    with_scene: bool
    def __init__(self, state: _Optional[bytes] = ..., player: _Optional[int] = ..., player_token: _Optional[str] = ..., reveal_all: _Optional[bool] = ..., host_token: _Optional[str] = ..., with_views: _Optional[bool] = ..., explain: _Optional[bool] = ..., player_names: _Optional[_Iterable[str]] = ..., language: _Optional[str] = ..., with_scene: _Optional[bool] = ...) -> None: ...

class GetViewResponse(_message.Message):
    __slots__ = ("status", "rules", "position", "commitment", "secret", "views", "spectator_view", "has_host", "has_ledger", "carry_over")
    STATUS_FIELD_NUMBER: _ClassVar[int]
    RULES_FIELD_NUMBER: _ClassVar[int]
    POSITION_FIELD_NUMBER: _ClassVar[int]
    COMMITMENT_FIELD_NUMBER: _ClassVar[int]
    SECRET_FIELD_NUMBER: _ClassVar[int]
    VIEWS_FIELD_NUMBER: _ClassVar[int]
    SPECTATOR_VIEW_FIELD_NUMBER: _ClassVar[int]
    HAS_HOST_FIELD_NUMBER: _ClassVar[int]
    HAS_LEDGER_FIELD_NUMBER: _ClassVar[int]
    CARRY_OVER_FIELD_NUMBER: _ClassVar[int]
    status: Status
    rules: _games_pb2.Rules
    position: _games_pb2.Position
    commitment: str
    secret: str
    views: _containers.RepeatedCompositeFieldContainer[PlayerView]
    spectator_view: _games_pb2.Position
    has_host: bool
    has_ledger: bool
    carry_over: _common_pb2.CarryOver
    def __init__(self, status: _Optional[_Union[Status, _Mapping]] = ..., rules: _Optional[_Union[_games_pb2.Rules, _Mapping]] = ..., position: _Optional[_Union[_games_pb2.Position, _Mapping]] = ..., commitment: _Optional[str] = ..., secret: _Optional[str] = ..., views: _Optional[_Iterable[_Union[PlayerView, _Mapping]]] = ..., spectator_view: _Optional[_Union[_games_pb2.Position, _Mapping]] = ..., has_host: _Optional[bool] = ..., has_ledger: _Optional[bool] = ..., carry_over: _Optional[_Union[_common_pb2.CarryOver, _Mapping]] = ...) -> None: ...

class ReplayRequest(_message.Message):
    __slots__ = ("record", "move_count", "language", "with_steps", "explain", "player_names", "record_file", "with_states")
    RECORD_FIELD_NUMBER: _ClassVar[int]
    MOVE_COUNT_FIELD_NUMBER: _ClassVar[int]
    LANGUAGE_FIELD_NUMBER: _ClassVar[int]
    WITH_STEPS_FIELD_NUMBER: _ClassVar[int]
    EXPLAIN_FIELD_NUMBER: _ClassVar[int]
    PLAYER_NAMES_FIELD_NUMBER: _ClassVar[int]
    RECORD_FILE_FIELD_NUMBER: _ClassVar[int]
    WITH_STATES_FIELD_NUMBER: _ClassVar[int]
    record: _record_pb2.GameRecord
    move_count: int
    language: str
    with_steps: bool
    explain: bool
    player_names: _containers.RepeatedScalarFieldContainer[str]
    record_file: bytes
    with_states: bool
    def __init__(self, record: _Optional[_Union[_record_pb2.GameRecord, _Mapping]] = ..., move_count: _Optional[int] = ..., language: _Optional[str] = ..., with_steps: _Optional[bool] = ..., explain: _Optional[bool] = ..., player_names: _Optional[_Iterable[str]] = ..., record_file: _Optional[bytes] = ..., with_states: _Optional[bool] = ...) -> None: ...

class ReplayResponse(_message.Message):
    __slots__ = ("legal", "state", "status", "events", "illegal_move", "steps", "record_json")
    LEGAL_FIELD_NUMBER: _ClassVar[int]
    STATE_FIELD_NUMBER: _ClassVar[int]
    STATUS_FIELD_NUMBER: _ClassVar[int]
    EVENTS_FIELD_NUMBER: _ClassVar[int]
    ILLEGAL_MOVE_FIELD_NUMBER: _ClassVar[int]
    STEPS_FIELD_NUMBER: _ClassVar[int]
    RECORD_JSON_FIELD_NUMBER: _ClassVar[int]
    legal: bool
    state: bytes
    status: Status
    events: _containers.RepeatedCompositeFieldContainer[_games_pb2.Event]
    illegal_move: _record_pb2.IllegalMove
    steps: _containers.RepeatedCompositeFieldContainer[ReplayStep]
    record_json: str
    def __init__(self, legal: _Optional[bool] = ..., state: _Optional[bytes] = ..., status: _Optional[_Union[Status, _Mapping]] = ..., events: _Optional[_Iterable[_Union[_games_pb2.Event, _Mapping]]] = ..., illegal_move: _Optional[_Union[_record_pb2.IllegalMove, _Mapping]] = ..., steps: _Optional[_Iterable[_Union[ReplayStep, _Mapping]]] = ..., record_json: _Optional[str] = ...) -> None: ...

class ReplayStep(_message.Message):
    __slots__ = ("player", "notation", "events", "state")
    PLAYER_FIELD_NUMBER: _ClassVar[int]
    NOTATION_FIELD_NUMBER: _ClassVar[int]
    EVENTS_FIELD_NUMBER: _ClassVar[int]
    STATE_FIELD_NUMBER: _ClassVar[int]
    player: int
    notation: str
    events: _containers.RepeatedCompositeFieldContainer[_games_pb2.Event]
    state: bytes
    def __init__(self, player: _Optional[int] = ..., notation: _Optional[str] = ..., events: _Optional[_Iterable[_Union[_games_pb2.Event, _Mapping]]] = ..., state: _Optional[bytes] = ...) -> None: ...

class SuggestMoveRequest(_message.Message):
    __slots__ = ("state", "player", "player_token", "seed", "budget", "language", "host_token", "explain", "player_names", "candidates", "compare", "history")
    STATE_FIELD_NUMBER: _ClassVar[int]
    PLAYER_FIELD_NUMBER: _ClassVar[int]
    PLAYER_TOKEN_FIELD_NUMBER: _ClassVar[int]
    SEED_FIELD_NUMBER: _ClassVar[int]
    BUDGET_FIELD_NUMBER: _ClassVar[int]
    LANGUAGE_FIELD_NUMBER: _ClassVar[int]
    HOST_TOKEN_FIELD_NUMBER: _ClassVar[int]
    EXPLAIN_FIELD_NUMBER: _ClassVar[int]
    PLAYER_NAMES_FIELD_NUMBER: _ClassVar[int]
    CANDIDATES_FIELD_NUMBER: _ClassVar[int]
    COMPARE_FIELD_NUMBER: _ClassVar[int]
    HISTORY_FIELD_NUMBER: _ClassVar[int]
    state: bytes
    player: int
    player_token: str
    seed: int
    budget: int
    language: str
    host_token: str
    explain: bool
    player_names: _containers.RepeatedScalarFieldContainer[str]
    candidates: int
    compare: _games_pb2.Move
    history: _containers.RepeatedCompositeFieldContainer[_games_pb2.Event]
    def __init__(self, state: _Optional[bytes] = ..., player: _Optional[int] = ..., player_token: _Optional[str] = ..., seed: _Optional[int] = ..., budget: _Optional[int] = ..., language: _Optional[str] = ..., host_token: _Optional[str] = ..., explain: _Optional[bool] = ..., player_names: _Optional[_Iterable[str]] = ..., candidates: _Optional[int] = ..., compare: _Optional[_Union[_games_pb2.Move, _Mapping]] = ..., history: _Optional[_Iterable[_Union[_games_pb2.Event, _Mapping]]] = ...) -> None: ...

class SuggestMoveResponse(_message.Message):
    __slots__ = ("player", "move", "candidates")
    PLAYER_FIELD_NUMBER: _ClassVar[int]
    MOVE_FIELD_NUMBER: _ClassVar[int]
    CANDIDATES_FIELD_NUMBER: _ClassVar[int]
    player: int
    move: _games_pb2.Move
    candidates: _containers.RepeatedCompositeFieldContainer[Candidate]
    def __init__(self, player: _Optional[int] = ..., move: _Optional[_Union[_games_pb2.Move, _Mapping]] = ..., candidates: _Optional[_Iterable[_Union[Candidate, _Mapping]]] = ...) -> None: ...

class Candidate(_message.Message):
    __slots__ = ("move", "value", "is_certain")
    MOVE_FIELD_NUMBER: _ClassVar[int]
    VALUE_FIELD_NUMBER: _ClassVar[int]
    IS_CERTAIN_FIELD_NUMBER: _ClassVar[int]
    move: _games_pb2.Move
    value: float
    is_certain: bool
    def __init__(self, move: _Optional[_Union[_games_pb2.Move, _Mapping]] = ..., value: _Optional[float] = ..., is_certain: _Optional[bool] = ...) -> None: ...

class BatchRequest(_message.Message):
    __slots__ = ("calls",)
    CALLS_FIELD_NUMBER: _ClassVar[int]
    calls: _containers.RepeatedCompositeFieldContainer[BatchCall]
    def __init__(self, calls: _Optional[_Iterable[_Union[BatchCall, _Mapping]]] = ...) -> None: ...

class BatchCall(_message.Message):
    __slots__ = ("list_games", "new_game", "legal_moves", "validate_move", "apply_move", "get_view", "resign", "time_out")
    LIST_GAMES_FIELD_NUMBER: _ClassVar[int]
    NEW_GAME_FIELD_NUMBER: _ClassVar[int]
    LEGAL_MOVES_FIELD_NUMBER: _ClassVar[int]
    VALIDATE_MOVE_FIELD_NUMBER: _ClassVar[int]
    APPLY_MOVE_FIELD_NUMBER: _ClassVar[int]
    GET_VIEW_FIELD_NUMBER: _ClassVar[int]
    RESIGN_FIELD_NUMBER: _ClassVar[int]
    TIME_OUT_FIELD_NUMBER: _ClassVar[int]
    list_games: ListGamesRequest
    new_game: NewGameRequest
    legal_moves: LegalMovesRequest
    validate_move: ValidateMoveRequest
    apply_move: ApplyMoveRequest
    get_view: GetViewRequest
    resign: ResignRequest
    time_out: TimeOutRequest
    def __init__(self, list_games: _Optional[_Union[ListGamesRequest, _Mapping]] = ..., new_game: _Optional[_Union[NewGameRequest, _Mapping]] = ..., legal_moves: _Optional[_Union[LegalMovesRequest, _Mapping]] = ..., validate_move: _Optional[_Union[ValidateMoveRequest, _Mapping]] = ..., apply_move: _Optional[_Union[ApplyMoveRequest, _Mapping]] = ..., get_view: _Optional[_Union[GetViewRequest, _Mapping]] = ..., resign: _Optional[_Union[ResignRequest, _Mapping]] = ..., time_out: _Optional[_Union[TimeOutRequest, _Mapping]] = ...) -> None: ...

class BatchResponse(_message.Message):
    __slots__ = ("results",)
    RESULTS_FIELD_NUMBER: _ClassVar[int]
    results: _containers.RepeatedCompositeFieldContainer[BatchResult]
    def __init__(self, results: _Optional[_Iterable[_Union[BatchResult, _Mapping]]] = ...) -> None: ...

class BatchResult(_message.Message):
    __slots__ = ("list_games", "new_game", "legal_moves", "validate_move", "apply_move", "get_view", "resign", "time_out", "error")
    LIST_GAMES_FIELD_NUMBER: _ClassVar[int]
    NEW_GAME_FIELD_NUMBER: _ClassVar[int]
    LEGAL_MOVES_FIELD_NUMBER: _ClassVar[int]
    VALIDATE_MOVE_FIELD_NUMBER: _ClassVar[int]
    APPLY_MOVE_FIELD_NUMBER: _ClassVar[int]
    GET_VIEW_FIELD_NUMBER: _ClassVar[int]
    RESIGN_FIELD_NUMBER: _ClassVar[int]
    TIME_OUT_FIELD_NUMBER: _ClassVar[int]
    ERROR_FIELD_NUMBER: _ClassVar[int]
    list_games: ListGamesResponse
    new_game: NewGameResponse
    legal_moves: LegalMovesResponse
    validate_move: ValidateMoveResponse
    apply_move: ApplyMoveResponse
    get_view: GetViewResponse
    resign: ResignResponse
    time_out: TimeOutResponse
    error: BatchError
    def __init__(self, list_games: _Optional[_Union[ListGamesResponse, _Mapping]] = ..., new_game: _Optional[_Union[NewGameResponse, _Mapping]] = ..., legal_moves: _Optional[_Union[LegalMovesResponse, _Mapping]] = ..., validate_move: _Optional[_Union[ValidateMoveResponse, _Mapping]] = ..., apply_move: _Optional[_Union[ApplyMoveResponse, _Mapping]] = ..., get_view: _Optional[_Union[GetViewResponse, _Mapping]] = ..., resign: _Optional[_Union[ResignResponse, _Mapping]] = ..., time_out: _Optional[_Union[TimeOutResponse, _Mapping]] = ..., error: _Optional[_Union[BatchError, _Mapping]] = ...) -> None: ...

class BatchError(_message.Message):
    __slots__ = ("status", "message", "reason", "metadata")
    class MetadataEntry(_message.Message):
        __slots__ = ("key", "value")
        KEY_FIELD_NUMBER: _ClassVar[int]
        VALUE_FIELD_NUMBER: _ClassVar[int]
        key: str
        value: str
        def __init__(self, key: _Optional[str] = ..., value: _Optional[str] = ...) -> None: ...
    STATUS_FIELD_NUMBER: _ClassVar[int]
    MESSAGE_FIELD_NUMBER: _ClassVar[int]
    REASON_FIELD_NUMBER: _ClassVar[int]
    METADATA_FIELD_NUMBER: _ClassVar[int]
    status: str
    message: str
    reason: str
    metadata: _containers.ScalarMap[str, str]
    def __init__(self, status: _Optional[str] = ..., message: _Optional[str] = ..., reason: _Optional[str] = ..., metadata: _Optional[_Mapping[str, str]] = ...) -> None: ...
