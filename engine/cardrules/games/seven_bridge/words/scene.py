"""Seven Bridge's words for the scene."""

from collections.abc import Sequence
from typing import Any, Final

from cardrules.authoring.badge import Badge
from cardrules.authoring.scenery import PASS_LABEL, Caption, Refused, Scenery, deal_badges
from cardrules.authoring.spots import Spot
from cardrules.core.cards import BY_SUIT, NO_CARDS, Card, CardSet
from cardrules.core.json_reader import Json
from cardrules.core.players import NOBODY
from cardrules.core.speech import Detail, Paragraph, Phrase, Voice, Who, so_many_points
from cardrules.games.seven_bridge.rules.claims import may_chi
from cardrules.games.seven_bridge.rules.hooks import HouseVerb
from cardrules.games.seven_bridge.rules.hooks_generated import house
from cardrules.games.seven_bridge.rules.moves import (
    CHI,
    DISCARD,
    DRAW,
    LAYOFF,
    MELD,
    PASS,
    PON,
    SevenBridgeMove,
)
from cardrules.games.seven_bridge.rules.offers import is_on_offer
from cardrules.games.seven_bridge.rules.spelling import Laid, kind_of, one_card
from cardrules.games.seven_bridge.rules.state import SevenBridgeState
from cardrules.games.seven_bridge.rules.table import meld_id, meld_spot
from cardrules.games.seven_bridge.rules.terms import Phase

_LABELS: Final = {
    DRAW: Phrase("Draw a card", "山札から引く"),
    PASS: PASS_LABEL,
    PON: Phrase("Pon with {cards}", "{cards}でポン"),
    CHI: Phrase("Chi with {cards}", "{cards}でチー"),
    MELD: Phrase("Meld {cards}", "{cards}を場に出す"),
    DISCARD: Phrase("Discard {cards}", "{cards}を捨てる"),
}
_LAY_OFF: Final = Phrase("Lay off {cards} on {meld}", "{cards}を{meld}に付ける")
_MELD_OF: Final = Phrase("{player}'s {kind}", "{player}の{kind}")

_DRAW_FIRST: Final = Phrase(
    "Draw a card before you use {card}.", "{card}を使う前に、山札から1枚引いてください。"
)
_NO_PON: Final = Phrase(
    "{card} makes no pon of {discard}.", "{card}では{discard}をポンできません。"
)
_NO_CLAIM: Final = Phrase(
    "{card} makes no pon or chi of {discard}.", "{card}では{discard}をポンもチーもできません。"
)

_RESHUFFLES: Final = Phrase("Reshuffles left: {count}", "山札の作り直し：あと{count}回")
_THEN_THE_END: Final = Phrase(
    "With none left, a draw from an empty stock ends the deal.",
    "使い切った後に空の山札から引くと流局になります。",
)
_WENT_OUT: Final = Phrase("Went out", "上がり")
_CHARGED: Final = Phrase("Cards left in hand: {working}", "残った手札：{working}")
_COUNTS_AS: Final = Phrase(
    "{reason}, which scores {points} at this table", "{reason}（このルールでは{points}）"
)


class SevenBridgeScenery(Scenery[SevenBridgeState, SevenBridgeMove]):
    def free_spots(self, state: SevenBridgeState) -> list[Spot]:
        return [meld_spot(len(state.melds), [], NOBODY)]

    def dress(self, state: SevenBridgeState, spot: Spot, voice: Voice) -> None:
        if spot.number is None:
            return
        spot.group_label = voice.choose("Melds", "メルド")
        spot.label = voice.choose("New meld", "新しいメルド")
        if spot.cards:
            meld = state.melds[spot.number]
            spot.label = _MELD_OF.about(player=Who(meld.owner), kind=kind_of(meld)).opening(voice)
            if meld.stand_ins:
                spot.note = Laid(meld.cards, meld.stand_ins).spoken(voice)

    def setting(
        self, state: SevenBridgeState, moves: Sequence[SevenBridgeMove], voice: Voice
    ) -> Any:
        """How many melds there are, those that are laid off on, and a hand that is shown whole."""
        melds: dict[int, tuple[int, CardSet, CardSet]] = {}
        hand = NO_CARDS
        for move in moves:
            if move.verb is LAYOFF:
                meld = state.melds[move.meld]
                melds[move.meld] = (move.meld, meld.cards, meld.stand_ins)
            elif isinstance(move.verb, HouseVerb):
                hand = state.hands[state.turn]
        return len(state.melds), tuple(melds.values()), hand

    def caption(self, move: SevenBridgeMove, setting: Any, voice: Voice) -> Caption:
        count, melds, hand = setting
        verb, laid = move.verb, Laid(move.cards, move.stand_ins)
        cards = BY_SUIT.names_of(move.cards)
        if isinstance(verb, HouseVerb):
            label = verb.option.label.in_language(voice.language)
            return Caption(label, BY_SUIT.names_of(hand), "discards")
        if verb is LAYOFF:
            meld = next(Laid(held, named) for at, held, named in melds if at == move.meld)
            label = _LAY_OFF.about(cards=laid, meld=meld).opening(voice)
            return Caption(label, cards, meld_id(move.meld))
        pile = "stock" if verb is DRAW else "discards" if verb is DISCARD else meld_id(count)
        label = _LABELS[verb].about(cards=laid).opening(voice)
        return Caption(label, cards, None if verb is PASS else pile)

    def why_not(self, state: SevenBridgeState, card: Card) -> Detail:
        """Once a card has been taken, any card can be discarded."""
        draw_first = _DRAW_FIRST.about(card=one_card(card))
        if not is_on_offer(state):
            return draw_first
        barred = house(state).bars_claims(state, state.turn)
        phrase = _NO_CLAIM if may_chi(state) else _NO_PON
        no_claim: Detail = phrase.about(card=one_card(card), discard=one_card(state.discards[-1]))
        if state.phase is Phase.TAKE:
            return draw_first if barred else Paragraph([no_claim, draw_first])
        return no_claim if barred is None else Refused(barred)

    def badges(self, state: SevenBridgeState) -> list[Badge]:
        left = _RESHUFFLES.about(count=state.reshuffles_left())
        reshuffles = Badge("reshuffles", left, _THEN_THE_END.about(), NOBODY, "stock")
        return [*deal_badges(state, state.rules.deals), reshuffles, *super().badges(state)]

    def deal_result(
        self, before: SevenBridgeState, after: SevenBridgeState, told: Json
    ) -> tuple[list[int], list[Detail]]:
        reckoning: Any = told["reckoning"]
        points: list[int] = reckoning["changes"]
        reasons: list[Detail] = []
        for player, charge in enumerate(reckoning["charges"]):
            reason = (_CHARGED if charge["parts"] else _WENT_OUT).about(working=charge["text"])
            if points[player] != -charge["total"]:
                reason = _COUNTS_AS.about(reason=reason, points=so_many_points(points[player]))
            reasons.append(reason)
        return points, reasons
