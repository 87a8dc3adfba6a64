"""The events that tactics, and the choice of two decks, add to those of the line."""

from typing import Final

from cardrules.authoring.events import EventLog
from cardrules.core.cards import Card
from cardrules.core.json_reader import Json
from cardrules.core.speech import Phrase, Who
from cardrules.games.battle_line_tactics.rules.cards import DECK, in_words, is_troop
from cardrules.games.battle_line_tactics.rules.moves import Kind, TacticsMove, whose_card
from cardrules.line.rules.events import PLAYS_AT_FLAG

PASSES: Final = Phrase(
    "{player} cannot play a troop, and passes.", "{player}は部隊カードを置けないのでパスしました。"
)
_LEADER_PLAYED: Final = Phrase(
    "{player} plays {card} at flag {flag}, as any troop.",
    "{player}がフラッグ{flag}に{card}を置きました。どの部隊カードの代わりにもなります。",
)
_PLAYED: Final = {
    "CAVALRY": Phrase(
        "{player} plays {card} at flag {flag}, as an 8 of any colour.",
        "{player}がフラッグ{flag}に{card}を置きました。好きな色の8になります。",
    ),
    "SHIELD": Phrase(
        "{player} plays {card} at flag {flag}, as a 1, 2 or 3 of any colour.",
        "{player}がフラッグ{flag}に{card}を置きました。好きな色の1・2・3のどれかになります。",
    ),
    "FOG": Phrase(
        "{player} plays {card} at flag {flag}, so only the sum counts there.",
        "{player}がフラッグ{flag}に{card}を置きました。ここでは合計だけで勝負します。",
    ),
    "MUD": Phrase(
        "{player} plays {card} at flag {flag}, so each side needs four cards there.",
        "{player}がフラッグ{flag}に{card}を置きました。ここでは4枚で勝負します。",
    ),
    "SCOUT": Phrase(
        "{player} uses {card}, to draw up to three cards and then keep seven.",
        "{player}が{card}を使いました。3枚まで引き、手札が7枚になるよう山札に戻します。",
    ),
    "REDEPLOY": Phrase(
        "{player} uses {card}, to move or discard a card of their own.",
        "{player}が{card}を使いました。自分側のカードを1枚、移すか捨てます。",
    ),
    "DESERTER": Phrase(
        "{player} uses {card}, to discard a card from the other side.",
        "{player}が{card}を使いました。相手側のカードを1枚捨てます。",
    ),
    "TRAITOR": Phrase(
        "{player} uses {card}, to take a troop from the other side.",
        "{player}が{card}を使いました。相手側の部隊カードを1枚奪います。",
    ),
}
_MOVES_OWN: Final = Phrase(
    "{player} moves {card} from flag {source} to flag {flag}.",
    "{player}が{card}をフラッグ{source}からフラッグ{flag}へ移しました。",
)
_TAKES_OVER: Final = Phrase(
    "{player} takes {card} from {owner} at flag {source}, and plays it at flag {flag}.",
    "{player}がフラッグ{source}の{owner}側から{card}を奪い、フラッグ{flag}に置きました。",
)
_DISCARDS_OWN: Final = Phrase(
    "{player} discards their own {card} from flag {source}.",
    "{player}がフラッグ{source}の自分側から{card}を捨てました。",
)
_DISCARDS_THEIRS: Final = Phrase(
    "{player} discards {owner}'s {card} from flag {source}.",
    "{player}がフラッグ{source}の{owner}側から{card}を捨てました。",
)
# By back.
DRAWS_FROM: Final = (
    Phrase("{player} draws a troop.", "{player}が部隊カードを1枚引きました。"),
    Phrase("{player} draws a tactic.", "{player}が戦術カードを1枚引きました。"),
)
RETURNS_TO: Final = (
    Phrase(
        "{player} puts a troop back on top of its deck.",
        "{player}が部隊カードを1枚、山札の上に戻しました。",
    ),
    Phrase(
        "{player} puts a tactic back on top of its deck.",
        "{player}が戦術カードを1枚、山札の上に戻しました。",
    ),
)


def sentence_for(card: Card) -> Phrase:
    """What is said when the card is played."""
    return PLAYS_AT_FLAG if is_troop(card) else _PLAYED.get(DECK.names[card], _LEADER_PLAYED)


def tell_target(events: EventLog, player: int, move: TacticsMove, source: int) -> None:
    """What became of the target, which lay at the flag `source`."""
    owner, name = whose_card(move.card, player), DECK.names[move.target]
    told: Json = {"player": player, "card": name, "fromFlag": source, "fromSide": owner}
    if move.kind is Kind.MOVE:
        told["toFlag"] = move.flag
        event, phrase = "cardMoved", _MOVES_OWN if owner == player else _TAKES_OVER
    else:
        event, phrase = "cardDiscarded", _DISCARDS_OWN if owner == player else _DISCARDS_THEIRS
    card = in_words(move.target)
    said = phrase.about(
        player=Who(player), owner=Who(owner), card=card, source=source, flag=move.flag
    )
    events.tell(event, said, **told)
