"""The refusals of the Battle Line games."""

from typing import Final

from cardrules.core.speech import Who
from cardrules.core.violation import RefusalCode, Violation
from cardrules.line.rules.flags import Line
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
LINE_CODES: Final = (FLAG_CLAIMED, SIDE_FULL, NO_SUCH_FLAG, MUST_PLAY, ALREADY_PLAYED)

_CLOSED: Final = FLAG_CLAIMED.sentence(
    "Flag {flag} is closed: {owner} holds it.",
    "フラッグ{flag}は{owner}が獲得済みです。",
)
_NO_ROOM: Final = SIDE_FULL.sentence(
    "You already have {size} cards at flag {flag}: choose another flag.",
    "フラッグ{flag}にはすでに{size}枚置いています。別のフラッグを選んでください。",
)
_OUT_OF_RANGE: Final = NO_SUCH_FLAG.sentence(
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


def check_open(line: Line, flag: int) -> Violation | None:
    if not 0 <= flag < len(line.owners):
        return _OUT_OF_RANGE.about(flag=flag, first=0, last=len(line.owners) - 1)
    if not line.is_open(flag):
        return _CLOSED.about(flag=flag, owner=Who(line.owners[flag]))
    return None


def check_room(state: LineState, flag: int) -> Violation | None:
    """Why the player to act cannot add a card to their side of the flag."""
    closed = check_open(state.line, flag)
    if closed is None and state.is_complete(flag, state.turn):
        return _NO_ROOM.about(flag=flag, size=state.count(flag, state.turn))
    return closed
