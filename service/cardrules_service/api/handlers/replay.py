from cardrules import InvalidArgument
from cardrules.core.fields import whole_number
from cardrules_service.api import parts
from cardrules_service.api.handlers.context import Context
from cardrules_service.records import replay as records
from cardrules_service.v1.service_pb2 import ReplayRequest
from cardrules_service.wire.encoder import Plain

# A match of 100 deals has about half as many.
MOST_MOVES = 20_000


def replay(request: ReplayRequest, context: Context) -> Plain:
    language = context.prefer(request.language)
    context.vault.allow(sealed=False)
    count = len(request.record.moves)
    if request.HasField("move_count"):
        count = whole_number(request.move_count, "moveCount", 0, count)
    if count > MOST_MOVES:
        raise InvalidArgument(
            "record.moves",
            f"has {count} moves; a call plays at most {MOST_MOVES}: use `cardrules verify`",
        )
    try:
        outcome = records.replay(request.record, count)
    except InvalidArgument as error:
        raise InvalidArgument(f"record.{error.field}", error.cause) from None
    game, refusal = outcome.game, outcome.refusal
    context.game = game.game
    answer: Plain = {
        "legal": refusal is None,
        "state": game.dump(),
        "status": parts.status(game),
        "events": parts.events(game),
    }
    if refusal is not None:
        answer["illegalMove"] = {
            "number": refusal.number,
            "notation": refusal.notation,
            "violation": parts.violation(refusal.violation, language),
        }
    return answer
