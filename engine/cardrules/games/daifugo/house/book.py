"""The house rules, by family, in order of precedence."""

from typing import Final

from cardrules.games.daifugo.house.back import AFTER_BACK
from cardrules.games.daifugo.house.counters import COUNTERS
from cardrules.games.daifugo.house.cuts import OTHER_CUTS
from cardrules.games.daifugo.house.dealing import DEALING_RULES
from cardrules.games.daifugo.house.effect_table import TABLE
from cardrules.games.daifugo.house.emperor import EMPEROR
from cardrules.games.daifugo.house.entries import OWN_RULES
from cardrules.games.daifugo.house.first_lead import FIRST_LEAD
from cardrules.games.daifugo.house.fouls import FOULS
from cardrules.games.daifugo.house.four_stop import STOPPING
from cardrules.games.daifugo.house.gekokujo import GEKOKUJO
from cardrules.games.daifugo.house.give_and_discard import FEWER_CARDS
from cardrules.games.daifugo.house.jokers import JOKER_RULES
from cardrules.games.daifugo.house.leavers import DROPPING_OUT
from cardrules.games.daifugo.house.miyako_ochi import FALL
from cardrules.games.daifugo.house.passing import PASSING_RULES
from cardrules.games.daifugo.house.rank_lock import RANK_LOCK
from cardrules.games.daifugo.house.revolution import REVOLUTION_RULES
from cardrules.games.daifugo.house.scoring import SCORING
from cardrules.games.daifugo.house.sequences import SEQUENCE_RULES
from cardrules.games.daifugo.house.set_size import SET_SIZE
from cardrules.games.daifugo.house.simultaneous_tax import SIMULTANEOUS_TAX
from cardrules.games.daifugo.house.suit_lock import SUIT_RULES
from cardrules.games.daifugo.house.tribute import TRIBUTE
from cardrules.games.daifugo.rules.hooks import DaifugoRule

HOUSE_RULES: Final[list[DaifugoRule]] = [
    # What may be played. A play that breaks several rules is refused for the first.
    *JOKER_RULES,
    *REVOLUTION_RULES,
    *PASSING_RULES,
    *SEQUENCE_RULES,
    SET_SIZE,
    *SUIT_RULES,
    RANK_LOCK,
    *COUNTERS,
    EMPEROR,
    *FIRST_LEAD,
    # What a play sets off.
    *TABLE,
    OWN_RULES,
    FEWER_CARDS,
    STOPPING,
    *AFTER_BACK,
    *OTHER_CUTS,
    # Who goes out, and where. The fallen are placed above those who fouled.
    FALL,
    *FOULS,
    GEKOKUJO,
    *SCORING,
    # Between deals. A position's hidden cards are drawn in this order too.
    *TRIBUTE,
    DROPPING_OUT,
    *DEALING_RULES,
    SIMULTANEOUS_TAX,
]
