"""縛り: two plays running with the same suits lock the trick to those suits."""

from functools import lru_cache
from typing import Any, Final

from cardrules.authoring.badge import Badge
from cardrules.authoring.events import Events
from cardrules.authoring.fields import Lifetime
from cardrules.authoring.kinds import Kind
from cardrules.authoring.position import Position
from cardrules.authoring.rule_fields import RuleField
from cardrules.authoring.setup import Setup
from cardrules.core.binary import Reader, Writer
from cardrules.core.cards import SUIT_SYMBOLS, CardSet, joker_count, outside, size, spelled
from cardrules.core.errors import Inconsistent
from cardrules.core.options import Switch
from cardrules.core.piles import Sight
from cardrules.core.speech import Phrase, Term, Who
from cardrules.core.text import Text, quoted
from cardrules.core.violation import RefusalCode, Sentence, Violation
from cardrules.games.daifugo.house.jokers import WILD
from cardrules.games.daifugo.rules import groups, refusals
from cardrules.games.daifugo.rules.cards import selections
from cardrules.games.daifugo.rules.faces import (
    EVERY_SUIT,
    NO_SUITS,
    SUIT_COUNT,
    SuitSet,
    cards_of,
    faces_of,
    missing_suits,
    shared_suits,
    suit_count,
    suit_named,
    suit_names,
    suits_of,
    with_suits,
)
from cardrules.games.daifugo.rules.hooks import DaifugoRule, Lock
from cardrules.games.daifugo.rules.moves import SEQUENCE, SET, DaifugoMove, shaped
from cardrules.games.daifugo.rules.ranks import lowest_rank
from cardrules.games.daifugo.rules.state import DaifugoState
from cardrules.games.daifugo.rules.terms import Phase, Rules
from cardrules.games.daifugo.rules.trick import but_for_counters
from cardrules.games.daifugo.rules.wording import Played

# 13 ranks, in 15 choices of suits, with one joker or two.
_SETS_WITH_JOKERS: Final = 13 * 15 * 2

_OPTION: Final = Switch(
    "suit_lock",
    Text("Suit lock", "縛り"),
    Text(
        "Two plays running with the same suits lock the trick to those suits.",
        "同じスートが2回続くと、場が流れるまでそのスートしか出せない。",
    ),
    aliases=("しばり", "スート縛り", "マーク縛り", "shibari", "tight"),
    group=groups.LOCKS,
)
_JOKERS_COUNT: Final = Switch(
    "jokers_start_locks",
    Text("Jokers start locks", "ジョーカーを含む縛り"),
    Text(
        "A joker in a set names a suit, and a named suit counts in locks.",
        "組の中のジョーカーもスートを指定し、そのスートで縛りを判定する。",
    ),
    needs=(WILD.name, _OPTION.name),
    aliases=("しばり",),
    group=groups.LOCKS,
)
_PARTIAL: Final = Switch(
    "partial_suit_lock",
    Text("Partial suit lock", "片縛り"),
    Text(
        "Two plays running that share some suits lock those: later plays must include each.",
        "一部のスートが2回続いても縛りになり、場が流れるまでそのスートを含めて出す。",
    ),
    needs=(_OPTION.name,),
    aliases=("かたしばり", "shibari"),
    group=groups.LOCKS,
)


class Suits(Kind):
    """A set of suits, shown as their letters: `SH`."""

    def write(self, out: Writer, value: Any, setup: Setup) -> None:
        out.byte(value)

    def restore(self, reader: Reader, key: str, setup: Setup) -> object:
        return reader.below(EVERY_SUIT + 1, key)

    def shown(self, value: Any, state: Any, sight: Sight) -> object:
        return suit_names(value)

    def read(self, position: Position, key: str, usual: Any) -> object:
        text = position.given.text(key)
        suits = NO_SUITS
        for letter in "".join(spelled(text).replace(",", " ").split()):
            if not missing_suits(suit_named(letter), suits):
                cause = f"must be different suits, such as SH, not {quoted(text)}"
                raise position.given.error(key, cause)
            suits = with_suits(suits, suit_named(letter))
        return suits


LOCKED_SUITS: Final[RuleField[SuitSet]] = RuleField(
    "lockedSuits", Suits(), NO_SUITS, Lifetime.TRICK, _OPTION
)

