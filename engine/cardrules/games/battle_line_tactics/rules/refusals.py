"""The refusals that tactics, and the choice of two decks, add to those of the line."""

from typing import Final

from cardrules.core.refusals import UNREADABLE_MOVE
from cardrules.core.speech import Term
from cardrules.core.violation import RefusalCode, Sentence
from cardrules.line.rules.refusals import ALREADY_PLAYED, MUST_PLAY

TACTICS_LIMIT: Final = RefusalCode(
    "TACTICS_LIMIT",
    "A tactic from a player who has played more of them than the other.",
    "相手より多く戦術カードを使っているのに、さらに使おうとした。",
)
ONE_LEADER: Final = RefusalCode(
    "ONE_LEADER", "A player's second leader.", "同じプレイヤーによる2枚目のリーダー。"
)
BAD_TARGET: Final = RefusalCode(
    "BAD_TARGET", "The tactic cannot act on that card.", "その戦術カードの対象にできないカード。"
)
SAME_FLAG: Final = RefusalCode(
    "SAME_FLAG",
    "REDEPLOY to the flag where the card lies.",
    "カードが今あるフラッグへの REDEPLOY。",
)
DECK_EMPTY: Final = RefusalCode(
    "DECK_EMPTY",
    "A draw from an empty deck, or SCOUT with both empty.",
    "空の山札から引こうとした、または山札が両方とも空のときの SCOUT。",
)
MUST_DRAW: Final = RefusalCode(
    "MUST_DRAW", "A draw is due first.", "先にカードを引かなければならない。"
)
MUST_RETURN: Final = RefusalCode(
    "MUST_RETURN",
    "SCOUT's cards are to be returned first.",
    "先に SCOUT のカードを山札に戻さなければならない。",
)
NO_DRAW_DUE: Final = RefusalCode(
    "NO_DRAW_DUE", "A draw in a turn that has none left.", "この手番ではもうカードを引けない。"
)
NO_RETURN_DUE: Final = RefusalCode(
    "NO_RETURN_DUE",
    "A return that SCOUT does not call for.",
    "SCOUT で戻す場面ではないのにカードを戻そうとした。",
)
TACTICS_CODES: Final = (
    TACTICS_LIMIT,
    ONE_LEADER,
    BAD_TARGET,
    SAME_FLAG,
    DECK_EMPTY,
    MUST_DRAW,
    MUST_RETURN,
    NO_DRAW_DUE,
    NO_RETURN_DUE,
)


def _naming_cards(code: RefusalCode, en: str, ja: str) -> Sentence:
    """In Japanese a space follows a card in notation, but not a card in plain words."""
    return code.sentence(en, ja).plainly(en, ja.replace("} ", "}"))


DECKS: Final = (Term("troop", "troop", "部隊カード"), Term("tactic", "tactics", "戦術カード"))

