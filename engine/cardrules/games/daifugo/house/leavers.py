"""A player who resigns is out at once, in the worst place left, in this deal and each later one."""

from typing import Any, Final

from cardrules.authoring.events import Events
from cardrules.authoring.fields import Lifetime
from cardrules.authoring.kinds import Kind
from cardrules.authoring.position import Position
from cardrules.authoring.rule_fields import RuleField
from cardrules.authoring.setup import Setup
from cardrules.core.binary import Reader, Writer
from cardrules.core.errors import Inconsistent
from cardrules.core.options import Switch
from cardrules.core.piles import Sight
from cardrules.core.players import without_player
from cardrules.core.speech import Detail, Phrase, Who
from cardrules.core.text import Text
from cardrules.games.daifugo.house.simultaneous_tax import take_tribute
from cardrules.games.daifugo.house.skips import SKIPPED
from cardrules.games.daifugo.rules import deal, groups, places, tax, turns
from cardrules.games.daifugo.rules.hooks import DaifugoRule
from cardrules.games.daifugo.rules.hooks_generated import house
from cardrules.games.daifugo.rules.play import end_turn, take_counter
from cardrules.games.daifugo.rules.state import DaifugoState
from cardrules.games.daifugo.rules.terms import Phase, Rules
from cardrules.games.daifugo.rules.wording import place_name

_OPTION: Final = Switch(
    "leavers_drop_out",
    Text("Leavers drop out", "投了したら抜ける"),
    Text(
        "A player who resigns takes the worst place left at once, in this deal and each later one.",
        "投了した人はすぐに抜け、そのラウンドも以後のラウンドも、残っている中で最も低い順位になる。",
    ),
    group=groups.FINISHING,
)

_DROPS_OUT: Final = Phrase(
    "{player} has resigned, and comes {place} in this deal.",
    "{player}は投了しているため、このラウンドは{place}になります。",
)
_STANDING: Final = Phrase("Left", "退席")
_REASON: Final = Phrase("Resigned", "投了")


class Leavers(Kind):
    """By player, the earliest first, their place in this deal."""

    def shown(self, value: Any, state: Any, sight: Sight) -> object:
        return {"players": list(value), "places": list(value.values())}

    def read(self, position: Position, key: str, usual: Any) -> object:
        given, count = position.given.child(key, ("players", "places")), position.setup.players
        players, taken = given.players("players", count), given.numbers("places", 0, count - 1)
        if len(taken) not in (0, len(players)):
            raise given.error("places", "needs one for each of the players")
        return dict(zip(players, taken, strict=True)) if taken else _at_the_bottom(players, count)

    def write(self, out: Writer, value: Any, setup: Setup) -> None:
        out.sequence(list(value))
        for place in value.values():
            out.byte(place)

    def restore(self, reader: Reader, key: str, setup: Setup) -> object:
        players = reader.sequence(setup.players, key)
        return {player: reader.below(setup.players, key) for player in players}


_LEAVERS: Final[RuleField[dict[int, int]]] = RuleField(
    "leavers", Leavers(), {}, Lifetime.MATCH, _OPTION
)


