"""The questions that the basic game puts to its house rules.

A rule overrides the hooks that it cares about. A hook is asked of the rules that are on and
override it, in the order of their options. Where it has a parameter `usual`, that is the answer so
far, and the hook returns it or another. Only a hook that takes `events` may change the state.
"""

from typing import TYPE_CHECKING, Final

from mypy_extensions import mypyc_attr

from cardrules.authoring.events import Events
from cardrules.core.cards import NO_CARDS, CardSet
from cardrules.core.json_reader import JsonReader
from cardrules.core.options import Settings
from cardrules.core.players import PlayerSet
from cardrules.core.speech import Detail
from cardrules.core.violation import Sentence, Violation
from cardrules.games.daifugo.rules.moves import DaifugoMove, Verb
from cardrules.games.daifugo.rules.wording import Restriction
from cardrules.house.rule import Rule, is_chosen

if TYPE_CHECKING:
    from cardrules.games.daifugo.rules.position_piles import PositionPiles
    from cardrules.games.daifugo.rules.state import DaifugoState
    from cardrules.games.daifugo.rules.terms import Rules


@mypyc_attr(allow_interpreted_subclasses=True)
class HouseRule(Rule):
    def adjust(self, rules: "Rules") -> None:
        """Sets the terms that hold for a whole match."""

    # Which cards make a play

    def combination(self, cards: CardSet) -> DaifugoMove | None:
        """The play of a new shape that these cards make. `more_plays` must list it."""
        return None

    def joker_namings(self, play: DaifugoMove) -> list[DaifugoMove]:
        """The ways to write a set of natural cards and jokers."""
        return [play]

    # Which plays are legal

    def upturns(self, state: "DaifugoState") -> bool:
        """Whether the rule reverses strength now. Two reversals cancel."""
        return False

    def restricts(self, state: "DaifugoState") -> bool:
        """Whether `allows` has anything to say now."""
        return True

    def allows(self, state: "DaifugoState", play: DaifugoMove) -> bool:
        """Asked of a lead, and of a play that is strong enough. A leader must be left one."""
        return True

    def only_plays(self, state: "DaifugoState") -> list[DaifugoMove] | None:
        """If a list, the only plays that may be made now, whatever the trick and other rules."""
        return None

    def refusal(self, state: "DaifugoState", play: DaifugoMove) -> Violation:
        """Why `allows` or `only_plays` rules out the play."""
        raise NotImplementedError

    def counters(self, state: "DaifugoState", play: DaifugoMove) -> bool:
        """Whether the play wins whatever the order and the locks, and clears the trick."""
        return False

    def more_plays(self, state: "DaifugoState") -> list[DaifugoMove]:
        """The counters and new shapes in the hand to act. Those that are legal get listed."""
        return []

    def may_pass_on_lead(self, state: "DaifugoState", usual: bool) -> bool:
        return usual

    def reword(self, state: "DaifugoState", move: DaifugoMove, usual: Sentence) -> Sentence:
        """Truer words for one of the basic game's refusals, from the same facts."""
        return usual

    # What a play does, in the order of these hooks

    def on_beat(
        self, state: "DaifugoState", beaten: DaifugoMove, play: DaifugoMove, events: Events
    ) -> None:
        """The play, which is no counter, has just beaten another."""

    def on_play(self, state: "DaifugoState", play: DaifugoMove, events: Events) -> None:
        """The play has just been laid on the table."""

    def after_play(self, state: "DaifugoState", play: DaifugoMove, events: Events) -> None:
        """The deal goes on, and any move that the play demanded has been made."""

    def cuts(self, state: "DaifugoState", play: DaifugoMove) -> bool:
        """Whether the play clears the trick at once."""
        return False

    # Whose turn it is

    def is_reversed(self, state: "DaifugoState") -> bool:
        """Whether play goes against the order of the seats."""
        return False

    def not_asked(self, state: "DaifugoState", usual: PlayerSet) -> PlayerSet:
        """Who gets no turn to answer the latest play."""
        return usual

    def on_all_passed(self, state: "DaifugoState", events: Events) -> None:
        """Nobody is left to ask. The trick, if there is one, clears next."""

    # Who goes out, and where

    def foul(self, state: "DaifugoState", play: DaifugoMove) -> Detail | None:
        """What in the play would make going out with it a foul, such as "a joker"."""
        return None

    def upturns_fouls(self, state: "DaifugoState") -> bool:
        """Like `upturns`, for the order that fouls go by."""
        return False

    def warning(self, state: "DaifugoState", play: DaifugoMove) -> Violation | None:
        """What is ruinous about a legal play."""
        return None

    def takes_finish(
        self, before: "DaifugoState", state: "DaifugoState", play: DaifugoMove, events: Events
    ) -> bool:
        """True if the rule has itself placed the player whose hand this play emptied."""
        return False

    def on_finish(self, state: "DaifugoState", player: int, events: Events) -> None:
        """The player has just taken the best place left."""

    def lowest_places(self, state: "DaifugoState") -> list[int]:
        """Those whom the rule has put out of the deal, best first."""
        return []

    def decided_order(self, state: "DaifugoState") -> list[int] | None:
        """Everyone's place, if the rule ends the deal now that someone has gone out."""
        return None

    def points(self, state: "DaifugoState", usual: list[int]) -> list[int]:
        """What this deal scores, by place."""
        return usual

    # Between deals

    def seating(
        self, rules: "Rules", deal: int, last: list[int], secret: bytes, usual: list[int]
    ) -> list[int]:
        """The seats for a deal that follows another, whose seats were `last`."""
        return usual

    def before_dealing(self, state: "DaifugoState", secret: bytes, events: Events) -> None:
        """What the rule puts in `state.set_aside` now is not dealt."""

    def after_dealing(self, state: "DaifugoState", events: Events) -> None:
        """The hands are dealt, and the tax is still to come."""

    def givers(self, state: "DaifugoState", usual: list[int]) -> list[int]:
        """Who gives in the tax, in order."""
        return usual

    def taxable(self, hand: CardSet) -> CardSet:
        """The cards from which a poor player's tribute comes."""
        return hand

    def on_tax(self, state: "DaifugoState", events: Events) -> None:
        """The tax has begun, or has been set up from a position."""

    def takes_gift(self, state: "DaifugoState", gift: CardSet, events: Events) -> bool:
        """True if the rule has itself moved the cards that the player to act gives as tax."""
        return False

    def held_for(self, state: "DaifugoState", player: int) -> CardSet:
        """The cards that the rule keeps out of all hands, to give to this player later."""
        return NO_CARDS

    def leads_by_card(self, state: "DaifugoState", usual: bool) -> bool:
        """Whether the holder of the lead card leads this deal."""
        return usual

    # What a screen is told. Only `prompt` may depend on a hand, that of the player to act.

    def restriction(self, state: "DaifugoState") -> Restriction | None:
        return None

    def prompt(self, state: "DaifugoState") -> Detail | None:
        """In place of the usual words for a turn to play."""
        return None

    def standing(self, state: "DaifugoState", player: int) -> Detail | None:
        """A word for the player's nameplate."""
        return None

    def place_reason(self, state: "DaifugoState", player: int) -> Detail | None:
        """Why the player got their place in the deal that is ending."""
        return None

    # States that come from outside

    def list_cards(
        self, state: "DaifugoState", position: JsonReader, piles: "PositionPiles"
    ) -> None:
        """Takes from `piles.pool` the cards that the rule's own fields show."""

    def draw_cards(self, state: "DaifugoState", piles: "PositionPiles") -> None:
        """Draws the hidden cards that the rule cannot leave to chance."""

    def verify_tax(self, state: "DaifugoState") -> None:
        """Raises `Inconsistent` for a state in the tax that the rule cannot have led to."""

    def verify_play(self, state: "DaifugoState") -> None:
        """The same, once a deal's play has begun."""


