"""Which cards make a single, a set or a sequence, and what bare jokers can mean."""

from cardrules.core.cards import Cards, CardSet, joined, jokers, naturals, size
from cardrules.core.violation import Violation
from cardrules.games.daifugo.rules import refusals
from cardrules.games.daifugo.rules.cards import DECK
from cardrules.games.daifugo.rules.faces import (
    LONGEST_SEQUENCE,
    NO_FACES,
    SHORTEST_SEQUENCE,
    SUIT_COUNT,
    FaceSet,
    apart_from,
    cards_showing,
    either,
    face_count,
    faces_of,
    first_rank,
    is_one_rank,
    is_run,
    overlap,
    runs_through,
    within,
)
from cardrules.games.daifugo.rules.hooks_generated import house
from cardrules.games.daifugo.rules.moves import NO_SHAPE, SEQUENCE, SET, SINGLE, DaifugoMove, shaped
from cardrules.games.daifugo.rules.ranks import JOKER_RANK
from cardrules.games.daifugo.rules.state import DaifugoState
from cardrules.games.daifugo.rules.terms import Rules
from cardrules.games.daifugo.rules.wording import Played


def play_of(cards: CardSet, named: FaceSet = NO_FACES) -> DaifugoMove:
    """The play as it is written, whatever the rules. Bare jokers beside one rank make a set."""
    count = size(cards)
    natural = faces_of(cards)
    if not natural:
        return shaped(cards, named, SINGLE if count == 1 else SET, count, JOKER_RANK)
    faces = either(natural, named)
    shape = NO_SHAPE
    if is_one_rank(faces):
        shape = SINGLE if count == 1 else SET
    elif _is_sequence_length(count) and not overlap(natural, named) and is_run(faces, count):
        shape = SEQUENCE
    return shaped(cards, named, shape, count, first_rank(faces))


def recognised(rules: Rules, play: DaifugoMove) -> DaifugoMove:
    """The play, with the shape that these rules give it if the basic game gives it none."""
    if play.shape is SINGLE or play.shape is SET or play.shape is SEQUENCE:
        return play
    other = rules.shapes.other
    known = None if other is None else other(play.cards)
    if known is not None and known.named == play.named:
        return known
    return play_of(play.cards, play.named)


def sequence_of(run: FaceSet, named: FaceSet, count: int) -> DaifugoMove:
    """The sequence of the faces in `run`, with jokers for those in `named`."""
    cards = joined(cards_showing(apart_from(run, named)), jokers(face_count(named)))
    return shaped(cards, named, SEQUENCE, count, first_rank(run))


def is_combination(rules: Rules, play: DaifugoMove) -> bool:
    """Whether these rules have the play, written just as it would be listed."""
    if play.shape is NO_SHAPE:
        return False
    if play.shape is SEQUENCE and not within(play.faces(), rules.sequence_faces):
        return False
    if not play.has_joker() or play.rank == JOKER_RANK:
        return not play.named
    if not rules.jokers_are_wild:
        return False
    if play.shape is not SET:
        return True
    if rules.shapes.joker_namings is None:
        return not play.named
    return any(meant.named == play.named for meant in joker_namings(rules, play))


def joker_namings(rules: Rules, play: DaifugoMove) -> list[DaifugoMove]:
    """The ways to write a set. In the basic game its jokers are bare."""
    namings = rules.shapes.joker_namings
    if namings is not None and play.has_joker() and play.rank != JOKER_RANK:
        return namings(play)
    return [play_of(play.cards)]


def readings(rules: Rules, play: DaifugoMove) -> list[DaifugoMove]:
    """Each combination that the play can mean: sets first, then sequences from the lowest."""
    meant: list[DaifugoMove] = []
    if play.shape is SINGLE or play.shape is SET:
        has_every_suit = play.size > SUIT_COUNT
        for naming in joker_namings(rules, play):
            if has_every_suit or not naming.named or within(play.named, naming.named):
                meant.append(naming)
    elif play.shape is not SEQUENCE:
        meant.append(play)
    natural = faces_of(play.cards)
    if natural and _is_sequence_length(play.size) and not overlap(natural, play.named):
        for run in runs_through(play.faces(), play.size):
            meant.append(sequence_of(run, apart_from(run, natural), play.size))
    return [reading for reading in meant if is_combination(rules, reading)]


def why_no_combination(state: DaifugoState, play: DaifugoMove) -> Violation:
    rules = state.rules
    if play.has_joker() and not rules.jokers_are_wild:
        others = Cards(DECK, naturals(play.cards))
        return refusals.JOKER_NOT_WILD.about(cards=Played(play), others=others)
    is_beyond = not within(play.named, rules.sequence_faces)
    usual = refusals.BEYOND_THE_ENDS if is_beyond else refusals.NO_COMBINATION
    return house(state).reword(state, play, usual).about(cards=Played(play))


def _is_sequence_length(count: int) -> bool:
    return SHORTEST_SEQUENCE <= count <= LONGEST_SEQUENCE
