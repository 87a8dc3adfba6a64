from cardrules_service.v1 import games_pb2 as _games_pb2
from google.protobuf import struct_pb2 as _struct_pb2
from google.protobuf.internal import containers as _containers
from google.protobuf.internal import enum_type_wrapper as _enum_type_wrapper
from google.protobuf import descriptor as _descriptor
from google.protobuf import message as _message
from collections.abc import Iterable as _Iterable, Mapping as _Mapping
from typing import ClassVar as _ClassVar, Optional as _Optional, Union as _Union

DESCRIPTOR: _descriptor.FileDescriptor

class Text(_message.Message):
    __slots__ = ("en", "ja")
    EN_FIELD_NUMBER: _ClassVar[int]
    JA_FIELD_NUMBER: _ClassVar[int]
    en: str
    ja: str
    def __init__(self, en: _Optional[str] = ..., ja: _Optional[str] = ...) -> None: ...

class GameInfo(_message.Message):
    __slots__ = ("id", "json_name", "names", "description", "min_players", "max_players", "presets", "options", "refusals", "move_examples", "how_to_play", "special_cards", "option_groups", "takes_carry_over", "card_effects", "extra_options", "labels")
    ID_FIELD_NUMBER: _ClassVar[int]
    JSON_NAME_FIELD_NUMBER: _ClassVar[int]
    NAMES_FIELD_NUMBER: _ClassVar[int]
    DESCRIPTION_FIELD_NUMBER: _ClassVar[int]
    MIN_PLAYERS_FIELD_NUMBER: _ClassVar[int]
    MAX_PLAYERS_FIELD_NUMBER: _ClassVar[int]
    PRESETS_FIELD_NUMBER: _ClassVar[int]
    OPTIONS_FIELD_NUMBER: _ClassVar[int]
    REFUSALS_FIELD_NUMBER: _ClassVar[int]
    MOVE_EXAMPLES_FIELD_NUMBER: _ClassVar[int]
    HOW_TO_PLAY_FIELD_NUMBER: _ClassVar[int]
    SPECIAL_CARDS_FIELD_NUMBER: _ClassVar[int]
    OPTION_GROUPS_FIELD_NUMBER: _ClassVar[int]
    TAKES_CARRY_OVER_FIELD_NUMBER: _ClassVar[int]
    CARD_EFFECTS_FIELD_NUMBER: _ClassVar[int]
    EXTRA_OPTIONS_FIELD_NUMBER: _ClassVar[int]
    LABELS_FIELD_NUMBER: _ClassVar[int]
    id: str
    json_name: str
    names: Text
    description: Text
    min_players: int
    max_players: int
    presets: _containers.RepeatedCompositeFieldContainer[PresetInfo]
    options: _containers.RepeatedCompositeFieldContainer[OptionInfo]
    refusals: _containers.RepeatedCompositeFieldContainer[RefusalInfo]
    move_examples: str
    how_to_play: _containers.RepeatedCompositeFieldContainer[Section]
    special_cards: _containers.RepeatedCompositeFieldContainer[SpecialCard]
    option_groups: _containers.RepeatedCompositeFieldContainer[OptionGroup]
    takes_carry_over: bool
    card_effects: CardEffectsInfo
    extra_options: _containers.RepeatedCompositeFieldContainer[OptionInfo]
    labels: _containers.RepeatedCompositeFieldContainer[FieldLabel]
    def __init__(self, id: _Optional[str] = ..., json_name: _Optional[str] = ..., names: _Optional[_Union[Text, _Mapping]] = ..., description: _Optional[_Union[Text, _Mapping]] = ..., min_players: _Optional[int] = ..., max_players: _Optional[int] = ..., presets: _Optional[_Iterable[_Union[PresetInfo, _Mapping]]] = ..., options: _Optional[_Iterable[_Union[OptionInfo, _Mapping]]] = ..., refusals: _Optional[_Iterable[_Union[RefusalInfo, _Mapping]]] = ..., move_examples: _Optional[str] = ..., how_to_play: _Optional[_Iterable[_Union[Section, _Mapping]]] = ..., special_cards: _Optional[_Iterable[_Union[SpecialCard, _Mapping]]] = ..., option_groups: _Optional[_Iterable[_Union[OptionGroup, _Mapping]]] = ..., takes_carry_over: _Optional[bool] = ..., card_effects: _Optional[_Union[CardEffectsInfo, _Mapping]] = ..., extra_options: _Optional[_Iterable[_Union[OptionInfo, _Mapping]]] = ..., labels: _Optional[_Iterable[_Union[FieldLabel, _Mapping]]] = ...) -> None: ...

