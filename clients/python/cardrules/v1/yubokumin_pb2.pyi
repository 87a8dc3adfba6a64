from cardrules.v1 import common_pb2 as _common_pb2
from google.protobuf.internal import containers as _containers
from google.protobuf import descriptor as _descriptor
from google.protobuf import message as _message
from collections.abc import Iterable as _Iterable, Mapping as _Mapping
from typing import ClassVar as _ClassVar, Optional as _Optional, Union as _Union

DESCRIPTOR: _descriptor.FileDescriptor

class YubokuminRules(_message.Message):
    __slots__ = ("chain", "twin_letters", "teams", "jokers_each", "table_size")
    CHAIN_FIELD_NUMBER: _ClassVar[int]
    TWIN_LETTERS_FIELD_NUMBER: _ClassVar[int]
    TEAMS_FIELD_NUMBER: _ClassVar[int]
    JOKERS_EACH_FIELD_NUMBER: _ClassVar[int]
    TABLE_SIZE_FIELD_NUMBER: _ClassVar[int]
    chain: bool
    twin_letters: bool
    teams: bool
    jokers_each: int
    table_size: int
    def __init__(self, chain: _Optional[bool] = ..., twin_letters: _Optional[bool] = ..., teams: _Optional[bool] = ..., jokers_each: _Optional[int] = ..., table_size: _Optional[int] = ...) -> None: ...

class YubokuminCell(_message.Message):
    __slots__ = ("x", "y", "card", "live")
    X_FIELD_NUMBER: _ClassVar[int]
    Y_FIELD_NUMBER: _ClassVar[int]
    CARD_FIELD_NUMBER: _ClassVar[int]
    LIVE_FIELD_NUMBER: _ClassVar[int]
    x: int
    y: int
    card: str
    live: bool
    def __init__(self, x: _Optional[int] = ..., y: _Optional[int] = ..., card: _Optional[str] = ..., live: _Optional[bool] = ...) -> None: ...

class YubokuminPosition(_message.Message):
    __slots__ = ("hands", "cells", "turn", "received")
    HANDS_FIELD_NUMBER: _ClassVar[int]
    CELLS_FIELD_NUMBER: _ClassVar[int]
    TURN_FIELD_NUMBER: _ClassVar[int]
    RECEIVED_FIELD_NUMBER: _ClassVar[int]
    hands: _containers.RepeatedCompositeFieldContainer[_common_pb2.Pile]
    cells: _containers.RepeatedCompositeFieldContainer[YubokuminCell]
    turn: int
    received: _containers.RepeatedScalarFieldContainer[str]
    def __init__(self, hands: _Optional[_Iterable[_Union[_common_pb2.Pile, _Mapping]]] = ..., cells: _Optional[_Iterable[_Union[YubokuminCell, _Mapping]]] = ..., turn: _Optional[int] = ..., received: _Optional[_Iterable[str]] = ...) -> None: ...

class YubokuminPlacement(_message.Message):
    __slots__ = ("card", "x", "y")
    CARD_FIELD_NUMBER: _ClassVar[int]
    X_FIELD_NUMBER: _ClassVar[int]
    Y_FIELD_NUMBER: _ClassVar[int]
    card: str
    x: int
    y: int
    def __init__(self, card: _Optional[str] = ..., x: _Optional[int] = ..., y: _Optional[int] = ...) -> None: ...

class YubokuminMove(_message.Message):
    __slots__ = ("place",)
    PLACE_FIELD_NUMBER: _ClassVar[int]
    place: YubokuminPlacement
    def __init__(self, place: _Optional[_Union[YubokuminPlacement, _Mapping]] = ...) -> None: ...

class YubokuminCardPlaced(_message.Message):
    __slots__ = ("player", "card", "x", "y")
    PLAYER_FIELD_NUMBER: _ClassVar[int]
    CARD_FIELD_NUMBER: _ClassVar[int]
    X_FIELD_NUMBER: _ClassVar[int]
    Y_FIELD_NUMBER: _ClassVar[int]
    player: int
    card: str
    x: int
    y: int
    def __init__(self, player: _Optional[int] = ..., card: _Optional[str] = ..., x: _Optional[int] = ..., y: _Optional[int] = ...) -> None: ...

