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
    __slots__ = ("game", "match_id", "revision", "players_to_act", "finished", "scores", "winners")
    GAME_FIELD_NUMBER: _ClassVar[int]
    MATCH_ID_FIELD_NUMBER: _ClassVar[int]
    REVISION_FIELD_NUMBER: _ClassVar[int]
    PLAYERS_TO_ACT_FIELD_NUMBER: _ClassVar[int]
    FINISHED_FIELD_NUMBER: _ClassVar[int]
    SCORES_FIELD_NUMBER: _ClassVar[int]
    WINNERS_FIELD_NUMBER: _ClassVar[int]
    game: str
    match_id: str
    revision: int
    players_to_act: _containers.RepeatedScalarFieldContainer[int]
    finished: bool
    scores: _containers.RepeatedScalarFieldContainer[int]
    winners: _containers.RepeatedScalarFieldContainer[int]
    def __init__(self, game: _Optional[str] = ..., match_id: _Optional[str] = ..., revision: _Optional[int] = ..., players_to_act: _Optional[_Iterable[int]] = ..., finished: _Optional[bool] = ..., scores: _Optional[_Iterable[int]] = ..., winners: _Optional[_Iterable[int]] = ...) -> None: ...

class ListGamesRequest(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class ListGamesResponse(_message.Message):
    __slots__ = ("games",)
    GAMES_FIELD_NUMBER: _ClassVar[int]
    games: _containers.RepeatedCompositeFieldContainer[_listing_pb2.GameInfo]
    def __init__(self, games: _Optional[_Iterable[_Union[_listing_pb2.GameInfo, _Mapping]]] = ...) -> None: ...

class NewGameRequest(_message.Message):
    __slots__ = ("game", "players", "preset", "rules", "position", "seed", "sealed", "match_id", "player_token_hashes")
    GAME_FIELD_NUMBER: _ClassVar[int]
    PLAYERS_FIELD_NUMBER: _ClassVar[int]
    PRESET_FIELD_NUMBER: _ClassVar[int]
    RULES_FIELD_NUMBER: _ClassVar[int]
    POSITION_FIELD_NUMBER: _ClassVar[int]
    SEED_FIELD_NUMBER: _ClassVar[int]
    SEALED_FIELD_NUMBER: _ClassVar[int]
    MATCH_ID_FIELD_NUMBER: _ClassVar[int]
    PLAYER_TOKEN_HASHES_FIELD_NUMBER: _ClassVar[int]
    game: str
    players: int
    preset: str
    rules: _games_pb2.Rules
    position: _games_pb2.Position
    seed: int
    sealed: bool
    match_id: str
    player_token_hashes: _containers.RepeatedScalarFieldContainer[bytes]
    def __init__(self, game: _Optional[str] = ..., players: _Optional[int] = ..., preset: _Optional[str] = ..., rules: _Optional[_Union[_games_pb2.Rules, _Mapping]] = ..., position: _Optional[_Union[_games_pb2.Position, _Mapping]] = ..., seed: _Optional[int] = ..., sealed: _Optional[bool] = ..., match_id: _Optional[str] = ..., player_token_hashes: _Optional[_Iterable[bytes]] = ...) -> None: ...

class NewGameResponse(_message.Message):
    __slots__ = ("state", "status", "events", "player_tokens")
    STATE_FIELD_NUMBER: _ClassVar[int]
    STATUS_FIELD_NUMBER: _ClassVar[int]
    EVENTS_FIELD_NUMBER: _ClassVar[int]
    PLAYER_TOKENS_FIELD_NUMBER: _ClassVar[int]
    state: bytes
    status: Status
    events: _containers.RepeatedCompositeFieldContainer[_games_pb2.Event]
    player_tokens: _containers.RepeatedScalarFieldContainer[str]
    def __init__(self, state: _Optional[bytes] = ..., status: _Optional[_Union[Status, _Mapping]] = ..., events: _Optional[_Iterable[_Union[_games_pb2.Event, _Mapping]]] = ..., player_tokens: _Optional[_Iterable[str]] = ...) -> None: ...

class LegalMovesRequest(_message.Message):
    __slots__ = ("state", "player", "player_token", "cards", "language")
    STATE_FIELD_NUMBER: _ClassVar[int]
    PLAYER_FIELD_NUMBER: _ClassVar[int]
    PLAYER_TOKEN_FIELD_NUMBER: _ClassVar[int]
    CARDS_FIELD_NUMBER: _ClassVar[int]
    LANGUAGE_FIELD_NUMBER: _ClassVar[int]
    state: bytes
    player: int
    player_token: str
    cards: _containers.RepeatedScalarFieldContainer[str]
    language: str
    def __init__(self, state: _Optional[bytes] = ..., player: _Optional[int] = ..., player_token: _Optional[str] = ..., cards: _Optional[_Iterable[str]] = ..., language: _Optional[str] = ...) -> None: ...

class LegalMovesResponse(_message.Message):
    __slots__ = ("player", "moves")
    PLAYER_FIELD_NUMBER: _ClassVar[int]
    MOVES_FIELD_NUMBER: _ClassVar[int]
    player: int
    moves: _containers.RepeatedCompositeFieldContainer[_games_pb2.Move]
    def __init__(self, player: _Optional[int] = ..., moves: _Optional[_Iterable[_Union[_games_pb2.Move, _Mapping]]] = ...) -> None: ...

class ValidateMoveRequest(_message.Message):
    __slots__ = ("state", "player", "player_token", "move", "language")
    STATE_FIELD_NUMBER: _ClassVar[int]
    PLAYER_FIELD_NUMBER: _ClassVar[int]
    PLAYER_TOKEN_FIELD_NUMBER: _ClassVar[int]
    MOVE_FIELD_NUMBER: _ClassVar[int]
    LANGUAGE_FIELD_NUMBER: _ClassVar[int]
    state: bytes
    player: int
    player_token: str
    move: _games_pb2.Move
    language: str
    def __init__(self, state: _Optional[bytes] = ..., player: _Optional[int] = ..., player_token: _Optional[str] = ..., move: _Optional[_Union[_games_pb2.Move, _Mapping]] = ..., language: _Optional[str] = ...) -> None: ...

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
    __slots__ = ("state", "player", "player_token", "move", "with_view", "with_legal_moves", "language")
    STATE_FIELD_NUMBER: _ClassVar[int]
    PLAYER_FIELD_NUMBER: _ClassVar[int]
    PLAYER_TOKEN_FIELD_NUMBER: _ClassVar[int]
    MOVE_FIELD_NUMBER: _ClassVar[int]
    WITH_VIEW_FIELD_NUMBER: _ClassVar[int]
    WITH_LEGAL_MOVES_FIELD_NUMBER: _ClassVar[int]
    LANGUAGE_FIELD_NUMBER: _ClassVar[int]
    state: bytes
    player: int
    player_token: str
    move: _games_pb2.Move
    with_view: bool
    with_legal_moves: bool
    language: str
    def __init__(self, state: _Optional[bytes] = ..., player: _Optional[int] = ..., player_token: _Optional[str] = ..., move: _Optional[_Union[_games_pb2.Move, _Mapping]] = ..., with_view: _Optional[bool] = ..., with_legal_moves: _Optional[bool] = ..., language: _Optional[str] = ...) -> None: ...

class ApplyMoveResponse(_message.Message):
    __slots__ = ("state", "status", "events", "position", "legal_moves", "warning")
    STATE_FIELD_NUMBER: _ClassVar[int]
    STATUS_FIELD_NUMBER: _ClassVar[int]
    EVENTS_FIELD_NUMBER: _ClassVar[int]
    POSITION_FIELD_NUMBER: _ClassVar[int]
    LEGAL_MOVES_FIELD_NUMBER: _ClassVar[int]
    WARNING_FIELD_NUMBER: _ClassVar[int]
    state: bytes
    status: Status
    events: _containers.RepeatedCompositeFieldContainer[_games_pb2.Event]
    position: _games_pb2.Position
    legal_moves: _containers.RepeatedCompositeFieldContainer[_games_pb2.Move]
    warning: _common_pb2.Violation
    def __init__(self, state: _Optional[bytes] = ..., status: _Optional[_Union[Status, _Mapping]] = ..., events: _Optional[_Iterable[_Union[_games_pb2.Event, _Mapping]]] = ..., position: _Optional[_Union[_games_pb2.Position, _Mapping]] = ..., legal_moves: _Optional[_Iterable[_Union[_games_pb2.Move, _Mapping]]] = ..., warning: _Optional[_Union[_common_pb2.Violation, _Mapping]] = ...) -> None: ...

class GetViewRequest(_message.Message):
    __slots__ = ("state", "player", "player_token", "reveal_all")
    STATE_FIELD_NUMBER: _ClassVar[int]
    PLAYER_FIELD_NUMBER: _ClassVar[int]
    PLAYER_TOKEN_FIELD_NUMBER: _ClassVar[int]
    REVEAL_ALL_FIELD_NUMBER: _ClassVar[int]
    state: bytes
    player: int
    player_token: str
    reveal_all: bool
    def __init__(self, state: _Optional[bytes] = ..., player: _Optional[int] = ..., player_token: _Optional[str] = ..., reveal_all: _Optional[bool] = ...) -> None: ...

class GetViewResponse(_message.Message):
    __slots__ = ("status", "rules", "position")
    STATUS_FIELD_NUMBER: _ClassVar[int]
    RULES_FIELD_NUMBER: _ClassVar[int]
    POSITION_FIELD_NUMBER: _ClassVar[int]
    status: Status
    rules: _games_pb2.Rules
    position: _games_pb2.Position
    def __init__(self, status: _Optional[_Union[Status, _Mapping]] = ..., rules: _Optional[_Union[_games_pb2.Rules, _Mapping]] = ..., position: _Optional[_Union[_games_pb2.Position, _Mapping]] = ...) -> None: ...

class ReplayRequest(_message.Message):
    __slots__ = ("record", "move_count", "language")
    RECORD_FIELD_NUMBER: _ClassVar[int]
    MOVE_COUNT_FIELD_NUMBER: _ClassVar[int]
    LANGUAGE_FIELD_NUMBER: _ClassVar[int]
    record: _record_pb2.GameRecord
    move_count: int
    language: str
    def __init__(self, record: _Optional[_Union[_record_pb2.GameRecord, _Mapping]] = ..., move_count: _Optional[int] = ..., language: _Optional[str] = ...) -> None: ...

class ReplayResponse(_message.Message):
    __slots__ = ("legal", "state", "status", "events", "illegal_move")
    LEGAL_FIELD_NUMBER: _ClassVar[int]
    STATE_FIELD_NUMBER: _ClassVar[int]
    STATUS_FIELD_NUMBER: _ClassVar[int]
    EVENTS_FIELD_NUMBER: _ClassVar[int]
    ILLEGAL_MOVE_FIELD_NUMBER: _ClassVar[int]
    legal: bool
    state: bytes
    status: Status
    events: _containers.RepeatedCompositeFieldContainer[_games_pb2.Event]
    illegal_move: _record_pb2.IllegalMove
    def __init__(self, legal: _Optional[bool] = ..., state: _Optional[bytes] = ..., status: _Optional[_Union[Status, _Mapping]] = ..., events: _Optional[_Iterable[_Union[_games_pb2.Event, _Mapping]]] = ..., illegal_move: _Optional[_Union[_record_pb2.IllegalMove, _Mapping]] = ...) -> None: ...

class SuggestMoveRequest(_message.Message):
    __slots__ = ("state", "player", "player_token", "seed", "budget", "language")
    STATE_FIELD_NUMBER: _ClassVar[int]
    PLAYER_FIELD_NUMBER: _ClassVar[int]
    PLAYER_TOKEN_FIELD_NUMBER: _ClassVar[int]
    SEED_FIELD_NUMBER: _ClassVar[int]
    BUDGET_FIELD_NUMBER: _ClassVar[int]
    LANGUAGE_FIELD_NUMBER: _ClassVar[int]
    state: bytes
    player: int
    player_token: str
    seed: int
    budget: int
    language: str
    def __init__(self, state: _Optional[bytes] = ..., player: _Optional[int] = ..., player_token: _Optional[str] = ..., seed: _Optional[int] = ..., budget: _Optional[int] = ..., language: _Optional[str] = ...) -> None: ...

class SuggestMoveResponse(_message.Message):
    __slots__ = ("player", "move")
    PLAYER_FIELD_NUMBER: _ClassVar[int]
    MOVE_FIELD_NUMBER: _ClassVar[int]
    player: int
    move: _games_pb2.Move
    def __init__(self, player: _Optional[int] = ..., move: _Optional[_Union[_games_pb2.Move, _Mapping]] = ...) -> None: ...

class BatchRequest(_message.Message):
    __slots__ = ("calls",)
    CALLS_FIELD_NUMBER: _ClassVar[int]
    calls: _containers.RepeatedCompositeFieldContainer[BatchCall]
    def __init__(self, calls: _Optional[_Iterable[_Union[BatchCall, _Mapping]]] = ...) -> None: ...

class BatchCall(_message.Message):
    __slots__ = ("list_games", "new_game", "legal_moves", "validate_move", "apply_move", "get_view")
    LIST_GAMES_FIELD_NUMBER: _ClassVar[int]
    NEW_GAME_FIELD_NUMBER: _ClassVar[int]
    LEGAL_MOVES_FIELD_NUMBER: _ClassVar[int]
    VALIDATE_MOVE_FIELD_NUMBER: _ClassVar[int]
    APPLY_MOVE_FIELD_NUMBER: _ClassVar[int]
    GET_VIEW_FIELD_NUMBER: _ClassVar[int]
    list_games: ListGamesRequest
    new_game: NewGameRequest
    legal_moves: LegalMovesRequest
    validate_move: ValidateMoveRequest
    apply_move: ApplyMoveRequest
    get_view: GetViewRequest
    def __init__(self, list_games: _Optional[_Union[ListGamesRequest, _Mapping]] = ..., new_game: _Optional[_Union[NewGameRequest, _Mapping]] = ..., legal_moves: _Optional[_Union[LegalMovesRequest, _Mapping]] = ..., validate_move: _Optional[_Union[ValidateMoveRequest, _Mapping]] = ..., apply_move: _Optional[_Union[ApplyMoveRequest, _Mapping]] = ..., get_view: _Optional[_Union[GetViewRequest, _Mapping]] = ...) -> None: ...

class BatchResponse(_message.Message):
    __slots__ = ("results",)
    RESULTS_FIELD_NUMBER: _ClassVar[int]
    results: _containers.RepeatedCompositeFieldContainer[BatchResult]
    def __init__(self, results: _Optional[_Iterable[_Union[BatchResult, _Mapping]]] = ...) -> None: ...

class BatchResult(_message.Message):
    __slots__ = ("list_games", "new_game", "legal_moves", "validate_move", "apply_move", "get_view", "error")
    LIST_GAMES_FIELD_NUMBER: _ClassVar[int]
    NEW_GAME_FIELD_NUMBER: _ClassVar[int]
    LEGAL_MOVES_FIELD_NUMBER: _ClassVar[int]
    VALIDATE_MOVE_FIELD_NUMBER: _ClassVar[int]
    APPLY_MOVE_FIELD_NUMBER: _ClassVar[int]
    GET_VIEW_FIELD_NUMBER: _ClassVar[int]
    ERROR_FIELD_NUMBER: _ClassVar[int]
    list_games: ListGamesResponse
    new_game: NewGameResponse
    legal_moves: LegalMovesResponse
    validate_move: ValidateMoveResponse
    apply_move: ApplyMoveResponse
    get_view: GetViewResponse
    error: BatchError
    def __init__(self, list_games: _Optional[_Union[ListGamesResponse, _Mapping]] = ..., new_game: _Optional[_Union[NewGameResponse, _Mapping]] = ..., legal_moves: _Optional[_Union[LegalMovesResponse, _Mapping]] = ..., validate_move: _Optional[_Union[ValidateMoveResponse, _Mapping]] = ..., apply_move: _Optional[_Union[ApplyMoveResponse, _Mapping]] = ..., get_view: _Optional[_Union[GetViewResponse, _Mapping]] = ..., error: _Optional[_Union[BatchError, _Mapping]] = ...) -> None: ...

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
