"""Before the tax: who sits where, which cards are dealt, and 天変地異."""

from typing import Final

from cardrules.authoring.events import Events
from cardrules.authoring.position import Position
from cardrules.core.cards import NATURALS, to_set
from cardrules.core.options import Number, Switch
from cardrules.core.shuffle import shuffled
from cardrules.core.speech import Phrase, Who
from cardrules.core.text import Text
from cardrules.games.daifugo.rules import groups
from cardrules.games.daifugo.rules.cards import DECK
from cardrules.games.daifugo.rules.hooks import DaifugoRule
from cardrules.games.daifugo.rules.position import draw_naturals, naturals_listed
from cardrules.games.daifugo.rules.ranks import TEN, highest_rank
from cardrules.games.daifugo.rules.state import DaifugoState
from cardrules.games.daifugo.rules.terms import MOST_DEALS, Phase, Rules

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
    aliases=("せきがえ",),
    group=groups.DEALING,
)
_TENPEN_CHII: Final = Switch(
    "tenpen_chii",
    Text("Tenpen-chii", "天変地異"),
    Text(
        "If last deal's loser is dealt nothing above 10, they swap hands with its winner.",
        "前回の最下位に10以下のカードしか配られなかったら、前回の1位と手札をすべて交換する。",
    ),
    aliases=("てんぺんちい",),
    group=groups.DEALING,
)
_NO_TAX_AFTER_A_SWAP: Final = Switch(
    "tenpen_chii_skips_tax",
    Text("No tax after tenpen-chii", "天変地異なら交換なし"),
    Text(
        "No tax is paid in a deal in which hands were swapped.",
        "天変地異が起きたラウンドでは、カード交換をしない。",
    ),
    needs=(_TENPEN_CHII.name,),
    group=groups.DEALING,
)
_KEEP_SEATS: Final = Switch(
    "keep_seats",
    Text("Keep seats", "席替えなし"),
    Text("The seats never change.", "ラウンドが変わっても、席順を変えない。"),
    excludes=(_RESEAT_EVERY.name,),
    group=groups.DEALING,
)

_SWAPS: Final = Phrase(
    "Tenpen-chii: {player} was dealt nothing above 10, and swaps hands with {other}.",
    "天変地異：{player}の手札が10以下だけだったので、{other}と手札をすべて交換します。",
)


class BlindCards(DaifugoRule):
    def adjust(self, rules: Rules) -> None:
        rules.dealing.set_aside = _set_blind_cards_aside

    def draw_hidden(self, state: DaifugoState, position: Position) -> None:
        piles, unlisted = position.piles["setAside"], position.unlisted()
        unseen = state.rules.settings.number(_BLIND_CARDS) - naturals_listed(piles[0])
        piles[0] = draw_naturals(position, piles[0], unseen)
        # Drawing past the jokers has left them nearer the front.
        unlisted[:] = shuffled(unlisted, position.secret, "position after blind")


def _set_blind_cards_aside(state: DaifugoState, secret: bytes, events: Events) -> None:
    # A shuffle of their own: skipping jokers in the deal's would favour some seats with them.
    cards = shuffled(DECK.members(NATURALS), secret, f"blind {state.deal}")
    state.set_aside = to_set(cards[: state.rules.settings.number(_BLIND_CARDS)])


class Reseat(DaifugoRule):
    def adjust(self, rules: Rules) -> None:
        rules.dealing.seating = _seats_by_lot


def _seats_by_lot(state: DaifugoState, secret: bytes) -> list[int]:
    if state.deal % state.rules.settings.number(_RESEAT_EVERY):
        return state.seating
    return shuffled(list(range(state.rules.players)), secret, f"seats {state.deal}")


class KeepSeats(DaifugoRule):
    def adjust(self, rules: Rules) -> None:
        rules.dealing.seating = lambda state, secret: state.seating


class TenpenChii(DaifugoRule):
    def after_dealing(self, state: DaifugoState, events: Events) -> None:
        if not state.previous_order:
            return
        hands, winner, loser = state.hands, state.previous_order[0], state.previous_order[-1]
        if highest_rank(hands[loser]) <= TEN and state.is_in(winner) and state.is_in(loser):
            if state.rules.settings.switch(_NO_TAX_AFTER_A_SWAP):
                state.phase = Phase.PLAY
            state.set_hand(winner, hands[loser])
            state.set_hand(loser, hands[winner])
            if events is not None:
                said = _SWAPS.about(player=Who(loser), other=Who(winner))
                events.tell("handsSwapped", said, player=loser, other=winner)


DEALING_RULES: Final = [
    BlindCards(_BLIND_CARDS),
    Reseat(_RESEAT_EVERY),
    KeepSeats(_KEEP_SEATS),
    TenpenChii(_TENPEN_CHII),
    # `TenpenChii` reads this option itself.
    DaifugoRule(_NO_TAX_AFTER_A_SWAP),
]
