"""What the two games of flags share: formation against formation, and every way to hold flags."""

from collections.abc import Iterator
from functools import partial
from itertools import combinations, product
from random import Random

from cardrules import Game
from cardrules_conformance.common import Json
from cardrules_conformance.engine import whole_position
from cardrules_conformance.games.faces import Faces, faces_of
from cardrules_conformance.games.knowledge import Situation, Start, piles

REQUIRED = frozenset(("hands", "turn", "flags", "sides", "owner", "cards"))
SPENT = ("played", "passes", "scoutDraws")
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


def duels(
    needs: Json, mine: tuple[str, ...] = (), theirs: tuple[str, ...] = (), every: int = 1
) -> Iterator[Situation]:
    """Each kind against each, complete or not, with these special cards on the two sides.

    Of unlike kinds, only one pair in `every` is kept.
    """
    pairs = product(range(len(_SHAPES)), range(len(_SHAPES)), range(3))
    for index, (kind, other, lacking) in enumerate(pairs, len(mine + theirs)):
        steps = (-1, 0, 1) if kind == other else (0,) if index % every == 0 else ()
        for step in steps:
            yield Situation(partial(_duel, (kind, other), step, lacking, (mine, theirs)), needs)


def holdings(flags: int) -> Iterator[Situation]:
    """Each set of flags that a player can hold without having won, as they take one more."""
    for count in range(flags // 2 + 1):
        for held in combinations(range(flags), count):
            if not any({flag, flag + 1, flag + 2} <= set(held) for flag in held):
                yield from [Situation(partial(_taking, held))] * 2


def last_cards(hand_size: int) -> Iterator[Situation]:
    for left, held, _ in product(range(4), range(1, hand_size + 1), range(2)):
        yield Situation(partial(_running_out, left, held))


def _duel(
    kinds: tuple[int, int],
    step: int,
    lacking: int,
    specials: tuple[tuple[str, ...], tuple[str, ...]],
    deal: Game,
    rng: Random,
) -> Start:
    """The player to act completes a side, against one that lacks so many cards."""
    faces, position = faces_of(deal.game), whole_position(deal)
    cards, size = _Cards(faces, position, rng), 3 + ("MUD" in specials[0] + specials[1])
    rank = faces.some_rank(rng)
    sides = []
    for kind, lowest, special in zip(kinds, (rank, rank + step), specials, strict=True):
        wild = [card for card in special if card in _WILD]
        sides.append(wild + cards.formation(_SHAPES[kind], lowest, size)[len(wild) :])
    last = sides[0].pop()
    completion = [sides[1].pop() for _ in range(min(lacking, len(sides[1])))]
    for side, special in zip(sides, specials, strict=True):
        side += [card for card in special if card in _WEATHER]
    turn, at = rng.randrange(2), rng.randrange(len(position["flags"]))
    order = 1 if turn == 0 else -1
    flags: list[Json] = [{} for _ in position["flags"]]
    flags[at] = {"sides": piles(sides[::order])}
    if rng.random() < 0.5:
        # What would have completed the other side is gone, at a closed flag.
        flags[at - 1] = {"owner": 1 - turn, "sides": piles([completion[:1], []])}
    hands = [[last, *cards.any_cards(1)], cards.any_cards(1)]
    built = {"hands": piles(hands[::order]), "flags": flags, "turn": turn}
    return Start(built, [f"play {last} {at}", f"claim {at}"], _turns_to_claim(deal))


def _taking(held: tuple[int, ...], deal: Game, rng: Random) -> Start:
    faces, count = faces_of(deal.game), len(whole_position(deal)["flags"])
    turn, others = rng.randrange(2), [flag for flag in range(count) if flag not in held]
    at, *others = rng.sample(others, len(others))
    flags: list[Json] = [{"owner": turn} if flag in held else {} for flag in range(count)]
    for flag in others[: rng.randint(0, count // 2)]:
        flags[flag] = {"owner": 1 - turn}
    *best, last = [faces.card(faces.ranks - step, faces.suits[0]) for step in (1, 2, 3)]
    order = 1 if turn == 0 else -1
    flags[at] = {"sides": piles([best, []][::order])}
    hands = [[last, faces.card(0, faces.suits[1])], [faces.card(1, faces.suits[1])]]
    built = {"hands": piles(hands[::order]), "flags": flags, "turn": turn}
    return Start(built, [f"play {last} {at}"], _turns_to_claim(deal))


def _running_out(left: int, held: int, deal: Game, rng: Random) -> Start:
    """A table so full that the stock has only `left` cards."""
    position, free = whole_position(deal), faces_of(deal.game).shuffled(rng)
    hand_size = len(position["hands"][0]["cards"])
    hands = [[free.pop() for _ in range(count)] for count in (held, hand_size)]
    places = [side for side in range(2 * len(position["flags"])) for _ in range(3)]
    rng.shuffle(places)
    sides: list[list[str]] = [[] for _ in range(2 * len(position["flags"]))]
    for side in places[rng.randint(0, 3) :]:
        if len(free) > left:
            sides[side].append(free.pop())
    flags: list[Json] = [{"sides": piles(sides[at : at + 2])} for at in range(0, len(sides), 2)]
    for flag in flags:
        if all(len(side["cards"]) == 3 for side in flag["sides"]):
            flag["firstComplete"] = rng.randrange(2)
    built: Json = {"hands": piles(hands), "flags": flags}
    if "discards" in position:
        built["discards"] = {"cards": free[left:]}
    return Start(built, turns=4)


def _turns_to_claim(deal: Game) -> int:
    return 4 if deal.rules.get("claimBeforePlay") else 2 if deal.rules["manualClaims"] else 1


def contested_flags(deal: Game, rng: Random) -> Json:
    """Sides that tie, or nearly, and proofs that hang on one card."""
    position = whole_position(deal)
    table = _Cards(faces_of(deal.game), position, rng)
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


class _Cards:
    """The cards that are still free, while a position is put together."""

    def __init__(self, faces: Faces, position: Json, rng: Random) -> None:
        self._faces, self._rng = faces, rng
        self.free = faces.shuffled(rng)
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
            cards = self.formation(_SHAPES[kind % len(_SHAPES)], rank, size)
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

    def formation(self, shape: tuple[tuple[int, ...], bool], rank: int, size: int) -> list[str]:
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
