"""Looking into any game's position without knowing the game."""

from collections import Counter, defaultdict
from random import Random
from typing import Any

from cardrules.game import Game, moment_of
from cardrules.referee.moment import Moment
from cardrules.testing.random_games import reloaded

# Fields that repeat cards which lie elsewhere in the position.
ECHOES = {"received", "waitingChi"}


def cards_in(data: Any) -> Counter[str]:
    """Every card that a position, a view or an event names."""
    found = Counter[str]()
    if isinstance(data, list):
        for item in data:
            found += cards_in(item)
    elif isinstance(data, dict):
        for key, value in data.items():
            if key in ("card", "cards"):
                names = value if isinstance(value, list) else [value]
                found.update(name.split("=")[0] for name in names if name)
            elif key not in ECHOES:
                found += cards_in(value)
    return found


def hidden_count(data: Any) -> int:
    if isinstance(data, list):
        return sum(hidden_count(item) for item in data)
    if isinstance(data, dict):
        return int(data.get("hidden", 0)) + sum(hidden_count(value) for value in data.values())
    return 0


def piles_hidden_in(view: Any, whole: Any) -> list[Any]:
    """The piles of the whole position that the view hides."""
    if isinstance(view, list):
        return [p for a, b in zip(view, whole, strict=True) for p in piles_hidden_in(a, b)]
    if not isinstance(view, dict):
        return []
    if view.get("hidden"):
        return [whole]
    return [p for key in view if key not in ECHOES for p in piles_hidden_in(view[key], whole[key])]


def _with_echoes_of(view: Any, whole: Any) -> Any:
    """The whole position, but with only the echoes that the view has."""
    if not isinstance(whole, dict):
        return whole
    return {
        key: view[key] if key in ECHOES else _with_echoes_of(view.get(key, value), value)
        for key, value in whole.items()
    }


def with_hidden_cards_shuffled(game: Game, player: int | None, rng: Random) -> Any:
    """The whole position, with the cards that the player cannot see changing places."""
    deck = moment_of(game).match.definition.deck
    view = game.view(player)
    whole = _with_echoes_of(view, game.view(player, reveal_all=True))
    places = defaultdict(list)
    for pile in piles_hidden_in(view, whole):
        for index, name in enumerate(pile["cards"]):
            places[deck.back(deck.find(name))].append((pile["cards"], index))
    for alike in places.values():
        names = [cards[index] for cards, index in alike]
        rng.shuffle(names)
        for (cards, index), name in zip(alike, names, strict=True):
            cards[index] = name
    return whole


def twin(game: Game, position: Any) -> Game:
    """The same match, with the same players resigned, at another position."""
    moment, state = moment_of(game), moment_of(reloaded(game, position)).state
    return Game(Moment(moment.match, moment.revision, state, moment.resigned))
