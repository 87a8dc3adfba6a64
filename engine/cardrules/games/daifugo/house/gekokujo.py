"""下剋上: if last deal's loser goes out first, the deal ends with last deal's order reversed."""

from typing import Final

from cardrules.authoring.events import Events
from cardrules.core.options import Switch
from cardrules.core.speech import Detail, Phrase
from cardrules.core.text import Text
from cardrules.games.daifugo.rules import groups
from cardrules.games.daifugo.rules.hooks import DaifugoRule
from cardrules.games.daifugo.rules.state import DaifugoState
from cardrules.games.daifugo.rules.terms import Rules

_OPTION: Final = Switch(
    "gekokujo",
    Text("Gekokujō", "下剋上"),
    Text(
        "If last deal's loser goes out first, the deal ends with last deal's order reversed.",
        "前回の最下位が最初に上がると、そのラウンドは終わり、前回の順位が逆転する。",
    ),
    aliases=("げこくじょう", "下克上"),
    group=groups.FINISHING,
)

_OVERTURNS: Final = Phrase(
    "Gekokujō: {player} came last before and is now first out, so every place is reversed.",
    "下剋上：前回最下位の{player}が最初に上がったので、前回の順位が逆転します。",
)
# An order that was carried over may have newcomers, and lack those who have left.
_OVERTURNS_AT_A_NEW_TABLE: Final = Phrase(
    "Gekokujō: {player} started in last place and is now first out, so every place is reversed.",
    "下剋上：最下位の席の{player}が最初に上がったので、順位が逆転します。",
)
_REASON: Final = Phrase("Last deal's place, reversed", "下剋上で前回の順位が逆転")
_REASON_AT_A_NEW_TABLE: Final = Phrase("Starting place, reversed", "下剋上で開始時の順位が逆転")


class Gekokujo(DaifugoRule):
    def adjust(self, rules: Rules) -> None:
        rules.placing.decided_order = _reversed_order

    def on_finish(self, state: DaifugoState, player: int, events: Events) -> None:
        if events is not None and _loser_is_first_out(state):
            phrase = _OVERTURNS if state.deal else _OVERTURNS_AT_A_NEW_TABLE
            events.tell("gekokujo", phrase, player=player)

    def reason_for_place(self, state: DaifugoState, player: int, usual: Detail) -> Detail:
        is_moved = _loser_is_first_out(state) and player != state.finished[0]
        return (_REASON if state.deal else _REASON_AT_A_NEW_TABLE).about() if is_moved else usual


def _reversed_order(state: DaifugoState) -> list[int] | None:
    return state.previous_order[::-1] if _loser_is_first_out(state) else None


def _loser_is_first_out(state: DaifugoState) -> bool:
    if not state.finished or not state.previous_order:
        return False
    return state.finished[0] == state.previous_order[-1]


GEKOKUJO: Final = Gekokujo(_OPTION)
