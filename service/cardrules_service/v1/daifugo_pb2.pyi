from cardrules_service.v1 import common_pb2 as _common_pb2
from google.protobuf.internal import containers as _containers
from google.protobuf.internal import enum_type_wrapper as _enum_type_wrapper
from google.protobuf import descriptor as _descriptor
from google.protobuf import message as _message
from collections.abc import Iterable as _Iterable, Mapping as _Mapping
from typing import ClassVar as _ClassVar, Optional as _Optional, Union as _Union

DESCRIPTOR: _descriptor.FileDescriptor

class DaifugoRules(_message.Message):
    __slots__ = ("jokers", "deals", "revolution", "jokers_exempt_from_tax", "miyako_ochi", "wild_jokers")
    JOKERS_FIELD_NUMBER: _ClassVar[int]
    DEALS_FIELD_NUMBER: _ClassVar[int]
    REVOLUTION_FIELD_NUMBER: _ClassVar[int]
    JOKERS_EXEMPT_FROM_TAX_FIELD_NUMBER: _ClassVar[int]
    MIYAKO_OCHI_FIELD_NUMBER: _ClassVar[int]
    WILD_JOKERS_FIELD_NUMBER: _ClassVar[int]
    jokers: int
    deals: int
    revolution: bool
    jokers_exempt_from_tax: bool
    miyako_ochi: bool
    wild_jokers: bool
    def __init__(self, jokers: _Optional[int] = ..., deals: _Optional[int] = ..., revolution: _Optional[bool] = ..., jokers_exempt_from_tax: _Optional[bool] = ..., miyako_ochi: _Optional[bool] = ..., wild_jokers: _Optional[bool] = ...) -> None: ...

class DaifugoTrick(_message.Message):
    __slots__ = ("cards", "player")
    CARDS_FIELD_NUMBER: _ClassVar[int]
    PLAYER_FIELD_NUMBER: _ClassVar[int]
    cards: _containers.RepeatedScalarFieldContainer[str]
    player: int
    def __init__(self, cards: _Optional[_Iterable[str]] = ..., player: _Optional[int] = ...) -> None: ...

