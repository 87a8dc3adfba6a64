from cardrules_service.v1 import battle_line_pb2 as _battle_line_pb2
from cardrules_service.v1 import battle_line_tactics_pb2 as _battle_line_tactics_pb2
from cardrules_service.v1 import common_pb2 as _common_pb2
from cardrules_service.v1 import daifugo_pb2 as _daifugo_pb2
from cardrules_service.v1 import scene_pb2 as _scene_pb2
from cardrules_service.v1 import seven_bridge_pb2 as _seven_bridge_pb2
from cardrules_service.v1 import yubokumin_pb2 as _yubokumin_pb2
from google.protobuf import struct_pb2 as _struct_pb2
from google.protobuf.internal import containers as _containers
from google.protobuf import descriptor as _descriptor
from google.protobuf import message as _message
from collections.abc import Iterable as _Iterable, Mapping as _Mapping
from typing import ClassVar as _ClassVar, Optional as _Optional, Union as _Union

DESCRIPTOR: _descriptor.FileDescriptor

class Rules(_message.Message):
    __slots__ = ("battle_line", "seven_bridge", "daifugo", "yubokumin", "battle_line_tactics", "custom", "extra")
    BATTLE_LINE_FIELD_NUMBER: _ClassVar[int]
    SEVEN_BRIDGE_FIELD_NUMBER: _ClassVar[int]
    DAIFUGO_FIELD_NUMBER: _ClassVar[int]
    YUBOKUMIN_FIELD_NUMBER: _ClassVar[int]
    BATTLE_LINE_TACTICS_FIELD_NUMBER: _ClassVar[int]
    CUSTOM_FIELD_NUMBER: _ClassVar[int]
    EXTRA_FIELD_NUMBER: _ClassVar[int]
    battle_line: _battle_line_pb2.BattleLineRules
    seven_bridge: _seven_bridge_pb2.SevenBridgeRules
    daifugo: _daifugo_pb2.DaifugoRules
    yubokumin: _yubokumin_pb2.YubokuminRules
    battle_line_tactics: _battle_line_tactics_pb2.BattleLineTacticsRules
    custom: _struct_pb2.Struct
    extra: _struct_pb2.Struct
    def __init__(self, battle_line: _Optional[_Union[_battle_line_pb2.BattleLineRules, _Mapping]] = ..., seven_bridge: _Optional[_Union[_seven_bridge_pb2.SevenBridgeRules, _Mapping]] = ..., daifugo: _Optional[_Union[_daifugo_pb2.DaifugoRules, _Mapping]] = ..., yubokumin: _Optional[_Union[_yubokumin_pb2.YubokuminRules, _Mapping]] = ..., battle_line_tactics: _Optional[_Union[_battle_line_tactics_pb2.BattleLineTacticsRules, _Mapping]] = ..., custom: _Optional[_Union[_struct_pb2.Struct, _Mapping]] = ..., extra: _Optional[_Union[_struct_pb2.Struct, _Mapping]] = ...) -> None: ...

