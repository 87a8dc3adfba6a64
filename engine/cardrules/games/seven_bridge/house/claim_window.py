"""The claim window: after a discard all other players are asked at once, whatever they hold.

A pon acts at once. A chi waits until everyone has answered, and must look like a pass until then:
its cards stay in the hand, it is told as `passed`, and it takes as many bytes as no chi does.
"""

from typing import Final

from cardrules.authoring.events import Events
from cardrules.core.binary import Reader, Writer
from cardrules.core.cards import BY_SUIT, NO_CARDS, joker_count, naturals, size, to_set
from cardrules.core.errors import Inconsistent
from cardrules.core.json_reader import Json, JsonReader
from cardrules.core.options import Switch
from cardrules.core.piles import Sight
from cardrules.core.players import NOBODY, everyone, includes, player_set, without_player
from cardrules.core.speech import Phrase, Who, named
from cardrules.core.text import Text
from cardrules.games.seven_bridge.house import jokers
from cardrules.games.seven_bridge.rules import groups
from cardrules.games.seven_bridge.rules.claims import claim, claims
from cardrules.games.seven_bridge.rules.moves import CHI, PON, SevenBridgeMove
from cardrules.games.seven_bridge.rules.refusals import MUST_ANSWER_CLAIM, NOTHING_TO_CLAIM
from cardrules.games.seven_bridge.rules.spelling import names_in_order, one_card
from cardrules.games.seven_bridge.rules.state import Phase, SevenBridgeState, Window
from cardrules.games.seven_bridge.rules.table_rules import Rules

OPTION: Final[Switch] = Switch(
    "claim_window",
    Text("Everyone answers at once", "ポン・チーの同時受付"),
    Text(
        "After each discard all other players answer at once, in any order, in place of being "
        "asked one by one. A pon acts at once, and a chi when everyone has answered.",
        "捨て札のたびに、1人ずつ確認する代わりに、ほかの全員が同時に答える。"
        "ポンはすぐに成立し、チーは全員が答えた後に成立する。",
    ),
    group=groups.CLAIMS,
)
# Its name in a position, and in a state's bytes.
FIELD: Final = "window"

ANSWER_FIRST: Final = MUST_ANSWER_CLAIM.sentence(
    "You are asked whether you want {discard}: pon it, chi it or pass.",
    "{discard}を取るかどうかの確認中です。ポン、チー、パスのどれかを選んでください。",
)
TOO_LATE: Final = NOTHING_TO_CLAIM.sentence(
    "Everyone has passed on the latest discard: draw a card.",
    "直前の捨て札は全員が見送りました。山札から引いてください。",
)
_ALL_ARE_ASKED: Final = Phrase(
    "{card} is offered to {players}.", "{players}に、{card}を取るか確認します。"
)
# It is as true of a chi that waits as of a pass.
_NO_PON: Final = Phrase(
    "{player} does not call pon on {card}.", "{player}は{card}をポンしませんでした。"
)


def begin(state: SevenBridgeState, discarder: int, events: Events) -> None:
    state.phase = Phase.CLAIM
    state.discarder = discarder
    _wait(state, Window(without_player(everyone(state.rules.players), discarder), None))
    if events is not None:
        card = state.discards[-1]
        opened = {"card": BY_SUIT.names[card], "players": state.all_to_act()}
        events.append({"windowOpened": opened})
        if events.explains:
            events.say(_ALL_ARE_ASKED.about(players=named(state.all_to_act()), card=one_card(card)))


def as_player(state: SevenBridgeState, player: int) -> SevenBridgeState:
    asked = state.successor()
    asked.turn = player
    return asked


