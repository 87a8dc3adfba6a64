"""The refusals and the warning that house rules add."""

from typing import Final

from cardrules.core.cards import SUIT_SYMBOLS
from cardrules.core.refusals import NOT_IN_THESE_RULES, UNREADABLE_MOVE
from cardrules.core.speech import Term
from cardrules.core.violation import RefusalCode
from cardrules.games.daifugo.cards import suit_names
from cardrules.games.daifugo.refusals import (
    LEADER_MUST_PLAY,
    NO_TAX_DUE,
    NOT_A_COMBINATION,
    TOO_WEAK,
)

SUIT_LOCKED: Final = RefusalCode(
    "SUIT_LOCKED", "The trick is locked to other suits.", "縛りのスートと違う。"
)
RANK_LOCKED: Final = RefusalCode(
    "RANK_LOCKED", "The trick is locked to steps of one rank.", "数縛り中なのに、次の数字でない。"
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
FOUL_FINISH: Final = RefusalCode(
    "FOUL_FINISH",
    "A warning, not a refusal: the play is legal, but going out with it is a foul.",
    "警告。出すことはできるが、反則上がりになる。",
)
CODES: Final[tuple[RefusalCode, ...]] = (
    SUIT_LOCKED,
    RANK_LOCKED,
    EFFECT_DUE,
    NO_EFFECT_DUE,
    NOT_IN_THESE_RULES,
    FOUL_FINISH,
)

NOT_A_RANK: Final = UNREADABLE_MOVE.sentence(
    "{word} is not a rank. Ranks look like: 5, 10, K, JK.",
    "{word} は数字として読めません。書き方の例: 5, 10, K, JK",
)
SAME_RANK: Final = UNREADABLE_MOVE.sentence(
    "{word} is there twice: name different ranks.",
    "{word} が2回あります。別々の数字を宣言してください。",
)
SUIT_NOT_MISSING: Final = NOT_A_COMBINATION.sentence(
    "{cards} is not a combination: a joker in a set must name a suit that the set lacks.",
    "{cards}は一緒に出せません。ジョーカーには、その組にないスートを指定してください。",
)
ALL_HAVE_PASSED: Final = LEADER_MUST_PLAY.sentence(
    "Everyone has passed on this lead, so you must play: any card, set or sequence.",
    "全員がパスしたので、今度はパスできません。好きなカードを出してください。",
)
WEAKER_AFTER_JACK: Final = TOO_WEAK.sentence(
    "{cards} does not beat {trick} after a jack, when lower ranks are stronger: "
    "play a stronger {kind}, or pass.",
    "11バック中は強さが逆になるため、{cards}では{trick}に勝てません。"
    "もっと強い{kind}を出すか、パスしてください。",
)
WEAKER_AFTER_JACK_IN_REVOLUTION: Final = TOO_WEAK.sentence(
    "{cards} does not beat {trick}, as a jack has undone the revolution for this trick: "
    "play a stronger {kind}, or pass.",
    "革命中の11バックで強さが元に戻っているため、{cards}では{trick}に勝てません。"
    "もっと強い{kind}を出すか、パスしてください。",
)
OVERLAPS: Final = TOO_WEAK.sentence(
    "{cards} overlaps {trick}: play a {kind} whose every card is stronger, or pass.",
    "{cards}は場の{trick}と数字が重なっています。"
    "すべてのカードが場より強い{kind}を出すか、パスしてください。",
)
OVERLAPS_IN_REVOLUTION: Final = TOO_WEAK.sentence(
    "{cards} overlaps {trick}: play a {kind} whose every card is stronger in this revolution, "
    "or pass.",
    "{cards}は場の{trick}と数字が重なっています。"
    "革命中の今の強さで、すべてのカードが場より強い{kind}を出すか、パスしてください。",
)
OTHER_SUITS: Final = SUIT_LOCKED.sentence(
    "The trick is locked to {suits}, and {cards} does not fit: play {suits}, or pass.",
    "{suits}の縛り中なので、{cards}は出せません。{suits}を出すか、パスしてください。",
)
NOT_NEXT_RANK: Final = RANK_LOCKED.sentence(
    "The trick is locked to steps of one, and {cards} is further from {trick}: "
    "play the very next rank, or pass.",
    "数縛り中なので、{cards}は出せません。{trick}より1つだけ強い数字を出すか、パスしてください。",
)
GIFT_DUE: Final = EFFECT_DUE.sentence(
    "Your play has a 7: give {count} to player {receiver}.",
    "7渡しです。プレイヤー{receiver}に{count}渡してください。",
)
DISCARD_DUE: Final = EFFECT_DUE.sentence(
    "Your play has a 10: discard {count}.", "10捨てです。手札を{count}捨ててください。"
)
BOMB_DUE: Final = EFFECT_DUE.sentence(
    "Your play has a queen: name {count} for everyone to discard.",
    "12ボンバーです。全員が捨てる数字を{count}宣言してください。",
)
NO_GIFT_DUE: Final = NO_TAX_DUE.sentence(
    "No gift is due: cards are given only in the tax, or just after playing a 7.",
    "今はカードを渡せません。渡せるのは、カード交換のときと、7を出した直後だけです。",
)
NO_DISCARD_DUE: Final = NO_EFFECT_DUE.sentence(
    "No discard is due: cards are discarded only just after playing a 10.",
    "今はカードを捨てられません。捨てられるのは、10を出した直後だけです。",
)
NO_BOMB_DUE: Final = NO_EFFECT_DUE.sentence(
    "No bomb is due: ranks are named only just after playing a queen.",
    "今は数字を宣言できません。宣言できるのは、Qを出した直後だけです。",
)
FOUL: Final = FOUL_FINISH.sentence(
    "Going out with {cards} is a foul: you would take the lowest place left.",
    "{cards}で上がると反則上がりになり、残っている中で最も低い順位になります。",
)


def suits_term(suits: int) -> Term:
    symbols = suit_names(suits, SUIT_SYMBOLS)
    return Term(suit_names(suits), symbols, symbols)


def rank_count(count: int) -> Term:
    return Term(str(count), "1 rank" if count == 1 else f"{count} ranks", f"{count}つ")
