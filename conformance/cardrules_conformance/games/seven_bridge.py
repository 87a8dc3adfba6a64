"""Seven Bridge: runs of every length, tables of every size, every claim, and every charge."""

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import product
from random import Random

from cardrules import Game
from cardrules_conformance.common import Json
from cardrules_conformance.engine import set_up
from cardrules_conformance.games.faces import RANKS, Faces, faces_of
from cardrules_conformance.games.knowledge import Knowledge, Situation, Start, piles

_FIRST_EDITION_FIELDS = """
    hands stock discards melds turn phase discarder deal scores starter reshufflesUsed yetToPlay
    openedThisTurn justDrew charges received
"""
_PLAYERS = range(2, 7)
_SUITS = "SHDC"
_SEVEN = 6
_HAND = 7
_MOST_RESHUFFLES = 10
# Four lone 7s, and sets or runs of three from all but a card for each of two hands.
_MOST_MELDS = 19
# The fields that only one option reads, with that option.
_READ_BY = {
    "justDrew": "nikoNiko",
    "openedThisTurn": "oneTurnDoubles",
    "yetToPlay": "noFirstRoundClaims",
}
_LOOSEST = {
    "claimNeedsMeld": False,
    "discardToGoOut": False,
    "noFirstRoundClaims": False,
    "twoCardSevens": True,
    "aceLowOnly": False,
    "roundTheCorner": True,
}


def situations() -> Iterator[Situation]:
    for length, first in product(range(1, len(RANKS) + 1), range(len(RANKS))):
        for on_table, _ in product((False, True), range(2 if length < 5 else 1)):
            yield Situation(partial(_run, length, first, on_table))
    for size, rank, on_table in product(range(1, 5), range(len(RANKS)), (False, True)):
        yield Situation(partial(_set, size, rank, on_table))
    for count, _ in product(range(_MOST_MELDS + 1), range(2)):
        yield Situation(partial(_crowded_table, count), players=2 if count > 16 else None)
    for players in _PLAYERS:
        for discarder, holder in product(range(players), repeat=2):
            yield Situation(partial(_claim, discarder, holder, None), players=players)
    for rank, _ in product(range(len(RANKS)), range(3)):
        yield Situation(partial(_claim, 0, 1, rank))
    for rank, sevens in product(range(len(RANKS)), range(len(_SUITS) + 1)):
        yield Situation(partial(_going_out, rank, sevens), density=0.6)
    for side, offset, _ in product((-1, 1), (-1, 0, 1), range(2)):
        needs = {"targetScore": 500, "deals": 3, "winnerCollects": side > 0}
        yield Situation(partial(_reaching, side, offset), needs)
    for allowed, spare, left in product(range(_MOST_RESHUFFLES + 1), (0, 1), (0, 1)):
        yield Situation(partial(_short_stock, spare, left), {"reshuffles": allowed})


def _run(length: int, first: int, on_table: bool, deal: Game, rng: Random) -> Start:
    """A run that may go round the corner: on the table with its neighbours in hand, or in hand."""
    faces, suit = faces_of(deal.game), rng.choice(_SUITS)
    run = [faces.card(first + step, suit) for step in range(length)]
    beside = [faces.card(first + step, suit) for step in (-1, length, -2, length + 1)]
    beside = [card for card in dict.fromkeys(beside) if card not in run]
    if on_table:
        beside.append(faces.card(first, _SUITS[_SUITS.index(suit) - 1]))
    return _meld_or_lay_off(run, beside, on_table, deal, rng)


def _set(size: int, rank: int, on_table: bool, deal: Game, rng: Random) -> Start:
    faces = faces_of(deal.game)
    cards = [faces.card(rank, suit) for suit in rng.sample(_SUITS, 4)]
    beside = [*cards[size:], faces.card(rank + rng.choice((-1, 1)), cards[0][-1])]
    return _meld_or_lay_off(cards[:size], beside, on_table, deal, rng)


def _meld_or_lay_off(
    cards: list[str], beside: list[str], on_table: bool, deal: Game, rng: Random
) -> Start:
    jokers = ["JK"] * rng.randint(0, deal.rules.get("jokers", 0)) if len(cards) < 6 else []
    if not on_table:
        hand = cards + beside[: rng.randint(0, 1)] + jokers
        return _table(deal, rng, [hand], [], [" ".join(["meld", *cards])], turns=rng.randint(1, 2))
    hand = beside + jokers
    return _table(deal, rng, [hand], [cards], [f"layoff {card} 0" for card in hand])


