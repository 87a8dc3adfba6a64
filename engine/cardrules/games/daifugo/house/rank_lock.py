"""数縛り: two plays running one rank apart lock the trick to steps of one."""

from typing import Final

from cardrules.authoring.badge import Badge
from cardrules.authoring.events import Events
from cardrules.authoring.fields import Lifetime
from cardrules.authoring.rule_fields import Flag
from cardrules.core.options import Switch
from cardrules.core.speech import Phrase, Who
from cardrules.core.text import Text
from cardrules.core.violation import RefusalCode, Violation
from cardrules.games.daifugo.house.sequences import NO_OVERLAP
from cardrules.games.daifugo.rules import groups
from cardrules.games.daifugo.rules.hooks import Lock
from cardrules.games.daifugo.rules.moves import DaifugoMove
from cardrules.games.daifugo.rules.ranks import JOKER_RANK, adjacent
from cardrules.games.daifugo.rules.state import DaifugoState
from cardrules.games.daifugo.rules.trick import but_for_counters
from cardrules.games.daifugo.rules.wording import Played

_OPTION: Final = Switch(
    "rank_lock",
    Text("Rank lock", "数縛り"),
    Text(
        "Two plays running one rank apart lock the trick to steps of one.",
        "連続した数字が続くと、場が流れるまで次の数字しか出せない。縛りと重なると激縛り。",
    ),
    excludes=(NO_OVERLAP.name,),
    aliases=("かずしばり", "数字縛り", "階段縛り", "激縛り", "げきしば", "shibari"),
    group=groups.LOCKS,
)
RANK_LOCKED: Final = Flag("rankLocked", Lifetime.TRICK, _OPTION)

_CODE: Final = RefusalCode(
    "RANK_LOCKED", "The trick is locked to steps of one rank.", "数縛り中なのに、次の数字でない。"
)
_NOT_NEXT_RANK: Final = _CODE.sentence(
    "The trick is locked to steps of one, and {cards} is further from {trick}: "
    "play the very next rank, or pass.",
    "数縛り中なので、{cards}は出せません。{trick}より1つだけ強い数字を出すか、パスしてください。",
)
_LOCKS: Final = Phrase(
    "Rank lock: {player} plays the very next rank, so this trick goes on in steps of one.",
    "数縛り：{player}が連続した数字を出したので、場が流れるまで次の数字しか出せません。",
)
_LABEL: Final = Phrase("Rank lock", "数縛り")
_MEANING: Final = Phrase(
    "Only the very next rank, or jokers alone, may be played until the trick clears.",
    "場が流れるまで、次の数字かジョーカーしか出せません。",
)


class RankLock(Lock):
    def on_beat(
        self, state: DaifugoState, beaten: DaifugoMove, play: DaifugoMove, events: Events
    ) -> None:
        if adjacent(play.rank, beaten.rank) and not RANK_LOCKED.get(state):
            RANK_LOCKED.set(state, True)
            if events is not None:
                said = but_for_counters(state, _LOCKS.about(player=Who(state.turn)))
                events.tell("rankLocked", said, player=state.turn)

    def restricts(self, state: DaifugoState) -> bool:
        return RANK_LOCKED.get(state)

    def allows(self, state: DaifugoState, play: DaifugoMove) -> bool:
        return adjacent(play.rank, state.to_beat().rank) or play.rank == JOKER_RANK

    def refusal(self, state: DaifugoState, play: DaifugoMove) -> Violation:
        return _NOT_NEXT_RANK.about(cards=Played(play), trick=Played(state.to_beat()))

    def badges(self, state: DaifugoState) -> list[Badge]:
        if not RANK_LOCKED.get(state):
            return []
        return [Badge(_OPTION, _LABEL.about(), but_for_counters(state, _MEANING.about()))]


RANK_LOCK: Final = RankLock(_OPTION, fields=[RANK_LOCKED], refusals=[_CODE])
