"""The effects that a rank of Daifugō could have, as options or as entries of `card_effects`."""

from collections.abc import Iterable, Iterator
from itertools import combinations
from random import Random

from cardrules_conformance.common import Json

RANKS = ("3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A", "2")
EFFECTS = ("cut", "skip", "reverse", "back", "revolution", "give", "discard", "bomb", "foul")
ANY_PLAY = 0
_NATURAL_SIZES = (1, 2, 3, 4)
# The options that give a rank an effect, with the count of the entry that is nearest to each.
NAMED = {
    "eightCut": ("8", ANY_PLAY, "cut"),
    "ambulance": ("9", 2, "cut"),
    "rokurokubi": ("6", 2, "cut"),
    "fiveSkip": ("5", ANY_PLAY, "skip"),
    "kingSkip": ("K", ANY_PLAY, "skip"),
    "nineReverse": ("9", ANY_PLAY, "reverse"),
    "jackBack": ("J", ANY_PLAY, "back"),
    "coup": ("9", 3, "revolution"),
    "sevenRevolution": ("7", 3, "revolution"),
    "omen": ("6", 3, "revolution"),
    "sevenPass": ("7", ANY_PLAY, "give"),
    "tenDiscard": ("10", ANY_PLAY, "discard"),
    "twelveBomber": ("Q", ANY_PLAY, "bomb"),
}


def entry(rank: str, count: int, effect: str) -> Json:
    return {"rank": rank, "count": count, "effect": effect, "name": ""}


def any_entries(rng: Random) -> list[Json]:
    """Often several for one rank, where they must act in the right order."""
    ranks = rng.sample(RANKS, rng.choice((1, 2, 4)))
    counts = (ANY_PLAY, ANY_PLAY, ANY_PLAY, 1, 2, 2, 3, 4)
    rows = {(rng.choice(ranks), rng.choice(EFFECTS)): rng.choice(counts) for _ in range(4)}
    return [entry(rank, count, effect) for (rank, effect), count in rows.items()]


def effects_in_force(rules: Json) -> list[tuple[str, int, str]]:
    """Each as its rank, count and effect."""
    entries = [_row(each) for each in rules.get("cardEffects", [])]
    return [row for option, row in NAMED.items() if rules.get(option)] + entries


def changes_for_rank(
    rules: Json, rank: str, size: int, effects: Iterable[str] = EFFECTS
) -> Iterator[Json]:
    """Each gives or takes away one effect, for so many cards of the rank. Options come first."""
    for effect in effects if rank in RANKS else ():
        now = {n for r, n, e in effects_in_force(rules) if (r, e) == (rank, effect)}
        choices = [{ANY_PLAY}, now ^ {size}, now]
        if ANY_PLAY in now:
            rest = [each for each in _NATURAL_SIZES if each != size]
            choices = [now, *(set(sizes) for n in range(4) for sizes in combinations(rest, n))]
        named = {o: n for o, (r, n, e) in NAMED.items() if (r, e) == (rank, effect)}
        others = [e for e in rules.get("cardEffects", []) if _row(e)[::2] != (rank, effect)]
        for counts in choices:
            for options in dict.fromkeys((tuple(o for o in named if named[o] in counts), ())):
                unnamed = sorted(counts - {named[option] for option in options})
                entries = [entry(rank, count, effect) for count in unnamed]
                change: Json = {option: option in options for option in named}
                change |= {"cardEffects": others + entries}
                change |= {"foulFinish": True} if effect == "foul" and counts else {}
                if change := {k: v for k, v in change.items() if v != rules.get(k, [])}:
                    yield change


def _row(listed: Json) -> tuple[str, int, str]:
    return listed["rank"], listed.get("count", ANY_PLAY), listed["effect"]
