"""The rules that a match is played under."""

from typing import Final

from cardrules.core.options import Number, Option, Settings
from cardrules.core.text import Text
from cardrules.games.seven_bridge.house.aces import runs_under

DEALS: Final = Number(
    "deals",
    Text("Deals", "ラウンド数"),
    Text("How many deals a match has.", "1ゲームで行うラウンドの数。"),
    default=1,
    low=1,
    high=1000,
)
RESHUFFLES: Final = Number(
    "reshuffles",
    Text("Reshuffles", "山札の作り直し"),
    Text(
        "How often in each deal the discards become a new stock. After that, a draw from an "
        "empty stock ends the deal.",
        "1ラウンドで捨て札を山札に戻せる回数。使い切った後に空の山札から引くと流局になる。",
    ),
    default=2,
    low=0,
    high=10,
)


class Rules:
    """A house rule asks for its own option, with `has` or in `settings`."""

    def __init__(self, settings: Settings) -> None:
        self.settings: Final = settings
        self.players: Final = settings.players
        self.deals: Final = settings.number(DEALS)
        self.reshuffles: Final = settings.number(RESHUFFLES)
        self.runs: Final = runs_under(settings)
        self._in_force: Final = {name for name, value in settings.to_json().items() if value}

    def has(self, option: Option) -> bool:
        """Whether the option is on, or has a value other than 0 or an empty list."""
        return option.json_name in self._in_force

    def after(self, player: int) -> int:
        return player + 1 if player + 1 < self.players else 0

    def before(self, player: int) -> int:
        return player - 1 if player else self.players - 1
