"""The sixty troops and the ten tactics, and sets of them.

Troop `10 * colour + value - 1` comes first, and the tactics follow. A set of all seventy would not
fit a machine word, and so would be slow. `MixedCards` therefore keeps troops and tactics apart.
"""

from typing import Final, NewType

from cardrules.core.bits import bit_count, indexes
from cardrules.core.cards import (
    NO_CARDS,
    Card,
    Cards,
    CardSet,
    Deck,
    cards_in,
    has,
    only,
    with_card,
    without_card,
)
from cardrules.core.errors import Inconsistent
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
DECK_NAMES: Final = ("DECK_TROOP", "DECK_TACTIC")


def is_troop(card: Card) -> bool:
    return card < TROOPS


def back_of(card: Card) -> Back:
    return TROOP if is_troop(card) else TACTIC


def without_tactic(tactics: Tactics, tactic: Card) -> Tactics:
    return Tactics(tactics & ~(1 << tactic - TROOPS))


def is_one_of(card: Card, tactics: Tactics) -> bool:
    return card >= TROOPS and tactics >> card - TROOPS & 1 != 0


def tactics_in(tactics: Tactics) -> list[Card]:
    return [Card(TROOPS + bit) for bit in indexes(tactics)]


def _tactic_set(*listed: Card) -> Tactics:
    return Tactics(sum([1 << tactic - TROOPS for tactic in listed]))


ALL_CARDS: Final = CardSet((1 << CARDS) - 1)
ALL_TROOPS: Final = CardSet((1 << TROOPS) - 1)
LEADERS: Final = _tactic_set(ALEXANDER, DARIUS)
# These stand for a troop.
WILDS: Final = _tactic_set(ALEXANDER, DARIUS, CAVALRY, SHIELD)
# These lie at a flag and take no place there.
WEATHER: Final = _tactic_set(FOG, MUD)
# These act once, and go to the discards.
RUSES: Final = _tactic_set(SCOUT, REDEPLOY, DESERTER, TRAITOR)
ALL_TACTICS: Final = Tactics(WILDS | WEATHER | RUSES)


class MixedCards:
    """Troops and tactics: a hand, a side of a flag, or the discards. It never changes."""

    def __init__(self, troops: CardSet, tactics: Tactics) -> None:
        self.troops: Final = troops
        self.tactics: Final = tactics
        # How many places the cards take at a flag.
        self.places: Final[int] = bit_count(troops) + (bit_count(tactics & WILDS) if tactics else 0)

    def has(self, card: Card) -> bool:
        return has(self.troops, card) if is_troop(card) else is_one_of(card, self.tactics)

    def has_any(self, tactics: Tactics) -> bool:
        return self.tactics & tactics != 0

    def wilds(self) -> Tactics:
        return Tactics(self.tactics & WILDS)

    def plus(self, card: Card) -> "MixedCards":
        if is_troop(card):
            return MixedCards(with_card(self.troops, card), self.tactics)
        return MixedCards(self.troops, Tactics(self.tactics | 1 << card - TROOPS))

    def minus(self, card: Card) -> "MixedCards":
        if is_troop(card):
            return MixedCards(without_card(self.troops, card), self.tactics)
        return MixedCards(self.troops, without_tactic(self.tactics, card))

    def troop_count(self) -> int:
        return bit_count(self.troops)

    def tactic_count(self) -> int:
        return bit_count(self.tactics)

    def size(self) -> int:
        return self.troop_count() + self.tactic_count()

    def members(self) -> list[Card]:
        troops = cards_in(self.troops)
        return troops + tactics_in(self.tactics) if self.tactics else troops

    def as_set(self) -> CardSet:
        return CardSet(self.troops | self.tactics << TROOPS) if self.tactics else self.troops


EMPTY: Final = MixedCards(NO_CARDS, Tactics(0))


def mixed(cards: list[Card]) -> MixedCards:
    troops, tactics = NO_CARDS, Tactics(0)
    for card in cards:
        if has(troops, card) if is_troop(card) else is_one_of(card, tactics):
            raise Inconsistent(f"{DECK.names[card]} is in two places")
        if is_troop(card):
            troops = with_card(troops, card)
        else:
            tactics = Tactics(tactics | 1 << card - TROOPS)
    return MixedCards(troops, tactics) if cards else EMPTY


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

    def face(self, card: Card, voice: Voice) -> tuple[str, str, str]:
        if is_troop(card):
            name = self.names[card]
            return self.spoken(card, voice), name[1:], _COLOURS[name[0]].en
        words = TACTIC_NAMES[card].in_language(voice.language)
        return words, words, ""


DECK: Final[Deck] = TacticsDeck()


def in_words(card: Card) -> Cards:
    return Cards(DECK, only(card))
