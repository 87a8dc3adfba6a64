"""Engines differ in when they turn the order: before a play's gift, or after it.

No player could tell, so long as the play ends the same. These follow a play through to see that.
"""

from collections.abc import Callable

from cardrules import Game, IllegalMove, InvalidArgument
from cardrules_conformance.common import Json
from cardrules_conformance.comparing import Mismatch, mismatches
from cardrules_conformance.engine import set_up, whole_position
from cardrules_conformance.games import knowledge_of

# Asks the engine to make a move in a game, with these fields in place of ours. It returns the
# position of the answer, which is empty if there is none.
Apply = Callable[[Game, Json, str], Json]


def mistimed(game: Game, ours: Json, theirs: Json, apply: Apply) -> list[Mismatch]:
    """In the middle of a play's effects, the fields that are wrong and not just early or late."""
    knowledge = knowledge_of(game.game)
    own = _own_values(game, ours, theirs)
    if not own or knowledge.rewound(ours) is None:
        return []
    path, end = [], game
    while knowledge.rewound(whole_position(end)) is not None:
        path.append((end, move := str(end.passive_move())))
        end = end.apply(move)
    settled = whole_position(end)
    wrong = [Mismatch(name, own[name], ours[name]) for name in own if own[name] != settled[name]]
    # Where the effects end the deal, nothing is left of these fields.
    if not wrong or end.finished or any("dealt" in event for event in end.events):
        return []
    for step, move in path:
        answer = apply(step, own, move)
        if not answer:
            return wrong
        own = {name: answer[name] for name in own if answer.get(name) is not None}
    return wrong if mismatches(own, settled) else []


def own_timing(game: Game, position: Json, apply: Apply) -> Json:
    """In the middle of a play's effects, the fields that this engine would have otherwise."""
    knowledge = knowledge_of(game.game)
    if (rewound := knowledge.rewound(position)) is None:
        return {}
    try:
        start = set_up(game.game, game.rules, rewound[0])
        ours = whole_position(start.apply(rewound[1]))
    except (InvalidArgument, IllegalMove):
        return {}
    own = _own_values(game, ours, apply(start, {}, rewound[1]))
    return {name: not position[name] if type(own[name]) is bool else own[name] for name in own}


def _own_values(game: Game, ours: Json, theirs: Json) -> Json:
    timed = [name for name in knowledge_of(game.game).timed if name in ours]
    return {name: theirs[name] for name in timed if theirs.get(name) not in (None, ours[name])}
