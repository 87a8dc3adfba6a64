"""Keeping track of what a run never compared, and how the adapter could add it."""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import NamedTuple

from cardrules import Game
from cardrules_conformance.common import Json
from cardrules_conformance.comparing import left_out
from cardrules_conformance.engine import games
from cardrules_conformance.scope import FIRST_EDITION, LATEST_EDITION, Scope

_ANSWER_THEM = 'Answer them, in place of {"unsupported": true}.'


class Gap(NamedTuple):
    """`kind` is `questions`, `rules`, `fields` or `codes`, and `names` says which.

    No other gap of its game has the same `id`.
    """

    game: str
    id: str
    kind: str
    names: list[str]
    what: str
    remedy: str

    @property
    def is_required(self) -> bool:
        """Codes are our own labels, and a new edition must not fail an adapter that passed.

        Nor need an engine list moves, if it checks them.
        """
        return self.kind != "codes" and not self.id.startswith(("edition-", "listing"))


class Coverage:
    """What was asked about one game, and what the answers had in them."""

    def __init__(self, game: str) -> None:
        self.answered: Counter[str] = Counter()
        self.unsupported: Counter[str] = Counter()
        self._game = game
        self._options_not_compared = games()[game].options
        self._rules_skipped: set[str] = set()
        self._players_compared: set[int] = set()
        self._players_skipped: set[int] = set()
        self._fields_left_out: set[str] = set()
        self._codes_wanted: set[str] = set()
        self._codes_given: set[str] = set()

    def note_question(self, message: Json, supported: bool) -> None:
        (self.answered if supported else self.unsupported)[message["ask"]] += 1
        players = len((message.get("position") or message["dealt"])["hands"])
        (self._players_compared if supported else self._players_skipped).add(players)
        rules, waiting = message["rules"], self._options_not_compared
        in_force = [o for o in waiting if rules.get(o.json_name, o.default) != o.default]
        if not supported:
            self._rules_skipped.update(option.name for option in in_force)
        elif in_force:
            self._options_not_compared = [option for option in waiting if option not in in_force]

    def note_position(self, answer: Json, after: Game, before: Json, whole: Json) -> None:
        self._fields_left_out.update(left_out(answer["position"], after, before, whole))
        status = answer.get("status") or {}
        wanted = ["finished", "scores", "winners"] if after.finished else []
        # A position's `turn` tells who is to act, unless they are several.
        wanted += ["playersToAct"] if len(after.players_to_act) > 1 else []
        self._fields_left_out.update(f"status.{name}" for name in wanted if name not in status)
        if after.finished:
            self._note_code("status.endReason", status.get("endReason"))

    def note_verdict(self, answer: Json) -> None:
        if answer.get("legal") is not True:
            self._note_code("rule", answer.get("rule"))

    def gaps(self, scope: Scope, rules_of_skipped_cases: Iterable[str]) -> Iterator[Gap]:
        game = self._game
        if self.unsupported and not self.answered:
            yield Gap(
                game, "game", "questions", [*self.unsupported], "the whole game", _ANSWER_THEM
            )
            return
        yield from _not_asked(scope)
        for ask, count in sorted(self.unsupported.items()):
            share = f"{count:,} of {count + self.answered[ask]:,}" if self.answered[ask] else "all"
            yield Gap(game, ask, "questions", [ask], f'{share} "{ask}" questions', _ANSWER_THEM)
        never = self._rules_skipped & {option.name for option in self._options_not_compared}
        rules = sorted(never.union(rules_of_skipped_cases))
        rules += [f"{n} players" for n in sorted(self._players_skipped - self._players_compared)]
        if rules:
            remedy = "Answer their questions, or name your rules with --preset, --rule, --players."
            yield Gap(game, "rules", "rules", rules, f"the rules {', '.join(rules)}", remedy)
        if results := sorted(name for name in self._fields_left_out if name.startswith("status.")):
            what = f"results ({', '.join(results)})"
            yield Gap(
                game,
                "results",
                "fields",
                results,
                what,
                'Give them in a "status" beside "position".',
            )
        if fields := sorted(self._fields_left_out.difference(results)):
            what = f"fields that a move changed ({', '.join(fields)})"
            yield Gap(
                game, "fields", "fields", fields, what, 'Give them in each answer\'s "position".'
            )
        if codes := sorted(self._codes_wanted - self._codes_given):
            what = f"our codes for refusals and endings ({', '.join(codes)})"
            yield Gap(
                game, "codes", "codes", codes, what, "These are optional. Give them to be compared."
            )

    def _note_code(self, name: str, given: object) -> None:
        self._codes_wanted.add(name)
        if given:
            self._codes_given.add(name)


def _not_asked(scope: Scope) -> Iterator[Gap]:
    if not scope.refusals:
        what = "whether your own check refuses illegal moves"
        remedy = 'Run with --refusals, and answer "validate".'
        yield Gap(scope.game, "validate", "questions", ["validate"], what, remedy)
    if not scope.lists:
        what = "every illegal move, since your engine lists no moves"
        remedy = 'This is optional: "validate" was asked about legal moves and near misses.'
        yield Gap(scope.game, "listing", "questions", ["legal"], what, remedy)
    if scope.has_deals and not scope.deals:
        remedy = 'Add "deals": true to each answer to "legal", and answer "deal".'
        yield Gap(scope.game, "deal", "questions", ["deal"], "how a deal begins", remedy)
    if scope.rules is None:
        for edition in range(scope.edition + 1, LATEST_EDITION + 1):
            yield from _new_in(replace(scope, edition=edition))


def _new_in(scope: Scope) -> Iterator[Gap]:
    """What the scope's edition has, and the one before it has not."""
    before = replace(scope, edition=scope.edition - 1)
    names = [option.name for option in scope.options if option not in before.options]
    names += [f"{n} players" for n in scope.players if n not in before.players]
    remedy = (
        f'Add "edition": {scope.edition} to each answer to "legal", '
        "or name your rules with --preset and --rule."
    )
    # The second edition's gap was released with the bare id, and as required.
    id = "edition" if before.edition == FIRST_EDITION else f"edition-{scope.edition}"
    if names:
        yield Gap(scope.game, id, "rules", names, f"the newer options {', '.join(names)}", remedy)