class DaifugoPosition(_message.Message):
    __slots__ = ("hands", "trick", "passed", "turn", "revolution", "seating", "finished", "previous_order", "phase", "played", "set_aside", "deal", "scores", "fallen", "received", "receiver")
    class Phase(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
        __slots__ = ()
        PHASE_UNSPECIFIED: _ClassVar[DaifugoPosition.Phase]
        PHASE_PLAY: _ClassVar[DaifugoPosition.Phase]
        PHASE_TAX: _ClassVar[DaifugoPosition.Phase]
        PHASE_OVER: _ClassVar[DaifugoPosition.Phase]
    PHASE_UNSPECIFIED: DaifugoPosition.Phase
    PHASE_PLAY: DaifugoPosition.Phase
    PHASE_TAX: DaifugoPosition.Phase
    PHASE_OVER: DaifugoPosition.Phase
    HANDS_FIELD_NUMBER: _ClassVar[int]
    TRICK_FIELD_NUMBER: _ClassVar[int]
    PASSED_FIELD_NUMBER: _ClassVar[int]
    TURN_FIELD_NUMBER: _ClassVar[int]
    REVOLUTION_FIELD_NUMBER: _ClassVar[int]
    SEATING_FIELD_NUMBER: _ClassVar[int]
    FINISHED_FIELD_NUMBER: _ClassVar[int]
    PREVIOUS_ORDER_FIELD_NUMBER: _ClassVar[int]
    PHASE_FIELD_NUMBER: _ClassVar[int]
    PLAYED_FIELD_NUMBER: _ClassVar[int]
    SET_ASIDE_FIELD_NUMBER: _ClassVar[int]
    DEAL_FIELD_NUMBER: _ClassVar[int]
    SCORES_FIELD_NUMBER: _ClassVar[int]
    FALLEN_FIELD_NUMBER: _ClassVar[int]
    RECEIVED_FIELD_NUMBER: _ClassVar[int]
    RECEIVER_FIELD_NUMBER: _ClassVar[int]
    hands: _containers.RepeatedCompositeFieldContainer[_common_pb2.Pile]
    trick: DaifugoTrick
    passed: _containers.RepeatedScalarFieldContainer[int]
    turn: int
    revolution: bool
    seating: _containers.RepeatedScalarFieldContainer[int]
    finished: _containers.RepeatedScalarFieldContainer[int]
    previous_order: _containers.RepeatedScalarFieldContainer[int]
    phase: DaifugoPosition.Phase
    played: _common_pb2.Pile
    set_aside: _common_pb2.Pile
    deal: int
    scores: _containers.RepeatedScalarFieldContainer[int]
    fallen: _containers.RepeatedScalarFieldContainer[int]
    received: _containers.RepeatedScalarFieldContainer[str]
    receiver: int
    def __init__(self, hands: _Optional[_Iterable[_Union[_common_pb2.Pile, _Mapping]]] = ..., trick: _Optional[_Union[DaifugoTrick, _Mapping]] = ..., passed: _Optional[_Iterable[int]] = ..., turn: _Optional[int] = ..., revolution: _Optional[bool] = ..., seating: _Optional[_Iterable[int]] = ..., finished: _Optional[_Iterable[int]] = ..., previous_order: _Optional[_Iterable[int]] = ..., phase: _Optional[_Union[DaifugoPosition.Phase, str]] = ..., played: _Optional[_Union[_common_pb2.Pile, _Mapping]] = ..., set_aside: _Optional[_Union[_common_pb2.Pile, _Mapping]] = ..., deal: _Optional[int] = ..., scores: _Optional[_Iterable[int]] = ..., fallen: _Optional[_Iterable[int]] = ..., received: _Optional[_Iterable[str]] = ..., receiver: _Optional[int] = ...) -> None: ...

class DaifugoMove(_message.Message):
    __slots__ = ("play", "give")
    PLAY_FIELD_NUMBER: _ClassVar[int]
    PASS_FIELD_NUMBER: _ClassVar[int]
    GIVE_FIELD_NUMBER: _ClassVar[int]
    play: _common_pb2.SomeCards
    give: _common_pb2.SomeCards
    def __init__(self, play: _Optional[_Union[_common_pb2.SomeCards, _Mapping]] = ..., give: _Optional[_Union[_common_pb2.SomeCards, _Mapping]] = ..., **kwargs) -> None: ...

class DaifugoDealt(_message.Message):
    __slots__ = ("deal", "seating", "hand_sizes")
    DEAL_FIELD_NUMBER: _ClassVar[int]
    SEATING_FIELD_NUMBER: _ClassVar[int]
    HAND_SIZES_FIELD_NUMBER: _ClassVar[int]
    deal: int
    seating: _containers.RepeatedScalarFieldContainer[int]
    hand_sizes: _containers.RepeatedScalarFieldContainer[int]
    def __init__(self, deal: _Optional[int] = ..., seating: _Optional[_Iterable[int]] = ..., hand_sizes: _Optional[_Iterable[int]] = ...) -> None: ...

class DaifugoCardsGiven(_message.Message):
    __slots__ = ("player", "receiver", "count")
    PLAYER_FIELD_NUMBER: _ClassVar[int]
    RECEIVER_FIELD_NUMBER: _ClassVar[int]
    COUNT_FIELD_NUMBER: _ClassVar[int]
    player: int
    receiver: int
    count: int
    def __init__(self, player: _Optional[int] = ..., receiver: _Optional[int] = ..., count: _Optional[int] = ...) -> None: ...

class DaifugoCardsPlayed(_message.Message):
    __slots__ = ("player", "cards", "shape")
    class Shape(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
        __slots__ = ()
        SHAPE_UNSPECIFIED: _ClassVar[DaifugoCardsPlayed.Shape]
        SHAPE_SINGLE: _ClassVar[DaifugoCardsPlayed.Shape]
        SHAPE_SET: _ClassVar[DaifugoCardsPlayed.Shape]
        SHAPE_SEQUENCE: _ClassVar[DaifugoCardsPlayed.Shape]
    SHAPE_UNSPECIFIED: DaifugoCardsPlayed.Shape
    SHAPE_SINGLE: DaifugoCardsPlayed.Shape
    SHAPE_SET: DaifugoCardsPlayed.Shape
    SHAPE_SEQUENCE: DaifugoCardsPlayed.Shape
    PLAYER_FIELD_NUMBER: _ClassVar[int]
    CARDS_FIELD_NUMBER: _ClassVar[int]
    SHAPE_FIELD_NUMBER: _ClassVar[int]
    player: int
    cards: _containers.RepeatedScalarFieldContainer[str]
    shape: DaifugoCardsPlayed.Shape
    def __init__(self, player: _Optional[int] = ..., cards: _Optional[_Iterable[str]] = ..., shape: _Optional[_Union[DaifugoCardsPlayed.Shape, str]] = ...) -> None: ...

class DaifugoRevolution(_message.Message):
    __slots__ = ("player", "in_force")
    PLAYER_FIELD_NUMBER: _ClassVar[int]
    IN_FORCE_FIELD_NUMBER: _ClassVar[int]
    player: int
    in_force: bool
    def __init__(self, player: _Optional[int] = ..., in_force: _Optional[bool] = ...) -> None: ...

class DaifugoWentOut(_message.Message):
    __slots__ = ("player", "place")
    PLAYER_FIELD_NUMBER: _ClassVar[int]
    PLACE_FIELD_NUMBER: _ClassVar[int]
    player: int
    place: int
    def __init__(self, player: _Optional[int] = ..., place: _Optional[int] = ...) -> None: ...

class DaifugoDealEnded(_message.Message):
    __slots__ = ("deal", "order", "titles", "points", "scores", "hands")
    class Title(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
        __slots__ = ()
        TITLE_UNSPECIFIED: _ClassVar[DaifugoDealEnded.Title]
        TITLE_DAIFUGO: _ClassVar[DaifugoDealEnded.Title]
        TITLE_FUGO: _ClassVar[DaifugoDealEnded.Title]
        TITLE_HEIMIN: _ClassVar[DaifugoDealEnded.Title]
        TITLE_HINMIN: _ClassVar[DaifugoDealEnded.Title]
        TITLE_DAIHINMIN: _ClassVar[DaifugoDealEnded.Title]
    TITLE_UNSPECIFIED: DaifugoDealEnded.Title
    TITLE_DAIFUGO: DaifugoDealEnded.Title
    TITLE_FUGO: DaifugoDealEnded.Title
    TITLE_HEIMIN: DaifugoDealEnded.Title
    TITLE_HINMIN: DaifugoDealEnded.Title
    TITLE_DAIHINMIN: DaifugoDealEnded.Title
    DEAL_FIELD_NUMBER: _ClassVar[int]
    ORDER_FIELD_NUMBER: _ClassVar[int]
    TITLES_FIELD_NUMBER: _ClassVar[int]
    POINTS_FIELD_NUMBER: _ClassVar[int]
    SCORES_FIELD_NUMBER: _ClassVar[int]
    HANDS_FIELD_NUMBER: _ClassVar[int]
    deal: int
    order: _containers.RepeatedScalarFieldContainer[int]
    titles: _containers.RepeatedScalarFieldContainer[DaifugoDealEnded.Title]
    points: _containers.RepeatedScalarFieldContainer[int]
    scores: _containers.RepeatedScalarFieldContainer[int]
    hands: _containers.RepeatedCompositeFieldContainer[_common_pb2.Pile]
    def __init__(self, deal: _Optional[int] = ..., order: _Optional[_Iterable[int]] = ..., titles: _Optional[_Iterable[_Union[DaifugoDealEnded.Title, str]]] = ..., points: _Optional[_Iterable[int]] = ..., scores: _Optional[_Iterable[int]] = ..., hands: _Optional[_Iterable[_Union[_common_pb2.Pile, _Mapping]]] = ...) -> None: ...

class DaifugoEvent(_message.Message):
    __slots__ = ("dealt", "cards_given", "play_began", "cards_played", "passed", "revolution", "trick_cleared", "went_out", "fell", "deal_ended", "game_ended")
    DEALT_FIELD_NUMBER: _ClassVar[int]
    CARDS_GIVEN_FIELD_NUMBER: _ClassVar[int]
    PLAY_BEGAN_FIELD_NUMBER: _ClassVar[int]
    CARDS_PLAYED_FIELD_NUMBER: _ClassVar[int]
    PASSED_FIELD_NUMBER: _ClassVar[int]
    REVOLUTION_FIELD_NUMBER: _ClassVar[int]
    TRICK_CLEARED_FIELD_NUMBER: _ClassVar[int]
    WENT_OUT_FIELD_NUMBER: _ClassVar[int]
    FELL_FIELD_NUMBER: _ClassVar[int]
    DEAL_ENDED_FIELD_NUMBER: _ClassVar[int]
    GAME_ENDED_FIELD_NUMBER: _ClassVar[int]
    dealt: DaifugoDealt
    cards_given: DaifugoCardsGiven
    play_began: _common_pb2.PlayerEvent
    cards_played: DaifugoCardsPlayed
    passed: _common_pb2.PlayerEvent
    revolution: DaifugoRevolution
    trick_cleared: _common_pb2.PlayerEvent
    went_out: DaifugoWentOut
    fell: _common_pb2.PlayerEvent
    deal_ended: DaifugoDealEnded
    game_ended: _common_pb2.GameEnded
    def __init__(self, dealt: _Optional[_Union[DaifugoDealt, _Mapping]] = ..., cards_given: _Optional[_Union[DaifugoCardsGiven, _Mapping]] = ..., play_began: _Optional[_Union[_common_pb2.PlayerEvent, _Mapping]] = ..., cards_played: _Optional[_Union[DaifugoCardsPlayed, _Mapping]] = ..., passed: _Optional[_Union[_common_pb2.PlayerEvent, _Mapping]] = ..., revolution: _Optional[_Union[DaifugoRevolution, _Mapping]] = ..., trick_cleared: _Optional[_Union[_common_pb2.PlayerEvent, _Mapping]] = ..., went_out: _Optional[_Union[DaifugoWentOut, _Mapping]] = ..., fell: _Optional[_Union[_common_pb2.PlayerEvent, _Mapping]] = ..., deal_ended: _Optional[_Union[DaifugoDealEnded, _Mapping]] = ..., game_ended: _Optional[_Union[_common_pb2.GameEnded, _Mapping]] = ...) -> None: ...
