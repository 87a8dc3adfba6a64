"""A record's outcome, in a line."""

from cardrules.core.text import plain
from cardrules.referee.moment import Moment
from cardrules_service.records.replay import Outcome, Refusal
from cardrules_service.v1.record_pb2 import GameRecord


def describe(record: GameRecord, outcome: Outcome, language: str) -> str:
    moment = outcome.moment
    if outcome.refusal is not None:
        return _describe_refusal(moment, outcome.refusal, language)
    count = moment.revision
    line = f"{moment.game}, {count} legal move{'' if count == 1 else 's'}; {_standing(moment)}"
    if moment.resigned_players:
        line += f", resigned {moment.resigned_players}"
    if record.commitment.strip():
        line += f"; dealt as promised by the commitment {moment.commitment}"
    return line


def _describe_refusal(moment: Moment, refusal: Refusal, language: str) -> str:
    names_its_player = ":" in plain(refusal.notation)
    movers = [] if names_its_player else moment.players_to_act[:1]
    mover = "".join(f" by player {player}" for player in movers)
    violation = refusal.violation.in_language(language)
    return (
        f"move {refusal.number}{mover}, `{refusal.notation}`, is illegal: "
        f"{violation.rule}: {violation.message}"
    )


def _standing(moment: Moment) -> str:
    if moment.finished:
        return f"finished, winners {moment.winners}, scores {moment.scores}"
    to_act = moment.players_to_act
    waiting = f"player {to_act[0]}" if len(to_act) == 1 else f"players {to_act}"
    return f"unfinished, {waiting} to act, scores {moment.scores}"
