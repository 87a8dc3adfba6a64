"""Which cards make a single, a set or a sequence, and what bare jokers can mean."""

from cardrules.core.bits import bit_count, lowest
from cardrules.core.cards import JOKER, NATURALS, ONE_JOKER, Cards, size
from cardrules.core.violation import Violation
from cardrules.games.daifugo import house_refusals, refusals
from cardrules.games.daifugo.cards import (
    DECK,
    FACES,
    JOKER_RANK,
    LONGEST_SEQUENCE,
    RUNS,
    SHORTEST_SEQUENCE,
    SUIT_COUNT,
    cards_showing,
    faces_of,
    selections,
)
from cardrules.games.daifugo.moves import NO_SHAPE, PLAY, SEQUENCE, SET, SINGLE, DaifugoMove
from cardrules.games.daifugo.options import Rules


def play_of(cards: int, named: int = 0) -> DaifugoMove:
    """The play as it is written, whatever the rules. Bare jokers beside one rank make a set."""
    count = size(cards)
    natural = faces_of(cards)
    if not natural:
        return DaifugoMove(PLAY, cards, named, SINGLE if count == 1 else SET, count, JOKER_RANK)
    faces = natural | named
    start = lowest(faces)
    rank = start >> 2
    shape = NO_SHAPE
    if not faces >> 4 * (rank + 1):
        shape = SINGLE if count == 1 else SET
    elif _is_sequence_length(count) and not natural & named and faces >> start == RUNS[count]:
        shape = SEQUENCE
    return DaifugoMove(PLAY, cards, named, shape, count, rank)


def sequence_of(span: int, named: int, count: int) -> DaifugoMove:
    """The sequence of the faces in `span`, with jokers for those in `named`."""
    natural = cards_showing(span - named)
    cards = natural + (count - size(natural) << JOKER)
    return DaifugoMove(PLAY, cards, named, SEQUENCE, count, lowest(span) >> 2)


def is_combination(rules: Rules, play: DaifugoMove) -> bool:
    """Whether these rules have the play, written just as it would be listed."""
    if play.shape == NO_SHAPE:
        return False
    if play.cards < ONE_JOKER or play.rank == JOKER_RANK:
        return not play.named
    if not rules.wild_jokers:
        return False
    if play.shape == SEQUENCE:
        return not play.named & ~rules.sequence_faces
    if not rules.jokers_start_locks:
        return not play.named
    natural = faces_of(play.cards)
    shown = bit_count(natural | play.named)
    return not natural & play.named and shown == min(play.size, SUIT_COUNT)


def suit_namings(play: DaifugoMove) -> list[DaifugoMove]:
    """The set, with each way for its jokers to name suits that it lacks. A fifth card is bare."""
    missing = cards_showing(15 << 4 * play.rank) & ~play.cards
    return [
        DaifugoMove(PLAY, play.cards, faces_of(named), SET, play.size, play.rank)
        for named in selections(missing, min(play.cards >> JOKER, bit_count(missing)))
    ]


def readings(rules: Rules, play: DaifugoMove) -> list[DaifugoMove]:
    """Each combination that the play can mean: sets first, then sequences from the lowest."""
    meant: list[DaifugoMove] = []
    if play.shape == SINGLE or play.shape == SET:
        meant += _set_readings(rules, play)
    natural = faces_of(play.cards)
    if natural and _is_sequence_length(play.size) and not natural & play.named:
        known = natural | play.named
        for start in range(lowest(known) & 3, FACES - 4 * (play.size - 1), 4):
            span = RUNS[play.size] << start
            if not known & ~span:
                meant.append(sequence_of(span, span - natural, play.size))
    return [reading for reading in meant if is_combination(rules, reading)]


def why_no_combination(rules: Rules, play: DaifugoMove) -> Violation:
    if play.cards >= ONE_JOKER and not rules.wild_jokers:
        others = Cards(DECK, play.cards & NATURALS)
        return refusals.JOKER_NOT_WILD.about(cards=refusals.Played(play), others=others)
    if play.shape == SET:
        return house_refusals.SUIT_NOT_MISSING.about(cards=refusals.Played(play))
    if play.named & ~rules.sequence_faces:
        return refusals.BEYOND_THE_ENDS.about(cards=refusals.Played(play))
    return refusals.NO_COMBINATION.about(cards=refusals.Played(play))


def _set_readings(rules: Rules, play: DaifugoMove) -> list[DaifugoMove]:
    if not rules.jokers_start_locks or play.cards < ONE_JOKER or play.rank == JOKER_RANK:
        return [play_of(play.cards)]
    has_every_suit = play.size > SUIT_COUNT
    return [
        meant for meant in suit_namings(play) if has_every_suit or not play.named & ~meant.named
    ]


def _is_sequence_length(count: int) -> bool:
    return SHORTEST_SEQUENCE <= count <= LONGEST_SEQUENCE
