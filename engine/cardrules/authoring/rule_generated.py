"""Generated from rule.py by `python3 run.py generate`."""

from typing import Final, Generic

from cardrules.authoring.badge import Badge
from cardrules.authoring.events import Events
from cardrules.authoring.rule import R, Rule
from cardrules.authoring.rule_book import AnyHouseRule, answering
from cardrules.core.protocol import M, S
from cardrules.core.speech import Detail
from cardrules.core.violation import Violation


class Hooks(Generic[R, S, M]):
    """Asks the rules that are on. `HOOK_rules` lists those that override the hook."""

    def __init__(self, in_force: list[AnyHouseRule]) -> None:
        self.adjust_rules: Final[list[Rule[R, S, M]]] = answering(in_force, Rule, "adjust")
        self.forbids_rules: Final[list[Rule[R, S, M]]] = answering(in_force, Rule, "forbids")
        self.warns_rules: Final[list[Rule[R, S, M]]] = answering(in_force, Rule, "warns")
        self.after_move_rules: Final[list[Rule[R, S, M]]] = answering(in_force, Rule, "after_move")
        self.deal_points_rules: Final[list[Rule[R, S, M]]] = answering(
            in_force, Rule, "deal_points"
        )
        self.prompt_for_rules: Final[list[Rule[R, S, M]]] = answering(in_force, Rule, "prompt_for")
        self.badges_rules: Final[list[Rule[R, S, M]]] = answering(in_force, Rule, "badges")
        self.verify_rules: Final[list[Rule[R, S, M]]] = answering(in_force, Rule, "verify")

    def adjust(self, rules: R) -> None:
        for rule in self.adjust_rules:
            rule.adjust(rules)

    def forbids(self, state: S, move: M) -> Violation | None:
        for rule in self.forbids_rules:
            answer = rule.forbids(state, move)
            if answer is not None:
                return answer
        return None

    def warns(self, state: S, move: M) -> Violation | None:
        for rule in self.warns_rules:
            answer = rule.warns(state, move)
            if answer is not None:
                return answer
        return None

    def after_move(self, before: S, move: M, state: S, events: Events) -> None:
        for rule in self.after_move_rules:
            rule.after_move(before, move, state, events)

    def deal_points(self, state: S, usual: list[int]) -> list[int]:
        for rule in self.deal_points_rules:
            usual = rule.deal_points(state, usual)
        return usual

    def prompt_for(self, state: S, usual: Detail) -> Detail:
        for rule in self.prompt_for_rules:
            usual = rule.prompt_for(state, usual)
        return usual

    def badges(self, state: S) -> list[Badge]:
        joined: list[Badge] = []
        for rule in self.badges_rules:
            joined.extend(rule.badges(state))
        return joined

    def verify(self, state: S) -> None:
        for rule in self.verify_rules:
            rule.verify(state)
