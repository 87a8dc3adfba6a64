"""Each hook that `HouseRule` was released with keeps its signature, meaning and precedence.

released_hooks.json has what the release ee419da made of each: its parameters, and a digest of
seeded matches in which a rule meddles through it, beside the built-in rules that use it.
"""

import hashlib
import inspect
import json
import random
from pathlib import Path

import pytest

import cardrules
from cardrules import registry
from cardrules.core.errors import Inconsistent
from cardrules.plugin import Phrase, RefusalCode, Switch, Text, daifugo
from cardrules.plugin.daifugo import HouseRule, Restriction, ranks

RELEASED = json.loads(Path(__file__).with_name("released_hooks.json").read_text("utf-8"))
MARK = "Meddled"
WORDS, SAID = Text(MARK, MARK), Phrase(MARK, MARK)
OPTION = Switch("meddling", WORDS, WORDS)
CODE = RefusalCode("MEDDLED", MARK, MARK)
REFUSED = CODE.sentence(MARK, MARK)
BUILT_IN = """
    wild_jokers revolution jack_back nine_reverse five_skip eight_cut seven_pass suit_lock emperor
    spade_three miyako_ochi foul_finish gekokujo jokers_exempt_from_tax automatic_tribute
    simultaneous_tax may_pass_on_lead lead_card_must_be_played fouls_follow_jack_back
"""
RULES = dict.fromkeys(BUILT_IN.split(), True) | {"deals": 3, "blind_cards": 2, "reseat_every": 2}
PUT_LAST = daifugo.PlayerList("putLast", daifugo.Lifetime.DEAL, OPTION)


def tell(self, state, *given):
    daifugo.announce(given[-1], "meddled", state.turn, SAID, {"cards": state.hand().bit_count()})


def is_odd(state):
    return state.hand().bit_count() % 2 == 1


def any_two_as_a_pair(self, cards):
    pair = type(A_PLAY)(A_PLAY.verb, cards, 0, daifugo.SET, 2, ranks.lowest_rank(cards), 0)
    return pair if cards.bit_count() == 2 else None


def put_last(self, before, state, play, events):
    PUT_LAST.append(state, state.turn)
    return True


def lowest_single(self, state):
    card = state.hand() & -state.hand()
    return [type(A_PLAY)(A_PLAY.verb, card, 0, daifugo.SINGLE, 1, ranks.lowest_rank(card), 0)]


def is_lowest(self, state, play):
    """But for a 7: in the release, a counter that gave a card failed to clear the trick."""
    return [play] == lowest_single(self, state) and play.rank != ranks.SEVEN


def adjust(self, rules):
    rules.points, rules.passes_outlast_a_play = [9, 5, 2, 0][: rules.players], True


def set_a_two_aside(self, state, secret, events):
    state.set_aside |= 1 << 51


def finish_first(self, before, state, play, events):
    state.finished = [state.turn, *state.finished]
    return True


def hand_it_over(self, state, gift, events):
    state.give_to(state.previous_order[-1 - state.previous_order.index(state.turn)], gift)
    tell(self, state, events)
    return True


def list_a_card(self, state, position, piles):
    card = (piles.pool.unlisted & -piles.pool.unlisted).bit_length() - 1
    if 0 <= card < 52 and piles.hands[1].hidden:
        piles.hands[1] = type(piles.hands[1])(
            "", piles.pool.take([card], ""), piles.hands[1].hidden - 1
        )


def draw_backwards(self, state, piles):
    piles.set_aside = piles.draw_naturals(piles.set_aside, 1)
    piles.unlisted = piles.unlisted[::-1]


def distrust(self, state):
    if state.deal == 1:
        raise Inconsistent(MARK)


