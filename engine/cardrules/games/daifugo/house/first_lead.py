"""Who leads a deal's first trick, and with what."""

from typing import Final

from cardrules.core.cards import NO_CARDS, Cards, common, only
from cardrules.core.options import NaturalCard, Switch
from cardrules.core.speech import Detail, Phrase
from cardrules.core.text import Text
from cardrules.core.violation import RefusalCode, Sentence, Violation
from cardrules.games.daifugo.rules import deal, groups, refusals
from cardrules.games.daifugo.rules.cards import DECK
from cardrules.games.daifugo.rules.hooks import DaifugoRule, Lock
from cardrules.games.daifugo.rules.moves import PASS, DaifugoMove
from cardrules.games.daifugo.rules.state import DaifugoState
from cardrules.games.daifugo.rules.terms import USUAL_LEAD_CARD, Phase, Rules
from cardrules.games.daifugo.rules.wording import Played

_CARD: Final = NaturalCard(
    "lead_card",
    Text("Lead card", "最初の親を決めるカード"),
    Text(
        "The card whose holder leads the first deal.",
        "最初のラウンドは、このカードを持つ人から始める。",
    ),
    default=USUAL_LEAD_CARD,
    deck=DECK,
    group=groups.DEALING,
)
_EVERY_DEAL: Final = Switch(
    "lead_card_every_deal",
    Text("Lead card in every deal", "毎回カードで親を決める"),
    Text(
        "The holder of the lead card, after the tax, leads every deal.",
        "毎ラウンド、交換後に親を決めるカードを持つ人から始める。",
    ),
    group=groups.DEALING,
)
_FIRST_SEAT: Final = Switch(
    "first_seat_leads",
    Text("First seat leads", "最初の席から始める"),
    Text("The first seat leads the first deal.", "最初のラウンドは、最初の席の人から始める。"),
    group=groups.DEALING,
)
_MUST_BE_PLAYED: Final = Switch(
    "lead_card_must_be_played",
    Text("Lead card must be played", "親を決めたカードから出す"),
    Text(
        "Whoever leads a deal for holding the lead card must include it in that lead.",
        "カードで決まった親は、最初にそのカードを含めて出さなければならない。",
    ),
    group=groups.DEALING,
)

_LEAD_CARD_DUE: Final = RefusalCode(
    "LEAD_CARD_DUE",
    "A deal's first lead lacks the card that earned it.",
    "最初に出すカードに、親を決めたカードが入っていない。",
)
_LACKS_THE_CARD: Final = _LEAD_CARD_DUE.sentence(
    "You lead for holding {card}, so your play must include it, and {cards} does not.",
    "最初は{card}を含めて出す決まりなので、{cards}は出せません。",
)
_NO_PASS: Final = refusals.LEADER_MUST_PLAY.sentence(
    "You may not pass: open the deal with the card that gave you the lead.",
    "パスはできません。親を決めたカードを含めて出してください。",
)
_PROMPT: Final = Phrase(
    "You lead: play {card}, alone or in a combination.",
    "あなたが親です。{card}を含めて出してください。",
)


class LeadCard(DaifugoRule):
    def adjust(self, rules: Rules) -> None:
        rules.lead_card = only(DECK.find(rules.settings.card(_CARD)))


class LeadCardEveryDeal(DaifugoRule):
    def leads_by_card(self, state: DaifugoState, usual: bool) -> bool:
        return True


class FirstSeatLeads(DaifugoRule):
    def leads_by_card(self, state: DaifugoState, usual: bool) -> bool:
        return usual and len(state.previous_order) > 0


class LeadCardMustBePlayed(Lock):
    def restricts(self, state: DaifugoState) -> bool:
        """The card leaves with the first lead, so a leader who holds it is making that lead."""
        holds_the_card = common(state.hand(), state.rules.lead_card) != NO_CARDS
        return state.trick is None and holds_the_card and deal.leads_by_card(state)

    def allows(self, state: DaifugoState, play: DaifugoMove) -> bool:
        return common(play.cards, state.rules.lead_card) != NO_CARDS

    def refusal(self, state: DaifugoState, play: DaifugoMove) -> Violation:
        return _LACKS_THE_CARD.about(cards=Played(play), card=Cards(DECK, state.rules.lead_card))

    def may_pass_on_lead(self, state: DaifugoState, usual: bool) -> bool:
        return usual and not self.restricts(state)

    def reword(self, state: DaifugoState, move: DaifugoMove, usual: Sentence) -> Sentence:
        return _NO_PASS if move.verb is PASS and self.restricts(state) else usual

    def prompt_for(self, state: DaifugoState, usual: Detail) -> Detail:
        is_due = state.phase is Phase.PLAY and self.restricts(state)
        return _PROMPT.about(card=Cards(DECK, state.rules.lead_card)) if is_due else usual


FIRST_LEAD: Final = [
    LeadCard(_CARD),
    LeadCardEveryDeal(_EVERY_DEAL),
    FirstSeatLeads(_FIRST_SEAT),
    LeadCardMustBePlayed(_MUST_BE_PLAYED, refusals=[_LEAD_CARD_DUE]),
]
