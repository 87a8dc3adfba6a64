"""The refusals of the basic game. A house rule's own are beside it."""

from typing import Final

from cardrules.core.refusals import LEFT_OVER, NOT_A_NUMBER
from cardrules.core.violation import RefusalCode, Sentence

MUST_TAKE_FIRST: Final = RefusalCode(
    "MUST_TAKE_FIRST",
    "A meld, lay-off, discard or niko-niko before a card is taken.",
    "カードを取る前のメルド、付け札、捨て札、ニコニコ。",
)
ALREADY_TAKEN: Final = RefusalCode(
    "ALREADY_TAKEN", "A second draw or claim in one turn.", "同じ手番で2枚目のカードを取った。"
)
NOT_A_MELD: Final = RefusalCode(
    "NOT_A_MELD",
    "The cards are no set, run or lone 7, or a pon or chi makes none.",
    "メルドにならないカードの組み合わせ。ポンやチーが成立しない場合も含む。",
)
NEEDS_OWN_MELD: Final = RefusalCode(
    "NEEDS_OWN_MELD",
    "A lay-off, or a claim under claim_needs_meld, without a meld of one's own.",
    "自分のメルドがないときの付け札。claim_needs_meld ではポンとチーも含む。",
)
DOES_NOT_FIT: Final = RefusalCode(
    "DOES_NOT_FIT", "The card does not extend that meld.", "そのメルドに付けられないカード。"
)
NO_SUCH_MELD: Final = RefusalCode(
    "NO_SUCH_MELD", "The meld's number is out of range.", "メルドの番号が範囲外である。"
)
CHI_NOT_NEXT: Final = RefusalCode(
    "CHI_NOT_NEXT",
    "A chi by the player who is asked for a pon.",
    "ポンの確認を受けている人のチー。",
)
NOTHING_TO_CLAIM: Final = RefusalCode(
    "NOTHING_TO_CLAIM",
    "A claim with no discard on offer, or a pass when nobody is asked for a pon.",
    "捨て札がないときのポンやチー、またはポンの確認中以外のパス。",
)
MUST_ANSWER_CLAIM: Final = RefusalCode(
    "MUST_ANSWER_CLAIM",
    "Anything but pon, chi or pass by the player who is asked for a pon.",
    "ポンの確認中の、ポン、チー、パス以外の手。",
)

TAKE_A_CARD: Final = MUST_TAKE_FIRST.sentence(
    "Take a card first: draw, or claim the latest discard if you can.",
    "先にカードを1枚取ってください。山札から引くか、できればポンやチーをします。",
)
ONE_CARD_A_TURN: Final = ALREADY_TAKEN.sentence(
    "You have already taken a card this turn: meld, lay off or discard.",
    "この手番ではすでにカードを取っています。メルドか付け札をするか、1枚捨ててください。",
)
NO_SET_OR_RUN: Final = NOT_A_MELD.sentence(
    "{cards} is not a meld: play three or four of a rank, three or more in a row of one suit, "
    "or a lone 7.",
    "{cards}はメルドになりません。同じ数字3枚か4枚、同じスートの連番3枚以上、"
    "または7を1枚で出してください。",
)
AROUND_THE_ACE: Final = NOT_A_MELD.sentence(
    "{cards} is not a run: the ace goes below the 2 or above the K, never between them.",
    "{cards}は連番になりません。Aは2の下かKの上に置けますが、Kと2の間には置けません。",
)
NO_PON: Final = NOT_A_MELD.sentence(
    "You cannot pon {discard} with {cards}: name two cards of its rank.",
    "{cards}で{discard}はポンできません。同じ数字の手札を2枚指定してください。",
)
NO_CHI: Final = NOT_A_MELD.sentence(
    "You cannot chi {discard} with {cards}: name two cards that make a run of three with it.",
    "{cards}で{discard}はチーできません。合わせて3枚の連番になる手札を2枚指定してください。",
)
MELD_BEFORE_LAYING_OFF: Final = NEEDS_OWN_MELD.sentence(
    "You cannot lay off {card} until you have a meld of your own on the table.",
    "自分のメルドを場に出すまで、{card}を付け札にすることはできません。",
)
TAKES_OTHER_CARDS: Final = DOES_NOT_FIT.sentence(
    "{card} does not fit meld {meld} ({cards}), which takes only {fits}.",
    "{card}はメルド{meld}（{cards}）に付けられません。付けられるのは{fits}だけです。",
).plainly(
    "{card} does not fit {cards}, which takes only {fits}.",
    "{card}は{cards}に付けられません。付けられるのは{fits}だけです。",
)
TAKES_NO_MORE: Final = DOES_NOT_FIT.sentence(
    "{card} does not fit meld {meld} ({cards}), which is complete.",
    "{card}はメルド{meld}（{cards}）に付けられません。このメルドはすべてそろっています。",
).plainly(
    "{card} does not fit {cards}, which is complete.",
    "{card}は{cards}に付けられません。このメルドはすべてそろっています。",
)
OUT_OF_RANGE: Final = NO_SUCH_MELD.sentence(
    "There is no meld {meld}: melds count from 0, and the last is {last}.",
    "メルド{meld}はありません。メルドの番号は0から始まり、最後は{last}です。",
).plainly("That meld is not on the table.", "そのメルドは場にありません。")
ONLY_THE_NEXT_PLAYER: Final = CHI_NOT_NEXT.sentence(
    "Only the next player, {next}, may chi {discard}: pon it or pass.",
    "{discard}をチーできるのは次の手番の{next}だけです。ポンかパスをしてください。",
)
NO_DISCARD: Final = NOTHING_TO_CLAIM.sentence(
    "There is no discard to claim: draw a card.",
    "ポンやチーができる捨て札がありません。山札から引いてください。",
)
NOT_ASKED: Final = NOTHING_TO_CLAIM.sentence(
    "You can pass only when you are asked for a pon. On your own turn, take a card and "
    "then discard one.",
    "パスできるのはポンの確認を受けたときだけです。自分の手番では1枚取ってから1枚捨てます。",
)
PON_OR_PASS: Final = MUST_ANSWER_CLAIM.sentence(
    "You are asked whether you want {discard}: pon it or pass.",
    "{discard}をポンするかどうかの確認中です。ポンかパスをしてください。",
)


def _copy(sentence: Sentence) -> Sentence:
    return Sentence(sentence.rule, sentence.template.en, sentence.template.ja)


# A programmer is told what could not be read, and a player what they did.
SECOND_LAY_OFF: Final = _copy(NOT_A_NUMBER).plainly(
    "Lay off one card at a time.", "付け札は1枚ずつ行ってください。"
)
SECOND_DISCARD: Final = _copy(LEFT_OVER).plainly(
    "Discard just one card.", "捨てるカードは1枚だけ選んでください。"
)