class Position(_message.Message):
    __slots__ = ("battle_line", "seven_bridge", "daifugo", "yubokumin", "battle_line_tactics", "custom", "extra", "facts", "scene", "reader_only")
    BATTLE_LINE_FIELD_NUMBER: _ClassVar[int]
    SEVEN_BRIDGE_FIELD_NUMBER: _ClassVar[int]
    DAIFUGO_FIELD_NUMBER: _ClassVar[int]
    YUBOKUMIN_FIELD_NUMBER: _ClassVar[int]
    BATTLE_LINE_TACTICS_FIELD_NUMBER: _ClassVar[int]
    CUSTOM_FIELD_NUMBER: _ClassVar[int]
    EXTRA_FIELD_NUMBER: _ClassVar[int]
    FACTS_FIELD_NUMBER: _ClassVar[int]
    SCENE_FIELD_NUMBER: _ClassVar[int]
    READER_ONLY_FIELD_NUMBER: _ClassVar[int]
    battle_line: _battle_line_pb2.BattleLinePosition
    seven_bridge: _seven_bridge_pb2.SevenBridgePosition
    daifugo: _daifugo_pb2.DaifugoPosition
    yubokumin: _yubokumin_pb2.YubokuminPosition
    battle_line_tactics: _battle_line_tactics_pb2.BattleLineTacticsPosition
    custom: _struct_pb2.Struct
    extra: _struct_pb2.Struct
    facts: Facts
    scene: _scene_pb2.Scene
    reader_only: ReaderOnly
    def __init__(self, battle_line: _Optional[_Union[_battle_line_pb2.BattleLinePosition, _Mapping]] = ..., seven_bridge: _Optional[_Union[_seven_bridge_pb2.SevenBridgePosition, _Mapping]] = ..., daifugo: _Optional[_Union[_daifugo_pb2.DaifugoPosition, _Mapping]] = ..., yubokumin: _Optional[_Union[_yubokumin_pb2.YubokuminPosition, _Mapping]] = ..., battle_line_tactics: _Optional[_Union[_battle_line_tactics_pb2.BattleLineTacticsPosition, _Mapping]] = ..., custom: _Optional[_Union[_struct_pb2.Struct, _Mapping]] = ..., extra: _Optional[_Union[_struct_pb2.Struct, _Mapping]] = ..., facts: _Optional[_Union[Facts, _Mapping]] = ..., scene: _Optional[_Union[_scene_pb2.Scene, _Mapping]] = ..., reader_only: _Optional[_Union[ReaderOnly, _Mapping]] = ...) -> None: ...

class ReaderOnly(_message.Message):
    __slots__ = ("events",)
    EVENTS_FIELD_NUMBER: _ClassVar[int]
    events: _containers.RepeatedCompositeFieldContainer[Event]
    def __init__(self, events: _Optional[_Iterable[_Union[Event, _Mapping]]] = ...) -> None: ...

class Move(_message.Message):
    __slots__ = ("notation", "warning", "battle_line", "seven_bridge", "daifugo", "yubokumin", "battle_line_tactics", "custom", "label", "cards", "pile")
    NOTATION_FIELD_NUMBER: _ClassVar[int]
    WARNING_FIELD_NUMBER: _ClassVar[int]
    BATTLE_LINE_FIELD_NUMBER: _ClassVar[int]
    SEVEN_BRIDGE_FIELD_NUMBER: _ClassVar[int]
    DAIFUGO_FIELD_NUMBER: _ClassVar[int]
    YUBOKUMIN_FIELD_NUMBER: _ClassVar[int]
    BATTLE_LINE_TACTICS_FIELD_NUMBER: _ClassVar[int]
    CUSTOM_FIELD_NUMBER: _ClassVar[int]
    LABEL_FIELD_NUMBER: _ClassVar[int]
    CARDS_FIELD_NUMBER: _ClassVar[int]
    PILE_FIELD_NUMBER: _ClassVar[int]
    notation: str
    warning: _common_pb2.Violation
    battle_line: _battle_line_pb2.BattleLineMove
    seven_bridge: _seven_bridge_pb2.SevenBridgeMove
    daifugo: _daifugo_pb2.DaifugoMove
    yubokumin: _yubokumin_pb2.YubokuminMove
    battle_line_tactics: _battle_line_tactics_pb2.BattleLineTacticsMove
    custom: _struct_pb2.Struct
    label: str
    cards: _containers.RepeatedScalarFieldContainer[str]
    pile: str
    def __init__(self, notation: _Optional[str] = ..., warning: _Optional[_Union[_common_pb2.Violation, _Mapping]] = ..., battle_line: _Optional[_Union[_battle_line_pb2.BattleLineMove, _Mapping]] = ..., seven_bridge: _Optional[_Union[_seven_bridge_pb2.SevenBridgeMove, _Mapping]] = ..., daifugo: _Optional[_Union[_daifugo_pb2.DaifugoMove, _Mapping]] = ..., yubokumin: _Optional[_Union[_yubokumin_pb2.YubokuminMove, _Mapping]] = ..., battle_line_tactics: _Optional[_Union[_battle_line_tactics_pb2.BattleLineTacticsMove, _Mapping]] = ..., custom: _Optional[_Union[_struct_pb2.Struct, _Mapping]] = ..., label: _Optional[str] = ..., cards: _Optional[_Iterable[str]] = ..., pile: _Optional[str] = ...) -> None: ...

