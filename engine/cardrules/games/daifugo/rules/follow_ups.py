"""The gift, the discard and the bomb: moves that a play asks of its player.

They come in the order of their verbs, and the play stays on the table meanwhile, so the verb that
is due tells what is left to do.
"""

from typing import Any, ClassVar, Final

from cardrules.authoring.events import Events
from cardrules.authoring.fields import Lifetime
from cardrules.authoring.kinds import Kind
from cardrules.authoring.position import Position
from cardrules.authoring.rule_fields import RuleField
from cardrules.authoring.setup import Setup
from cardrules.core.binary import Reader, Writer
from cardrules.core.cards import size
from cardrules.core.errors import Inconsistent
from cardrules.core.options import Option
from cardrules.core.piles import Sight
from cardrules.core.refusals import NEEDS_OPTION, NOT_IN_THESE_RULES
from cardrules.core.violation import Violation
from cardrules.games.daifugo.rules import refusals
from cardrules.games.daifugo.rules.effects import ANY_PLAY, CardEffect
from cardrules.games.daifugo.rules.hooks import DaifugoRule
from cardrules.games.daifugo.rules.hooks_generated import house
from cardrules.games.daifugo.rules.moves import GIVE, PASS_MOVE, DaifugoMove, Verb
from cardrules.games.daifugo.rules.ranks import Rank
from cardrules.games.daifugo.rules.state import DaifugoState
from cardrules.games.daifugo.rules.terms import Phase, Rules

_OPTIONS_BY_VERB: Final = {"discard": "ten_discard", "name": "twelve_bomber"}
_NOT_DUE: Final = refusals.NO_EFFECT_DUE.sentence(
    "No play of yours asks for that now.", "今は、その操作をする場面ではありません。"
)


class OptionName(Kind):
    """Views leave it out while it is empty."""

    def shown(self, value: Any, state: Any, sight: Sight) -> object:
        return value or None

    def read(self, position: Position, key: str, usual: Any) -> object:
        return position.given.text(key)

    def write(self, out: Writer, value: Any, setup: Setup) -> None:
        out.text(value)

    def restore(self, reader: Reader, key: str, setup: Setup) -> object:
        return reader.text(key)


# The rule under which the play was a counter. It clears the trick after the moves that are due.
COUNTERED_BY: Final[RuleField[str]] = RuleField("counteredBy", OptionName(), "", Lifetime.DEAL)


class FollowUp(CardEffect):
    """An effect that takes one more move, with a verb of its own."""

    is_for_each_card: ClassVar[bool] = True

    def __init__(self, option: Option, rank: Rank, count: int = ANY_PLAY) -> None:
        super().__init__(option, rank, count)
        self.fields.append(COUNTERED_BY)
        self.refusals.extend([refusals.EFFECT_DUE, refusals.NO_EFFECT_DUE, NOT_IN_THESE_RULES])

    def enlist(self, rules: Rules) -> None:
        super().enlist(rules)
        rules.follow_ups.append(self)

    def verb(self) -> Verb:
        raise NotImplementedError

    def affordable(self, state: DaifugoState, count: int, held: int) -> int:
        """How many of `count` cards or ranks are asked of a player who holds so many cards."""
        return count

    def choices(self, state: DaifugoState, count: int) -> list[DaifugoMove]:
        raise NotImplementedError

    def most_choices(self, state: DaifugoState, count: int) -> int:
        raise NotImplementedError

    def least_choice(self, state: DaifugoState, count: int) -> DaifugoMove:
        """The passive move."""
        raise NotImplementedError

    def accepts(self, state: DaifugoState, move: DaifugoMove, count: int) -> bool:
        raise NotImplementedError

    def make(self, state: DaifugoState, move: DaifugoMove, events: Events) -> None:
        raise NotImplementedError

    def receiver(self, state: DaifugoState) -> int | None:
        """Who gets the cards, if anyone does."""
        return None

    def reminder(self, state: DaifugoState, count: int) -> Violation:
        """What is due. It is the prompt, and the refusal of any other move."""
        raise NotImplementedError

    def why_not_due(self, state: DaifugoState) -> Violation:
        """The refusal of its verb in place of a play."""
        return _NOT_DUE.about()


def ask_next(state: DaifugoState, made: Verb) -> bool:
    """Whether the play asks for another move after one with this verb. If so, that move is due."""
    state.phase = Phase.PLAY
    for follow_up in _in_force(state):
        if follow_up.verb().number > made.number and count_due(state, follow_up):
            state.phase = Phase.EFFECT
            state.verb_due = follow_up.verb()
            return True
    return False


def due(state: DaifugoState) -> FollowUp:
    """In the phase EFFECT."""
    for follow_up in _in_force(state):
        if follow_up.verb() is state.verb_due and count_due(state, follow_up):
            return follow_up
    raise Inconsistent("the trick does not ask for the move in effectsDue, under these rules")


def waiting_counter(state: DaifugoState) -> DaifugoRule | None:
    name = COUNTERED_BY.get(state)
    for rule in house(state).counters_rules:
        if rule.option.name == name:
            return rule
    return None


def count_due(state: DaifugoState, follow_up: FollowUp) -> int:
    return _count(state, follow_up, size(state.hand()))


def still_due(state: DaifugoState) -> list[tuple[Verb, int]]:
    """The verb and the count of each move that is owed, in order."""
    owed: list[tuple[Verb, int]] = []
    if state.phase is Phase.EFFECT:
        held, next_verb = size(state.hand()), state.verb_due.number
        for follow_up in _in_force(state):
            verb, count = follow_up.verb(), _count(state, follow_up, held)
            if count and verb.number >= next_verb:
                owed.append((verb, count))
                held, next_verb = held - count, verb.number + 1
    return owed


def check(state: DaifugoState, move: DaifugoMove) -> Violation | None:
    follow_up = due(state)
    count = count_due(state, follow_up)
    return None if follow_up.accepts(state, move, count) else follow_up.reminder(state, count)


def why_not_due(state: DaifugoState, move: DaifugoMove) -> Violation:
    """The refusal of a gift, a discard or a bomb in place of a play."""
    for follow_up in _in_force(state):
        if follow_up.verb() is move.verb:
            return follow_up.why_not_due(state)
    if move.verb is GIVE:
        return house(state).reword(state, PASS_MOVE, refusals.NOTHING_TO_GIVE).about()
    return NEEDS_OPTION.about(move=move.verb.word, option=_OPTIONS_BY_VERB[move.verb.word])


def _in_force(state: DaifugoState) -> list[FollowUp]:
    return state.rules.follow_ups


def _count(state: DaifugoState, follow_up: FollowUp, held: int) -> int:
    """Rows with one effect ask for one move between them."""
    play = state.trick
    if play is None or held <= 0 or not follow_up.matches(state, play):
        return 0
    count = sum([peer.acts(state, play) for peer in follow_up.peers(state)])
    return follow_up.affordable(state, count, held)
