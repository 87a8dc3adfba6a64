"""What a screen is told beside a view: the prompt, the result, and the message of facts."""

from typing import Final

from cardrules.core.cards import BY_SUIT, common
from cardrules.core.json_reader import Json
from cardrules.core.speech import Count, Detail, Phrase, Voice, named
from cardrules.games.yubokumin.rules.state import YubokuminState

FIRST_PROMPT: Final = Phrase("Place the first card.", "最初の札を置いてください。")
PROMPT: Final = Phrase(
    "Place a card next to one on the table.", "場の札の隣に、手札を1枚置いてください。"
)

_WINS: Final = Phrase(
    "All cards are placed, and {winners} wins with {cards}.",
    "すべての札が置かれ、表向きの札が{cards}の{winners}の勝ちです。",
)
_TIE: Final = Phrase(
    "All cards are placed, and {winners} share the win with {cards} each.",
    "すべての札が置かれ、表向きの札が{cards}ずつの{winners}が同点で勝ちです。",
)
_TEAM_WINS: Final = Phrase(
    "All cards are placed, and team {team} ({winners}) wins with {cards}.",
    "すべての札が置かれ、表向きの札が{cards}の{team}チーム（{winners}）の勝ちです。",
)
_TEAMS_TIE: Final = Phrase(
    "All cards are placed, and the two teams ({winners}) share the win with {cards} each.",
    "すべての札が置かれ、表向きの札が{cards}ずつで、両チーム（{winners}）が同点で勝ちです。",
)


def _team_of(state: YubokuminState, player: int) -> int | None:
    for number, team in enumerate(state.rules.teams):
        if player in team and len(team) > 1:
            return number
    return None


def result(state: YubokuminState, winners: list[int]) -> Detail:
    cards = Count(state.scores()[winners[0]], "live card", "live cards", "枚")
    team = _team_of(state, winners[0])
    if team is None:
        return (_WINS if len(winners) == 1 else _TIE).about(winners=named(winners), cards=cards)
    if any(_team_of(state, winner) != team for winner in winners):
        return _TEAMS_TIE.about(winners=named(winners), cards=cards)
    return _TEAM_WINS.about(team=state.rules.team_names[team], winners=named(winners), cards=cards)


def facts(state: YubokuminState, voice: Voice) -> Json:
    """In the shape of the message `YubokuminFacts`."""
    live = state.live_cards()
    players: list[Json] = []
    for player, suits in enumerate(state.rules.suits):
        told: Json = {
            "suits": list(suits),
            "teamName": "",
            "liveCards": BY_SUIT.names_of(common(live, state.rules.own_cards[player])),
        }
        team = _team_of(state, player)
        if team is not None:
            told["team"] = team
            told["teamName"] = state.rules.team_names[team].in_language(voice.language)
        players.append(told)
    return {"players": players}
