"""7渡し and 10捨て: a play rids its player of more cards."""

from math import comb
from typing import ClassVar, Final

from cardrules.authoring.events import Events
from cardrules.core.cards import Cards, CardSet, size, to_set
from cardrules.core.options import Option, Switch
from cardrules.core.players import NO_PLAYERS
from cardrules.core.speech import Phrase, Who, so_many_cards
from cardrules.core.text import Text
from cardrules.core.violation import Violation
from cardrules.games.daifugo.rules import groups, refusals, turns
from cardrules.games.daifugo.rules.cards import DECK, selections
from cardrules.games.daifugo.rules.follow_ups import FollowUp
from cardrules.games.daifugo.rules.hooks import DaifugoRule
from cardrules.games.daifugo.rules.moves import (
    DISCARD,
    GIVE,
    PASS,
    PASS_MOVE,
    DaifugoMove,
    Verb,
    parting_with,
)
from cardrules.games.daifugo.rules.ranks import weakest_first
from cardrules.games.daifugo.rules.state import DaifugoState
from cardrules.games.daifugo.rules.trick import lower_is_stronger

# Six cards can be chosen from 46 in nine million ways, and every choice is a move to list.
MOST_CHOICES: Final = 40_000

SEVENS: Final = Switch(
    "seven_pass",
    Text("Seven pass", "7渡し"),
    Text("Give the next player one card for each 7.", "出した7の枚数だけ、次の人に手札を渡す。"),
    aliases=("ななわたし", "7わたし", "七渡し", "7 pass"),
    group=groups.EFFECTS,
)
TENS: Final = Switch(
    "ten_discard",
    Text("Ten discard", "10捨て"),
    Text("Discard one card for each 10, face up.", "出した10の枚数だけ、手札を表向きに捨てる。"),
    aliases=("じゅうすて", "10すて", "十捨て", "10 discard"),
    group=groups.EFFECTS,
)
_OPTIONAL: Final = Switch(
    "optional_effects",
    Text("Optional gifts and discards", "渡し・捨ては任意"),
    Text(
        "A gift or a discard for an effect may have fewer cards, or none.",
        "7渡しや10捨てで、決まった枚数より少なくしたり、パスしたりできる。",
    ),
    group=groups.EFFECTS,
)

_GIFT_DUE: Final = refusals.EFFECT_DUE.sentence(
    "Your play has a 7: give {count} to {receiver}.",
    "7渡しです。{receiver}に{count}渡してください。",
)
_DISCARD_DUE: Final = refusals.EFFECT_DUE.sentence(
    "Your play has a 10: discard {count}.", "10捨てです。手札を{count}捨ててください。"
)
_NAMED_GIFT_DUE: Final = refusals.EFFECT_DUE.sentence(
    "{name}: give {count} to {receiver}.", "{name}です。{receiver}に{count}渡してください。"
)
_NAMED_DISCARD_DUE: Final = refusals.EFFECT_DUE.sentence(
    "{name}: discard {count}.", "{name}です。手札を{count}捨ててください。"
)
_GIFT_ALLOWED: Final = refusals.EFFECT_DUE.sentence(
    "{name}: give up to {count} to {receiver}, or pass.",
    "{name}です。{receiver}に{count}まで渡すか、パスしてください。",
)
_DISCARD_ALLOWED: Final = refusals.EFFECT_DUE.sentence(
    "{name}: discard up to {count}, or pass.",
    "{name}です。手札を{count}まで捨てるか、パスしてください。",
)
_NO_GIFT_ASKED: Final = refusals.NO_TAX_DUE.sentence(
    "No gift is due now.", "今はカードを渡せません。"
)
_NO_GIFT_DUE: Final = refusals.NO_TAX_DUE.sentence(
    "No gift is due: cards are given only in the tax, or just after playing a 7.",
    "今はカードを渡せません。渡せるのは、カード交換のときと、7を出した直後だけです。",
)
_NO_SEVEN_PLAYED: Final = refusals.NO_TAX_DUE.sentence(
    "No gift is due: cards are given only just after playing a 7.",
    "今はカードを渡せません。渡せるのは、7を出した直後だけです。",
)
_NO_DISCARD_DUE: Final = refusals.NO_EFFECT_DUE.sentence(
    "No discard is due: cards are discarded only just after playing a 10.",
    "今はカードを捨てられません。捨てられるのは、10を出した直後だけです。",
)
_GIVES: Final = Phrase(
    "{rule}: {player} gives {count} to {receiver}.",
    "{rule}：{player}が{receiver}にカードを{count}渡しました。",
)
_DISCARDS: Final = Phrase(
    "{rule}: {player} discards {cards}.", "{rule}：{player}が{cards}を捨てました。"
)
_DECLINES: Final = Phrase(
    "{rule}: {player} keeps every card.", "{rule}：{player}は手札をそのままにしました。"
)