class Event(_message.Message):
    __slots__ = ("battle_line", "seven_bridge", "daifugo", "yubokumin", "battle_line_tactics", "custom", "text")
    BATTLE_LINE_FIELD_NUMBER: _ClassVar[int]
    SEVEN_BRIDGE_FIELD_NUMBER: _ClassVar[int]
    DAIFUGO_FIELD_NUMBER: _ClassVar[int]
    YUBOKUMIN_FIELD_NUMBER: _ClassVar[int]
    BATTLE_LINE_TACTICS_FIELD_NUMBER: _ClassVar[int]
    CUSTOM_FIELD_NUMBER: _ClassVar[int]
    TEXT_FIELD_NUMBER: _ClassVar[int]
    battle_line: _battle_line_pb2.BattleLineEvent
    seven_bridge: _seven_bridge_pb2.SevenBridgeEvent
    daifugo: _daifugo_pb2.DaifugoEvent
    yubokumin: _yubokumin_pb2.YubokuminEvent
    battle_line_tactics: _battle_line_tactics_pb2.BattleLineTacticsEvent
    custom: _struct_pb2.Struct
    text: str
    def __init__(self, battle_line: _Optional[_Union[_battle_line_pb2.BattleLineEvent, _Mapping]] = ..., seven_bridge: _Optional[_Union[_seven_bridge_pb2.SevenBridgeEvent, _Mapping]] = ..., daifugo: _Optional[_Union[_daifugo_pb2.DaifugoEvent, _Mapping]] = ..., yubokumin: _Optional[_Union[_yubokumin_pb2.YubokuminEvent, _Mapping]] = ..., battle_line_tactics: _Optional[_Union[_battle_line_tactics_pb2.BattleLineTacticsEvent, _Mapping]] = ..., custom: _Optional[_Union[_struct_pb2.Struct, _Mapping]] = ..., text: _Optional[str] = ...) -> None: ...

class Facts(_message.Message):
    __slots__ = ("prompt", "result", "standings", "battle_line", "seven_bridge", "daifugo", "yubokumin", "battle_line_tactics", "custom")
    PROMPT_FIELD_NUMBER: _ClassVar[int]
    RESULT_FIELD_NUMBER: _ClassVar[int]
    STANDINGS_FIELD_NUMBER: _ClassVar[int]
    BATTLE_LINE_FIELD_NUMBER: _ClassVar[int]
    SEVEN_BRIDGE_FIELD_NUMBER: _ClassVar[int]
    DAIFUGO_FIELD_NUMBER: _ClassVar[int]
    YUBOKUMIN_FIELD_NUMBER: _ClassVar[int]
    BATTLE_LINE_TACTICS_FIELD_NUMBER: _ClassVar[int]
    CUSTOM_FIELD_NUMBER: _ClassVar[int]
    prompt: str
    result: str
    standings: _containers.RepeatedCompositeFieldContainer[_common_pb2.Standing]
    battle_line: _battle_line_pb2.BattleLineFacts
    seven_bridge: _seven_bridge_pb2.SevenBridgeFacts
    daifugo: _daifugo_pb2.DaifugoFacts
    yubokumin: _yubokumin_pb2.YubokuminFacts
    battle_line_tactics: _battle_line_tactics_pb2.BattleLineTacticsFacts
    custom: _struct_pb2.Struct
    def __init__(self, prompt: _Optional[str] = ..., result: _Optional[str] = ..., standings: _Optional[_Iterable[_Union[_common_pb2.Standing, _Mapping]]] = ..., battle_line: _Optional[_Union[_battle_line_pb2.BattleLineFacts, _Mapping]] = ..., seven_bridge: _Optional[_Union[_seven_bridge_pb2.SevenBridgeFacts, _Mapping]] = ..., daifugo: _Optional[_Union[_daifugo_pb2.DaifugoFacts, _Mapping]] = ..., yubokumin: _Optional[_Union[_yubokumin_pb2.YubokuminFacts, _Mapping]] = ..., battle_line_tactics: _Optional[_Union[_battle_line_tactics_pb2.BattleLineTacticsFacts, _Mapping]] = ..., custom: _Optional[_Union[_struct_pb2.Struct, _Mapping]] = ...) -> None: ...
