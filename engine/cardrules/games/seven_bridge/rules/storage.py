"""The bytes of a state of Seven Bridge."""

from typing import Final

from cardrules.core.binary import Reader, Writer
from cardrules.core.cards import BY_SUIT, to_set
from cardrules.games.seven_bridge.house import claim_window, jokers
from cardrules.games.seven_bridge.rules.melds import Meld, meld_of
from cardrules.games.seven_bridge.rules.state import PHASES, Deal, Phase, SevenBridgeState
from cardrules.games.seven_bridge.rules.table_rules import Rules

_CARDS: Final = len(BY_SUIT.names)


def write_state(state: SevenBridgeState, out: Writer) -> None:
    out.number(state.deal.number)
    out.byte(state.deal.starter)
    for score in state.deal.scores:
        out.signed(score)
    for hand in state.hands:
        out.cards(hand)
    out.card_list(state.stock)
    out.card_list(state.discards)
    out.sequence([meld.owner for meld in state.melds])
    for meld in state.melds:
        out.card_list(meld.listed)
    out.byte(state.turn)
    out.byte(PHASES.index(state.phase))
    out.byte(state.reshuffles_used)
    out.players(state.yet_to_play)
    out.optional(state.discarder)
    out.flag(state.opened_this_turn)
    out.flag(state.just_drew)
    out.optional(state.drawn)
    for charge in state.charges or []:
        out.number(charge)
    jokers.write_stand_ins(state, out)
    claim_window.write(state, out)


def read_state(rules: Rules, reader: Reader) -> SevenBridgeState:
    players = rules.players
    number = reader.number()
    starter = reader.below(players, "the starter")
    deal = Deal(number, starter, [reader.signed() for _ in range(players)])
    hands = [reader.cards() for _ in range(players)]
    stock = reader.card_list(_CARDS, "a card of the stock")
    discards = reader.card_list(_CARDS, "a discard")
    state = SevenBridgeState(rules, deal, hands, stock, discards, _read_melds(rules, reader))
    state.turn = reader.below(players, "the turn")
    state.phase = PHASES[reader.below(len(PHASES), "the phase")]
    state.reshuffles_used = reader.below(rules.reshuffles + 1, "the number of reshuffles used")
    state.yet_to_play = reader.players(players, "who is yet to play")
    state.discarder = reader.optional(players, "the discarder")
    state.opened_this_turn = reader.flag()
    state.just_drew = reader.flag()
    state.drawn = reader.optional_card(_CARDS, "the card drawn")
    if state.phase is Phase.OVER:
        state.charges = [reader.number() for _ in range(players)]
    state.window = claim_window.read(rules, reader)
    return state


def _read_melds(rules: Rules, reader: Reader) -> list[Meld]:
    melds: list[Meld] = []
    for owner in reader.sequence(rules.players, "a meld's owner"):
        cards = to_set(reader.card_list(_CARDS, "a card of a meld"))
        melds.append(meld_of(cards, jokers.read_stand_ins(cards, reader), owner, rules.runs))
    return melds
