"""Whether the poor pay a tribute, with which cards, and whether it takes a move."""

from typing import Final

from cardrules.authoring.events import Events
from cardrules.authoring.position import Position
from cardrules.core.cards import JOKER, naturals
from cardrules.core.errors import Inconsistent
from cardrules.core.options import Switch
from cardrules.core.speech import Phrase
from cardrules.core.text import Text
from cardrules.core.violation import Sentence
from cardrules.games.daifugo.rules import groups, refusals, tax
from cardrules.games.daifugo.rules.hooks import DaifugoRule, RuleWhenOff
from cardrules.games.daifugo.rules.moves import DaifugoMove
from cardrules.games.daifugo.rules.position import draw_naturals, naturals_listed
from cardrules.games.daifugo.rules.ranks import JOKER_RANK, card_names
from cardrules.games.daifugo.rules.state import DaifugoState
from cardrules.games.daifugo.rules.terms import Phase, Rules

_TAX: Final = Switch(
    "tax",
    Text("Tax", "カード交換"),
    Text(
        "The poor and the rich exchange cards before each deal but the first.",
        "2ラウンド目から、始める前に富豪側と貧民側がカードを交換する。",
    ),
    default=True,
    aliases=("こうかん", "献上", "けんじょう", "税金", "card exchange", "tribute"),
    group=groups.TAX,
)
_EXEMPT: Final = Switch(
    "jokers_exempt_from_tax",
    Text("Jokers exempt from tax", "ジョーカーは献上しない"),
    Text(
        "The poor keep their jokers, and give the strongest of their other cards.",
        "貧民と大貧民はジョーカーを渡さず、それ以外で最も強いカードを渡す。",
    ),
    aliases=("けんじょう",),
    idle_without=(_TAX.name,),
    group=groups.TAX,
)
_AUTOMATIC: Final = Switch(
    "automatic_tribute",
    Text("Automatic tribute", "自動献上"),
    Text(
        "The poor give at the deal, without a move; ties go ♠ ♥ ♦ ♣.",
        "貧民と大貧民の献上を、配った時点で自動で行う。同じ強さなら♠♥♦♣の順に渡す。",
    ),
    idle_without=(_TAX.name,),
    group=groups.TAX,
)

_THERE_IS_NO_TAX: Final = refusals.NO_TAX_DUE.sentence(
    "No cards change hands in this game.", "このルールでは、カード交換はありません。"
)
_JOKER_EXEMPT: Final = refusals.MUST_GIVE_STRONGEST.sentence(
    "Jokers are exempt from the tax: give {strongest}, not {cards}.",
    "ジョーカーは献上の対象外です。{cards}ではなく{strongest}を渡してください。",
)
_OWED: Final = Phrase(
    "strongest {count} other than jokers", "ジョーカー以外の強いカードから{count}"
)


class NoTax(RuleWhenOff):
    def adjust(self, rules: Rules) -> None:
        rules.has_tax = False

    def reword(self, state: DaifugoState, move: DaifugoMove, usual: Sentence) -> Sentence:
        return _THERE_IS_NO_TAX if usual is refusals.NOTHING_TO_GIVE else usual

    def verify(self, state: DaifugoState) -> None:
        if state.phase is Phase.TAX:
            raise Inconsistent("PHASE_TAX needs the option tax")


class JokersExempt(DaifugoRule):
    def adjust(self, rules: Rules) -> None:
        rules.tax.taxable, rules.tax.owed = naturals, _OWED

    def reword(self, state: DaifugoState, move: DaifugoMove, usual: Sentence) -> Sentence:
        return _JOKER_EXEMPT if usual is refusals.NOT_STRONGEST and move.has_joker() else usual

    def draw_hidden(self, state: DaifugoState, position: Position) -> None:
        """Makes sure that the poor can pay, if their hidden cards allow it.

        Cards are drawn ahead only for a hand so small that jokers could crowd them out. Any other
        is left to chance, so that a joker is as likely to be there as anywhere.
        """
        hands = position.piles["hands"]
        for player, hand in enumerate(hands):
            short = min(_tribute_owed(state, player) - naturals_listed(hand), hand.hidden)
            if short > 0 and hand.hidden - position.unlisted().count(JOKER) < short:
                hands[player] = draw_naturals(position, hand, short)


class AutomaticTribute(DaifugoRule):
    def adjust(self, rules: Rules) -> None:
        rules.tax.givers, rules.tax.opening = _the_poor_first, _pay_tributes

    def verify(self, state: DaifugoState) -> None:
        if state.phase is Phase.TAX and tax.is_poor(state, state.turn):
            raise Inconsistent(f"under automatic_tribute, player {state.turn} has no turn to give")


def _the_poor_first(state: DaifugoState, givers: list[int]) -> list[int]:
    return givers[::2] + givers[1::2]


def _pay_tributes(state: DaifugoState, events: Events) -> None:
    while tax.is_poor(state, state.turn):
        tax.pay(state, tax.least_gift(state), events)


def _tribute_owed(state: DaifugoState, player: int) -> int:
    is_to_give = state.phase is Phase.TAX and player in tax.givers_left(state)
    return tax.gift_size(state, player) if is_to_give and tax.is_poor(state, player) else 0


TRIBUTE: Final = [
    NoTax(_TAX),
    JokersExempt(_EXEMPT, cards=card_names(JOKER_RANK)),
    AutomaticTribute(_AUTOMATIC),
]
