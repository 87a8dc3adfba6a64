"""11バック: a play with a jack reverses strength until the trick clears, or a 6 ends it."""

from typing import ClassVar, Final

from cardrules.authoring.badge import Badge
from cardrules.authoring.events import Events
from cardrules.authoring.fields import Lifetime
from cardrules.authoring.rule_fields import Flag
from cardrules.core.options import Option, Switch
from cardrules.core.speech import Phrase
from cardrules.core.text import Text
from cardrules.core.violation import Sentence
from cardrules.games.daifugo.rules import groups, refusals
from cardrules.games.daifugo.rules.effects import ANY_PLAY, CardEffect, Entry, count_of
from cardrules.games.daifugo.rules.hooks import DaifugoRule
from cardrules.games.daifugo.rules.moves import DaifugoMove
from cardrules.games.daifugo.rules.ranks import SIX, Rank, card_names
from cardrules.games.daifugo.rules.state import DaifugoState
from cardrules.games.daifugo.rules.terms import Rules
from cardrules.games.daifugo.rules.trick import lower_is_stronger

JACKS: Final = Switch(
    "jack_back",
    Text("Jack back", "11バック"),
    Text(
        "A play with a jack reverses strength until the trick clears.",
        "Jを出すと、場が流れるまで強さが逆になる。",
    ),
    aliases=("Jバック", "イレブンバック", "ジャックバック", "11 back", "J back", "eleven back"),
    group=groups.EFFECTS,
)
_SIX_RETURN: Final = Switch(
    "six_return",
    Text("Six return", "6戻し"),
    Text("A play with a 6 ends jack back.", "6を出すと、11バックが終わる。"),
    needs=(JACKS.name,),
    aliases=("6もどし", "ろくもどし", "6 return"),
    group=groups.EFFECTS,
)
_FOULS_FOLLOW: Final = Switch(
    "fouls_follow_jack_back",
    Text("Fouls follow jack back", "11バックも反則判定に反映"),
    Text(
        "The strongest rank, which is a foul to go out with, is the one in force under jack back.",
        "反則上がりになる最強の数字を、11バックも含めた今の強さで決める。",
    ),
    idle_without=("foul_finish", "top_rank_fouls", JACKS.name),
    group=groups.FINISHING,
)
AFTER_JACK: Final = Flag("jackBack", Lifetime.TRICK, JACKS, Entry("back"))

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
_WEAKER_IN_THIS_TRICK: Final = refusals.TOO_WEAK.sentence(
    "{cards} does not beat {trick}, as a card has reversed strength for this trick: "
    "play a stronger {kind}, or pass.",
    "場が流れるまで強さが入れ替わっているため、{cards}では{trick}に勝てません。"
    "もっと強い{kind}を出すか、パスしてください。",
)
_BEGINS: Final = Phrase(
    "{rule}: {player} reverses strength until the trick clears.",
    "{rule}：{player}の{rank}で、場が流れるまで強さが逆になります。",
)
_ENDS: Final = Phrase(
    "{player} plays another jack, which ends jack back.",
    "{player}がもう一度Jを出したので、11バックが終わります。",
)
_TURNS_BACK: Final = Phrase(
    "{rule}: {player} puts strength back as it was.",
    "{rule}：{player}の{rank}で、強さが元に戻ります。",
)
_ENDS_BY_SIX: Final = Phrase(
    "Six return: {player} ends jack back.", "6戻し：{player}の6で、11バックが終わります。"
)
_IN_FORCE: Final = Badge(
    JACKS,
    Phrase("Jack back", "11バック").about(),
    Phrase(
        "A jack has reversed strength until the trick clears.",
        "場が流れるまで、Jによって強さが逆になっています。",
    ).about(),
)
_LABEL: Final = Phrase("Back", "バック")
_MEANING: Final = Phrase(
    "Strength is reversed until the trick clears.", "場が流れるまで、強さが逆になっています。"
)


class Back(CardEffect):
    effect: ClassVar[str] = "back"

    def __init__(self, option: Option, rank: Rank, count: int = ANY_PLAY) -> None:
        super().__init__(option, rank, count)
        self.fields.append(AFTER_JACK)

    def after_play(self, state: DaifugoState, play: DaifugoMove, events: Events) -> None:
        if self.acts(state, play):
            in_force = AFTER_JACK.toggle(state)
            if events is not None:
                ends = _ENDS if self.is_alone(state) else _TURNS_BACK
                said = self.said(_BEGINS if in_force else ends, state)
                events.tell("jackBack", said, player=state.turn, inForce=in_force)

    def reverses_strength(self, state: DaifugoState) -> bool:
        return AFTER_JACK.get(state) and self.is_first(state)

    def reword(self, state: DaifugoState, move: DaifugoMove, usual: Sentence) -> Sentence:
        is_too_weak = usual.rule == refusals.TOO_WEAK.rule
        if AFTER_JACK.get(state) and is_too_weak and usual is not refusals.NOTHING_STRONGER:
            if not self.is_alone(state):
                return _WEAKER_IN_THIS_TRICK
            return _WEAKER if lower_is_stronger(state) else _WEAKER_DESPITE_REVOLUTION
        return usual

    def badges(self, state: DaifugoState) -> list[Badge]:
        if not self.reverses_strength(state):
            return []
        return [
            _IN_FORCE
            if self.is_alone(state)
            else Badge(self.option, _LABEL.about(), _MEANING.about())
        ]


class SixReturn(DaifugoRule):
    def after_play(self, state: DaifugoState, play: DaifugoMove, events: Events) -> None:
        if AFTER_JACK.get(state) and count_of(state, play, SIX):
            AFTER_JACK.clear(state)
            if events is not None:
                events.tell("jackBack", _ENDS_BY_SIX, player=state.turn, inForce=False)


class FoulsFollowJackBack(DaifugoRule):
    def adjust(self, rules: Rules) -> None:
        rules.placing.reverses_fouls = AFTER_JACK.get


AFTER_BACK: Final = [
    SixReturn(_SIX_RETURN, cards=card_names(SIX)),
    FoulsFollowJackBack(_FOULS_FOLLOW),
]
