"""5飛び and K飛び: one player is skipped for each card of a rank."""

from typing import ClassVar, Final

from cardrules.authoring.events import Events
from cardrules.authoring.fields import Lifetime
from cardrules.authoring.rule_fields import Players
from cardrules.core.errors import Inconsistent
from cardrules.core.options import Option, Switch
from cardrules.core.players import NOBODY, PlayerSet, either, includes, with_player
from cardrules.core.speech import Detail, Phrase, Who
from cardrules.core.text import Text
from cardrules.games.daifugo.rules import groups, turns
from cardrules.games.daifugo.rules.effects import ANY_PLAY, CardEffect, Entry
from cardrules.games.daifugo.rules.moves import DaifugoMove
from cardrules.games.daifugo.rules.ranks import Rank
from cardrules.games.daifugo.rules.state import DaifugoState
from cardrules.games.daifugo.rules.terms import Phase

FIVES: Final = Switch(
    "five_skip",
    Text("Five skip", "5飛び"),
    Text("One player is skipped for each 5.", "出した5の枚数だけ、次の人から順に飛ばす。"),
    aliases=("5スキップ", "5とび", "5飛ばし", "ごとび", "5 skip"),
    group=groups.EFFECTS,
)
KINGS: Final = Switch(
    "king_skip",
    Text("King skip", "K飛び"),
    Text("One player is skipped for each king.", "出したKの枚数だけ、次の人から順に飛ばす。"),
    aliases=("Kスキップ", "13スキップ", "13飛び", "Kとび", "K skip"),
    group=groups.EFFECTS,
)
SKIPPED: Final = Players("skipped", Lifetime.PLAY, FIVES, KINGS, Entry("skip"))

_IS_SKIPPED: Final = Phrase("{rule}: {player} is skipped.", "{rule}：{player}は飛ばされます。")
_STANDING: Final = Phrase("Skipped", "スキップ")


class Skip(CardEffect):
    effect: ClassVar[str] = "skip"
    is_for_each_card: ClassVar[bool] = True

    def __init__(self, option: Option, rank: Rank, count: int = ANY_PLAY) -> None:
        super().__init__(option, rank, count)
        self.fields.append(SKIPPED)

    def after_play(self, state: DaifugoState, play: DaifugoMove, events: Events) -> None:
        """Leaves out the next so many of the other players who would be asked."""
        for _ in range(self.acts(state, play)):
            left_out = with_player(turns.not_asked(state), state.turn)
            player = turns.next_player(state, state.turn, left_out)
            if player == NOBODY:
                return
            SKIPPED.set(state, with_player(SKIPPED.get(state), player))
            if events is not None:
                said = _IS_SKIPPED.about(rule=self.option.label, player=Who(player))
                events.tell("skipped", said, player=player)

    def not_asked(self, state: DaifugoState, usual: PlayerSet) -> PlayerSet:
        return either(usual, SKIPPED.get(state))

    def standing(self, state: DaifugoState, player: int) -> Detail | None:
        return _STANDING.about() if includes(SKIPPED.get(state), player) else None

    def verify(self, state: DaifugoState) -> None:
        if state.phase is Phase.PLAY:
            turns.verify_left_out(state, SKIPPED.get(state), SKIPPED.name, state.trick_player)
        elif state.phase is Phase.EFFECT and SKIPPED.is_set(state):
            raise Inconsistent("in PHASE_EFFECT, skipped must be empty")
