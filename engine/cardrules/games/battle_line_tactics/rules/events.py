"""The events that tactics, and the choice of two decks, add to those of the line."""

from typing import Final

from cardrules.authoring.events import EventLog
from cardrules.core.cards import Card
from cardrules.core.json_reader import Json
from cardrules.core.speech import Phrase, Who
from cardrules.games.battle_line_tactics.rules.cards import (
    CAVALRY,
    DECK,
    DECK_NAMES,
    DESERTER,
    FOG,
    MUD,
    REDEPLOY,
    SCOUT,
    SHIELD,
    TRAITOR,
    Back,
    is_troop,
)
from cardrules.games.battle_line_tactics.rules.moves import Kind, TacticsMove
from cardrules.line.rules.events import card_in_words, tell_played
from cardrules.line.rules.flags import flag_of, player_of

_LEADER_PLAYED: Final = Phrase(
    "{player} plays {card} at flag {flag}, as any troop.",
    "{player}がフラッグ{flag}に{card}を置きました。どの部隊カードの代わりにもなります。",
)
_PLAYED: Final = {
    CAVALRY: Phrase(
        "{player} plays {card} at flag {flag}, as an 8 of any colour.",
        "{player}がフラッグ{flag}に{card}を置きました。好きな色の8になります。",
    ),
    SHIELD: Phrase(
        "{player} plays {card} at flag {flag}, as a 1, 2 or 3 of any colour.",
        "{player}がフラッグ{flag}に{card}を置きました。好きな色の1・2・3のどれかになります。",
    ),
    FOG: Phrase(
        "{player} plays {card} at flag {flag}, so only the sum counts there.",
        "{player}がフラッグ{flag}に{card}を置きました。ここでは合計だけで勝負します。",
    ),
    MUD: Phrase(
        "{player} plays {card} at flag {flag}, so each side needs four cards there.",
        "{player}がフラッグ{flag}に{card}を置きました。ここでは4枚で勝負します。",
    ),
}
_USED: Final = {
    SCOUT: Phrase(
        "{player} uses {card}, to draw up to three cards and then keep seven.",
        "{player}が{card}を使いました。3枚まで引き、手札が7枚になるよう山札に戻します。",
    ),
    REDEPLOY: Phrase(
        "{player} uses {card}, to move or discard a card of their own.",
        "{player}が{card}を使いました。自分側のカードを1枚、移すか捨てます。",
    ),
    DESERTER: Phrase(
        "{player} uses {card}, to discard a card from the other side.",
        "{player}が{card}を使いました。相手側のカードを1枚捨てます。",
    ),
    TRAITOR: Phrase(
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
_DRAWS: Final = (
    Phrase("{player} draws a troop.", "{player}が部隊カードを1枚引きました。"),
    Phrase("{player} draws a tactic.", "{player}が戦術カードを1枚引きました。"),
)
_RETURNS: Final = (
    Phrase(
        "{player} puts a troop back on top of its deck.",
        "{player}が部隊カードを1枚、山札の上に戻しました。",
    ),
    Phrase(
        "{player} puts a tactic back on top of its deck.",
        "{player}が戦術カードを1枚、山札の上に戻しました。",
    ),
)


def tell_placed(events: EventLog, player: int, card: Card, flag: int) -> None:
    if is_troop(card):
        tell_played(events, DECK, player, card, flag)
    else:
        tell_played(events, DECK, player, card, flag, _PLAYED.get(card, _LEADER_PLAYED))


def tell_used(events: EventLog, player: int, ruse: Card) -> None:
    events.append({"tacticUsed": {"player": player, "card": DECK.names[ruse]}})
    if events.explains:
        events.say(_USED[ruse].about(player=Who(player), card=card_in_words(DECK, ruse)))


def tell_target(events: EventLog, player: int, move: TacticsMove, side: int) -> None:
    """What became of the target, which lay on `side`."""
    source, owner = flag_of(side), player_of(side)
    name = DECK.names[move.target]
    told: Json = {"player": player, "card": name, "fromFlag": source, "fromSide": owner}
    if move.kind is Kind.MOVE:
        told["toFlag"] = move.flag
        events.append({"cardMoved": told})
        phrase = _MOVES_OWN if owner == player else _TAKES_OVER
    else:
        events.append({"cardDiscarded": told})
        phrase = _DISCARDS_OWN if owner == player else _DISCARDS_THEIRS
    if events.explains:
        card = card_in_words(DECK, move.target)
        events.say(
            phrase.about(
                player=Who(player), owner=Who(owner), card=card, source=source, flag=move.flag
            )
        )


def tell_drawn(events: EventLog, player: int, deck: Back) -> None:
    events.append({"cardDrawn": {"player": player, "deck": DECK_NAMES[deck]}})
    if events.explains:
        events.say(_DRAWS[deck].about(player=Who(player)))


def tell_returned(events: EventLog, player: int, deck: Back) -> None:
    events.append({"cardReturned": {"player": player, "deck": DECK_NAMES[deck]}})
    if events.explains:
        events.say(_RETURNS[deck].about(player=Who(player)))
