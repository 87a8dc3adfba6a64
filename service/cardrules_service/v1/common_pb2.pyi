from google.protobuf.internal import containers as _containers
from google.protobuf import descriptor as _descriptor
from google.protobuf import message as _message
from collections.abc import Iterable as _Iterable, Mapping as _Mapping
from typing import ClassVar as _ClassVar, Optional as _Optional

DESCRIPTOR: _descriptor.FileDescriptor

class Pile(_message.Message):
    __slots__ = ("cards", "hidden")
    CARDS_FIELD_NUMBER: _ClassVar[int]
    HIDDEN_FIELD_NUMBER: _ClassVar[int]
    cards: _containers.RepeatedScalarFieldContainer[str]
    hidden: int
    def __init__(self, cards: _Optional[_Iterable[str]] = ..., hidden: _Optional[int] = ...) -> None: ...

class Violation(_message.Message):
    __slots__ = ("rule", "message", "details")
    class DetailsEntry(_message.Message):
        __slots__ = ("key", "value")
        KEY_FIELD_NUMBER: _ClassVar[int]
        VALUE_FIELD_NUMBER: _ClassVar[int]
        key: str
        value: str
        def __init__(self, key: _Optional[str] = ..., value: _Optional[str] = ...) -> None: ...
    RULE_FIELD_NUMBER: _ClassVar[int]
    MESSAGE_FIELD_NUMBER: _ClassVar[int]
    DETAILS_FIELD_NUMBER: _ClassVar[int]
    rule: str
    message: str
    details: _containers.ScalarMap[str, str]
    def __init__(self, rule: _Optional[str] = ..., message: _Optional[str] = ..., details: _Optional[_Mapping[str, str]] = ...) -> None: ...

class NoArguments(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class OneCard(_message.Message):
    __slots__ = ("card",)
    CARD_FIELD_NUMBER: _ClassVar[int]
    card: str
    def __init__(self, card: _Optional[str] = ...) -> None: ...

class SomeCards(_message.Message):
    __slots__ = ("cards",)
    CARDS_FIELD_NUMBER: _ClassVar[int]
    cards: _containers.RepeatedScalarFieldContainer[str]
    def __init__(self, cards: _Optional[_Iterable[str]] = ...) -> None: ...

class PlayerEvent(_message.Message):
    __slots__ = ("player",)
    PLAYER_FIELD_NUMBER: _ClassVar[int]
    player: int
    def __init__(self, player: _Optional[int] = ...) -> None: ...

class GameEnded(_message.Message):
    __slots__ = ("winners", "scores")
    WINNERS_FIELD_NUMBER: _ClassVar[int]
    SCORES_FIELD_NUMBER: _ClassVar[int]
    winners: _containers.RepeatedScalarFieldContainer[int]
    scores: _containers.RepeatedScalarFieldContainer[int]
    def __init__(self, winners: _Optional[_Iterable[int]] = ..., scores: _Optional[_Iterable[int]] = ...) -> None: ...

class CarryOver(_message.Message):
    __slots__ = ("scores", "previous_order", "deals_played")
    SCORES_FIELD_NUMBER: _ClassVar[int]
    PREVIOUS_ORDER_FIELD_NUMBER: _ClassVar[int]
    DEALS_PLAYED_FIELD_NUMBER: _ClassVar[int]
    scores: _containers.RepeatedScalarFieldContainer[int]
    previous_order: _containers.RepeatedScalarFieldContainer[int]
    deals_played: int
    def __init__(self, scores: _Optional[_Iterable[int]] = ..., previous_order: _Optional[_Iterable[int]] = ..., deals_played: _Optional[int] = ...) -> None: ...

class Standing(_message.Message):
    __slots__ = ("place", "players", "score", "resigned")
    PLACE_FIELD_NUMBER: _ClassVar[int]
    PLAYERS_FIELD_NUMBER: _ClassVar[int]
    SCORE_FIELD_NUMBER: _ClassVar[int]
    RESIGNED_FIELD_NUMBER: _ClassVar[int]
    place: int
    players: _containers.RepeatedScalarFieldContainer[int]
    score: int
    resigned: bool
    def __init__(self, place: _Optional[int] = ..., players: _Optional[_Iterable[int]] = ..., score: _Optional[int] = ..., resigned: _Optional[bool] = ...) -> None: ...
