"""The parts that responses share."""

from cardrules.core.protocol import Move
from cardrules.core.violation import Violation
from cardrules.game import Game
from cardrules_service.wire.encoder import Plain


def status(game: Game) -> Plain:
    return {
        "game": game.game,
        "matchId": game.match_id,
        "revision": game.revision,
        "playersToAct": game.players_to_act,
        "finished": game.finished,
        "scores": game.scores,
        "winners": game.winners,
    }


def of_game(game: Game, data: Plain) -> Plain:
    """A `Rules`, `Position` or `Event`, which holds one game's data."""
    return {game.listing.json_name: data}


def events(game: Game) -> list[Plain]:
    return [of_game(game, event) for event in game.events]


def violation(broken: Violation, language: str) -> Plain:
    message = broken.in_language(language).message
    return {"rule": broken.rule, "message": message, "details": broken.details}


def warning(game: Game, move: Move, language: str) -> Plain:
    """The field `warning` for a legal move, or no field."""
    ruin = game.match.definition.warning(game.state, move)
    return {} if ruin is None else {"warning": violation(ruin, language)}


def bare_move(game: Game, move: Move) -> Plain:
    """A `Move` in both its forms, without its warning."""
    return {"notation": move.notation(), game.listing.json_name: move.typed()}


def legal_move(game: Game, move: Move, language: str) -> Plain:
    return bare_move(game, move) | warning(game, move, language)