A_PLAY = cardrules.new_game("daifugo", 4, seed=0).legal_moves()[0]
NO_SETS = {"allows": lambda self, state, play: play.size == 1}
REFUSAL = {"refusal": lambda self, state, play: REFUSED.about()}
LOWEST = {"more_plays": lowest_single}
# By hook: its answer, and any other hooks that it needs.
MEDDLING = {
    "adjust": (adjust, {}),
    "combination": (any_two_as_a_pair, {"more_plays": lambda self, state: []}),
    "joker_namings": (lambda self, play: [], {}),
    "upturns": (lambda self, state: state.deal == 1, {}),
    "restricts": (lambda self, state: is_odd(state), NO_SETS | REFUSAL),
    "allows": (NO_SETS["allows"], REFUSAL),
    "only_plays": (
        lambda self, state: lowest_single(self, state) if is_odd(state) else None,
        REFUSAL,
    ),
    "refusal": (lambda self, state, play: REFUSED.about(size=play.size), NO_SETS | REFUSAL),
    "counters": (lambda self, state, play: is_lowest(self, state, play), LOWEST),
    "more_plays": (
        lowest_single,
        {
            "more_plays": lambda self, state: [],
            "counters": lambda self, state, play: is_lowest(self, state, play),
        },
    ),
    "may_pass_on_lead": (lambda self, state, usual: usual and is_odd(state), {}),
    "reword": (lambda self, state, move, usual: REFUSED, {}),
    "on_beat": (tell, {}),
    "on_play": (tell, {}),
    "after_play": (tell, {}),
    "cuts": (lambda self, state, play: play.rank in (ranks.EIGHT, ranks.KING), {}),
    "is_reversed": (lambda self, state: state.deal == 1, {}),
    "not_asked": (lambda self, state, usual: usual | 4 if state.trick else usual, {}),
    "on_all_passed": (tell, {}),
    "foul": (lambda self, state, play: SAID.about() if play.size == 1 else None, {}),
    "upturns_fouls": (lambda self, state: True, {}),
    "warning": (lambda self, state, play: REFUSED.about(), {}),
    "takes_finish": (finish_first, {}),
    "on_finish": (tell, {}),
    "lowest_places": (lambda self, state: PUT_LAST.get(state), {"takes_finish": put_last}),
    "decided_order": (lambda self, state: state.seating if state.finished else None, {}),
    "points": (lambda self, state, usual: [usual[0] * 2 + state.deal, *usual[1:]], {}),
    "seating": (lambda self, rules, deal, last, secret, usual: usual[deal:] + usual[:deal], {}),
    "before_dealing": (set_a_two_aside, {}),
    "after_dealing": (tell, {}),
    "givers": (lambda self, state, usual: usual[:2] + usual[:1:-1], {}),
    "taxable": (lambda self, hand: hand ^ ranks.of_rank(hand, ranks.highest_rank(hand)), {}),
    "on_tax": (tell, {}),
    "takes_gift": (hand_it_over, {}),
    "held_for": (lambda self, state, player: state.set_aside if player == 0 else 0, {}),
    "leads_by_card": (lambda self, state, usual: not usual, {}),
    "restriction": (lambda self, state: Restriction(SAID.about(), SAID.about()), {}),
    "prompt": (lambda self, state: SAID.about(), {}),
    "standing": (lambda self, state, player: SAID.about(), {}),
    "place_reason": (lambda self, state, player: SAID.about() if player else None, {}),
    "list_cards": (list_a_card, {}),
    "draw_cards": (draw_backwards, {}),
    "verify_tax": (distrust, {}),
    "verify_play": (distrust, {}),
}


def marks(told):
    """Where the rule's words are. Other sentences are left out, since they may be improved."""
    if isinstance(told, dict):
        return {key: marks(value) for key, value in sorted(told.items()) if MARK in str(value)}
    return [marks(part) for part in told] if isinstance(told, list) else MARK in str(told)


def moment(game):
    yield game.dump(), game.scores, json.dumps(game.events, sort_keys=True)
    yield marks(game.explained_events())
    if game.finished:
        return
    view, moves = game.view(game.players_to_act[0], explain=True), game.legal_moves()
    yield [(str(move), getattr(game.warning(move), "rule", "")) for move in moves[:20]]
    yield marks(view["facts"])
    for cards in (view["facts"]["custom"]["hand"][:2], view["facts"]["custom"]["hand"][:1]):
        refusal = game.validate(" ".join(["play", *cards]))
        yield refusal and (refusal.rule, refusal.details)
    if game.revision % 8 == 0 or view["phase"] == "PHASE_TAX":
        try:
            yield cardrules.new_game("meddled", rules=game.rules, position=view, seed=1).dump()
        except cardrules.InvalidArgument as error:
            yield MARK in str(error)


def digest(hooks, monkeypatch):
    rule = type("Meddling", (HouseRule,), hooks)(OPTION, fields=[PUT_LAST], refusals=[CODE])
    games = (daifugo.derive("meddled", WORDS, WORDS, [rule]),)
    monkeypatch.setattr(registry, "installed_games", lambda _: games)
    game = cardrules.new_game("meddled", 4, rules=RULES | {"meddling": True}, seed=3)
    rng, seen = random.Random(0), list(moment(game))
    last_cards = {"hands": [{"cards": [card]} for card in ("2S", "4S", "5S")]}
    seen += moment(cardrules.new_game("meddled", rules=game.rules, position=last_cards, seed=0))
    while not game.finished:
        moves = game.legal_moves()
        game = game.apply(max(rng.choices(moves, k=3), key=lambda move: move.size))
        seen += moment(game)
    return hashlib.sha256(repr(seen).encode()).hexdigest()[:12]


def passed_on(hook):
    return lambda self, *given: getattr(super(type(self), self), hook)(*given)


def test_all_44_are_held():
    assert len(RELEASED) == 44
    assert MEDDLING.keys() == RELEASED.keys()


@pytest.mark.parametrize("hook", RELEASED)
def test_a_hook_takes_the_parameters_that_it_took(hook):
    parameters = inspect.signature(getattr(HouseRule, hook)).parameters
    assert list(parameters) == RELEASED[hook]["parameters"]


@pytest.mark.long
@pytest.mark.parametrize("hook", RELEASED)
def test_a_hook_does_what_it_did(hook, monkeypatch):
    answer, others = MEDDLING[hook]
    assert digest(others | {hook: answer}, monkeypatch) == RELEASED[hook]["digest"]


def test_hooks_that_only_call_super_change_nothing(monkeypatch):
    # Any answer about the naming of jokers replaces the basic game's.
    hooks = {hook: passed_on(hook) for hook in RELEASED if hook != "joker_namings"}
    assert digest(hooks, monkeypatch) == digest({}, monkeypatch)
