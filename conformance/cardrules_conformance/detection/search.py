"""The search for an engine's options: probes for each, and then a short run to try the result."""

from collections.abc import Iterator, Sequence
from contextlib import closing, suppress
from dataclasses import dataclass, replace

import cardrules
from cardrules import IllegalMove, InvalidArgument
from cardrules_conformance.common import CannotCheck, Json
from cardrules_conformance.detection import daifugo, seven_bridge
from cardrules_conformance.detection.probes import Duel, Probe, Reading, Topic, from_the_suite
from cardrules_conformance.detection.witness import Patient, Witness
from cardrules_conformance.engine import games, whole_position
from cardrules_conformance.examiner import Adapter, Examiner
from cardrules_conformance.results import Outcome, Plan
from cardrules_conformance.rule_changes import changes_of, options_of, turned
from cardrules_conformance.run import Progress, run
from cardrules_conformance.scope import Scope, changed_rules, scope_of

MOST_ROUNDS = 4
MOST_CHANGES_OF_A_TOPIC = 8
TURNS_OF_A_TRIAL = 250
# As `Examiner.work` counts. The probes' is several times what a dense mix of options takes.
MOST_WORK_ON_PROBES = 25_000
MOST_WORK_ON_A_TRIAL = 4_500
MOST_DRAWN = 3
_GUIDES = {"daifugo": daifugo, "seven_bridge": seven_bridge}
# Four seats show a skip apart from a change of direction, and give every title.
_BEST_SIZES = (4, 5, 6, 3)


@dataclass(frozen=True)
class Detected:
    """`players` is None unless the flags must name it. `untold` has options' names.

    `plan` and `outcome` are of the run that tried the rules, whose causes no option explains.
    With `gave_up`, a limit on work was reached, so an option might explain them after all.
    """

    scope: Scope
    players: int | None
    untold: list[str]
    plan: Plan
    outcome: Outcome
    gave_up: bool


def detect(adapter: Adapter, start: Scope, seed: int, progress: Progress) -> Detected:
    """What cannot be told stays as `start` has it. Raises `CannotCheck`."""
    with closing(Patient(adapter)) as patient:
        search = _Search(patient, start, progress)
        search.settle()
        untold = search.untold()
        for trials_left in reversed(range(MOST_ROUNDS)):
            scope, players = search.scope()
            plan = Plan(
                [scope],
                seed,
                TURNS_OF_A_TRIAL,
                most_work=MOST_WORK_ON_A_TRIAL,
                most_shrunk=MOST_DRAWN,
            )
            outcome = run(patient, plan, progress)
            if outcome.error:
                raise CannotCheck(outcome.error)
            found = [c.change for c in outcome.causes if trials_left and search.adopts(c.change)]
            if not found:
                break
            untold = [name for name in untold if not any(name in change for change in found)]
    names = [options_of(start.game)[name].name for name in untold]
    return Detected(scope, players, names, plan, outcome, search.gave_up or outcome.gave_up)


