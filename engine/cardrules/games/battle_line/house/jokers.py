"""Each player starts with a joker, which stands for any card."""

from typing import Final

from cardrules.authoring.position import Position
from cardrules.core.cards import (
    JOKER,
    ONE_JOKER,
    CardSet,
    joined,
    joker_count,
    jokers,
    naturals,
    size,
)
from cardrules.core.listing import SpecialCard
from cardrules.core.options import Switch
from cardrules.core.piles import Pile
from cardrules.core.text import Text
from cardrules.games.battle_line.rules.hooks import BattleLineRule
from cardrules.games.battle_line.rules.state import BattleLineState
from cardrules.games.battle_line.rules.terms import FLAGS, PACK, Dealing, Formations, Rules
from cardrules.line.rules.formations import Side, Strength, kind_of
from cardrules.line.rules.state import SIDE_SIZE
from cardrules.line.rules.terms import CARDS_GROUP

OPTION: Final = Switch(
    "jokers",
    Text("Jokers", "ジョーカー"),
    Text(
        "Each player starts with five cards and a joker, which stands for any card.",
        "各プレイヤーは5枚とジョーカー1枚で始める。ジョーカーは任意のカードの代わりになる。",
    ),
    group=CARDS_GROUP,
)
_ON_THE_CARD: Final = Text(
    "Stands for any card. A formation with a joker is the weakest of its kind.",
    "どのカードの代わりにもなります。ジョーカー入りの役は、同じ役の中で最も弱くなります。",
)
# By the number of jokers on a side: the ranks that each may take.
_WILDS: Final = [[PACK.all_ranks] * count for count in range(3)]


class _WeakestOfItsKind(Formations):
    def strongest(self, side: CardSet, available: CardSet) -> Strength:
        wilds = _WILDS[joker_count(side)]
        strength = Side(PACK, naturals(side), wilds, SIDE_SIZE).strongest(available)
        return kind_of(strength) if wilds else strength


class _OneEach(Dealing):
    def given_to_each(self) -> CardSet:
        return ONE_JOKER

    def place_unlisted(self, position: Position) -> None:
        """A joker listed nowhere is out of the game, unless the hidden counts call for it.

        Then it goes to a player who shows none, since each starts with one and the stock has none.
        """
        state: BattleLineState = position.state
        pool, hands = position.pool, position.piles["hands"]
        hidden = position.piles["stock"][0].hidden + hands[0].hidden + hands[1].hidden
        spare = min(joker_count(pool.unlisted), max(0, hidden - size(naturals(pool.unlisted))))
        for player, hand in enumerate(hands):
            shown = [state.hands[player]] + [state.side(flag, player) for flag in range(FLAGS)]
            if spare and hand.hidden and not any(joker_count(cards) for cards in shown):
                hands[player] = Pile(hand.path, [*hand.cards, JOKER], hand.hidden - 1)
                spare -= 1
        pool.unlisted = joined(naturals(pool.unlisted), jokers(spare))


class Jokers(BattleLineRule):
    def adjust(self, rules: Rules) -> None:
        rules.cards = joined(rules.cards, jokers(2))
        rules.formations = _WeakestOfItsKind()
        rules.dealing = _OneEach()


JOKERS: Final = Jokers(OPTION)
JOKERS.special_cards.append(
    SpecialCard(["JK"], Text("Joker", "ジョーカー"), _ON_THE_CARD, OPTION.name)
)
