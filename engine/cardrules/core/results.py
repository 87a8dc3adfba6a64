"""The words that all games share for who won."""

from typing import Final

from cardrules.core.speech import Detail, Phrase, named, so_many_points

_WINS: Final = Phrase("{winners} wins with {points}.", "{winners}が{points}で勝ちました。")
_TEAM_WINS: Final = Phrase(
    "{winners} win as a team with {points}.", "{winners}のチームが{points}で勝ちました。"
)
_TIE: Final = Phrase(
    "{winners} share the win with {points}.", "{winners}が{points}で並び、同点で勝ちました。"
)


def won_on_points(winners: list[int], teams: list[list[int]], scores: list[int]) -> Detail:
    if len(winners) == 1:
        phrase = _WINS
    else:
        phrase = _TEAM_WINS if any(set(winners) <= set(team) for team in teams) else _TIE
    return phrase.about(winners=named(winners), points=so_many_points(scores[winners[0]]))
