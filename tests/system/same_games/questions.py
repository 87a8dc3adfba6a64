"""What both engines are asked, through the public API alone. Questions and answers are JSON."""

import json

import cardrules

NAMES = ["Aki", "ベン", "Cy {0}", "Dee", "Eve", "Fay", "Gus", "Hal"]


def answer(game, question):
    """The answer as JSON text, in which the order of keys does not show."""
    kind, *arguments = question
    try:
        said = QUESTIONS[kind](game, *arguments)
    except cardrules.IllegalMove as refusal:
        said = {"illegal": violation(refusal.violation)}
    except cardrules.InvalidArgument as error:
        # The words about an impossible position may change.
        said = {"invalid": "" if kind == "position" else str(error)}
    except Exception as error:
        said = {"crash": repr(error)}
    return json.dumps(said, sort_keys=True, ensure_ascii=False)


def advanced(game, step):
    kind, player, move = step
    if kind == "resign":
        return game.resign(player)
    return game.time_out(player) if kind == "timeOut" else game.apply(move, player)


def violation(found):
    return found and {"rule": found.rule, "message": found.message, "details": found.details}


def names(game, named):
    return NAMES[: game.players] if named else None


def listing(_, game_id):
    return next(info for info in cardrules.list_games() if info["id"] == game_id)


def rules(game):
    return game.rules


def state(game):
    return {
        "bytes": game.dump().hex(),
        "toAct": game.players_to_act,
        "result": [game.scores, game.winners, game.resigned, game.end_reason, game.carry_over],
    }


def loaded(game):
    again = cardrules.load(game.dump())
    return {"state": state(again), "moves": moves(again)}


def moves(game):
    return [[str(move) for move in game.legal_moves(player)] for player in game.players_to_act]


def moves_with(game, player, cards):
    return [str(move) for move in game.legal_moves(player, cards)]


def passive(game):
    return [str(game.passive_move(player)) for player in game.players_to_act]


def events(game):
    return game.events


def sentences(game, language, named):
    return game.explained_events(language, names(game, named))


def view(game, reader, reveal_all):
    return game.view(reader, reveal_all)


def facts(game, reader, language, named):
    shown = game.view(reader, explain=True, language=language, player_names=names(game, named))
    return shown["facts"]


def attempt(game, player, move, language, explain):
    """The refusal of a move, or else its forms and its warning."""
    refusal = game.validate(move, player, language, explain=explain)
    if refusal:
        return {"refusal": violation(refusal)}
    listed = game.resolve(move, player)
    return {
        "notation": str(listed),
        "typed": listed.typed(),
        "fromTyped": str(game.resolve(listed.typed(), player)),
        "warning": violation(game.warning(move, language, player=player, explain=explain)),
    }


def warnings(game, player):
    return [violation(game.warning(move, player=player)) for move in game.legal_moves(player)[:60]]


def position(game, given, seed):
    """A game that starts from a position, and its first move."""
    started = cardrules.new_game(game.game, rules=game.rules, position=given, seed=seed)
    after = started if started.finished else started.apply(started.legal_moves()[0])
    return {"state": state(started), "moves": moves(started), "after": state(after)}


def own_view(game, reader, reveal_all, seed):
    return position(game, game.view(reader, reveal_all), seed)


def suggestion(game, player, seed, budget):
    return str(cardrules.suggest_move(game, player, seed=seed, budget=budget))


QUESTIONS = {
    ask.__name__: ask
    for ask in [
        *(listing, rules, state, loaded, moves, moves_with, passive, events, sentences),
        *(view, facts, attempt, warnings, position, own_view, suggestion),
    ]
}
