"""階段: whether there are sequences, how far they reach, how they compare and what they set off."""

from typing import Final

from cardrules.core.options import Switch
from cardrules.core.text import Text
from cardrules.core.violation import Sentence, Violation
from cardrules.games.daifugo.house.jokers import WILD
from cardrules.games.daifugo.house.revolution import IN_REVOLUTION
from cardrules.games.daifugo.rules import groups, refusals
from cardrules.games.daifugo.rules.faces import EVERY_FACE, NO_FACES
from cardrules.games.daifugo.rules.hooks import DaifugoRule, Lock, RuleWhenOff
from cardrules.games.daifugo.rules.moves import SEQUENCE, DaifugoMove
from cardrules.games.daifugo.rules.ranks import JOKER_RANK, card_names
from cardrules.games.daifugo.rules.state import DaifugoState
from cardrules.games.daifugo.rules.terms import Rules
from cardrules.games.daifugo.rules.trick import lower_is_stronger
from cardrules.games.daifugo.rules.wording import Played, kind_name

_SEQUENCES: Final = Switch(
    "sequences",
    Text("Sequences", "階段"),
    Text(
        "Three or more in a row of one suit may be played together.",
        "同じスートで3枚以上の連番を、まとめて出せる。",
    ),
    default=True,
    aliases=("かいだん", "シークエンス", "連番", "kaidan", "straights", "runs"),
    group=groups.PLAYS,
)
NO_OVERLAP: Final = Switch(
    "sequences_may_not_overlap",
    Text("Sequences may not overlap", "階段の重なり禁止"),
    Text(
        "Every card must be stronger than every card to beat: 5-6-7 needs 8-9-10.",
        "階段は全カードが場より強くなければならない。5-6-7には8-9-10から出せる。",
    ),
    idle_without=(_SEQUENCES.name,),
    group=groups.PLAYS,
)
EXTENDED: Final = Switch(
    "jokers_extend_sequences",
    Text("Jokers extend sequences", "ジョーカーで階段を延長"),
    Text(
        "In a sequence a joker may stand one step above the 2 or below the 3.",
        "階段で、ジョーカーを2の1つ上や3の1つ下として使える。",
    ),
    needs=(WILD.name,),
    group=groups.PLAYS,
)
_EFFECTS: Final = Switch(
    "effects_in_sequences",
    Text("Effects in sequences", "階段でも効果あり"),
    Text(
        "The cards of a sequence have their effects too, as an 8 that cuts.",
        "階段に含まれるカードでも、8切りなどの効果が起きる。",
    ),
    group=groups.EFFECTS,
)

ONLY_SETS: Final = refusals.NOT_A_COMBINATION.sentence(
    "{cards} is not a combination: this game has no sequences, "
    "so play one card or cards of one rank.",
    "{cards}は一緒に出せません。階段なしのルールなので、1枚か同じ数字の組を出してください。",
)
_LEAD_A_SET: Final = refusals.LEADER_MUST_PLAY.sentence(
    "You lead, so you may not pass: play any card or set.",
    "場にカードがないときはパスできません。好きなカードを出してください。",
)
_OVERLAPS: Final = refusals.TOO_WEAK.sentence(
    "{cards} overlaps {trick}: play a {kind} whose every card is stronger, or pass.",
    "{cards}は場の{trick}と数字が重なっています。"
    "すべてのカードが場より強い{kind}を出すか、パスしてください。",
)
_OVERLAPS_IN_REVOLUTION: Final = refusals.TOO_WEAK.sentence(
    "{cards} overlaps {trick}: play a {kind} whose every card is stronger in this revolution, "
    "or pass.",
    "{cards}は場の{trick}と数字が重なっています。"
    "革命中の今の強さで、すべてのカードが場より強い{kind}を出すか、パスしてください。",
)
_OTHER_SHAPE_OVERLAPS: Final = refusals.TOO_WEAK.sentence(
    "{cards} overlaps {trick}: every card must be stronger than all of those.",
    "{cards}は場の{trick}と数字が重なっています。すべてのカードが場より強くなければなりません。",
)


class NoSequences(RuleWhenOff):
    def adjust(self, rules: Rules) -> None:
        rules.sequence_faces = NO_FACES

    def reword(self, state: DaifugoState, move: DaifugoMove, usual: Sentence) -> Sentence:
        if usual is refusals.NO_COMBINATION or usual is refusals.BEYOND_THE_ENDS:
            return ONLY_SETS
        return _LEAD_A_SET if usual is refusals.NO_PASS_ON_LEAD else usual


class NoOverlap(Lock):
    def restricts(self, state: DaifugoState) -> bool:
        return state.trick is not None and state.trick.shape.in_a_row

    def allows(self, state: DaifugoState, play: DaifugoMove) -> bool:
        return abs(play.rank - state.to_beat().rank) >= play.size

    def refusal(self, state: DaifugoState, play: DaifugoMove) -> Violation:
        if play.shape is not SEQUENCE:
            sentence = _OTHER_SHAPE_OVERLAPS
        elif IN_REVOLUTION.get(state) and lower_is_stronger(state):
            sentence = _OVERLAPS_IN_REVOLUTION
        else:
            sentence = _OVERLAPS
        trick = Played(state.to_beat())
        return sentence.about(cards=Played(play), trick=trick, kind=kind_name(play))


class ExtendedSequences(DaifugoRule):
    def adjust(self, rules: Rules) -> None:
        rules.sequence_faces = EVERY_FACE


class EffectsInSequences(DaifugoRule):
    def adjust(self, rules: Rules) -> None:
        rules.sequences_have_effects = True


SEQUENCE_RULES: Final = [
    NoOverlap(NO_OVERLAP),
    ExtendedSequences(EXTENDED, cards=card_names(JOKER_RANK)),
    EffectsInSequences(_EFFECTS),
    NoSequences(_SEQUENCES),
]
