"""A small game for testing the plug-in API: all choose a card at once, and the highest scores."""

from dataclasses import dataclass, field
from typing import ClassVar, Literal

from cardrules.plugin import (
    Action,
    Board,
    CardGame,
    FaceDown,
    FaceUp,
    Hands,
    Number,
    Phrase,
    Player,
    RefusalCode,
    Section,
    Text,
)

HAND_SIZE = Number(
    "hand_size",
    Text("Hand size", "手札の枚数"),
    Text("Cards each.", "各自の枚数。"),
    default=3,
    low=1,
    high=3,
)
TOO_EARLY = RefusalCode("TOO_EARLY", "The crown is kept.", "王冠は最後まで残す。")
KEEP_THE_CROWN = TOO_EARLY.sentence("Keep the crown for last.", "王冠は最後まで残してください。")
CHOOSES = Phrase("{player} chooses a card.", "{player}がカードを選びました。")
TAKES = Phrase("{player} scores.", "{player}が得点しました。")


@dataclass(kw_only=True)
class Round(Board):
    chosen: Hands
    stock: FaceDown
    shown: FaceUp = field(default_factory=list)
    last_winner: Player = 0
    stage: Literal["first", "later"] = "first"
    has_scored: bool = False


class HighCard(CardGame[Round]):
    id = "high_card"
    names = Text("High card", "ハイカード")
    description = Text("The highest card scores.", "最も強いカードが得点する。")
    min_players, max_players = 2, 3
    move_examples = "choose KNIGHT"
    board_type = Round
    cards = ("2S", "3S", "4S", "5S", "6S", "7S", "8S", "10S", "KNIGHT", "CROWN")
    card_names: ClassVar = {
        "KNIGHT": Text("the knight", "騎士"),
        "CROWN": Text("the crown", "王冠"),
    }
    options = (HAND_SIZE,)
    refusals = (TOO_EARLY,)
    how_to_play = (Section(names, description),)
    takes_carry_over = True

    def deal(self, dealer):
        cards, size = dealer.shuffled(self.cards, "deal 0"), self.settings.number(HAND_SIZE)
        seats = range(self.players)
        return Round(
            hands=[cards[seat * size :][:size] for seat in seats],
            chosen=[[] for _ in seats],
            stock=cards[self.players * size :],
            scores=[0] * self.players,
        )

    def to_act(self, board):
        return [p for p in range(self.players) if board.hands[p] and not board.chosen[p]]

    def actions(self, board, player):
        return [Action("choose", (card,)) for card in board.hands[player]]

    def refusal(self, board, player, action):
        is_early = action.cards == ("CROWN",) and len(board.hands[player]) > 1
        return KEEP_THE_CROWN.about() if is_early else None

    def play(self, board, player, action, dealer):
        board.hands[player].remove(action.cards[0])
        board.chosen[player] += action.cards
        dealer.tell("chose", CHOOSES, player=player)
        if all(board.chosen):
            cards = [pile.pop() for pile in board.chosen]
            board.last_winner = cards.index(max(cards, key=self.cards.index))
            board.scores[board.last_winner] += 1
            board.shown += cards
            board.stage, board.has_scored = "later", True
            dealer.tell("scored", TAKES, player=board.last_winner, cards=cards)