_SUIT_LOCKED: Final = RefusalCode(
    "SUIT_LOCKED", "The trick is locked to other suits.", "縛りのスートと違う。"
)
_OTHER_SUITS: Final = _SUIT_LOCKED.sentence(
    "The trick is locked to {suits}, and {cards} does not fit: play {suits}, or pass.",
    "{suits}の縛り中なので、{cards}は出せません。{suits}を出すか、パスしてください。",
)
_LACKS_A_SUIT: Final = _SUIT_LOCKED.sentence(
    "The trick is locked to {suits}, and {cards} does not fit: include {suits}, or pass.",
    "{suits}の片縛り中なので、{cards}は出せません。{suits}を含めて出すか、パスしてください。",
)
_SUIT_NOT_MISSING: Final = refusals.NOT_A_COMBINATION.sentence(
    "{cards} is not a combination: a joker in a set must name a suit that the set lacks.",
    "{cards}は一緒に出せません。ジョーカーには、その組にないスートを指定してください。",
)
_LOCKS: Final = Phrase(
    "Suit lock: {player} follows {suits}, so every play in this trick must have {suits}.",
    "縛り：{player}が{suits}を続けたので、場が流れるまで{suits}が必要です。",
)
_LABEL: Final = Phrase("{suits} lock", "{suits}縛り")
_MEANING: Final = Phrase(
    "Every play must have {suits} until the trick clears.",
    "場が流れるまで、{suits}を含むカードしか出せません。",
)


class SuitLock(Lock):
    def on_beat(
        self, state: DaifugoState, beaten: DaifugoMove, play: DaifugoMove, events: Events
    ) -> None:
        before, now = _locking_suits(state, beaten), _locking_suits(state, play)
        shared, locked = shared_suits(before, now), LOCKED_SUITS.get(state)
        if not missing_suits(shared, locked):
            return
        if before == now or state.rules.settings.switch(_PARTIAL):
            suits = with_suits(locked, shared)
            LOCKED_SUITS.set(state, suits)
            if events is not None:
                said = _LOCKS.about(player=Who(state.turn), suits=_in_words(suits))
                events.tell(
                    "suitsLocked",
                    but_for_counters(state, said),
                    player=state.turn,
                    suits=suit_names(suits),
                )

    def restricts(self, state: DaifugoState) -> bool:
        return LOCKED_SUITS.is_set(state)

    def allows(self, state: DaifugoState, play: DaifugoMove) -> bool:
        """The play has each locked suit, and a bare joker supplies any one."""
        missing = missing_suits(LOCKED_SUITS.get(state), suits_of(play.faces()))
        return suit_count(missing) <= play.bare_jokers()

    def refusal(self, state: DaifugoState, play: DaifugoMove) -> Violation:
        locked = LOCKED_SUITS.get(state)
        sentence = _OTHER_SUITS if suit_count(locked) == _suits_in(play) else _LACKS_A_SUIT
        return sentence.about(cards=Played(play), suits=_in_words(locked))

    def badges(self, state: DaifugoState) -> list[Badge]:
        if not LOCKED_SUITS.is_set(state):
            return []
        suits = _in_words(LOCKED_SUITS.get(state))
        meaning = but_for_counters(state, _MEANING.about(suits=suits))
        return [Badge(_OPTION, _LABEL.about(suits=suits), meaning)]

    def verify(self, state: DaifugoState) -> None:
        locked = LOCKED_SUITS.get(state)
        if locked and state.phase is not Phase.OVER:
            play, may_be_partial = state.to_beat(), state.rules.settings.switch(_PARTIAL)
            has_right_count = may_be_partial or suit_count(locked) == _suits_in(play)
            if not (has_right_count and self.allows(state, play)):
                raise Inconsistent(f"the trick does not fit lockedSuits {suit_names(locked)}")


class JokersNameSuits(DaifugoRule):
    def adjust(self, rules: Rules) -> None:
        rules.shapes.joker_namings = lambda play: _suit_namings(play.cards)

    def reword(self, state: DaifugoState, move: DaifugoMove, usual: Sentence) -> Sentence:
        is_a_misnamed_set = move.shape is SET and usual.rule == refusals.NOT_A_COMBINATION.rule
        return _SUIT_NOT_MISSING if is_a_misnamed_set else usual


@lru_cache(maxsize=_SETS_WITH_JOKERS)
def _suit_namings(cards: CardSet) -> list[DaifugoMove]:
    """Each way for a set's jokers to name suits that it lacks. A fifth card stays bare."""
    rank = lowest_rank(cards)
    missing = outside(cards_of(rank, EVERY_SUIT), cards)
    return [
        shaped(cards, faces_of(named), SET, size(cards), rank)
        for named in selections(missing, min(joker_count(cards), size(missing)))
    ]


def _locking_suits(state: DaifugoState, play: DaifugoMove) -> SuitSet:
    if play.has_joker() and not state.rules.settings.switch(_JOKERS_COUNT):
        return NO_SUITS
    return suits_of(play.faces())


def _suits_in(play: DaifugoMove) -> int:
    return 1 if play.shape is SEQUENCE else min(play.size, SUIT_COUNT)


def _in_words(suits: SuitSet) -> Term:
    symbols = suit_names(suits, SUIT_SYMBOLS)
    return Term(suit_names(suits), symbols, symbols)


SUIT_RULES: Final = [
    SuitLock(_OPTION, fields=[LOCKED_SUITS], refusals=[_SUIT_LOCKED]),
    JokersNameSuits(_JOKERS_COUNT),
    # `SuitLock` reads this option itself.
    DaifugoRule(_PARTIAL),
]
