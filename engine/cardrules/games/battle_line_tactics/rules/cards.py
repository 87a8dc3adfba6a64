"""The sixty troops and the ten tactics, and all the shifts and masks of their sets.

Troop `10 * colour + value - 1` comes first, and the tactics follow. A set of all seventy would
not fit a machine word, so a state keeps troops in a `CardSet` and tactics in a `Tactics`.
`together` makes the whole set that views and messages need.
"""

from typing import Final, NewType

from cardrules.core.bits import bit_count, indexes
from cardrules.core.cards import Card, CardSet, Deck
from cardrules.core.speech import Voice
from cardrules.core.text import Text
from cardrules.line.rules.ranks import Pack

# One bit a tactic, from ALEXANDER.
Tactics = NewType("Tactics", int)
# The back of a card, which is also its deck.
Back = NewType("Back", int)

PACK: Final = Pack(suits=6, ranks=10, has_pairs=False)
TROOPS: Final = 60
CARDS: Final = 70
ALEXANDER: Final = Card(60)
DARIUS: Final = Card(61)
CAVALRY: Final = Card(62)
SHIELD: Final = Card(63)
FOG: Final = Card(64)
MUD: Final = Card(65)
SCOUT: Final = Card(66)
REDEPLOY: Final = Card(67)
DESERTER: Final = Card(68)
TRAITOR: Final = Card(69)

TROOP: Final = Back(0)
TACTIC: Final = Back(1)
BACKS: Final = (TROOP, TACTIC)
DECK_NAMES: Final = ("DECK_TROOP", "DECK_TACTIC")


def is_troop(card: Card) -> bool:
    return card < TROOPS


def back_of(card: Card) -> Back:
    return TROOP if is_troop(card) else TACTIC


def with_tactic(tactics: Tactics, tactic: Card) -> Tactics:
    return Tactics(tactics | 1 << tactic - TROOPS)


def without_tactic(tactics: Tactics, tactic: Card) -> Tactics:
    return Tactics(tactics & ~(1 << tactic - TROOPS))


def has_tactic(tactics: Tactics, tactic: Card) -> bool:
    return tactics != 0 and tactics >> tactic - TROOPS & 1 != 0


def among(tactics: Tactics, kind: Tactics) -> Tactics:
    return Tactics(tactics & kind)


def other_than(tactics: Tactics, kind: Tactics) -> Tactics:
    return Tactics(tactics & ~kind)


def both(tactics: Tactics, more: Tactics) -> Tactics:
    return Tactics(tactics | more)


def tactic_count(tactics: Tactics) -> int:
    return bit_count(tactics) if tactics else 0


def tactics_in(tactics: Tactics) -> list[Card]:
    return [Card(TROOPS + bit) for bit in indexes(tactics)]


def tactic_set(listed: list[Card]) -> Tactics:
    tactics = Tactics(0)
    for tactic in listed:
        tactics = with_tactic(tactics, tactic)
    return tactics


ALL_TROOPS: Final = CardSet((1 << TROOPS) - 1)
NO_TACTICS: Final = tactic_set([])
LEADERS: Final = tactic_set([ALEXANDER, DARIUS])
WILDS: Final = both(LEADERS, tactic_set([CAVALRY, SHIELD]))
# These lie at a flag and take no place there.
WEATHER: Final = tactic_set([FOG, MUD])
# These act once, and go to the discards.
RUSES: Final = tactic_set([SCOUT, REDEPLOY, DESERTER, TRAITOR])
ALL_TACTICS: Final = both(both(WILDS, WEATHER), RUSES)


def is_one_of(card: Card, kind: Tactics) -> bool:
    return not is_troop(card) and has_tactic(kind, card)


def together(troops: CardSet, tactics: Tactics) -> CardSet:
    return CardSet(troops | tactics << TROOPS) if tactics else troops


def troops_of(cards: CardSet) -> CardSet:
    return CardSet(cards & ALL_TROOPS)


def tactics_of(cards: CardSet) -> Tactics:
    return Tactics(cards >> TROOPS)


_COLOURS: Final = {
    "R": Text("red", "赤"),
    "O": Text("orange", "橙"),
    "Y": Text("yellow", "黄"),
    "G": Text("green", "緑"),
    "B": Text("blue", "青"),
    "P": Text("purple", "紫"),
}
TACTIC_NAMES: Final = {
    ALEXANDER: Text("Alexander", "アレキサンダー"),
    DARIUS: Text("Darius", "ダリウス"),
    CAVALRY: Text("Cavalry", "騎兵"),
    SHIELD: Text("Shield", "盾"),
    FOG: Text("Fog", "霧"),
    MUD: Text("Mud", "泥"),
    SCOUT: Text("Scout", "偵察"),
    REDEPLOY: Text("Redeploy", "再配置"),
    DESERTER: Text("Deserter", "脱走"),
    TRAITOR: Text("Traitor", "裏切り"),
}


class TacticsDeck(Deck):
    def __init__(self) -> None:
        names = [f"{colour}{value}" for colour in _COLOURS for value in range(1, 11)]
        spellings = {name.ja: tactic for tactic, name in TACTIC_NAMES.items()}
        for card, name in enumerate(names):
            for colour in (name[0], _COLOURS[name[0]].ja):
                spellings[colour + name[1:]] = spellings[name[1:] + colour] = Card(card)
        names += [name.en.upper() for name in TACTIC_NAMES.values()]
        super().__init__(names, names, spellings, "R1, O10, Y5, G7, B9, P2, FOG, SCOUT")

    def back(self, card: Card) -> int:
        return back_of(card)

    def spoken(self, card: Card, voice: Voice) -> str:
        name = self.names[card]
        if not voice.plain:
            return name
        if is_troop(card):
            colour, value = _COLOURS[name[0]], name[1:]
            return voice.choose(f"{colour.en} {value}", f"{colour.ja}の{value}")
        return voice.choose(TACTIC_NAMES[card].en, f"「{TACTIC_NAMES[card].ja}」")


DECK: Final = TacticsDeck()
