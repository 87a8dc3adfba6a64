"""The claim window: after a discard all other players are asked at once, whatever they hold.

A pon acts at once. A chi waits until everyone has answered, and must look like a pass until then:
its cards stay in the hand, it is told as `passed`, and it takes as many bytes as no chi does.
"""

from typing import Any, Final

from cardrules.authoring.events import Events
from cardrules.authoring.fields import Lifetime
from cardrules.authoring.kinds import Kind
from cardrules.authoring.position import Position
from cardrules.authoring.rule_fields import RuleField
from cardrules.authoring.setup import Setup
from cardrules.core.binary import Reader, Writer
from cardrules.core.cards import BY_SUIT, NO_CARDS, joker_count, naturals, size, to_set
from cardrules.core.errors import Inconsistent
from cardrules.core.options import Switch
from cardrules.core.piles import Sight
from cardrules.core.players import (
    NO_PLAYERS,
    NOBODY,
    PlayerSet,
    everyone,
    includes,
    player_set,
    without_player,
)
from cardrules.core.speech import Phrase, Who
from cardrules.core.text import Text
from cardrules.core.violation import Violation
from cardrules.games.seven_bridge.rules.claims import claim, legal_claims, may_chi
from cardrules.games.seven_bridge.rules.hooks import SevenBridgeRule
from cardrules.games.seven_bridge.rules.moves import CHI, PASS, PON, SevenBridgeMove, Verb
from cardrules.games.seven_bridge.rules.offers import Offering
from cardrules.games.seven_bridge.rules.refusals import MUST_ANSWER_CLAIM, NOTHING_TO_CLAIM
from cardrules.games.seven_bridge.rules.spelling import names_in_order, one_card
from cardrules.games.seven_bridge.rules.state import SevenBridgeState
from cardrules.games.seven_bridge.rules.table import listed_cards
from cardrules.games.seven_bridge.rules.terms import CLAIM_OPTIONS, Phase, Rules

OPTION: Final = Switch(
    "claim_window",
    Text("Everyone answers at once", "ポン・チーの同時受付"),
    Text(
        "After each discard all other players answer at once, in any order, in place of being "
        "asked one by one. A pon acts at once, and a chi when everyone has answered.",
        "捨て札のたびに、1人ずつ確認する代わりに、ほかの全員が同時に答える。"
        "ポンはすぐに成立し、チーは全員が答えた後に成立する。",
    ),
    group=CLAIM_OPTIONS,
)

