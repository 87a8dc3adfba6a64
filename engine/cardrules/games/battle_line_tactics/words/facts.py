"""The prompts, facts and results of Battle Line with tactics."""

from typing import Final

from cardrules.authoring.scenery import Refused
from cardrules.core.cards import Card
from cardrules.core.json_reader import Json
from cardrules.core.players import NOBODY
from cardrules.core.results import won_on_points
from cardrules.core.speech import Detail, Phrase, Voice, Who, so_many_cards
from cardrules.games.battle_line_tactics.rules.cards import (
    DECK,
    RUSES,
    SCOUT,
    in_words,
    is_one_of,
    is_troop,
    tactics_in,
)
from cardrules.games.battle_line_tactics.rules.legality import uses_of, why_barred
from cardrules.games.battle_line_tactics.rules.refusals import NOTHING_TO_SCOUT
from cardrules.games.battle_line_tactics.rules.state import TacticsState
from cardrules.games.battle_line_tactics.rules.terms import Phase
from cardrules.line.words.facts import END_THE_TURN, NO_PLACE, flag_facts, how_won, so_many_flags

_TROOP: Final = Phrase(
    "Play a troop on your side of a flag.", "フラッグの自分側に部隊カードを1枚置いてください。"
)
_TROOP_OR_TACTIC: Final = Phrase(
    "Play a troop on your side of a flag, or use a tactic.",
    "フラッグの自分側に部隊カードを1枚置くか、戦術カードを使ってください。",
)
_TACTIC_OR_PASS: Final = Phrase(
    "You cannot play a troop: use a tactic, or pass.",
    "部隊カードを置けません。戦術カードを使うか、パスしてください。",
)
_PASS: Final = Phrase(
    "You have no card that you can play, so pass.", "出せるカードがないので、パスしてください。"
)
_EITHER_DECK: Final = Phrase("a troop or a tactic", "部隊カードか戦術カード")
_TROOP_DECK: Final = Phrase("a troop", "部隊カード")
_TACTICS_DECK: Final = Phrase("a tactic", "戦術カード")
_DRAW: Final = Phrase("Draw {deck}.", "{deck}を1枚引いてください。")
_DRAW_TO_SCOUT: Final = Phrase(
    "Draw {deck} for Scout: {count} to go.", "「偵察」で{deck}を引いてください（あと{count}）。"
)
_RETURN: Final = Phrase(
    "Put a card from your hand back on its deck: {count} to go.",
    "手札から山札に戻すカードを選んでください（あと{count}）。",
)

_NO_TARGET: Final = Phrase(
    "There is no card that {card} could be used on.", "{card}を使える対象のカードがありません。"
)

_WINS_AFTER_PASSES: Final = Phrase(
    "Both players passed, and {player} wins with {more} to {fewer}.",
    "2人が続けてパスし、フラッグ{more}対{fewer}本で{player}が勝ちました。",
)
_TIE_AFTER_PASSES: Final = Phrase(
    "Both players passed, and it is a tie at {flags} each.",
    "2人が続けてパスし、フラッグ{flags}ずつで引き分けです。",
)


def result(state: TacticsState, winners: list[int]) -> Detail:
    if state.line.winner != NOBODY:
        return how_won(state.line)
    if state.scores() != state.line.scores():
        return won_on_points(winners, state.teams(), state.scores())
    fewer, more = sorted(state.scores())
    if fewer == more:
        return _TIE_AFTER_PASSES.about(flags=so_many_flags(more))
    winner = Who(state.winners()[0])
    return _WINS_AFTER_PASSES.about(player=winner, more=so_many_flags(more), fewer=fewer)


def facts(state: TacticsState, reader: int, voice: Voice) -> Json:
    held = [] if reader == NOBODY else tactics_in(state.hands[reader].tactics)
    return {
        "flags": flag_facts(state, voice),
        "tactics": [_tactic_facts(state, reader, tactic, voice) for tactic in held],
        "mayPlayTactic": [
            state.rules.tactics and not state.is_ahead_in_tactics(player) for player in range(2)
        ],
    }


def prompt(state: TacticsState) -> Detail:
    if state.phase is Phase.PLAY:
        held = tactics_in(state.hands[state.turn].tactics)
        has_a_tactic = any(_is_playable(state, state.turn, tactic) for tactic in held)
        if state.can_play_a_troop():
            return (_TROOP_OR_TACTIC if has_a_tactic else _TROOP).about()
        return (_TACTIC_OR_PASS if has_a_tactic else _PASS).about()
    if state.phase is Phase.END:
        return END_THE_TURN.about()
    if state.phase is Phase.RETURN:
        return _RETURN.about(count=so_many_cards(state.cards_to_return()))
    troops, tactics = state.stock, state.tactics_stock
    deck = (
        _EITHER_DECK if troops and tactics else _TROOP_DECK if troops else _TACTICS_DECK
    ).about()
    if state.phase is Phase.SCOUT:
        return _DRAW_TO_SCOUT.about(deck=deck, count=so_many_cards(state.scout_draws))
    return _DRAW.about(deck=deck)


def _is_playable(state: TacticsState, player: int, tactic: Card) -> bool:
    allowed = state.may_use(player, tactic)
    return allowed and len(uses_of(state, player, tactic, state.flags_with_room(player))) > 0


def _tactic_facts(state: TacticsState, player: int, tactic: Card, voice: Voice) -> Json:
    playable = _is_playable(state, player, tactic)
    reason = "" if playable else why_not_used(state, player, tactic).opening(voice)
    return {"card": DECK.names[tactic], "playable": playable, "reason": reason}


def why_not_used(state: TacticsState, player: int, card: Card) -> Detail:
    """Why a card could not be played, if it were the start of the player's turn."""
    if not is_troop(card) and not state.may_use(player, card):
        return Refused(why_barred(state, player, card))
    if card == SCOUT:
        return Refused(NOTHING_TO_SCOUT.about())
    return (_NO_TARGET if is_one_of(card, RUSES) else NO_PLACE).about(card=in_words(card))
