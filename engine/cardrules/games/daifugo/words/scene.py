"""Daifugō's words for the scene."""

from collections.abc import Sequence
from typing import Any, Final

from cardrules.authoring.badge import Badge
from cardrules.authoring.scenery import PASS_LABEL, Caption, Refused, Scenery, deal_badges
from cardrules.authoring.spots import Spot, hand_id
from cardrules.core.cards import NO_CARDS, Card, Cards, joined, joker_count, only
from cardrules.core.json_reader import Json
from cardrules.core.speech import Detail, Phrase, Series, Term, Voice
from cardrules.core.violation import Violation
from cardrules.games.daifugo.rules import follow_ups, places, tax, trick
from cardrules.games.daifugo.rules.cards import DECK
from cardrules.games.daifugo.rules.hand_plays import all_plays, plays_shaped_like
from cardrules.games.daifugo.rules.hooks_generated import house
from cardrules.games.daifugo.rules.moves import DISCARD, GIVE, NAME, PASS, PLAY, DaifugoMove
from cardrules.games.daifugo.rules.ranks import EVERY_RANK
from cardrules.games.daifugo.rules.state import DaifugoState
from cardrules.games.daifugo.rules.terms import Phase
from cardrules.games.daifugo.rules.wording import Played, shape_name
from cardrules.games.daifugo.words.facts import standing_of

_LABELS: Final = {
    PLAY: Phrase("Play {cards}", "{cards}を出す"),
    PASS: PASS_LABEL,
    GIVE: Phrase("Give {cards}", "{cards}を渡す"),
    DISCARD: Phrase("Discard {cards}", "{cards}を捨てる"),
}
_NAME: Final = Phrase("Name {ranks}", "{ranks}を宣言する")
_JOKERS: Final = Term("JK", "the jokers", "ジョーカー")

_NOT_TAXED: Final = Phrase(
    "The tax does not take {card} at this table.", "このルールでは、{card}は献上しません。"
)
_NOT_STRONGEST: Final = Phrase(
    "The tax takes your strongest cards, and {card} is weaker than {owed}.",
    "献上するのは強いカードからです。{card}は{owed}より弱いカードです。",
)
_NO_PARTNER: Final = Phrase(
    "{card} has no partner in your hand to make {needed}.",
    "{card}と合わせて{needed}にできるカードが手札にありません。",
)
_TITLE_MEANS: Final = Phrase(
    "The title that goes with the player's place.", "順位に応じた称号です。"
)
_TITLED: Final = Phrase("{title}: {reason}", "{title}：{reason}")


class DaifugoScenery(Scenery[DaifugoState, DaifugoMove]):
    def dress(self, state: DaifugoState, spot: Spot, voice: Voice) -> None:
        play = state.trick
        if spot.id == "trick" and play is not None:
            spot.played_by = [state.trick_player] * len(spot.cards)
            spot.note = (Played(play) if play.named else shape_name(play)).opening(voice)

    def setting(self, state: DaifugoState, moves: Sequence[DaifugoMove], voice: Voice) -> Any:
        """The pile that a gift would go to."""
        if state.phase is Phase.TAX:
            giver = state.turn
            waits = state.rules.tax.withhold is not None and tax.is_poor(state, giver)
            return f"tributes.{giver}" if waits else hand_id(tax.partner(state, giver))
        receiver = follow_ups.due(state).receiver(state) if state.phase is Phase.EFFECT else None
        return None if receiver is None else hand_id(receiver)

    def caption(self, move: DaifugoMove, setting: Any, voice: Voice) -> Caption:
        verb = move.verb
        if verb is NAME:
            ranks = [_JOKERS if r == "JK" else Term(r, r, r) for r in move.rank_names()]
            return Caption(_NAME.about(ranks=Series(ranks)).opening(voice), [])
        label = _LABELS[verb].about(cards=Played(move)).opening(voice)
        pile = setting if verb is GIVE else "trick" if verb is PLAY else "played"
        return Caption(label, DECK.names_of(move.cards), None if verb is PASS else pile)

    def why_not(self, state: DaifugoState, card: Card) -> Detail:
        named = Cards(DECK, only(card))
        if state.phase is Phase.TAX:
            if DECK.lacking(tax.givable_cards(state, state.turn), only(card)):
                return _NOT_TAXED.about(card=named)
            return _NOT_STRONGEST.about(card=named, owed=Cards(DECK, tax.least_gift(state)))
        if state.phase is Phase.EFFECT:
            follow_up = follow_ups.due(state)
            return Refused(follow_up.reminder(state, follow_ups.count_due(state, follow_up)))
        return _NO_PARTNER.about(card=named, needed=shape_name(state.to_beat()))

    def badges(self, state: DaifugoState) -> list[Badge]:
        badges = deal_badges(state, state.rules.deals)
        order = state.last_order()
        for player, title in enumerate(places.titles(order) if order else []):
            badges.append(Badge("title", title, _TITLE_MEANS.about(), player))
        for player in range(state.rules.players):
            standing = standing_of(state, player)
            if standing is not None:
                badges.append(Badge("standing", standing, None, player))
        return badges if state.phase is Phase.OVER else badges + super().badges(state)

    def deal_result(
        self, before: DaifugoState, after: DaifugoState, told: Json
    ) -> tuple[list[int], list[Detail]]:
        event: Any = told
        titles, reasons = event["explanation"]["titleNames"], event["explanation"]["reasons"]
        return event["points"], [
            _TITLED.about(title=title, reason=reasons[player])
            for player, title in enumerate(titles)
        ]


def refused_plays(state: DaifugoState) -> list[tuple[DaifugoMove, Violation]]:
    """Enough plays of the trick's kind to show why each card fails, with few jokers and cards."""
    refused: list[tuple[DaifugoMove, Violation]] = []
    if state.phase is not Phase.PLAY:
        return refused
    rules, hand, to_beat = state.rules, state.hand(), state.trick
    if to_beat is None:
        plays = all_plays(rules, hand)
    else:
        plays = plays_shaped_like(to_beat, rules, hand, EVERY_RANK)
    shown = NO_CARDS
    for play in sorted(plays + house(state).more_plays(state), key=_plainness):
        new = DECK.lacking(shown, play.cards)
        refusal = trick.check_play(state, play) if new else None
        if refusal is not None:
            refused.append((play, refusal))
            shown = joined(shown, new)
    return refused


def _plainness(play: DaifugoMove) -> tuple[int, int]:
    return joker_count(play.cards), play.size
