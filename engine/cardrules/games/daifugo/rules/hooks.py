"""The questions that the basic game puts to its house rules, besides those of every game."""

from mypy_extensions import mypyc_attr

from cardrules.authoring.combining import Chained, First, Joined, Toggled, Told, WhichRule
from cardrules.authoring.events import Events
from cardrules.authoring.position import Position
from cardrules.authoring.rule import Rule
from cardrules.core.options import Settings
from cardrules.core.players import PlayerSet
from cardrules.core.speech import Detail
from cardrules.core.violation import Sentence, Violation
from cardrules.games.daifugo.rules.moves import DaifugoMove
from cardrules.games.daifugo.rules.state import DaifugoState
from cardrules.games.daifugo.rules.terms import Rules


@mypyc_attr(allow_interpreted_subclasses=True)
class DaifugoRule(Rule[Rules, DaifugoState, DaifugoMove]):
    """A house rule of Daifugō. Override the hooks that it needs."""

    def enlist(self, rules: Rules) -> None:
        """For a class of rules, such as the locks: enters this one where the game looks for it."""

    # Which plays are legal

    def reverses_strength(self, state: DaifugoState) -> Toggled:
        """Whether the rule makes lower ranks the stronger ones now."""
        return False

    def counters(self, state: DaifugoState, play: DaifugoMove) -> WhichRule:
        """Whether the play wins whatever the order and the locks, and clears the trick."""
        return False

    def more_plays(self, state: DaifugoState) -> Joined[list[DaifugoMove]]:
        """The counters and new shapes in the hand to act. Those that are legal get listed."""
        return []

    def may_pass_on_lead(self, state: DaifugoState, usual: bool) -> Chained[bool]:
        """Whether the player to act may pass although no play is on the table."""
        return usual

    def reword(self, state: DaifugoState, move: DaifugoMove, usual: Sentence) -> Chained[Sentence]:
        """Truer words for one of the basic game's refusals, from the same facts."""
        return usual

    # What a play does, in the order of these hooks

    def on_beat(
        self, state: DaifugoState, beaten: DaifugoMove, play: DaifugoMove, events: Events
    ) -> Told:
        """The play, which is no counter, has just beaten another."""

    def on_play(self, state: DaifugoState, play: DaifugoMove, events: Events) -> Told:
        """The play has just been laid on the table."""

    def after_play(self, state: DaifugoState, play: DaifugoMove, events: Events) -> Told:
        """The deal goes on, and any gift, discard or bomb that the play asked for has been made."""

    def cuts(self, state: DaifugoState, play: DaifugoMove) -> WhichRule:
        """Whether the play clears the trick at once."""
        return False

    # Whose turn it is

    def not_asked(self, state: DaifugoState, usual: PlayerSet) -> Chained[PlayerSet]:
        """Who gets no turn to answer the latest play, with one bit for each player."""
        return usual

    def on_all_passed(self, state: DaifugoState, events: Events) -> Told:
        """Nobody is left to ask. The trick, if there is one, clears next."""

    # Who goes out, and where

    def foul(self, state: DaifugoState, play: DaifugoMove) -> First[Detail | None]:
        """What in the play would make going out with it a foul, such as "a joker"."""
        return None

    def on_finish(self, state: DaifugoState, player: int, events: Events) -> Told:
        """The player has just gone out, and taken the best place left."""

    def lowest_places(self, state: DaifugoState) -> Joined[list[int]]:
        """The players whom the rule has put out of the deal, best first. They come last."""
        return []

    # A new deal

    def after_dealing(self, state: DaifugoState, events: Events) -> Told:
        """The hands are dealt. `state.phase` says whether the tax or the play comes next."""

    def leads_by_card(self, state: DaifugoState, usual: bool) -> Chained[bool]:
        """Whether the holder of the lead card leads this deal."""
        return usual

    def draw_hidden(self, state: DaifugoState, position: Position) -> Told:
        """While a position is read, draws the hidden cards that the rule cannot leave to chance."""

    # What a screen is told. None of it may depend on the cards in a hand.

    def counters_in_words(self, state: DaifugoState) -> Joined[list[Detail]]:
        """The plays that `counters` would accept now, such as "three 3s", for a lock's words."""
        return []

    def standing(self, state: DaifugoState, player: int) -> First[Detail | None]:
        """A word for the player's nameplate, such as "Skipped"."""
        return None

    def reason_for_place(self, state: DaifugoState, player: int, usual: Detail) -> Chained[Detail]:
        """Why the player got their place in the deal that is ending."""
        return usual


class RuleWhenOff(DaifugoRule):
    """A rule that takes something out of the basic game, when its switch is turned off."""

    def is_on(self, settings: Settings) -> bool:
        return not settings.is_chosen(self.option)


@mypyc_attr(allow_interpreted_subclasses=True)
class Lock(DaifugoRule):
    """A rule that at times narrows the plays. Unlike with `forbids`, a counter gets past it."""

    def binds_only_plays(self) -> bool:
        """Whether `allows` is asked even of another lock's `only_plays`."""
        return False

    def enlist(self, rules: Rules) -> None:
        rules.locks.append(self)

    def restricts(self, state: DaifugoState) -> bool:
        """Whether `allows` has anything to say now."""
        return False

    def allows(self, state: DaifugoState, play: DaifugoMove) -> bool:
        """Asked of a lead, and of a play that is strong enough."""
        return True

    def only_plays(self, state: DaifugoState) -> list[DaifugoMove] | None:
        """If a list, the only plays that may be made now, whatever the trick and most locks."""
        return None

    def refusal(self, state: DaifugoState, play: DaifugoMove) -> Violation:
        """Why `allows` or `only_plays` rules out the play."""
        raise NotImplementedError
