"""The events that both games tell."""

from typing import Final

from cardrules.authoring.events import EventLog
from cardrules.core.speech import Detail, Phrase, Who
from cardrules.line.rules.flags import other
from cardrules.line.rules.formation_names import described
from cardrules.line.rules.formations import is_by_third_card
from cardrules.line.rules.state import LineState

DEALT: Final = Phrase(
    "The cards are dealt, and {player} starts.", "カードが配られました。{player}が先手です。"
)
PLAYS_AT_FLAG: Final = Phrase(
    "{player} plays {card} at flag {flag}.", "{player}がフラッグ{flag}に{card}を置きました。"
)
_TAKES: Final = Phrase(
    "{player} takes flag {flag}: {reason}.", "{player}がフラッグ{flag}を獲得しました。{reason}。"
)

_UNBEATABLE: Final = Phrase(
    "no cards that are left can beat {mine}", "残りのどのカードでも{mine}を上回れません"
)
_UNBEATABLE_BUT_FOR: Final = Phrase(
    "no cards that are left can beat {mine}, as unplayed {specials} do not count",
    "まだ出ていない{specials}は数えないので、残りのどのカードでも{mine}を上回れません",
)
_BEATS: Final = Phrase("{mine} beats {theirs}", "{mine}は{theirs}より強い役です")
_BEATS_IN_FOG: Final = Phrase(
    "in the Fog, {mine} beats {theirs}", "「霧」の中では{mine}が{theirs}に勝ちます"
)
_THIRD_CARD: Final = Phrase(
    "both sides have {mine}, and the higher third card wins",
    "どちらも{mine}で、残る1枚の大きいほうが勝ちます",
)
_COMPLETED_FIRST: Final = Phrase(
    "both sides have {mine}, and the one completed first wins",
    "どちらも{mine}で、先に完成したほうが勝ちます",
)


def tell_taken(events: EventLog, state: LineState, flag: int) -> None:
    def sentence() -> Detail:
        reason = why_proven(state, flag, state.turn)
        return _TAKES.about(player=Who(state.turn), flag=flag, reason=reason)

    events.tell("flagTaken", sentence, player=state.turn, flag=flag)


def why_proven(state: LineState, flag: int, player: int) -> Detail:
    """Why a player who can prove the flag wins it."""
    mine = described(state, flag, player)
    if not state.is_complete(flag, other(player)):
        specials = state.unplayed_specials()
        phrase = _UNBEATABLE if specials is None else _UNBEATABLE_BUT_FOR
        return phrase.about(mine=mine, specials=specials)
    winning, losing = state.strength(flag, player), state.strength(flag, other(player))
    if winning == losing:
        return _COMPLETED_FIRST.about(mine=mine)
    if is_by_third_card(winning, losing):
        return _THIRD_CARD.about(mine=mine)
    phrase = _BEATS_IN_FOG if state.only_sums_count(flag) else _BEATS
    return phrase.about(mine=mine, theirs=described(state, flag, other(player)))
