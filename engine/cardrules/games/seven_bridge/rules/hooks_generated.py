"""Generated from hooks.py by `python3 run.py generate`."""

from typing import Final

from cardrules.authoring.events import Events
from cardrules.authoring.rule_book import AnyHouseRule, answering
from cardrules.authoring.rule_generated import Hooks
from cardrules.core.cards import CardSet
from cardrules.core.speech import Detail
from cardrules.core.violation import Violation
from cardrules.games.seven_bridge.rules.hooks import Multiplier, SevenBridgeRule
from cardrules.games.seven_bridge.rules.moves import SevenBridgeMove
from cardrules.games.seven_bridge.rules.state import SevenBridgeState
from cardrules.games.seven_bridge.rules.terms import Rules


class SevenBridgeHooks(Hooks[Rules, SevenBridgeState, SevenBridgeMove]):
    """Asks the rules that are on. `HOOK_rules` lists those that override the hook."""

    def __init__(self, in_force: list[AnyHouseRule]) -> None:
        super().__init__(in_force)
        self.after_deal_rules: Final[list[SevenBridgeRule]] = answering(
            in_force, SevenBridgeRule, "after_deal"
        )
        self.more_melds_rules: Final[list[SevenBridgeRule]] = answering(
            in_force, SevenBridgeRule, "more_melds"
        )
        self.bars_claims_rules: Final[list[SevenBridgeRule]] = answering(
            in_force, SevenBridgeRule, "bars_claims"
        )
        self.multipliers_rules: Final[list[SevenBridgeRule]] = answering(
            in_force, SevenBridgeRule, "multipliers"
        )
        self.deal_in_words_rules: Final[list[SevenBridgeRule]] = answering(
            in_force, SevenBridgeRule, "deal_in_words"
        )

    def after_deal(self, state: SevenBridgeState, events: Events) -> None:
        for rule in self.after_deal_rules:
            rule.after_deal(state, events)

    def more_melds(self, state: SevenBridgeState, cards: CardSet) -> list[SevenBridgeMove]:
        joined: list[SevenBridgeMove] = []
        for rule in self.more_melds_rules:
            joined.extend(rule.more_melds(state, cards))
        return joined

    def bars_claims(self, state: SevenBridgeState, player: int) -> Violation | None:
        for rule in self.bars_claims_rules:
            answer = rule.bars_claims(state, player)
            if answer is not None:
                return answer
        return None

    def multipliers(self, state: SevenBridgeState, player: int) -> list[Multiplier]:
        joined: list[Multiplier] = []
        for rule in self.multipliers_rules:
            joined.extend(rule.multipliers(state, player))
        return joined

    def deal_in_words(self, state: SevenBridgeState, usual: Detail) -> Detail:
        for rule in self.deal_in_words_rules:
            usual = rule.deal_in_words(state, usual)
        return usual


def house(state: SevenBridgeState) -> SevenBridgeHooks:
    hooks = state.rules.hooks
    assert isinstance(hooks, SevenBridgeHooks)
    return hooks