class YubokuminFlip(_message.Message):
    __slots__ = ("source", "anchor", "cells", "chained", "outcome")
    SOURCE_FIELD_NUMBER: _ClassVar[int]
    ANCHOR_FIELD_NUMBER: _ClassVar[int]
    CELLS_FIELD_NUMBER: _ClassVar[int]
    CHAINED_FIELD_NUMBER: _ClassVar[int]
    OUTCOME_FIELD_NUMBER: _ClassVar[int]
    source: YubokuminCell
    anchor: YubokuminCell
    cells: _containers.RepeatedCompositeFieldContainer[YubokuminCell]
    chained: bool
    outcome: YubokuminFlipOutcome
    def __init__(self, source: _Optional[_Union[YubokuminCell, _Mapping]] = ..., anchor: _Optional[_Union[YubokuminCell, _Mapping]] = ..., cells: _Optional[_Iterable[_Union[YubokuminCell, _Mapping]]] = ..., chained: _Optional[bool] = ..., outcome: _Optional[_Union[YubokuminFlipOutcome, _Mapping]] = ...) -> None: ...

class YubokuminFlipOutcome(_message.Message):
    __slots__ = ("died", "revived")
    DIED_FIELD_NUMBER: _ClassVar[int]
    REVIVED_FIELD_NUMBER: _ClassVar[int]
    died: _containers.RepeatedScalarFieldContainer[str]
    revived: _containers.RepeatedScalarFieldContainer[str]
    def __init__(self, died: _Optional[_Iterable[str]] = ..., revived: _Optional[_Iterable[str]] = ...) -> None: ...

class YubokuminEvent(_message.Message):
    __slots__ = ("dealt", "card_placed", "cards_flipped", "game_ended", "resigned", "timed_out")
    DEALT_FIELD_NUMBER: _ClassVar[int]
    CARD_PLACED_FIELD_NUMBER: _ClassVar[int]
    CARDS_FLIPPED_FIELD_NUMBER: _ClassVar[int]
    GAME_ENDED_FIELD_NUMBER: _ClassVar[int]
    RESIGNED_FIELD_NUMBER: _ClassVar[int]
    TIMED_OUT_FIELD_NUMBER: _ClassVar[int]
    dealt: _common_pb2.PlayerEvent
    card_placed: YubokuminCardPlaced
    cards_flipped: YubokuminFlip
    game_ended: _common_pb2.GameEnded
    resigned: _common_pb2.PlayerEvent
    timed_out: _common_pb2.PlayerEvent
    def __init__(self, dealt: _Optional[_Union[_common_pb2.PlayerEvent, _Mapping]] = ..., card_placed: _Optional[_Union[YubokuminCardPlaced, _Mapping]] = ..., cards_flipped: _Optional[_Union[YubokuminFlip, _Mapping]] = ..., game_ended: _Optional[_Union[_common_pb2.GameEnded, _Mapping]] = ..., resigned: _Optional[_Union[_common_pb2.PlayerEvent, _Mapping]] = ..., timed_out: _Optional[_Union[_common_pb2.PlayerEvent, _Mapping]] = ...) -> None: ...

class YubokuminFacts(_message.Message):
    __slots__ = ("players",)
    class Player(_message.Message):
        __slots__ = ("suits", "team", "team_name", "live_cards")
        SUITS_FIELD_NUMBER: _ClassVar[int]
        TEAM_FIELD_NUMBER: _ClassVar[int]
        TEAM_NAME_FIELD_NUMBER: _ClassVar[int]
        LIVE_CARDS_FIELD_NUMBER: _ClassVar[int]
        suits: _containers.RepeatedScalarFieldContainer[str]
        team: int
        team_name: str
        live_cards: _containers.RepeatedScalarFieldContainer[str]
        def __init__(self, suits: _Optional[_Iterable[str]] = ..., team: _Optional[int] = ..., team_name: _Optional[str] = ..., live_cards: _Optional[_Iterable[str]] = ...) -> None: ...
    PLAYERS_FIELD_NUMBER: _ClassVar[int]
    players: _containers.RepeatedCompositeFieldContainer[YubokuminFacts.Player]
    def __init__(self, players: _Optional[_Iterable[_Union[YubokuminFacts.Player, _Mapping]]] = ...) -> None: ...
