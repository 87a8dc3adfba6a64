"""Jokers: wild in melds, never a lone 7, never claimed, and dear to be left with."""

from itertools import combinations
from typing import Final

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
    joined,
    joker_count,
    jokers,
    naturals,
    only,
    outside,
    size,
    to_set,
    without,
)
from cardrules.core.listing import SpecialCard
from cardrules.core.options import Number
from cardrules.core.speech import Phrase, Series
from cardrules.core.text import Text
from cardrules.core.violation import RefusalCode, Violation
from cardrules.games.seven_bridge.rules.hooks import Multiplier, SevenBridgeRule
from cardrules.games.seven_bridge.rules.melds import MOST_OF_A_RANK, Meld, faces
from cardrules.games.seven_bridge.rules.moves import CHI, LAYOFF, MELD, PON, SevenBridgeMove
from cardrules.games.seven_bridge.rules.ranks import SUIT_SIZE, is_one_rank, of_its_rank
from cardrules.games.seven_bridge.rules.refusals import NOT_A_MELD, NOTHING_TO_CLAIM
from cardrules.games.seven_bridge.rules.runs import SMALLEST_MELD, Runs
from cardrules.games.seven_bridge.rules.spelling import Laid
from cardrules.games.seven_bridge.rules.state import SevenBridgeState
from cardrules.games.seven_bridge.rules.terms import MELD_OPTIONS, SCORING_OPTIONS, Rules
from cardrules.games.seven_bridge.rules.wilds import Wilds

OPTION: Final = Number(
    "jokers",
    Text("Jokers", "ジョーカーの枚数"),
    Text(
        "How many jokers join the 52 cards. They are wild in melds, and dear to be left with.",
        "52枚に加えるジョーカーの枚数。メルドでどのカードの代わりにもなるが、手札に残ると失点が大きい。",
    ),
    default=0,
    low=0,
    high=2,
    group=MELD_OPTIONS,
)
_CHARGE: Final = Number(
    "joker_charge",
    Text("Joker charge", "ジョーカーの失点"),
    Text(
        "What a joker costs when it is left in a hand, before it multiplies the charge. "
        "It changes nothing in a game without jokers.",
        "手札に残ったジョーカー1枚の失点。失点全体を5倍にする前に足す。"
        "ジョーカーを使わないゲームでは影響しない。",
    ),
    default=20,
    low=0,
    high=100,
    idle_without=("jokers",),
    group=SCORING_OPTIONS,
)
_SPECIAL_CARD: Final = SpecialCard(
    [BY_SUIT.names[JOKER]],
    Text("Joker", "ジョーカー"),
    Text(
        "Stands for any card in a set or a run, but is never a lone 7, and cannot be claimed once "
        "discarded. Left in a hand, it usually costs 20, and multiplies the hand's charge by five.",
        "同じ数字の組や連番で、どのカードの代わりにもなります。単独の7としては出せず、捨てられた"
        "ものはポンもチーもできません。手札に残ると通常は20点で、さらに失点全体が5倍になります。",
    ),
    OPTION.name,
)
_FACTOR: Final = 5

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


class Jokers(SevenBridgeRule):
    def adjust(self, rules: Rules) -> None:
        rules.cards = rules.required_cards = joined(NATURALS, jokers(rules.settings.number(OPTION)))
        rules.wilds = _WildJokers()
        rules.costs.append(rules.settings.number(_CHARGE))
        rules.has_high_charges = True

    def more_melds(self, state: SevenBridgeState, cards: CardSet) -> list[SevenBridgeMove]:
        """Each meld of three cards or more that uses a joker: sets, and then runs."""
        return _sets(cards) + _runs(cards, state.rules.runs) if joker_count(cards) else []

    def bars_claims(self, state: SevenBridgeState, player: int) -> Violation | None:
        return _NEVER_CLAIMED.about() if state.discards[-1] == JOKER else None

    def multipliers(self, state: SevenBridgeState, player: int) -> list[Multiplier]:
        count = joker_count(state.hands[player])
        phrase = _ONE_LEFT if count == 1 else _SEVERAL_LEFT
        return [Multiplier("JOKERS", _FACTOR**count, phrase.about(count=count))] if count else []


