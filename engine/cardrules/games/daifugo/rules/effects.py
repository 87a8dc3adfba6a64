"""Which cards of a play have an effect, and rules of the form "this rank does that"."""

from typing import ClassVar, Final

from cardrules.core.cards import size
from cardrules.core.options import Option
from cardrules.core.speech import Detail, Phrase, Term, Voice, Who
from cardrules.core.text import Text
from cardrules.games.daifugo.rules.hooks import DaifugoRule
from cardrules.games.daifugo.rules.moves import SEQUENCE, SET, DaifugoMove
from cardrules.games.daifugo.rules.ranks import Rank, card_names, of_rank, rank_name
from cardrules.games.daifugo.rules.state import DaifugoState
from cardrules.games.daifugo.rules.terms import Rules

ANY_PLAY: Final = 0
ENTRIES: Final = "card_effects"
_NO_WORDS: Final = Text("", "")


def count_of(state: DaifugoState, play: DaifugoMove, rank: Rank) -> int:
    """How many cards of the play have the effect of this rank."""
    rules = state.rules
    if not play.shape.in_a_row:
        count = play.size if play.rank == rank else 0
    elif play.shape is SEQUENCE and rules.sequences_have_effects:
        count = 1 if play.rank <= rank < play.rank + play.size else 0
    else:
        count = 0
    return size(of_rank(play.cards, rank)) if count and not rules.jokers_have_effects else count


def is_set_of(state: DaifugoState, play: DaifugoMove, count: int, rank: Rank) -> bool:
    """Whether the play is a set of just so many cards, each with the effect of this rank."""
    return play.size == count and play.shape is SET and count_of(state, play, rank) == count


class Entry(Option):
    """A rule that a table has stated for itself, in the place of an option.

    It is chosen when the table has any entry with its effect, so it can own that effect's fields.
    """

    def __init__(self, effect: str, label: Text = _NO_WORDS, meaning: Text = _NO_WORDS) -> None:
        super().__init__(ENTRIES, "effects", [], label, meaning)
        self._effect: Final = effect

    def is_chosen(self, value: object) -> bool:
        return isinstance(value, list) and any(entry["effect"] == self._effect for entry in value)


class _Name(Term):
    def opening(self, voice: Voice) -> str:
        """It may be the table's own, so it gets no capital."""
        return self.spoken(voice)


class CardEffect(DaifugoRule):
    """One row of the table of card effects. Each effect is a subclass.

    With `count`, it takes a single or a set of exactly so many cards of the rank, and otherwise any
    play that has the rank.
    """

    # The effect's name. Rows that have the same one are peers.
    effect: ClassVar[str] = ""
    # Whether it acts for each card, or else once a play.
    is_for_each_card: ClassVar[bool] = False

    def __init__(self, option: Option, rank: Rank, count: int = ANY_PLAY) -> None:
        super().__init__(option, cards=card_names(rank))
        self.rank: Final = rank
        self.count: Final = count
        # The rule's name in a refusal.
        self.name: Final = _Name(option.label.en, option.label.en, option.label.ja)
        self.is_entry: Final = isinstance(option, Entry)

    def enlist(self, rules: Rules) -> None:
        rules.effect_rows.setdefault(self.effect, []).append(self)

    def peers(self, state: DaifugoState) -> "list[CardEffect]":
        """The rows in force that have this effect, in order of precedence."""
        return state.rules.effect_rows[self.effect]

    def is_first(self, state: DaifugoState) -> bool:
        """The first of the peers answers for a field that they share."""
        return self.peers(state)[0] is self

    def said(self, phrase: Phrase, state: DaifugoState, **more: object) -> Detail:
        """With the `{rule}`, its `{rank}`, and as `{player}` the player to act."""
        rank = rank_name(self.rank)
        return phrase.about(rule=self.option.label, rank=rank, player=Who(state.turn), **more)

    def is_alone(self, state: DaifugoState) -> bool:
        """Whether the effect comes from its option only, so that a sentence may name the rank."""
        return not any(peer.is_entry for peer in self.peers(state))

    def matches(self, state: DaifugoState, play: DaifugoMove) -> int:
        """How many cards of the play the row is about."""
        if self.count == ANY_PLAY:
            return count_of(state, play, self.rank)
        is_exact = play.size == self.count and not play.shape.in_a_row
        return self.count if is_exact and count_of(state, play, self.rank) == self.count else 0

    def acts(self, state: DaifugoState, play: DaifugoMove) -> int:
        """Like `matches`, but 0 if an earlier row has already given those cards this effect."""
        count = self.matches(state, play)
        if count:
            for peer in self.peers(state):
                if peer is self:
                    break
                if (peer.rank == self.rank or not self.is_for_each_card) and peer.matches(
                    state, play
                ):
                    return 0
        return count
