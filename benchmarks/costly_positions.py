"""Positions with very many legal moves."""

import base64
from typing import Any

import cardrules
from cardrules import Game

RANKS = ["3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A", "2"]
DECK = [rank + suit for suit in "SHDC" for rank in RANKS]
SEVENS = ["7S", "7H", "7D", "7C"]
WILD: dict[str, Any] = {"jokers": 2, "wild_jokers": True}


def with_hand(game_id: str, hand: list[str], players: int, position: Any, **options: Any) -> Game:
    others = [{"cards": [card]} for card in DECK[::-1] if card not in hand][: players - 1]
    whole = {"hands": [{"cards": hand}, *others]} | position
    return cardrules.new_game(game_id, position=whole, seed=1, **options)


def gift(played: list[str], cards_in_hand: int) -> Game:
    """Daifugō, where as many cards as were just played must be chosen from the rest."""
    rest = [card for card in DECK if card not in SEVENS][:cards_in_hand]
    game = with_hand("daifugo", [*rest, *played], 3, {}, seven_pass=True, **WILD)
    return game.apply("play " + " ".join(played))


def gift_of_six(cards_in_hand: int = 20) -> str:
    """Its state as JSON has it. Twenty cards give 38,760 moves."""
    return base64.b64encode(gift([*SEVENS, "JK", "JK"], cards_in_hand).dump()).decode()


def leader_with_fifty_cards() -> str:
    """Its state as JSON has it. Each passive move there looks through thousands of plays."""
    game = with_hand("daifugo", [*DECK[:48], "JK", "JK"], 3, {}, **WILD)
    return base64.b64encode(game.dump()).decode()
