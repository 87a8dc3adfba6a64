"""11バック: a play with a jack reverses strength until the trick clears, or a 6 ends it."""

from typing import Final

from cardrules.authoring.events import Events
from cardrules.core.options import Switch
from cardrules.core.speech import Phrase
from cardrules.core.text import Text
from cardrules.core.violation import Sentence
from cardrules.games.daifugo.rules import groups, refusals
from cardrules.games.daifugo.rules.effects import count_of
from cardrules.games.daifugo.rules.hooks import HouseRule
from cardrules.games.daifugo.rules.moves import DaifugoMove
from cardrules.games.daifugo.rules.ranks import JACK, SIX, card_names
from cardrules.games.daifugo.rules.state import DaifugoState
from cardrules.games.daifugo.rules.trick import lower_is_stronger
from cardrules.games.daifugo.rules.wording import Restriction, announce
from cardrules.house.fields import Flag, Lifetime

_OPTION: Final = Switch(
    "jack_back",
    Text("Jack back", "11バック"),
    Text(
        "A play with a jack reverses strength until the trick clears.",
        "Jを出すと、場が流れるまで強さが逆になる。",
    ),
    group=groups.EFFECTS,
)
_SIX_RETURN: Final = Switch(
    "six_return",
    Text("Six return", "6戻し"),
    Text("A play with a 6 ends jack back.", "6を出すと、11バックが終わる。"),
    needs=("jack_back",),
    group=groups.EFFECTS,
)
_FOULS_FOLLOW: Final = Switch(
    "fouls_follow_jack_back",
    Text("Fouls follow jack back", "11バックも反則判定に反映"),
    Text(
        "The strongest rank, which is a foul to go out with, is the one in force under jack back.",
        "反則上がりになる最強の数字を、11バックも含めた今の強さで決める。",
    ),
    group=groups.FINISHING,
)
AFTER_JACK: Final = Flag("jackBack", Lifetime.TRICK, _OPTION)

_WEAKER: Final = refusals.TOO_WEAK.sentence(
    "{cards} does not beat {trick} after a jack, when lower ranks are stronger: "
    "play a stronger {kind}, or pass.",
    "11バック中は強さが逆になるため、{cards}では{trick}に勝てません。"
    "もっと強い{kind}を出すか、パスしてください。",
)
_WEAKER_DESPITE_REVOLUTION: Final = refusals.TOO_WEAK.sentence(
    "{cards} does not beat {trick}, as a jack has undone the revolution for this trick: "
    "play a stronger {kind}, or pass.",
    "革命中の11バックで強さが元に戻っているため、{cards}では{trick}に勝てません。"
    "もっと強い{kind}を出すか、パスしてください。",
)
_BEGINS: Final = Phrase(
    "Jack back: {player} reverses strength until the trick clears.",
    "11バック：{player}のJで、場が流れるまで強さが逆になります。",
)
_ENDS: Final = Phrase(
    "{player} plays another jack, which ends jack back.",
    "{player}がもう一度Jを出したので、11バックが終わります。",
)
_ENDS_BY_SIX: Final = Phrase(
    "Six return: {player} ends jack back.", "6戻し：{player}の6で、11バックが終わります。"
)
_IN_FORCE: Final = Restriction(
    Phrase("Jack back", "11バック").about(),
    Phrase(
        "A jack has reversed strength until the trick clears.",
        "場が流れるまで、Jによって強さが逆になっています。",
    ).about(),
)


class JackBack(HouseRule):
    def after_play(self, state: DaifugoState, play: DaifugoMove, events: Events) -> None:
        if count_of(state, play, JACK):
            in_force = AFTER_JACK.toggle(state)
            phrase = _BEGINS if in_force else _ENDS
            announce(events, "jackBack", state.turn, phrase, {"inForce": in_force})

    def upturns(self, state: DaifugoState) -> bool:
        return AFTER_JACK.get(state)

    def reword(self, state: DaifugoState, move: DaifugoMove, usual: Sentence) -> Sentence:
        if AFTER_JACK.get(state) and usual.rule == refusals.TOO_WEAK.rule:
            return _WEAKER if lower_is_stronger(state) else _WEAKER_DESPITE_REVOLUTION
        return usual

    def restriction(self, state: DaifugoState) -> Restriction | None:
        return _IN_FORCE if AFTER_JACK.get(state) else None


class SixReturn(HouseRule):
    def after_play(self, state: DaifugoState, play: DaifugoMove, events: Events) -> None:
        if AFTER_JACK.get(state) and count_of(state, play, SIX):
            AFTER_JACK.clear(state)
            announce(events, "jackBack", state.turn, _ENDS_BY_SIX, {"inForce": False})


class FoulsFollowJackBack(HouseRule):
    def upturns_fouls(self, state: DaifugoState) -> bool:
        return AFTER_JACK.get(state)


JACK_BACK: Final = JackBack(_OPTION, fields=[AFTER_JACK], cards=card_names(JACK))
SIX_RETURN: Final = SixReturn(_SIX_RETURN, cards=card_names(SIX))
FOULS_FOLLOW_JACK_BACK: Final = FoulsFollowJackBack(_FOULS_FOLLOW)
