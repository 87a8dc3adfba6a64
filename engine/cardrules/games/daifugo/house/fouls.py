"""反則上がり: going out with certain cards is legal, but takes the lowest place left."""

from typing import ClassVar, Final

from cardrules.authoring.events import Events
from cardrules.authoring.fields import Lifetime
from cardrules.authoring.rule_book import AnyHouseRule, answering
from cardrules.authoring.rule_fields import PlayerList
from cardrules.core.errors import Inconsistent
from cardrules.core.options import Settings, Switch
from cardrules.core.speech import Detail, Phrase, Who
from cardrules.core.text import Text
from cardrules.core.violation import RefusalCode, Violation
from cardrules.games.daifugo.house.counters import LONE_THREE_OF_SPADES, ON_A_JOKER
from cardrules.games.daifugo.house.cuts import EIGHTS, Cut
from cardrules.games.daifugo.house.revolution import IN_REVOLUTION
from cardrules.games.daifugo.rules import groups
from cardrules.games.daifugo.rules.effects import CardEffect
from cardrules.games.daifugo.rules.hooks import DaifugoRule
from cardrules.games.daifugo.rules.hooks_generated import house
from cardrules.games.daifugo.rules.moves import PLAY, DaifugoMove
from cardrules.games.daifugo.rules.ranks import EIGHT, THREE, TWO, of_rank
from cardrules.games.daifugo.rules.state import DaifugoState
from cardrules.games.daifugo.rules.terms import Phase, Rules
from cardrules.games.daifugo.rules.wording import Played

FOULING: Final = Switch(
    "foul_finish",
    Text("Foul finish", "反則上がり"),
    Text(
        "Going out with a joker, the strongest rank, an 8 that cuts, "
        "or a lone 3♠ where that beats a joker, takes the lowest place left.",
        "ジョーカー、2（革命中は3）、8切り、スペ3返しありの3♠1枚で上がると、最下位になる。",
    ),
    aliases=("はんそくあがり", "禁止上がり", "forbidden finish"),
    group=groups.FINISHING,
)
_BY_JOKER: Final = Switch(
    "joker_fouls",
    Text("A joker is a foul", "ジョーカー上がり禁止"),
    Text(
        "With foul finishes, going out with a joker is one.",
        "反則上がりありのとき、ジョーカーで上がると反則になる。",
    ),
    default=True,
    idle_without=(FOULING.name,),
    group=groups.FINISHING,
)
_BY_TOP_RANK: Final = Switch(
    "top_rank_fouls",
    Text("The strongest rank is a foul", "最強カード上がり禁止"),
    Text(
        "With foul finishes, going out with a 2, or a 3 in a revolution, is one.",
        "反則上がりありのとき、2（革命中は3）で上がると反則になる。",
    ),
    default=True,
    idle_without=(FOULING.name,),
    group=groups.FINISHING,
)
_BY_EIGHT: Final = Switch(
    "eight_fouls",
    Text("An eight cut is a foul", "8切り上がり禁止"),
    Text(
        "With foul finishes, going out with an 8 that cuts is one.",
        "反則上がりありのとき、8切りで上がると反則になる。",
    ),
    default=True,
    idle_without=(FOULING.name, EIGHTS.name),
    group=groups.FINISHING,
)
_BY_SPADE_THREE: Final = Switch(
    "spade_three_fouls",
    Text("A lone 3♠ is a foul", "スペ3上がり禁止"),
    Text(
        "With foul finishes, going out with a lone 3♠ is one where that card beats a joker.",
        "反則上がりとスペ3返しがありのとき、3♠1枚で上がると反則になる。",
    ),
    default=True,
    idle_without=(FOULING.name, ON_A_JOKER.name),
    group=groups.FINISHING,
)
# The earliest first. It has no owner, since a rule from a package can have fouls of its own.
FOULED: Final = PlayerList("fouled", Lifetime.DEAL)

_CODE: Final = RefusalCode(
    "FOUL_FINISH",
    "A warning, not a refusal: the play is legal, but going out with it is a foul.",
    "警告。出すことはできるが、反則上がりになる。",
)
_WARNING: Final = _CODE.sentence(
    "Going out with {cards} is a foul: you would take the lowest place left.",
    "{cards}で上がると反則上がりになり、残っている中で最も低い順位になります。",
)
_FOULS: Final = Phrase(
    "{player} goes out with {cause}, which is a foul, and takes the lowest place left.",
    "{player}は{cause}で上がったため反則となり、残っている中で最も低い順位になります。",
)
_A_JOKER: Final = Phrase("a joker", "ジョーカー")
_THE_TOP_RANK: Final = Phrase("the strongest rank", "最も強い数字")
_A_CUT: Final = Phrase("an eight cut", "8切り")
_A_SPADE_THREE: Final = Phrase("a lone 3♠", "3♠1枚")
_BY_ENTRY: Final = Phrase("{cards} ({rule})", "{cards}（{rule}）")
_STANDING: Final = Phrase("Foul", "反則")
_REASON: Final = Phrase("Went out by a foul", "反則上がり")


