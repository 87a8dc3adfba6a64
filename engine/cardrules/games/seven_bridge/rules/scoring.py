"""What the cards left in a hand cost."""

from typing import Final

from cardrules.core.cards import BY_SUIT, JOKER, CardSet
from cardrules.core.json_reader import Json
from cardrules.core.speech import Voice, so_many_points
from cardrules.games.seven_bridge.house import card_charges, doubling, jokers
from cardrules.games.seven_bridge.rules.costs import Multiplier
from cardrules.games.seven_bridge.rules.ranks import rank_of
from cardrules.games.seven_bridge.rules.state import SevenBridgeState
from cardrules.games.seven_bridge.rules.table_rules import Rules

# More than the whole deck costs, with every multiplier: usually, and under any rules at all.
_HIGHEST_USUAL_CHARGE: Final = 20_000
_HIGHEST_CHARGE: Final = 5_000_000


def highest_charge(rules: Rules) -> int:
    is_unusual = rules.has(card_charges.OPTION) or rules.has(jokers.OPTION)
    return _HIGHEST_CHARGE if is_unusual else _HIGHEST_USUAL_CHARGE


class Charge:
    """What a player's hand costs if the deal ends in this state."""

    def __init__(self, state: SevenBridgeState, player: int) -> None:
        hand = state.hands[player]
        costs = card_charges.costs(state.rules)
        self._cards: Final = BY_SUIT.members(hand)
        self._points: Final = [
            jokers.COST if card == JOKER else costs[rank_of(card)] for card in self._cards
        ]
        self._multipliers: Final = _multipliers(state, hand)
        total = sum(self._points)
        for multiplier in self._multipliers:
            total *= multiplier.factor
        self.total: Final = total

    def explained(self, voice: Voice) -> Json:
        """In the shape of the message `SevenBridgeCharge`."""
        subtotal = sum(self._points)
        multipliers: list[Json] = []
        working = str(subtotal)
        for multiplier in self._multipliers:
            text = multiplier.words.about(count=multiplier.count).spoken(voice)
            factor = multiplier.factor
            multipliers.append({"reason": multiplier.reason, "factor": factor, "text": text})
            working += voice.choose(f" × {factor} ({text})", f" × {factor}（{text}）")
        points = so_many_points(self.total).spoken(voice)
        return {
            "parts": [
                {"card": BY_SUIT.names[card], "points": self._points[at]}
                for at, card in enumerate(self._cards)
            ],
            "subtotal": subtotal,
            "multipliers": multipliers,
            "total": self.total,
            "text": f"{working} = {points}" if multipliers else points,
        }


def _multipliers(state: SevenBridgeState, hand: CardSet) -> list[Multiplier]:
    if not hand:
        return []
    found = [
        doubling.for_sevens(state, hand),
        jokers.multiplier(hand),
        doubling.for_one_turn(state),
    ]
    return [multiplier for multiplier in found if multiplier is not None]


def charges(state: SevenBridgeState) -> list[int]:
    """By player, for a deal that ends in this state."""
    return [Charge(state, player).total for player in range(state.rules.players)]
