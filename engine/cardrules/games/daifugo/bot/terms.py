"""What the policy must know of a match's rules. It is asked of them once, for a whole search."""

from typing import Final

from cardrules.core.cards import NO_CARDS, ONE_JOKER, joined
from cardrules.games.daifugo.bot import inputs
from cardrules.games.daifugo.bot.network import Inputs, Network
from cardrules.games.daifugo.rules.combinations import play_of
from cardrules.games.daifugo.rules.faces import EVERY_SUIT, cards_of
from cardrules.games.daifugo.rules.hand_plays import sets
from cardrules.games.daifugo.rules.hooks_generated import house
from cardrules.games.daifugo.rules.ranks import JOKER_RANK, NATURAL_RANKS, Rank, only_rank
from cardrules.games.daifugo.rules.state import DaifugoState

NO_EFFECT: Final = -1


class Terms:
    """With the network that judges under these rules, and what it is told of them."""

    def __init__(self, state: DaifugoState, network: Network) -> None:
        rules, hooks = state.rules, house(state)
        self.network: Final = network
        # The single cards that beat a joker.
        self.counters = NO_CARDS
        # By rank, the place of its effect in `inputs.EFFECTS`.
        self.effects: Final = [NO_EFFECT] * (JOKER_RANK + 1)
        # By rank, a bit for each size of set that cuts.
        self._cuts: Final = [0] * (JOKER_RANK + 1)
        on_a_joker = state.successor()
        on_a_joker.trick, on_a_joker.trick_player = play_of(ONE_JOKER), state.turn
        for rank in NATURAL_RANKS:
            for play in sets(rules, cards_of(rank, EVERY_SUIT), only_rank(rank), 0):
                if hooks.cuts(state, play) is not None:
                    self._cuts[rank] |= 1 << play.size
                if play.size == 1 and hooks.counters(on_a_joker, play) is not None:
                    self.counters = joined(self.counters, play.cards)
        for effect, rows in rules.effect_rows.items():
            # What cuts and what reverses the order for good is asked of the rules themselves.
            for row in rows if effect not in ("cut", "revolution") else []:
                is_known = effect in inputs.EFFECTS
                place = inputs.EFFECTS.index(effect) if is_known else len(inputs.EFFECTS)
                self.effects[row.rank] = place
        self.inputs: Final = Inputs(network)
        for at, is_so in enumerate(
            [
                rules.passes_outlast_a_play,
                bool(rules.locks),
                bool(hooks.warns_rules),
                bool(hooks.on_finish_rules),
                bool(rules.sequence_faces),
            ]
        ):
            if is_so:
                self.inputs.add(inputs.RULE.at(at))

    def cuts(self, rank: Rank, count: int) -> bool:
        return self._cuts[rank] >> count & 1 != 0
