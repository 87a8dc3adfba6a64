"""Flags are taken by `claim` moves, and a turn lasts until its player ends it."""

from typing import Final, cast

from cardrules.authoring.events import Events
from cardrules.authoring.rule import Rule
from cardrules.core.cards import Cards
from cardrules.core.options import Switch
from cardrules.core.protocol import Move
from cardrules.core.speech import Detail, Paragraph, Phrase, Series, Term
from cardrules.core.text import Text
from cardrules.core.violation import RefusalCode, Violation
from cardrules.line.rules.claims import Claims
from cardrules.line.rules.flags import other
from cardrules.line.rules.formation_names import InPlainWords, described, listed
from cardrules.line.rules.formations import is_by_joker, is_by_third_card
from cardrules.line.rules.proofs import can_prove, could_lose_to, provable_flags
from cardrules.line.rules.refusals import check_open
from cardrules.line.rules.state import LineState
from cardrules.line.rules.terms import CLAIMS_GROUP, LineRules

OPTION: Final = Switch(
    "manual_claims",
    Text("Manual claims", "手動で宣言"),
    Text(
        "Flags are taken by claim moves, not automatically.",
        "フラッグは自動ではなく、宣言によって獲得する。",
    ),
    group=CLAIMS_GROUP,
)
FORMATION_INCOMPLETE: Final = RefusalCode(
    "FORMATION_INCOMPLETE",
    "A claim before your side is complete.",
    "自分側が完成していないフラッグの宣言。",
)
CLAIM_NOT_PROVEN: Final = RefusalCode(
    "CLAIM_NOT_PROVEN",
    "The other side wins, or still can.",
    "相手側が勝っている、またはまだ勝ちうる。",
)
_TOO_FEW_CARDS: Final = FORMATION_INCOMPLETE.sentence(
    "A claim needs {size} cards at flag {flag}, and you have {count}.",
    "フラッグ{flag}の宣言には{size}枚必要ですが、{count}枚しかありません。",
)
_COULD_BE_BEATEN: Final = CLAIM_NOT_PROVEN.sentence(
    "Flag {flag} is not proven: with {completion} the other side would beat you.",
    "フラッグ{flag}はまだ証明できません。相手が{completion}を置くと負けます。",
)
_BEATEN: Final = CLAIM_NOT_PROVEN.sentence(
    "Flag {flag} is not yours: the other side's {cards} is stronger.",
    "フラッグ{flag}は獲得できません。相手の{cards}のほうが強い役です。",
).plainly(
    "Flag {flag} is not yours: the other side is stronger, with {cards}.",
    "フラッグ{flag}は獲得できません。相手の{cards}のほうが強い役です。",
)
_BEATEN_BY_THIRD_CARD: Final = CLAIM_NOT_PROVEN.sentence(
    "Flag {flag} is not yours: the other side's {cards} has the same pair, "
    "and a higher third card.",
    "フラッグ{flag}は獲得できません。相手の{cards}は同じペアで、残る1枚が上です。",
).plainly(
    "Flag {flag} is not yours: the other side has {cards} too, and a higher third card.",
    "フラッグ{flag}は獲得できません。相手も{cards}で、残る1枚が上です。",
)
_BEATEN_FOR_A_JOKER: Final = CLAIM_NOT_PROVEN.sentence(
    "Flag {flag} is not yours: the other side has {cards}, and your joker makes your formation "
    "the weakest of that kind.",
    "フラッグ{flag}は獲得できません。相手は{cards}で、"
    "ジョーカー入りの役は同じ役の中で最も弱くなります。",
)
_TIE_LOST: Final = CLAIM_NOT_PROVEN.sentence(
    "Flag {flag} is not yours: the other side's {cards} is as strong, and was completed first.",
    "フラッグ{flag}は獲得できません。相手の{cards}は同じ強さで、先に完成しています。",
).plainly(
    "Flag {flag} is not yours: the other side has {cards} too, and completed it first.",
    "フラッグ{flag}は獲得できません。相手も{cards}で、先に完成しています。",
)
_MAY_CLAIM: Final = Phrase(
    "You can also claim flag {flags}.", "フラッグ{flags}の獲得を宣言することもできます。"
)


class _ByMove(Claims):
    def claimable(self, state: LineState) -> list[int]:
        return provable_flags(state)

    def check_claim(self, state: LineState, flag: int) -> Violation | None:
        return check_open(state.line, flag) or _check_proof(state, flag)

    def check_end(self) -> Violation | None:
        return None

    def waits_for_end(self) -> bool:
        return True

    def after_card(self, state: LineState, events: Events) -> None:
        pass


class ManualClaims(Rule[LineRules, LineState, Move]):
    def adjust(self, rules: LineRules) -> None:
        rules.claims = _ByMove(OPTION.name)

    def prompt_for(self, state: LineState, usual: Detail) -> Detail:
        claimable = cast("LineRules", state.match_rules()).claims.claimable(state)
        if not claimable:
            return usual
        flags = Series([Term("", str(flag), str(flag)) for flag in claimable], alternatives=True)
        return Paragraph([usual, _MAY_CLAIM.about(flags=flags)])


def _check_proof(state: LineState, flag: int) -> Violation | None:
    """Why the player to act cannot take an open flag."""
    player, opponent = state.turn, other(state.turn)
    if can_prove(state, flag, player):
        return None
    if not state.is_complete(flag, player):
        count = state.count(flag, player)
        return _TOO_FEW_CARDS.about(flag=flag, size=state.size(flag), count=count)
    if not state.is_complete(flag, opponent):
        completion = listed(state.deck(), could_lose_to(state, flag, player))
        return _COULD_BE_BEATEN.about(flag=flag, completion=completion)
    theirs = Cards(state.deck(), state.side(flag, opponent))
    winning, losing = state.strength(flag, opponent), state.strength(flag, player)
    if winning == losing:
        sentence = _TIE_LOST
    elif is_by_third_card(winning, losing):
        sentence = _BEATEN_BY_THIRD_CARD
    else:
        sentence = _BEATEN_FOR_A_JOKER if is_by_joker(winning, losing) else _BEATEN
    cards = InPlainWords(theirs, described(state, flag, opponent))
    return sentence.about(flag=flag, cards=cards)


MANUAL_CLAIMS: Final = ManualClaims(OPTION, refusals=(FORMATION_INCOMPLETE, CLAIM_NOT_PROVEN))
