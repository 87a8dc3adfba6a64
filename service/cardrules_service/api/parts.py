"""The parts that responses share."""

from cardrules.core.protocol import Move
from cardrules.core.speech import Voice
from cardrules.core.violation import Violation
from cardrules.referee.moment import Moment
from cardrules_service.wire.encoder import Plain


def status(moment: Moment) -> Plain:
    return {
        "game": moment.game,
        "matchId": moment.match_id,
        "revision": moment.revision,
        "playersToAct": moment.players_to_act,
        "finished": moment.finished,
        "scores": moment.scores,
        "winners": moment.winners,
        "resigned": moment.resigned_players,
        "endReason": moment.end_reason,
    }


def events(moment: Moment, explaining: Voice | None) -> list[Plain]:
    key = moment.listing.json_name
    if explaining is None:
        return [{key: event} for event in moment.events()]
    return [_explained(key, event) for event in moment.events(explaining)]


def _explained(key: str, event: Plain) -> Plain:
    """The engine has the sentence inside the event, and the message has it beside."""
    text = event.pop("text", "")
    return {key: event, "text": text}


def position(
    moment: Moment, reader: int | None, explaining: Voice | None, reveal_all: bool = False
) -> Plain:
    seen: Plain = {moment.listing.json_name: moment.view(reader, reveal_all)}
    if explaining is not None:
        seen["facts"] = moment.facts(reader, explaining)
    return seen


def violation(broken: Violation, voice: Voice) -> Plain:
    message = broken.in_voice(voice).message
    return {"rule": broken.rule, "message": message, "details": broken.details}


def warning(moment: Moment, move: Move, player: int | None, voice: Voice) -> Plain:
    """The field `warning` for a legal move, or no field."""
    ruin = moment.warning(move, player)
    return {} if ruin is None else {"warning": violation(ruin, voice)}


def bare_move(moment: Moment, move: Move) -> Plain:
    """A `Move` in both its forms, without its warning."""
    return {"notation": move.notation(), moment.listing.json_name: move.typed()}
