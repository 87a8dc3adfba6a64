from cardrules.v1 import common_pb2 as _common_pb2
from google.protobuf.internal import containers as _containers
from google.protobuf.internal import enum_type_wrapper as _enum_type_wrapper
from google.protobuf import descriptor as _descriptor
from google.protobuf import message as _message
from collections.abc import Iterable as _Iterable, Mapping as _Mapping
from typing import ClassVar as _ClassVar, Optional as _Optional, Union as _Union

DESCRIPTOR: _descriptor.FileDescriptor

class BattleLineRules(_message.Message):
    __slots__ = ("jokers", "manual_claims")
    JOKERS_FIELD_NUMBER: _ClassVar[int]
    MANUAL_CLAIMS_FIELD_NUMBER: _ClassVar[int]
    jokers: bool
    manual_claims: bool
    def __init__(self, jokers: _Optional[bool] = ..., manual_claims: _Optional[bool] = ...) -> None: ...

class Flag(_message.Message):
    __slots__ = ("sides", "owner", "first_complete")
    SIDES_FIELD_NUMBER: _ClassVar[int]
    OWNER_FIELD_NUMBER: _ClassVar[int]
    FIRST_COMPLETE_FIELD_NUMBER: _ClassVar[int]
    sides: _containers.RepeatedCompositeFieldContainer[_common_pb2.Pile]
    owner: int
    first_complete: int
    def __init__(self, sides: _Optional[_Iterable[_Union[_common_pb2.Pile, _Mapping]]] = ..., owner: _Optional[int] = ..., first_complete: _Optional[int] = ...) -> None: ...

class BattleLinePosition(_message.Message):
    __slots__ = ("hands", "stock", "flags", "turn", "played", "received")
    HANDS_FIELD_NUMBER: _ClassVar[int]
    STOCK_FIELD_NUMBER: _ClassVar[int]
    FLAGS_FIELD_NUMBER: _ClassVar[int]
    TURN_FIELD_NUMBER: _ClassVar[int]
    PLAYED_FIELD_NUMBER: _ClassVar[int]
    RECEIVED_FIELD_NUMBER: _ClassVar[int]
    hands: _containers.RepeatedCompositeFieldContainer[_common_pb2.Pile]
    stock: _common_pb2.Pile
    flags: _containers.RepeatedCompositeFieldContainer[Flag]
    turn: int
    played: bool
    received: _containers.RepeatedScalarFieldContainer[str]
    def __init__(self, hands: _Optional[_Iterable[_Union[_common_pb2.Pile, _Mapping]]] = ..., stock: _Optional[_Union[_common_pb2.Pile, _Mapping]] = ..., flags: _Optional[_Iterable[_Union[Flag, _Mapping]]] = ..., turn: _Optional[int] = ..., played: _Optional[bool] = ..., received: _Optional[_Iterable[str]] = ...) -> None: ...

class CardAtFlag(_message.Message):
    __slots__ = ("card", "flag")
    CARD_FIELD_NUMBER: _ClassVar[int]
    FLAG_FIELD_NUMBER: _ClassVar[int]
    card: str
    flag: int
    def __init__(self, card: _Optional[str] = ..., flag: _Optional[int] = ...) -> None: ...

class FlagClaim(_message.Message):
    __slots__ = ("flag",)
    FLAG_FIELD_NUMBER: _ClassVar[int]
    flag: int
    def __init__(self, flag: _Optional[int] = ...) -> None: ...

class BattleLineMove(_message.Message):
    __slots__ = ("play", "claim", "end")
    PLAY_FIELD_NUMBER: _ClassVar[int]
    CLAIM_FIELD_NUMBER: _ClassVar[int]
    PASS_FIELD_NUMBER: _ClassVar[int]
    END_FIELD_NUMBER: _ClassVar[int]
    play: CardAtFlag
    claim: FlagClaim
    end: _common_pb2.NoArguments
    def __init__(self, play: _Optional[_Union[CardAtFlag, _Mapping]] = ..., claim: _Optional[_Union[FlagClaim, _Mapping]] = ..., end: _Optional[_Union[_common_pb2.NoArguments, _Mapping]] = ..., **kwargs) -> None: ...

class CardPlayedAtFlag(_message.Message):
    __slots__ = ("player", "card", "flag")
    PLAYER_FIELD_NUMBER: _ClassVar[int]
    CARD_FIELD_NUMBER: _ClassVar[int]
    FLAG_FIELD_NUMBER: _ClassVar[int]
    player: int
    card: str
    flag: int
    def __init__(self, player: _Optional[int] = ..., card: _Optional[str] = ..., flag: _Optional[int] = ...) -> None: ...

class FlagTaken(_message.Message):
    __slots__ = ("player", "flag")
    PLAYER_FIELD_NUMBER: _ClassVar[int]
    FLAG_FIELD_NUMBER: _ClassVar[int]
    player: int
    flag: int
    def __init__(self, player: _Optional[int] = ..., flag: _Optional[int] = ...) -> None: ...

