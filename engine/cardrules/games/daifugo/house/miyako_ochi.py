"""都落ち: when anyone else goes out first, last deal's winner is out at once."""

from typing import Final

from cardrules.authoring.events import Events
from cardrules.core.binary import Reader, Writer
from cardrules.core.cards import NO_CARDS, joined
from cardrules.core.errors import Inconsistent
from cardrules.core.json_reader import JsonReader
from cardrules.core.options import Switch
from cardrules.core.piles import Sight
from cardrules.core.players import NOBODY, without_player
from cardrules.core.speech import Detail, Phrase
from cardrules.core.text import Text
from cardrules.games.daifugo.rules import groups, places
from cardrules.games.daifugo.rules.hooks import HouseRule
from cardrules.games.daifugo.rules.state import DaifugoState, Phase
from cardrules.games.daifugo.rules.wording import announce
from cardrules.house.fields import Field, HouseState, Lifetime

_OPTION: Final = Switch(
    "miyako_ochi",
    Text("Miyako-ochi", "都落ち"),
    Text(
        "When anyone but the daifugō goes out first, the daifugō is out at once, in last place.",
        "大富豪以外が最初に上がると、大富豪はその時点で最下位になる。",
    ),
    group=groups.FINISHING,
)

_FALLS: Final = Phrase(
    "Miyako-ochi: {player} won the deal before but is not first out, and falls to the bottom.",
    "都落ち：前回1位の{player}は最初に上がれなかったため、最下位に落ちます。",
)
_STANDING: Final = Phrase("Fallen", "都落ち")
_REASON: Final = Phrase("Fell, as another went out first", "都落ち")


class Fallen(Field):
    """One player or nobody, shown as a list. It checks itself, so it has no owner."""

    def get(self, state: HouseState) -> int:
        return self.number(state) + NOBODY

    def set(self, state: HouseState, player: int) -> None:
        self.set_number(state, player - NOBODY)

    def listed(self, state: HouseState) -> list[int]:
        return [self.get(state)] if self.is_set(state) else []

    def write(self, state: HouseState, out: Writer) -> None:
        out.optional(self.get(state))

    def read(self, state: HouseState, reader: Reader, players: int) -> None:
        self.set(state, reader.optional(players, "the fallen player"))

    def shown(self, state: HouseState, sight: Sight) -> object:
        return self.listed(state)

    def read_position(self, state: HouseState, position: JsonReader, players: int) -> None:
        fallen = position.players(self.name, players)
        if len(fallen) > 1:
            raise position.error(self.name, "lists more than the one player who can fall in a deal")
        self.set(state, fallen[0] if fallen else NOBODY)

    def verify(self, state: HouseState) -> None:
        assert isinstance(state, DaifugoState)
        if state.phase is Phase.OVER:
            return
        if state.phase is Phase.TAX:
            raise Inconsistent("during the tax, trick, passed, finished and fallen must be empty")
        if not state.rules.settings.switch(_OPTION):
            raise Inconsistent("a player is fallen only with the option miyako_ochi")
        if state.previous_order and state.previous_order[0] != self.get(state):
            raise Inconsistent("only the first player of previousOrder can be fallen")
        if not state.finished or self.get(state) in state.finished:
            raise Inconsistent("a player is fallen only when another has finished first")


FALLEN: Final = Fallen("fallen", Lifetime.DEAL)


class MiyakoOchi(HouseRule):
    def on_finish(self, state: DaifugoState, player: int, events: Events) -> None:
        if len(state.finished) > 1 or not state.previous_order or places.is_decided(state):
            return
        daifugo = state.previous_order[0]
        if places.has_place(state, daifugo):
            return
        FALLEN.set(state, daifugo)
        state.set_aside = joined(state.set_aside, state.hands[daifugo])
        state.set_hand(daifugo, NO_CARDS)
        state.passed = without_player(state.passed, daifugo)
        state.mark_received(daifugo, NO_CARDS)
        announce(events, "fell", daifugo, _FALLS)

    def lowest_places(self, state: DaifugoState) -> list[int]:
        return FALLEN.listed(state)

    def standing(self, state: DaifugoState, player: int) -> Detail | None:
        return _STANDING.about() if player == FALLEN.get(state) else None

    def place_reason(self, state: DaifugoState, player: int) -> Detail | None:
        return _REASON.about() if player == FALLEN.get(state) else None


MIYAKO_OCHI: Final = MiyakoOchi(_OPTION, fields=[FALLEN])