def answer(state: SevenBridgeState, window: Window, move: SevenBridgeMove, events: Events) -> None:
    player = state.turn
    to_answer = without_player(window.to_answer, player)
    if move.verb is PON or (move.verb is CHI and not to_answer):
        claim(state, player, move, events)
        return
    if events is not None:
        events.append({"passed": {"player": player}})
        if events.explains:
            events.say(_NO_PON.about(player=Who(player), card=one_card(state.discards[-1])))
    chi = move if move.verb is CHI else window.waiting_chi
    if to_answer:
        _wait(state, Window(to_answer, chi))
    elif chi is not None:
        claim(state, _next_player(state), chi, events)
    else:
        state.begin_turn(_next_player(state))


def _wait(state: SevenBridgeState, window: Window) -> None:
    state.window = window
    state.turn = state.all_to_act()[0]


def _next_player(state: SevenBridgeState) -> int:
    return state.rules.after(state.discarder)


def add_to_view(state: SevenBridgeState, sight: Sight, view: Json) -> None:
    window = state.window
    if window is None:
        return
    chi = window.waiting_chi
    names: list[str] = []
    if chi is not None and sight.sees(_next_player(state)):
        names = names_in_order(chi.cards, chi.stand_ins)
    view[FIELD] = {"toAnswer": state.all_to_act(), "waitingChi": names}


def read_from_position(state: SevenBridgeState, position: JsonReader) -> None:
    rules = state.rules
    if not _is_due(state):
        if position.has(FIELD):
            raise position.error(FIELD, f"is only for PHASE_CLAIM, under {OPTION.name}")
        return
    if state.discarder == NOBODY:
        return
    given = position.child(FIELD, ("toAnswer", "waitingChi"))
    to_answer = given.players("toAnswer", rules.players)
    if not to_answer:
        count = (state.discarder - state.turn) % rules.players or 1
        to_answer = [(state.turn + step) % rules.players for step in range(count)]
    if state.discarder in to_answer:
        raise Inconsistent(f"player {state.discarder} cannot be asked about their own discard")
    cards, stand_ins = jokers.listed_cards(given, "waitingChi")
    if cards and (len(cards) != 2 or (cards[0] == cards[1] and BY_SUIT.is_unique(cards[0]))):
        raise given.error("waitingChi", "must be two cards, or none")
    chi = SevenBridgeMove(CHI, to_set(cards), stand_ins) if cards else None
    _wait(state, Window(player_set(to_answer), chi))


def write(state: SevenBridgeState, out: Writer) -> None:
    window = state.window
    if window is not None:
        chi, field = window.waiting_chi, out.field(FIELD)
        field.players(window.to_answer)
        field.cards(NO_CARDS if chi is None else chi.cards)
        field.cards(NO_CARDS if chi is None else chi.stand_ins)


def read(rules: Rules, reader: Reader) -> Window | None:
    field = reader.field(FIELD)
    if field is None:
        return None
    to_answer = field.players(rules.players, "who is to answer")
    cards, stand_ins = field.cards(), field.cards()
    if stand_ins != naturals(stand_ins) or size(stand_ins) != joker_count(cards):
        raise Inconsistent("the jokers of the waiting chi are out of range")
    return Window(to_answer, SevenBridgeMove(CHI, cards, stand_ins) if cards else None)


def verify(state: SevenBridgeState) -> None:
    """For a state whose discarder and discard have been verified."""
    window = state.window
    if (window is not None) != _is_due(state):
        raise Inconsistent(f"PHASE_CLAIM has a window under {OPTION.name}, and nothing else has")
    if window is None:
        return
    if includes(window.to_answer, state.discarder) or state.all_to_act()[:1] != [state.turn]:
        raise Inconsistent("the turn is not with the first player who is to answer")
    chi, caller = window.waiting_chi, _next_player(state)
    if chi is not None and includes(window.to_answer, caller):
        raise Inconsistent(f"a chi waits, but player {caller} has not answered")
    if chi is not None and chi not in claims(state, caller, True):
        raise Inconsistent(f"`{chi.notation()}` waits, but player {caller} cannot make it")


def _is_due(state: SevenBridgeState) -> bool:
    return state.phase is Phase.CLAIM and state.rules.has(OPTION)