class Omission(HouseRule):
    """A rule that takes a part out of the basic game, when that part's switch is turned off."""

    def is_on(self, settings: Settings) -> bool:
        return not is_chosen(self.option, settings)


class Demand(HouseRule):
    """A rule under which a play asks its player for one more move, with a verb of its own."""

    def verb(self) -> Verb:
        raise NotImplementedError

    def count(self, state: "DaifugoState", play: DaifugoMove, held: int) -> int:
        """How many cards or ranks the play asks of a player who holds so many cards, at least 1."""
        raise NotImplementedError

    def choices(self, state: "DaifugoState", count: int) -> list[DaifugoMove]:
        raise NotImplementedError

    def most_choices(self, state: "DaifugoState", count: int) -> int:
        raise NotImplementedError

    def least_choice(self, state: "DaifugoState", count: int) -> DaifugoMove:
        """The passive move."""
        raise NotImplementedError

    def make(self, state: "DaifugoState", move: DaifugoMove, events: Events) -> None:
        raise NotImplementedError

    def receiver(self, state: "DaifugoState") -> int | None:
        """Who gets the cards, if anyone does."""
        return None

    def reminder(self, state: "DaifugoState", count: int) -> Violation:
        """What is due. It is the prompt, and the refusal of any other move."""
        raise NotImplementedError

    def why_not_due(self, state: "DaifugoState") -> Violation:
        """The refusal of its verb in place of a play. It is asked even while the rule is off."""
        raise NotImplementedError


