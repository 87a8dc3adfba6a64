"""Hearts for four players, with passing. README.md has the rules."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import combinations
from typing import Annotated, ClassVar, Literal

from cardrules.plugin import (
    PLAYING_CARDS,
    Action,
    Board,
    CardGame,
    Dealer,
    Detail,
    FaceUp,
    FaceUpEach,
    Hands,
    Inconsistent,
    Lies,
    Number,
    Phrase,
    Player,
    Received,
    RefusalCode,
    Section,
    Series,
    SpecialCard,
    Text,
    Violation,
    Voice,
    Who,
    rank_of,
    so_many_points,
    suit_of,
)

PLAYERS = 4
HAND_SIZE = 13
CARDS_PASSED = 3
ALL_POINTS = 26
QUEEN = "QS"
FIRST_LEAD = "2C"
# By deal, how many seats on the passed cards go: left, right, across, and not at all.
PASS_DISTANCES = (1, 3, 2, 0)

DEALS = Number(
    "deals",
    Text("Deals", "ラウンド数"),
    Text("The most deals that a match has.", "1ゲームで行うラウンド数の上限。"),
    default=100,
    low=1,
    high=100,
)
TARGET_SCORE = Number(
    "target_score",
    Text("Target score", "終了点"),
    Text(
        "The match ends when a player has lost this many points. 0 means no target.",
        "だれかの失点がこの点数に達するとゲームが終わる。0なら使わない。",
    ),
    default=100,
    low=0,
    high=1000,
)

MUST_FOLLOW_SUIT = RefusalCode(
    "MUST_FOLLOW_SUIT", "The player holds the suit that was led.", "台札のスートを持っている。"
)
FIRST_TRICK = RefusalCode(
    "FIRST_TRICK",
    "The first trick is led with the 2♣, and takes no points if that can be helped.",
    "最初のトリックは2♣で始め、できるかぎり失点札を出さない。",
)
HEARTS_NOT_BROKEN = RefusalCode(
    "HEARTS_NOT_BROKEN",
    "A heart is led before any point has been played.",
    "失点札が出る前にハートでリードした。",
)
FOLLOW = MUST_FOLLOW_SUIT.sentence(
    "{led} was led, and you must follow its suit.", "台札の{led}と同じスートを出してください。"
)
LEAD_THE_TWO = FIRST_TRICK.sentence("The 2♣ leads the first trick.", "最初は2♣を出してください。")
NO_POINTS_YET = FIRST_TRICK.sentence(
    "No heart or Q♠ may go on the first trick.", "最初のトリックにハートとQ♠は出せません。"
)
NOT_BROKEN = HEARTS_NOT_BROKEN.sentence(
    "You cannot lead a heart until a heart or the Q♠ has been played.",
    "ハートかQ♠が出るまでは、ハートでリードできません。",
)

DEALT = Phrase("The cards are dealt.", "カードが配られました。")
PASSED = Phrase("{player} has chosen three cards to pass.", "{player}が渡す3枚を選びました。")
LEADS = Phrase("{player} holds the 2♣, and leads.", "2♣を持っている{player}から始めます。")
PLAYED = Phrase("{player} plays {card}.", "{player}が{card}を出しました。")
TRICK_TAKEN = Phrase(
    "{player} takes the trick with {card}.", "{player}が{card}でトリックを取りました。"
)
DEAL_ENDED = Phrase("The deal costs {costs}.", "このラウンドの失点は、{costs}です。")
MOON_SHOT = Phrase(
    "{player} has taken every point and shoots the moon: the others lose 26 each.",
    "{player}が失点札をすべて取るシュート・ザ・ムーンで、ほかの全員が26点を失います。",
)
COST = Phrase("{points} for {player}", "{player}が{points}")
CHOOSE = Phrase("Choose three cards to pass to {player}.", "{player}に渡す3枚を選んでください。")
LEAD = Phrase("Lead a card.", "最初のカードを出してください。")
PLAY = Phrase("Play a card on {led}.", "台札の{led}に続けて1枚出してください。")


@dataclass(kw_only=True)
class HeartsBoard(Board):
    phase: Literal["playing", "passing", "over"] = "playing"
    # What each player has put aside. It moves on when all have.
    passed: Annotated[Hands, Text("To pass", "渡すカード"), Lies.ROW]
    leader: Annotated[Player, Text("Leader", "リード")]
    trick: Annotated[FaceUp, Text("Trick", "トリック")]
    taken: Annotated[FaceUpEach, Text("Tricks taken", "取ったトリック"), Lies.STACK]
    received: Received = field(default_factory=list)


def points(cards: Iterable[str]) -> int:
    return sum(13 if card == QUEEN else suit_of(card) == "H" for card in cards)


def receiver(board: HeartsBoard, player: int) -> int:
    return (player + PASS_DISTANCES[board.deal % len(PASS_DISTANCES)]) % PLAYERS


class Hearts(CardGame[HeartsBoard]):
    id = "hearts"
    names = Text("Hearts", "ハーツ")
    description = Text(
        "A game of tricks in which you avoid the hearts and the queen of spades.",
        "ハートとスペードのクイーンを取らないようにする、トリックテイキングゲーム。",
    )
    min_players = max_players = PLAYERS
    move_examples = "pass 2C 3C 4C, play QS"
    board_type = HeartsBoard
    options = (DEALS, TARGET_SCORE)
    refusals = (MUST_FOLLOW_SUIT, FIRST_TRICK, HEARTS_NOT_BROKEN)
    takes_carry_over = True
    screen_words: ClassVar = {
        "pass": Text("Pass", "渡す"),
        "play": Text("Play", "出す"),
        "pointsTaken": Text("Points taken", "取った失点"),
    }
    how_to_play = (
        Section(
            Text("The aim", "目的"),
            Text(
                "Lose as few points as you can. Each heart that you take costs 1, and the Q♠ 13. "
                "But if you take them all, everyone else loses 26 instead.",
                "失点をできるだけ少なくします。取ったハートは1枚1点、Q♠は13点の失点です。"
                "ただし全部を1人で取ると、代わりにほかの全員が26点を失います。",
            ),
        ),
        Section(
            Text("Passing", "カードを渡す"),
            Text(
                "Everyone first passes three cards: to the next player in the first deal, to the "
                "one before in the second, and across in the third. The fourth has no passing.",
                "まず全員が3枚を渡します。第1ラウンドは次の人へ、第2ラウンドは前の人へ、"
                "第3ラウンドは向かいの人へ渡し、第4ラウンドは渡しません。",
            ),
        ),
        Section(
            Text("Tricks", "トリック"),
            Text(
                "The 2♣ leads. Follow the suit led if you can. Its highest card takes the trick "
                "and leads next. The ace is high, and there are no trumps.",
                "2♣から始め、台札と同じスートがあればそれを出します。そのスートで最も強いカードを"
                "出した人が取り、次を始めます。Aが最も強く、切り札はありません。",
            ),
        ),
        Section(
            Text("Hearts and the queen", "ハートとQ♠"),
            Text(
                "No heart or Q♠ may be thrown on the first trick. No heart may be led until a "
                "heart or the Q♠ has been played. Neither rule holds if you have nothing else.",
                "最初のトリックにハートとQ♠は出せません。ハートかQ♠が出るまでは、ハートでリード"
                "できません。どちらも、ほかに出せるカードがなければ出せます。",
            ),
        ),
        Section(
            Text("The end", "ゲームの終わり"),
            Text(
                "The match ends with the deal in which someone has lost the target score, usually "
                "100, or after the last deal. Whoever has lost the fewest points wins.",
                "だれかの失点が終了点（通常は100点）に達したラウンドか、最後のラウンドで終わり、"
                "失点の最も少ない人が勝ちます。",
            ),
        ),
    )
    special_cards = (
        SpecialCard(
            [QUEEN],
            Text("Queen of spades", "スペードのクイーン"),
            Text("Costs whoever takes it 13 points.", "取った人は13点を失います。"),
        ),
    )

    def deal(self, dealer: Dealer) -> HeartsBoard:
        board = HeartsBoard(hands=[], scores=[0] * PLAYERS, passed=[], leader=0, trick=[], taken=[])
        self.begin_deal(board, dealer)
        return board

    def begin_deal(self, board: HeartsBoard, dealer: Dealer) -> None:
        cards = dealer.shuffled(PLAYING_CARDS, f"deal {board.deal}")
        board.hands = [cards[player::PLAYERS] for player in range(PLAYERS)]
        board.passed = [[] for _ in range(PLAYERS)]
        board.taken = [[] for _ in range(PLAYERS)]
        board.phase = "passing"
        dealer.tell("dealt", DEALT, deal=board.deal)
        if receiver(board, 0) == 0:
            self.begin_play(board, dealer)

    def begin_play(self, board: HeartsBoard, dealer: Dealer) -> None:
        for player, cards in enumerate(board.passed):
            board.hands[receiver(board, player)] += cards
            cards.clear()
        board.phase = "playing"
        board.leader = next(p for p, hand in enumerate(board.hands) if FIRST_LEAD in hand)
        dealer.tell("playBegan", LEADS, player=board.leader)

    def to_act(self, board: HeartsBoard) -> list[int]:
        if board.phase == "passing":
            return [player for player, cards in enumerate(board.passed) if not cards]
        return [] if board.phase == "over" else [(board.leader + len(board.trick)) % PLAYERS]

    def actions(self, board: HeartsBoard, player: int) -> Iterable[Action]:
        hand = board.hands[player]
        if board.phase == "passing":
            return [Action("pass", cards) for cards in combinations(hand, CARDS_PASSED)]
        return [Action("play", (card,)) for card in hand]

    def refusal(self, board: HeartsBoard, player: int, action: Action) -> Violation | None:
        if action.verb == "pass":
            return None
        card, hand, is_first_trick = action.cards[0], board.hands[player], not any(board.taken)
        if board.trick:
            led = board.trick[0]
            if suit_of(card) != suit_of(led) and suit_of(led) in map(suit_of, hand):
                return FOLLOW.about(led=self.spoken(led))
            is_needless = points([card]) and not all(points([held]) for held in hand)
            if is_first_trick and is_needless and suit_of(card) != suit_of(led):
                return NO_POINTS_YET.about()
        elif is_first_trick and FIRST_LEAD in hand and card != FIRST_LEAD:
            return LEAD_THE_TWO.about()
        elif suit_of(card) == "H" and set(map(suit_of, hand)) != {"H"}:
            return None if any(map(points, board.taken)) else NOT_BROKEN.about()
        return None

    def play(self, board: HeartsBoard, player: int, action: Action, dealer: Dealer) -> None:
        for card in action.cards:
            board.hands[player].remove(card)
        if action.verb == "pass":
            board.passed[player] += action.cards
            dealer.tell("passed", PASSED, player=player)
            if all(board.passed):
                self.begin_play(board, dealer)
            return
        board.trick += action.cards
        dealer.tell("played", PLAYED, player=player, card=action.cards[0])
        if len(board.trick) == PLAYERS:
            self.end_trick(board, dealer)
        if not any(board.hands):
            self.end_deal(board, dealer)

    def end_trick(self, board: HeartsBoard, dealer: Dealer) -> None:
        trick, board.trick = board.trick, []
        best = max((card for card in trick if suit_of(card) == suit_of(trick[0])), key=rank_of)
        board.leader = (board.leader + trick.index(best)) % PLAYERS
        board.taken[board.leader] += trick
        dealer.tell("trickTaken", TRICK_TAKEN, player=board.leader, card=best, cards=trick)

    def end_deal(self, board: HeartsBoard, dealer: Dealer) -> None:
        costs = [points(cards) for cards in board.taken]
        if ALL_POINTS in costs:
            dealer.tell("moonShot", MOON_SHOT, player=costs.index(ALL_POINTS))
            costs = [ALL_POINTS - cost for cost in costs]
        board.scores = [score - cost for score, cost in zip(board.scores, costs, strict=True)]
        each = [COST.about(player=Who(p), points=so_many_points(n)) for p, n in enumerate(costs)]
        sentence = DEAL_ENDED.about(costs=Series(each))
        dealer.tell("dealEnded", sentence, deal=board.deal, charges=costs, scores=board.scores)
        if self.target_is_reached(board) or board.deal + 1 >= self.settings.number(DEALS):
            board.phase = "over"
        else:
            board.deal += 1
            self.begin_deal(board, dealer)

    def target_is_reached(self, board: HeartsBoard) -> bool:
        return 0 < self.settings.number(TARGET_SCORE) <= -min(board.scores)

    def end_reason(self, board: HeartsBoard) -> str:
        return "TARGET_SCORE" if self.target_is_reached(board) else "LAST_DEAL"

    def passive_action(self, board: HeartsBoard, player: int, legal: Sequence[Action]) -> Action:
        return min(legal, key=lambda action: sum(map(rank_of, action.cards)))

    def prompt(self, board: HeartsBoard, player: int) -> Detail:
        if board.phase == "passing":
            return CHOOSE.about(player=Who(receiver(board, player)))
        return PLAY.about(led=self.spoken(board.trick[0])) if board.trick else LEAD.about()

    def facts(self, board: HeartsBoard, player: int | None, voice: Voice) -> dict[str, object]:
        return {"pointsTaken": [points(cards) for cards in board.taken]}

    def players_of_piles(self, board: HeartsBoard) -> Mapping[str, Sequence[int]]:
        return {"trick": [(board.leader + place) % PLAYERS for place in range(len(board.trick))]}

    def verify(self, board: HeartsBoard) -> None:
        if len(board.trick) >= PLAYERS or any(len(cards) % PLAYERS for cards in board.taken):
            raise Inconsistent("a trick has four cards, and is then taken")
        tricks_left = HAND_SIZE - sum(map(len, board.taken)) // PLAYERS
        for player, hand in enumerate(board.hands):
            has_played = (player - board.leader) % PLAYERS < len(board.trick)
            if len(hand) + len(board.passed[player]) + has_played != tricks_left:
                raise Inconsistent(f"player {player} needs a card for each trick that is left")
        if (board.phase == "over") != (tricks_left == 0):
            raise Inconsistent("the game is over when the last trick is taken")
        if board.phase != "passing":
            if any(board.passed):
                raise Inconsistent("cards are put aside only while passing")
        elif board.trick or any(board.taken) or all(board.passed):
            raise Inconsistent("passing comes before any card is played, and ends when all have")
        elif any(len(cards) not in (0, CARDS_PASSED) for cards in board.passed):
            raise Inconsistent("a player passes three cards")