class DropOut(DaifugoRule):
    def adjust(self, rules: Rules) -> None:
        reordered = rules.tax.givers
        rules.tax.givers = lambda state, usual: _without_leavers(
            state, usual if reordered is None else reordered(state, usual)
        )
        rules.placing.resign, rules.placing.final_order = _resign, _with_leavers_in_place

    def after_dealing(self, state: DaifugoState, events: Events) -> None:
        for player, place in _at_the_bottom(list(_LEAVERS.get(state)), state.rules.players).items():
            _drop_out(state, player, place, events)

    def lowest_places(self, state: DaifugoState) -> list[int]:
        """Those who had a place before they resigned keep it."""
        if not _LEAVERS.is_set(state):
            return []
        others = [rule for rule in house(state).lowest_places_rules if rule is not self]
        placed = state.finished + [p for rule in others for p in rule.lowest_places(state)]
        return [player for player in _LEAVERS.get(state) if player not in placed][::-1]

    def standing(self, state: DaifugoState, player: int) -> Detail | None:
        return _STANDING.about() if player in _LEAVERS.get(state) else None

    def reason_for_place(self, state: DaifugoState, player: int, usual: Detail) -> Detail:
        return _REASON.about() if player in self.lowest_places(state) else usual

    def verify(self, state: DaifugoState) -> None:
        leavers, players = _LEAVERS.get(state), state.rules.players
        if players - len(leavers) < 2:
            raise Inconsistent("leavers must leave two players in the match")
        lowest = range(players - len(house(state).lowest_places(state)), players)
        for player, place in leavers.items():
            possible = [state.finished.index(player)] if player in state.finished else list(lowest)
            if state.is_in(player):
                raise Inconsistent(f"player {player} is in leavers, but holds cards")
            if place not in possible or list(leavers.values()).count(place) > 1:
                raise Inconsistent(f"player {player} cannot have the place {place} in leavers")


def _resign(before: DaifugoState, player: int, secret: bytes, events: Events) -> DaifugoState:
    leavers, players = _LEAVERS.get(before), before.rules.players
    # Only a game that began from a position can have leavers who have not resigned.
    if player in leavers or players - len(leavers) <= 2:
        return before
    state = before.successor()
    state.received = before.received
    if events is not None:
        events.follow(state)
    if places.has_place(state, player):
        _LEAVERS.set(state, leavers | {player: places.final_order(state).index(player)})
        return state
    place = players - 1 - len(house(state).lowest_places(state))
    if state.phase is Phase.TAX:
        _leave_the_tax(state, player, place, events)
        return state
    _drop_out(state, player, place, events)
    if places.is_deal_over(state):
        take_counter(state)
        # Otherwise a player could resign a copy of the game to read the last hand.
        return deal.end_deal(state, secret, events, shows_hands=False)
    if state.turn == player:
        state.rules.layout.end(state, Lifetime.TURN)
        if state.phase is Phase.EFFECT:
            state.phase = Phase.PLAY
            end_turn(state, take_counter(state), events)
        else:
            turns.move_on(state, events)
    return state


def _leave_the_tax(state: DaifugoState, player: int, place: int, events: Events) -> None:
    """The partner loses nothing: a tribute that is paid stays paid, or is paid back for."""
    to_give, partner = tax.givers_left(state), tax.partner(state, player)
    if player in to_give and partner not in to_give:
        state.turn = player
        tax.pay(state, tax.least_gift(state), events)
    elif partner in to_give:
        take_tribute(state, partner, events)
    _drop_out(state, player, place, events)
    waiting = _without_leavers(state, to_give)
    if waiting:
        state.turn = waiting[0]
    else:
        deal.begin_play(state, events)


def _drop_out(state: DaifugoState, player: int, place: int, events: Events) -> None:
    _LEAVERS.set(state, _LEAVERS.get(state) | {player: place})
    places.set_hand_aside(state, player)
    SKIPPED.set(state, without_player(SKIPPED.get(state), player))
    if events is not None:
        said = _DROPS_OUT.about(player=Who(player), place=place_name(place))
        events.tell("droppedOut", said, player=player, place=place)


def _at_the_bottom(leavers: list[int], players: int) -> dict[int, int]:
    return {player: players - 1 - at for at, player in enumerate(leavers)}


def _without_leavers(state: DaifugoState, givers: list[int]) -> list[int]:
    gone = _LEAVERS.get(state)
    return [
        giver for giver in givers if giver not in gone and tax.partner(state, giver) not in gone
    ]


def _with_leavers_in_place(state: DaifugoState, usual: list[int]) -> list[int]:
    by_place = {place: player for player, place in _LEAVERS.get(state).items()}
    order = [player for player in usual if player not in by_place.values()]
    for place in sorted(by_place):
        order.insert(place, by_place[place])
    return order


DROPPING_OUT: Final = DropOut(_OPTION, fields=[_LEAVERS])
