from cardrules_service.v1 import common_pb2 as _common_pb2
from google.protobuf.internal import containers as _containers
from google.protobuf.internal import enum_type_wrapper as _enum_type_wrapper
from google.protobuf import descriptor as _descriptor
from google.protobuf import message as _message
from collections.abc import Iterable as _Iterable, Mapping as _Mapping
from typing import ClassVar as _ClassVar, Optional as _Optional, Union as _Union

DESCRIPTOR: _descriptor.FileDescriptor

class SevenBridgeRules(_message.Message):
    __slots__ = ("deals", "reshuffles", "claim_needs_meld", "sevens_double", "niko_niko", "ask_every_player", "discard_to_go_out", "no_first_round_claims", "two_card_sevens", "one_turn_doubles", "claim_window", "card_charges", "jokers", "winner_collects", "first_discard", "ace_low_only", "round_the_corner", "target_score", "joker_charge", "only_winner_scores")
    DEALS_FIELD_NUMBER: _ClassVar[int]
    RESHUFFLES_FIELD_NUMBER: _ClassVar[int]
    CLAIM_NEEDS_MELD_FIELD_NUMBER: _ClassVar[int]
    SEVENS_DOUBLE_FIELD_NUMBER: _ClassVar[int]
    NIKO_NIKO_FIELD_NUMBER: _ClassVar[int]
    ASK_EVERY_PLAYER_FIELD_NUMBER: _ClassVar[int]
    DISCARD_TO_GO_OUT_FIELD_NUMBER: _ClassVar[int]
    NO_FIRST_ROUND_CLAIMS_FIELD_NUMBER: _ClassVar[int]
    TWO_CARD_SEVENS_FIELD_NUMBER: _ClassVar[int]
    ONE_TURN_DOUBLES_FIELD_NUMBER: _ClassVar[int]
    CLAIM_WINDOW_FIELD_NUMBER: _ClassVar[int]
    CARD_CHARGES_FIELD_NUMBER: _ClassVar[int]
    JOKERS_FIELD_NUMBER: _ClassVar[int]
    WINNER_COLLECTS_FIELD_NUMBER: _ClassVar[int]
    FIRST_DISCARD_FIELD_NUMBER: _ClassVar[int]
    ACE_LOW_ONLY_FIELD_NUMBER: _ClassVar[int]
    ROUND_THE_CORNER_FIELD_NUMBER: _ClassVar[int]
    TARGET_SCORE_FIELD_NUMBER: _ClassVar[int]
    JOKER_CHARGE_FIELD_NUMBER: _ClassVar[int]
    ONLY_WINNER_SCORES_FIELD_NUMBER: _ClassVar[int]
    deals: int
    reshuffles: int
    claim_needs_meld: bool
    sevens_double: bool
    niko_niko: bool
    ask_every_player: bool
    discard_to_go_out: bool
    no_first_round_claims: bool
    two_card_sevens: bool
    one_turn_doubles: bool
    claim_window: bool
    card_charges: _containers.RepeatedScalarFieldContainer[int]
    jokers: int
    winner_collects: bool
    first_discard: bool
    ace_low_only: bool
    round_the_corner: bool
    target_score: int
    joker_charge: int
    only_winner_scores: bool
    def __init__(self, deals: _Optional[int] = ..., reshuffles: _Optional[int] = ..., claim_needs_meld: _Optional[bool] = ..., sevens_double: _Optional[bool] = ..., niko_niko: _Optional[bool] = ..., ask_every_player: _Optional[bool] = ..., discard_to_go_out: _Optional[bool] = ..., no_first_round_claims: _Optional[bool] = ..., two_card_sevens: _Optional[bool] = ..., one_turn_doubles: _Optional[bool] = ..., claim_window: _Optional[bool] = ..., card_charges: _Optional[_Iterable[int]] = ..., jokers: _Optional[int] = ..., winner_collects: _Optional[bool] = ..., first_discard: _Optional[bool] = ..., ace_low_only: _Optional[bool] = ..., round_the_corner: _Optional[bool] = ..., target_score: _Optional[int] = ..., joker_charge: _Optional[int] = ..., only_winner_scores: _Optional[bool] = ...) -> None: ...