class CardEffectsInfo(_message.Message):
    __slots__ = ("names", "meaning", "group", "effects", "ranks", "max_count", "max_name_length", "max_entries")
    NAMES_FIELD_NUMBER: _ClassVar[int]
    MEANING_FIELD_NUMBER: _ClassVar[int]
    GROUP_FIELD_NUMBER: _ClassVar[int]
    EFFECTS_FIELD_NUMBER: _ClassVar[int]
    RANKS_FIELD_NUMBER: _ClassVar[int]
    MAX_COUNT_FIELD_NUMBER: _ClassVar[int]
    MAX_NAME_LENGTH_FIELD_NUMBER: _ClassVar[int]
    MAX_ENTRIES_FIELD_NUMBER: _ClassVar[int]
    names: Text
    meaning: Text
    group: str
    effects: _containers.RepeatedCompositeFieldContainer[CardEffectInfo]
    ranks: _containers.RepeatedScalarFieldContainer[str]
    max_count: int
    max_name_length: int
    max_entries: int
    def __init__(self, names: _Optional[_Union[Text, _Mapping]] = ..., meaning: _Optional[_Union[Text, _Mapping]] = ..., group: _Optional[str] = ..., effects: _Optional[_Iterable[_Union[CardEffectInfo, _Mapping]]] = ..., ranks: _Optional[_Iterable[str]] = ..., max_count: _Optional[int] = ..., max_name_length: _Optional[int] = ..., max_entries: _Optional[int] = ...) -> None: ...

class CardEffectInfo(_message.Message):
    __slots__ = ("id", "names", "meaning", "acts_as", "needs")
    ID_FIELD_NUMBER: _ClassVar[int]
    NAMES_FIELD_NUMBER: _ClassVar[int]
    MEANING_FIELD_NUMBER: _ClassVar[int]
    ACTS_AS_FIELD_NUMBER: _ClassVar[int]
    NEEDS_FIELD_NUMBER: _ClassVar[int]
    id: str
    names: Text
    meaning: Text
    acts_as: str
    needs: _containers.RepeatedScalarFieldContainer[str]
    def __init__(self, id: _Optional[str] = ..., names: _Optional[_Union[Text, _Mapping]] = ..., meaning: _Optional[_Union[Text, _Mapping]] = ..., acts_as: _Optional[str] = ..., needs: _Optional[_Iterable[str]] = ...) -> None: ...

class FieldLabel(_message.Message):
    __slots__ = ("field", "names")
    FIELD_FIELD_NUMBER: _ClassVar[int]
    NAMES_FIELD_NUMBER: _ClassVar[int]
    field: str
    names: Text
    def __init__(self, field: _Optional[str] = ..., names: _Optional[_Union[Text, _Mapping]] = ...) -> None: ...

class PresetInfo(_message.Message):
    __slots__ = ("id", "names", "rules", "players", "description", "replaced_by")
    ID_FIELD_NUMBER: _ClassVar[int]
    NAMES_FIELD_NUMBER: _ClassVar[int]
    RULES_FIELD_NUMBER: _ClassVar[int]
    PLAYERS_FIELD_NUMBER: _ClassVar[int]
    DESCRIPTION_FIELD_NUMBER: _ClassVar[int]
    REPLACED_BY_FIELD_NUMBER: _ClassVar[int]
    id: str
    names: Text
    rules: _games_pb2.Rules
    players: int
    description: Text
    replaced_by: str
    def __init__(self, id: _Optional[str] = ..., names: _Optional[_Union[Text, _Mapping]] = ..., rules: _Optional[_Union[_games_pb2.Rules, _Mapping]] = ..., players: _Optional[int] = ..., description: _Optional[_Union[Text, _Mapping]] = ..., replaced_by: _Optional[str] = ...) -> None: ...

