"""A house rule for Daifugō: after an ace, no joker may be played in that trick."""

from cardrules.plugin import Phrase, RefusalCode, Switch, Text, Violation, daifugo
from cardrules.plugin.daifugo import DaifugoMove, DaifugoState, Events, Flag, Lifetime, ranks

NAMES = Text("Ace guard", "エースガード")
MEANING = Text("After an ace, no joker in that trick.", "Aが出た場にはジョーカーを出せない。")
OPTION = Switch("ace_guard", NAMES, MEANING)
GUARDED = Flag("guarded", Lifetime.TRICK, OPTION)
CODE = RefusalCode("JOKER_BARRED", "A joker after an ace.", "Aの後にジョーカーを出した。")
BARRED = CODE.sentence("An ace has barred jokers.", "Aが出たので、ジョーカーは出せません。")
BARS = Phrase("{player} bars jokers with an ace.", "{player}がAでジョーカーを封じました。")


class AceGuard(daifugo.HouseRule):
    def after_play(self, state: DaifugoState, play: DaifugoMove, events: Events) -> None:
        if daifugo.count_of(state, play, ranks.ACE) and not GUARDED.get(state):
            GUARDED.set(state, True)
            daifugo.announce(events, "jokersBarred", state.turn, BARS)

    def allows(self, state: DaifugoState, play: DaifugoMove) -> bool:
        return not (GUARDED.get(state) and play.has_joker())

    def refusal(self, state: DaifugoState, play: DaifugoMove) -> Violation:
        return BARRED.about()


RULE = AceGuard(OPTION, fields=[GUARDED], refusals=[CODE], cards=ranks.card_names(ranks.ACE))
