"""The parts that responses share."""

from cardrules.core.listing import EXTRA
from cardrules.core.protocol import Move
from cardrules.core.speech import Voice
from cardrules.core.violation import Violation
from cardrules.referee.moment import Moment
from cardrules_service.v1.games_pb2 import Event
from cardrules_service.wire.encoder import Plain, encode_each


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


def rules(moment: Moment) -> Plain:
    """An extra option is left out while it is off, so that a record needs no package in vain."""
    listing, own = moment.listing, moment.rules
    extra = {option.json_name: own[option.json_name] for option in moment.extra_options_used}
    for option in listing.extra_options:
        del own[option.json_name]
    return {listing.json_name: own, EXTRA: extra} if extra else {listing.json_name: own}


def events(moment: Moment, explaining: Voice | None) -> list[Plain]:
    key = moment.listing.json_name
    if explaining is None:
        told: list[Plain] = [{key: event} for event in moment.events()]
    else:
        told = [_explained(key, event) for event in moment.events(explaining)]
    return [_typed_or_custom(key, event) for event in told] if moment.extra_options_used else told


def _typed_or_custom(key: str, event: Plain) -> Plain:
    """The game's own message has no room for what a rule from a package tells."""
    try:
        encode_each(Event, [event])
    except (ValueError, TypeError):
        return {"custom": event.pop(key)} | event
    return event


def _explained(key: str, event: Plain) -> Plain:
    """The engine has the sentence inside the event, and the message has it beside."""
    text = event.pop("text", "")
    return {key: event, "text": text}


def position(
    moment: Moment, reader: int | None, explaining: Voice | None, reveal_all: bool = False
) -> Plain:
    listing, view = moment.listing, moment.view(reader, reveal_all)
    seen: Plain = {listing.json_name: view}
    if listing.extra_options and EXTRA in view:
        seen[EXTRA] = view.pop(EXTRA)
    if explaining is not None:
        seen["facts"] = moment.facts(reader, explaining)
    if reader is not None and listing.is_plugin:
        private = moment.private_events(reader, explaining)
        told = [_explained("custom", each) if explaining else {"custom": each} for each in private]
        if told:
            seen["readerOnly"] = {"events": told}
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
