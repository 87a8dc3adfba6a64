"""Jokers: wild in melds, never a lone 7, never claimed, and dear to be left with."""

from itertools import combinations
from typing import Final

from cardrules.core.binary import Reader, Writer
from cardrules.core.cards import (
    BY_SUIT,
    JOKER,
    NATURALS,
    NO_CARDS,
    ONE_JOKER,
    Card,
    CardSet,
    cards_in,
    common,
    has,
    joined,
    joker_count,
    jokers,
    naturals,
    only,
    outside,
    size,
    spelled,
    to_set,
    with_card,
    without,
    without_card,
)
from cardrules.core.errors import Inconsistent
from cardrules.core.json_reader import JsonReader
from cardrules.core.listing import SpecialCard
from cardrules.core.notation import LONGEST_MOVE, split_words
from cardrules.core.options import Number
from cardrules.core.piles import read_cards
from cardrules.core.speech import Phrase, Series
from cardrules.core.text import Text, quoted
from cardrules.core.violation import RefusalCode, Violation
from cardrules.games.seven_bridge.rules import groups
from cardrules.games.seven_bridge.rules.costs import Multiplier
from cardrules.games.seven_bridge.rules.melds import LARGEST_SET, SMALLEST_MELD, Meld, faces
from cardrules.games.seven_bridge.rules.moves import CHI, LAYOFF, MELD, PON, SevenBridgeMove
from cardrules.games.seven_bridge.rules.ranks import (
    SUIT_SIZE,
    is_one_rank,
    of_its_rank,
    of_its_suit,
)
from cardrules.games.seven_bridge.rules.refusals import NOT_A_MELD, NOTHING_TO_CLAIM
from cardrules.games.seven_bridge.rules.spelling import Laid
from cardrules.games.seven_bridge.rules.state import SevenBridgeState
from cardrules.games.seven_bridge.rules.table_rules import Rules

OPTION: Final[Number] = Number(
    "jokers",
    Text("Jokers", "ジョーカーの枚数"),
    Text(
        "How many jokers join the 52 cards. They are wild in melds, and dear to be left with.",
        "52枚に加えるジョーカーの枚数。メルドでどのカードの代わりにもなるが、手札に残ると失点が大きい。",
    ),
    default=0,
    low=0,
    high=2,
    group=groups.MELDS,
)
SPECIAL_CARD: Final = SpecialCard(
    [BY_SUIT.names[JOKER]],
    Text("Joker", "ジョーカー"),
    Text(
        "Stands for any card in a set or a run, but is never a lone 7, and cannot be claimed once "
        "discarded. Left in a hand, it costs 20 and multiplies the hand's charge by five.",
        "同じ数字の組や連番で、どのカードの代わりにもなります。単独の7としては出せず、捨てられた"
        "ものはポンもチーもできません。手札に残ると20点で、さらに失点全体が5倍になります。",
    ),
    OPTION.name,
)
COST: Final = 20
_FACTOR: Final = 5
_STAND_INS_FIELD: Final = "standIns"

AMBIGUOUS_MOVE: Final = RefusalCode(
    "AMBIGUOUS_MOVE",
    "A bare joker could stand for several cards of a run.",
    "連番のジョーカーがどのカードの代わりか、1つに決まらない。",
)
_WHICH_CARD: Final = AMBIGUOUS_MOVE.sentence(
    "Say what the joker stands for: {readings}.",
    "ジョーカーをどのカードの代わりにするか選んでください。候補は{readings}です。",
)
_NEVER_ALONE: Final = NOT_A_MELD.sentence(
    "A joker cannot be melded alone: only a real 7 can.",
    "ジョーカーは1枚では出せません。1枚で出せるのは本物の7だけです。",
)
_NEVER_CLAIMED: Final = NOTHING_TO_CLAIM.sentence(
    "A discarded joker cannot be claimed.", "捨てられたジョーカーは、ポンもチーもできません。"
)
_ONE_LEFT: Final = Phrase("a joker", "ジョーカーが1枚")
_SEVERAL_LEFT: Final = Phrase("{count} jokers", "ジョーカーが{count}枚")


