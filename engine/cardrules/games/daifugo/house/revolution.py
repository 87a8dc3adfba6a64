"""革命: the plays that reverse strength for the rest of the deal."""

from typing import ClassVar, Final

from cardrules.authoring.badge import Badge
from cardrules.authoring.events import Events
from cardrules.authoring.fields import Lifetime
from cardrules.authoring.rule_fields import Flag
from cardrules.core.options import Number, Option, Settings, Switch
from cardrules.core.speech import Phrase, Who
from cardrules.core.text import Text
from cardrules.core.violation import Sentence
from cardrules.games.daifugo.rules import groups, refusals
from cardrules.games.daifugo.rules.effects import CardEffect
from cardrules.games.daifugo.rules.faces import LONGEST_SEQUENCE
from cardrules.games.daifugo.rules.hooks import DaifugoRule
from cardrules.games.daifugo.rules.moves import SEQUENCE, SET, DaifugoMove
from cardrules.games.daifugo.rules.ranks import Rank
from cardrules.games.daifugo.rules.state import DaifugoState
from cardrules.games.daifugo.rules.terms import Rules
from cardrules.games.daifugo.rules.wording import Played

_SHORTEST_SET: Final = 4

_BY_SETS: Final = Switch(
    "revolution",
    Text("Revolution", "革命"),
    Text(
        "A set of four or more reverses the strength of all ranks but the joker, "
        "until another one or the end of the deal.",
        "同じ数字を4枚以上出すと、次の革命かそのラウンドの終了まで、ジョーカー以外の強さが逆になる。",
    ),
    aliases=("かくめい", "kakumei"),
    group=groups.REVOLUTIONS,
)
_BY_SEQUENCES: Final = Number(
    "sequence_revolution",
    Text("Sequence revolution", "階段革命"),
    Text(
        "A sequence of at least this length is a revolution; 0 is off.",
        "この枚数以上の階段で革命が起きる。0は無効。",
    ),
    default=0,
    low=0,
    high=LONGEST_SEQUENCE,
    aliases=("かいだんかくめい", "kakumei"),
    idle_without=("sequences",),
    group=groups.REVOLUTIONS,
)
THREE_NINES: Final = Switch(
    "coup",
    Text("Coup", "クーデター"),
    Text("A set of three 9s is a revolution.", "9の3枚組で革命が起きる。"),
    group=groups.REVOLUTIONS,
)
THREE_SEVENS: Final = Switch(
    "seven_revolution",
    Text("Seven revolution", "ナナサン革命"),
    Text("A set of three 7s is a revolution.", "7の3枚組で革命が起きる。"),
    aliases=("773革命", "かくめい", "7 revolution"),
    group=groups.REVOLUTIONS,
)
THREE_SIXES: Final = Switch(
    "omen",
    Text("Omen", "オーメン"),
    Text(
        "A set of three 6s is a revolution, and the last of the deal.",
        "6の3枚組で革命が起き、そのラウンドではもう革命が起きない。",
    ),
    aliases=("666",),
    group=groups.REVOLUTIONS,
)

# It has no owner, as a position may have a revolution under any options.
IN_REVOLUTION: Final = Flag("revolution", Lifetime.DEAL)
_AFTER_OMEN: Final = Flag("omen", Lifetime.DEAL, THREE_SIXES)

_WEAKER_IN_REVOLUTION: Final = refusals.TOO_WEAK.sentence(
    "{cards} does not beat {trick} in a revolution, where lower ranks are stronger: "
    "play a stronger {kind}, or pass.",
    "革命中は強さが逆になるため、{cards}では{trick}に勝てません。"
    "もっと強い{kind}を出すか、パスしてください。",
)
_BEGINS: Final = Phrase(
    "{rule}: {player} reverses the order of strength with {cards}.",
    "{rule}：{player}の{cards}で、カードの強さが逆になります。",
)
_ENDS: Final = Phrase(
    "{rule}: {player} undoes the revolution with {cards}.",
    "{rule}：{player}の{cards}で革命返しとなり、カードの強さが元に戻ります。",
)
_NO_MORE: Final = Phrase(
    "After {player}'s omen, this deal has no more revolutions.",
    "{player}のオーメンにより、このラウンドではもう革命が起きません。",
)
_REVOLUTION_IN_FORCE: Final = Badge(
    _BY_SETS,
    Phrase("Revolution", "革命").about(),
    Phrase(
        "The strength of all ranks but the joker is reversed.",
        "ジョーカー以外の強さが逆になっています。",
    ).about(),
)
_OMEN_IN_FORCE: Final = Badge(
    THREE_SIXES,
    Phrase("Omen", "オーメン").about(),
    Phrase("This deal has no more revolutions.", "このラウンドではもう革命が起きません。").about(),
)