NOT_A_DECK: Final = UNREADABLE_MOVE.sentence(
    "{word} is not a deck: write `draw troop` or `draw tactic`.",
    "{word} は山札として読めません。`draw troop` か `draw tactic` と書いてください。",
).plainly(
    "Choose the troop deck or the tactics deck.",
    "部隊カードか戦術カードの山札を選んでください。",
)
HAS_A_TROOP: Final = MUST_PLAY.sentence(
    "You have a troop and a place for it, so you must play a card.",
    "置ける部隊カードがあるので、カードを出さなければなりません。",
)
CARD_FIRST: Final = MUST_PLAY.sentence(
    "Play a card first, or pass if you have no troop that can be played.",
    "先にカードを出してください。置ける部隊カードがなければパスできます。",
)
PLAYED_NOW_DRAW: Final = ALREADY_PLAYED.sentence(
    "You have made this turn's play: now draw a card.",
    "この手番のプレイは済んでいます。カードを引いてください。",
)
PLAYED_NOW_RETURN: Final = ALREADY_PLAYED.sentence(
    "You have made this turn's play: now return cards until you hold seven.",
    "この手番のプレイは済んでいます。手札が7枚になるまで山札に戻してください。",
)
DRAW_FIRST: Final = MUST_DRAW.sentence(
    "Draw a card, which ends your turn.", "カードを引いてください。引くと手番が終わります。"
)
SCOUT_FIRST: Final = MUST_DRAW.sentence(
    "Finish drawing for SCOUT first: {count} more.", "先に SCOUT であと{count}枚引いてください。"
).plainly(
    "Finish drawing for Scout first: {count} more.",
    "先に「偵察」であと{count}枚引いてください。",
)
RETURN_FIRST: Final = MUST_RETURN.sentence(
    "Return cards until you hold seven: {count} more.",
    "手札が7枚になるよう、あと{count}枚を山札に戻してください。",
)
NOTHING_TO_DRAW: Final = NO_DRAW_DUE.sentence(
    "No draw is due: claim what you can, then end the turn.",
    "この手番ではカードを引けません。宣言を済ませて手番を終えてください。",
)
NOTHING_TO_RETURN: Final = NO_RETURN_DUE.sentence(
    "Cards are returned only after SCOUT's draws, from a hand of more than seven.",
    "カードを戻すのは、SCOUT で引いて手札が7枚を超えたときだけです。",
).plainly(
    "Cards are put back only after Scout's draws, from a hand of more than seven.",
    "カードを戻すのは、「偵察」で引いて手札が7枚を超えたときだけです。",
)
OTHER_DECK: Final = DECK_EMPTY.sentence(
    "The {deck} deck is empty: draw from the other.",
    "{deck}の山札は空です。もう一方の山札から引いてください。",
)
NOTHING_TO_SCOUT: Final = DECK_EMPTY.sentence(
    "SCOUT needs a deck with a card in it, and none is left.",
    "引ける山札がないので、SCOUT は使えません。",
).plainly(
    "Scout needs a deck with a card in it, and none is left.",
    "引ける山札がないので、「偵察」は使えません。",
)
NOT_ON_YOUR_SIDE: Final = BAD_TARGET.sentence(
    "{card} acts on a card on your side of a flag, and {target} is not one.",
    "{card} の対象はフラッグの自分側にあるカードです。{target} はそこにありません。",
).plainly(
    "{card} is used on a card on your side of a flag, and {target} is not there.",
    "{card}の対象はフラッグの自分側にあるカードです。{target}はそこにありません。",
)
NOT_ON_THEIR_SIDE: Final = BAD_TARGET.sentence(
    "{card} acts on a card on the other player's side of a flag, and {target} is not one.",
    "{card} の対象はフラッグの相手側にあるカードです。{target} はそこにありません。",
).plainly(
    "{card} is used on a card on the other side of a flag, and {target} is not there.",
    "{card}の対象はフラッグの相手側にあるカードです。{target}はそこにありません。",
)
NOT_A_TROOP: Final = _naming_cards(
    BAD_TARGET,
    "{card} takes only a troop, and {target} is a tactic.",
    "{card} で奪えるのは部隊カードだけです。{target} は戦術カードです。",
)
ALREADY_THERE: Final = _naming_cards(
    SAME_FLAG,
    "{target} is at flag {flag} already: choose another flag, or discard it.",
    "{target} はすでにフラッグ{flag}にあります。別のフラッグを選ぶか、捨て札にしてください。",
)
TOO_MANY_TACTICS: Final = _naming_cards(
    TACTICS_LIMIT,
    "You have played more tactics than the other player ({played} to {other}), "
    "so {card} must wait.",
    "戦術カードを相手より多く使っている（{played}枚対{other}枚）ので、{card} はまだ使えません。",
)
SECOND_LEADER: Final = _naming_cards(
    ONE_LEADER,
    "You have played a leader already, so you cannot play {card}.",
    "すでにリーダーを使っているので、{card} は使えません。",
)
