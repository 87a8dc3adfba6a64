"""Before the tax: who sits where, which cards are dealt, and 天変地異."""

from typing import Final

from cardrules.authoring.events import Events
from cardrules.core.cards import NATURALS, to_set
from cardrules.core.options import Number, Switch
from cardrules.core.shuffle import shuffled
from cardrules.core.speech import Phrase, Who
from cardrules.core.text import Text
from cardrules.games.daifugo.rules import groups
from cardrules.games.daifugo.rules.cards import DECK
from cardrules.games.daifugo.rules.hooks import HouseRule
from cardrules.games.daifugo.rules.position_piles import PositionPiles, naturals_listed
from cardrules.games.daifugo.rules.ranks import TEN, highest_rank
from cardrules.games.daifugo.rules.state import DaifugoState
from cardrules.games.daifugo.rules.terms import MOST_DEALS, Rules

_BLIND_CARDS: Final = Number(
    "blind_cards",
    Text("Blind cards", "ブラインドカード"),
    Text(
        "This many cards, never jokers, are set aside unseen.",
        "ジョーカー以外のカードをこの枚数だけ、配らずに伏せておく。",
    ),
    default=0,
    low=0,
    high=6,
    group=groups.DEALING,
)
_RESEAT_EVERY: Final = Number(
    "reseat_every",
    Text("Reseat every", "席替え"),
    Text(
        "Seats are drawn at random every so many deals; 0 seats by place after each deal.",
        "このラウンド数ごとに、くじで席替えをする。0は毎回順位の順に座る。",
    ),
    default=0,
    low=0,
    high=MOST_DEALS,
    group=groups.DEALING,
)
_TENPEN_CHII: Final = Switch(
    "tenpen_chii",
    Text("Tenpen-chii", "天変地異"),
    Text(
        "If last deal's loser is dealt nothing above 10, they swap hands with its winner.",
        "前回の最下位に10以下のカードしか配られなかったら、前回の1位と手札をすべて交換する。",
    ),
    group=groups.DEALING,
)

_SWAPS: Final = Phrase(
    "Tenpen-chii: {player} was dealt nothing above 10, and swaps hands with {other}.",
    "天変地異：{player}の手札が10以下だけだったので、{other}と手札をすべて交換します。",
)


class BlindCards(HouseRule):
    def before_dealing(self, state: DaifugoState, secret: bytes, events: Events) -> None:
        # A shuffle of their own: skipping jokers in the deal's would favour some seats with them.
        cards = shuffled(DECK.members(NATURALS), secret, f"blind {state.deal}")
        state.set_aside = to_set(cards[: state.rules.settings.number(_BLIND_CARDS)])

    def draw_cards(self, state: DaifugoState, piles: PositionPiles) -> None:
        unseen = state.rules.settings.number(_BLIND_CARDS) - naturals_listed(piles.set_aside)
        piles.set_aside = piles.draw_naturals(piles.set_aside, unseen)
        # Drawing past the jokers has left them nearer the front.
        piles.unlisted = shuffled(piles.unlisted, piles.secret, "position after blind")


class Reseat(HouseRule):
    def seating(
        self, rules: Rules, deal: int, last: list[int], secret: bytes, usual: list[int]
    ) -> list[int]:
        if deal % rules.settings.number(_RESEAT_EVERY):
            return last
        return shuffled(list(range(rules.players)), secret, f"seats {deal}")


class TenpenChii(HouseRule):
    def after_dealing(self, state: DaifugoState, events: Events) -> None:
        if not state.previous_order:
            return
        hands, winner, loser = state.hands, state.previous_order[0], state.previous_order[-1]
        if highest_rank(hands[loser]) <= TEN:
            state.set_hand(winner, hands[loser])
            state.set_hand(loser, hands[winner])
            if events is not None:
                events.append({"handsSwapped": {"player": loser, "other": winner}})
                if events.explains:
                    events.say(_SWAPS.about(player=Who(loser), other=Who(winner)))


BLIND_CARDS: Final = BlindCards(_BLIND_CARDS)
RESEAT_EVERY: Final = Reseat(_RESEAT_EVERY)
TENPEN_CHII: Final = TenpenChii(_TENPEN_CHII)
