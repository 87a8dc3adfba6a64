"""What a screen is told beside a view: the prompt, the result, and the message of facts."""

from collections.abc import Sequence
from typing import Final

from cardrules.core.cards import BY_SUIT, JOKER, first_card
from cardrules.core.json_reader import Json
from cardrules.core.players import NOBODY
from cardrules.core.results import won_on_points
from cardrules.core.speech import Detail, Paragraph, Phrase, Series, Term, Voice, Who
from cardrules.games.seven_bridge.rules.hooks_generated import house
from cardrules.games.seven_bridge.rules.legality import add_lay_offs
from cardrules.games.seven_bridge.rules.melds import Meld
from cardrules.games.seven_bridge.rules.moves import (
    CHI,
    DISCARD,
    DRAW,
    LAYOFF,
    MELD,
    PASS,
    PON,
    SevenBridgeMove,
)
from cardrules.games.seven_bridge.rules.offers import is_on_offer
from cardrules.games.seven_bridge.rules.play import draw_ends_the_deal
from cardrules.games.seven_bridge.rules.scoring import Charge
from cardrules.games.seven_bridge.rules.spelling import kind_of, one_card
from cardrules.games.seven_bridge.rules.state import SevenBridgeState
from cardrules.games.seven_bridge.rules.terms import Phase

_WORDS: Final = {
    PON: Term("PON", "pon", "ポン"),
    CHI: Term("CHI", "chi", "チー"),
    MELD: Term("MELD", "meld", "メルド"),
    LAYOFF: Term("LAYOFF", "lay off", "付け札"),
}
_DRAW: Final = Phrase("Draw a card.", "山札から1枚引いてください。")
_DRAW_OR_CLAIM: Final = Phrase(
    "Draw a card, or call {verbs} on {card}.", "山札から1枚引くか、{card}を{verbs}してください。"
)
_DRAW_RESHUFFLES: Final = Phrase(
    "The stock is empty, so drawing will shuffle the discards into a new one.",
    "山札がないので、引くと捨て札が切り直されます。",
)
_DRAW_ENDS_THE_DEAL: Final = Phrase(
    "The stock has run out, so drawing will end the deal.",
    "山札が尽きたので、引くと流局になります。",
)
_PASS: Final = Phrase("You cannot take {card}, so pass.", "{card}は取れません。パスしてください。")
_CLAIM_OR_PASS: Final = Phrase(
    "Call {verbs} on {card}, or pass.", "{card}を{verbs}するか、パスしてください。"
)
_DISCARD: Final = Phrase("Discard a card to end your turn.", "1枚捨てて手番を終えてください。")
_PLAY_THEN_DISCARD: Final = Phrase(
    "You may {verbs}. Discard a card to end your turn.",
    "{verbs}ができます。1枚捨てると手番が終わります。",
)
_NO_OTHER_WAY: Final = Phrase("You must {verbs}.", "{verbs}をしてください。")

_WENT_OUT: Final = Phrase("{player} went out first.", "{player}が最初に上がりました。")
_STOCK_RAN_OUT: Final = Phrase(
    "The stock ran out before anyone went out.", "だれも上がらないまま山札が尽きました。"
)
_BOTH_DEALS_PLAYED: Final = Phrase("Both deals have been played.", "全2ラウンドが終わりました。")
_ALL_DEALS_PLAYED: Final = Phrase(
    "All {deals} deals have been played.", "全{deals}ラウンドが終わりました。"
)


def prompt(state: SevenBridgeState, legal: Sequence[SevenBridgeMove]) -> Detail:
    verbs = {move.verb for move in legal}
    choices = [word for verb, word in _WORDS.items() if verb in verbs]
    offered = Series(choices, alternatives=True)
    # A house rule may forbid the move that is otherwise always possible.
    if choices and verbs.isdisjoint([DRAW, PASS, DISCARD]):
        return _NO_OTHER_WAY.about(verbs=offered)
    if state.phase is Phase.PLAY:
        return _PLAY_THEN_DISCARD.about(verbs=offered) if choices else _DISCARD.about()
    if state.phase is Phase.CLAIM:
        phrase = _CLAIM_OR_PASS if choices else _PASS
        return phrase.about(verbs=offered, card=one_card(state.discards[-1]))
    take = _DRAW.about()
    if choices:
        take = _DRAW_OR_CLAIM.about(verbs=offered, card=one_card(state.discards[-1]))
    if state.stock:
        return take
    empty = _DRAW_ENDS_THE_DEAL if draw_ends_the_deal(state) else _DRAW_RESHUFFLES
    return Paragraph([take, empty.about()])


def result(state: SevenBridgeState, winners: list[int]) -> Detail:
    return Paragraph([_why_it_ended(state), won_on_points(winners, state.teams(), state.scores())])


def _why_it_ended(state: SevenBridgeState) -> Detail:
    rules = state.rules
    early_end = rules.goal.reached(state.scores())
    if early_end is not None:
        return early_end
    if rules.deals > 1:
        return (_BOTH_DEALS_PLAYED if rules.deals == 2 else _ALL_DEALS_PLAYED).about(
            deals=rules.deals
        )
    winner = state.gone_out()
    return _STOCK_RAN_OUT.about() if winner == NOBODY else _WENT_OUT.about(player=Who(winner))


def facts(state: SevenBridgeState, reader: int, voice: Voice) -> Json:
    """In the shape of the message `SevenBridgeFacts`."""
    told: Json = {
        "hand": [] if reader == NOBODY else _held_cards(state, reader),
        "reshufflesLeft": state.reshuffles_left(),
        "melds": [_meld_facts(state, meld, voice) for meld in state.melds],
        "onOffer": BY_SUIT.names[state.discards[-1]] if _can_be_claimed(state) else "",
    }
    if reader != NOBODY and state.phase is not Phase.OVER:
        told["charge"] = Charge(state, reader).explained(voice)
    return told


def _can_be_claimed(state: SevenBridgeState) -> bool:
    return is_on_offer(state) and house(state).bars_claims(state, NOBODY) is None


def _held_cards(state: SevenBridgeState, reader: int) -> list[Json]:
    hand = state.hands[reader]
    moves: list[SevenBridgeMove] = []
    if state.phase is not Phase.OVER:
        add_lay_offs(state, reader, moves)
    if state.phase is Phase.PLAY and state.turn == reader:
        moves = [move for move in moves if house(state).forbids(state, move) is None]
    return [
        {
            "card": BY_SUIT.names[card],
            "layOffOn": sorted({move.meld for move in moves if first_card(move.cards) == card}),
        }
        for card in BY_SUIT.members(hand)
    ]


def _meld_facts(state: SevenBridgeState, meld: Meld, voice: Voice) -> Json:
    takes = BY_SUIT.names_of(meld.takes)
    if state.rules.wilds.lay_offs(meld, 0):
        takes.append(BY_SUIT.names[JOKER])
    return {"name": kind_of(meld).opening(voice), "takes": takes}
