"""The logs of UECda's clients: each game lies between `/*` and `*/`, and lists go by player."""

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

SIGNATURE = re.compile(r"/\*$|dealt\s*\{", re.IGNORECASE)
_KEYS = {"game", "score", "class", "seat", "dealt", "changed", "original", "play", "result", "*/"}
_PILES = re.compile(r"\{([^{}]*)\}")
_CARD = re.compile(r"([CDHS])([2-9TJQKA])")
_TIME = re.compile(r"\[[0-9]*\]$")
_SET = re.compile(r"([CDHS]{1,4})-([2-9TJQKA])(?:\(([CDHS])\))?")
_SEQUENCE = re.compile(r"([CDHS])-([-+2-9TJQKA]{3,15})(?:\(([-+2-9TJQKA])\))?")
_FIVE_OF_A_KIND = re.compile(r"CDHSX-([2-9TJQKA])\([CDHSX]+\)")


def read_games(lines: list[Line]) -> Iterator[LoggedGame]:
    """A game without a `game` line takes the next number, from 0."""
    entries: Entries | None = None
    number = -1
    for line in lines:
        first, *rest = line.text.split(maxsplit=1)
        key = first.lower()
        if key == "/*":
            if entries is not None:
                break
            entries = Entries(line)
        elif entries is None:
            if key in _KEYS:
                raise line.damaged("it belongs in a game, but no `/*` has begun one")
        elif key == "*/":
            number = _number(entries["game"]) if "game" in entries else number + 1
            yield _game(number, entries)
            entries = None
        else:
            entries.add(key, Line(line.number, "".join(rest)))
    if entries is not None:
        raise entries.first.damaged("the game that starts here has no `*/` at its end")


def read_move(line: Line, word: str) -> str:
    token = _TIME.sub("", word.upper())
    if token in ("P", "JK"):
        return "pass" if token == "P" else "play JK"
    if match := _FIVE_OF_A_KIND.fullmatch(token):
        return " ".join(["play", *[RANKS[match[1]] + suit for suit in "CDHS"], "JK"])
    if (match := _SET.fullmatch(token)) and (match[3] or "") in match[1]:
        return _play([(RANKS[match[2]] + suit, suit == match[3]) for suit in match[1]])
    if (match := _SEQUENCE.fullmatch(token)) and (match[3] or "") in match[2]:
        return _play([(RANKS.get(rank, rank) + match[1], rank == match[3]) for rank in match[2]])
    raise line.not_a("a move, such as p, jk, ch-4 or h-678(7)", word)


def _play(faces: list[tuple[str, bool]]) -> str:
    return " ".join(["play", *[f"JK={face}" if is_joker else face for face, is_joker in faces]])


def _number(line: Line) -> int:
    if not re.fullmatch(r"[0-9]{1,9}", line.text):
        raise line.not_a("a game's number", line.text)
    return int(line.text)


def _game(number: int, entries: Entries) -> LoggedGame:
    play = entries["play"]
    given = _piles(entries["changed"])
    previous = inverted(entries["class"].each_player_once()) if any(given) else []
    return LoggedGame(
        number=number,
        seating=inverted(entries["seat"].each_player_once()),
        previous_order=previous,
        dealt=_piles(entries["dealt"]),
        gifts=[
            Gift(giver, receiver, given[giver])
            for giver, receiver in zip(previous, reversed(previous), strict=True)
            if given[giver]
        ],
        after_tax=_piles(entries["original"]),
        turns=[Turn(read_move(play, word)) for word in play.text.split()],
        order=inverted(entries["result"].each_player_once()),
        deal_line=entries["dealt"],
        tax_line=entries["changed"],
        play_line=play,
        result_line=entries["result"],
    )


def _piles(line: Line) -> list[list[str]]:
    if stray := _PILES.sub("", line.text).strip():
        raise line.not_a("cards between { and }", stray)
    piles = [[_card(line, word) for word in pile.split()] for pile in _PILES.findall(line.text)]
    return line.one_for_each_player(piles)


def _card(line: Line, word: str) -> str:
    if match := _CARD.fullmatch(word.upper()):
        return RANKS[match[2]] + match[1]
    if word.upper() == "JO":
        return "JK"
    raise line.not_a("a card, such as s7, dt or jo", word)
