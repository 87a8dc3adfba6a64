from cardrules.v1 import battle_line_pb2 as _battle_line_pb2
from cardrules.v1 import common_pb2 as _common_pb2
from google.protobuf.internal import containers as _containers
from google.protobuf.internal import enum_type_wrapper as _enum_type_wrapper
from google.protobuf import descriptor as _descriptor
from google.protobuf import message as _message
from collections.abc import Iterable as _Iterable, Mapping as _Mapping
from typing import ClassVar as _ClassVar, Optional as _Optional, Union as _Union

DESCRIPTOR: _descriptor.FileDescriptor

class BattleLineTacticsRules(_message.Message):
    __slots__ = ("tactics", "manual_claims", "claim_before_play")
    TACTICS_FIELD_NUMBER: _ClassVar[int]
    MANUAL_CLAIMS_FIELD_NUMBER: _ClassVar[int]
    CLAIM_BEFORE_PLAY_FIELD_NUMBER: _ClassVar[int]
    tactics: bool
    manual_claims: bool
    claim_before_play: bool
    def __init__(self, tactics: _Optional[bool] = ..., manual_claims: _Optional[bool] = ..., claim_before_play: _Optional[bool] = ...) -> None: ...

class BattleLineTacticsPosition(_message.Message):
    __slots__ = ("hands", "stock", "flags", "turn", "played", "received", "tactics_stock", "discards", "troops_held", "tactics_held", "tactics_played", "leader_played_by", "phase", "scout_draws", "passes")
    class Phase(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
        __slots__ = ()
        PHASE_UNSPECIFIED: _ClassVar[BattleLineTacticsPosition.Phase]
        PHASE_PLAY: _ClassVar[BattleLineTacticsPosition.Phase]
        PHASE_DRAW: _ClassVar[BattleLineTacticsPosition.Phase]
        PHASE_SCOUT: _ClassVar[BattleLineTacticsPosition.Phase]
        PHASE_RETURN: _ClassVar[BattleLineTacticsPosition.Phase]
        PHASE_END: _ClassVar[BattleLineTacticsPosition.Phase]
        PHASE_OVER: _ClassVar[BattleLineTacticsPosition.Phase]
    PHASE_UNSPECIFIED: BattleLineTacticsPosition.Phase
    PHASE_PLAY: BattleLineTacticsPosition.Phase
    PHASE_DRAW: BattleLineTacticsPosition.Phase
    PHASE_SCOUT: BattleLineTacticsPosition.Phase
    PHASE_RETURN: BattleLineTacticsPosition.Phase
    PHASE_END: BattleLineTacticsPosition.Phase
    PHASE_OVER: BattleLineTacticsPosition.Phase
    HANDS_FIELD_NUMBER: _ClassVar[int]
    STOCK_FIELD_NUMBER: _ClassVar[int]
    FLAGS_FIELD_NUMBER: _ClassVar[int]
    TURN_FIELD_NUMBER: _ClassVar[int]
    PLAYED_FIELD_NUMBER: _ClassVar[int]
    RECEIVED_FIELD_NUMBER: _ClassVar[int]
    TACTICS_STOCK_FIELD_NUMBER: _ClassVar[int]
    DISCARDS_FIELD_NUMBER: _ClassVar[int]
    TROOPS_HELD_FIELD_NUMBER: _ClassVar[int]
    TACTICS_HELD_FIELD_NUMBER: _ClassVar[int]
    TACTICS_PLAYED_FIELD_NUMBER: _ClassVar[int]
    LEADER_PLAYED_BY_FIELD_NUMBER: _ClassVar[int]
    PHASE_FIELD_NUMBER: _ClassVar[int]
    SCOUT_DRAWS_FIELD_NUMBER: _ClassVar[int]
    PASSES_FIELD_NUMBER: _ClassVar[int]
    hands: _containers.RepeatedCompositeFieldContainer[_common_pb2.Pile]
    stock: _common_pb2.Pile
    flags: _containers.RepeatedCompositeFieldContainer[_battle_line_pb2.Flag]
    turn: int
    played: bool
    received: _containers.RepeatedScalarFieldContainer[str]
    tactics_stock: _common_pb2.Pile
    discards: _common_pb2.Pile
    troops_held: _containers.RepeatedScalarFieldContainer[int]
    tactics_held: _containers.RepeatedScalarFieldContainer[int]
    tactics_played: _containers.RepeatedScalarFieldContainer[int]
    leader_played_by: _containers.RepeatedScalarFieldContainer[int]
    phase: BattleLineTacticsPosition.Phase
    scout_draws: int
    passes: int
    def __init__(self, hands: _Optional[_Iterable[_Union[_common_pb2.Pile, _Mapping]]] = ..., stock: _Optional[_Union[_common_pb2.Pile, _Mapping]] = ..., flags: _Optional[_Iterable[_Union[_battle_line_pb2.Flag, _Mapping]]] = ..., turn: _Optional[int] = ..., played: _Optional[bool] = ..., received: _Optional[_Iterable[str]] = ..., tactics_stock: _Optional[_Union[_common_pb2.Pile, _Mapping]] = ..., discards: _Optional[_Union[_common_pb2.Pile, _Mapping]] = ..., troops_held: _Optional[_Iterable[int]] = ..., tactics_held: _Optional[_Iterable[int]] = ..., tactics_played: _Optional[_Iterable[int]] = ..., leader_played_by: _Optional[_Iterable[int]] = ..., phase: _Optional[_Union[BattleLineTacticsPosition.Phase, str]] = ..., scout_draws: _Optional[int] = ..., passes: _Optional[int] = ...) -> None: ...

class TacticsPlay(_message.Message):
    __slots__ = ("card", "flag", "target")
    CARD_FIELD_NUMBER: _ClassVar[int]
    FLAG_FIELD_NUMBER: _ClassVar[int]
    TARGET_FIELD_NUMBER: _ClassVar[int]
    card: str
    flag: int
    target: str
    def __init__(self, card: _Optional[str] = ..., flag: _Optional[int] = ..., target: _Optional[str] = ...) -> None: ...

class TacticsDraw(_message.Message):
    __slots__ = ("deck",)
    class Deck(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
        __slots__ = ()
        DECK_UNSPECIFIED: _ClassVar[TacticsDraw.Deck]
        DECK_TROOP: _ClassVar[TacticsDraw.Deck]
        DECK_TACTIC: _ClassVar[TacticsDraw.Deck]
    DECK_UNSPECIFIED: TacticsDraw.Deck
    DECK_TROOP: TacticsDraw.Deck
    DECK_TACTIC: TacticsDraw.Deck
    DECK_FIELD_NUMBER: _ClassVar[int]
    deck: TacticsDraw.Deck
    def __init__(self, deck: _Optional[_Union[TacticsDraw.Deck, str]] = ...) -> None: ...

class BattleLineTacticsMove(_message.Message):
    __slots__ = ("play", "claim", "end", "draw")
    PLAY_FIELD_NUMBER: _ClassVar[int]
    CLAIM_FIELD_NUMBER: _ClassVar[int]
    PASS_FIELD_NUMBER: _ClassVar[int]
    END_FIELD_NUMBER: _ClassVar[int]
    DRAW_FIELD_NUMBER: _ClassVar[int]
    RETURN_FIELD_NUMBER: _ClassVar[int]
    play: TacticsPlay
    claim: _battle_line_pb2.FlagClaim
    end: _common_pb2.NoArguments
    draw: TacticsDraw
    def __init__(self, play: _Optional[_Union[TacticsPlay, _Mapping]] = ..., claim: _Optional[_Union[_battle_line_pb2.FlagClaim, _Mapping]] = ..., end: _Optional[_Union[_common_pb2.NoArguments, _Mapping]] = ..., draw: _Optional[_Union[TacticsDraw, _Mapping]] = ..., **kwargs) -> None: ...

class TacticUsed(_message.Message):
    __slots__ = ("player", "card")
    PLAYER_FIELD_NUMBER: _ClassVar[int]
    CARD_FIELD_NUMBER: _ClassVar[int]
    player: int
    card: str
    def __init__(self, player: _Optional[int] = ..., card: _Optional[str] = ...) -> None: ...

class TacticsCardMoved(_message.Message):
    __slots__ = ("player", "card", "from_flag", "from_side", "to_flag")
    PLAYER_FIELD_NUMBER: _ClassVar[int]
    CARD_FIELD_NUMBER: _ClassVar[int]
    FROM_FLAG_FIELD_NUMBER: _ClassVar[int]
    FROM_SIDE_FIELD_NUMBER: _ClassVar[int]
    TO_FLAG_FIELD_NUMBER: _ClassVar[int]
    player: int
    card: str
    from_flag: int
    from_side: int
    to_flag: int
    def __init__(self, player: _Optional[int] = ..., card: _Optional[str] = ..., from_flag: _Optional[int] = ..., from_side: _Optional[int] = ..., to_flag: _Optional[int] = ...) -> None: ...

class TacticsDeckEvent(_message.Message):
    __slots__ = ("player", "deck")
    PLAYER_FIELD_NUMBER: _ClassVar[int]
    DECK_FIELD_NUMBER: _ClassVar[int]
    player: int
    deck: TacticsDraw.Deck
    def __init__(self, player: _Optional[int] = ..., deck: _Optional[_Union[TacticsDraw.Deck, str]] = ...) -> None: ...

class BattleLineTacticsEvent(_message.Message):
    __slots__ = ("dealt", "card_played", "flag_taken", "card_drawn", "passed", "game_ended", "tactic_used", "card_moved", "card_discarded", "card_returned", "resigned", "timed_out")
    DEALT_FIELD_NUMBER: _ClassVar[int]
    CARD_PLAYED_FIELD_NUMBER: _ClassVar[int]
    FLAG_TAKEN_FIELD_NUMBER: _ClassVar[int]
    CARD_DRAWN_FIELD_NUMBER: _ClassVar[int]
    PASSED_FIELD_NUMBER: _ClassVar[int]
    GAME_ENDED_FIELD_NUMBER: _ClassVar[int]
    TACTIC_USED_FIELD_NUMBER: _ClassVar[int]
    CARD_MOVED_FIELD_NUMBER: _ClassVar[int]
    CARD_DISCARDED_FIELD_NUMBER: _ClassVar[int]
    CARD_RETURNED_FIELD_NUMBER: _ClassVar[int]
    RESIGNED_FIELD_NUMBER: _ClassVar[int]
    TIMED_OUT_FIELD_NUMBER: _ClassVar[int]
    dealt: _common_pb2.PlayerEvent
    card_played: _battle_line_pb2.CardPlayedAtFlag
    flag_taken: _battle_line_pb2.FlagTaken
    card_drawn: TacticsDeckEvent
    passed: _common_pb2.PlayerEvent
    game_ended: _common_pb2.GameEnded
    tactic_used: TacticUsed
    card_moved: TacticsCardMoved
    card_discarded: TacticsCardMoved
    card_returned: TacticsDeckEvent
    resigned: _common_pb2.PlayerEvent
    timed_out: _common_pb2.PlayerEvent
    def __init__(self, dealt: _Optional[_Union[_common_pb2.PlayerEvent, _Mapping]] = ..., card_played: _Optional[_Union[_battle_line_pb2.CardPlayedAtFlag, _Mapping]] = ..., flag_taken: _Optional[_Union[_battle_line_pb2.FlagTaken, _Mapping]] = ..., card_drawn: _Optional[_Union[TacticsDeckEvent, _Mapping]] = ..., passed: _Optional[_Union[_common_pb2.PlayerEvent, _Mapping]] = ..., game_ended: _Optional[_Union[_common_pb2.GameEnded, _Mapping]] = ..., tactic_used: _Optional[_Union[TacticUsed, _Mapping]] = ..., card_moved: _Optional[_Union[TacticsCardMoved, _Mapping]] = ..., card_discarded: _Optional[_Union[TacticsCardMoved, _Mapping]] = ..., card_returned: _Optional[_Union[TacticsDeckEvent, _Mapping]] = ..., resigned: _Optional[_Union[_common_pb2.PlayerEvent, _Mapping]] = ..., timed_out: _Optional[_Union[_common_pb2.PlayerEvent, _Mapping]] = ...) -> None: ...

class TacticFacts(_message.Message):
    __slots__ = ("card", "playable", "reason")
    CARD_FIELD_NUMBER: _ClassVar[int]
    PLAYABLE_FIELD_NUMBER: _ClassVar[int]
    REASON_FIELD_NUMBER: _ClassVar[int]
    card: str
    playable: bool
    reason: str
    def __init__(self, card: _Optional[str] = ..., playable: _Optional[bool] = ..., reason: _Optional[str] = ...) -> None: ...

class BattleLineTacticsFacts(_message.Message):
    __slots__ = ("flags", "tactics", "may_play_tactic")
    FLAGS_FIELD_NUMBER: _ClassVar[int]
    TACTICS_FIELD_NUMBER: _ClassVar[int]
    MAY_PLAY_TACTIC_FIELD_NUMBER: _ClassVar[int]
    flags: _containers.RepeatedCompositeFieldContainer[_battle_line_pb2.FlagFacts]
    tactics: _containers.RepeatedCompositeFieldContainer[TacticFacts]
    may_play_tactic: _containers.RepeatedScalarFieldContainer[bool]
    def __init__(self, flags: _Optional[_Iterable[_Union[_battle_line_pb2.FlagFacts, _Mapping]]] = ..., tactics: _Optional[_Iterable[_Union[TacticFacts, _Mapping]]] = ..., may_play_tactic: _Optional[_Iterable[bool]] = ...) -> None: ...
