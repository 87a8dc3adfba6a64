"""Who leads a match, who has won it, and why, with resignations taken into account."""

from typing import Final

from cardrules.authoring.definition import AnyDefinition
from cardrules.core.json_reader import Json
from cardrules.core.players import PlayerSet, includes, players_in
from cardrules.core.protocol import State
from cardrules.core.speech import Detail, Phrase, named
from cardrules.referee.absence import ended_by_resignation, teams_left

RESIGNATION: Final = "RESIGNATION"

_WINS_AS_LAST_LEFT: Final = Phrase(
    "{winners} wins, because {resigned} resigned.",
    "{resigned}が投了したため、{winners}の勝ちです。",
)
_WIN_AS_LAST_LEFT: Final = Phrase(
    "{winners} win, because {resigned} resigned.", "{resigned}が投了したため、{winners}の勝ちです。"
)
_NOBODY_LEFT: Final = Phrase("The game was given up.", "投了によりゲームは終了しました。")


def winners(state: State, resigned: PlayerSet) -> list[int]:
    """For a game that is over. If those who would have won resigned, the best of the rest win."""
    if not resigned:
        return state.winners()
    left = sorted([player for team in teams_left(state, resigned) for player in team])
    if ended_by_resignation(state, resigned):
        return left
    scores = state.scores()
    best = max([scores[player] for player in left])
    return [player for player in state.winners() if player in left] or [
        player for player in left if scores[player] == best
    ]


def result(definition: AnyDefinition, state: State, resigned: PlayerSet) -> Detail:
    won = winners(state, resigned)
    if not ended_by_resignation(state, resigned):
        return definition.result(state, won)
    if not won:
        return _NOBODY_LEFT.about()
    team = next(team for team in state.teams() if won[0] in team)
    opponents = [player for player in players_in(resigned) if player not in team]
    phrase = _WINS_AS_LAST_LEFT if len(won) == 1 else _WIN_AS_LAST_LEFT
    return phrase.about(winners=named(won), resigned=named(opponents))


def standings(state: State, resigned: PlayerSet, won: list[int]) -> list[Json]:
    """Teams by total, best first. Winners come before all others, and the resigned after."""
    scores = state.scores()
    ranked = sorted(
        [
            (
                all(includes(resigned, player) for player in team),
                not any(player in won for player in team),
                -scores[team[0]],
                team,
            )
            for team in state.teams()
        ]
    )
    merits = [(gone, lost, behind) for gone, lost, behind, _ in ranked]
    return [
        {
            "place": merits.index((gone, lost, behind)) + 1,
            "players": team.copy(),
            "score": -behind,
            "resigned": gone,
        }
        for gone, lost, behind, team in ranked
    ]
