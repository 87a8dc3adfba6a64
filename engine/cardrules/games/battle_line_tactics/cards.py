"""The sixty troops and the ten tactics.

Troop `10 * colour + value - 1` comes first, and the tactics follow. A set of all seventy would
not fit a machine word, so a state keeps troops and tactics apart: tactic `card` is bit
`card - TROOPS` of a set of tactics. `joined` makes the whole set that views and messages need.
"""

from typing import Final

from cardrules.core.cards import Deck

TROOPS: Final = 60
ALEXANDER: Final = 60
DARIUS: Final = 61
CAVALRY: Final = 62
SHIELD: Final = 63
FOG: Final = 64
MUD: Final = 65
SCOUT: Final = 66
REDEPLOY: Final = 67
DESERTER: Final = 68
TRAITOR: Final = 69
CARDS: Final = 70

ALL_TROOPS: Final = (1 << 60) - 1
ALL_TACTICS: Final = 0b11_1111_1111
LEADER_BITS: Final = 0b11
WILD_BITS: Final = 0b1111
FOG_BIT: Final = 0b1_0000
MUD_BIT: Final = 0b10_0000
# The tactics that can lie at a flag.
PLACED_BITS: Final = 0b11_1111

# The backs of the cards, which are also their decks.
TROOP: Final = 0
TACTIC: Final = 1
DECK_NAMES: Final = ("DECK_TROOP", "DECK_TACTIC")

_COLOURS: Final = {"R": "赤", "O": "橙", "Y": "黄", "G": "緑", "B": "青", "P": "紫"}
_TACTICS: Final = {
    "ALEXANDER": "アレキサンダー",
    "DARIUS": "ダリウス",
    "CAVALRY": "騎兵",
    "SHIELD": "盾",
    "FOG": "霧",
    "MUD": "泥",
    "SCOUT": "偵察",
    "REDEPLOY": "再配置",
    "DESERTER": "脱走",
    "TRAITOR": "裏切り",
}


def back_of(card: int) -> int:
    return TROOP if card < TROOPS else TACTIC


def joined(troops: int, tactics: int) -> int:
    return troops | tactics << TROOPS


class TacticsDeck(Deck):
    def __init__(self) -> None:
        names = [f"{colour}{value}" for colour in _COLOURS for value in range(1, 11)]
        spellings = {name: TROOPS + place for place, name in enumerate(_TACTICS.values())}
        for card, name in enumerate(names):
            for colour in (name[0], _COLOURS[name[0]]):
                spellings[colour + name[1:]] = spellings[name[1:] + colour] = card
        names += list(_TACTICS)
        super().__init__(names, names, spellings, "R1, O10, Y5, G7, B9, P2, FOG, SCOUT")

    def back(self, card: int) -> int:
        return back_of(card)


DECK: Final = TacticsDeck()