def _crowded_table(count: int, deal: Game, rng: Random) -> Start:
    """So many melds, with a card in hand for the last of them."""
    faces = faces_of(deal.game)
    sevens = [[faces.card(_SEVEN, suit)] for suit in _SUITS]
    runs = [
        [faces.card(first + step, suit) for step in range(3)]
        for suit, first in product(_SUITS, (0, 3, 7, 10))
    ]
    # The run from the 8 of clubs is never laid, so that the 8 can join the lone 7.
    spare = runs.pop(-2)
    melds = (rng.sample(sevens[:-1] + runs, _MOST_MELDS - 1) + sevens[-1:])[_MOST_MELDS - count :]
    moves = [f"layoff {spare[0]} {meld}" for meld in (count - 1, count)]
    return _table(deal, rng, [spare if count < _MOST_MELDS else spare[:2]], melds, moves)


def _claim(discarder: int, holder: int, rank: int | None, deal: Game, rng: Random) -> Start:
    """A discard that one player can pon, and the next player can chi in every way."""
    faces, players = faces_of(deal.game), deal.players
    rank = faces.some_rank(rng) if rank is None else rank
    thrown, *pair = [faces.card(rank, suit) for suit in rng.sample(_SUITS, 4)]
    hands: list[list[str]] = [[thrown], *[[] for _ in range(players - 1)]]
    hands[(holder - discarder) % players] += pair[: rng.choice((2, 2, 3))]
    hands[1] += [
        faces.card(rank + step, thrown[-1]) for step in (-2, -1, 1, 2) if rng.random() < 0.8
    ]
    for _ in range(rng.randint(0, deal.rules.get("jokers", 0))):
        rng.choice(hands[1:]).append("JK")
    hands[0].append(faces.card(rank + 5, "S"))
    melds = [[faces.card(_SEVEN, suit)] for suit in _SUITS if rng.random() < 0.3]
    melds = [meld for meld in melds if not any(meld[0] in hand for hand in hands)]
    return _table(deal, rng, hands, melds, [f"discard {thrown}"], players + 2, discarder)


def _going_out(rank: int, sevens: int, deal: Game, rng: Random) -> Start:
    """The next player is caught with a card of this rank, and so many 7s."""
    faces = faces_of(deal.game)
    caught = [faces.card(rank, "S"), *[faces.card(_SEVEN, suit) for suit in _SUITS[:sevens]]]
    caught = [*dict.fromkeys(caught), *["JK"] * rng.randint(0, deal.rules.get("jokers", 0))]
    hand = ["2H", "3H", "4H", "KD"][rng.choice((0, 0, 3)) :]
    first = "meld 2H 3H 4H" if len(hand) > 1 else "discard KD"
    return _table(deal, rng, [hand, caught], [], [first], turns=2)


def _reaching(side: int, offset: int, deal: Game, rng: Random) -> Start | None:
    """A deal that takes the highest or the lowest total to the target, or a point either side."""
    start = _table(deal, rng, [["KD"]], [], ["discard KD"])
    position: Json = start.position | {"deal": 1, "scores": [0] * deal.players, "yetToPlay": []}
    if not deal.rules.get("targetScore") or deal.rules["deals"] < 3:
        return None
    changes = set_up(deal.game, deal.rules, position).apply("discard KD").scores
    player = max(range(deal.players), key=lambda each: side * changes[each])
    position["scores"][player] = side * (deal.rules["targetScore"] + offset) - changes[player]
    return start._replace(position=position)


def _short_stock(spare: int, left: int, deal: Game, rng: Random) -> Start:
    """A draw with `left` cards in the stock, and `spare` reshuffles still allowed."""
    cards = faces_of(deal.game).shuffled(rng) + ["JK"] * deal.rules.get("jokers", 0)
    rng.shuffle(cards)
    position = {
        "hands": piles([cards.pop(), cards.pop()] for _ in range(deal.players)),
        "stock": {"cards": [cards.pop() for _ in range(left)]},
        "discards": {"cards": cards},
        "turn": rng.randrange(deal.players),
        "reshufflesUsed": max(0, deal.rules["reshuffles"] - spare),
    }
    return Start(position | _match(deal, rng), ["draw"])


