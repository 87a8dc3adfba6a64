"""Playing a logged game under the preset `uecda`, and saying where the log differs from it."""

from collections import Counter
from dataclasses import dataclass

from google.protobuf.json_format import ParseDict

from cardrules import Game, IllegalMove, InvalidArgument, new_game
from cardrules_conformance.games.daifugo.uecda.gifts import possible_gifts
from cardrules_conformance.games.daifugo.uecda.logged_game import Gift, Line, LoggedGame, Turn
from cardrules_service.v1.record_pb2 import GameRecord

PRESET = "uecda"
LEAD_CARD = "3D"
# A converted game needs nothing that later versions add, so every release can read it.
RECORD_VERSION = 1


class Disagreement(Exception):
    """The log can be read, but the rules would not have gone that way."""

    def __init__(self, line: Line, cause: str) -> None:
        super().__init__(f"line {line.number}: {cause}")


@dataclass(frozen=True)
class Checked:
    """The game as a record, and our rule against each play that the log has as refused."""

    record: GameRecord
    refusals: list[str]


def check(logged: LoggedGame, before: LoggedGame | None, language: str = "en") -> Checked:
    """Raises `Disagreement`, or `UnreadableFile` if the hands are no deal."""
    if before is not None and before.number + 1 == logged.number:
        _compare_titles(logged, before)
    start, disagreements = _start(logged), []
    for gifts in possible_gifts(logged, start) if logged.gifts is None else [logged.gifts]:
        try:
            return _check_with(gifts, logged, _Replay(logged, start, language))
        except Disagreement as error:
            disagreements.append(error)
    raise disagreements[0]


def _check_with(gifts: list[Gift], logged: LoggedGame, replay: "_Replay") -> Checked:
    replay.pay_tax(gifts)
    for number, turn in enumerate(logged.turns, start=1):
        replay.take_turn(number, turn)
    replay.compare_places()
    record = {
        "version": RECORD_VERSION,
        "game": "daifugo",
        "preset": PRESET,
        "rules": {"daifugo": {"deals": 1}},
        "position": {"daifugo": _position(logged)},
        "moves": replay.moves,
    }
    return Checked(ParseDict(record, GameRecord()), replay.refusals)


class _Replay:
    def __init__(self, logged: LoggedGame, start: Game, language: str) -> None:
        self._logged = logged
        self._language = language
        self._game = start
        self.moves: list[str] = []
        self.refusals: list[str] = []

    def pay_tax(self, gifts: list[Gift]) -> None:
        """The engine has taken the tribute from the poor. The rich give back by moves."""
        logged, line = self._logged, self._logged.tax_line
        order = logged.previous_order
        owed = [(order[at], order[-1 - at]) for at in (0, 1, -2, -1)] if order else []
        found = sorted((gift.giver, gift.receiver) for gift in gifts)
        if found != sorted(owed):
            raise Disagreement(line, f"the gifts (from, to) are {found}, not {sorted(owed)}")
        given = {gift.giver: gift.cards for gift in gifts}
        for poor, rich in owed[2:]:
            tribute = self._game.view(rich)["received"]
            if Counter(given[poor]) != Counter(tribute):
                paid = " ".join(given[poor]) or "nothing"
                raise Disagreement(
                    line, f"player {poor} gives {paid}, but the tribute is {' '.join(tribute)}"
                )
        for rich, poor in owed[:2]:
            if logged.gifts is None and not given[rich]:
                cause = f"no gift from player {rich} to player {poor} fits the cards that they play"
                raise Disagreement(logged.play_line, cause)
            self._apply(line, f"the gift of player {rich}", " ".join(["give", *given[rich]]))
        hands = self._game.view(reveal_all=True)["hands"]
        for player, cards in enumerate(logged.after_tax or []):
            if Counter(cards) != Counter(hands[player]["cards"]):
                raise Disagreement(
                    line, f"these gifts leave player {player} with other cards than the log has"
                )

    def take_turn(self, number: int, turn: Turn) -> None:
        line, to_act = self._logged.play_line, self._game.players_to_act
        if not to_act:
            raise Disagreement(line, f"turn {number} comes after the game's end")
        if turn.player not in (None, to_act[0]):
            raise Disagreement(
                line, f"turn {number} is by player {turn.player}, but player {to_act[0]} is to act"
            )
        what = f"turn {number} by player {to_act[0]}"
        violation = None if turn.refused is False else self._game.validate(turn.move)
        if violation is not None:
            self.refusals.append(violation.rule)
        elif turn.refused:
            raise Disagreement(line, f"{what}, `{turn.move}`, was refused, but is legal")
        self._apply(line, what, turn.move if violation is None else "pass")

    def compare_places(self) -> None:
        logged = self._logged
        if not self._game.finished:
            player = self._game.players_to_act[0]
            raise Disagreement(logged.play_line, f"the turns stop with player {player} to act")
        order = self._game.view()["finished"]
        if order != logged.order:
            raise Disagreement(
                logged.result_line, f"the players finish in the order {order}, not {logged.order}"
            )

    def _apply(self, line: Line, what: str, notation: str) -> None:
        try:
            move = self._game.resolve(notation)
        except IllegalMove as error:
            message = error.violation.in_language(self._language).message
            cause = f"{what}, `{notation}`, is illegal: {error.rule}: {message}"
            raise Disagreement(line, cause) from None
        self._game = self._game.apply(move)
        self.moves.append(str(move))


def _compare_titles(logged: LoggedGame, before: LoggedGame) -> None:
    """The convention forgets all titles now and then, so any game may be without a tax."""
    if logged.previous_order and logged.previous_order != before.order:
        raise Disagreement(
            logged.tax_line,
            f"the tax goes by the order {logged.previous_order}, "
            f"but the game before ended {before.order}",
        )


def _position(logged: LoggedGame) -> dict[str, object]:
    position: dict[str, object] = {
        "hands": [{"cards": cards} for cards in logged.dealt],
        "seating": logged.seating,
    }
    if logged.previous_order:
        order = logged.previous_order
        return position | {"phase": "PHASE_TAX", "previousOrder": order, "turn": order[-1]}
    holders = [at for at, cards in enumerate(logged.dealt) if LEAD_CARD in cards]
    return position | {"turn": holders[0] if holders else 0}


def _start(logged: LoggedGame) -> Game:
    try:
        game = new_game("daifugo", preset=PRESET, deals=1, position=_position(logged), seed=0)
    except InvalidArgument as error:
        raise logged.deal_line.damaged(error.cause) from None
    if undealt := game.view()["played"]["cards"]:
        raise logged.deal_line.damaged(f"nobody is dealt {' '.join(undealt)}")
    return game
