"""4止め: a cut by one or two 8s waits, and twice as many 4s stop it."""

from typing import Final

from cardrules.authoring.badge import Badge
from cardrules.authoring.events import Events
from cardrules.core.options import Switch
from cardrules.core.players import NO_PLAYERS, PlayerSet, with_player
from cardrules.core.speech import Detail, Phrase, Term
from cardrules.core.text import Text
from cardrules.core.violation import RefusalCode, Violation
from cardrules.games.daifugo.house.cuts import EIGHTS, Cut
from cardrules.games.daifugo.house.skips import KINGS
from cardrules.games.daifugo.rules import groups, turns
from cardrules.games.daifugo.rules.effects import count_of, is_set_of
from cardrules.games.daifugo.rules.hand_plays import sets
from cardrules.games.daifugo.rules.hooks import Lock
from cardrules.games.daifugo.rules.hooks_generated import house
from cardrules.games.daifugo.rules.moves import DaifugoMove
from cardrules.games.daifugo.rules.ranks import EIGHT, FOUR, card_names, only_rank
from cardrules.games.daifugo.rules.state import DaifugoState
from cardrules.games.daifugo.rules.terms import Phase
from cardrules.games.daifugo.rules.trick import allowed_plays
from cardrules.games.daifugo.rules.wording import Played

_MOST_EIGHTS_STOPPED: Final = 2
_FOURS_AN_EIGHT: Final = 2

_OPTION: Final = Switch(
    "four_stop",
    Text("Four stop", "4止め"),
    Text(
        "Twice as many 4s stop a cut by one or two 8s: they clear the trick and take the lead.",
        "1枚か2枚の8切りは、その2倍の枚数の4で止められる。場が流れ、止めた人が親になる。",
    ),
    needs=(EIGHTS.name,),
    aliases=("よんどめ", "4どめ", "四止め", "4 stop"),
    group=groups.CUTS,
)

_CUT_WAITING: Final = RefusalCode(
    "CUT_WAITING",
    "While a cut by 8s waits, any play but twice as many 4s.",
    "8切りの保留中に、その2倍の枚数の4以外を出した。",
)
_ONLY_FOURS: Final = _CUT_WAITING.sentence(
    "Only {count} 4s can stop the cut by {trick}, and {cards} cannot: play those, or pass.",
    "{trick}の8切りを止められるのは4の{count}枚組だけなので、{cards}は出せません。",
)
_WAITS: Final = Phrase(
    "{player}'s eight cut waits, as the others may stop it with 4s.",
    "{player}の8切りに対して、ほかの人は4止めができます。",
)
_STOP_OR_PASS: Final = Phrase(
    "Stop the eight cut with {count} 4s, or pass.",
    "4を{count}枚出して8切りを止めるか、パスしてください。",
)
_CANNOT_STOP: Final = Phrase(
    "You do not hold the {count} 4s that would stop the eight cut: pass.",
    "8切りを止める4が{count}枚ありません。パスしてください。",
)
_LABEL: Final = Phrase("Cut waiting", "4止め待ち")
_MEANING: Final = Phrase(
    "The trick clears unless someone plays {count} 4s.",
    "誰も4を{count}枚出さなければ、場が流れます。",
)


class StoppableCut(Cut):
    def cuts(self, state: DaifugoState, play: DaifugoMove) -> bool:
        return self.matches(state, play) > 0 and not _fours_to_stop(state, play)


class FourStop(Lock):
    """A cut waits just as long as its 8s lie on the table, so the rule needs no field."""

    def after_play(self, state: DaifugoState, play: DaifugoMove, events: Events) -> None:
        if _fours_awaited(state):
            # Even those whom a pass has locked out are asked.
            state.passed = NO_PLAYERS
            if events is not None:
                events.tell("cutWaits", _WAITS, player=state.turn)

    def not_asked(self, state: DaifugoState, usual: PlayerSet) -> PlayerSet:
        return with_player(usual, state.trick_player) if _fours_awaited(state) else usual

    def only_plays(self, state: DaifugoState) -> list[DaifugoMove] | None:
        count = _fours_awaited(state)
        if not count:
            return None
        fours = sets(state.rules, state.hand(), only_rank(FOUR), count)
        return [play for play in fours if is_set_of(state, play, count, FOUR)]

    def refusal(self, state: DaifugoState, play: DaifugoMove) -> Violation:
        trick = Played(state.to_beat())
        return _ONLY_FOURS.about(cards=Played(play), trick=trick, count=_fours_in_words(state))

    def counters(self, state: DaifugoState, play: DaifugoMove) -> bool:
        return play.rank == FOUR and is_set_of(state, play, _fours_awaited(state), FOUR)

    def on_all_passed(self, state: DaifugoState, events: Events) -> None:
        if _fours_awaited(state):
            turns.tell_cut(state, EIGHTS, events)

    def prompt_for(self, state: DaifugoState, usual: Detail) -> Detail:
        if not _fours_awaited(state):
            return usual
        phrase = _STOP_OR_PASS if allowed_plays(state) else _CANNOT_STOP
        return phrase.about(count=_fours_in_words(state))

    def badges(self, state: DaifugoState) -> list[Badge]:
        if not _fours_awaited(state):
            return []
        return [Badge(_OPTION, _LABEL.about(), _MEANING.about(count=_fours_in_words(state)))]


def _fours_to_stop(state: DaifugoState, play: DaifugoMove) -> int:
    """0 if the play is no cut that can be stopped."""
    eights = count_of(state, play, EIGHT)
    if 0 < eights <= _MOST_EIGHTS_STOPPED and state.rules.settings.switch(_OPTION):
        return eights * _FOURS_AN_EIGHT
    return 0


def _fours_awaited(state: DaifugoState) -> int:
    """0 unless a cut waits. None does if another rule clears the trick for the same play."""
    play = state.trick
    if play is None or state.phase is not Phase.PLAY:
        return 0
    count = _fours_to_stop(state, play)
    return count if count and house(state).cuts(state, play) is None else 0


def _fours_in_words(state: DaifugoState) -> Term:
    count = _fours_awaited(state)
    return Term(str(count), "two" if count == _FOURS_AN_EIGHT else "four", str(count))


# It has the passes forgotten after 5s have skipped, and before kings do.
STOPPING: Final = FourStop(
    _OPTION, refusals=[_CUT_WAITING], cards=card_names(FOUR), before=[KINGS.name]
)
