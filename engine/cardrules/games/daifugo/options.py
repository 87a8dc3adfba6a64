"""Daifugō's basic options, its listing, and the rules that all its options resolve to."""

from typing import Final

from cardrules.core.cards import JOKER, NATURALS
from cardrules.core.errors import InvalidArgument
from cardrules.core.listing import Listing
from cardrules.core.options import Number, Settings, Switch
from cardrules.core.text import Text
from cardrules.games.daifugo import house_options as house
from cardrules.games.daifugo import house_refusals, refusals
from cardrules.games.daifugo.cards import DECK, EVERY_FACE, NATURAL_FACES
from cardrules.games.daifugo.presets import PRESETS

MOST_PLAYERS: Final = 6
MOST_JOKERS: Final = 2

JOKERS: Final = Number(
    "jokers",
    Text("Jokers", "ジョーカーの枚数"),
    Text("How many jokers join the 52 cards.", "52枚に加えるジョーカーの枚数。"),
    default=1,
    low=0,
    high=MOST_JOKERS,
)
DEALS: Final = Number(
    "deals",
    Text("Deals", "ゲーム数"),
    Text("How many deals a match has.", "1試合で行うゲームの数。"),
    default=4,
    low=1,
    high=house.MOST_DEALS,
)
REVOLUTION: Final = Switch(
    "revolution",
    Text("Revolution", "革命"),
    Text(
        "A set of four or more reverses the strength of all ranks but the joker, "
        "until another one or the end of the deal.",
        "同じ数字を4枚以上出すと、次の革命かそのゲームの終了まで、ジョーカー以外の強さが逆になる。",
    ),
)
JOKERS_EXEMPT_FROM_TAX: Final = Switch(
    "jokers_exempt_from_tax",
    Text("Jokers exempt from tax", "ジョーカーは献上しない"),
    Text(
        "The poor keep their jokers, and give the strongest of their other cards.",
        "貧民と大貧民はジョーカーを渡さず、それ以外で最も強いカードを渡す。",
    ),
)
MIYAKO_OCHI: Final = Switch(
    "miyako_ochi",
    Text("Miyako-ochi", "都落ち"),
    Text(
        "When anyone but the daifugō goes out first, the daifugō is out at once, in last place.",
        "大富豪以外が最初に上がると、大富豪はその時点で最下位になる。",
    ),
)
WILD_JOKERS: Final = Switch(
    "wild_jokers",
    Text("Wild jokers", "ジョーカーのワイルドカード"),
    Text(
        "A joker may stand for any card in a set or a sequence.",
        "ジョーカーを、同じ数字の組や階段で任意のカードの代わりに使える。",
    ),
)

LISTING: Final = Listing(
    id="daifugo",
    number=3,
    names=Text("Daifugō", "大富豪"),
    description=Text(
        "A climbing game, also known as Daihinmin or President: beat the latest play or pass, "
        "and empty your hand first. The poor then pay tax to the rich.",
        "場より強いカードを出して、先に手札をなくすことを競うゲーム。大貧民とも呼ばれる。"
        "順位に応じて、次のゲームの前にカードを交換する。",
    ),
    min_players=3,
    max_players=MOST_PLAYERS,
    options=(
        JOKERS,
        DEALS,
        REVOLUTION,
        JOKERS_EXEMPT_FROM_TAX,
        MIYAKO_OCHI,
        WILD_JOKERS,
        *house.OPTIONS,
    ),
    presets=PRESETS,
    refusals=(*refusals.CODES, *house_refusals.CODES),
    move_examples="play 3S 3H, play 4S 5S JK=6S, pass, give 2S JK, discard 4S, name 5 K",
)


class Rules:
    def __init__(self, settings: Settings) -> None:
        self.players: Final = settings.players
        self.deals: Final = settings.number(DEALS)
        self.revolution: Final = settings.switch(REVOLUTION)
        self.jokers_exempt_from_tax: Final = settings.switch(JOKERS_EXEMPT_FROM_TAX)
        self.miyako_ochi: Final = settings.switch(MIYAKO_OCHI)
        self.wild_jokers: Final = settings.switch(WILD_JOKERS)
        self.deck: Final = NATURALS + (settings.number(JOKERS) << JOKER)

        self.pass_locks_out: Final = settings.switch(house.PASS_LOCKS_OUT)
        self.everyone_must_pass: Final = settings.switch(house.EVERYONE_MUST_PASS)
        self.may_pass_on_lead: Final = settings.switch(house.MAY_PASS_ON_LEAD)
        self.sequences_may_not_overlap: Final = settings.switch(house.SEQUENCES_MAY_NOT_OVERLAP)
        extended = settings.switch(house.JOKERS_EXTEND_SEQUENCES)
        # The faces that a sequence may cover.
        self.sequence_faces: Final = EVERY_FACE if extended else NATURAL_FACES
        self.suit_lock: Final = settings.switch(house.SUIT_LOCK)
        self.jokers_start_locks: Final = settings.switch(house.JOKERS_START_LOCKS)
        self.rank_lock: Final = settings.switch(house.RANK_LOCK)
        self.spade_three: Final = settings.switch(house.SPADE_THREE)
        self.sandstorm: Final = settings.switch(house.SANDSTORM)
        self.sequence_revolution: Final = settings.number(house.SEQUENCE_REVOLUTION)

        self.effects_in_sequences: Final = settings.switch(house.EFFECTS_IN_SEQUENCES)
        self.seven_pass: Final = settings.switch(house.SEVEN_PASS)
        self.ten_discard: Final = settings.switch(house.TEN_DISCARD)
        self.twelve_bomber: Final = settings.switch(house.TWELVE_BOMBER)
        self.has_effect_moves: Final = self.seven_pass or self.ten_discard or self.twelve_bomber
        self.nine_reverse: Final = settings.switch(house.NINE_REVERSE)
        self.jack_back: Final = settings.switch(house.JACK_BACK)
        self.five_skip: Final = settings.switch(house.FIVE_SKIP)
        self.eight_cut: Final = settings.switch(house.EIGHT_CUT)
        self.ambulance: Final = settings.switch(house.AMBULANCE)
        self.rokurokubi: Final = settings.switch(house.ROKUROKUBI)

        self.foul_finish: Final = settings.switch(house.FOUL_FINISH)
        self.gekokujo: Final = settings.switch(house.GEKOKUJO)
        self.blind_cards: Final = settings.number(house.BLIND_CARDS)
        # As a set of one card.
        self.lead_card: Final[int] = 1 << DECK.find(settings.card(house.LEAD_CARD))
        self.lead_card_every_deal: Final = settings.switch(house.LEAD_CARD_EVERY_DEAL)
        self.automatic_tribute: Final = settings.switch(house.AUTOMATIC_TRIBUTE)
        self.reseat_every: Final = settings.number(house.RESEAT_EVERY)
        self.points: Final = _points_by_place(settings)


def _points_by_place(settings: Settings) -> list[int]:
    """By default, one for each player who finished behind."""
    players = settings.players
    points = settings.numbers(house.POINTS) or list(range(players - 1, -1, -1))
    if len(points) != players:
        raise InvalidArgument(
            house.POINTS.path, f"needs a number for each player ({players}), not {len(points)}"
        )
    return points
