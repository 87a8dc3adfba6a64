"""A record's outcome, in a line."""

from cardrules_service.records.replay import Outcome


def describe(outcome: Outcome, language: str) -> str:
    game, refusal = outcome.game, outcome.refusal
    if refusal is not None:
        mover = "".join(f" by player {player}" for player in game.players_to_act)
        violation = refusal.violation.in_language(language)
        return (
            f"move {refusal.number}{mover}, `{refusal.notation}`, is illegal: "
            f"{violation.rule}: {violation.message}"
        )
    played = f"{game.game}, {game.revision} legal move{'' if game.revision == 1 else 's'}"
    if game.finished:
        return f"{played}; finished, winners {game.winners}, scores {game.scores}"
    return f"{played}; unfinished, player {game.players_to_act[0]} to act, scores {game.scores}"
