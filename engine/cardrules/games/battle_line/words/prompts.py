"""Battle Line's prompts."""

from typing import Final

from cardrules.core.speech import Detail, Phrase
from cardrules.games.battle_line.rules.state import BattleLineState
from cardrules.line.words.facts import END_THE_TURN

_PLAY: Final = Phrase(
    "Play a card on your side of a flag.", "フラッグの自分側にカードを1枚置いてください。"
)
_PASS: Final = Phrase(
    "You have no place for a card, so pass.", "置ける場所がないので、パスしてください。"
)


def prompt(state: BattleLineState) -> Detail:
    due = END_THE_TURN if state.played else _PLAY if state.flags_with_room(state.turn) else _PASS
    return due.about()
