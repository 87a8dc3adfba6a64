"""The words for the scene of Battle Line with tactics."""

from typing import Any, Final

from cardrules.authoring.badge import Badge
from cardrules.authoring.scenery import Caption
from cardrules.core.cards import NO_CARD, Card
from cardrules.core.speech import Count, Detail, Phrase, Voice
from cardrules.games.battle_line_tactics.rules.cards import DECK, back_of, in_words
from cardrules.games.battle_line_tactics.rules.moves import Kind, TacticsMove
from cardrules.games.battle_line_tactics.rules.state import TacticsState
from cardrules.games.battle_line_tactics.words.facts import why_not_used
from cardrules.line.rules.position import side_id
from cardrules.line.words.scene import NOT_THIS_TURN, LineScenery, cardless_caption, play_caption

# By back.
_STOCKS: Final = ("stock", "tacticsStock")
_DRAW: Final = (
    Phrase("Draw a troop", "部隊カードを引く"),
    Phrase("Draw a tactic", "戦術カードを引く"),
)
_LABELS: Final = {
    Kind.SCOUT: Phrase("Use {card}", "{card}を使う"),
    Kind.MOVE: Phrase(
        "Use {card} to move {target} to flag {flag}", "{card}で{target}をフラッグ{flag}へ移す"
    ),
    Kind.DISCARD: Phrase("Use {card} to discard {target}", "{card}で{target}を捨てる"),
    Kind.RETURN: Phrase("Put {card} back on its deck", "{card}を山札に戻す"),
}
_TACTICS_PLAYED: Final = Phrase("{count} played", "戦術カード{count}使用")
_MAY_PLAY: Final = Phrase("This player may play a tactic.", "戦術カードを使えます。")
_MUST_WAIT: Final = Phrase(
    "This player is ahead in tactics, and must wait for the other to play one.",
    "相手より多く使っているので、相手が使うまで戦術カードを使えません。",
)


class TacticsScenery(LineScenery[TacticsState, TacticsMove]):
    def caption(self, move: TacticsMove, setting: Any, voice: Voice) -> Caption:
        kind = move.kind
        if kind is Kind.PLACE:
            return play_caption(DECK, move.card, move.flag, setting, voice)
        if kind is Kind.DRAW:
            return Caption(_DRAW[move.deck].about().opening(voice), [], _STOCKS[move.deck])
        if move.card == NO_CARD:
            return cardless_caption(move.verb(), move.flag, setting, voice)
        target = "" if move.target == NO_CARD else DECK.spoken(move.target, voice)
        label = _LABELS[kind].about(card=in_words(move.card), target=target, flag=move.flag)
        pile = side_id(move.flag, setting) if kind is Kind.MOVE else "discards"
        if kind is Kind.RETURN:
            pile = _STOCKS[back_of(move.card)]
        return Caption(label.opening(voice), [DECK.names[move.card]], pile)

    def why_not(self, state: TacticsState, card: Card) -> Detail:
        if state.is_mid_turn():
            return NOT_THIS_TURN.about(card=in_words(card))
        return why_not_used(state, state.turn, card)

    def badges(self, state: TacticsState) -> list[Badge]:
        badges = super().badges(state)
        for player, played in enumerate(state.tactics_played if state.rules.tactics else []):
            label = _TACTICS_PLAYED.about(count=Count(played, "tactic", "tactics", "枚"))
            text = _MUST_WAIT if state.is_ahead_in_tactics(player) else _MAY_PLAY
            badges.append(Badge("tactics_played", label, text.about(), player))
        return badges
