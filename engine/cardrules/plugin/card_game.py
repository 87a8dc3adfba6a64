"""The class that a plug-in's game subclasses."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from typing import Any, ClassVar, Generic

from cardrules.authoring.definition import AnyDefinition
from cardrules.core.cards import Deck
from cardrules.core.listing import Section, SpecialCard
from cardrules.core.options import Option, Preset, Settings
from cardrules.core.speech import Detail, Voice
from cardrules.core.text import Text
from cardrules.core.violation import RefusalCode, Violation
from cardrules.plugin.action import Action
from cardrules.plugin.adapter import CardGameDefinition
from cardrules.plugin.board_format import B
from cardrules.plugin.cards import PLAYING_CARDS
from cardrules.plugin.dealer import Dealer, spoken_cards
from cardrules.plugin.strategy import BoardStrategy


class CardGame(ABC, Generic[B]):
    """A game, with `B` its board. There is one instance for each choice of players and options.

    Only `play` may change a board. What a method gives for a player must not depend on cards that
    they cannot see. The simulation suite, `cardrules.testing`, checks both.
    """

    id: ClassVar[str]
    names: ClassVar[Text]
    description: ClassVar[Text]
    min_players: ClassVar[int]
    max_players: ClassVar[int]
    # One of each verb, with commas between: "pass 2C 3C 4C, play QS".
    move_examples: ClassVar[str]
    board_type: type[B]
    cards: ClassVar[Sequence[str]] = PLAYING_CARDS
    # What sentences call the cards that are not playing cards.
    card_names: ClassVar[Mapping[str, Text]] = {}
    options: ClassVar[Sequence[Option]] = ()
    presets: ClassVar[Sequence[Preset]] = ()
    refusals: ClassVar[Sequence[RefusalCode]] = ()
    how_to_play: ClassVar[Sequence[Section]] = ()
    special_cards: ClassVar[Sequence[SpecialCard]] = ()
    # Whether a new table may start from the scores of another.
    takes_carry_over: ClassVar[bool] = False
    # What the search knows of the game: docs/suggestions.md.
    strategy: ClassVar[type[BoardStrategy[Any]] | None] = None

    def __init__(self, settings: Settings, deck: Deck) -> None:
        self.players = settings.players
        # The options' values: `self.settings.switch(OPTION)`, `.number(...)` or `.numbers(...)`.
        self.settings = settings
        self._deck = deck

    @abstractmethod
    def deal(self, dealer: Dealer) -> B:
        """The board at the start of a match."""

    @abstractmethod
    def to_act(self, board: B) -> list[int]:
        """Who may move, in turn order. Nobody, when the game is over."""

    @abstractmethod
    def actions(self, board: B, player: int) -> Iterable[Action]:
        """What a player to act could try, in a fixed order. Those without a `refusal` are legal."""

    def refusal(self, board: B, player: int, action: Action) -> Violation | None:
        """Why one of `actions` is not allowed."""
        return None

    @abstractmethod
    def play(self, board: B, player: int, action: Action, dealer: Dealer) -> None:
        """Makes a legal move, by changing the board."""

    def passive_action(self, board: B, player: int, legal: Sequence[Action]) -> Action:
        """What the referee plays for an absent player. Such moves must bring a deal to its end."""
        return legal[0]

    def turn_goes_on(self, board: B, player: int, action: Action) -> bool:
        """Whether a player who is to act again after a passive action is still in the same turn."""
        return False

    def teams(self) -> list[list[int]]:
        """Who wins or loses together. Partners have the same score."""
        return [[player] for player in range(self.players)]

    def end_reason(self, board: B) -> str:
        """Why a game that is over ended, as a stable code."""
        return "LAST_DEAL"

    def prompt(self, board: B, player: int) -> Detail | None:
        """What a player to act can do, told to them. By default, that it is their turn."""
        return None

    def result(self, board: B, winners: list[int]) -> Detail | None:
        """Who won and why. By default, that they have the highest score."""
        return None

    def facts(self, board: B, player: int | None, voice: Voice) -> dict[str, object]:
        """Whatever else a screen needs, for a player or a spectator, as plain data."""
        return {}

    def verify(self, board: B) -> None:
        """Raises `Inconsistent` for a board, from a caller, on which play could go wrong.

        The referee has checked that each card is there once. Hidden cards may have been dealt at
        random, so do not test them against earlier play.
        """

    def spoken(self, *cards: str) -> Detail:
        """Cards as a fact of a sentence: `Q♠`."""
        return spoken_cards(self._deck, cards)

    @classmethod
    def definition(cls) -> AnyDefinition:
        """The game as the referee sees it. The entry point may name the class or this."""
        return CardGameDefinition(cls)
