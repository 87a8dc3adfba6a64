"""Games that each give one secret away, for the simulation suite to find."""

from high_card import CHOOSES, KEEP_THE_CROWN, TOO_EARLY, HighCard
from secret_ally import BIDS, SecretAlly

from cardrules.plugin import Phrase

HOLDS = Phrase("The next player holds {held}.", "次の人は{held}を持っています。")
BEATEN = TOO_EARLY.sentence("Keep it.", "次の人は{held}を持っています。")


def next_hand(board, player):
    return board.hands[(player + 1) % len(board.hands)]


class AfterEachMove(HighCard):
    def play(self, board, player, action, dealer):
        super().play(board, player, action, dealer)
        self.leak(next_hand(board, player), action, dealer)


class InASentence(AfterEachMove):
    def leak(self, hand, action, dealer):
        dealer.tell("noted", HOLDS.about(held=self.spoken(*hand)))


class InJapaneseAlone(AfterEachMove):
    def leak(self, hand, action, dealer):
        dealer.tell("noted", Phrase("Go on.", "{held}。").about(held=self.spoken(*hand)))


class UnderAnOddKey(AfterEachMove):
    def leak(self, hand, action, dealer):
        dealer.tell("noted", CHOOSES, player=0, next_hand=hand)


class AsANumber(AfterEachMove):
    def leak(self, hand, action, dealer):
        dealer.tell("noted", CHOOSES, player=0, crowns=hand.count("CROWN"))


class OfACardPutFaceDown(AfterEachMove):
    def leak(self, hand, action, dealer):
        dealer.tell("noted", CHOOSES, player=0, choice=action.cards[0])


class InAPrivateEvent(AfterEachMove):
    def leak(self, hand, action, dealer):
        dealer.tell_only([0], "noted", CHOOSES, player=0, cards=hand)


class InTheDeal(HighCard):
    def deal(self, dealer):
        board = super().deal(dealer)
        dealer.tell("dealt", HOLDS.about(held=self.spoken(*board.hands[1])))
        return board


class InARefusal(HighCard):
    def refusal(self, board, player, action):
        refused = super().refusal(board, player, action)
        return refused and BEATEN.about(held=self.spoken(*next_hand(board, player)))


class InWhatIsRefused(HighCard):
    def refusal(self, board, player, action):
        is_risky = "CROWN" in next_hand(board, player) and action.cards[0] != board.hands[player][0]
        return KEEP_THE_CROWN.about() if is_risky else None


class InTheOrderOfMoves(HighCard):
    def actions(self, board, player):
        actions = super().actions(board, player)
        return actions[::-1] if "CROWN" in next_hand(board, player) else actions

    def passive_action(self, board, player, legal):
        return min(legal, key=lambda action: action.cards)


class InThePrompt(HighCard):
    def prompt(self, board, player):
        return HOLDS.about(held=self.spoken(*next_hand(board, player)))


class OfASecretBid(SecretAlly):
    def tell_bid(self, board, player, dealer):
        dealer.tell("bid", BIDS, player=player, high=board.bids[player] > 1)


class OfASecretRole(SecretAlly):
    def tell_bid(self, board, player, dealer):
        dealer.tell("bid", BIDS, player=player, role=board.roles[player])


class InTheTeams(SecretAlly):
    def teams_on(self, board):
        ally = board.roles.index("ally")
        return [[ally], [player for player in range(self.players) if player != ally]]


IN_EVENTS = [InASentence, InJapaneseAlone, UnderAnOddKey, AsANumber, OfACardPutFaceDown]
IN_EVENTS += [InAPrivateEvent, OfASecretBid, OfASecretRole]
LEAKS = dict.fromkeys(IN_EVENTS, "the events of .* a secret") | {
    InTheDeal: "the events tell a spectator of",
    InARefusal: "the answer to choose CROWN tells",
    InWhatIsRefused: "the legal moves",
    InTheOrderOfMoves: "their order",
    InThePrompt: "a view tells",
    InTheTeams: "a view tells",
}
for game in LEAKS:
    game.id = game.__name__.lower()