class _Search:
    def __init__(self, adapter: Adapter, start: Scope, progress: Progress) -> None:
        self._game, self._start, self._progress = start.game, start, progress
        self._options = options_of(start.game)
        self._first_rules = start.rules or scope_of(start.game, "basic").rules or {}
        examiner = Examiner(adapter, start)
        examiner.introduce()
        self._asked = examiner.scope
        self._witness = Witness(adapter, examiner.scope, self._first_rules, [])
        self._sizes = self._witness.sizes = self._table_sizes(examiner.scope.players)
        self._topics, self._last_topics = self._all_topics()
        self._tried: dict[str, Json | None] = {}
        self._unread: set[str] = set()
        self.gave_up = False
        self._decided: set[int] = set()
        self._probes_of: dict[int, list[Probe]] = {}

    def _table_sizes(self, offered: Sequence[int]) -> list[int]:
        """Those at which the engine takes a fresh deal, which has no jokers in case it has none."""
        jokers = self._options.get("jokers")
        modest = {"jokers": 0} if jokers and jokers.kind == "number" else {}
        taken = []
        for players in offered:
            for changes in ({}, modest):
                rules = self._first_rules | changes
                deal = whole_position(cardrules.new_game(self._game, players, rules=rules, seed=0))
                if self._witness.takes(deal, changes):
                    taken.append(players)
                    break
        if not self._witness.has_answered:
            raise CannotCheck(
                'Nothing was checked: --detect needs an answer to "legal" or to "validate".'
            )
        order = [*_BEST_SIZES, *offered]
        return sorted(taken or offered, key=order.index)

    def _all_topics(self) -> tuple[list[Topic], list[Topic]]:
        guide = _GUIDES.get(self._game)
        first, last = (guide.TOPICS, guide.LAST_TOPICS) if guide else ([], [])
        covered = {name for topic in first + last for name in topic.options}
        rest = [from_the_suite(self._game, o) for n, o in self._options.items() if n not in covered]
        return first + rest, last

    def settle(self) -> None:
        """One option can hide another, so it goes round until nothing changes."""
        for _ in range(MOST_ROUNDS):
            before = self._witness.rules
            for number, topic in enumerate(self._topics):
                self._progress(f"{self._game}: probes", number, len(self._topics))
                self._decide(topic)
            if self._witness.rules == before:
                break
        for topic in self._last_topics:
            self._decide(topic)

    def _decide(self, topic: Topic) -> None:
        witness = self._witness
        if self._is_out_of_work():
            if id(topic) not in self._decided:
                self._unread.update(topic.options)
            return
        self._decided.add(id(topic))
        if isinstance(topic, Reading):
            self._unread.update(topic.options)
            with suppress(InvalidArgument, IllegalMove):
                if self.adopts(topic.read(witness)):
                    self._unread.difference_update(topic.options)
            return
        probes = [probe for probe in topic.probes(witness) if probe.players in witness.sizes]
        self._probes_of[id(topic)] = probes
        for _ in range(MOST_CHANGES_OF_A_TOPIC):
            if (better := self._better_rules(topic, probes)) is None:
                return
            self._believe(better)
            if self._is_out_of_work():
                self._unread.update(topic.options)
                return

    def _is_out_of_work(self) -> bool:
        self.gave_up = self._witness.work >= MOST_WORK_ON_PROBES
        return self.gave_up

    def _better_rules(self, topic: Duel, probes: list[Probe]) -> Json | None:
        """A rival must win on a probe that goes wrong, and only then is it tried on them all."""
        witness = self._witness
        # An option's other value may be what lets its probe be set up at all.
        wrong = [
            p for p in probes if witness.differs(p) or not (topic.changes or witness.sets_up(p))
        ]
        # Where many go wrong, a few stand for them all: the fault may lie with another topic.
        for probe in wrong if len(wrong) <= 3 else (wrong[0], wrong[len(wrong) // 2], wrong[-1]):
            rivals = self._rivals(topic, probe)
            hopeful = [rules for rules in rivals if witness.margin(rules, [probe]) > 0]
            margins = [witness.margin(rules, probes) for rules in hopeful]
            if max(margins, default=0) > 0:
                return hopeful[margins.index(max(margins))]
        return None

    def _rivals(self, topic: Duel, probe: Probe) -> Iterator[Json]:
        known = [self._options[name] for name in topic.options]
        usual = (change for option in known for change in changes_of(self._game, option))
        for change in topic.changes(self._witness.rules, probe) if topic.changes else usual:
            if (rules := self._changed(change)) not in (None, self._witness.rules):
                yield rules or {}

    def _changed(self, change: Json) -> Json | None:
        """None if our engine would refuse such rules."""
        if (key := repr(change)) not in self._tried:
            self._tried[key] = self._resolved(change)
        return self._tried[key]

    def _resolved(self, change: Json) -> Json | None:
        rules = turned(self._game, self._witness.rules, change)
        for players in self._sizes:
            with suppress(InvalidArgument):
                return dict(cardrules.new_game(self._game, players, rules=rules, seed=0).rules)
        return None

    def adopts(self, change: Json | None) -> bool:
        rules = self._changed(change) if change else None
        if rules is not None:
            self._believe(rules)
        return rules is not None

    def _believe(self, rules: Json) -> None:
        """Some options, such as `points`, fit only one number of players."""
        fitting = scope_of(self._game, "basic", changed_rules(self._game, "basic", rules)).players
        if rules != self._witness.rules:
            self._witness.rules, self._tried = rules, {}
        self._witness.sizes = [n for n in self._sizes if n in fitting] or self._sizes

    def untold(self) -> list[str]:
        """The options that another value would fit as well. Those go back to their first value."""
        untold = []
        for name, option in self._options.items():
            is_in_doubt = name in self._unread or self._is_in_doubt(name)
            rules = self._witness.rules
            if is_in_doubt and all(rules[other] for other in option.needs + option.idle_without):
                untold.append(name)
        return untold

    def _is_in_doubt(self, name: str) -> bool:
        witness, first = self._witness, self._first_rules[name]
        topics = [t for t in self._topics + self._last_topics if name in t.options]
        if any(isinstance(topic, Reading) for topic in topics):
            return False
        probes = [probe for topic in topics for probe in self._probes_of[id(topic)]]
        is_changed = witness.rules[name] != first
        if not is_changed and not all(witness.rules[other] for other in self._options[name].needs):
            return True
        others = [{name: first}] if is_changed else changes_of(self._game, self._options[name])
        rivals = (r for r in map(self._changed, others) if r is not None and r != witness.rules)
        rival = next(rivals, None)
        if rival is None or witness.margin(rival, probes):
            return False
        if is_changed and rival == witness.rules | {name: first}:
            self._believe(rival)
        return True

    def scope(self) -> tuple[Scope, int | None]:
        """For a run under the rules found, with the number of players if the engine needs one."""
        rules = changed_rules(self._game, "basic", self._witness.rules)
        scope = scope_of(self._game, "basic", rules, refusals=self._start.refusals)
        asked = replace(scope, edition=max(scope.edition, self._asked.edition)).players
        is_narrowed = len(self._start.table_sizes) < len(games()[self._game].players)
        newly_asked = [n for n in asked if n not in self._asked.players and not is_narrowed]
        if set(asked) <= {*self._sizes, *self._taken(newly_asked)}:
            return scope, None
        players = self._witness.sizes[0]
        return scope_of(self._game, "basic", rules, players, self._start.refusals), players

    def _taken(self, sizes: list[int]) -> list[int]:
        rules = self._witness.rules
        deals = [cardrules.new_game(self._game, players, rules=rules, seed=0) for players in sizes]
        return [deal.players for deal in deals if self._witness.takes(whole_position(deal), {})]
