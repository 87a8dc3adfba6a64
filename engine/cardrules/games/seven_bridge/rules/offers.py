"""Who is asked about the latest discard before the next player's turn, one by one."""

from typing import Final

from cardrules.authoring.events import Events
from cardrules.core.cards import BY_SUIT, common, joker_count
from cardrules.core.options import Switch
from cardrules.core.speech import Phrase, Who
from cardrules.core.text import Text
from cardrules.games.seven_bridge.house import claim_window
from cardrules.games.seven_bridge.rules import groups
from cardrules.games.seven_bridge.rules.claims import claim, claims
from cardrules.games.seven_bridge.rules.moves import PASS, SevenBridgeMove
from cardrules.games.seven_bridge.rules.ranks import is_several, of_its_rank
from cardrules.games.seven_bridge.rules.spelling import one_card
from cardrules.games.seven_bridge.rules.state import Phase, SevenBridgeState

ASK_EVERY_PLAYER: Final = Switch(
    "ask_every_player",
    Text("Ask every player", "全員にポンを確認"),
    Text(
        "After each discard, every player but the discarder and the next one is asked for a pon, "
        "whatever they hold, so that being asked shows nothing. On by default in a sealed game.",
        "捨て札のたびに、捨てた人と次の人を除く全員に、手札にかかわらずポンするかを確認する。"
        "ペアの有無がほかの人に伝わらない。封印したゲームでは既定で有効。",
    ),
    sealed_default=True,
    group=groups.CLAIMS,
)

_IS_ASKED: Final = Phrase(
    "{player} is asked whether to call pon on {card}.", "{player}に、{card}をポンするか確認します。"
)
_PASSES: Final = Phrase("{player} passes.", "{player}はパスしました。")


def is_on_offer(state: SevenBridgeState) -> bool:
    """Whether there is a discard that nobody has yet been too late for."""
    if state.phase is Phase.TAKE:
        return len(state.discards) > 0 and not state.rules.has(claim_window.OPTION)
    return state.phase is Phase.CLAIM


def offer(state: SevenBridgeState, discarder: int, events: Events) -> None:
    """Offers the card that has just been discarded."""
    if state.rules.has(claim_window.OPTION):
        claim_window.begin(state, discarder, events)
    else:
        _ask_next(state, discarder, state.rules.after(discarder), events)


def answer(state: SevenBridgeState, move: SevenBridgeMove, events: Events) -> None:
    """A pon, a chi or a pass."""
    window = state.window
    if window is not None:
        claim_window.answer(state, window, move, events)
    elif move.verb is not PASS:
        claim(state, state.turn, move, events)
    else:
        if events is not None:
            events.append({"passed": {"player": state.turn}})
            if events.explains:
                events.say(_PASSES.about(player=Who(state.turn)))
        _ask_next(state, state.discarder, state.turn, events)


def _ask_next(state: SevenBridgeState, discarder: int, last: int, events: Events) -> None:
    """Asks a player between `last` and the discarder, or else begins the next player's turn."""
    rules = state.rules
    asks_everyone = rules.has(ASK_EVERY_PLAYER)
    player = rules.after(last)
    while player != discarder and not (asks_everyone or _can_pon(state, player)):
        player = rules.after(player)
    if player == discarder:
        state.begin_turn(rules.after(discarder))
        return
    state.phase = Phase.CLAIM
    state.turn = player
    state.discarder = discarder
    if events is not None:
        card = state.discards[-1]
        events.append({"asked": {"player": player, "card": BY_SUIT.names[card]}})
        if events.explains:
            events.say(_IS_ASKED.about(player=Who(player), card=one_card(card)))


def _can_pon(state: SevenBridgeState, player: int) -> bool:
    hand = state.hands[player]
    has_a_pair = is_several(common(hand, of_its_rank(state.discards[-1])))
    return (has_a_pair or joker_count(hand) > 0) and len(claims(state, player, False)) > 0