class SevenBridgeMeld(_message.Message):
    __slots__ = ("owner", "cards")
    OWNER_FIELD_NUMBER: _ClassVar[int]
    CARDS_FIELD_NUMBER: _ClassVar[int]
    owner: int
    cards: _containers.RepeatedScalarFieldContainer[str]
    def __init__(self, owner: _Optional[int] = ..., cards: _Optional[_Iterable[str]] = ...) -> None: ...

class SevenBridgeClaimWindow(_message.Message):
    __slots__ = ("to_answer", "waiting_chi")
    TO_ANSWER_FIELD_NUMBER: _ClassVar[int]
    WAITING_CHI_FIELD_NUMBER: _ClassVar[int]
    to_answer: _containers.RepeatedScalarFieldContainer[int]
    waiting_chi: _containers.RepeatedScalarFieldContainer[str]
    def __init__(self, to_answer: _Optional[_Iterable[int]] = ..., waiting_chi: _Optional[_Iterable[str]] = ...) -> None: ...

class SevenBridgePosition(_message.Message):
    __slots__ = ("hands", "stock", "discards", "melds", "turn", "phase", "discarder", "deal", "scores", "starter", "reshuffles_used", "yet_to_play", "opened_this_turn", "just_drew", "charges", "received", "window", "earlier_deals")
    class Phase(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
        __slots__ = ()
        PHASE_UNSPECIFIED: _ClassVar[SevenBridgePosition.Phase]
        PHASE_TAKE: _ClassVar[SevenBridgePosition.Phase]
        PHASE_PLAY: _ClassVar[SevenBridgePosition.Phase]
        PHASE_CLAIM: _ClassVar[SevenBridgePosition.Phase]
        PHASE_OVER: _ClassVar[SevenBridgePosition.Phase]
    PHASE_UNSPECIFIED: SevenBridgePosition.Phase
    PHASE_TAKE: SevenBridgePosition.Phase
    PHASE_PLAY: SevenBridgePosition.Phase
    PHASE_CLAIM: SevenBridgePosition.Phase
    PHASE_OVER: SevenBridgePosition.Phase
    HANDS_FIELD_NUMBER: _ClassVar[int]
    STOCK_FIELD_NUMBER: _ClassVar[int]
    DISCARDS_FIELD_NUMBER: _ClassVar[int]
    MELDS_FIELD_NUMBER: _ClassVar[int]
    TURN_FIELD_NUMBER: _ClassVar[int]
    PHASE_FIELD_NUMBER: _ClassVar[int]
    DISCARDER_FIELD_NUMBER: _ClassVar[int]
    DEAL_FIELD_NUMBER: _ClassVar[int]
    SCORES_FIELD_NUMBER: _ClassVar[int]
    STARTER_FIELD_NUMBER: _ClassVar[int]
    RESHUFFLES_USED_FIELD_NUMBER: _ClassVar[int]
    YET_TO_PLAY_FIELD_NUMBER: _ClassVar[int]
    OPENED_THIS_TURN_FIELD_NUMBER: _ClassVar[int]
    JUST_DREW_FIELD_NUMBER: _ClassVar[int]
    CHARGES_FIELD_NUMBER: _ClassVar[int]
    RECEIVED_FIELD_NUMBER: _ClassVar[int]
    WINDOW_FIELD_NUMBER: _ClassVar[int]
    EARLIER_DEALS_FIELD_NUMBER: _ClassVar[int]
    hands: _containers.RepeatedCompositeFieldContainer[_common_pb2.Pile]
    stock: _common_pb2.Pile
    discards: _common_pb2.Pile
    melds: _containers.RepeatedCompositeFieldContainer[SevenBridgeMeld]
    turn: int
    phase: SevenBridgePosition.Phase
    discarder: int
    deal: int
    scores: _containers.RepeatedScalarFieldContainer[int]
    starter: int
    reshuffles_used: int
    yet_to_play: _containers.RepeatedScalarFieldContainer[int]
    opened_this_turn: bool
    just_drew: bool
    charges: _containers.RepeatedScalarFieldContainer[int]
    received: _containers.RepeatedScalarFieldContainer[str]
    window: SevenBridgeClaimWindow
    earlier_deals: int
    def __init__(self, hands: _Optional[_Iterable[_Union[_common_pb2.Pile, _Mapping]]] = ..., stock: _Optional[_Union[_common_pb2.Pile, _Mapping]] = ..., discards: _Optional[_Union[_common_pb2.Pile, _Mapping]] = ..., melds: _Optional[_Iterable[_Union[SevenBridgeMeld, _Mapping]]] = ..., turn: _Optional[int] = ..., phase: _Optional[_Union[SevenBridgePosition.Phase, str]] = ..., discarder: _Optional[int] = ..., deal: _Optional[int] = ..., scores: _Optional[_Iterable[int]] = ..., starter: _Optional[int] = ..., reshuffles_used: _Optional[int] = ..., yet_to_play: _Optional[_Iterable[int]] = ..., opened_this_turn: _Optional[bool] = ..., just_drew: _Optional[bool] = ..., charges: _Optional[_Iterable[int]] = ..., received: _Optional[_Iterable[str]] = ..., window: _Optional[_Union[SevenBridgeClaimWindow, _Mapping]] = ..., earlier_deals: _Optional[int] = ...) -> None: ...

class SevenBridgeLayOff(_message.Message):
    __slots__ = ("card", "meld")
    CARD_FIELD_NUMBER: _ClassVar[int]
    MELD_FIELD_NUMBER: _ClassVar[int]
    card: str
    meld: int
    def __init__(self, card: _Optional[str] = ..., meld: _Optional[int] = ...) -> None: ...

class SevenBridgeMove(_message.Message):
    __slots__ = ("draw", "pon", "chi", "meld", "layoff", "discard", "nikoniko")
    DRAW_FIELD_NUMBER: _ClassVar[int]
    PON_FIELD_NUMBER: _ClassVar[int]
    CHI_FIELD_NUMBER: _ClassVar[int]
    PASS_FIELD_NUMBER: _ClassVar[int]
    MELD_FIELD_NUMBER: _ClassVar[int]
    LAYOFF_FIELD_NUMBER: _ClassVar[int]
    DISCARD_FIELD_NUMBER: _ClassVar[int]
    NIKONIKO_FIELD_NUMBER: _ClassVar[int]
    draw: _common_pb2.NoArguments
    pon: _common_pb2.SomeCards
    chi: _common_pb2.SomeCards
    meld: _common_pb2.SomeCards
    layoff: SevenBridgeLayOff
    discard: _common_pb2.OneCard
    nikoniko: _common_pb2.NoArguments
    def __init__(self, draw: _Optional[_Union[_common_pb2.NoArguments, _Mapping]] = ..., pon: _Optional[_Union[_common_pb2.SomeCards, _Mapping]] = ..., chi: _Optional[_Union[_common_pb2.SomeCards, _Mapping]] = ..., meld: _Optional[_Union[_common_pb2.SomeCards, _Mapping]] = ..., layoff: _Optional[_Union[SevenBridgeLayOff, _Mapping]] = ..., discard: _Optional[_Union[_common_pb2.OneCard, _Mapping]] = ..., nikoniko: _Optional[_Union[_common_pb2.NoArguments, _Mapping]] = ..., **kwargs) -> None: ...

class SevenBridgeEvent(_message.Message):
    __slots__ = ("dealt", "card_drawn", "reshuffled", "asked", "passed", "claimed", "melded", "laid_off", "discarded", "niko_niko", "deal_ended", "game_ended", "resigned", "timed_out", "window_opened", "turned_up")
    class Dealt(_message.Message):
        __slots__ = ("player", "deal")
        PLAYER_FIELD_NUMBER: _ClassVar[int]
        DEAL_FIELD_NUMBER: _ClassVar[int]
        player: int
        deal: int
        def __init__(self, player: _Optional[int] = ..., deal: _Optional[int] = ...) -> None: ...
    class Reshuffled(_message.Message):
        __slots__ = ("stock_size", "reshuffles_left")
        STOCK_SIZE_FIELD_NUMBER: _ClassVar[int]
        RESHUFFLES_LEFT_FIELD_NUMBER: _ClassVar[int]
        stock_size: int
        reshuffles_left: int
        def __init__(self, stock_size: _Optional[int] = ..., reshuffles_left: _Optional[int] = ...) -> None: ...
    class PlayerAndCard(_message.Message):
        __slots__ = ("player", "card")
        PLAYER_FIELD_NUMBER: _ClassVar[int]
        CARD_FIELD_NUMBER: _ClassVar[int]
        player: int
        card: str
        def __init__(self, player: _Optional[int] = ..., card: _Optional[str] = ...) -> None: ...
    class WindowOpened(_message.Message):
        __slots__ = ("card", "players")
        CARD_FIELD_NUMBER: _ClassVar[int]
        PLAYERS_FIELD_NUMBER: _ClassVar[int]
        card: str
        players: _containers.RepeatedScalarFieldContainer[int]
        def __init__(self, card: _Optional[str] = ..., players: _Optional[_Iterable[int]] = ...) -> None: ...
    class Claimed(_message.Message):
        __slots__ = ("player", "call", "discarder", "card", "cards", "meld")
        class Call(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
            __slots__ = ()
            CALL_UNSPECIFIED: _ClassVar[SevenBridgeEvent.Claimed.Call]
            CALL_PON: _ClassVar[SevenBridgeEvent.Claimed.Call]
            CALL_CHI: _ClassVar[SevenBridgeEvent.Claimed.Call]
        CALL_UNSPECIFIED: SevenBridgeEvent.Claimed.Call
        CALL_PON: SevenBridgeEvent.Claimed.Call
        CALL_CHI: SevenBridgeEvent.Claimed.Call
        PLAYER_FIELD_NUMBER: _ClassVar[int]
        CALL_FIELD_NUMBER: _ClassVar[int]
        DISCARDER_FIELD_NUMBER: _ClassVar[int]
        CARD_FIELD_NUMBER: _ClassVar[int]
        CARDS_FIELD_NUMBER: _ClassVar[int]
        MELD_FIELD_NUMBER: _ClassVar[int]
        player: int
        call: SevenBridgeEvent.Claimed.Call
        discarder: int
        card: str
        cards: _containers.RepeatedScalarFieldContainer[str]
        meld: int
        def __init__(self, player: _Optional[int] = ..., call: _Optional[_Union[SevenBridgeEvent.Claimed.Call, str]] = ..., discarder: _Optional[int] = ..., card: _Optional[str] = ..., cards: _Optional[_Iterable[str]] = ..., meld: _Optional[int] = ...) -> None: ...
    class Melded(_message.Message):
        __slots__ = ("player", "cards", "meld")
        PLAYER_FIELD_NUMBER: _ClassVar[int]
        CARDS_FIELD_NUMBER: _ClassVar[int]
        MELD_FIELD_NUMBER: _ClassVar[int]
        player: int
        cards: _containers.RepeatedScalarFieldContainer[str]
        meld: int
        def __init__(self, player: _Optional[int] = ..., cards: _Optional[_Iterable[str]] = ..., meld: _Optional[int] = ...) -> None: ...
    class LaidOff(_message.Message):
        __slots__ = ("player", "card", "meld")
        PLAYER_FIELD_NUMBER: _ClassVar[int]
        CARD_FIELD_NUMBER: _ClassVar[int]
        MELD_FIELD_NUMBER: _ClassVar[int]
        player: int
        card: str
        meld: int
        def __init__(self, player: _Optional[int] = ..., card: _Optional[str] = ..., meld: _Optional[int] = ...) -> None: ...
    class NikoNiko(_message.Message):
        __slots__ = ("player", "cards")
        PLAYER_FIELD_NUMBER: _ClassVar[int]
        CARDS_FIELD_NUMBER: _ClassVar[int]
        player: int
        cards: _containers.RepeatedScalarFieldContainer[str]
        def __init__(self, player: _Optional[int] = ..., cards: _Optional[_Iterable[str]] = ...) -> None: ...
    class DealEnded(_message.Message):
        __slots__ = ("deal", "winner", "hands", "charges", "scores", "reckoning")
        DEAL_FIELD_NUMBER: _ClassVar[int]
        WINNER_FIELD_NUMBER: _ClassVar[int]
        HANDS_FIELD_NUMBER: _ClassVar[int]
        CHARGES_FIELD_NUMBER: _ClassVar[int]
        SCORES_FIELD_NUMBER: _ClassVar[int]
        RECKONING_FIELD_NUMBER: _ClassVar[int]
        deal: int
        winner: int
        hands: _containers.RepeatedCompositeFieldContainer[_common_pb2.Pile]
        charges: _containers.RepeatedScalarFieldContainer[int]
        scores: _containers.RepeatedScalarFieldContainer[int]
        reckoning: SevenBridgeReckoning
        def __init__(self, deal: _Optional[int] = ..., winner: _Optional[int] = ..., hands: _Optional[_Iterable[_Union[_common_pb2.Pile, _Mapping]]] = ..., charges: _Optional[_Iterable[int]] = ..., scores: _Optional[_Iterable[int]] = ..., reckoning: _Optional[_Union[SevenBridgeReckoning, _Mapping]] = ...) -> None: ...
    DEALT_FIELD_NUMBER: _ClassVar[int]
    CARD_DRAWN_FIELD_NUMBER: _ClassVar[int]
    RESHUFFLED_FIELD_NUMBER: _ClassVar[int]
    ASKED_FIELD_NUMBER: _ClassVar[int]
    PASSED_FIELD_NUMBER: _ClassVar[int]
    CLAIMED_FIELD_NUMBER: _ClassVar[int]
    MELDED_FIELD_NUMBER: _ClassVar[int]
    LAID_OFF_FIELD_NUMBER: _ClassVar[int]
    DISCARDED_FIELD_NUMBER: _ClassVar[int]
    NIKO_NIKO_FIELD_NUMBER: _ClassVar[int]
    DEAL_ENDED_FIELD_NUMBER: _ClassVar[int]
    GAME_ENDED_FIELD_NUMBER: _ClassVar[int]
    RESIGNED_FIELD_NUMBER: _ClassVar[int]
    TIMED_OUT_FIELD_NUMBER: _ClassVar[int]
    WINDOW_OPENED_FIELD_NUMBER: _ClassVar[int]
    TURNED_UP_FIELD_NUMBER: _ClassVar[int]
    dealt: SevenBridgeEvent.Dealt
    card_drawn: _common_pb2.PlayerEvent
    reshuffled: SevenBridgeEvent.Reshuffled
    asked: SevenBridgeEvent.PlayerAndCard
    passed: _common_pb2.PlayerEvent
    claimed: SevenBridgeEvent.Claimed
    melded: SevenBridgeEvent.Melded
    laid_off: SevenBridgeEvent.LaidOff
    discarded: SevenBridgeEvent.PlayerAndCard
    niko_niko: SevenBridgeEvent.NikoNiko
    deal_ended: SevenBridgeEvent.DealEnded
    game_ended: _common_pb2.GameEnded
    resigned: _common_pb2.PlayerEvent
    timed_out: _common_pb2.PlayerEvent
    window_opened: SevenBridgeEvent.WindowOpened
    turned_up: _common_pb2.OneCard
    def __init__(self, dealt: _Optional[_Union[SevenBridgeEvent.Dealt, _Mapping]] = ..., card_drawn: _Optional[_Union[_common_pb2.PlayerEvent, _Mapping]] = ..., reshuffled: _Optional[_Union[SevenBridgeEvent.Reshuffled, _Mapping]] = ..., asked: _Optional[_Union[SevenBridgeEvent.PlayerAndCard, _Mapping]] = ..., passed: _Optional[_Union[_common_pb2.PlayerEvent, _Mapping]] = ..., claimed: _Optional[_Union[SevenBridgeEvent.Claimed, _Mapping]] = ..., melded: _Optional[_Union[SevenBridgeEvent.Melded, _Mapping]] = ..., laid_off: _Optional[_Union[SevenBridgeEvent.LaidOff, _Mapping]] = ..., discarded: _Optional[_Union[SevenBridgeEvent.PlayerAndCard, _Mapping]] = ..., niko_niko: _Optional[_Union[SevenBridgeEvent.NikoNiko, _Mapping]] = ..., deal_ended: _Optional[_Union[SevenBridgeEvent.DealEnded, _Mapping]] = ..., game_ended: _Optional[_Union[_common_pb2.GameEnded, _Mapping]] = ..., resigned: _Optional[_Union[_common_pb2.PlayerEvent, _Mapping]] = ..., timed_out: _Optional[_Union[_common_pb2.PlayerEvent, _Mapping]] = ..., window_opened: _Optional[_Union[SevenBridgeEvent.WindowOpened, _Mapping]] = ..., turned_up: _Optional[_Union[_common_pb2.OneCard, _Mapping]] = ...) -> None: ...

class SevenBridgeCharge(_message.Message):
    __slots__ = ("parts", "subtotal", "multipliers", "total", "text")
    class Part(_message.Message):
        __slots__ = ("card", "points")
        CARD_FIELD_NUMBER: _ClassVar[int]
        POINTS_FIELD_NUMBER: _ClassVar[int]
        card: str
        points: int
        def __init__(self, card: _Optional[str] = ..., points: _Optional[int] = ...) -> None: ...
    class Multiplier(_message.Message):
        __slots__ = ("reason", "factor", "text")
        REASON_FIELD_NUMBER: _ClassVar[int]
        FACTOR_FIELD_NUMBER: _ClassVar[int]
        TEXT_FIELD_NUMBER: _ClassVar[int]
        reason: str
        factor: int
        text: str
        def __init__(self, reason: _Optional[str] = ..., factor: _Optional[int] = ..., text: _Optional[str] = ...) -> None: ...
    PARTS_FIELD_NUMBER: _ClassVar[int]
    SUBTOTAL_FIELD_NUMBER: _ClassVar[int]
    MULTIPLIERS_FIELD_NUMBER: _ClassVar[int]
    TOTAL_FIELD_NUMBER: _ClassVar[int]
    TEXT_FIELD_NUMBER: _ClassVar[int]
    parts: _containers.RepeatedCompositeFieldContainer[SevenBridgeCharge.Part]
    subtotal: int
    multipliers: _containers.RepeatedCompositeFieldContainer[SevenBridgeCharge.Multiplier]
    total: int
    text: str
    def __init__(self, parts: _Optional[_Iterable[_Union[SevenBridgeCharge.Part, _Mapping]]] = ..., subtotal: _Optional[int] = ..., multipliers: _Optional[_Iterable[_Union[SevenBridgeCharge.Multiplier, _Mapping]]] = ..., total: _Optional[int] = ..., text: _Optional[str] = ...) -> None: ...

class SevenBridgeReckoning(_message.Message):
    __slots__ = ("charges", "changes")
    CHARGES_FIELD_NUMBER: _ClassVar[int]
    CHANGES_FIELD_NUMBER: _ClassVar[int]
    charges: _containers.RepeatedCompositeFieldContainer[SevenBridgeCharge]
    changes: _containers.RepeatedScalarFieldContainer[int]
    def __init__(self, charges: _Optional[_Iterable[_Union[SevenBridgeCharge, _Mapping]]] = ..., changes: _Optional[_Iterable[int]] = ...) -> None: ...

class SevenBridgeFacts(_message.Message):
    __slots__ = ("hand", "charge", "reshuffles_left", "melds", "on_offer")
    class HeldCard(_message.Message):
        __slots__ = ("card", "lay_off_on")
        CARD_FIELD_NUMBER: _ClassVar[int]
        LAY_OFF_ON_FIELD_NUMBER: _ClassVar[int]
        card: str
        lay_off_on: _containers.RepeatedScalarFieldContainer[int]
        def __init__(self, card: _Optional[str] = ..., lay_off_on: _Optional[_Iterable[int]] = ...) -> None: ...
    class Meld(_message.Message):
        __slots__ = ("name", "takes")
        NAME_FIELD_NUMBER: _ClassVar[int]
        TAKES_FIELD_NUMBER: _ClassVar[int]
        name: str
        takes: _containers.RepeatedScalarFieldContainer[str]
        def __init__(self, name: _Optional[str] = ..., takes: _Optional[_Iterable[str]] = ...) -> None: ...
    HAND_FIELD_NUMBER: _ClassVar[int]
    CHARGE_FIELD_NUMBER: _ClassVar[int]
    RESHUFFLES_LEFT_FIELD_NUMBER: _ClassVar[int]
    MELDS_FIELD_NUMBER: _ClassVar[int]
    ON_OFFER_FIELD_NUMBER: _ClassVar[int]
    hand: _containers.RepeatedCompositeFieldContainer[SevenBridgeFacts.HeldCard]
    charge: SevenBridgeCharge
    reshuffles_left: int
    melds: _containers.RepeatedCompositeFieldContainer[SevenBridgeFacts.Meld]
    on_offer: str
    def __init__(self, hand: _Optional[_Iterable[_Union[SevenBridgeFacts.HeldCard, _Mapping]]] = ..., charge: _Optional[_Union[SevenBridgeCharge, _Mapping]] = ..., reshuffles_left: _Optional[int] = ..., melds: _Optional[_Iterable[_Union[SevenBridgeFacts.Meld, _Mapping]]] = ..., on_offer: _Optional[str] = ...) -> None: ...
