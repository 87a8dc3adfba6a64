"""7渡し and 10捨て: a play rids its player of more cards."""

from math import comb
from typing import ClassVar, Final

from cardrules.authoring.events import Events
from cardrules.core.cards import CardSet, size, to_set
from cardrules.core.errors import Inconsistent
from cardrules.core.options import Switch
from cardrules.core.players import NO_PLAYERS
from cardrules.core.speech import Phrase, Who, so_many_cards
from cardrules.core.text import Text
from cardrules.core.violation import Violation
from cardrules.games.daifugo.rules import groups, refusals, tax, turns
from cardrules.games.daifugo.rules.cards import DECK, selections
from cardrules.games.daifugo.rules.follow_ups import FollowUp, still_due
from cardrules.games.daifugo.rules.moves import DISCARD, GIVE, DaifugoMove, Verb, parting_with
from cardrules.games.daifugo.rules.ranks import (
    JOKER_RANK,
    SEVEN,
    of_ranks,
    only_rank,
    weakest_first,
    with_rank,
)
from cardrules.games.daifugo.rules.state import DaifugoState
from cardrules.games.daifugo.rules.terms import Phase
from cardrules.games.daifugo.rules.trick import lower_is_stronger

# A deal comes to 24 at most. Six cards can be chosen from 46 in nine million ways.
_LARGEST_HAND: Final = 26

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

_GIFT_DUE: Final = refusals.EFFECT_DUE.sentence(
    "Your play has a 7: give {count} to {receiver}.",
    "7渡しです。{receiver}に{count}渡してください。",
)
_DISCARD_DUE: Final = refusals.EFFECT_DUE.sentence(
    "Your play has a 10: discard {count}.", "10捨てです。手札を{count}捨ててください。"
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
    "Seven pass: {player} gives {count} to {receiver}.",
    "7渡し：{player}が{receiver}にカードを{count}渡しました。",
)
_DISCARDS: Final = Phrase(
    "Ten discard: {player} discards {cards}.", "10捨て：{player}が{cards}を捨てました。"
)


def discard(
    state: DaifugoState, player: int, cards: CardSet, phrase: Phrase, events: Events
) -> None:
    state.take_from(player, cards)
    if cards and events is not None:
        events.tell("cardsDiscarded", phrase, player=player, cards=DECK.names_of(cards))


class Shedding(FollowUp):
    """One card of the player's choice for each card of a rank, as far as the hand lasts."""

    def affordable(self, state: DaifugoState, count: int, held: int) -> int:
        return min(count, held)

    def accepts(self, state: DaifugoState, move: DaifugoMove, count: int) -> bool:
        return move.verb is self.verb() and size(move.cards) == count

    def choices(self, state: DaifugoState, count: int) -> list[DaifugoMove]:
        verb = self.verb()
        return [parting_with(verb, cards) for cards in selections(state.hand(), count)]

    def most_choices(self, state: DaifugoState, count: int) -> int:
        return comb(size(state.hand()), count)

    def least_choice(self, state: DaifugoState, count: int) -> DaifugoMove:
        weakest = weakest_first(state.hand(), lower_is_stronger(state))[:count]
        return parting_with(self.verb(), to_set(weakest))

    def verify(self, state: DaifugoState) -> None:
        if state.phase is Phase.TAX:
            _verify_choices_are_few(state, tax.hand_sizes_after(state))
        elif state.phase is not Phase.OVER:
            _verify_choices_are_few(state, [size(hand) for hand in state.hands])


class Give(Shedding):
    effect: ClassVar[str] = "give"

    def verb(self) -> Verb:
        return GIVE

    def receiver(self, state: DaifugoState) -> int:
        return turns.next_player(state, state.turn, NO_PLAYERS)

    def make(self, state: DaifugoState, move: DaifugoMove, events: Events) -> None:
        receiver = self.receiver(state)
        state.take_from(state.turn, move.cards)
        state.give_to(receiver, move.cards)
        if events is not None:
            giver, count = state.turn, size(move.cards)
            said = _GIVES.about(
                player=Who(giver), receiver=Who(receiver), count=so_many_cards(count)
            )
            events.tell("cardsGiven", said, player=giver, receiver=receiver, count=count)

    def reminder(self, state: DaifugoState, count: int) -> Violation:
        return _GIFT_DUE.about(count=so_many_cards(count), receiver=Who(self.receiver(state)))

    def why_not_due(self, state: DaifugoState) -> Violation:
        return (_NO_GIFT_DUE if state.rules.has_tax else _NO_SEVEN_PLAYED).about()


class Discard(Shedding):
    effect: ClassVar[str] = "discard"

    def verb(self) -> Verb:
        return DISCARD

    def make(self, state: DaifugoState, move: DaifugoMove, events: Events) -> None:
        discard(state, state.turn, move.cards, _DISCARDS, events)

    def reminder(self, state: DaifugoState, count: int) -> Violation:
        return _DISCARD_DUE.about(count=so_many_cards(count))

    def why_not_due(self, state: DaifugoState) -> Violation:
        return _NO_DISCARD_DUE.about()


def _verify_choices_are_few(state: DaifugoState, held: list[int]) -> None:
    """No hand, of these sizes, can come to have too many gifts or discards to list.

    A hand grows by one card at most for each 7 or joker, and only public facts are counted.
    """
    unplayed = size(of_ranks(state.unplayed(), with_rank(only_rank(SEVEN), JOKER_RANK)))
    gift = sum([count for verb, count in still_due(state) if verb is GIVE])
    for player, count in enumerate(held):
        if state.phase is Phase.EFFECT and state.trick is not None:
            count += state.trick.size if player == state.turn else gift
        if count + unplayed > _LARGEST_HAND:
            raise Inconsistent(
                f"player {player} has too many cards for seven_pass or ten_discard: with the 7s "
                f"and jokers not yet played they come to {count + unplayed}, "
                f"and the limit is {_LARGEST_HAND}"
            )
