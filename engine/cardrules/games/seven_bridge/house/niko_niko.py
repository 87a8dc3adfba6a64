"""Niko-niko: eight cards that form four pairs right after a draw go out at once."""

from typing import Final

from cardrules.authoring.events import Events
from cardrules.core.cards import BY_SUIT, NO_CARDS, Cards, naturals, size
from cardrules.core.options import Switch
from cardrules.core.refusals import NOT_IN_THESE_RULES
from cardrules.core.speech import Detail, Paragraph, Phrase
from cardrules.core.text import Text
from cardrules.core.violation import RefusalCode, Violation
from cardrules.games.seven_bridge.rules.hooks import HouseVerb, SevenBridgeRule
from cardrules.games.seven_bridge.rules.moves import SevenBridgeMove
from cardrules.games.seven_bridge.rules.ranks import is_in_pairs
from cardrules.games.seven_bridge.rules.state import SevenBridgeState
from cardrules.games.seven_bridge.rules.terms import MELD_OPTIONS, Rules

OPTION: Final = Switch(
    "niko_niko",
    Text("Niko-niko", "ニコニコ"),
    Text(
        "Eight cards that form four pairs right after a draw go out at once.",
        "山札から引いた直後の8枚が4組のペアなら、そのまま上がれる。",
    ),
    group=MELD_OPTIONS,
)

NOT_FOUR_PAIRS: Final = RefusalCode(
    "NOT_FOUR_PAIRS",
    "Niko-niko without four pairs right after a draw.",
    "山札から引いた直後の4組のペアではないのにニコニコを宣言した。",
)
_NOT_AFTER_A_DRAW: Final = NOT_FOUR_PAIRS.sentence(
    "Niko-niko must be declared right after a draw from the stock.",
    "ニコニコを宣言できるのは、山札から引いた直後だけです。",
)
_NO_FOUR_PAIRS: Final = NOT_FOUR_PAIRS.sentence(
    "Niko-niko needs eight cards that form four pairs, and you hold {cards}.",
    "ニコニコには4組のペアになる8枚が必要ですが、手札は{cards}です。",
)
_PROMPT: Final = Phrase(
    "You hold four pairs, and can go out now with niko-niko.",
    "ペアが4組そろったので、ニコニコで上がれます。",
)
_SHOWS_PAIRS: Final = Phrase(
    "{player} calls niko-niko, and shows four pairs: {cards}.",
    "{player}がニコニコを宣言し、4組のペア（{cards}）を見せました。",
)


class _ShowPairs(HouseVerb):
    def is_possible(self, state: SevenBridgeState) -> bool:
        """If the natural cards of eight are in pairs, the jokers are a pair too, or absent."""
        hand = state.hands[state.turn]
        return state.just_drew and size(hand) == 8 and is_in_pairs(naturals(hand))

    def refusal(self, state: SevenBridgeState) -> Violation:
        if not state.just_drew:
            return _NOT_AFTER_A_DRAW.about()
        return _NO_FOUR_PAIRS.about(cards=Cards(BY_SUIT, state.hands[state.turn]))

    def carry_out(self, state: SevenBridgeState, events: Events) -> None:
        """Pairs are not melds, so they go face up on the discards."""
        player, hand = state.turn, state.hands[state.turn]
        state.discards = state.discards + BY_SUIT.members(hand)
        state.hands[player] = NO_CARDS
        if events is not None:
            events.tell("nikoNiko", _SHOWS_PAIRS, player=player, cards=BY_SUIT.names_of(hand))


NIKO_NIKO_VERB: Final = _ShowPairs("nikoniko", 7, OPTION)
_MOVE: Final = SevenBridgeMove(NIKO_NIKO_VERB, NO_CARDS, NO_CARDS)


class NikoNiko(SevenBridgeRule):
    def adjust(self, rules: Rules) -> None:
        rules.house_moves.append(_MOVE)

    def prompt_for(self, state: SevenBridgeState, usual: Detail) -> Detail:
        if NIKO_NIKO_VERB.is_possible(state) and state.rules.hooks.forbids(state, _MOVE) is None:
            return Paragraph([_PROMPT.about(), usual])
        return usual


NIKO_NIKO: Final = NikoNiko(OPTION, refusals=[NOT_FOUR_PAIRS, NOT_IN_THESE_RULES])
