from cardrules_service.v1 import common_pb2 as _common_pb2
from cardrules_service.v1 import games_pb2 as _games_pb2
from google.protobuf.internal import containers as _containers
from google.protobuf import descriptor as _descriptor
from google.protobuf import message as _message
from collections.abc import Iterable as _Iterable, Mapping as _Mapping
from typing import ClassVar as _ClassVar, Optional as _Optional, Union as _Union

DESCRIPTOR: _descriptor.FileDescriptor

class GameRecord(_message.Message):
    __slots__ = ("version", "game", "players", "preset", "rules", "seed", "position", "match_id", "moves", "secret", "commitment", "carry_over", "player_names")
    VERSION_FIELD_NUMBER: _ClassVar[int]
    GAME_FIELD_NUMBER: _ClassVar[int]
    PLAYERS_FIELD_NUMBER: _ClassVar[int]
    PRESET_FIELD_NUMBER: _ClassVar[int]
    RULES_FIELD_NUMBER: _ClassVar[int]
    SEED_FIELD_NUMBER: _ClassVar[int]
    POSITION_FIELD_NUMBER: _ClassVar[int]
    MATCH_ID_FIELD_NUMBER: _ClassVar[int]
    MOVES_FIELD_NUMBER: _ClassVar[int]
    SECRET_FIELD_NUMBER: _ClassVar[int]
    COMMITMENT_FIELD_NUMBER: _ClassVar[int]
    CARRY_OVER_FIELD_NUMBER: _ClassVar[int]
    PLAYER_NAMES_FIELD_NUMBER: _ClassVar[int]
    version: int
    game: str
    players: int
    preset: str
    rules: _games_pb2.Rules
    seed: int
    position: _games_pb2.Position
    match_id: str
    moves: _containers.RepeatedScalarFieldContainer[str]
    secret: str
    commitment: str
    carry_over: _common_pb2.CarryOver
    player_names: _containers.RepeatedScalarFieldContainer[str]
    def __init__(self, version: _Optional[int] = ..., game: _Optional[str] = ..., players: _Optional[int] = ..., preset: _Optional[str] = ..., rules: _Optional[_Union[_games_pb2.Rules, _Mapping]] = ..., seed: _Optional[int] = ..., position: _Optional[_Union[_games_pb2.Position, _Mapping]] = ..., match_id: _Optional[str] = ..., moves: _Optional[_Iterable[str]] = ..., secret: _Optional[str] = ..., commitment: _Optional[str] = ..., carry_over: _Optional[_Union[_common_pb2.CarryOver, _Mapping]] = ..., player_names: _Optional[_Iterable[str]] = ...) -> None: ...

class IllegalMove(_message.Message):
    __slots__ = ("number", "notation", "violation")
    NUMBER_FIELD_NUMBER: _ClassVar[int]
    NOTATION_FIELD_NUMBER: _ClassVar[int]
    VIOLATION_FIELD_NUMBER: _ClassVar[int]
    number: int
    notation: str
    violation: _common_pb2.Violation
    def __init__(self, number: _Optional[int] = ..., notation: _Optional[str] = ..., violation: _Optional[_Union[_common_pb2.Violation, _Mapping]] = ...) -> None: ...