class BattleLineEvent(_message.Message):
    __slots__ = ("dealt", "card_played", "flag_taken", "card_drawn", "passed", "game_ended", "resigned", "timed_out")
    DEALT_FIELD_NUMBER: _ClassVar[int]
    CARD_PLAYED_FIELD_NUMBER: _ClassVar[int]
    FLAG_TAKEN_FIELD_NUMBER: _ClassVar[int]
    CARD_DRAWN_FIELD_NUMBER: _ClassVar[int]
    PASSED_FIELD_NUMBER: _ClassVar[int]
    GAME_ENDED_FIELD_NUMBER: _ClassVar[int]
    RESIGNED_FIELD_NUMBER: _ClassVar[int]
    TIMED_OUT_FIELD_NUMBER: _ClassVar[int]
    dealt: _common_pb2.PlayerEvent
    card_played: CardPlayedAtFlag
    flag_taken: FlagTaken
    card_drawn: _common_pb2.PlayerEvent
    passed: _common_pb2.PlayerEvent
    game_ended: _common_pb2.GameEnded
    resigned: _common_pb2.PlayerEvent
    timed_out: _common_pb2.PlayerEvent
    def __init__(self, dealt: _Optional[_Union[_common_pb2.PlayerEvent, _Mapping]] = ..., card_played: _Optional[_Union[CardPlayedAtFlag, _Mapping]] = ..., flag_taken: _Optional[_Union[FlagTaken, _Mapping]] = ..., card_drawn: _Optional[_Union[_common_pb2.PlayerEvent, _Mapping]] = ..., passed: _Optional[_Union[_common_pb2.PlayerEvent, _Mapping]] = ..., game_ended: _Optional[_Union[_common_pb2.GameEnded, _Mapping]] = ..., resigned: _Optional[_Union[_common_pb2.PlayerEvent, _Mapping]] = ..., timed_out: _Optional[_Union[_common_pb2.PlayerEvent, _Mapping]] = ...) -> None: ...

class SideFacts(_message.Message):
    __slots__ = ("formation", "name", "description", "provable", "could_lose_to")
    class Formation(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
        __slots__ = ()
        FORMATION_UNSPECIFIED: _ClassVar[SideFacts.Formation]
        FORMATION_NOTHING: _ClassVar[SideFacts.Formation]
        FORMATION_PAIR: _ClassVar[SideFacts.Formation]
        FORMATION_STRAIGHT: _ClassVar[SideFacts.Formation]
        FORMATION_FLUSH: _ClassVar[SideFacts.Formation]
        FORMATION_SAME_RANK: _ClassVar[SideFacts.Formation]
        FORMATION_STRAIGHT_FLUSH: _ClassVar[SideFacts.Formation]
    FORMATION_UNSPECIFIED: SideFacts.Formation
    FORMATION_NOTHING: SideFacts.Formation
    FORMATION_PAIR: SideFacts.Formation
    FORMATION_STRAIGHT: SideFacts.Formation
    FORMATION_FLUSH: SideFacts.Formation
    FORMATION_SAME_RANK: SideFacts.Formation
    FORMATION_STRAIGHT_FLUSH: SideFacts.Formation
    FORMATION_FIELD_NUMBER: _ClassVar[int]
    NAME_FIELD_NUMBER: _ClassVar[int]
    DESCRIPTION_FIELD_NUMBER: _ClassVar[int]
    PROVABLE_FIELD_NUMBER: _ClassVar[int]
    COULD_LOSE_TO_FIELD_NUMBER: _ClassVar[int]
    formation: SideFacts.Formation
    name: str
    description: str
    provable: bool
    could_lose_to: _containers.RepeatedScalarFieldContainer[str]
    def __init__(self, formation: _Optional[_Union[SideFacts.Formation, str]] = ..., name: _Optional[str] = ..., description: _Optional[str] = ..., provable: _Optional[bool] = ..., could_lose_to: _Optional[_Iterable[str]] = ...) -> None: ...

class FlagFacts(_message.Message):
    __slots__ = ("sides", "size", "text")
    SIDES_FIELD_NUMBER: _ClassVar[int]
    SIZE_FIELD_NUMBER: _ClassVar[int]
    TEXT_FIELD_NUMBER: _ClassVar[int]
    sides: _containers.RepeatedCompositeFieldContainer[SideFacts]
    size: int
    text: str
    def __init__(self, sides: _Optional[_Iterable[_Union[SideFacts, _Mapping]]] = ..., size: _Optional[int] = ..., text: _Optional[str] = ...) -> None: ...

class BattleLineFacts(_message.Message):
    __slots__ = ("flags",)
    FLAGS_FIELD_NUMBER: _ClassVar[int]
    flags: _containers.RepeatedCompositeFieldContainer[FlagFacts]
    def __init__(self, flags: _Optional[_Iterable[_Union[FlagFacts, _Mapping]]] = ...) -> None: ...