class FoulFinish(DaifugoRule):
    """What any foul does. `without_idle_fouls` takes it out of a match that can have none."""

    def is_on(self, settings: Settings) -> bool:
        return True

    def adjust(self, rules: Rules) -> None:
        rules.placing.finish = _finish_by_foul

    def warns(self, state: DaifugoState, move: DaifugoMove) -> Violation | None:
        return None if _cause(state, move) is None else _WARNING.about(cards=Played(move))

    def lowest_places(self, state: DaifugoState) -> list[int]:
        return FOULED.get(state)[::-1]

    def standing(self, state: DaifugoState, player: int) -> Detail | None:
        return _STANDING.about() if player in FOULED.get(state) else None

    def reason_for_place(self, state: DaifugoState, player: int, usual: Detail) -> Detail:
        return _REASON.about() if player in FOULED.get(state) else usual

    def verify(self, state: DaifugoState) -> None:
        if state.phase is Phase.TAX and FOULED.is_set(state):
            raise Inconsistent("during the tax, fouled cannot be set")


class NoFouls(DaifugoRule):
    def verify(self, state: DaifugoState) -> None:
        if FOULED.is_set(state):
            raise Inconsistent(f"fouled needs the option {FOULING.name}")


def without_idle_fouls(in_force: list[AnyHouseRule], settings: Settings) -> list[AnyHouseRule]:
    if settings.switch(FOULING) or answering(in_force, DaifugoRule, "foul"):
        return in_force
    return [NoFouls(FOULING) if isinstance(rule, FoulFinish) else rule for rule in in_force]


class RankFoul(CardEffect):
    effect: ClassVar[str] = "foul"

    def foul(self, state: DaifugoState, play: DaifugoMove) -> Detail | None:
        return (
            self.said(_BY_ENTRY, state, cards=Played(play)) if self.matches(state, play) else None
        )


class Foul(DaifugoRule):
    """One kind of foul, which counts unless its option is turned off."""

    def is_on(self, settings: Settings) -> bool:
        return settings.switch(FOULING) and super().is_on(settings)


class JokerFoul(Foul):
    def foul(self, state: DaifugoState, play: DaifugoMove) -> Detail | None:
        return _A_JOKER.about() if play.has_joker() else None


class TopRankFoul(Foul):
    def foul(self, state: DaifugoState, play: DaifugoMove) -> Detail | None:
        other = state.rules.placing.reverses_fouls
        is_reversed = IN_REVOLUTION.get(state) != (other is not None and other(state))
        strongest = THREE if is_reversed else TWO
        return _THE_TOP_RANK.about() if of_rank(play.cards, strongest) else None


class EightFoul(Foul):
    def foul(self, state: DaifugoState, play: DaifugoMove) -> Detail | None:
        rows: list[CardEffect] = state.rules.effect_rows.get(Cut.effect, [])
        cuts = any(row.rank == EIGHT and row.matches(state, play) for row in rows)
        return _A_CUT.about() if cuts else None


class SpadeThreeFoul(Foul):
    def foul(self, state: DaifugoState, play: DaifugoMove) -> Detail | None:
        is_the_card = play.cards == LONE_THREE_OF_SPADES.cards
        is_a_counter = is_the_card and state.rules.settings.switch(ON_A_JOKER)
        return _A_SPADE_THREE.about() if is_a_counter else None


def _cause(state: DaifugoState, play: DaifugoMove) -> Detail | None:
    """What makes the play, which is still to be made, a foul."""
    goes_out = play.verb is PLAY and play.cards == state.hand()
    return house(state).foul(state, play) if goes_out else None


def _finish_by_foul(
    before: DaifugoState, state: DaifugoState, play: DaifugoMove, events: Events
) -> bool:
    cause = _cause(before, play)
    if cause is None:
        return False
    FOULED.append(state, state.turn)
    if events is not None:
        events.tell("fouled", _FOULS.about(player=Who(state.turn), cause=cause), player=state.turn)
    return True


FOULS: Final = [
    FoulFinish(FOULING, fields=[FOULED], refusals=[_CODE]),
    JokerFoul(_BY_JOKER),
    TopRankFoul(_BY_TOP_RANK),
    EightFoul(_BY_EIGHT),
    SpadeThreeFoul(_BY_SPADE_THREE),
]
