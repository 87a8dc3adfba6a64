"""Battle Line's words for the scene."""

from typing import Any

from cardrules.authoring.scenery import Caption
from cardrules.core.cards import BY_SUIT, Card, Cards, only
from cardrules.core.speech import Detail, Voice
from cardrules.games.battle_line.rules.moves import BattleLineMove, Verb
from cardrules.games.battle_line.rules.state import BattleLineState
from cardrules.line.words.facts import NO_PLACE
from cardrules.line.words.scene import NOT_THIS_TURN, LineScenery, cardless_caption, play_caption


class BattleLineScenery(LineScenery[BattleLineState, BattleLineMove]):
    def caption(self, move: BattleLineMove, setting: Any, voice: Voice) -> Caption:
        if move.verb is Verb.PLAY:
            return play_caption(BY_SUIT, move.card, move.flag, setting, voice)
        return cardless_caption(move.verb.value, move.flag, setting, voice)

    def why_not(self, state: BattleLineState, card: Card) -> Detail:
        return (NOT_THIS_TURN if state.played else NO_PLACE).about(card=Cards(BY_SUIT, only(card)))
