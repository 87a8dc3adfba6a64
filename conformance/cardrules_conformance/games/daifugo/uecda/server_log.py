"""The logs of the UECda server, tndhms: each line is `%game%key% value`.

The server of 2018 logs neither the tax nor whether it accepted a play.
"""

import re
from collections.abc import Iterator

from cardrules_conformance.games.daifugo.uecda.logged_game import (
    RANKS,
    Entries,
    Gift,
    Line,
    LoggedGame,
    Turn,
    inverted,
)

SIGNATURE = re.compile(r"%(-+|[0-9]{1,9})%(\w+)%(.*)")
# The server's switches that bear on a game's play, as the convention sets them.
_CONVENTION = {
    "RULE_KAKUMEI": "YES",
    "RULE_SHIBARI": "YES",
    "RULE_KINSOKU": "NO",
    "RULE_KAIDAN": "YES",
    "RULE_CHANGE": "YES",
    "RULE_5TOBI": "NO",
    "RULE_6REVERS": "NO",
    "RULE_8GIRI": "YES",
    "RULE_11BACK": "NO",
}
_ALL_HEIMIN = "22222"
_JOKER_SUITS = {"K": "S", "L": "H", "M": "D", "N": "C"}
_CARDS = r"(?:[SHDC][2-9TJQKA]|[JKLMN][2-9TJQKAX])*"
_HAND = re.compile(_CARDS)
_GIFT = re.compile(rf"([0-4])([0-4])({_CARDS})EE")
_TURN = re.compile(rf"([0-4])({_CARDS})EE(?::([-+])[A-Z]*)?")


def read_games(lines: list[Line]) -> Iterator[LoggedGame]:
    entries: Entries | None = None
    number = -1
    for line in lines:
        match = SIGNATURE.fullmatch(line.text)
        if match is None:
            if entries is None and not line.text.startswith("%"):
                continue
            raise line.not_a("of the form %game%key% value", line.text)
        value = Line(line.number, match[3].strip().upper())
        if not match[1].isdigit():
            _check_setting(match[2].upper(), value)
            continue
        if entries is None or int(match[1]) != number:
            if entries is not None:
                yield _game(number, entries)
            entries, number = Entries(line), int(match[1])
        entries.add(match[2].lower(), value)
    if entries is not None:
        yield _game(number, entries)


def _check_setting(name: str, value: Line) -> None:
    if value.text != _CONVENTION.get(name, value.text):
        raise value.damaged(
            f"{name} is not {_CONVENTION[name]}, and only the convention's rules can be checked"
        )


def _game(number: int, entries: Entries) -> LoggedGame:
    places, deal = entries["mibun"], entries["palyer_cards"]
    play = entries["play"]
    is_of_2018 = "change_cards" not in entries and ":" not in play.text
    tax = deal if is_of_2018 else entries["change_cards"]
    return LoggedGame(
        number=number,
        seating=entries["seat"].each_player_once(),
        previous_order=[] if places.text == _ALL_HEIMIN else inverted(places.each_player_once()),
        dealt=deal.one_for_each_player([_hand(deal, word) for word in deal.text.split()]),
        gifts=None if is_of_2018 else _gifts(tax),
        after_tax=None,
        turns=[_turn(play, word, is_of_2018) for word in play.text.split()],
        order=entries["result"].each_player_once(),
        deal_line=deal,
        tax_line=tax,
        play_line=play,
        result_line=entries["result"],
    )


def _pairs(cards: str) -> list[tuple[str, str]]:
    return list(zip(cards[::2], cards[1::2], strict=True))


def _hand(line: Line, word: str) -> list[str]:
    if not _HAND.fullmatch(word):
        raise line.not_a("a hand, such as S7DTJ3", word)
    return [RANKS[rank] + suit if suit in "SHDC" else "JK" for suit, rank in _pairs(word)]


def _gifts(line: Line) -> list[Gift]:
    return [] if line.text == "NULL" else [_gift(line, word) for word in line.text.split()]


def _gift(line: Line, word: str) -> Gift:
    match = _GIFT.fullmatch(word)
    if match is None:
        raise line.not_a("a gift, such as 12S2D2EE", word)
    return Gift(int(match[1]), int(match[2]), _hand(line, match[3]))


def _turn(line: Line, word: str, is_of_2018: bool) -> Turn:
    match = _TURN.fullmatch(word)
    if match is None or (match[3] is None) != is_of_2018:
        examples = "2HTDTEE or 0EE" if is_of_2018 else "2HTDTEE:+ or 0EE:-"
        raise line.not_a(f"a turn, such as {examples}", word)
    player, cards = int(match[1]), _pairs(match[2])
    if not cards:
        return Turn("pass", player)
    words = [_played(suit, rank, cards) for suit, rank in cards]
    return Turn(" ".join(["play", *words]), player, None if is_of_2018 else match[3] == "-")


def _played(suit: str, rank: str, play: list[tuple[str, str]]) -> str:
    if suit in "SHDC":
        return RANKS[rank] + suit
    if suit == "J" or len(play) == 1:
        return "JK"
    # An X lies beyond either end, and the cards beside it tell which.
    beyond = "+" if any(other == "2" for _, other in play) else "-"
    return f"JK={RANKS.get(rank, beyond)}{_JOKER_SUITS[suit]}"