def in_deck(rules: Rules) -> int:
    return rules.settings.number(OPTION) if rules.has(OPTION) else 0


def whole_deck(rules: Rules) -> CardSet:
    return joined(NATURALS, jokers(in_deck(rules)))


def multiplier(hand: CardSet) -> Multiplier | None:
    count = joker_count(hand)
    if not count:
        return None
    factor: int = _FACTOR**count
    return Multiplier("JOKERS", factor, _ONE_LEFT if count == 1 else _SEVERAL_LEFT, count)


def can_be_claimed(discard: Card) -> bool:
    return discard != JOKER


def check_claimed(discard: Card) -> Violation | None:
    return None if can_be_claimed(discard) else _NEVER_CLAIMED.about()


def check_alone(cards: CardSet) -> Violation | None:
    return _NEVER_ALONE.about() if cards == ONE_JOKER else None


def melds(rules: Rules, hand: CardSet) -> list[SevenBridgeMove]:
    """Each meld of three cards or more that uses a joker of the hand: sets, and then runs."""
    return _sets(hand) + _runs(rules, hand)


def _subsets(cards: CardSet, count: int) -> list[CardSet]:
    return [to_set(list(chosen)) for chosen in combinations(cards_in(cards), count)]


def _sets(hand: CardSet) -> list[SevenBridgeMove]:
    found: list[SevenBridgeMove] = []
    for spade in range(SUIT_SIZE):
        held = common(hand, of_its_rank(Card(spade)))
        for wild in range(1, joker_count(hand) + 1):
            for natural in range(SMALLEST_MELD - wild, min(LARGEST_SET - wild, size(held)) + 1):
                for cards in _subsets(held, natural):
                    found.append(SevenBridgeMove(MELD, joined(cards, jokers(wild)), NO_CARDS))
    return found


def _runs(rules: Rules, hand: CardSet) -> list[SevenBridgeMove]:
    """Jokers fill a run's gaps, and any that are left may take the place of cards in the hand."""
    found: list[SevenBridgeMove] = []
    available = joker_count(hand)
    for run in rules.runs.every:
        gaps = outside(run, hand)
        for wild in range(max(size(gaps), 1), available + 1):
            for kept in _subsets(without(run, gaps), wild - size(gaps)):
                stand_ins = joined(gaps, kept)
                cards = joined(without(run, stand_ins), jokers(wild))
                found.append(SevenBridgeMove(MELD, cards, stand_ins))
    return found


def claims(
    state: SevenBridgeState, hand: CardSet, discard: Card, may_chi: bool
) -> list[SevenBridgeMove]:
    """Each pon and chi that uses a joker of the hand."""
    with_discard = with_card(hand, discard)
    made = _sets(with_discard)
    if may_chi:
        of_the_suit = joined(common(with_discard, of_its_suit(discard)), jokers(joker_count(hand)))
        made += _runs(state.rules, of_the_suit)
    return [
        SevenBridgeMove(
            CHI if meld.stand_ins else PON, without_card(meld.cards, discard), meld.stand_ins
        )
        for meld in made
        if has(meld.cards, discard) and size(meld.cards) == SMALLEST_MELD
    ]


def places_on(meld: Meld) -> list[CardSet]:
    """What a joker could stand for on the meld: no card in a set, or an end of a run."""
    ends = [only(card) for card in cards_in(meld.ends)]
    return [NO_CARDS, *ends] if meld.rest_of_rank else ends


def lay_offs(meld: Meld, index: int) -> list[SevenBridgeMove]:
    return [SevenBridgeMove(LAYOFF, ONE_JOKER, stand_in, index) for stand_in in places_on(meld)]


