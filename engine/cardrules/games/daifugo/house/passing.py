"""What a pass costs, and who may or must make one."""

from typing import Final

from cardrules.authoring.events import Events
from cardrules.authoring.fields import Lifetime
from cardrules.authoring.rule_fields import Flag
from cardrules.core.errors import Inconsistent
from cardrules.core.options import Switch
from cardrules.core.players import NO_PLAYERS
from cardrules.core.speech import Phrase
from cardrules.core.text import Text
from cardrules.core.violation import Sentence
from cardrules.games.daifugo.rules import groups, refusals, turns
from cardrules.games.daifugo.rules.hooks import DaifugoRule
from cardrules.games.daifugo.rules.moves import DaifugoMove
from cardrules.games.daifugo.rules.state import DaifugoState
from cardrules.games.daifugo.rules.terms import Phase, Rules

_LOCKS_OUT: Final = Switch(
    "pass_locks_out",
    Text("Pass locks out", "パス後の復帰なし"),
    Text(
        "A player who passes is out until the trick clears.",
        "一度パスすると、場が流れるまでカードを出せない。",
    ),
    group=groups.PASSING,
)
_EVERYONE: Final = Switch(
    "everyone_must_pass",
    Text("Everyone must pass", "全員パスで流れる"),
    Text(
        "The last player to play gets a turn too, and may beat their own play.",
        "最後に出した人にも手番が回り、自分のカードの上に続けて出せる。",
    ),
    needs=(_LOCKS_OUT.name,),
    group=groups.PASSING,
)
_ON_LEAD: Final = Switch(
    "may_pass_on_lead",
    Text("May pass on the lead", "親のパス"),
    Text(
        "The leader may pass. When all have passed on a lead, the first of them must play.",
        "場にカードがなくてもパスできる。全員がパスしたら、最初の人が必ず出す。",
    ),
    group=groups.PASSING,
)

MUST_LEAD: Final = Flag("mustLead", Lifetime.LEAD, _ON_LEAD)

_ALL_HAVE_PASSED: Final = refusals.LEADER_MUST_PLAY.sentence(
    "Everyone has passed on this lead, so you must play: any card, set or sequence.",
    "全員がパスしたので、今度はパスできません。好きなカードを出してください。",
)
_ALL_HAVE_PASSED_NO_SEQUENCES: Final = refusals.LEADER_MUST_PLAY.sentence(
    "Everyone has passed on this lead, so you must play: any card or set.",
    "全員がパスしたので、今度はパスできません。好きなカードを出してください。",
)
_FORCED: Final = Phrase(
    "Everyone has passed on the lead, so {player} must play.",
    "全員がパスしたので、{player}が必ず出します。",
)


class PassLocksOut(DaifugoRule):
    def adjust(self, rules: Rules) -> None:
        rules.passes_outlast_a_play = True


class EveryoneMustPass(DaifugoRule):
    def adjust(self, rules: Rules) -> None:
        rules.last_player_is_asked = True


class MayPassOnLead(DaifugoRule):
    def may_pass_on_lead(self, state: DaifugoState, usual: bool) -> bool:
        return not MUST_LEAD.get(state)

    def on_all_passed(self, state: DaifugoState, events: Events) -> None:
        if state.trick is None:
            # The passes have gone once round the table, so the next player made the first of them.
            state.turn = turns.next_player(state, state.turn, NO_PLAYERS)
            state.passed = NO_PLAYERS
            MUST_LEAD.set(state, True)
            if events is not None:
                events.tell("leadForced", _FORCED, player=state.turn)

    def reword(self, state: DaifugoState, move: DaifugoMove, usual: Sentence) -> Sentence:
        if usual is not refusals.NO_PASS_ON_LEAD:
            return usual
        return _ALL_HAVE_PASSED if state.rules.sequence_faces else _ALL_HAVE_PASSED_NO_SEQUENCES

    def verify(self, state: DaifugoState) -> None:
        if MUST_LEAD.get(state) and state.passed and state.phase is not Phase.OVER:
            raise Inconsistent("passed must be empty without a trick: the leader may not pass")


PASSING_RULES: Final = [
    PassLocksOut(_LOCKS_OUT),
    EveryoneMustPass(_EVERYONE),
    MayPassOnLead(_ON_LEAD, fields=[MUST_LEAD]),
]
