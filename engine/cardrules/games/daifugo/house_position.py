"""The fields that house rules add to a position."""

from typing import Final

from cardrules.core.bits import indexes
from cardrules.core.cards import SUITS, spelled, to_set
from cardrules.core.fields import Fields, Json
from cardrules.core.text import quoted
from cardrules.games.daifugo import effect_moves
from cardrules.games.daifugo.cards import suit_names
from cardrules.games.daifugo.moves import GIVE, PLAY
from cardrules.games.daifugo.state import EFFECT, DaifugoState

FIELDS: Final = (
    "lockedSuits",
    "rankLocked",
    "jackBack",
    "reversed",
    "skipped",
    "mustLead",
    "fouled",
    "effectsDue",
)
# By kind of move, from GIVE.
_EFFECT_NAMES: Final = ("EFFECT_GIVE", "EFFECT_DISCARD", "EFFECT_NAME")
_LARGEST_SET: Final = 6


def show(state: DaifugoState, shown: Json) -> None:
    shown["lockedSuits"] = suit_names(state.locked_suits)
    shown["rankLocked"] = state.rank_locked
    shown["jackBack"] = state.jack_back
    shown["reversed"] = state.reversed
    shown["skipped"] = indexes(state.skipped)
    shown["mustLead"] = state.must_lead
    shown["fouled"] = state.fouled.copy()
    shown["effectsDue"] = [
        {"effect": _EFFECT_NAMES[kind - GIVE], "count": count}
        for kind, count in effect_moves.still_due(state)
    ]


def read(state: DaifugoState, position: Fields) -> None:
    """The state already has its phase, its hands and its trick."""
    players = state.rules.players
    state.locked_suits = _read_suits(position)
    state.rank_locked = position.flag("rankLocked")
    state.jack_back = position.flag("jackBack")
    state.reversed = position.flag("reversed")
    state.skipped = to_set(position.players("skipped", players))
    state.must_lead = position.flag("mustLead")
    state.fouled = position.players("fouled", players)
    _read_effects_due(state, position)


def _read_suits(position: Fields) -> int:
    text = position.text("lockedSuits")
    suits = 0
    for letter in "".join(spelled(text).replace(",", " ").split()):
        if letter not in SUITS or suits >> SUITS.index(letter) & 1:
            cause = f"must be different suits, such as SH, not {quoted(text)}"
            raise position.error("lockedSuits", cause)
        suits |= 1 << SUITS.index(letter)
    return suits


def _read_effects_due(state: DaifugoState, position: Fields) -> None:
    """The first entry says how far the play has come. The rest follows from the trick."""
    entries = position.children("effectsDue", ("effect", "count"))
    if not entries:
        if state.phase == EFFECT and not effect_moves.ask_next(state, PLAY):
            raise position.error("phase", "is PHASE_EFFECT, but the trick asks for no move")
        return
    if state.phase != EFFECT:
        raise position.error("effectsDue", "must be empty outside PHASE_EFFECT")
    kinds = [GIVE + entry.choice("effect", _EFFECT_NAMES, 0) for entry in entries]
    state.effect_due = kinds[0]
    owed = effect_moves.still_due(state)
    counts = [entry.number("count", 0, _LARGEST_SET) for entry in entries]
    if kinds != [kind for kind, _ in owed] or any(
        count not in (0, owed[at][1]) for at, count in enumerate(counts)
    ):
        asked = ", ".join([f"{_EFFECT_NAMES[kind - GIVE]} of {count}" for kind, count in owed])
        raise position.error(
            "effectsDue", f"must be what the trick asks for from there on: {asked or 'nothing'}"
        )
