from cardrules_service.v1 import common_pb2 as _common_pb2
from google.protobuf.internal import containers as _containers
from google.protobuf.internal import enum_type_wrapper as _enum_type_wrapper
from google.protobuf import descriptor as _descriptor
from google.protobuf import message as _message
from collections.abc import Iterable as _Iterable, Mapping as _Mapping
from typing import ClassVar as _ClassVar, Optional as _Optional, Union as _Union

DESCRIPTOR: _descriptor.FileDescriptor

class DaifugoRules(_message.Message):
    __slots__ = ("jokers", "deals", "revolution", "jokers_exempt_from_tax", "miyako_ochi", "wild_jokers", "pass_locks_out", "everyone_must_pass", "may_pass_on_lead", "sequences_may_not_overlap", "jokers_extend_sequences", "suit_lock", "jokers_start_locks", "rank_lock", "spade_three", "sandstorm", "sequence_revolution", "effects_in_sequences", "seven_pass", "ten_discard", "twelve_bomber", "nine_reverse", "jack_back", "five_skip", "eight_cut", "ambulance", "rokurokubi", "foul_finish", "gekokujo", "blind_cards", "lead_card", "lead_card_every_deal", "automatic_tribute", "reseat_every", "points", "sequences", "tax", "simultaneous_tax", "joker_fouls", "top_rank_fouls", "eight_fouls", "spade_three_fouls", "fouls_follow_jack_back", "partial_suit_lock", "coup", "seven_revolution", "omen", "emperor", "four_stop", "joker_pair_clears", "six_cards_clear", "top_sequence_clears", "jokers_have_effects", "king_skip", "six_return", "tenpen_chii", "first_seat_leads", "lead_card_must_be_played", "last_deal_bonus", "keep_seats", "largest_set", "leavers_drop_out", "optional_effects", "tenpen_chii_skips_tax", "card_effects")
    JOKERS_FIELD_NUMBER: _ClassVar[int]
    DEALS_FIELD_NUMBER: _ClassVar[int]
    REVOLUTION_FIELD_NUMBER: _ClassVar[int]
    JOKERS_EXEMPT_FROM_TAX_FIELD_NUMBER: _ClassVar[int]
    MIYAKO_OCHI_FIELD_NUMBER: _ClassVar[int]
    WILD_JOKERS_FIELD_NUMBER: _ClassVar[int]
    PASS_LOCKS_OUT_FIELD_NUMBER: _ClassVar[int]
    EVERYONE_MUST_PASS_FIELD_NUMBER: _ClassVar[int]
    MAY_PASS_ON_LEAD_FIELD_NUMBER: _ClassVar[int]
    SEQUENCES_MAY_NOT_OVERLAP_FIELD_NUMBER: _ClassVar[int]
    JOKERS_EXTEND_SEQUENCES_FIELD_NUMBER: _ClassVar[int]
    SUIT_LOCK_FIELD_NUMBER: _ClassVar[int]
    JOKERS_START_LOCKS_FIELD_NUMBER: _ClassVar[int]
    RANK_LOCK_FIELD_NUMBER: _ClassVar[int]
    SPADE_THREE_FIELD_NUMBER: _ClassVar[int]
    SANDSTORM_FIELD_NUMBER: _ClassVar[int]
    SEQUENCE_REVOLUTION_FIELD_NUMBER: _ClassVar[int]
    EFFECTS_IN_SEQUENCES_FIELD_NUMBER: _ClassVar[int]
    SEVEN_PASS_FIELD_NUMBER: _ClassVar[int]
    TEN_DISCARD_FIELD_NUMBER: _ClassVar[int]
    TWELVE_BOMBER_FIELD_NUMBER: _ClassVar[int]
    NINE_REVERSE_FIELD_NUMBER: _ClassVar[int]
    JACK_BACK_FIELD_NUMBER: _ClassVar[int]
    FIVE_SKIP_FIELD_NUMBER: _ClassVar[int]
    EIGHT_CUT_FIELD_NUMBER: _ClassVar[int]
    AMBULANCE_FIELD_NUMBER: _ClassVar[int]
    ROKUROKUBI_FIELD_NUMBER: _ClassVar[int]
    FOUL_FINISH_FIELD_NUMBER: _ClassVar[int]
    GEKOKUJO_FIELD_NUMBER: _ClassVar[int]
    BLIND_CARDS_FIELD_NUMBER: _ClassVar[int]
    LEAD_CARD_FIELD_NUMBER: _ClassVar[int]
    LEAD_CARD_EVERY_DEAL_FIELD_NUMBER: _ClassVar[int]
    AUTOMATIC_TRIBUTE_FIELD_NUMBER: _ClassVar[int]
    RESEAT_EVERY_FIELD_NUMBER: _ClassVar[int]
    POINTS_FIELD_NUMBER: _ClassVar[int]
    SEQUENCES_FIELD_NUMBER: _ClassVar[int]
    TAX_FIELD_NUMBER: _ClassVar[int]
    SIMULTANEOUS_TAX_FIELD_NUMBER: _ClassVar[int]
    JOKER_FOULS_FIELD_NUMBER: _ClassVar[int]
    TOP_RANK_FOULS_FIELD_NUMBER: _ClassVar[int]
    EIGHT_FOULS_FIELD_NUMBER: _ClassVar[int]
    SPADE_THREE_FOULS_FIELD_NUMBER: _ClassVar[int]
    FOULS_FOLLOW_JACK_BACK_FIELD_NUMBER: _ClassVar[int]
    PARTIAL_SUIT_LOCK_FIELD_NUMBER: _ClassVar[int]
    COUP_FIELD_NUMBER: _ClassVar[int]
    SEVEN_REVOLUTION_FIELD_NUMBER: _ClassVar[int]
    OMEN_FIELD_NUMBER: _ClassVar[int]
    EMPEROR_FIELD_NUMBER: _ClassVar[int]
    FOUR_STOP_FIELD_NUMBER: _ClassVar[int]
    JOKER_PAIR_CLEARS_FIELD_NUMBER: _ClassVar[int]
    SIX_CARDS_CLEAR_FIELD_NUMBER: _ClassVar[int]
    TOP_SEQUENCE_CLEARS_FIELD_NUMBER: _ClassVar[int]
    JOKERS_HAVE_EFFECTS_FIELD_NUMBER: _ClassVar[int]
    KING_SKIP_FIELD_NUMBER: _ClassVar[int]
    SIX_RETURN_FIELD_NUMBER: _ClassVar[int]
    TENPEN_CHII_FIELD_NUMBER: _ClassVar[int]
    FIRST_SEAT_LEADS_FIELD_NUMBER: _ClassVar[int]
    LEAD_CARD_MUST_BE_PLAYED_FIELD_NUMBER: _ClassVar[int]
    LAST_DEAL_BONUS_FIELD_NUMBER: _ClassVar[int]
    KEEP_SEATS_FIELD_NUMBER: _ClassVar[int]
    LARGEST_SET_FIELD_NUMBER: _ClassVar[int]
    LEAVERS_DROP_OUT_FIELD_NUMBER: _ClassVar[int]
    OPTIONAL_EFFECTS_FIELD_NUMBER: _ClassVar[int]
    TENPEN_CHII_SKIPS_TAX_FIELD_NUMBER: _ClassVar[int]
    CARD_EFFECTS_FIELD_NUMBER: _ClassVar[int]
    jokers: int
    deals: int
    revolution: bool
    jokers_exempt_from_tax: bool
    miyako_ochi: bool
    wild_jokers: bool
    pass_locks_out: bool
    everyone_must_pass: bool
    may_pass_on_lead: bool
    sequences_may_not_overlap: bool
    jokers_extend_sequences: bool
    suit_lock: bool
    jokers_start_locks: bool
    rank_lock: bool
    spade_three: bool
    sandstorm: bool
    sequence_revolution: int
    effects_in_sequences: bool
    seven_pass: bool
    ten_discard: bool
    twelve_bomber: bool
    nine_reverse: bool
    jack_back: bool
    five_skip: bool
    eight_cut: bool
    ambulance: bool
    rokurokubi: bool
    foul_finish: bool
    gekokujo: bool
    blind_cards: int
    lead_card: str
    lead_card_every_deal: bool
    automatic_tribute: bool
    reseat_every: int
    points: _containers.RepeatedScalarFieldContainer[int]
    sequences: bool
    tax: bool
    simultaneous_tax: bool
    joker_fouls: bool
    top_rank_fouls: bool
    eight_fouls: bool
    spade_three_fouls: bool
    fouls_follow_jack_back: bool
    partial_suit_lock: bool
    coup: bool
    seven_revolution: bool
    omen: bool
    emperor: bool
    four_stop: bool
    joker_pair_clears: bool
    six_cards_clear: bool
    top_sequence_clears: bool
    jokers_have_effects: bool
    king_skip: bool
    six_return: bool
    tenpen_chii: bool
    first_seat_leads: bool
    lead_card_must_be_played: bool
    last_deal_bonus: int
    keep_seats: bool
    largest_set: int
    leavers_drop_out: bool
    optional_effects: bool
    tenpen_chii_skips_tax: bool
    card_effects: _containers.RepeatedCompositeFieldContainer[DaifugoCardEffect]
    def __init__(self, jokers: _Optional[int] = ..., deals: _Optional[int] = ..., revolution: _Optional[bool] = ..., jokers_exempt_from_tax: _Optional[bool] = ..., miyako_ochi: _Optional[bool] = ..., wild_jokers: _Optional[bool] = ..., pass_locks_out: _Optional[bool] = ..., everyone_must_pass: _Optional[bool] = ..., may_pass_on_lead: _Optional[bool] = ..., sequences_may_not_overlap: _Optional[bool] = ..., jokers_extend_sequences: _Optional[bool] = ..., suit_lock: _Optional[bool] = ..., jokers_start_locks: _Optional[bool] = ..., rank_lock: _Optional[bool] = ..., spade_three: _Optional[bool] = ..., sandstorm: _Optional[bool] = ..., sequence_revolution: _Optional[int] = ..., effects_in_sequences: _Optional[bool] = ..., seven_pass: _Optional[bool] = ..., ten_discard: _Optional[bool] = ..., twelve_bomber: _Optional[bool] = ..., nine_reverse: _Optional[bool] = ..., jack_back: _Optional[bool] = ..., five_skip: _Optional[bool] = ..., eight_cut: _Optional[bool] = ..., ambulance: _Optional[bool] = ..., rokurokubi: _Optional[bool] = ..., foul_finish: _Optional[bool] = ..., gekokujo: _Optional[bool] = ..., blind_cards: _Optional[int] = ..., lead_card: _Optional[str] = ..., lead_card_every_deal: _Optional[bool] = ..., automatic_tribute: _Optional[bool] = ..., reseat_every: _Optional[int] = ..., points: _Optional[_Iterable[int]] = ..., sequences: _Optional[bool] = ..., tax: _Optional[bool] = ..., simultaneous_tax: _Optional[bool] = ..., joker_fouls: _Optional[bool] = ..., top_rank_fouls: _Optional[bool] = ..., eight_fouls: _Optional[bool] = ..., spade_three_fouls: _Optional[bool] = ..., fouls_follow_jack_back: _Optional[bool] = ..., partial_suit_lock: _Optional[bool] = ..., coup: _Optional[bool] = ..., seven_revolution: _Optional[bool] = ..., omen: _Optional[bool] = ..., emperor: _Optional[bool] = ..., four_stop: _Optional[bool] = ..., joker_pair_clears: _Optional[bool] = ..., six_cards_clear: _Optional[bool] = ..., top_sequence_clears: _Optional[bool] = ..., jokers_have_effects: _Optional[bool] = ..., king_skip: _Optional[bool] = ..., six_return: _Optional[bool] = ..., tenpen_chii: _Optional[bool] = ..., first_seat_leads: _Optional[bool] = ..., lead_card_must_be_played: _Optional[bool] = ..., last_deal_bonus: _Optional[int] = ..., keep_seats: _Optional[bool] = ..., largest_set: _Optional[int] = ..., leavers_drop_out: _Optional[bool] = ..., optional_effects: _Optional[bool] = ..., tenpen_chii_skips_tax: _Optional[bool] = ..., card_effects: _Optional[_Iterable[_Union[DaifugoCardEffect, _Mapping]]] = ...) -> None: ...

