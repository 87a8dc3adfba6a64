"""Battle Line's prompts and facts."""

from typing import Final

from cardrules.core.json_reader import Json
from cardrules.core.speech import Detail, Phrase, Voice
from cardrules.games.battle_line.rules.legality import claimable_flags
from cardrules.games.battle_line.rules.proofs import FlagContest
from cardrules.games.battle_line.rules.state import FLAGS, BattleLineState
from cardrules.line.words.explanations import END_THE_TURN, flag_facts, with_claims

_PLAY: Final = Phrase(
    "Play a card on your side of a flag.", "フラッグの自分側にカードを1枚置いてください。"
)
_PASS: Final = Phrase(
    "You have no place for a card, so pass.", "置ける場所がないので、パスしてください。"
)


def prompt(state: BattleLineState) -> Detail:
    due = END_THE_TURN if state.played else _PLAY if state.flags_with_room() else _PASS
    return with_claims(due.about(), claimable_flags(state))


def facts(state: BattleLineState, voice: Voice) -> Json:
    return {"flags": [flag_facts(FlagContest(state, flag), voice) for flag in range(FLAGS)]}
