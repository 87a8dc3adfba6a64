"""Daifugō: every shape of play against every other, every rank's effect, the tax and the places."""

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import cycle, product
from random import Random
from typing import NamedTuple

from cardrules import Game, InvalidArgument
from cardrules_conformance.common import Json
from cardrules_conformance.engine import set_up, whole_position
from cardrules_conformance.games.daifugo import effects
from cardrules_conformance.games.faces import Faces, faces_of
from cardrules_conformance.games.knowledge import Knowledge, Situation, Start, piles
from cardrules_conformance.shuffling import later_shuffle

_FIRST_EDITION_FIELDS = """
    hands trick passed turn revolution seating finished previousOrder phase played setAside deal
    scores fallen received receiver lockedSuits rankLocked jackBack reversed skipped mustLead
    fouled effectsDue
"""
_REVOLUTIONS = ("revolution", "sequenceRevolution", "coup", "sevenRevolution", "omen", "emperor")
_OF_A_TRICK = ("trick", "passed", "skipped", "lockedSuits", "rankLocked", "jackBack")
_TIMED = ("revolution", "omen", "jackBack", "reversed", "skipped", "lockedSuits", "rankLocked")
_PLAYERS = range(2, 7)
_SUITS = "SHDC"
# Weakest first, with the two places beyond the ends where only a joker can stand.
_RANKS = ("-", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A", "2", "+")
_NATURAL_RANKS = range(1, len(_RANKS) - 1)
_THREE = 2
# The ranks and sizes of the sets whose effects can outlast a turn.
_LASTING = (("J", 1), ("J", 2), ("9", 1), ("6", 3), ("7", 3), ("9", 3), ("4", 4))
# How many suits and how many ranks the plays of a random table have.
_USUAL_SHAPES = ((1, 1), (1, 1), (2, 1), (2, 1), (3, 1), (4, 1), (1, 3), (1, 3), (1, 4), (1, 5))


class Shape(NamedTuple):
    """`kind` is `set` (a single is a set of one), `sequence` or `emperor`."""

    kind: str
    size: int

    @property
    def length(self) -> int:
        return 1 if self.kind == "set" else self.size

    @property
    def lowest_ranks(self) -> range:
        """Where it can begin. Only the longest sequences must go beyond the ends."""
        if self.length > len(_NATURAL_RANKS):
            return range(len(_RANKS) - self.length + 1)
        return range(1, len(_RANKS) - self.length)

    @property
    def needs(self) -> Json:
        if self.kind == "emperor":
            return {"emperor": True}
        if self.kind == "set":
            return {"wildJokers": True, "jokers": 2} if self.size > len(_SUITS) else {}
        beyond = {"wildJokers": True, "jokers": 2, "jokersExtendSequences": True}
        return beyond if self.size > len(_NATURAL_RANKS) else {}

    def play(self, lowest: int, suits: Sequence[str], jokers: Sequence[int] = ()) -> list[str]:
        """Its words, with jokers at these places and wherever there is no such card."""
        if self.kind == "set":
            faces = [_RANKS[lowest] + suit for suit in suits[: self.size]]
            words = ["JK" if at in jokers else face for at, face in enumerate(faces)]
            return words + ["JK"] * (self.size - len(words))
        suits = suits if self.kind == "emperor" else [suits[0]] * self.size
        faces = [_RANKS[lowest + at] + suits[at] for at in range(self.size)]
        return [f"JK={f}" if at in jokers or f[0] in "-+" else f for at, f in enumerate(faces)]


_SHAPES = (
    *(Shape("set", size) for size in range(1, 7)),
    *(Shape("sequence", size) for size in range(3, len(_RANKS) + 1)),
    Shape("emperor", 4),
)


def situations() -> Iterator[Situation]:
    for led, answer in product(_SHAPES, repeat=2):
        needs = led.needs | answer.needs
        if led != answer:
            for step in (-1, 1):
                yield Situation(partial(_answering, led, answer, step, False), needs)
            continue
        steps = sorted({-led.length, 1 - led.length, -1, 0, 1, led.length - 1, led.length})
        for step, revolution, density in product(steps, (False, True), (0.15, 0.7)):
            turned = {"revolution": True} if revolution else {}
            build = partial(_answering, led, answer, step, revolution)
            yield Situation(build, needs | turned, density=density)
    for shape in [shape for shape in _SHAPES if 1 < shape.size < 5 and shape.kind != "emperor"]:
        for jokers, step, revolution, _ in product((1, 2), (-1, 0, 1), (False, True), range(3)):
            needs = {"wildJokers": True, "jokers": 2, "revolution": True}
            yield Situation(partial(_answering, shape, shape, step, revolution, wild=jokers), needs)
    for shape in _SHAPES:
        yield from _leads_of(shape)
    for rank, size in _LASTING:
        for other, other_size in product(_NATURAL_RANKS, (size, 0)):
            build = partial(_one_after_another, (_RANKS.index(rank), size), (other, other_size))
            yield Situation(build, density=0.85)
    for players, _ in product(_PLAYERS, range(20)):
        yield Situation(_tax, players=players)
    for players, _ in product(_PLAYERS, range(10)):
        yield Situation(_opening, players=players)
    for players, _ in product(_PLAYERS, range(2)):
        for out, place in product(range(players - 1), range(players)):
            yield Situation(partial(_ending, out, place), players=players)
    for strongest in ("10", "10", "J"):
        needs = {"tenpenChii": True, "deals": 3}
        yield Situation(partial(_weak_hand_next, strongest), needs, max(_PLAYERS))
        yield Situation(
            partial(_weak_hand_next, strongest), needs | {"tenpenChiiSkipsTax": True}, max(_PLAYERS)
        )
    yield from _own_effects()


def _own_effects() -> Iterator[Situation]:
    """Each effect that a table can give a rank, at each size of play, and at the size beside it."""
    ranks = cycle(("3", "4", "A", "2", "3"))
    for effect, count, goes_out in product(effects.EFFECTS, range(5), (False, True)):
        rank = next(ranks)
        needs: Json = {"cardEffects": [effects.entry(rank, count, effect)]}
        needs |= {"foulFinish": True} if effect == "foul" else {}
        shapes = [Shape("set", count or 2), Shape("set", count % 4 + 1), Shape("sequence", 3)]
        for shape in shapes:
            lowest = min(_RANKS.index(rank), shape.lowest_ranks[-1])
            yield Situation(partial(_leading, shape, lowest, 0, goes_out), needs, density=0.4)


def _leads_of(shape: Shape) -> Iterator[Situation]:
    if shape.length > 4:
        for shortest in (shape.size - 1, shape.size, min(shape.size + 1, len(_RANKS))):
            build = partial(_leading, shape, shape.lowest_ranks[0], 0, False)
            yield Situation(build, shape.needs | {"sequenceRevolution": shortest})
        return
    extends = {"wildJokers": True, "jokers": 2, "jokersExtendSequences": True}
    for lowest in (0, len(_RANKS) - shape.length) if shape.kind == "sequence" else ():
        for goes_out, _ in product((False, True), range(4)):
            yield Situation(partial(_leading, shape, lowest, 0, goes_out), extends, density=0.7)
    can_have_joker = shape.kind != "emperor" and shape.size <= len(_SUITS)
    for lowest, goes_out in product(shape.lowest_ranks, (False, True)):
        for density in (0.85, 0.3):
            build = partial(_leading, shape, lowest, 0, goes_out)
            yield Situation(build, shape.needs, density=density)
        if can_have_joker:
            build = partial(_leading, shape, lowest, 1 + (lowest + goes_out) % 2, goes_out)
            yield Situation(build, {"wildJokers": True, "jokers": 2}, density=0.7)


def _answering(
    led: Shape, answer: Shape, step: int, revolution: bool, deal: Game, rng: Random, wild: int = 0
) -> Start | None:
    """One shape is on the table, and the other in hand, `step` ranks above or (if unlike) more."""
    ranks = [
        (low, high)
        for low, high in product(led.lowest_ranks, answer.lowest_ranks)
        if (high - low == step if led == answer else (high - low) * step > 0)
    ]
    for low, high in rng.sample(ranks, min(len(ranks), 12)):
        suits = rng.sample(_SUITS, 4)
        trick, play = led.play(low, suits), answer.play(high, suits[::-1])
        # Where both want a card, a joker must stand in for it.
        shared = [at for at, word in enumerate(play) if word in trick]
        play = answer.play(high, suits[::-1], shared + rng.sample(range(answer.size), wild))
        jokers = _cards(trick + play).count("JK")
        if jokers <= (deal.rules["jokers"] if deal.rules["wildJokers"] else 0):
            hands = _filled(
                [_cards(play)], deal.players, _cards(trick), rng, spare=rng.randint(0, 1)
            )
            position: Json = _seated(deal, rng, hands) | {"revolution": revolution}
            seating = position["seating"]
            before = seating[seating.index(position["turn"]) - 1]
            position["trick"] = {"cards": trick, "player": before}
            return Start(position, [_playing(play), _playing(_cards(play))][: 1 + bool(wild)])
    return None


def _leading(
    shape: Shape, lowest: int, jokers: int, goes_out: bool, deal: Game, rng: Random
) -> Start:
    """The play is led, and the next players hold what might answer or stop it."""
    rules, suits = deal.rules, rng.sample(_SUITS, 4)
    play = shape.play(lowest, suits, rng.sample(range(shape.size), min(jokers, shape.size)))
    revolution = _has_revolutions(rules) and rng.random() < 0.3
    hands = [_cards(play)]
    for _ in range(2):
        lowest += (-1 if revolution else 1) * rng.choice((1, 1, shape.length, -1))
        answers = [["3S"], ["3S", "3H", "3D"], ["4S", "4H", "4D", "4C"], ["4S", "4H"]]
        wanted = rng.choice(answers) if rng.random() < 0.5 else []
        if lowest in shape.lowest_ranks and shape.size <= 4:
            suits = suits if rng.random() < 0.6 else rng.sample(_SUITS, 4)
            wanted = wanted + shape.play(lowest, suits)
        held = [card for hand in hands for card in hand]
        hands.append([card for card in dict.fromkeys(wanted) if card not in held])
    spare = 0 if goes_out else rng.choice((1, 2, shape.size + 1))
    hands = _filled(hands[: deal.players], deal.players, [], rng, spare)
    position = _seated(deal, rng, hands) | {"revolution": revolution}
    return Start(position, [_playing(play)], rng.choice((2, 2, 3)))


def _one_after_another(
    first: tuple[int, int], second: tuple[int, int], deal: Game, rng: Random
) -> Start | None:
    """Two sets, by rank and size. The second answers the first, or with size 0 is led after it."""
    if first[0] == second[0] and first[1] + (second[1] or 4) > len(_SUITS):
        return None
    led = Shape("set", first[1]).play(first[0], _SUITS)
    then = Shape("set", second[1] or rng.choice((3, 4, 4))).play(second[0], _SUITS[::-1])
    hands = [led, then] if second[1] else [led + then]
    hands = _filled(hands, min(rng.randint(2, 3), deal.players), [], rng, spare=rng.randint(1, 2))
    later = [_playing(then)] if second[1] else [_playing(then), "pass"]
    return Start(_seated(deal, rng, hands), [_playing(led)], 3 if second[1] else 5, later)


def _opening(deal: Game, rng: Random) -> Start:
    return Start(whole_position(deal), turns=2)


def _tax(deal: Game, rng: Random) -> Start:
    """Hands from so few ranks that the strongest cards often tie."""
    rules, players = deal.rules, deal.players
    lowest = rng.randint(1, len(_RANKS) - 2 - players)
    cards = [rank + suit for rank in _RANKS[lowest : lowest + players + 1] for suit in _SUITS]
    rng.shuffle(cards)
    hands = [cards[player::players][: rng.randint(3, 4)] for player in range(players)]
    order = rng.sample(range(players), players)
    if rng.random() < 0.6 and rules["leadCard"] not in cards:
        rng.choice(hands).append(rules["leadCard"])
    for _ in range(rules["jokers"]):
        hands[rng.choice((order[-1], order[-1], order[-2], order[0]))].append("JK")
    position = {
        "hands": piles(hands),
        "phase": "PHASE_TAX",
        "turn": order[-1],
        "previousOrder": order,
        "seating": order[::-1] if rng.random() < 0.7 else rng.sample(order, players),
        "deal": rules["deals"] - 1,
    }
    return Start(position, turns=5)


def _ending(out: int, place: int, deal: Game, rng: Random) -> Start:
    """`out` are out, the player who came in this `place` leads, and all have a card or two."""
    hands = _filled([], deal.players - out, [], rng)
    if rng.random() < 0.4:
        foul = rng.choice(("2H", "8H", "3S", "3H", "JK"))
        hands = [[card for card in hand if card != foul] or [foul] for hand in hands]
        if [foul] not in hands:
            hands[rng.randrange(2)] = [foul]
    return Start(_seated(deal, rng, hands, place), turns=2 * len(hands))


def _weak_hand_next(strongest: str, deal: Game, rng: Random) -> Start | None:
    """The end of a deal whose loser will be dealt this rank at best."""
    if not deal.rules.get("tenpenChii") or deal.rules["deals"] == 1:
        return None
    for _ in range(150):
        position: Json = _seated(deal, rng, [["4H"], ["5H"]]) | {"deal": 0, "previousOrder": []}
        position |= {
            "finished": position["finished"] + position.pop("fallen") + position.pop("fouled")
        }
        try:
            shuffled = later_shuffle(set_up(deal.game, deal.rules, position), "play 4H")
        except InvalidArgument:
            return None
        loser = position["hands"].index({"cards": ["5H"]})
        hand = shuffled.dealt["hands"][loser]["cards"]
        if "JK" not in hand and max((card[:-1] for card in hand), key=_RANKS.index) == strongest:
            return Start(position, ["play 4H"])
    return None


def answering_hands(deal: Game, rng: Random) -> Start:
    """Hands that answer each other play for play."""
    rules = deal.rules
    out = rng.choice((0, 0, rng.randint(0, deal.players - 2)))
    revolution = _has_revolutions(rules) and rng.random() < 0.4
    hands = _hands(faces_of(deal.game), deal.players - out, -1 if revolution else 1, rng)
    for _ in range(rules["jokers"]):
        _add_joker(rng.choice((hands[0], hands[0], hands[1], rng.choice(hands))), rng)
    position = _seated(deal, rng, hands) | {"revolution": revolution}
    return Start(position, turns=rng.choice((2, 3, 4, 6, 12)))


def _seated(deal: Game, rng: Random, hands: list[list[str]], place: int | None = None) -> Json:
    """The hands go round the table from the player to act, and any other players are out."""
    rules, players = deal.rules, list(range(deal.players))
    number = rules["deals"] - 1 if rng.random() < 0.7 else rng.randrange(rules["deals"])
    order = rng.sample(players, len(players)) if number else []
    seating = order[::-1] or players
    if order and rules["reseatEvery"]:
        seating = rng.sample(players, len(players))
    turn = rng.choice(players) if place is None else (order or players)[place]
    others = seating[seating.index(turn) + 1 :] + seating[: seating.index(turn)]
    out = rng.sample(others, len(players) - len(hands))
    fouled = [player for player in out if rules["foulFinish"] and rng.random() < 0.3]
    finished = [player for player in out if player not in fouled]
    # Under miyako_ochi, the daifugō is out as soon as anyone else has finished.
    fallen = [player for player in order[:1] if rules["miyakoOchi"] and player in finished[1:]]
    held = dict(zip([turn, *[each for each in others if each not in out]], hands, strict=True))
    return {
        "hands": piles(held.get(player, []) for player in players),
        "turn": turn,
        "seating": seating,
        "previousOrder": order,
        "finished": [player for player in finished if player not in fallen],
        "fallen": fallen,
        "fouled": fouled,
        "deal": number,
        "scores": [rng.randint(0, 3) if number else 0 for _ in players],
    }


def _filled(
    hands: list[list[str]], count: int, gone: list[str], rng: Random, spare: int = 0
) -> list[list[str]]:
    """So many hands, none empty. The first gets `spare` more cards."""
    taken = {*gone, *(card for hand in hands for card in hand)}
    free = [card for card in faces_of("daifugo").shuffled(rng) if card not in taken]
    hands = [*hands, *[[] for _ in range(count - len(hands))]]
    extras = [spare, *[rng.randint(0, 1) for _ in hands[1:]]]
    return [
        hand + [free.pop() for _ in range(extra + (not hand))]
        for hand, extra in zip(hands, extras, strict=True)
    ]


def _hands(faces: Faces, count: int, upward: int, rng: Random) -> list[list[str]]:
    """Each has a play of one shape, a little stronger than the one before, and a few more cards."""
    free = faces.shuffled(rng)
    width, length = rng.choice(_USUAL_SHAPES)
    rank, suits = rng.choice((faces.some_rank(rng), rng.randrange(faces.ranks))), faces.suits
    hands = []
    for index in range(count):
        if index == 0 or rng.random() < 0.4:
            suits = rng.sample(suits, len(suits))
        wanted = [faces.card(rank + step, suit) for step in range(length) for suit in suits[:width]]
        if rng.random() < 0.15:
            wanted += [faces.card(_THREE, suit) for suit in "SHDC"[: rng.choice((1, 1, 3, 4))]]
        wanted += rng.sample(free, rng.choice((0, 1, 1, 2)))
        hand = [card for card in dict.fromkeys(wanted) if card in free] or free[:1]
        free = [card for card in free if card not in hand]
        hands.append(hand)
        rank += upward * rng.choice((1, 1, 1, length, length - 1, length + 1, -1))
    return hands


def _add_joker(hand: list[str], rng: Random) -> None:
    """Beside the hand's play, or in place of one of its cards."""
    if rng.random() < 0.5:
        hand.pop(rng.randrange(min(3, len(hand))))
    hand.append("JK")


def _cards(words: list[str]) -> list[str]:
    return [word.partition("=")[0] for word in words]


def _playing(words: list[str]) -> str:
    return " ".join(["play", *words])


def _has_revolutions(rules: Json) -> bool:
    own = [entry["effect"] for entry in rules.get("cardEffects", [])]
    return "revolution" in own or any(rules.get(name) for name in _REVOLUTIONS)


def _can_read_move(rules: Json, move: str) -> bool:
    is_beyond = "=+" in move or "=-" in move
    return not (
        ("JK=" in move and not rules["wildJokers"])
        or (is_beyond and not rules["jokersExtendSequences"])
    )


def _as_if_leading(rules: Json, position: Json) -> tuple[Json, Json] | None:
    if not position.get("trick"):
        return None
    return rules, {name: value for name, value in position.items() if name not in _OF_A_TRICK}


def _rewound(position: Json) -> tuple[Json, str] | None:
    if position["phase"] != "PHASE_EFFECT":
        return None
    play, hands = position["trick"]["cards"], list(position["hands"])
    hands[position["turn"]] = {"cards": hands[position["turn"]]["cards"] + _cards(play)}
    gone = {*_OF_A_TRICK, "phase", "effectsDue", "counteredBy", "received", "receiver"}
    lead = {name: value for name, value in position.items() if name not in gone}
    return lead | {"hands": hands}, _playing(play)


def _option_value(name: str, players: int, rng: Random) -> object:
    if name == "cardEffects":
        return effects.any_entries(rng)
    if name == "largestSet":
        return rng.choice((1, 2, 3, 3, 4, 4, 4, 5, 5, 6))
    return rng.choice((1, 3, 3, 4, 5)) if name == "sequenceRevolution" else None


def _dealt(rules: Json, before: Json | None, after: Json) -> Json:
    dealt = {name: after[name] for name in ("hands", "setAside")}
    every = rules["reseatEvery"]
    is_reseated = before is not None and every and after["deal"] % every == 0
    return dealt | {"seating": after["seating"]} if is_reseated else dealt


KNOWLEDGE = Knowledge(
    options_by_edition=(35, 59),
    edition_of_players={2: 3},
    first_edition_fields=frozenset(_FIRST_EDITION_FIELDS.split()),
    required=frozenset(("hands", "turn", "trick", "cards")),
    spent=(
        *_OF_A_TRICK,
        *_TIMED,
        *("played", "setAside", "mustLead", "effectsDue", "fallen", "fouled"),
    ),
    idle=lambda rules, position: _TIMED if position["phase"] == "PHASE_EFFECT" else (),
    rewound=_rewound,
    timed=_TIMED,
    player_fields=("turn", "player", "receiver"),
    hard_start=answering_hands,
    hard_share=0.97,
    situations=situations,
    changes_for_rank=effects.changes_for_rank,
    option_values=_option_value,
    loosened=_as_if_leading,
    can_read_position=lambda rules, p: not p.get("revolution") or _has_revolutions(rules),
    can_read_move=_can_read_move,
    shuffle_counters=("deal",),
    dealt=_dealt,
    undisturbed={"automaticTribute": False, "tenpenChii": False, "tenpenChiiSkipsTax": False},
)
