"""Looking into any game's position without knowing the game."""

import json
import re
from collections import Counter, defaultdict
from collections.abc import Collection
from functools import cache
from random import Random
from typing import Any

from cardrules.core.cards import Deck
from cardrules.core.speech import Voice
from cardrules.game import Game, moment_of
from cardrules.referee.moment import Moment
from cardrules.testing.random_games import reloaded

# Fields that repeat cards which lie elsewhere in the position.
ECHOES = {"received", "waitingChi"}
_NESTED = (list, dict)
# How a view shows another player's private value.
_SECRET = {"secret": True}


def cards_in(data: Any) -> Counter[str]:
    """The cards that a position, a view or an event has under the keys `card` and `cards`."""
    found: list[str] = []
    _collect_cards(data, found)
    return Counter(found)


def _collect_cards(data: Any, found: list[str]) -> None:
    if isinstance(data, list):
        for item in data:
            _collect_cards(item, found)
    elif isinstance(data, dict):
        for key, value in data.items():
            if key in ("card", "cards"):
                names = value if isinstance(value, list) else [value]
                found += [name.split("=")[0] for name in names if name and isinstance(name, str)]
            elif key not in ECHOES and isinstance(value, _NESTED):
                _collect_cards(value, found)


def cards_mentioned(game: Game, data: Any) -> set[str]:
    """The cards that the data names anywhere: under any key, as a key, or inside a sentence."""
    pattern, names = _ways_to_name(moment_of(game).match.definition.deck)
    return {names[way.lower()] for way in pattern.findall(json.dumps(data, ensure_ascii=False))}


@cache
def _ways_to_name(deck: Deck) -> tuple[re.Pattern[str], dict[str, str]]:
    voices = [Voice(language, plain=True) for language in ("en", "ja")]
    ways = {deck.spoken(deck.find(name), voice): name for name in deck.names for voice in voices}
    ways |= {way[:1].upper() + way[1:]: name for way, name in ways.items()}
    ways |= {name: name for name in deck.names}
    choices = "|".join(map(re.escape, sorted(ways, key=len, reverse=True)))
    pattern = re.compile(f"(?<![A-Za-z0-9])(?:{choices})(?![A-Za-z0-9])")
    return pattern, {way.lower(): name for way, name in ways.items()}


def private_values(game: Game) -> dict[str, Any]:
    """The fields of the whole position of which a spectator is told only that they are secret."""
    whole = game.view(reveal_all=True)
    return {key: whole[key] for key, shown in game.view().items() if _has_secrets(shown)}


def _has_secrets(shown: Any) -> bool:
    return isinstance(shown, list) and _SECRET in shown


def hidden_count(data: Any) -> int:
    if not isinstance(data, _NESTED):
        return 0
    own, parts = (data.get("hidden", 0), data.values()) if isinstance(data, dict) else (0, data)
    return int(own) + sum(hidden_count(part) for part in parts if isinstance(part, _NESTED))


def piles_hidden_in(view: Any, whole: Any) -> list[Any]:
    """The piles of the whole position that the view hides."""
    if isinstance(view, list):
        return [p for a, b in zip(view, whole, strict=True) for p in piles_hidden_in(a, b)]
    if not isinstance(view, dict) or view == _SECRET:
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


def with_hidden_cards_shuffled(
    game: Game, player: int | None, rng: Random, kept: Collection[str] = (), values_too: bool = True
) -> Any:
    """The whole position, with the cards that the player cannot see changing places.

    Cards in `kept` stay where they are. With `values_too`, the others' private values are left
    secret, so that a game which starts from the position draws them at random.
    """
    deck = moment_of(game).match.definition.deck
    view = game.view(player)
    whole = _with_echoes_of(view, game.view(player, reveal_all=True))
    places = defaultdict(list)
    for pile in piles_hidden_in(view, whole):
        for index, name in enumerate(pile["cards"]):
            if name not in kept:
                places[deck.back(deck.find(name))].append((pile["cards"], index))
    for alike in places.values():
        names = [cards[index] for cards, index in alike]
        rng.shuffle(names)
        for (cards, index), name in zip(alike, names, strict=True):
            cards[index] = name
    return whole | {key: shown for key, shown in view.items() if values_too and _has_secrets(shown)}


def twin(game: Game, position: Any, seed: int = 0) -> Game:
    """The same match, with the same players resigned, at another position."""
    moment, state = moment_of(game), moment_of(reloaded(game, position, seed)).state
    return Game(Moment(moment.match, moment.revision, state, moment.resigned))