class Hooks:
    """For each hook, the rules to ask."""

    def __init__(self, answering: dict[str, list[Rule]]) -> None:
        self.adjust: Final = _asked(answering, "adjust")
        self.combination: Final = _asked(answering, "combination")
        self.joker_namings: Final = _asked(answering, "joker_namings")
        self.upturns: Final = _asked(answering, "upturns")
        self.restricts: Final = _asked(answering, "restricts")
        self.allows: Final = _asked(answering, "allows")
        self.only_plays: Final = _asked(answering, "only_plays")
        self.counters: Final = _asked(answering, "counters")
        self.more_plays: Final = _asked(answering, "more_plays")
        self.may_pass_on_lead: Final = _asked(answering, "may_pass_on_lead")
        self.reword: Final = _asked(answering, "reword")
        self.on_beat: Final = _asked(answering, "on_beat")
        self.on_play: Final = _asked(answering, "on_play")
        self.after_play: Final = _asked(answering, "after_play")
        self.cuts: Final = _asked(answering, "cuts")
        self.is_reversed: Final = _asked(answering, "is_reversed")
        self.not_asked: Final = _asked(answering, "not_asked")
        self.on_all_passed: Final = _asked(answering, "on_all_passed")
        self.foul: Final = _asked(answering, "foul")
        self.upturns_fouls: Final = _asked(answering, "upturns_fouls")
        self.warning: Final = _asked(answering, "warning")
        self.takes_finish: Final = _asked(answering, "takes_finish")
        self.on_finish: Final = _asked(answering, "on_finish")
        self.lowest_places: Final = _asked(answering, "lowest_places")
        self.decided_order: Final = _asked(answering, "decided_order")
        self.points: Final = _asked(answering, "points")
        self.seating: Final = _asked(answering, "seating")
        self.before_dealing: Final = _asked(answering, "before_dealing")
        self.after_dealing: Final = _asked(answering, "after_dealing")
        self.givers: Final = _asked(answering, "givers")
        self.taxable: Final = _asked(answering, "taxable")
        self.on_tax: Final = _asked(answering, "on_tax")
        self.takes_gift: Final = _asked(answering, "takes_gift")
        self.held_for: Final = _asked(answering, "held_for")
        self.leads_by_card: Final = _asked(answering, "leads_by_card")
        self.restriction: Final = _asked(answering, "restriction")
        self.prompt: Final = _asked(answering, "prompt")
        self.standing: Final = _asked(answering, "standing")
        self.place_reason: Final = _asked(answering, "place_reason")
        self.list_cards: Final = _asked(answering, "list_cards")
        self.draw_cards: Final = _asked(answering, "draw_cards")
        self.verify_tax: Final = _asked(answering, "verify_tax")
        self.verify_play: Final = _asked(answering, "verify_play")


def _asked(answering: dict[str, list[Rule]], hook: str) -> list[HouseRule]:
    return [rule for rule in answering.get(hook, []) if isinstance(rule, HouseRule)]