def _table(
    deal: Game,
    rng: Random,
    hands: list[list[str]],
    melds: list[list[str]],
    moves: Sequence[str],
    turns: int = 1,
    turn: int | None = None,
) -> Start:
    """The first hand's player has drawn. Most melds are theirs, and the others sit in order."""
    players = deal.players
    turn = rng.randrange(players) if turn is None else turn
    taken = {card for cards in hands + melds for card in cards}
    free = [card for card in faces_of(deal.game).shuffled(rng) if card not in taken]
    hands = [*hands, *[[] for _ in range(players - len(hands))]]
    for hand in hands[1:]:
        hand += [free.pop() for _ in free[: not hand or rng.randint(0, 1)]]
    owners = [turn if rng.random() < 0.7 else rng.randrange(players) for _ in melds]
    position = {
        "hands": piles(hands[(player - turn) % players] for player in range(players)),
        "melds": [{"owner": o, "cards": cards} for o, cards in zip(owners, melds, strict=True)],
        "turn": turn,
        "phase": "PHASE_PLAY",
        "yetToPlay": [] if melds or rng.random() < 0.7 else _yet_to_play(turn, players, rng),
    }
    return Start(position | _match(deal, rng), moves, turns)


def late_deal(deal: Game, rng: Random) -> Start:
    """Melds to lay off on, hands of pairs, and a stock that is running out."""
    faces = faces_of(deal.game)
    free = faces.shuffled(rng)
    melds: list[Json] = []
    near: list[str] = []
    for _ in range(rng.choice((0, 0, 1, 2, 3))):
        cards, neighbours = _meld(faces, rng)
        if all(card in free for card in cards):
            melds.append({"owner": rng.randrange(deal.players), "cards": cards})
            free = [card for card in free if card not in cards]
            near += neighbours
    theme = faces.theme(rng.choice((4, 8)), rng)
    wanted = rng.sample(near, len(near)) + theme if rng.random() < 0.7 else theme
    turn = rng.randrange(deal.players)
    sizes = [rng.randint(1, 4) for _ in range(deal.players)]
    if rng.random() < 0.25:
        wanted, sizes[turn] = _pairs(faces, rng) + wanted, _HAND
    order = list(dict.fromkeys(card for card in wanted + free if card in free))
    # The discard on offer lies among the cards of the player to act, so that it can be claimed.
    offered = order.pop(rng.randint(0, sizes[turn]) if sizes[turn] < _HAND else -1)
    hands: list[Json] = [{} for _ in sizes]
    stock: list[str] = []
    for offset in range(deal.players):
        player = (turn + offset) % deal.players
        hands[player] = {"cards": [order.pop(0) for _ in range(min(sizes[player], len(order)))]}
        stock += [order.pop(0) for _ in order[:1]]
    running_out = rng.random() < 0.3
    if running_out:
        order += stock[rng.randint(0, 1) :]
        stock = [card for card in stock if card not in order]
    for _ in range(deal.rules.get("jokers", 0)):
        _add_joker(melds, [hands[turn]["cards"], rng.choice(hands)["cards"], stock], rng)
    position = {
        "hands": hands,
        "stock": {"cards": stock},
        "discards": {"cards": [*order, offered] if running_out else [offered]},
        "melds": melds,
        "turn": turn,
        "yetToPlay": [] if melds else _yet_to_play(turn, deal.players, rng),
        "reshufflesUsed": max(0, deal.rules["reshuffles"] - rng.choice((0, 0, 1))),
    }
    return Start(position | _match(deal, rng), turns=rng.choice((1, 2, 3, 4, 7)))


def _add_joker(melds: list[Json], places: list[list[str]], rng: Random) -> None:
    """In place of a card of a meld, or else in one of the places."""
    cards = rng.choice(melds)["cards"] if melds and rng.random() < 0.4 else []
    if len(cards) < 3 or any(card.startswith("JK") for card in cards):
        rng.choice(places).insert(0, "JK")
        return
    at = rng.randrange(len(cards))
    cards[at] = f"JK={cards[at]}" if cards[0][-1] == cards[1][-1] else "JK"


