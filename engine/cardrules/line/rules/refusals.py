"""The refusals of the Battle Line games."""

from typing import Final

from cardrules.core.cards import Cards
from cardrules.core.speech import Who
from cardrules.core.violation import RefusalCode, Violation
from cardrules.line.rules.flags import Line, other
from cardrules.line.rules.formation_names import InPlainWords, described, listed
from cardrules.line.rules.proofs import can_prove, cards_on, could_lose_to
from cardrules.line.rules.state import LineState

FLAG_CLAIMED: Final = RefusalCode(
    "FLAG_CLAIMED", "A card or a claim at a closed flag.", "獲得済みのフラッグへの配置や宣言。"
)
SIDE_FULL: Final = RefusalCode(
    "SIDE_FULL", "Your side of the flag is complete.", "そのフラッグの自分側に空きがない。"
)
NO_SUCH_FLAG: Final = RefusalCode(
    "NO_SUCH_FLAG", "The flag's number is out of range.", "フラッグの番号が範囲外である。"
)
MUST_PLAY: Final = RefusalCode(
    "MUST_PLAY",
    "A pass with a legal place, or the end of a turn before its card.",
    "置ける場所があるのにパスした、またはカードを置く前に手番を終えた。",
)
ALREADY_PLAYED: Final = RefusalCode(
    "ALREADY_PLAYED",
    "A second card, or a pass, after the turn's card.",
    "カードを置いた後の、2枚目の配置やパス。",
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
LINE_CODES: Final = (
    FLAG_CLAIMED,
    SIDE_FULL,
    NO_SUCH_FLAG,
    MUST_PLAY,
    ALREADY_PLAYED,
    FORMATION_INCOMPLETE,
    CLAIM_NOT_PROVEN,
)

CLOSED: Final = FLAG_CLAIMED.sentence(
    "Flag {flag} is closed: {owner} holds it.",
    "フラッグ{flag}は{owner}が獲得済みです。",
)
NO_ROOM: Final = SIDE_FULL.sentence(
    "You already have {size} cards at flag {flag}: choose another flag.",
    "フラッグ{flag}にはすでに{size}枚置いています。別のフラッグを選んでください。",
)
OUT_OF_RANGE: Final = NO_SUCH_FLAG.sentence(
    "There is no flag {flag}: the flags are {first} to {last}.",
    "フラッグ{flag}はありません。フラッグは{first}から{last}までです。",
)
HAS_A_PLACE: Final = MUST_PLAY.sentence(
    "You have a place for a card, so you must play one.",
    "置ける場所があるので、カードを置かなければなりません。",
)
END_TOO_SOON: Final = MUST_PLAY.sentence(
    "Play a card before you end the turn, or pass if you have no place for one.",
    "手番を終える前にカードを置いてください。置ける場所がなければパスしてください。",
)
ONE_CARD_A_TURN: Final = ALREADY_PLAYED.sentence(
    "You have played this turn's card: claim what you can, then finish the turn.",
    "この手番ではすでにカードを置きました。宣言を済ませて手番を終えてください。",
)
TOO_FEW_CARDS: Final = FORMATION_INCOMPLETE.sentence(
    "A claim needs {size} cards at flag {flag}, and you have {count}.",
    "フラッグ{flag}の宣言には{size}枚必要ですが、{count}枚しかありません。",
)
COULD_BE_BEATEN: Final = CLAIM_NOT_PROVEN.sentence(
    "Flag {flag} is not proven: with {completion} the other side would beat you.",
    "フラッグ{flag}はまだ証明できません。相手が{completion}を置くと負けます。",
)
BEATEN: Final = CLAIM_NOT_PROVEN.sentence(
    "Flag {flag} is not yours: the other side's {cards} is stronger.",
    "フラッグ{flag}は獲得できません。相手の{cards}のほうが強い役です。",
).plainly(
    "Flag {flag} is not yours: the other side is stronger, with {cards}.",
    "フラッグ{flag}は獲得できません。相手の{cards}のほうが強い役です。",
)
TIE_LOST: Final = CLAIM_NOT_PROVEN.sentence(
    "Flag {flag} is not yours: the other side's {cards} is as strong, and was completed first.",
    "フラッグ{flag}は獲得できません。相手の{cards}は同じ強さで、先に完成しています。",
).plainly(
    "Flag {flag} is not yours: the other side has {cards} too, and completed it first.",
    "フラッグ{flag}は獲得できません。相手も{cards}で、先に完成しています。",
)


def check_open(line: Line, flag: int) -> Violation | None:
    if not 0 <= flag < len(line.owners):
        return OUT_OF_RANGE.about(flag=flag, first=0, last=len(line.owners) - 1)
    if not line.is_open(flag):
        return CLOSED.about(flag=flag, owner=Who(line.owners[flag]))
    return None


def check_proof(state: LineState, flag: int) -> Violation | None:
    """Why the player to act cannot take an open flag."""
    player, opponent = state.turn, other(state.turn)
    if can_prove(state, flag, player):
        return None
    if not state.is_complete(flag, player):
        count = cards_on(state, flag, player)
        return TOO_FEW_CARDS.about(flag=flag, size=state.size(flag), count=count)
    if not state.is_complete(flag, opponent):
        completion = listed(state.deck(), could_lose_to(state, flag, player))
        return COULD_BE_BEATEN.about(flag=flag, completion=completion)
    theirs = Cards(state.deck(), state.side(flag, opponent))
    is_a_tie = state.strength(flag, opponent) == state.strength(flag, player)
    cards = InPlainWords(theirs, described(state, flag, opponent))
    return (TIE_LOST if is_a_tie else BEATEN).about(flag=flag, cards=cards)
