"""What a plug-in's game says of itself and is asked. Never compiled, since games subclass it."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from typing import Any, ClassVar, Generic, TypeVar

from cardrules.authoring.strategy import TO_THE_END
from cardrules.core.listing import Section, SpecialCard
from cardrules.core.options import Option, Preset, Settings
from cardrules.core.speech import Detail, Voice
from cardrules.core.text import Text
from cardrules.core.violation import RefusalCode, Violation
from cardrules.plugin.action import Action
from cardrules.plugin.board import Board
from cardrules.plugin.cards import PLAYING_CARDS, SUITS, NamedDeck, Spoken
from cardrules.plugin.dealer import Dealer

B = TypeVar("B", bound=Board)


class BoardStrategy(ABC, Generic[B]):
    """What a game can tell the search. Name the class as the game's `strategy`.

    Every board that it gets is a guess, with all that is hidden from the searcher drawn at random.
    """

    # How many moves a playout makes before `value` is asked. It stops with the deal in any case.
    horizon: ClassVar[int] = TO_THE_END

    @abstractmethod
    def appeal(self, board: B, player: int, action: Action) -> float:
        """How good a legal move looks to its player. Only the order of the numbers matters."""

    def value(self, board: B, player: int) -> float | None:
        """How well the player stands, from 0 to 1. None leaves it to the scores."""
        return None

    def is_open_ending(self, board: B, player: int) -> bool:
        """True if the player can tell where every card is, no shuffle is left in the deal, and few
        moves are. The search then tries to prove the result."""
        return False


class GameRules(ABC, Generic[B]):
    """All of a `CardGame` that the referee uses."""

    id: ClassVar[str]
    names: ClassVar[Text]
    description: ClassVar[Text]
    min_players: ClassVar[int]
    max_players: ClassVar[int]
    # One of each verb, with commas between: "pass 2C 3C 4C, play QS".
    move_examples: ClassVar[str]
    board_type: type[B]
    # A name that is there twice is two cards that look alike.
    cards: ClassVar[Sequence[str]] = PLAYING_CARDS
    # What a move may name as its suit.
    suits: ClassVar[Sequence[str]] = SUITS
    # What sentences call the cards and suits that playing cards do not have.
    card_names: ClassVar[Mapping[str, Text]] = {}
    # What a screen calls the game's verbs, the keys of its `facts`, and the texts of a `Literal`.
    screen_words: ClassVar[Mapping[str, Text]] = {}
    options: ClassVar[Sequence[Option]] = ()
    presets: ClassVar[Sequence[Preset]] = ()
    refusals: ClassVar[Sequence[RefusalCode]] = ()
    how_to_play: ClassVar[Sequence[Section]] = ()
    special_cards: ClassVar[Sequence[SpecialCard]] = ()
    # Whether a new table may start from the scores of another.
    takes_carry_over: ClassVar[bool] = False
    # What the search knows of the game: docs/suggestions.md.
    strategy: ClassVar[type[BoardStrategy[Any]] | None] = None

    def __init__(self, settings: Settings, deck: NamedDeck) -> None:
        self.players = settings.players
        # The options' values: `self.settings.switch(OPTION)`, `.number(...)` or `.numbers(...)`.
        self.settings = settings
        self._deck = deck

    @abstractmethod
    def deal(self, dealer: Dealer) -> B:
        """The board at the start of a match."""

    @abstractmethod
    def to_act(self, board: B) -> Sequence[int]:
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

    def teams_on(self, board: B) -> list[list[int]]:
        """`teams`, for a game in which play decides them.

        Everyone is shown them, so keep each player alone for as long as the teams are a secret.
        """
        return self.teams()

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

    def players_of_piles(self, board: B) -> Mapping[str, Sequence[int]]:
        """For a screen: by the name of a face-up pile, who played each of its cards."""
        return {}

    def verify(self, board: B) -> None:
        """Raises `Inconsistent` for a board, from a caller, on which play could go wrong.

        The referee has checked that each card is there. Hidden cards may have been dealt at
        random, so do not test them against earlier play. Secret values are drawn at random until
        this accepts them, so do test those: that there is just one traitor, for example.
        """

    def spoken(self, *cards: str) -> Detail:
        """Cards, or a suit, as a fact of a sentence: `Q♠`."""
        return Spoken(self._deck, cards)
