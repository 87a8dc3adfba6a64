"""The rich choose from the hand as dealt: a tribute waits until its receiver has given."""

from typing import Final

from cardrules.authoring.events import Events
from cardrules.core.binary import CARD_SET_BYTES, Reader, Writer
from cardrules.core.cards import NO_CARDS, CardSet, size
from cardrules.core.errors import Inconsistent
from cardrules.core.json_reader import JsonReader
from cardrules.core.options import Switch
from cardrules.core.piles import PILE_FIELDS, Sight
from cardrules.core.speech import Phrase, Who
from cardrules.core.text import Text
from cardrules.games.daifugo.rules import groups, tax
from cardrules.games.daifugo.rules.cards import DECK
from cardrules.games.daifugo.rules.hooks import HouseRule
from cardrules.games.daifugo.rules.position_piles import PositionPiles
from cardrules.games.daifugo.rules.state import DaifugoState
from cardrules.house.fields import Field, HouseState, Lifetime

_BITS_A_PILE: Final = 8 * CARD_SET_BYTES
_PILES: Final = "piles"

_OPTION: Final = Switch(
    "simultaneous_tax",
    Text("Simultaneous tax", "同時交換"),
    Text(
        "The rich choose their gifts from the hand as dealt, before they see the tribute.",
        "富豪と大富豪は、献上されたカードを見る前に、配られた手札から渡すカードを選ぶ。",
    ),
    group=groups.TAX,
)

_TAKES: Final = Phrase(
    "{receiver} now takes the tax that {player} paid.",
    "{receiver}が、{player}の献上したカードを受け取りました。",
)


class Tributes(Field):
    """A pile for each giver, who alone sees it."""

    def get(self, state: HouseState, giver: int) -> CardSet:
        return CardSet(self.number(state) >> _BITS_A_PILE * giver & (1 << _BITS_A_PILE) - 1)

    def set(self, state: HouseState, giver: int, cards: CardSet) -> None:
        change = cards - self.get(state, giver) << _BITS_A_PILE * giver
        self.set_number(state, self.number(state) + change)

    def write(self, state: HouseState, out: Writer) -> None:
        for giver in range(len(state.scores())):
            out.cards(self.get(state, giver))

    def read(self, state: HouseState, reader: Reader, players: int) -> None:
        for giver in range(players):
            self.set(state, giver, reader.cards())

    def shown(self, state: HouseState, sight: Sight) -> object:
        givers = range(len(state.scores()))
        return {_PILES: [sight.pile(DECK.members(self.get(state, at)), at) for at in givers]}

    def read_position(self, state: HouseState, position: JsonReader, players: int) -> None:
        """The rule reads the cards, with the position's other piles."""
        assert isinstance(state, DaifugoState)
        if _listed(position) and not state.rules.settings.switch(_OPTION):
            raise Inconsistent(f"{self.name} needs the option {_OPTION.name}")


_TRIBUTES: Final = Tributes("tributes", Lifetime.TAX, _OPTION)


class SimultaneousTax(HouseRule):
    def takes_gift(self, state: DaifugoState, gift: CardSet, events: Events) -> bool:
        giver = state.turn
        if tax.is_poor(state, giver):
            _TRIBUTES.set(state, giver, gift)
            return True
        poor = tax.partner(state, giver)
        tribute = _TRIBUTES.get(state, poor)
        if tribute:
            _TRIBUTES.set(state, poor, NO_CARDS)
            state.give_to(giver, tribute)
            if events is not None:
                taken = {"player": poor, "receiver": giver, "count": size(tribute)}
                events.append({"tributeTaken": taken})
                if events.explains:
                    events.say(_TAKES.about(player=Who(poor), receiver=Who(giver)))
        return False

    def held_for(self, state: DaifugoState, player: int) -> CardSet:
        if not _TRIBUTES.is_set(state) or not state.previous_order:
            return NO_CARDS
        return _TRIBUTES.get(state, tax.partner(state, player))

    def list_cards(self, state: DaifugoState, position: JsonReader, piles: PositionPiles) -> None:
        listed, players = _listed(position), state.rules.players
        if listed and len(listed) != players:
            cause = f"needs a pile for each player ({players}), not {len(listed)}"
            raise position.error(_TRIBUTES.name, cause)
        piles.others[_TRIBUTES.name] = [piles.pool.pile(pile) for pile in listed]

    def draw_cards(self, state: DaifugoState, piles: PositionPiles) -> None:
        for giver, pile in enumerate(piles.others[_TRIBUTES.name]):
            _TRIBUTES.set(state, giver, piles.whole(pile))

    def verify_tax(self, state: DaifugoState) -> None:
        to_give = tax.givers_left(state)
        for giver, hand in enumerate(state.hands):
            count, tribute = tax.gift_size(state, giver), _TRIBUTES.get(state, giver)
            if giver in to_give:
                tax.require_able(giver, count, size(hand))
            is_waiting = giver not in to_give and tax.partner(state, giver) in to_give
            if tribute and not (is_waiting and size(tribute) == count):
                raise Inconsistent(f"player {giver} cannot have that tribute waiting")


def _listed(position: JsonReader) -> list[JsonReader]:
    return position.child(_TRIBUTES.name, (_PILES,)).children(_PILES, PILE_FIELDS)


SIMULTANEOUS_TAX: Final = SimultaneousTax(_OPTION, fields=[_TRIBUTES])