def fits(meld: Meld, lay_off: SevenBridgeMove) -> bool:
    return lay_off.cards == ONE_JOKER and lay_off.stand_ins in places_on(meld)


def canonical(state: SevenBridgeState, move: SevenBridgeMove) -> SevenBridgeMove:
    """The move with its jokers as they are listed, if it has one reading."""
    if not joker_count(move.cards):
        return move
    readings = _readings(state, move)
    if len(readings) != 1:
        return move
    return SevenBridgeMove(move.verb, move.cards, readings[0], move.meld)


def check_named(state: SevenBridgeState, move: SevenBridgeMove) -> Violation | None:
    """The refusal for a move whose bare jokers could stand for several cards."""
    readings = _readings(state, move) if joker_count(move.cards) else []
    if len(readings) < 2:
        return None
    choices = Series([Laid(move.cards, reading) for reading in readings], alternatives=True)
    return _WHICH_CARD.about(cards=Laid(move.cards, move.stand_ins), readings=choices)


def _readings(state: SevenBridgeState, move: SevenBridgeMove) -> list[CardSet]:
    """The stand-ins that the move may mean. Jokers beside one rank make a set if they can."""
    verb, cards, named = move.verb, move.cards, move.stand_ins
    if verb is LAYOFF and 0 <= move.meld < len(state.melds):
        meld = state.melds[move.meld]
        if meld.rest_of_rank and is_one_rank(faces(meld.cards, named)):
            return [NO_CARDS]
        return [place for place in places_on(meld) if place and not outside(named, place)]
    if (verb is PON or verb is CHI) and state.discards:
        cards = joined(cards, outside(only(state.discards[-1]), cards))
    elif verb is not MELD:
        return []
    shown = faces(cards, named)
    if verb is not CHI and naturals(cards) and is_one_rank(shown):
        return [NO_CARDS]
    if verb is PON or common(cards, named) or (verb is CHI and size(cards) != SMALLEST_MELD):
        return []
    runs = [run for run in state.rules.runs.every if not outside(shown, run)]
    return [outside(run, cards) for run in runs if size(run) == size(cards)]


def listed_cards(fields: JsonReader, name: str) -> tuple[list[Card], CardSet]:
    """The cards in a position's list, where a joker may be such as `JK=5H`, and the stand-ins."""
    path = f"{fields.path}.{name}"
    cards: list[str] = []
    named: list[str] = []
    for text in fields.texts(name):
        if len(text) > LONGEST_MOVE or "=" not in spelled(text):
            cards.append(text)
            continue
        for word in split_words(text):
            card, equals, face = word.partition("=")
            if equals and (BY_SUIT.find(card) != JOKER or BY_SUIT.find(face) == JOKER):
                raise fields.error(name, f"{quoted(word)} is not a card, or a joker such as JK=5H")
            cards.append(card)
            if equals:
                named.append(face)
    stand_ins = read_cards(BY_SUIT, named, path)
    if len(set(stand_ins)) < len(stand_ins):
        raise fields.error(name, "has two jokers that stand for the same card")
    return read_cards(BY_SUIT, cards, path), to_set(stand_ins)


def write_stand_ins(state: SevenBridgeState, out: Writer) -> None:
    """One list for each meld that has a joker."""
    wild = [meld for meld in state.melds if joker_count(meld.cards)]
    if wild:
        field = out.field(_STAND_INS_FIELD)
        for meld in wild:
            field.card_list(cards_in(meld.stand_ins))


def read_stand_ins(cards: CardSet, reader: Reader) -> CardSet:
    """The stand-ins of the next meld, which has these cards."""
    if not joker_count(cards):
        return NO_CARDS
    field = reader.field(_STAND_INS_FIELD)
    if field is None:
        raise Inconsistent("a meld has a joker, and nothing says what it stands for")
    listed = field.card_list(JOKER, "what a joker stands for")
    if len(set(listed)) < len(listed):
        raise Inconsistent("two jokers of a meld stand for the same card")
    return to_set(listed)
