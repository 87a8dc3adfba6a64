"""Generated from hooks.py by `python3 run.py generate`."""

from typing import Final

from cardrules.authoring.events import Events
from cardrules.authoring.position import Position
from cardrules.authoring.rule_book import AnyHouseRule, answering
from cardrules.authoring.rule_generated import Hooks
from cardrules.core.players import PlayerSet
from cardrules.core.speech import Detail
from cardrules.core.violation import Sentence
from cardrules.games.daifugo.rules.hooks import DaifugoRule
from cardrules.games.daifugo.rules.moves import DaifugoMove
from cardrules.games.daifugo.rules.state import DaifugoState
from cardrules.games.daifugo.rules.terms import Rules


class DaifugoHooks(Hooks[Rules, DaifugoState, DaifugoMove]):
    """Asks the rules that are on. `HOOK_rules` lists those that override the hook."""

    def __init__(self, in_force: list[AnyHouseRule]) -> None:
        super().__init__(in_force)
        self.reverses_strength_rules: Final[list[DaifugoRule]] = answering(
            in_force, DaifugoRule, "reverses_strength"
        )
        self.counters_rules: Final[list[DaifugoRule]] = answering(in_force, DaifugoRule, "counters")
        self.more_plays_rules: Final[list[DaifugoRule]] = answering(
            in_force, DaifugoRule, "more_plays"
        )
        self.may_pass_on_lead_rules: Final[list[DaifugoRule]] = answering(
            in_force, DaifugoRule, "may_pass_on_lead"
        )
        self.reword_rules: Final[list[DaifugoRule]] = answering(in_force, DaifugoRule, "reword")
        self.on_beat_rules: Final[list[DaifugoRule]] = answering(in_force, DaifugoRule, "on_beat")
        self.on_play_rules: Final[list[DaifugoRule]] = answering(in_force, DaifugoRule, "on_play")
        self.after_play_rules: Final[list[DaifugoRule]] = answering(
            in_force, DaifugoRule, "after_play"
        )
        self.cuts_rules: Final[list[DaifugoRule]] = answering(in_force, DaifugoRule, "cuts")
        self.not_asked_rules: Final[list[DaifugoRule]] = answering(
            in_force, DaifugoRule, "not_asked"
        )
        self.on_all_passed_rules: Final[list[DaifugoRule]] = answering(
            in_force, DaifugoRule, "on_all_passed"
        )
        self.foul_rules: Final[list[DaifugoRule]] = answering(in_force, DaifugoRule, "foul")
        self.on_finish_rules: Final[list[DaifugoRule]] = answering(
            in_force, DaifugoRule, "on_finish"
        )
        self.lowest_places_rules: Final[list[DaifugoRule]] = answering(
            in_force, DaifugoRule, "lowest_places"
        )
        self.after_dealing_rules: Final[list[DaifugoRule]] = answering(
            in_force, DaifugoRule, "after_dealing"
        )
        self.leads_by_card_rules: Final[list[DaifugoRule]] = answering(
            in_force, DaifugoRule, "leads_by_card"
        )
        self.draw_hidden_rules: Final[list[DaifugoRule]] = answering(
            in_force, DaifugoRule, "draw_hidden"
        )
        self.counters_in_words_rules: Final[list[DaifugoRule]] = answering(
            in_force, DaifugoRule, "counters_in_words"
        )
        self.standing_rules: Final[list[DaifugoRule]] = answering(in_force, DaifugoRule, "standing")
        self.reason_for_place_rules: Final[list[DaifugoRule]] = answering(
            in_force, DaifugoRule, "reason_for_place"
        )

    def reverses_strength(self, state: DaifugoState) -> bool:
        answer = False
        for rule in self.reverses_strength_rules:
            answer = answer != rule.reverses_strength(state)
        return answer

    def counters(self, state: DaifugoState, play: DaifugoMove) -> DaifugoRule | None:
        for rule in self.counters_rules:
            if rule.counters(state, play):
                return rule
        return None

    def more_plays(self, state: DaifugoState) -> list[DaifugoMove]:
        joined: list[DaifugoMove] = []
        for rule in self.more_plays_rules:
            joined.extend(rule.more_plays(state))
        return joined

    def may_pass_on_lead(self, state: DaifugoState, usual: bool) -> bool:
        for rule in self.may_pass_on_lead_rules:
            usual = rule.may_pass_on_lead(state, usual)
        return usual

    def reword(self, state: DaifugoState, move: DaifugoMove, usual: Sentence) -> Sentence:
        for rule in self.reword_rules:
            usual = rule.reword(state, move, usual)
        return usual

    def on_beat(
        self, state: DaifugoState, beaten: DaifugoMove, play: DaifugoMove, events: Events
    ) -> None:
        for rule in self.on_beat_rules:
            rule.on_beat(state, beaten, play, events)

    def on_play(self, state: DaifugoState, play: DaifugoMove, events: Events) -> None:
        for rule in self.on_play_rules:
            rule.on_play(state, play, events)

    def after_play(self, state: DaifugoState, play: DaifugoMove, events: Events) -> None:
        for rule in self.after_play_rules:
            rule.after_play(state, play, events)

    def cuts(self, state: DaifugoState, play: DaifugoMove) -> DaifugoRule | None:
        for rule in self.cuts_rules:
            if rule.cuts(state, play):
                return rule
        return None

    def not_asked(self, state: DaifugoState, usual: PlayerSet) -> PlayerSet:
        for rule in self.not_asked_rules:
            usual = rule.not_asked(state, usual)
        return usual

    def on_all_passed(self, state: DaifugoState, events: Events) -> None:
        for rule in self.on_all_passed_rules:
            rule.on_all_passed(state, events)

    def foul(self, state: DaifugoState, play: DaifugoMove) -> Detail | None:
        for rule in self.foul_rules:
            answer = rule.foul(state, play)
            if answer is not None:
                return answer
        return None

    def on_finish(self, state: DaifugoState, player: int, events: Events) -> None:
        for rule in self.on_finish_rules:
            rule.on_finish(state, player, events)

    def lowest_places(self, state: DaifugoState) -> list[int]:
        joined: list[int] = []
        for rule in self.lowest_places_rules:
            joined.extend(rule.lowest_places(state))
        return joined

    def after_dealing(self, state: DaifugoState, events: Events) -> None:
        for rule in self.after_dealing_rules:
            rule.after_dealing(state, events)

    def leads_by_card(self, state: DaifugoState, usual: bool) -> bool:
        for rule in self.leads_by_card_rules:
            usual = rule.leads_by_card(state, usual)
        return usual

    def draw_hidden(self, state: DaifugoState, position: Position) -> None:
        for rule in self.draw_hidden_rules:
            rule.draw_hidden(state, position)

    def counters_in_words(self, state: DaifugoState) -> list[Detail]:
        joined: list[Detail] = []
        for rule in self.counters_in_words_rules:
            joined.extend(rule.counters_in_words(state))
        return joined

    def standing(self, state: DaifugoState, player: int) -> Detail | None:
        for rule in self.standing_rules:
            answer = rule.standing(state, player)
            if answer is not None:
                return answer
        return None

    def reason_for_place(self, state: DaifugoState, player: int, usual: Detail) -> Detail:
        for rule in self.reason_for_place_rules:
            usual = rule.reason_for_place(state, player, usual)
        return usual


def house(state: DaifugoState) -> DaifugoHooks:
    hooks = state.rules.hooks
    assert isinstance(hooks, DaifugoHooks)
    return hooks
