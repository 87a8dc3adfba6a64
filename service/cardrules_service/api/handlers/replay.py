from cardrules import InvalidArgument
from cardrules.core.json_reader import whole_number
from cardrules.core.speech import Voice
from cardrules.referee.records import Step
from cardrules_service.api import parts
from cardrules_service.api.errors import replay_too_long
from cardrules_service.api.handlers.context import Context
from cardrules_service.api.limits import USUAL_REQUEST_LIMIT
from cardrules_service.records import replay as records
from cardrules_service.records.files import UnreadableFile, decode, read_record, write_record
from cardrules_service.v1.record_pb2 import GameRecord
from cardrules_service.v1.service_pb2 import ReplayRequest, ReplayStep
from cardrules_service.wire.encoder import Plain
from cardrules_service.wire.writing import OneByOne

# A match of 100 deals has about half as many.
MOST_MOVES = 20_000
# Of the processor's time. Passive moves can be many, and some are slow.
MOST_SECONDS = 10
# As JSON or as protobuf, whichever the answer is.
LARGEST_STEPS = 16 * 1024 * 1024
# In the units of `cost.Meter`.
_WORK_A_MOVE = 5
_WORK_A_STEP = 25
_WORK_A_FILE = 2000


def replay(request: ReplayRequest, context: Context) -> Plain:
    context.word_as(request)
    record = _read_file(request, context) if request.HasField("record_file") else request.record
    # Whoever has a sealed game's secret can check that game, but gets no open state to play on.
    gives_states = context.vault.takes_open_games
    if not record.secret:
        context.vault.allow(sealed=False)
    if request.with_states and not request.with_steps:
        raise InvalidArgument("withStates", "needs withSteps")
    if record.rules.ByteSize() + record.position.ByteSize() > USUAL_REQUEST_LIMIT:
        cause = f"has rules and a position of more than {USUAL_REQUEST_LIMIT} bytes"
        raise InvalidArgument("record", cause)
    count = len(record.moves)
    if request.HasField("move_count"):
        count = whole_number(request.move_count, "moveCount", 0, count)
    if count > MOST_MOVES:
        raise InvalidArgument(
            "record.moves",
            f"has {count} moves; a call plays at most {MOST_MOVES}: use `cardrules verify`",
        )
    context.meter.will_work(count * (_WORK_A_STEP if request.with_steps else _WORK_A_MOVE))

    def look_at_the_clock() -> None:
        if context.meter.seconds() > MOST_SECONDS:
            cause = f"The replay has had the processor for {MOST_SECONDS} s"
            raise replay_too_long(cause, MOST_SECONDS)

    try:
        outcome = records.replay(record, count, request.with_steps, look_at_the_clock)
    except InvalidArgument as error:
        field = "record" if error.field in ("body", "record") else f"record.{error.field}"
        raise InvalidArgument(field, error.cause) from None
    moment, refusal, explaining = outcome.moment, outcome.refusal, context.explaining
    context.game = moment.game
    answer: Plain = {
        "legal": refusal is None,
        "state": moment.dump() if gives_states else b"",
        "status": parts.status(moment),
        "events": parts.events(moment, explaining),
    }
    if refusal is not None:
        answer["illegalMove"] = {
            "number": refusal.number,
            "notation": refusal.notation,
            "violation": parts.violation(refusal.violation, context.voice),
        }
    with_states = request.with_states and gives_states
    answer["steps"] = OneByOne(
        ReplayStep,
        lambda: (_step(step, explaining, with_states) for step in outcome.steps()),
        _check_size,
    )
    if request.HasField("record_file"):
        answer["recordJson"] = write_record(record)
    return answer


def _check_size(steps_bytes: int) -> None:
    if steps_bytes > LARGEST_STEPS:
        raise replay_too_long(f"The steps take more than {LARGEST_STEPS} bytes", LARGEST_STEPS)


def _read_file(request: ReplayRequest, context: Context) -> GameRecord:
    if request.HasField("record"):
        raise InvalidArgument("recordFile", "cannot be used with record")
    context.meter.will_work(_WORK_A_FILE)
    try:
        return read_record(decode(request.record_file))
    except UnreadableFile as error:
        raise InvalidArgument("recordFile", f"cannot be read: {error}") from None


def _step(step: Step, explaining: Voice | None, with_state: bool) -> Plain:
    told: Plain = {"notation": step.notation, "events": parts.events(step.after, explaining)}
    if with_state:
        told["state"] = step.after.dump()
    return told if step.player is None else {"player": step.player} | told
