"""A question for each option of Daifugō. Those that others rest on come first."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from functools import partial
from itertools import product
from random import Random

from cardrules import IllegalMove, InvalidArgument
from cardrules_conformance.common import Json
from cardrules_conformance.detection.matches import read_deals, totals
from cardrules_conformance.detection.probes import (
    ANY_MOVE,
    Duel,
    Probe,
    Probes,
    Reading,
    Table,
    Topic,
    all_of,
    first_deals,
    sketch,
)
from cardrules_conformance.engine import set_up, whole_position
from cardrules_conformance.games.daifugo.effects import (
    EFFECTS,
    NAMED,
    RANKS,
    changes_for_rank,
    effects_in_force,
)
from cardrules_conformance.games.faces import faces_of
from cardrules_conformance.games.knowledge import piles
from cardrules_conformance.shuffling import seed_for

_FOULS = ("jokerFouls", "topRankFouls", "eightFouls", "spadeThreeFouls")
_PASSES = ["pass"] * 6
_LONGEST_SEATING = 12
_TRIES_AT_A_WEAK_HAND = 2500


def _lead(cards: str, *later: str, spare: str = "x", others: str = "", **fields: object) -> Probes:
    """Player 0 plays the cards. With no `spare` cards, that empties the hand."""
    held = " ".join(word.partition("=")[0] for word in cards.split())
    hands = f"{held} {spare}" + (f" | {others}" if others else "")
    return sketch(hands, f"play {cards}", *later, **fields)


def _answer(trick: str, cards: str, *later: str, **fields: object) -> Probes:
    return _lead(cards, *later, trick={"cards": trick.split(), "player": -1}, **fields)  # type: ignore[arg-type]


def _going_out(cards: str, **fields: object) -> Probes:
    return _lead(cards, spare="", deal=-1, **fields)  # type: ignore[arg-type]


def _set_of(rank: str, size: int) -> str:
    return " ".join([*(rank + suit for suit in "HSDC"), "JK", "JK"][:size])


def _in_a_row(first: int, length: int) -> str:
    return " ".join(f"{rank}H" for rank in RANKS[first : first + length])


def _once(probes: Probes) -> Probes:
    """Only the first try, unless a lead must have the lead card and so could spoil that one."""
    return lambda table: [*probes(table)][: 1 + table.rules["leadCardMustBePlayed"]]


def _rank_topics(rank: str) -> Iterator[Topic]:
    sets = [_set_of(rank, size) for size in range(1, 7)]
    named = [option for option, (its_rank, _, _) in NAMED.items() if its_rank == rank]
    yield Duel(
        [*named, "cardEffects"],
        all_of(
            *(_once(_lead(cards, spare=_spare_for(cards))) for cards in sets),
            _rows_with(rank, partial(_lead, spare="x x x x x")),
        ),
        partial(_other_effects, rank, EFFECTS[:-1]),
    )
    upside_down = _going_out(sets[0], revolution=True)
    yield Duel(
        ["cardEffects"],
        all_of(*map(_once, [*map(_going_out, sets), upside_down]), _rows_with(rank, _going_out)),
        partial(_other_effects, rank, EFFECTS[-1:]),
    )


def _rows_with(rank: str, play: Callable[[str], Probes]) -> Probes:
    """Where there are no sets, only a sequence tells an effect of one card from one of any play."""

    def probes(table: Table) -> Iterator[Probe]:
        if table.rules["largestSet"] == 1 and table.rules["effectsInSequences"]:
            at = RANKS.index(rank)
            for first in sorted({max(at - 2, 0), min(at, len(RANKS) - 3)}):
                yield from _once(play(_in_a_row(first, 3)))(table)

    return probes


def _spare_for(cards: str) -> str:
    """Enough for a gift and a discard to leave a card, or a bomb that follows would lapse."""
    return "x " * min(2 * len(cards.split()) + 1, 7)


def _other_effects(rank: str, effects: Sequence[str], rules: Json, probe: Probe) -> Iterator[Json]:
    return changes_for_rank(rules, rank, len(probe.moves[0].split()) - 1, effects)


def _jokers_among_effects(table: Table) -> Iterator[Probe]:
    for rank, count, _ in effects_in_force(table.rules):
        at, with_joker = RANKS.index(rank), f"{_set_of(rank, max(2, count) - 1)} JK"
        row = _in_a_row(min(max(at - 1, 0), len(RANKS) - 3), 3).replace(f"{rank}H", f"JK={rank}H")
        for cards in (with_joker, row):
            yield from _once(_lead(cards, spare="x x x"))(table)
    yield from _lead("8H", "play 4S JK", others="4S JK x")(table)


def _declining(table: Table) -> Iterator[Probe]:
    for rank, count, effect in effects_in_force(table.rules):
        if effect in ("give", "discard"):
            yield from _lead(_set_of(rank, count or 1), "pass", spare="x x")(table)


def _first_out(place: int) -> Probes:
    """The first player to go out had this place in the deal before."""

    def probes(table: Table) -> Iterator[Probe]:
        order = list(range(1, table.sizes[0]))
        order.insert(place % table.sizes[0], 0)
        yield from _going_out("aH", previousOrder=order)(table)

    return probes


def _tax(hands: list[list[str]], turn: int, table: Table) -> Json:
    order = list(range(len(hands)))
    return {
        "hands": piles(hands),
        "phase": "PHASE_TAX",
        "turn": turn,
        "previousOrder": order,
        "seating": order[::-1],
        "deal": table.rules["deals"] - 1,
    }


def _tribute(*strongest: str) -> Probes:
    def probes(table: Table) -> Iterator[Probe]:
        hands = [[rank + suit for suit in "SHD"] for rank in RANKS[: table.sizes[0]]]
        hands[-1] += strongest
        yield Probe(_tax(hands, len(hands) - 1, table), [ANY_MOVE])

    return probes


def _last_gift(count: int) -> Probes:
    """Whole hands, so that somebody holds the lead card, whichever it is."""

    def probes(table: Table) -> Iterator[Probe]:
        players = table.sizes[0]
        for seed in range(count):
            cards = faces_of(table.game).shuffled(Random(seed))
            hands = [cards[player::players] for player in range(players)]
            yield Probe(_tax(hands, int(players > 3), table), [ANY_MOVE])

    return probes


def _suits_in_hand(table: Table) -> Iterator[Probe]:
    for suit in "SHDC":
        hand = " ".join(rank + suit for rank in RANKS)
        yield next(iter(sketch(hand, f"play 6{suit}", f"play K{suit}")(table)))


def _ending(players: int, deal: int = 0, score: int = 0) -> Json:
    """Player 0 ends the deal with 4♥. Each `score` gives the next deal another shuffle."""
    return {
        "hands": piles([["4H"], ["AD"], *[[]] * (players - 2)]),
        "finished": list(range(2, players)),
        "deal": deal,
        "scores": [score] + [0] * (players - 1),
    }


def _new_deals(count: int) -> Probes:
    def probes(table: Table) -> Iterator[Probe]:
        for score in range(count if table.knows_deals and table.rules["deals"] > 1 else 0):
            yield Probe(_ending(table.sizes[0], 0, score), ["play 4H"])

    return probes


def _seatings(table: Table) -> Iterator[Probe]:
    for deal in range(min(table.rules["deals"] - 1, _LONGEST_SEATING) if table.knows_deals else 0):
        for score in range(3 if deal < 4 else 1):
            yield Probe(_ending(max(table.sizes), deal, score), ["play 4H"])


def _seating_changes(*_: object) -> Iterator[Json]:
    yield from ({"keepSeats": keeps, "reseatEvery": 0} for keeps in (False, True))
    yield from ({"reseatEvery": every} for every in range(1, _LONGEST_SEATING + 1))


def _weak_hand(table: Table) -> Iterator[Probe]:
    """An ending after which the loser is dealt nothing above 10. At a small table, that is rare."""
    rules, players = table.rules | {"tenpenChii": True}, max(table.sizes)
    if not table.knows_deals or rules["deals"] == 1 or players < 4:
        return
    with suppress(InvalidArgument, IllegalMove):
        position = whole_position(set_up(table.game, rules, _ending(players)))
        for score in range(_TRIES_AT_A_WEAK_HAND):
            position["scores"][0] = score
            ending = _ending(players, 0, score)
            after = set_up(table.game, rules, ending, seed=seed_for(position)).apply("play 4H")
            if any("handsSwapped" in event for event in after.events):
                yield Probe(ending, ["play 4H"])
                return


def _with_each_lead_card(off: Json, on: Json, *_: object) -> Iterator[Json]:
    yield from (off, on)
    yield from (on | {"leadCard": card} for card in faces_of("daifugo").rank)


def _lead_card_topic(option: str, probes: Probes, uses_it: bool = True) -> Duel:
    changes = partial(_with_each_lead_card, {option: not uses_it}, {option: uses_it})
    return Duel([option, "leadCard"], probes, changes)


def _foul_changes(*_: object) -> Iterator[Json]:
    yield {"foulFinish": False}
    for values in product((True, False), repeat=len(_FOULS)):
        yield {"foulFinish": True} | dict(zip(_FOULS, values, strict=True))


def _read_points(table: Table) -> Json | None:
    players, last = table.sizes[0], table.rules["deals"] - 1
    usual = {"points": [], "lastDealBonus": 0}

    def by_place(deal: int) -> list[int] | None:
        ending = _ending(players, deal)
        scores = totals(table.after(ending, "play 4H", usual), players)
        ours = set_up(table.game, table.rules | usual, ending).apply("play 4H").scores
        order = sorted(range(players), key=lambda player: -ours[player])
        return scores and [scores[player] for player in order]

    if (final := by_place(last)) is None:
        return None
    default = list(range(players))[::-1]
    points = (by_place(0) if last else None) or default
    if final[1:] != points[1:] or final[0] < points[0]:
        points = final
    return {"points": [] if points == default else points, "lastDealBonus": final[0] - points[0]}


def _each(*pairs: tuple[str, Probes]) -> list[Topic]:
    return [Duel([option], probes) for option, probes in pairs]


_LONG_ROWS = [_in_a_row(0, length) for length in range(3, 14)]
_ROWS = [
    *_LONG_ROWS,
    *(_in_a_row(len(RANKS) - length, length) for length in range(3, 8)),
    f"{_LONG_ROWS[-1]} JK=+H",
    f"JK=-H {_LONG_ROWS[-1]} JK=+H",
]
_FOUL_ENDINGS = all_of(
    *map(_going_out, ("JK", "2H", "2H 2S", "8H", "8H 8S", "3S")), _going_out("3H", revolution=True)
)
_LOCKED_ROW = _answer("aH bH cH", "dH JK=eH fH")

TOPICS: list[Topic] = [
    Duel(["jokers"], _lead("aH")),
    Reading(["deals"], lambda table: read_deals(table, _ending(table.sizes[0]), "play 4H")),
    *_each(
        ("largestSet", all_of(*(_once(_lead(_set_of("A", size))) for size in range(2, 7)))),
        ("sequences", _lead("aH bH cH")),
        ("wildJokers", all_of(_lead("aH JK"), _lead("aH JK=bH cH"))),
        ("mayPassOnLead", sketch("x x", "pass")),
        (
            "passLocksOut",
            sketch(
                "x x | bS x", "pass", "play bS", *_PASSES, trick={"cards": ["aH"], "player": -1}
            ),
        ),
        ("everyoneMustPass", _lead("aH", *_PASSES)),
        ("revolution", _lead(_set_of("a", 4))),
        ("emperor", _lead("aS bH cD dC")),
        ("sandstorm", _answer("KC", "3S 3H 3D")),
        ("spadeThree", _answer("JK", "3S")),
        ("miyakoOchi", _first_out(1)),
        ("gekokujo", _first_out(-1)),
    ),
    Reading(["points", "lastDealBonus"], _read_points),
    Duel(["foulFinish", *_FOULS], _FOUL_ENDINGS, _foul_changes),
    *(topic for rank in RANKS for topic in _rank_topics(rank)),
    *_each(
        ("fourStop", _lead("8H", "play 4S 4H", others="4S 4H x")),
        ("sixReturn", _answer("JH", "6S", jackBack=True)),
        ("foulsFollowJackBack", _answer("JH", "3H", spare="", jackBack=True, deal=-1)),
        ("optionalEffects", _declining),
        (
            "effectsInSequences",
            all_of(*(_lead(_in_a_row(at, 3), spare="x x") for at in (0, 3, 6, 9, 10))),
        ),
        ("jokersHaveEffects", _jokers_among_effects),
        ("jokersExtendSequences", _lead("AH 2H JK=+H")),
        ("topSequenceClears", _lead("AH 2H JK=+H")),
        ("jokerPairClears", _lead("JK JK")),
        ("sixCardsClear", _lead(_set_of("a", 6))),
        ("sequencesMayNotOverlap", _answer("aH bH cH", "bS cS dS")),
        ("suitLock", _answer("aH", "cH", "play eS", others="eS x")),
        ("partialSuitLock", _answer("aH aS", "cH cD", "play eS eC", others="eS eC x")),
        ("jokersStartLocks", all_of(_answer("aH aS", "cH JK=cS"), _LOCKED_ROW)),
        ("rankLock", _answer("aH", "bS", "play eD", others="eD x")),
    ),
    Duel(
        ["sequenceRevolution"],
        all_of(*(_once(_lead(row)) for row in _ROWS)),
        lambda *_: ({"sequenceRevolution": length} for length in (0, *range(3, 16))),
    ),
    *_each(
        ("blindCards", first_deals(2)),
        ("tax", all_of(_last_gift(1), _new_deals(1))),
        ("automaticTribute", all_of(_tribute(), _new_deals(1))),
        ("simultaneousTax", all_of(_tribute(), _new_deals(1))),
        ("jokersExemptFromTax", all_of(_tribute("JK"), _new_deals(16))),
    ),
    Duel(["reseatEvery", "keepSeats"], _seatings, _seating_changes),
    _lead_card_topic("firstSeatLeads", first_deals(8), uses_it=False),
    _lead_card_topic("leadCardEveryDeal", all_of(_last_gift(6), _new_deals(6))),
    _lead_card_topic("leadCardMustBePlayed", _suits_in_hand),
]
# Its probe takes a search to build, so it waits until the rest is settled.
LAST_TOPICS: list[Topic] = [Duel(["tenpenChii", "tenpenChiiSkipsTax"], _weak_hand)]