class DaifugoCardEffect(_message.Message):
    __slots__ = ("rank", "count", "effect", "name")
    RANK_FIELD_NUMBER: _ClassVar[int]
    COUNT_FIELD_NUMBER: _ClassVar[int]
    EFFECT_FIELD_NUMBER: _ClassVar[int]
    NAME_FIELD_NUMBER: _ClassVar[int]
    rank: str
    count: int
    effect: str
    name: str
    def __init__(self, rank: _Optional[str] = ..., count: _Optional[int] = ..., effect: _Optional[str] = ..., name: _Optional[str] = ...) -> None: ...

class DaifugoTrick(_message.Message):
    __slots__ = ("cards", "player")
    CARDS_FIELD_NUMBER: _ClassVar[int]
    PLAYER_FIELD_NUMBER: _ClassVar[int]
    cards: _containers.RepeatedScalarFieldContainer[str]
    player: int
    def __init__(self, cards: _Optional[_Iterable[str]] = ..., player: _Optional[int] = ...) -> None: ...

class DaifugoEffectDue(_message.Message):
    __slots__ = ("effect", "count")
    class Effect(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
        __slots__ = ()
        EFFECT_UNSPECIFIED: _ClassVar[DaifugoEffectDue.Effect]
        EFFECT_GIVE: _ClassVar[DaifugoEffectDue.Effect]
        EFFECT_DISCARD: _ClassVar[DaifugoEffectDue.Effect]
        EFFECT_NAME: _ClassVar[DaifugoEffectDue.Effect]
    EFFECT_UNSPECIFIED: DaifugoEffectDue.Effect
    EFFECT_GIVE: DaifugoEffectDue.Effect
    EFFECT_DISCARD: DaifugoEffectDue.Effect
    EFFECT_NAME: DaifugoEffectDue.Effect
    EFFECT_FIELD_NUMBER: _ClassVar[int]
    COUNT_FIELD_NUMBER: _ClassVar[int]
    effect: DaifugoEffectDue.Effect
    count: int
    def __init__(self, effect: _Optional[_Union[DaifugoEffectDue.Effect, str]] = ..., count: _Optional[int] = ...) -> None: ...

class DaifugoTributes(_message.Message):
    __slots__ = ("piles",)
    PILES_FIELD_NUMBER: _ClassVar[int]
    piles: _containers.RepeatedCompositeFieldContainer[_common_pb2.Pile]
    def __init__(self, piles: _Optional[_Iterable[_Union[_common_pb2.Pile, _Mapping]]] = ...) -> None: ...

class DaifugoLeavers(_message.Message):
    __slots__ = ("players", "places")
    PLAYERS_FIELD_NUMBER: _ClassVar[int]
    PLACES_FIELD_NUMBER: _ClassVar[int]
    players: _containers.RepeatedScalarFieldContainer[int]
    places: _containers.RepeatedScalarFieldContainer[int]
    def __init__(self, players: _Optional[_Iterable[int]] = ..., places: _Optional[_Iterable[int]] = ...) -> None: ...

class DaifugoPosition(_message.Message):
    __slots__ = ("hands", "trick", "passed", "turn", "revolution", "seating", "finished", "previous_order", "phase", "played", "set_aside", "deal", "scores", "earlier_deals", "fallen", "received", "receiver", "locked_suits", "rank_locked", "jack_back", "reversed", "skipped", "must_lead", "fouled", "effects_due", "omen", "tributes", "leavers", "countered_by")
    class Phase(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
        __slots__ = ()
        PHASE_UNSPECIFIED: _ClassVar[DaifugoPosition.Phase]
        PHASE_PLAY: _ClassVar[DaifugoPosition.Phase]
        PHASE_TAX: _ClassVar[DaifugoPosition.Phase]
        PHASE_OVER: _ClassVar[DaifugoPosition.Phase]
        PHASE_EFFECT: _ClassVar[DaifugoPosition.Phase]
    PHASE_UNSPECIFIED: DaifugoPosition.Phase
    PHASE_PLAY: DaifugoPosition.Phase
    PHASE_TAX: DaifugoPosition.Phase
    PHASE_OVER: DaifugoPosition.Phase
    PHASE_EFFECT: DaifugoPosition.Phase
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
    EARLIER_DEALS_FIELD_NUMBER: _ClassVar[int]
    FALLEN_FIELD_NUMBER: _ClassVar[int]
    RECEIVED_FIELD_NUMBER: _ClassVar[int]
    RECEIVER_FIELD_NUMBER: _ClassVar[int]
    LOCKED_SUITS_FIELD_NUMBER: _ClassVar[int]
    RANK_LOCKED_FIELD_NUMBER: _ClassVar[int]
    JACK_BACK_FIELD_NUMBER: _ClassVar[int]
    REVERSED_FIELD_NUMBER: _ClassVar[int]
    SKIPPED_FIELD_NUMBER: _ClassVar[int]
    MUST_LEAD_FIELD_NUMBER: _ClassVar[int]
    FOULED_FIELD_NUMBER: _ClassVar[int]
    EFFECTS_DUE_FIELD_NUMBER: _ClassVar[int]
    OMEN_FIELD_NUMBER: _ClassVar[int]
    TRIBUTES_FIELD_NUMBER: _ClassVar[int]
    LEAVERS_FIELD_NUMBER: _ClassVar[int]
    COUNTERED_BY_FIELD_NUMBER: _ClassVar[int]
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
    earlier_deals: int
    fallen: _containers.RepeatedScalarFieldContainer[int]
    received: _containers.RepeatedScalarFieldContainer[str]
    receiver: int
    locked_suits: str
    rank_locked: bool
    jack_back: bool
    reversed: bool
    skipped: _containers.RepeatedScalarFieldContainer[int]
    must_lead: bool
    fouled: _containers.RepeatedScalarFieldContainer[int]
    effects_due: _containers.RepeatedCompositeFieldContainer[DaifugoEffectDue]
    omen: bool
    tributes: DaifugoTributes
    leavers: DaifugoLeavers
    countered_by: str
    def __init__(self, hands: _Optional[_Iterable[_Union[_common_pb2.Pile, _Mapping]]] = ..., trick: _Optional[_Union[DaifugoTrick, _Mapping]] = ..., passed: _Optional[_Iterable[int]] = ..., turn: _Optional[int] = ..., revolution: _Optional[bool] = ..., seating: _Optional[_Iterable[int]] = ..., finished: _Optional[_Iterable[int]] = ..., previous_order: _Optional[_Iterable[int]] = ..., phase: _Optional[_Union[DaifugoPosition.Phase, str]] = ..., played: _Optional[_Union[_common_pb2.Pile, _Mapping]] = ..., set_aside: _Optional[_Union[_common_pb2.Pile, _Mapping]] = ..., deal: _Optional[int] = ..., scores: _Optional[_Iterable[int]] = ..., earlier_deals: _Optional[int] = ..., fallen: _Optional[_Iterable[int]] = ..., received: _Optional[_Iterable[str]] = ..., receiver: _Optional[int] = ..., locked_suits: _Optional[str] = ..., rank_locked: _Optional[bool] = ..., jack_back: _Optional[bool] = ..., reversed: _Optional[bool] = ..., skipped: _Optional[_Iterable[int]] = ..., must_lead: _Optional[bool] = ..., fouled: _Optional[_Iterable[int]] = ..., effects_due: _Optional[_Iterable[_Union[DaifugoEffectDue, _Mapping]]] = ..., omen: _Optional[bool] = ..., tributes: _Optional[_Union[DaifugoTributes, _Mapping]] = ..., leavers: _Optional[_Union[DaifugoLeavers, _Mapping]] = ..., countered_by: _Optional[str] = ...) -> None: ...

class DaifugoRanks(_message.Message):
    __slots__ = ("ranks",)
    RANKS_FIELD_NUMBER: _ClassVar[int]
    ranks: _containers.RepeatedScalarFieldContainer[str]
    def __init__(self, ranks: _Optional[_Iterable[str]] = ...) -> None: ...

class DaifugoMove(_message.Message):
    __slots__ = ("play", "give", "discard", "name")
    PLAY_FIELD_NUMBER: _ClassVar[int]
    PASS_FIELD_NUMBER: _ClassVar[int]
    GIVE_FIELD_NUMBER: _ClassVar[int]
    DISCARD_FIELD_NUMBER: _ClassVar[int]
    NAME_FIELD_NUMBER: _ClassVar[int]
    play: _common_pb2.SomeCards
    give: _common_pb2.SomeCards
    discard: _common_pb2.SomeCards
    name: DaifugoRanks
    def __init__(self, play: _Optional[_Union[_common_pb2.SomeCards, _Mapping]] = ..., give: _Optional[_Union[_common_pb2.SomeCards, _Mapping]] = ..., discard: _Optional[_Union[_common_pb2.SomeCards, _Mapping]] = ..., name: _Optional[_Union[DaifugoRanks, _Mapping]] = ..., **kwargs) -> None: ...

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
        SHAPE_EMPEROR: _ClassVar[DaifugoCardsPlayed.Shape]
    SHAPE_UNSPECIFIED: DaifugoCardsPlayed.Shape
    SHAPE_SINGLE: DaifugoCardsPlayed.Shape
    SHAPE_SET: DaifugoCardsPlayed.Shape
    SHAPE_SEQUENCE: DaifugoCardsPlayed.Shape
    SHAPE_EMPEROR: DaifugoCardsPlayed.Shape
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

class DaifugoSuitsLocked(_message.Message):
    __slots__ = ("player", "suits")
    PLAYER_FIELD_NUMBER: _ClassVar[int]
    SUITS_FIELD_NUMBER: _ClassVar[int]
    player: int
    suits: str
    def __init__(self, player: _Optional[int] = ..., suits: _Optional[str] = ...) -> None: ...

class DaifugoReversal(_message.Message):
    __slots__ = ("player", "in_force")
    PLAYER_FIELD_NUMBER: _ClassVar[int]
    IN_FORCE_FIELD_NUMBER: _ClassVar[int]
    player: int
    in_force: bool
    def __init__(self, player: _Optional[int] = ..., in_force: _Optional[bool] = ...) -> None: ...

class DaifugoCardsDiscarded(_message.Message):
    __slots__ = ("player", "cards")
    PLAYER_FIELD_NUMBER: _ClassVar[int]
    CARDS_FIELD_NUMBER: _ClassVar[int]
    player: int
    cards: _containers.RepeatedScalarFieldContainer[str]
    def __init__(self, player: _Optional[int] = ..., cards: _Optional[_Iterable[str]] = ...) -> None: ...

class DaifugoRanksNamed(_message.Message):
    __slots__ = ("player", "ranks")
    PLAYER_FIELD_NUMBER: _ClassVar[int]
    RANKS_FIELD_NUMBER: _ClassVar[int]
    player: int
    ranks: _containers.RepeatedScalarFieldContainer[str]
    def __init__(self, player: _Optional[int] = ..., ranks: _Optional[_Iterable[str]] = ...) -> None: ...

class DaifugoTrickCut(_message.Message):
    __slots__ = ("player", "option")
    PLAYER_FIELD_NUMBER: _ClassVar[int]
    OPTION_FIELD_NUMBER: _ClassVar[int]
    player: int
    option: str
    def __init__(self, player: _Optional[int] = ..., option: _Optional[str] = ...) -> None: ...

class DaifugoHandsSwapped(_message.Message):
    __slots__ = ("player", "other")
    PLAYER_FIELD_NUMBER: _ClassVar[int]
    OTHER_FIELD_NUMBER: _ClassVar[int]
    player: int
    other: int
    def __init__(self, player: _Optional[int] = ..., other: _Optional[int] = ...) -> None: ...

class DaifugoWentOut(_message.Message):
    __slots__ = ("player", "place")
    PLAYER_FIELD_NUMBER: _ClassVar[int]
    PLACE_FIELD_NUMBER: _ClassVar[int]
    player: int
    place: int
    def __init__(self, player: _Optional[int] = ..., place: _Optional[int] = ...) -> None: ...

class DaifugoDealExplanation(_message.Message):
    __slots__ = ("title_names", "reasons")
    TITLE_NAMES_FIELD_NUMBER: _ClassVar[int]
    REASONS_FIELD_NUMBER: _ClassVar[int]
    title_names: _containers.RepeatedScalarFieldContainer[str]
    reasons: _containers.RepeatedScalarFieldContainer[str]
    def __init__(self, title_names: _Optional[_Iterable[str]] = ..., reasons: _Optional[_Iterable[str]] = ...) -> None: ...

class DaifugoDealEnded(_message.Message):
    __slots__ = ("deal", "order", "titles", "points", "scores", "hands", "explanation")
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
    EXPLANATION_FIELD_NUMBER: _ClassVar[int]
    deal: int
    order: _containers.RepeatedScalarFieldContainer[int]
    titles: _containers.RepeatedScalarFieldContainer[DaifugoDealEnded.Title]
    points: _containers.RepeatedScalarFieldContainer[int]
    scores: _containers.RepeatedScalarFieldContainer[int]
    hands: _containers.RepeatedCompositeFieldContainer[_common_pb2.Pile]
    explanation: DaifugoDealExplanation
    def __init__(self, deal: _Optional[int] = ..., order: _Optional[_Iterable[int]] = ..., titles: _Optional[_Iterable[_Union[DaifugoDealEnded.Title, str]]] = ..., points: _Optional[_Iterable[int]] = ..., scores: _Optional[_Iterable[int]] = ..., hands: _Optional[_Iterable[_Union[_common_pb2.Pile, _Mapping]]] = ..., explanation: _Optional[_Union[DaifugoDealExplanation, _Mapping]] = ...) -> None: ...

class DaifugoEvent(_message.Message):
    __slots__ = ("dealt", "cards_given", "play_began", "cards_played", "passed", "revolution", "trick_cleared", "went_out", "fell", "deal_ended", "game_ended", "suits_locked", "rank_locked", "cards_discarded", "ranks_named", "direction_turned", "jack_back", "skipped", "trick_cut", "lead_forced", "fouled", "gekokujo", "resigned", "timed_out", "omen", "cut_waits", "hands_swapped", "tribute_taken", "dropped_out", "effect_declined")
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
    SUITS_LOCKED_FIELD_NUMBER: _ClassVar[int]
    RANK_LOCKED_FIELD_NUMBER: _ClassVar[int]
    CARDS_DISCARDED_FIELD_NUMBER: _ClassVar[int]
    RANKS_NAMED_FIELD_NUMBER: _ClassVar[int]
    DIRECTION_TURNED_FIELD_NUMBER: _ClassVar[int]
    JACK_BACK_FIELD_NUMBER: _ClassVar[int]
    SKIPPED_FIELD_NUMBER: _ClassVar[int]
    TRICK_CUT_FIELD_NUMBER: _ClassVar[int]
    LEAD_FORCED_FIELD_NUMBER: _ClassVar[int]
    FOULED_FIELD_NUMBER: _ClassVar[int]
    GEKOKUJO_FIELD_NUMBER: _ClassVar[int]
    RESIGNED_FIELD_NUMBER: _ClassVar[int]
    TIMED_OUT_FIELD_NUMBER: _ClassVar[int]
    OMEN_FIELD_NUMBER: _ClassVar[int]
    CUT_WAITS_FIELD_NUMBER: _ClassVar[int]
    HANDS_SWAPPED_FIELD_NUMBER: _ClassVar[int]
    TRIBUTE_TAKEN_FIELD_NUMBER: _ClassVar[int]
    DROPPED_OUT_FIELD_NUMBER: _ClassVar[int]
    EFFECT_DECLINED_FIELD_NUMBER: _ClassVar[int]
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
    suits_locked: DaifugoSuitsLocked
    rank_locked: _common_pb2.PlayerEvent
    cards_discarded: DaifugoCardsDiscarded
    ranks_named: DaifugoRanksNamed
    direction_turned: DaifugoReversal
    jack_back: DaifugoReversal
    skipped: _common_pb2.PlayerEvent
    trick_cut: DaifugoTrickCut
    lead_forced: _common_pb2.PlayerEvent
    fouled: _common_pb2.PlayerEvent
    gekokujo: _common_pb2.PlayerEvent
    resigned: _common_pb2.PlayerEvent
    timed_out: _common_pb2.PlayerEvent
    omen: _common_pb2.PlayerEvent
    cut_waits: _common_pb2.PlayerEvent
    hands_swapped: DaifugoHandsSwapped
    tribute_taken: DaifugoCardsGiven
    dropped_out: DaifugoWentOut
    effect_declined: _common_pb2.PlayerEvent
    def __init__(self, dealt: _Optional[_Union[DaifugoDealt, _Mapping]] = ..., cards_given: _Optional[_Union[DaifugoCardsGiven, _Mapping]] = ..., play_began: _Optional[_Union[_common_pb2.PlayerEvent, _Mapping]] = ..., cards_played: _Optional[_Union[DaifugoCardsPlayed, _Mapping]] = ..., passed: _Optional[_Union[_common_pb2.PlayerEvent, _Mapping]] = ..., revolution: _Optional[_Union[DaifugoRevolution, _Mapping]] = ..., trick_cleared: _Optional[_Union[_common_pb2.PlayerEvent, _Mapping]] = ..., went_out: _Optional[_Union[DaifugoWentOut, _Mapping]] = ..., fell: _Optional[_Union[_common_pb2.PlayerEvent, _Mapping]] = ..., deal_ended: _Optional[_Union[DaifugoDealEnded, _Mapping]] = ..., game_ended: _Optional[_Union[_common_pb2.GameEnded, _Mapping]] = ..., suits_locked: _Optional[_Union[DaifugoSuitsLocked, _Mapping]] = ..., rank_locked: _Optional[_Union[_common_pb2.PlayerEvent, _Mapping]] = ..., cards_discarded: _Optional[_Union[DaifugoCardsDiscarded, _Mapping]] = ..., ranks_named: _Optional[_Union[DaifugoRanksNamed, _Mapping]] = ..., direction_turned: _Optional[_Union[DaifugoReversal, _Mapping]] = ..., jack_back: _Optional[_Union[DaifugoReversal, _Mapping]] = ..., skipped: _Optional[_Union[_common_pb2.PlayerEvent, _Mapping]] = ..., trick_cut: _Optional[_Union[DaifugoTrickCut, _Mapping]] = ..., lead_forced: _Optional[_Union[_common_pb2.PlayerEvent, _Mapping]] = ..., fouled: _Optional[_Union[_common_pb2.PlayerEvent, _Mapping]] = ..., gekokujo: _Optional[_Union[_common_pb2.PlayerEvent, _Mapping]] = ..., resigned: _Optional[_Union[_common_pb2.PlayerEvent, _Mapping]] = ..., timed_out: _Optional[_Union[_common_pb2.PlayerEvent, _Mapping]] = ..., omen: _Optional[_Union[_common_pb2.PlayerEvent, _Mapping]] = ..., cut_waits: _Optional[_Union[_common_pb2.PlayerEvent, _Mapping]] = ..., hands_swapped: _Optional[_Union[DaifugoHandsSwapped, _Mapping]] = ..., tribute_taken: _Optional[_Union[DaifugoCardsGiven, _Mapping]] = ..., dropped_out: _Optional[_Union[DaifugoWentOut, _Mapping]] = ..., effect_declined: _Optional[_Union[_common_pb2.PlayerEvent, _Mapping]] = ...) -> None: ...

class DaifugoPlayerFacts(_message.Message):
    __slots__ = ("title", "title_name", "standing", "out")
    TITLE_FIELD_NUMBER: _ClassVar[int]
    TITLE_NAME_FIELD_NUMBER: _ClassVar[int]
    STANDING_FIELD_NUMBER: _ClassVar[int]
    OUT_FIELD_NUMBER: _ClassVar[int]
    title: DaifugoDealEnded.Title
    title_name: str
    standing: str
    out: bool
    def __init__(self, title: _Optional[_Union[DaifugoDealEnded.Title, str]] = ..., title_name: _Optional[str] = ..., standing: _Optional[str] = ..., out: _Optional[bool] = ...) -> None: ...

class DaifugoRestriction(_message.Message):
    __slots__ = ("option", "label", "text")
    OPTION_FIELD_NUMBER: _ClassVar[int]
    LABEL_FIELD_NUMBER: _ClassVar[int]
    TEXT_FIELD_NUMBER: _ClassVar[int]
    option: str
    label: str
    text: str
    def __init__(self, option: _Optional[str] = ..., label: _Optional[str] = ..., text: _Optional[str] = ...) -> None: ...

class DaifugoGiftDue(_message.Message):
    __slots__ = ("player", "receiver", "count")
    PLAYER_FIELD_NUMBER: _ClassVar[int]
    RECEIVER_FIELD_NUMBER: _ClassVar[int]
    COUNT_FIELD_NUMBER: _ClassVar[int]
    player: int
    receiver: int
    count: int
    def __init__(self, player: _Optional[int] = ..., receiver: _Optional[int] = ..., count: _Optional[int] = ...) -> None: ...

class DaifugoOwnRule(_message.Message):
    __slots__ = ("name", "text", "cards")
    NAME_FIELD_NUMBER: _ClassVar[int]
    TEXT_FIELD_NUMBER: _ClassVar[int]
    CARDS_FIELD_NUMBER: _ClassVar[int]
    name: str
    text: str
    cards: _containers.RepeatedScalarFieldContainer[str]
    def __init__(self, name: _Optional[str] = ..., text: _Optional[str] = ..., cards: _Optional[_Iterable[str]] = ...) -> None: ...

class DaifugoFacts(_message.Message):
    __slots__ = ("players", "hand", "lower_is_stronger", "restrictions", "gift", "own_rules")
    PLAYERS_FIELD_NUMBER: _ClassVar[int]
    HAND_FIELD_NUMBER: _ClassVar[int]
    LOWER_IS_STRONGER_FIELD_NUMBER: _ClassVar[int]
    RESTRICTIONS_FIELD_NUMBER: _ClassVar[int]
    GIFT_FIELD_NUMBER: _ClassVar[int]
    OWN_RULES_FIELD_NUMBER: _ClassVar[int]
    players: _containers.RepeatedCompositeFieldContainer[DaifugoPlayerFacts]
    hand: _containers.RepeatedScalarFieldContainer[str]
    lower_is_stronger: bool
    restrictions: _containers.RepeatedCompositeFieldContainer[DaifugoRestriction]
    gift: DaifugoGiftDue
    own_rules: _containers.RepeatedCompositeFieldContainer[DaifugoOwnRule]
    def __init__(self, players: _Optional[_Iterable[_Union[DaifugoPlayerFacts, _Mapping]]] = ..., hand: _Optional[_Iterable[str]] = ..., lower_is_stronger: _Optional[bool] = ..., restrictions: _Optional[_Iterable[_Union[DaifugoRestriction, _Mapping]]] = ..., gift: _Optional[_Union[DaifugoGiftDue, _Mapping]] = ..., own_rules: _Optional[_Iterable[_Union[DaifugoOwnRule, _Mapping]]] = ...) -> None: ...