_ANSWER_FIRST: Final = MUST_ANSWER_CLAIM.sentence(
    "You are asked whether you want {discard}: pon it, chi it or pass.",
    "{discard}を取るかどうかの確認中です。ポン、チー、パスのどれかを選んでください。",
)
_TOO_LATE: Final = NOTHING_TO_CLAIM.sentence(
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


class Window:
    """Who has still to answer, and the next player's chi if it waits for them."""

    def __init__(self, to_answer: PlayerSet, waiting_chi: SevenBridgeMove | None) -> None:
        self.to_answer: Final = to_answer
        self.waiting_chi: Final = waiting_chi


class _WindowKind(Kind):
    """Only its own player is shown the chi."""

    def shown(self, value: Any, state: Any, sight: Sight) -> object:
        window: Window | None = value
        if window is None:
            return None
        chi = window.waiting_chi
        names: list[str] = []
        if chi is not None and sight.sees(_next_player(state)):
            names = names_in_order(chi.cards, chi.stand_ins)
        return {"toAnswer": state.all_to_act(), "waitingChi": names}

    def read(self, position: Position, key: str, usual: Any) -> object:
        given = position.given.child(key, ("toAnswer", "waitingChi"))
        cards, stand_ins = listed_cards(given, "waitingChi")
        if cards and (len(cards) != 2 or (cards[0] == cards[1] and BY_SUIT.is_unique(cards[0]))):
            raise given.error("waitingChi", "must be two cards, or none")
        chi = SevenBridgeMove(CHI, to_set(cards), stand_ins) if cards else None
        return Window(player_set(given.players("toAnswer", position.setup.players)), chi)

    def write(self, out: Writer, value: Any, setup: Setup) -> None:
        window: Window = value
        chi = window.waiting_chi
        out.players(window.to_answer)
        out.cards(NO_CARDS if chi is None else chi.cards)
        out.cards(NO_CARDS if chi is None else chi.stand_ins)

    def restore(self, reader: Reader, key: str, setup: Setup) -> object:
        to_answer = reader.players(setup.players, "who is to answer")
        cards, stand_ins = reader.cards(), reader.cards()
        if stand_ins != naturals(stand_ins) or size(stand_ins) != joker_count(cards):
            raise Inconsistent("the jokers of the waiting chi are out of range")
        return Window(to_answer, SevenBridgeMove(CHI, cards, stand_ins) if cards else None)


_WINDOW: Final[RuleField[Window | None]] = RuleField(
    "window", _WindowKind(), None, Lifetime.DEAL, OPTION
)
_CLOSED: Final = Window(NO_PLAYERS, None)


class _AllAtOnce(Offering):
    def __init__(self) -> None:
        self.lasts_into_next_turn = False

    def offer(self, state: SevenBridgeState, discarder: int, events: Events) -> None:
        state.phase = Phase.CLAIM
        state.discarder = discarder
        self._wait(state, without_player(everyone(state.rules.players), discarder), None)
        if events is not None:
            card = BY_SUIT.names[state.discards[-1]]
            events.tell("windowOpened", _ALL_ARE_ASKED, card=card, players=self.asked(state))

    def asked(self, state: SevenBridgeState) -> list[int]:
        to_answer, players = _window(state).to_answer, state.rules.players
        in_turn_order = [(state.discarder + step) % players for step in range(1, players + 1)]
        return [player for player in in_turn_order if includes(to_answer, player)]

    def answer(self, state: SevenBridgeState, move: SevenBridgeMove, events: Events) -> None:
        player, window = state.turn, _window(state)
        to_answer = without_player(window.to_answer, player)
        _WINDOW.clear(state)
        if move.verb is PON or (move.verb is CHI and not to_answer):
            claim(state, player, move, events)
            return
        if events is not None:
            sentence = _NO_PON.about(player=Who(player), card=one_card(state.discards[-1]))
            events.tell("passed", sentence, player=player)
        chi = move if move.verb is CHI else window.waiting_chi
        if to_answer:
            self._wait(state, to_answer, chi)
        elif chi is not None:
            claim(state, _next_player(state), chi, events)
        else:
            state.begin_turn(_next_player(state))

    def refusal(self, state: SevenBridgeState, verb: Verb) -> Violation | None:
        if verb is PON or verb is CHI:
            return _TOO_LATE.about() if state.phase is Phase.TAKE and state.discards else None
        if verb is not PASS and state.phase is Phase.CLAIM and may_chi(state):
            return _ANSWER_FIRST.about(discard=one_card(state.discards[-1]))
        return None

    def finish_position(self, state: SevenBridgeState) -> None:
        """If it does not say who is to answer, all from its turn up to the discarder are."""
        if state.phase is Phase.CLAIM and state.discarder != NOBODY:
            window, players = _window(state), state.rules.players
            count = (state.discarder - state.turn) % players or 1
            from_turn = player_set([(state.turn + step) % players for step in range(count)])
            self._wait(state, window.to_answer or from_turn, window.waiting_chi)

    def verify(self, state: SevenBridgeState) -> None:
        if _WINDOW.is_set(state) != (state.phase is Phase.CLAIM):
            raise Inconsistent("a window is only for PHASE_CLAIM, and that phase always has one")
        if state.phase is not Phase.CLAIM:
            return
        window, caller = _window(state), _next_player(state)
        if includes(window.to_answer, state.discarder):
            raise Inconsistent(f"player {state.discarder} cannot be asked about their own discard")
        if self.asked(state)[:1] != [state.turn]:
            raise Inconsistent("the turn is not with the first player who is to answer")
        chi = window.waiting_chi
        if chi is not None and includes(window.to_answer, caller):
            raise Inconsistent(f"a chi waits, but player {caller} has not answered")
        if chi is not None and chi not in legal_claims(state.as_player(caller)):
            raise Inconsistent(f"`{chi.notation()}` waits, but player {caller} cannot make it")

    def _wait(
        self, state: SevenBridgeState, players: PlayerSet, chi: SevenBridgeMove | None
    ) -> None:
        _WINDOW.set(state, Window(players, chi))
        state.turn = self.asked(state)[0]


def _window(state: SevenBridgeState) -> Window:
    return _WINDOW.get(state) or _CLOSED


def _next_player(state: SevenBridgeState) -> int:
    return state.rules.after(state.discarder)


class ClaimWindow(SevenBridgeRule):
    def adjust(self, rules: Rules) -> None:
        rules.offering = _AllAtOnce()


CLAIM_WINDOW: Final = ClaimWindow(OPTION, fields=[_WINDOW])
