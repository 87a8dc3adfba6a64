from google.protobuf.internal import containers as _containers
from google.protobuf import descriptor as _descriptor
from google.protobuf import message as _message
from collections.abc import Iterable as _Iterable, Mapping as _Mapping
from typing import ClassVar as _ClassVar, Optional as _Optional, Union as _Union

DESCRIPTOR: _descriptor.FileDescriptor

class Scene(_message.Message):
    __slots__ = ("piles", "motions", "hand", "badges", "deal_result", "faces")
    PILES_FIELD_NUMBER: _ClassVar[int]
    MOTIONS_FIELD_NUMBER: _ClassVar[int]
    HAND_FIELD_NUMBER: _ClassVar[int]
    BADGES_FIELD_NUMBER: _ClassVar[int]
    DEAL_RESULT_FIELD_NUMBER: _ClassVar[int]
    FACES_FIELD_NUMBER: _ClassVar[int]
    piles: _containers.RepeatedCompositeFieldContainer[ScenePile]
    motions: _containers.RepeatedCompositeFieldContainer[Motion]
    hand: _containers.RepeatedCompositeFieldContainer[HandCard]
    badges: _containers.RepeatedCompositeFieldContainer[Badge]
    deal_result: DealResult
    faces: _containers.RepeatedCompositeFieldContainer[CardFace]
    def __init__(self, piles: _Optional[_Iterable[_Union[ScenePile, _Mapping]]] = ..., motions: _Optional[_Iterable[_Union[Motion, _Mapping]]] = ..., hand: _Optional[_Iterable[_Union[HandCard, _Mapping]]] = ..., badges: _Optional[_Iterable[_Union[Badge, _Mapping]]] = ..., deal_result: _Optional[_Union[DealResult, _Mapping]] = ..., faces: _Optional[_Iterable[_Union[CardFace, _Mapping]]] = ...) -> None: ...

class ScenePile(_message.Message):
    __slots__ = ("id", "label", "cards", "hidden", "owner", "layout", "x", "y", "group", "group_label", "played_by", "received", "face_down", "note")
    ID_FIELD_NUMBER: _ClassVar[int]
    LABEL_FIELD_NUMBER: _ClassVar[int]
    CARDS_FIELD_NUMBER: _ClassVar[int]
    HIDDEN_FIELD_NUMBER: _ClassVar[int]
    OWNER_FIELD_NUMBER: _ClassVar[int]
    LAYOUT_FIELD_NUMBER: _ClassVar[int]
    X_FIELD_NUMBER: _ClassVar[int]
    Y_FIELD_NUMBER: _ClassVar[int]
    GROUP_FIELD_NUMBER: _ClassVar[int]
    GROUP_LABEL_FIELD_NUMBER: _ClassVar[int]
    PLAYED_BY_FIELD_NUMBER: _ClassVar[int]
    RECEIVED_FIELD_NUMBER: _ClassVar[int]
    FACE_DOWN_FIELD_NUMBER: _ClassVar[int]
    NOTE_FIELD_NUMBER: _ClassVar[int]
    id: str
    label: str
    cards: _containers.RepeatedScalarFieldContainer[str]
    hidden: int
    owner: int
    layout: str
    x: int
    y: int
    group: str
    group_label: str
    played_by: _containers.RepeatedScalarFieldContainer[int]
    received: _containers.RepeatedScalarFieldContainer[str]
    face_down: bool
    note: str
    def __init__(self, id: _Optional[str] = ..., label: _Optional[str] = ..., cards: _Optional[_Iterable[str]] = ..., hidden: _Optional[int] = ..., owner: _Optional[int] = ..., layout: _Optional[str] = ..., x: _Optional[int] = ..., y: _Optional[int] = ..., group: _Optional[str] = ..., group_label: _Optional[str] = ..., played_by: _Optional[_Iterable[int]] = ..., received: _Optional[_Iterable[str]] = ..., face_down: _Optional[bool] = ..., note: _Optional[str] = ...) -> None: ...

class Motion(_message.Message):
    __slots__ = ("to", "cards", "hidden", "event", "conceals")
    FROM_FIELD_NUMBER: _ClassVar[int]
    TO_FIELD_NUMBER: _ClassVar[int]
    CARDS_FIELD_NUMBER: _ClassVar[int]
    HIDDEN_FIELD_NUMBER: _ClassVar[int]
    EVENT_FIELD_NUMBER: _ClassVar[int]
    CONCEALS_FIELD_NUMBER: _ClassVar[int]
    to: str
    cards: _containers.RepeatedScalarFieldContainer[str]
    hidden: int
    event: int
    conceals: bool
    def __init__(self, to: _Optional[str] = ..., cards: _Optional[_Iterable[str]] = ..., hidden: _Optional[int] = ..., event: _Optional[int] = ..., conceals: _Optional[bool] = ..., **kwargs) -> None: ...

class HandCard(_message.Message):
    __slots__ = ("card", "playable", "reason")
    CARD_FIELD_NUMBER: _ClassVar[int]
    PLAYABLE_FIELD_NUMBER: _ClassVar[int]
    REASON_FIELD_NUMBER: _ClassVar[int]
    card: str
    playable: bool
    reason: str
    def __init__(self, card: _Optional[str] = ..., playable: _Optional[bool] = ..., reason: _Optional[str] = ...) -> None: ...

class Badge(_message.Message):
    __slots__ = ("id", "label", "text", "player", "pile")
    ID_FIELD_NUMBER: _ClassVar[int]
    LABEL_FIELD_NUMBER: _ClassVar[int]
    TEXT_FIELD_NUMBER: _ClassVar[int]
    PLAYER_FIELD_NUMBER: _ClassVar[int]
    PILE_FIELD_NUMBER: _ClassVar[int]
    id: str
    label: str
    text: str
    player: int
    pile: str
    def __init__(self, id: _Optional[str] = ..., label: _Optional[str] = ..., text: _Optional[str] = ..., player: _Optional[int] = ..., pile: _Optional[str] = ...) -> None: ...

class DealResult(_message.Message):
    __slots__ = ("points", "reasons", "deal")
    POINTS_FIELD_NUMBER: _ClassVar[int]
    REASONS_FIELD_NUMBER: _ClassVar[int]
    DEAL_FIELD_NUMBER: _ClassVar[int]
    points: _containers.RepeatedScalarFieldContainer[int]
    reasons: _containers.RepeatedScalarFieldContainer[str]
    deal: int
    def __init__(self, points: _Optional[_Iterable[int]] = ..., reasons: _Optional[_Iterable[str]] = ..., deal: _Optional[int] = ...) -> None: ...

class CardFace(_message.Message):
    __slots__ = ("card", "name", "mark", "color", "text")
    CARD_FIELD_NUMBER: _ClassVar[int]
    NAME_FIELD_NUMBER: _ClassVar[int]
    MARK_FIELD_NUMBER: _ClassVar[int]
    COLOR_FIELD_NUMBER: _ClassVar[int]
    TEXT_FIELD_NUMBER: _ClassVar[int]
    card: str
    name: str
    mark: str
    color: str
    text: str
    def __init__(self, card: _Optional[str] = ..., name: _Optional[str] = ..., mark: _Optional[str] = ..., color: _Optional[str] = ..., text: _Optional[str] = ...) -> None: ...