JOKERS: Final = Jokers(OPTION, refusals=[AMBIGUOUS_MOVE])
JOKERS.special_cards.append(_SPECIAL_CARD)
# It needs no hook, since `Jokers` reads it.
JOKER_CHARGE: Final = SevenBridgeRule(_CHARGE)


class _WildJokers(Wilds):
    def lay_offs(self, meld: Meld, index: int) -> list[SevenBridgeMove]:
        return [SevenBridgeMove(LAYOFF, ONE_JOKER, place, index) for place in _places_on(meld)]

    def canonical(
        self, move: SevenBridgeMove, melds: list[Meld], discards: list[Card], runs: Runs
    ) -> SevenBridgeMove:
        readings = _readings(move, melds, discards, runs) if joker_count(move.cards) else []
        if len(readings) != 1:
            return move
        return SevenBridgeMove(move.verb, move.cards, readings[0], move.meld)

    def refusal(
        self, move: SevenBridgeMove, melds: list[Meld], discards: list[Card], runs: Runs
    ) -> Violation | None:
        if move.verb is MELD and move.cards == ONE_JOKER:
            return _NEVER_ALONE.about()
        readings = _readings(move, melds, discards, runs) if joker_count(move.cards) else []
        if len(readings) < 2:
            return None
        choices = Series([Laid(move.cards, reading) for reading in readings], alternatives=True)
        return _WHICH_CARD.about(cards=Laid(move.cards, move.stand_ins), readings=choices)


def _subsets(cards: CardSet, count: int) -> list[CardSet]:
    return [to_set(list(chosen)) for chosen in combinations(cards_in(cards), count)]


def _sets(hand: CardSet) -> list[SevenBridgeMove]:
    found: list[SevenBridgeMove] = []
    for spade in range(SUIT_SIZE):
        held = common(hand, of_its_rank(Card(spade)))
        for wild in range(1, joker_count(hand) + 1):
            for natural in range(SMALLEST_MELD - wild, min(MOST_OF_A_RANK - wild, size(held)) + 1):
                for cards in _subsets(held, natural):
                    found.append(SevenBridgeMove(MELD, joined(cards, jokers(wild)), NO_CARDS))
    return found


def _runs(hand: CardSet, runs: Runs) -> list[SevenBridgeMove]:
    """Jokers fill a run's gaps, and any that are left may take the place of cards in the hand."""
    found: list[SevenBridgeMove] = []
    available = joker_count(hand)
    for run in runs.every:
        gaps = outside(run, hand)
        if gaps == run or size(gaps) > available:
            continue
        for wild in range(max(size(gaps), 1), available + 1):
            for kept in _subsets(without(run, gaps), wild - size(gaps)):
                stand_ins = joined(gaps, kept)
                cards = joined(without(run, stand_ins), jokers(wild))
                found.append(SevenBridgeMove(MELD, cards, stand_ins))
    return found


def _places_on(meld: Meld) -> list[CardSet]:
    """What a joker could stand for on the meld: no card in a set, or an end of a run."""
    ends = [only(card) for card in cards_in(meld.ends)]
    return [NO_CARDS, *ends] if meld.rest_of_rank else ends


def _readings(
    move: SevenBridgeMove, melds: list[Meld], discards: list[Card], runs: Runs
) -> list[CardSet]:
    """What the move's jokers may stand for. Jokers beside one rank make a set if they can."""
    verb, cards, named = move.verb, move.cards, move.stand_ins
    if verb is LAYOFF and 0 <= move.meld < len(melds):
        meld = melds[move.meld]
        if meld.rest_of_rank and is_one_rank(faces(meld.cards, named)):
            return [NO_CARDS]
        return [place for place in _places_on(meld) if place and not outside(named, place)]
    if (verb is PON or verb is CHI) and discards:
        cards = joined(cards, outside(only(discards[-1]), cards))
    elif verb is not MELD:
        return []
    shown = faces(cards, named)
    if verb is not CHI and naturals(cards) and is_one_rank(shown):
        return [NO_CARDS]
    if verb is PON or common(cards, named) or (verb is CHI and size(cards) != SMALLEST_MELD):
        return []
    rows = [run for run in runs.every if not outside(shown, run)]
    return [outside(run, cards) for run in rows if size(run) == size(cards)]
