"""The refusals that all games share."""

from typing import Final

from cardrules.core.violation import RefusalCode

GAME_OVER: Final = RefusalCode("GAME_OVER", "The game has ended.", "ゲームが終了している。")
NOT_YOUR_TURN: Final = RefusalCode(
    "NOT_YOUR_TURN", "Another player is to act.", "ほかのプレイヤーの手番である。"
)
UNREADABLE_MOVE: Final = RefusalCode(
    "UNREADABLE_MOVE", "The move is not one of this game.", "このゲームの手として読み取れない。"
)
CARD_NOT_HELD: Final = RefusalCode(
    "CARD_NOT_HELD",
    "The move uses a card that is not in the hand.",
    "手札にないカードを使っている。",
)
NOT_IN_THESE_RULES: Final = RefusalCode(
    "NOT_IN_THESE_RULES",
    "The options leave out this kind of move.",
    "現在のオプションではこの種類の手を使えない。",
)
ALREADY_RESIGNED: Final = RefusalCode(
    "ALREADY_RESIGNED", "The player has resigned before.", "そのプレイヤーはすでに投了している。"
)
SHARED_CODES: Final = (GAME_OVER, NOT_YOUR_TURN, UNREADABLE_MOVE, CARD_NOT_HELD, ALREADY_RESIGNED)

ALREADY_OVER: Final = GAME_OVER.sentence("The game is over.", "ゲームは終了しています。")
OTHERS_TURN: Final = NOT_YOUR_TURN.sentence(
    "It is {turn}'s turn, not {player}'s.", "今は{turn}の手番です。{player}の手番ではありません。"
)
NOT_AMONG_THOSE_ASKED: Final = NOT_YOUR_TURN.sentence(
    "The game is waiting for {waiting}, not for {player}.",
    "今は{waiting}を待っています。{player}の番ではありません。",
)
RESIGNED_BEFORE: Final = ALREADY_RESIGNED.sentence(
    "{player} has already resigned.", "{player}はすでに投了しています。"
)
NOT_IN_HAND: Final = CARD_NOT_HELD.sentence(
    "You do not hold {cards}.", "{cards}は手札にありません。"
)
NAMED_TWICE: Final = CARD_NOT_HELD.sentence(
    "There is only one {cards}, and the move names it twice.",
    "{cards}は1枚しかありませんが、2回指定されています。",
)
NEEDS_OPTION: Final = NOT_IN_THESE_RULES.sentence(
    "`{move}` is a move only with the option {option}.",
    "`{move}` はオプション {option} が有効なときだけ使えます。",
).plainly(
    "The rules of this table do not have that move.",
    "このテーブルのルールでは、その手は使えません。",
)

NO_MOVE: Final = UNREADABLE_MOVE.sentence(
    "No move was given. Moves look like: {examples}.",
    "手が指定されていません。書き方の例: {examples}",
).plainly("Choose a move first.", "先に手を選んでください。")
UNKNOWN_VERB: Final = UNREADABLE_MOVE.sentence(
    "{word} starts no move of this game. Moves look like: {examples}.",
    "{word} で始まる手はこのゲームにありません。書き方の例: {examples}",
).plainly("That is not a move of this game.", "それはこのゲームの手ではありません。")
NOT_A_CARD: Final = UNREADABLE_MOVE.sentence(
    "{word} is not a card. Cards look like: {examples}.",
    "{word} はカードとして読めません。書き方の例: {examples}",
).plainly("That is not a card of this game.", "それはこのゲームのカードではありません。")
NOT_A_NUMBER: Final = UNREADABLE_MOVE.sentence(
    "{word} is not a whole number of up to nine digits.", "{word} は9桁以内の整数ではありません。"
).plainly("That is not a move of this game.", "それはこのゲームの手ではありません。")
UNFINISHED: Final = UNREADABLE_MOVE.sentence(
    "The move stops too soon. Moves look like: {examples}.",
    "手が途中で終わっています。書き方の例: {examples}",
).plainly(
    "That move is not complete: something is still to be chosen.",
    "手が完成していません。まだ選んでいないものがあります。",
)
LEFT_OVER: Final = UNREADABLE_MOVE.sentence(
    "{word} does not belong in this move. Moves look like: {examples}.",
    "{word} はこの手には不要です。書き方の例: {examples}",
).plainly("That is more than one move can take.", "1回の手で選べる数を超えています。")
TOO_LONG: Final = UNREADABLE_MOVE.sentence(
    "A move has at most {limit} characters.", "手は{limit}文字以内で指定してください。"
)
OTHER_GAMES_MOVE: Final = UNREADABLE_MOVE.sentence(
    "That is not a move of {game}.", "それは {game} の手ではありません。"
).plainly("That is not a move of this game.", "それはこのゲームの手ではありません。")
FORMS_DISAGREE: Final = UNREADABLE_MOVE.sentence(
    "The notation says `{notation}` but the typed move says `{typed}`: send one of them.",
    "表記は `{notation}`、型付きの手は `{typed}` で、一致しません。",
).plainly("Two different moves were sent at once.", "異なる2つの手が同時に送られました。")
