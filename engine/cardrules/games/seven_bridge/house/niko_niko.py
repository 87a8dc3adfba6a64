"""Niko-niko: eight cards that form four pairs right after a draw go out at once."""

from typing import Final

from cardrules.authoring.events import Events
from cardrules.core.cards import BY_SUIT, NO_CARDS, Cards, CardSet, naturals, size
from cardrules.core.options import Switch
from cardrules.core.refusals import NEEDS_OPTION
from cardrules.core.speech import Phrase, Who
from cardrules.core.text import Text
from cardrules.core.violation import RefusalCode, Violation
from cardrules.games.seven_bridge.rules import groups
from cardrules.games.seven_bridge.rules.moves import NIKONIKO, SevenBridgeMove
from cardrules.games.seven_bridge.rules.ranks import is_in_pairs
from cardrules.games.seven_bridge.rules.state import SevenBridgeState
from cardrules.games.seven_bridge.rules.table_rules import Rules

OPTION: Final[Switch] = Switch(
    "niko_niko",
    Text("Niko-niko", "ニコニコ"),
    Text(
        "Eight cards that form four pairs right after a draw go out at once.",
        "山札から引いた直後の8枚が4組のペアなら、そのまま上がれる。",
    ),
    group=groups.MELDS,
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
PROMPT: Final = Phrase(
    "You hold four pairs, and can go out now with niko-niko.",
    "ペアが4組そろったので、ニコニコで上がれます。",
)
_SHOWS_PAIRS: Final = Phrase(
    "{player} calls niko-niko, and shows four pairs: {cards}.",
    "{player}がニコニコを宣言し、4組のペア（{cards}）を見せました。",
)


def _is_four_pairs(hand: CardSet) -> bool:
    """With eight cards and the natural ones in pairs, the jokers are a pair too, or absent."""
    return size(hand) == 8 and is_in_pairs(naturals(hand))


def add_move(state: SevenBridgeState, moves: list[SevenBridgeMove]) -> None:
    if state.just_drew and state.rules.has(OPTION) and _is_four_pairs(state.hands[state.turn]):
        moves.append(SevenBridgeMove(NIKONIKO, NO_CARDS, NO_CARDS))


def check_in_rules(rules: Rules, move: SevenBridgeMove) -> Violation | None:
    if move.verb is NIKONIKO and not rules.has(OPTION):
        return NEEDS_OPTION.about(move=NIKONIKO.word, option=OPTION.name)
    return None


def check(state: SevenBridgeState) -> Violation | None:
    hand = state.hands[state.turn]
    if not state.just_drew:
        return _NOT_AFTER_A_DRAW.about()
    return None if _is_four_pairs(hand) else _NO_FOUR_PAIRS.about(cards=Cards(BY_SUIT, hand))


def go_out(state: SevenBridgeState, events: Events) -> None:
    """Pairs are not melds, so they go face up on the discards."""
    player, hand = state.turn, state.hands[state.turn]
    state.discards = state.discards + BY_SUIT.members(hand)
    state.hands[player] = NO_CARDS
    if events is not None:
        events.append({"nikoNiko": {"player": player, "cards": BY_SUIT.names_of(hand)}})
        if events.explains:
            events.say(_SHOWS_PAIRS.about(player=Who(player), cards=Cards(BY_SUIT, hand)))
