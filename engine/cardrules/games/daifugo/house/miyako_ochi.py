"""都落ち: when anyone else goes out first, last deal's winner is out at once."""

from typing import Any, Final

from cardrules.authoring.events import Events
from cardrules.authoring.fields import Lifetime
from cardrules.authoring.kinds import PlayerOrNobody
from cardrules.authoring.position import Position
from cardrules.authoring.rule_fields import RuleField
from cardrules.core.errors import Inconsistent
from cardrules.core.options import Switch
from cardrules.core.piles import Sight
from cardrules.core.players import NOBODY
from cardrules.core.speech import Detail, Phrase, Who, named
from cardrules.core.text import Text
from cardrules.games.daifugo.rules import groups, places
from cardrules.games.daifugo.rules.hooks import DaifugoRule
from cardrules.games.daifugo.rules.state import DaifugoState
from cardrules.games.daifugo.rules.terms import Phase
from cardrules.games.daifugo.rules.wording import place_name

_OPTION: Final = Switch(
    "miyako_ochi",
    Text("Miyako-ochi", "都落ち"),
    Text(
        "When anyone but the daifugō goes out first, the daifugō is out at once, in last place.",
        "大富豪以外が最初に上がると、大富豪はその時点で最下位になる。",
    ),
    aliases=("みやこおち", "bankruptcy", "capital fall"),
    group=groups.FINISHING,
)

_FALLS: Final = Phrase(
    "Miyako-ochi: {player} {was_first} but is not first out, and falls {how_far}.",
    "都落ち：{was_first}の{player}は最初に上がれなかったため、{how_far}に落ちます。",
)
_WON: Final = Text("won the deal before", "前回1位")
# The winner of an order that was carried over may have left.
_STARTED_FIRST: Final = Text("started in first place", "1位の席")
_TO_THE_BOTTOM: Final = Phrase("to the bottom", "最下位")
_TO_JUST_ABOVE: Final = Phrase("to {place}, above only {players}", "{players}のすぐ上の{place}")
_STANDING: Final = Phrase("Fallen", "都落ち")
_REASON: Final = Phrase("Fell, as another went out first", "都落ち")


class Fallen(PlayerOrNobody):
    """Views and positions have it as a list."""

    def shown(self, value: Any, state: Any, sight: Sight) -> object:
        return [] if value == NOBODY else [value]

    def read(self, position: Position, key: str, usual: Any) -> object:
        fallen = position.given.players(key, position.setup.players)
        if len(fallen) > 1:
            raise position.given.error(key, "lists more than the one player who can fall in a deal")
        return fallen[0] if fallen else NOBODY


FALLEN: Final[RuleField[int]] = RuleField("fallen", Fallen(), NOBODY, Lifetime.DEAL, _OPTION)


class MiyakoOchi(DaifugoRule):
    def on_finish(self, state: DaifugoState, player: int, events: Events) -> None:
        if len(state.finished) > 1 or not state.previous_order or places.is_decided(state):
            return
        daifugo = state.previous_order[0]
        if places.has_place(state, daifugo):
            return
        FALLEN.set(state, daifugo)
        places.set_hand_aside(state, daifugo)
        if events is not None:
            events.tell("fell", _fall_in_words(state, daifugo), player=daifugo)

    def lowest_places(self, state: DaifugoState) -> list[int]:
        return [FALLEN.get(state)] if FALLEN.is_set(state) else []

    def standing(self, state: DaifugoState, player: int) -> Detail | None:
        return _STANDING.about() if player == FALLEN.get(state) else None

    def reason_for_place(self, state: DaifugoState, player: int, usual: Detail) -> Detail:
        return _REASON.about() if player == FALLEN.get(state) else usual

    def verify(self, state: DaifugoState) -> None:
        if FALLEN.is_set(state) and state.phase is not Phase.OVER:
            if state.previous_order and state.previous_order[0] != FALLEN.get(state):
                raise Inconsistent("only the first player of previousOrder can be fallen")
            if not state.finished:
                raise Inconsistent("a player is fallen only when another has finished first")


def _fall_in_words(state: DaifugoState, fallen: int) -> Detail:
    order = places.final_order(state)
    place, below = place_name(order.index(fallen)), order[order.index(fallen) + 1 :]
    how_far = (_TO_JUST_ABOVE if below else _TO_THE_BOTTOM).about(place=place, players=named(below))
    was_first = _WON if state.deal else _STARTED_FIRST
    return _FALLS.about(player=Who(fallen), was_first=was_first, how_far=how_far)


FALL: Final = MiyakoOchi(_OPTION, fields=[FALLEN])