class OptionInfo(_message.Message):
    __slots__ = ("name", "json_name", "names", "meaning", "type", "default", "sealed_default", "min", "max", "needs", "excludes", "group", "aliases", "idle_without")
    class Type(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
        __slots__ = ()
        TYPE_UNSPECIFIED: _ClassVar[OptionInfo.Type]
        TYPE_SWITCH: _ClassVar[OptionInfo.Type]
        TYPE_NUMBER: _ClassVar[OptionInfo.Type]
        TYPE_NUMBERS: _ClassVar[OptionInfo.Type]
        TYPE_CARD: _ClassVar[OptionInfo.Type]
    TYPE_UNSPECIFIED: OptionInfo.Type
    TYPE_SWITCH: OptionInfo.Type
    TYPE_NUMBER: OptionInfo.Type
    TYPE_NUMBERS: OptionInfo.Type
    TYPE_CARD: OptionInfo.Type
    NAME_FIELD_NUMBER: _ClassVar[int]
    JSON_NAME_FIELD_NUMBER: _ClassVar[int]
    NAMES_FIELD_NUMBER: _ClassVar[int]
    MEANING_FIELD_NUMBER: _ClassVar[int]
    TYPE_FIELD_NUMBER: _ClassVar[int]
    DEFAULT_FIELD_NUMBER: _ClassVar[int]
    SEALED_DEFAULT_FIELD_NUMBER: _ClassVar[int]
    MIN_FIELD_NUMBER: _ClassVar[int]
    MAX_FIELD_NUMBER: _ClassVar[int]
    NEEDS_FIELD_NUMBER: _ClassVar[int]
    EXCLUDES_FIELD_NUMBER: _ClassVar[int]
    GROUP_FIELD_NUMBER: _ClassVar[int]
    ALIASES_FIELD_NUMBER: _ClassVar[int]
    IDLE_WITHOUT_FIELD_NUMBER: _ClassVar[int]
    name: str
    json_name: str
    names: Text
    meaning: Text
    type: OptionInfo.Type
    default: _struct_pb2.Value
    sealed_default: _struct_pb2.Value
    min: int
    max: int
    needs: _containers.RepeatedScalarFieldContainer[str]
    excludes: _containers.RepeatedScalarFieldContainer[str]
    group: str
    aliases: _containers.RepeatedScalarFieldContainer[str]
    idle_without: _containers.RepeatedScalarFieldContainer[str]
    def __init__(self, name: _Optional[str] = ..., json_name: _Optional[str] = ..., names: _Optional[_Union[Text, _Mapping]] = ..., meaning: _Optional[_Union[Text, _Mapping]] = ..., type: _Optional[_Union[OptionInfo.Type, str]] = ..., default: _Optional[_Union[_struct_pb2.Value, _Mapping]] = ..., sealed_default: _Optional[_Union[_struct_pb2.Value, _Mapping]] = ..., min: _Optional[int] = ..., max: _Optional[int] = ..., needs: _Optional[_Iterable[str]] = ..., excludes: _Optional[_Iterable[str]] = ..., group: _Optional[str] = ..., aliases: _Optional[_Iterable[str]] = ..., idle_without: _Optional[_Iterable[str]] = ...) -> None: ...

class RefusalInfo(_message.Message):
    __slots__ = ("rule", "meaning")
    RULE_FIELD_NUMBER: _ClassVar[int]
    MEANING_FIELD_NUMBER: _ClassVar[int]
    rule: str
    meaning: Text
    def __init__(self, rule: _Optional[str] = ..., meaning: _Optional[_Union[Text, _Mapping]] = ...) -> None: ...

class Section(_message.Message):
    __slots__ = ("title", "text")
    TITLE_FIELD_NUMBER: _ClassVar[int]
    TEXT_FIELD_NUMBER: _ClassVar[int]
    title: Text
    text: Text
    def __init__(self, title: _Optional[_Union[Text, _Mapping]] = ..., text: _Optional[_Union[Text, _Mapping]] = ...) -> None: ...

class SpecialCard(_message.Message):
    __slots__ = ("cards", "names", "meaning", "option")
    CARDS_FIELD_NUMBER: _ClassVar[int]
    NAMES_FIELD_NUMBER: _ClassVar[int]
    MEANING_FIELD_NUMBER: _ClassVar[int]
    OPTION_FIELD_NUMBER: _ClassVar[int]
    cards: _containers.RepeatedScalarFieldContainer[str]
    names: Text
    meaning: Text
    option: str
    def __init__(self, cards: _Optional[_Iterable[str]] = ..., names: _Optional[_Union[Text, _Mapping]] = ..., meaning: _Optional[_Union[Text, _Mapping]] = ..., option: _Optional[str] = ...) -> None: ...

class OptionGroup(_message.Message):
    __slots__ = ("id", "names")
    ID_FIELD_NUMBER: _ClassVar[int]
    NAMES_FIELD_NUMBER: _ClassVar[int]
    id: str
    names: Text
    def __init__(self, id: _Optional[str] = ..., names: _Optional[_Union[Text, _Mapping]] = ...) -> None: ...
