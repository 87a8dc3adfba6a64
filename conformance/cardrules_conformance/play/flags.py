"""Tables for the games of flags: sides that tie, or nearly, and proofs that hang on one card."""

import random

from cardrules import Game
from cardrules_conformance.basics import Json, whole_position
from cardrules_conformance.play.cards import Faces, faces_of

_WILD = ("JK", "ALEXANDER", "DARIUS", "CAVALRY", "SHIELD")
_WEATHER = ("FOG", "MUD")
# From the strongest kind down: ranks above the first, and whether the suits are the same.
_SHAPES = (
    ((0, 1, 2, 3), True),
    ((0, 0, 0, 0), False),
    ((0, 2, 5, 6), True),
    ((0, 1, 2, 3), False),
    ((0, 0, 3, 4), False),
    ((0, 1, 4, 6), False),
)


def contested_flags(deal: Game, rng: random.Random) -> Json:
    position = whole_position(deal)
    table = _Table(faces_of(deal.game), position, rng)
    busy = rng.choice((0.3, 0.6, 1.0))
    full = rng.random() < 0.15
    flags = [table.flag(full) if full or rng.random() < busy else {} for _ in position["flags"]]
    hands: list[list[str]] = [[], []]
    closed = [flag for flag in flags if not flag and rng.random() < 0.5]
    for flag in closed:
        flag |= {"owner": rng.randrange(2), "sides": [{"cards": []}, {"cards": []}]}
    discards: list[str] = []
    graves = [side["cards"] for flag in closed for side in flag["sides"]]
    graves += [discards] * 3 if "discards" in position else []
    # A card that would complete a side goes where a proof must count it, or must not.
    for card in rng.sample(table.held_back, len(table.held_back)):
        pile = rng.choice(hands if rng.random() < 0.5 or not graves else graves)
        if len(pile) < 3:
            pile.append(card)
    for player, hand in enumerate(hands):
        hand += table.specials(player, rng.randint(0, 3))
        whole = rng.random() < 0.15
        hand += table.any_cards((len(position["hands"][0]["cards"]) if whole else 1) - len(hand))
    built = {"hands": [{"cards": hand} for hand in hands], "flags": flags, "turn": rng.randrange(2)}
    if full and "passes" in position:
        built["passes"] = rng.randint(0, 1)
    if "discards" in position:
        if rng.random() < 0.15:
            discards += table.any_cards(len(table.free) - rng.randint(0, 2))
        built["discards"] = {"cards": discards}
    return built


class _Table:
    def __init__(self, faces: Faces, position: Json, rng: random.Random) -> None:
        self._faces, self._rng = faces, rng
        self.free = rng.sample(list(faces.rank), len(faces.rank))
        self.held_back: list[str] = []
        # Each player has the special cards of their own hand, and half of any deck of them.
        deck = position.get("tacticsStock", {"cards": []})["cards"]
        self._specials = [
            [card for card in hand["cards"] if card not in faces.rank] + deck[player::2]
            for player, hand in enumerate(position["hands"])
        ]

    def any_cards(self, count: int) -> list[str]:
        return [self.free.pop() for _ in range(min(count, len(self.free)))]

    def specials(self, player: int, count: int, among: tuple[str, ...] = ()) -> list[str]:
        own = self._specials[player]
        taken = [card for card in own if not among or card in among][:count]
        for card in taken:
            own.remove(card)
        return taken

    def flag(self, full: bool) -> Json:
        rng = self._rng
        weather = [self.specials(player, rng.choice((0, 0, 1, 2)), _WEATHER) for player in (0, 1)]
        size = 4 if "MUD" in weather[0] + weather[1] else 3
        kind, rank = rng.randrange(len(_SHAPES)), self._faces.some_rank(rng)
        sides = []
        for player in rng.sample((0, 1), 2):
            lacking = 0 if full and rng.random() < 0.85 else rng.choice((0, 0, 0, 1, 1, 1, 2, 3))
            cards = self._formation(_SHAPES[kind % len(_SHAPES)], rank, size)
            if rng.random() < 0.3:
                for wild in self.specials(player, rng.choice((1, 1, 2)), _WILD):
                    self.held_back += cards[-1:]
                    cards = [wild, *cards[:-1]]
            self.held_back += cards[size - lacking :]
            sides.append((player, cards[: size - lacking]))
            kind += rng.choice((0, 0, 0, 1, -1, rng.randrange(len(_SHAPES))))
            rank += rng.choice((0, 0, 0, 1, -1, rng.randint(-4, 4)))
        flag: Json = {
            "sides": [{"cards": cards + weather[player]} for player, cards in sorted(sides)]
        }
        complete = [player for player, cards in sides if len(cards) == size]
        if complete:
            flag["firstComplete"] = complete[0]
            if rng.random() < 0.15:
                flag["owner"] = complete[0]
        return flag

    def _formation(self, shape: tuple[tuple[int, ...], bool], rank: int, size: int) -> list[str]:
        steps, one_suit = shape
        rng, faces = self._rng, self._faces
        suits = rng.sample(faces.suits, len(faces.suits))
        cards: list[str] = []
        for index, step in enumerate(steps[:size]):
            # Now and then one card is off, for near misses and for ties of the sum alone.
            step += rng.choice((-1, 1)) if rng.random() < 0.08 else 0
            order = suits if one_suit else suits[index:] + suits[:index]
            wanted = [faces.card(rank + step, suit) for suit in order]
            card = next((card for card in wanted if card in self.free), None)
            if card is not None:
                self.free.remove(card)
            cards += self.any_cards(1) if card is None else [card]
        return rng.sample(cards, len(cards))
