"""Every house rule. States store each option's place in this order, so new ones go at the end."""

from typing import Final

from cardrules.games.daifugo.house.counters import SANDSTORM, SPADE_THREE
from cardrules.games.daifugo.house.cuts import (
    AMBULANCE,
    JOKER_PAIR_CLEARS,
    ROKUROKUBI,
    SIX_CARDS_CLEAR,
    TOP_SEQUENCE_CLEARS,
)
from cardrules.games.daifugo.house.dealing import BLIND_CARDS, RESEAT_EVERY, TENPEN_CHII
from cardrules.games.daifugo.house.eight_cut import EIGHT_CUT, FOUR_STOP
from cardrules.games.daifugo.house.emperor import EMPEROR
from cardrules.games.daifugo.house.first_lead import (
    FIRST_SEAT_LEADS,
    LEAD_CARD,
    LEAD_CARD_EVERY_DEAL,
    LEAD_CARD_MUST_BE_PLAYED,
)
from cardrules.games.daifugo.house.fouls import (
    EIGHT_FOULS,
    FOUL_FINISH,
    FOULED,
    JOKER_FOULS,
    SPADE_THREE_FOULS,
    TOP_RANK_FOULS,
)
from cardrules.games.daifugo.house.gekokujo import GEKOKUJO
from cardrules.games.daifugo.house.give_and_discard import SEVEN_PASS, TEN_DISCARD
from cardrules.games.daifugo.house.jack_back import (
    AFTER_JACK,
    FOULS_FOLLOW_JACK_BACK,
    JACK_BACK,
    SIX_RETURN,
)
from cardrules.games.daifugo.house.jokers import JOKERS_HAVE_EFFECTS, WILD_JOKERS
from cardrules.games.daifugo.house.miyako_ochi import FALLEN, MIYAKO_OCHI
from cardrules.games.daifugo.house.nine_reverse import NINE_REVERSE, REVERSED
from cardrules.games.daifugo.house.passing import (
    EVERYONE_MUST_PASS,
    MAY_PASS_ON_LEAD,
    MUST_LEAD,
    PASS_LOCKS_OUT,
)
from cardrules.games.daifugo.house.rank_lock import RANK_LOCK, RANK_LOCKED
from cardrules.games.daifugo.house.revolution import (
    COUP,
    IN_REVOLUTION,
    OMEN,
    REVOLUTION,
    SEQUENCE_REVOLUTION,
    SEVEN_REVOLUTION,
)
from cardrules.games.daifugo.house.scoring import LAST_DEAL_BONUS, POINTS
from cardrules.games.daifugo.house.sequences import (
    EFFECTS_IN_SEQUENCES,
    JOKERS_EXTEND_SEQUENCES,
    SEQUENCES,
    SEQUENCES_MAY_NOT_OVERLAP,
)
from cardrules.games.daifugo.house.simultaneous_tax import SIMULTANEOUS_TAX
from cardrules.games.daifugo.house.skips import FIVE_SKIP, KING_SKIP, SKIPPED
from cardrules.games.daifugo.house.suit_lock import (
    JOKERS_START_LOCKS,
    LOCKED_SUITS,
    PARTIAL_SUIT_LOCK,
    SUIT_LOCK,
)
from cardrules.games.daifugo.house.tribute import AUTOMATIC_TRIBUTE, JOKERS_EXEMPT_FROM_TAX, TAX
from cardrules.games.daifugo.house.twelve_bomber import TWELVE_BOMBER
from cardrules.games.daifugo.rules.hooks import HouseRule
from cardrules.house.fields import Field
from cardrules.house.rule import RuleBook

_RULES: Final[list[HouseRule]] = [
    REVOLUTION,
    JOKERS_EXEMPT_FROM_TAX,
    MIYAKO_OCHI,
    WILD_JOKERS,
    PASS_LOCKS_OUT,
    EVERYONE_MUST_PASS,
    MAY_PASS_ON_LEAD,
    SEQUENCES_MAY_NOT_OVERLAP,
    JOKERS_EXTEND_SEQUENCES,
    SUIT_LOCK,
    JOKERS_START_LOCKS,
    RANK_LOCK,
    SPADE_THREE,
    SANDSTORM,
    SEQUENCE_REVOLUTION,
    EFFECTS_IN_SEQUENCES,
    SEVEN_PASS,
    TEN_DISCARD,
    TWELVE_BOMBER,
    NINE_REVERSE,
    JACK_BACK,
    FIVE_SKIP,
    EIGHT_CUT,
    AMBULANCE,
    ROKUROKUBI,
    FOUL_FINISH,
    GEKOKUJO,
    BLIND_CARDS,
    LEAD_CARD,
    LEAD_CARD_EVERY_DEAL,
    AUTOMATIC_TRIBUTE,
    RESEAT_EVERY,
    POINTS,
    SEQUENCES,
    TAX,
    SIMULTANEOUS_TAX,
    JOKER_FOULS,
    TOP_RANK_FOULS,
    EIGHT_FOULS,
    SPADE_THREE_FOULS,
    FOULS_FOLLOW_JACK_BACK,
    PARTIAL_SUIT_LOCK,
    COUP,
    SEVEN_REVOLUTION,
    OMEN,
    EMPEROR,
    FOUR_STOP,
    JOKER_PAIR_CLEARS,
    SIX_CARDS_CLEAR,
    TOP_SEQUENCE_CLEARS,
    JOKERS_HAVE_EFFECTS,
    KING_SKIP,
    SIX_RETURN,
    TENPEN_CHII,
    FIRST_SEAT_LEADS,
    LEAD_CARD_MUST_BE_PLAYED,
    LAST_DEAL_BONUS,
]

# Where version 1 of a state's bytes has these fields. Any other is stored under its name.
AFTER_PASSED: Final[Field] = IN_REVOLUTION
AFTER_FINISHED: Final[Field] = FALLEN
AFTER_RECEIVED: Final[list[Field]] = [
    SKIPPED,
    MUST_LEAD,
    LOCKED_SUITS,
    RANK_LOCKED,
    AFTER_JACK,
    REVERSED,
    FOULED,
]

BOOK: Final = RuleBook(HouseRule, _RULES, [AFTER_PASSED, AFTER_FINISHED, *AFTER_RECEIVED])