def _match(deal: Game, rng: Random) -> Json:
    """Most often the last deal, with totals that are close to each other and to any target."""
    deals, target = deal.rules["deals"], deal.rules.get("targetScore", 0)
    number = deals - 1 if rng.random() < 0.6 else rng.randrange(deals)
    totals = [0, -10, -20] if not target else [0, *(min(0, gap - target) for gap in (2, 10, 20))]
    scores = [rng.choice(totals) if number else 0 for _ in range(deal.players)]
    return {"deal": number, "scores": scores}


def _yet_to_play(turn: int, players: int, rng: Random) -> list[int]:
    """Any but the player before, who has just discarded."""
    return sorted((turn + offset) % players for offset in range(players - 1) if rng.random() < 0.5)


def _meld(faces: Faces, rng: Random) -> tuple[list[str], list[str]]:
    """A meld, and the cards that would extend it or nearly so."""
    suit = rng.choice(faces.suits)
    if rng.random() < 0.25:
        rank = rng.choice((_SEVEN, faces.some_rank(rng)))
        cards = [faces.card(rank, each) for each in rng.sample(faces.suits, 4)]
        count = rng.randint(1, 3) if rank == _SEVEN else 3
        return cards[:count], [
            *cards[count:],
            faces.card(rank + 1, suit),
            faces.card(rank - 1, suit),
        ]
    length = rng.choice((1, 2, 3, 3, 3, 4, 11, 12))
    highest = faces.ranks + 1 - length
    first = rng.choice((0, 1, highest - 1, highest, rng.randint(0, highest)))
    if length < 3:
        first = _SEVEN - rng.randrange(length)
    beside = [faces.card(rank, suit) for rank in (first - 1, first + length, first + length + 1)]
    run = [faces.card(rank, suit) for rank in range(first, first + length)]
    return run, [*beside, faces.card(first, rng.choice(faces.suits))]


def _pairs(faces: Faces, rng: Random) -> list[str]:
    """Eight cards or more that pair up, or just fail to."""
    counts = rng.choice(((2, 2, 2, 2), (2, 2, 2, 2), (4, 2, 2), (4, 4), (3, 3, 2), (3, 2, 2, 1)))
    ranks = rng.sample(range(faces.ranks), len(counts))
    cards = [
        faces.card(rank, suit)
        for rank, count in zip(ranks, counts, strict=True)
        for suit in rng.sample(faces.suits, count)
    ]
    return rng.sample(cards, len(cards))


def _option_value(name: str, players: int, rng: Random) -> object:
    if name == "cardCharges":
        return rng.sample(range(30), len(RANKS))
    if name == "jokerCharge":
        return rng.choice((0, 1, 25, 50, 100))
    return rng.choice((20, 30, 40)) if name == "targetScore" else None


def _loosened(rules: Json, position: Json) -> tuple[Json, Json]:
    return {name: _LOOSEST.get(name, value) for name, value in rules.items()}, position


def _dealt(rules: Json, before: Json | None, after: Json) -> Json:
    if before is None or before["deal"] != after["deal"]:
        return {name: after[name] for name in ("hands", "stock", "discards")}
    # The discards became the stock, and its first card has been drawn.
    drawn = list(after["hands"][after["turn"]]["cards"])
    for card in before["hands"][after["turn"]]["cards"]:
        drawn.remove(card)
    return {"stock": {"cards": drawn + after["stock"]["cards"], "hidden": 0}}


KNOWLEDGE = Knowledge(
    options_by_edition=(10, 18),
    first_edition_fields=frozenset(_FIRST_EDITION_FIELDS.split()),
    required=frozenset(("hands", "turn", "melds", "owner", "cards")),
    spent=(*_READ_BY, "starter", "reshufflesUsed", "discarder", "window"),
    idle=lambda rules, position: [name for name, option in _READ_BY.items() if not rules[option]],
    by_player=("hands", "scores", "charges"),
    player_fields=("turn", "owner", "discarder", "starter"),
    hard_start=late_deal,
    hard_share=0.97,
    situations=situations,
    option_values=_option_value,
    loosened=_loosened,
    can_read_move=lambda rules, move: "JK" not in move or bool(rules.get("jokers")),
    shuffle_counters=("deal", "reshufflesUsed"),
    dealt=_dealt,
)
