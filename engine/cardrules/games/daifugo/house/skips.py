"""5飛び and K飛び: one player is skipped for each card of a rank."""

from typing import Final

from cardrules.authoring.events import Events
from cardrules.core.errors import Inconsistent
from cardrules.core.options import Switch
from cardrules.core.players import NOBODY, PlayerSet, either, includes, with_player
from cardrules.core.speech import Detail, Phrase, Who
from cardrules.core.text import Text
from cardrules.games.daifugo.rules import groups, turns
from cardrules.games.daifugo.rules.effects import count_of
from cardrules.games.daifugo.rules.hooks import HouseRule
from cardrules.games.daifugo.rules.moves import DaifugoMove
from cardrules.games.daifugo.rules.ranks import FIVE, KING, Rank, card_names
from cardrules.games.daifugo.rules.state import DaifugoState, Phase
from cardrules.house.fields import Lifetime, Players

_FIVES: Final = Switch(
    "five_skip",
    Text("Five skip", "5飛び"),
    Text("One player is skipped for each 5.", "出した5の枚数だけ、次の人から順に飛ばす。"),
    group=groups.EFFECTS,
)
_KINGS: Final = Switch(
    "king_skip",
    Text("King skip", "K飛び"),
    Text("One player is skipped for each king.", "出したKの枚数だけ、次の人から順に飛ばす。"),
    group=groups.EFFECTS,
)
SKIPPED: Final = Players("skipped", Lifetime.PLAY, _FIVES, _KINGS)

_IS_SKIPPED: Final = Phrase("{rule}: {player} is skipped.", "{rule}：{player}は飛ばされます。")
_STANDING: Final = Phrase("Skipped", "スキップ")


class Skip(HouseRule):
    def __init__(self, option: Switch, rank: Rank) -> None:
        super().__init__(option, fields=[SKIPPED], cards=card_names(rank))
        self._rank: Final = rank

    def after_play(self, state: DaifugoState, play: DaifugoMove, events: Events) -> None:
        """Leaves out the next so many of the other players who would be asked."""
        for _ in range(count_of(state, play, self._rank)):
            left_out = with_player(turns.not_asked(state), state.turn)
            player = turns.next_player(state, state.turn, left_out)
            if player == NOBODY:
                return
            SKIPPED.set(state, with_player(SKIPPED.get(state), player))
            if events is not None:
                events.append({"skipped": {"player": player}})
                if events.explains:
                    events.say(_IS_SKIPPED.about(rule=self.option.label, player=Who(player)))

    def not_asked(self, state: DaifugoState, usual: PlayerSet) -> PlayerSet:
        return either(usual, SKIPPED.get(state))

    def standing(self, state: DaifugoState, player: int) -> Detail | None:
        return _STANDING.about() if includes(SKIPPED.get(state), player) else None

    def verify_play(self, state: DaifugoState) -> None:
        skipped = SKIPPED.get(state)
        if includes(skipped, state.turn):
            raise Inconsistent(f"it is player {state.turn}'s turn, but they are skipped")
        turns.verify_left_out(state, skipped, SKIPPED.name, state.trick_player)
        if skipped and state.phase is Phase.EFFECT:
            raise Inconsistent("in PHASE_EFFECT, the trick must be turn's play, and skipped empty")


FIVE_SKIP: Final = Skip(_FIVES, FIVE)
KING_SKIP: Final = Skip(_KINGS, KING)
