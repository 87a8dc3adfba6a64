"""What the cards left in a hand cost."""

from typing import Final

from cardrules.core.cards import BY_SUIT
from cardrules.core.json_reader import Json
from cardrules.core.speech import Voice, so_many_points
from cardrules.games.seven_bridge.rules.hooks_generated import house
from cardrules.games.seven_bridge.rules.state import SevenBridgeState


class Charge:
    """What a player's hand costs if the deal ends in this state."""

    def __init__(self, state: SevenBridgeState, player: int) -> None:
        self._cards: Final = BY_SUIT.members(state.hands[player])
        self._points: Final = [state.rules.costs[card] for card in self._cards]
        self._multipliers: Final = house(state).multipliers(state, player) if self._cards else []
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
            text = multiplier.words.spoken(voice)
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
