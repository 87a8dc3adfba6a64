"""Daifugō's refusals."""

from typing import Final

from cardrules.core.refusals import UNREADABLE_MOVE
from cardrules.core.violation import RefusalCode

NOT_A_COMBINATION: Final = RefusalCode(
    "NOT_A_COMBINATION",
    "The cards are no single, set or sequence.",
    "1枚・同じ数字の組・階段のどれでもない。",
)
WRONG_SHAPE: Final = RefusalCode(
    "WRONG_SHAPE", "Another kind or size than the play to beat.", "場のカードと種類や枚数が違う。"
)
TOO_WEAK: Final = RefusalCode(
    "TOO_WEAK", "Not strictly stronger than the play to beat.", "場のカードより強くない。"
)
LEADER_MUST_PLAY: Final = RefusalCode(
    "LEADER_MUST_PLAY", "A pass on the lead.", "場にカードがないのにパスした。"
)
TAX_DUE: Final = RefusalCode(
    "TAX_DUE",
    "A play or a pass during the exchange.",
    "カード交換中にカードを出した、またはパスした。",
)
NO_TAX_DUE: Final = RefusalCode(
    "NO_TAX_DUE", "A gift outside the exchange.", "カード交換中でないのにカードを渡した。"
)
WRONG_GIFT_SIZE: Final = RefusalCode(
    "WRONG_GIFT_SIZE", "A gift of too many or too few cards.", "渡すカードの枚数が違う。"
)
MUST_GIVE_STRONGEST: Final = RefusalCode(
    "MUST_GIVE_STRONGEST",
    "A poor player's gift is not their strongest cards.",
    "貧民・大貧民が最も強いカードを渡していない。",
)
AMBIGUOUS_MOVE: Final = RefusalCode(
    "AMBIGUOUS_MOVE",
    "A bare joker with several legal readings.",
    "ジョーカーがどのカードの代わりか、1通りに決まらない。",
)
EFFECT_DUE: Final = RefusalCode(
    "EFFECT_DUE",
    "Any move but the gift, discard or bomb that a play asks for, with its exact count.",
    "7渡し・10捨て・12ボンバーを、決まった枚数で行っていない。",
)
NO_EFFECT_DUE: Final = RefusalCode(
    "NO_EFFECT_DUE",
    "A discard or a bomb that no play asks for.",
    "10捨てや12ボンバーの場面でないのに、それを行った。",
)
# Those of the basic game. A house rule lists its own.
CODES: Final[tuple[RefusalCode, ...]] = (
    NOT_A_COMBINATION,
    WRONG_SHAPE,
    TOO_WEAK,
    LEADER_MUST_PLAY,
    TAX_DUE,
    NO_TAX_DUE,
    WRONG_GIFT_SIZE,
    MUST_GIVE_STRONGEST,
    AMBIGUOUS_MOVE,
)

SAME_STAND_IN: Final = UNREADABLE_MOVE.sentence(
    "{word} is there twice: two jokers cannot stand for the same card.",
    "{word} が2回あります。2枚のジョーカーを同じカードの代わりにはできません。",
).plainly(
    "Two jokers cannot stand for the same card.",
    "2枚のジョーカーを同じカードの代わりにはできません。",
)
NOT_A_RANK: Final = UNREADABLE_MOVE.sentence(
    "{word} is not a rank. Ranks look like: 5, 10, K, JK.",
    "{word} は数字として読めません。書き方の例: 5, 10, K, JK",
).plainly("That is not a rank.", "それはカードの数字ではありません。")
SAME_RANK: Final = UNREADABLE_MOVE.sentence(
    "{word} is there twice: name different ranks.",
    "{word} が2回あります。別々の数字を宣言してください。",
).plainly("Name each rank only once.", "別々の数字を宣言してください。")
NO_COMBINATION: Final = NOT_A_COMBINATION.sentence(
    "{cards} is not a combination: play one card, cards of one rank, "
    "or three or more in a row of one suit, within 3 up to 2.",
    "{cards}は一緒に出せません。1枚、同じ数字の組、"
    "または同じスートで3枚以上の階段（3から2まで）を出してください。",
)
JOKER_NOT_WILD: Final = NOT_A_COMBINATION.sentence(
    "{cards} is not a combination: jokers are not wild in this game, so none can join {others}.",
    "{cards}は一緒に出せません。このルールではジョーカーはほかのカードの代わりにならず、"
    "{others}と組み合わせられません。",
)
BEYOND_THE_ENDS: Final = NOT_A_COMBINATION.sentence(
    "{cards} is not a combination: a joker cannot stand above the 2 or below the 3.",
    "{cards}は一緒に出せません。ジョーカーを2の上や3の下のカードとしては使えません。",
)
OTHER_SHAPE: Final = WRONG_SHAPE.sentence(
    "{cards} is {shape}, and cannot follow {trick}: play {needed}, or pass.",
    "{cards}は{shape}なので、場の{trick}には出せません。{needed}を出すか、パスしてください。",
)
WEAKER: Final = TOO_WEAK.sentence(
    "{cards} does not beat {trick}: play a stronger {kind}, or pass.",
    "{cards}では{trick}に勝てません。もっと強い{kind}を出すか、パスしてください。",
)
NOTHING_STRONGER: Final = TOO_WEAK.sentence(
    "{cards} does not beat {trick}: as things stand, no {kind} is stronger.",
    "{cards}では{trick}に勝てません。今の強さでは、これより強い{kind}はありません。",
)
NO_PASS_ON_LEAD: Final = LEADER_MUST_PLAY.sentence(
    "You lead, so you may not pass: play any card, set or sequence.",
    "場にカードがないときはパスできません。好きなカードを出してください。",
)
GIVE_FIRST: Final = TAX_DUE.sentence(
    "The tax comes first: give {count} to {receiver}.",
    "先にカード交換です。{receiver}に{count}渡してください。",
)
NOTHING_TO_GIVE: Final = NO_TAX_DUE.sentence(
    "No tax is due: cards are given only before a deal's first play.",
    "今はカードを渡せません。カード交換は、配った直後にだけ行います。",
)
OTHER_GIFT_SIZE: Final = WRONG_GIFT_SIZE.sentence(
    "You must give {count}, not {given}.", "渡すカードは{given}枚ではなく{count}です。"
)
NOT_STRONGEST: Final = MUST_GIVE_STRONGEST.sentence(
    "The tax takes the strongest of your hand: give {strongest}, not {cards}.",
    "最も強いカードを渡す決まりです。{cards}ではなく{strongest}を渡してください。",
)
SEVERAL_READINGS: Final = AMBIGUOUS_MOVE.sentence(
    "{cards} can be read in more than one way: choose {readings}.",
    "{cards}には複数の出し方があります。{readings}を指定してください。",
)