def revolt(state: DaifugoState, cause: Option, events: Events) -> None:
    """The play on the table is a revolution."""
    if _AFTER_OMEN.get(state):
        return
    in_force = IN_REVOLUTION.toggle(state)
    if events is not None:
        player, cards = state.turn, Played(state.to_beat())
        said = (_BEGINS if in_force else _ENDS).about(
            rule=cause.label, player=Who(player), cards=cards
        )
        events.tell("revolution", said, player=player, inForce=in_force)


def _is_by_set(state: DaifugoState, play: DaifugoMove) -> bool:
    is_large_set = play.shape is SET and play.size >= _SHORTEST_SET
    return is_large_set and state.rules.settings.switch(_BY_SETS)


def _is_by_sequence(state: DaifugoState, play: DaifugoMove) -> bool:
    return play.shape is SEQUENCE and 0 < state.rules.settings.number(_BY_SEQUENCES) <= play.size


class Revolution(DaifugoRule):
    """What any revolution does, whatever its cause, and the usual cause: a set of four."""

    def is_on(self, settings: Settings) -> bool:
        return True

    def on_play(self, state: DaifugoState, play: DaifugoMove, events: Events) -> None:
        if _is_by_set(state, play):
            revolt(state, self.option, events)

    def reverses_strength(self, state: DaifugoState) -> bool:
        return IN_REVOLUTION.get(state)

    def reword(self, state: DaifugoState, move: DaifugoMove, usual: Sentence) -> Sentence:
        is_about_strength = usual is refusals.WEAKER and IN_REVOLUTION.get(state)
        return _WEAKER_IN_REVOLUTION if is_about_strength else usual

    def badges(self, state: DaifugoState) -> list[Badge]:
        return [_REVOLUTION_IN_FORCE] if IN_REVOLUTION.get(state) else []


class SequenceRevolution(DaifugoRule):
    def on_play(self, state: DaifugoState, play: DaifugoMove, events: Events) -> None:
        if _is_by_sequence(state, play):
            revolt(state, self.option, events)


class Revolt(CardEffect):
    effect: ClassVar[str] = "revolution"

    def adjust(self, rules: Rules) -> None:
        rules.smallest_revolution = min(rules.smallest_revolution, self.count)

    def on_play(self, state: DaifugoState, play: DaifugoMove, events: Events) -> None:
        """A play is one revolution at most."""
        if self.acts(state, play) and not (_is_by_set(state, play) or _is_by_sequence(state, play)):
            revolt(state, self.option, events)


class Omen(Revolt):
    def __init__(self, option: Option, rank: Rank, count: int) -> None:
        super().__init__(option, rank, count)
        self.fields.append(_AFTER_OMEN)

    def enlist(self, rules: Rules) -> None:
        """Ahead of its peers, since it does more than they do."""
        rules.effect_rows.setdefault(self.effect, []).insert(0, self)

    def on_play(self, state: DaifugoState, play: DaifugoMove, events: Events) -> None:
        if self.matches(state, play) and not _AFTER_OMEN.get(state):
            revolt(state, self.option, events)
            _AFTER_OMEN.set(state, True)
            if events is not None:
                events.tell("omen", _NO_MORE, player=state.turn)

    def badges(self, state: DaifugoState) -> list[Badge]:
        return [_OMEN_IN_FORCE] if _AFTER_OMEN.get(state) else []


REVOLUTION_RULES: Final = [
    Revolution(_BY_SETS, fields=[IN_REVOLUTION]),
    SequenceRevolution(_BY_SEQUENCES),
]
