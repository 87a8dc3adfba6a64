"""The two limits on tactics: never two more than the other player, and one leader each."""

from typing import Final

from cardrules.core.cards import Card
from cardrules.core.players import NO_PLAYERS, PlayerSet, includes, with_player
from cardrules.core.violation import RefusalCode, Violation
from cardrules.games.battle_line_tactics.rules.cards import DECK, LEADERS, is_one_of
from cardrules.line.rules.events import card_in_words
from cardrules.line.rules.flags import other

TACTICS_LIMIT: Final = RefusalCode(
    "TACTICS_LIMIT",
    "A tactic from a player who has played more of them than the other.",
    "相手より多く戦術カードを使っているのに、さらに使おうとした。",
)
ONE_LEADER: Final = RefusalCode(
    "ONE_LEADER", "A player's second leader.", "同じプレイヤーによる2枚目のリーダー。"
)
_TOO_MANY: Final = TACTICS_LIMIT.sentence(
    "You have played more tactics than the other player ({played} to {other}), "
    "so {card} must wait.",
    "戦術カードを相手より多く使っている（{played}枚対{other}枚）ので、{card} はまだ使えません。",
).plainly(
    "You have played more tactics than the other player ({played} to {other}), "
    "so {card} must wait.",
    "戦術カードを相手より多く使っている（{played}枚対{other}枚）ので、{card}はまだ使えません。",
)
_SECOND_LEADER: Final = ONE_LEADER.sentence(
    "You have played a leader already, so you cannot play {card}.",
    "すでにリーダーを使っているので、{card} は使えません。",
).plainly(
    "You have played a leader already, so you cannot play {card}.",
    "すでにリーダーを使っているので、{card}は使えません。",
)


class TacticsPlayed:
    """How many tactics each player has played, and who has played a leader. It never changes."""

    def __init__(self, counts: list[int], leaders: PlayerSet) -> None:
        self.counts: Final = counts
        self.leaders: Final = leaders

    def after(self, player: int, tactic: Card) -> "TacticsPlayed":
        counts = self.counts.copy()
        counts[player] += 1
        leads = is_one_of(tactic, LEADERS)
        return TacticsPlayed(counts, with_player(self.leaders, player) if leads else self.leaders)

    def is_ahead(self, player: int) -> bool:
        return self.counts[player] > self.counts[other(player)]

    def is_second_leader(self, player: int, tactic: Card) -> bool:
        return is_one_of(tactic, LEADERS) and includes(self.leaders, player)

    def allows(self, player: int, tactic: Card) -> bool:
        return not self.is_ahead(player) and not self.is_second_leader(player, tactic)

    def check(self, player: int, tactic: Card) -> Violation | None:
        if self.allows(player, tactic):
            return None
        card = card_in_words(DECK, tactic)
        if self.is_ahead(player):
            mine, theirs = self.counts[player], self.counts[other(player)]
            return _TOO_MANY.about(card=card, played=mine, other=theirs)
        return _SECOND_LEADER.about(card=card)


NONE_PLAYED: Final = TacticsPlayed([0, 0], NO_PLAYERS)