def discard(
    state: DaifugoState, player: int, cards: CardSet, phrase: Phrase, rule: Option, events: Events
) -> None:
    state.take_from(player, cards)
    if cards and events is not None:
        said = phrase.about(rule=rule.label, player=Who(player), cards=Cards(DECK, cards))
        events.tell("cardsDiscarded", said, player=player, cards=DECK.names_of(cards))


def _sizes(state: DaifugoState, count: int) -> list[int]:
    """How many cards the player may part with, from the most."""
    return list(range(count, -1, -1)) if state.rules.settings.switch(_OPTIONAL) else [count]


def _ways(state: DaifugoState, count: int, held: int) -> int:
    return sum([comb(held, chosen) for chosen in _sizes(state, count)])


class Shedding(FollowUp):
    """One card of the player's choice for each card of a rank, as far as the hand lasts."""

    def affordable(self, state: DaifugoState, count: int, held: int) -> int:
        count = min(count, held)
        # Any hand has few enough ways to part with three cards.
        while count > 3 and _ways(state, count, held) > MOST_CHOICES:
            count -= 1
        return count

    def accepts(self, state: DaifugoState, move: DaifugoMove, count: int) -> bool:
        is_its_verb = move.verb is self.verb() or move.verb is PASS
        return is_its_verb and size(move.cards) in _sizes(state, count)

    def choices(self, state: DaifugoState, count: int) -> list[DaifugoMove]:
        verb = self.verb()
        return [
            parting_with(verb, cards) if chosen else PASS_MOVE
            for chosen in _sizes(state, count)
            for cards in selections(state.hand(), chosen)
        ]

    def most_choices(self, state: DaifugoState, count: int) -> int:
        return _ways(state, count, size(state.hand()))

    def least_choice(self, state: DaifugoState, count: int) -> DaifugoMove:
        if state.rules.settings.switch(_OPTIONAL):
            return PASS_MOVE
        weakest = weakest_first(state.hand(), lower_is_stronger(state))[:count]
        return parting_with(self.verb(), to_set(weakest))

    def make(self, state: DaifugoState, move: DaifugoMove, events: Events) -> None:
        if move.cards:
            self.part_with(state, move.cards, events)
        elif events is not None:
            events.tell("effectDeclined", self.said(_DECLINES, state), player=state.turn)

    def part_with(self, state: DaifugoState, cards: CardSet, events: Events) -> None:
        raise NotImplementedError


class Give(Shedding):
    effect: ClassVar[str] = "give"

    def verb(self) -> Verb:
        return GIVE

    def receiver(self, state: DaifugoState) -> int:
        return turns.next_player(state, state.turn, NO_PLAYERS)

    def part_with(self, state: DaifugoState, cards: CardSet, events: Events) -> None:
        receiver, count = self.receiver(state), size(cards)
        state.take_from(state.turn, cards)
        state.give_to(receiver, cards)
        if events is not None:
            said = self.said(_GIVES, state, receiver=Who(receiver), count=so_many_cards(count))
            events.tell("cardsGiven", said, player=state.turn, receiver=receiver, count=count)

    def reminder(self, state: DaifugoState, count: int) -> Violation:
        cards, receiver = so_many_cards(count), Who(self.receiver(state))
        if state.rules.settings.switch(_OPTIONAL):
            return _GIFT_ALLOWED.about(name=self.name, count=cards, receiver=receiver)
        if self.is_entry:
            return _NAMED_GIFT_DUE.about(name=self.name, count=cards, receiver=receiver)
        return _GIFT_DUE.about(count=cards, receiver=receiver)

    def why_not_due(self, state: DaifugoState) -> Violation:
        if not self.is_alone(state):
            return _NO_GIFT_ASKED.about()
        return (_NO_GIFT_DUE if state.rules.has_tax else _NO_SEVEN_PLAYED).about()


class Discard(Shedding):
    effect: ClassVar[str] = "discard"

    def verb(self) -> Verb:
        return DISCARD

    def part_with(self, state: DaifugoState, cards: CardSet, events: Events) -> None:
        discard(state, state.turn, cards, _DISCARDS, self.option, events)

    def reminder(self, state: DaifugoState, count: int) -> Violation:
        if state.rules.settings.switch(_OPTIONAL):
            return _DISCARD_ALLOWED.about(name=self.name, count=so_many_cards(count))
        if self.is_entry:
            return _NAMED_DISCARD_DUE.about(name=self.name, count=so_many_cards(count))
        return _DISCARD_DUE.about(count=so_many_cards(count))

    def why_not_due(self, state: DaifugoState) -> Violation:
        return _NO_DISCARD_DUE.about() if self.is_alone(state) else super().why_not_due(state)


# `Shedding` reads this option itself.
FEWER_CARDS: Final = DaifugoRule(_OPTIONAL)
