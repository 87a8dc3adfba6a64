"""A small Napoleon: secret bids, a declarer who names trumps, and an ally who is known late.

All bid at once. The highest bidder calls a suit and peeks at a card of one player. Everyone then
plays two cards, and each trump scores for its player's side. The ally, drawn with the deal, joins
the declarer when everyone has played one.
"""

from dataclasses import dataclass
from typing import Annotated, ClassVar, Literal

from cardrules.plugin import (
    SUITS,
    Action,
    Between,
    Board,
    CardGame,
    FaceDown,
    FaceUpEach,
    Inconsistent,
    Phrase,
    Player,
    Private,
    Section,
    Text,
    suit_of,
)

BIDS = Phrase("{player} has bid.", "{player}が宣言しました。")
CALLS = Phrase("The call is {suit}.", "切り札は{suit}です。")
PEEKS = Phrase("You see {card}.", "{card}が見えました。")
IS_ALLY = Phrase("You are the ally.", "あなたは副官です。")
PLAYS = Phrase("{player} plays {card}.", "{player}が{card}を出しました。")


@dataclass(kw_only=True)
class Sides(Board):
    stock: FaceDown
    played: FaceUpEach
    bids: Annotated[Private[Annotated[int, Between(0, 200)]], Text("Bids", "宣言")]
    roles: Private[Literal["commoner", "ally"]]
    bidders: list[int]
    declarer: Player | None = None
    ally: Player | None = None
    trumps: str = ""


class SecretAlly(CardGame[Sides]):
    id = "secret_ally"
    names = Text("Secret ally", "秘密の副官")
    description = Text("Play trumps for your side.", "味方のために切り札を出します。")
    how_to_play = (Section(names, description),)
    min_players, max_players = 3, 4
    move_examples = "bid 1, call S @1, play QS"
    board_type = Sides
    suits = (*SUITS, "NT")
    card_names: ClassVar = {"NT": Text("no trumps", "切り札なし")}

    def deal(self, dealer):
        cards, seats = dealer.shuffled(self.cards, "deal 0"), range(self.players)
        roles = dealer.shuffled(["ally"] + ["commoner"] * (self.players - 1), "roles")
        dealer.tell_only([roles.index("ally")], "allied", IS_ALLY)
        return Sides(
            hands=[[cards.pop() for _ in range(3)] for _ in seats],
            scores=[0] * self.players,
            stock=cards,
            played=[[] for _ in seats],
            bids=[0] * self.players,
            roles=roles,
            bidders=list(seats),
        )

    def to_act(self, board):
        if board.bidders:
            return board.bidders
        if not board.trumps:
            return [board.declarer]
        turns = sum(map(len, board.played))
        return [turns % self.players] if turns < 2 * self.players else []

    def actions(self, board, player):
        if board.bidders:
            return [Action("bid", number=bid) for bid in (0, 1, 200)]
        if not board.trumps:
            others = [other for other in range(self.players) if other != player]
            return [Action("call", suit=suit, player=p) for suit in self.suits for p in others]
        return [Action("play", (card,)) for card in board.hands[player]]

    def play(self, board, player, action, dealer):
        if action.verb == "bid":
            board.bids[player] = action.number
            board.bidders.remove(player)
            self.tell_bid(board, player, dealer)
            if not board.bidders:
                board.declarer = board.bids.index(max(board.bids))
        elif action.verb == "call":
            board.trumps = action.suit
            dealer.tell("called", CALLS.about(suit=self.spoken(action.suit)), suit=action.suit)
            seen = dealer.shuffled(board.hands[action.player], "peek")[0]
            dealer.tell_only([player], "peeked", PEEKS, card=seen)
        else:
            board.hands[player].remove(action.cards[0])
            board.played[player] += action.cards
            dealer.tell("played", PLAYS, player=player, card=action.cards[0])
            if all(board.played):
                board.ally = board.roles.index("ally")
            for side in self.teams_on(board):
                played = [card for partner in side for card in board.played[partner]]
                for partner in side:
                    board.scores[partner] = sum(suit_of(card) == board.trumps for card in played)

    def tell_bid(self, board, player, dealer):
        dealer.tell("bid", BIDS, player=player)

    def teams_on(self, board):
        if board.ally is None:
            return self.teams()
        side = sorted({board.declarer, board.ally})
        return [side, [player for player in range(self.players) if player not in side]]

    def verify(self, board):
        if board.roles.count("ally") != 1:
            raise Inconsistent("there is one ally")
        if board.ally != (board.roles.index("ally") if all(board.played) else None):
            raise Inconsistent("the ally is known when everyone has played")
        if any(board.bids[player] for player in board.bidders):
            raise Inconsistent("a player who is still to bid has a bid")
        if len(set(board.bidders)) < len(board.bidders) or min(board.bidders, default=0) < 0:
            raise Inconsistent("the bidders are different players")
        if (board.declarer is None) != bool(board.bidders) or (board.bidders and board.trumps):
            raise Inconsistent("the declarer, and then the trumps, follow the bids")
        if board.trumps not in ("", *self.suits) or (any(board.played) and not board.trumps):
            raise Inconsistent("play follows the call of a suit")
        if any(len(a) + len(b) != 3 for a, b in zip(board.hands, board.played, strict=True)):
            raise Inconsistent("each player has three cards")
