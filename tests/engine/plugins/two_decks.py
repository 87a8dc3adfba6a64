"""A small rummy: two short decks and two jokers, melds on the table, and a card drawn each turn."""

from dataclasses import dataclass, field
from itertools import combinations
from typing import Annotated

from cardrules.plugin import (
    JOKER,
    PLAYING_CARDS,
    Action,
    Board,
    CardGame,
    FaceDown,
    FaceUp,
    FaceUpPiles,
    Lies,
    Phrase,
    Player,
    Received,
    Section,
    Text,
    rank_of,
)

MELDS = Phrase("{player} melds {cards}.", "{player}が{cards}を公開しました。")
DISCARDS = Phrase("{player} discards {card}.", "{player}が{card}を捨てました。")


@dataclass(kw_only=True)
class Rummy(Board):
    stock: Annotated[FaceDown, Text("Stock", "山札")]
    discard_pile: Annotated[FaceUp, Text("Discards", "捨て札"), Lies.STACK]
    melds: FaceUpPiles = field(default_factory=list)
    received: Received = field(default_factory=list)
    turn: Player = 0


class TwoDecks(CardGame[Rummy]):
    id = "two_decks"
    names = Text("Two decks", "ツーデッキ")
    description = Text("Meld three of a rank.", "同じ数字を3枚そろえます。")
    how_to_play = (Section(names, description),)
    min_players, max_players = 2, 3
    move_examples = "meld 2S 2S JK, discard 3H"
    board_type = Rummy
    cards = (*[card for card in PLAYING_CARDS if rank_of(card) <= 5], JOKER) * 2

    def deal(self, dealer):
        cards = dealer.shuffled(self.cards, "deal 0")
        hands = [[cards.pop() for _ in range(5)] for _ in range(self.players)]
        return Rummy(hands=hands, scores=[0] * self.players, stock=cards, discard_pile=[])

    def to_act(self, board):
        return [board.turn] if board.stock and all(board.hands) else []

    def actions(self, board, player):
        hand = board.hands[player]
        for cards in combinations(hand, 3):
            if len({rank_of(card) for card in cards if card != JOKER}) == 1:
                yield Action("meld", cards)
        yield from (Action("discard", (card,)) for card in hand)

    def play(self, board, player, action, dealer):
        for card in action.cards:
            board.hands[player].remove(card)
        if action.verb == "meld":
            board.melds.append(list(action.cards))
            board.scores[player] += 1
            dealer.tell("melded", MELDS, player=player, cards=action.cards)
        else:
            board.discard_pile += action.cards
            board.hands[player].append(board.stock.pop(0))
            board.turn = (player + 1) % self.players
            dealer.tell("discarded", DISCARDS, player=player, card=action.cards[0])
