"""For each call, the costliest requests that we could build within the limits."""

import base64
import json
from collections.abc import Iterator
from typing import Any, NamedTuple

import cardrules
from benchmarks.costly_positions import DECK, SEVENS, WILD, leader_with_fifty_cards, with_hand
from benchmarks.proofs import CONSTRUCTED
from cardrules import Game
from cardrules.search.choosing import MOST_CANDIDATES
from cardrules_service.api.handlers.batch import MOST_CALLS
from cardrules_service.api.handlers.replay import MOST_MOVES
from cardrules_service.api.handlers.suggest_move import LARGEST_BUDGET
from cardrules_service.api.limits import LARGE_REQUEST_LIMIT, USUAL_REQUEST_LIMIT
from cardrules_service.wire.protojson.reading import MOST_MARKS

Request = dict[str, Any]

# Each of these characters takes four bytes.
WORDY: Request = {"explain": True, "language": "ja", "playerNames": [c * 40 for c in "🂡🂢🂣🂤🂥🂦"]}
EVERYTHING = WORDY | {"withScene": True, "withViews": True}
AFTER_A_CHANGE = EVERYTHING | {"withView": True, "withLegalMoves": True}
CARD_EFFECTS = [
    {"rank": rank, "effect": effect, "name": "🂡" * 20}
    for rank, effect in [
        ("7", "give"),
        *((rank, "foul") for rank in ("3", "4", "5", "6", "9", "10", "J", "Q", "K", "A")),
        *((rank, "reverse") for rank in ("3", "4", "5", "6", "9")),
    ]
]
RULES: Request = {"card_effects": CARD_EFFECTS, "foul_finish": True, **WILD}


class Costly(NamedTuple):
    call: str
    what: str
    request: Request


def state_of(game: Game) -> Request:
    return {"state": base64.b64encode(game.dump()).decode()}


def record_of(players: int, opening: list[str], moves: int, **rules: Any) -> Request:
    """A match of Daifugō that goes on by time-outs."""
    entries = [*opening, *["timeout"] * (moves - len(opening))]
    table = {"game": "daifugo", "players": players, "rules": {"daifugo": {"deals": 1000} | rules}}
    return {"version": 2, **table, "seed": 1, "moves": entries}


def about_to_give() -> Game:
    """Its six 7s and jokers leave a gift of six from twenty cards: 38,760 moves."""
    others = [card for card in DECK if card not in SEVENS][:20]
    return with_hand("daifugo", [*others, *SEVENS, "JK", "JK"], 6, {}, **RULES)


def left_to_the_resigned() -> Game:
    """When player 0 goes out, the two who have resigned play out 25 cards each."""
    hands = [["2S"], [], [*DECK[13:37], "JK"], [*DECK[:12], *DECK[37:49], "JK"]]
    position: Any = {"hands": [{"cards": hand} for hand in hands], "finished": [1]}
    game = cardrules.new_game("daifugo", position=position, seed=1, **RULES)
    return game.resign(2).resign(3)


def widest_table() -> Game:
    """Yūbokumin, a diagonal with the last cards to come."""
    game = cardrules.new_game("yubokumin", 2, table_size=56, seed=1)
    for _ in range(46):
        game = game.apply(game.legal_moves()[-1])
    return game


def costly_requests() -> Iterator[Costly]:
    whole_deck = with_hand("daifugo", [*DECK[:50], "JK", "JK"], 3, {}, **RULES)
    gift_play = {"move": {"notation": f"play {' '.join(SEVENS)} JK JK"}}
    gift = state_of(about_to_give().apply(gift_play["move"]["notation"]))
    proof = state_of(CONSTRUCTED["three wilds, last troop wins"].game())
    proof |= WORDY | {"move": {"notation": "claim 0"}}
    playing_out = state_of(left_to_the_resigned()) | AFTER_A_CHANGE
    resigning = {"state": leader_with_fifty_cards(), "player": 0}

    yield Costly("ListGames", "the only one", {})
    start = {"rules": {"daifugo": whole_deck.rules}, "game": "daifugo"}
    start["position"] = {"daifugo": whole_deck.view(reveal_all=True)}
    yield Costly("NewGame", "a hand of 52", start | EVERYTHING)
    yield Costly("LegalMoves", "38,760 moves", gift | WORDY | {"withScene": True})
    yield Costly("ValidateMove", "the slowest proof of a flag", proof)
    giving = state_of(about_to_give()) | gift_play
    yield Costly("ApplyMove", "38,760 moves, twice", giving | AFTER_A_CHANGE)
    yield Costly("GetView", "38,760 moves", gift | EVERYTHING)
    yield Costly("Resign", "a leader with 50 cards", resigning | AFTER_A_CHANGE)
    yield Costly("TimeOut", "50 cards played out passively", playing_out)

    searching = {"budget": LARGEST_BUDGET, "candidates": MOST_CANDIDATES}
    bridge = with_hand("seven_bridge", DECK[:51], 2, {"phase": "PHASE_PLAY"})
    for what, state in {
        "38,760 moves": gift,
        "a hand of 52": state_of(whole_deck),
        "two open hands of 27": state_of(cardrules.new_game("daifugo", 2, seed=1, **RULES)),
        "Seven Bridge, a hand of 51": state_of(bridge),
        "Yūbokumin, the widest table": state_of(widest_table()),
    }.items():
        yield Costly("SuggestMove", what, state | searching)

    steps = WORDY | {"withSteps": True, "withStates": True}
    resigned = record_of(6, [f"{n}: resign" for n in range(4)], 19_457, mayPassOnLead=True)
    yield Costly("Replay", "four of six resigned", {"record": resigned} | steps)
    yield Costly("Replay", "the same without steps", {"record": resigned})
    longest = record_of(4, [], MOST_MOVES)
    yield Costly("Replay", "20,000 explained steps with states", {"record": longest, **steps})
    marks = MOST_MARKS - 50
    empty = longest | {"moves": [""] * marks}
    yield Costly("Replay", "the most empty moves", {"record": empty, "moveCount": 0})
    parts: dict[str, Request] = {
        "empty lists": {"rules": {"extra": {"a": [[]] * (marks // 2)}}},
        "numbers": {"rules": {"extra": {"a": [0] * marks}}},
        "empty hands": {"position": {"daifugo": {"hands": [{}] * (USUAL_REQUEST_LIMIT // 2 - 99)}}},
    }
    for what, part in parts.items():
        yield Costly("Replay", f"the most {what}", {"record": record_of(4, [], 0) | part})
    # It is not JSON, so it is read again with full-width forms folded. ﷺ would become 18 letters.
    file = json.dumps({"matchId": "ﷺ" * (LARGE_REQUEST_LIMIT * 3 // 8 - 99)}, ensure_ascii=False)[
        :-1
    ]
    record_file = base64.b64encode(file.encode("utf-16")).decode()
    yield Costly("Replay", "a file that grows when folded", {"recordFile": record_file})

    for what, call in {
        "`listGames`": {"listGames": {}},
        "resignations": {"resign": resigning},
        "time-outs": {"timeOut": playing_out},
        "proofs": {"validateMove": proof},
        "lists of 38,760 moves": {"legalMoves": gift},
        "changes with such lists": {"applyMove": giving | AFTER_A_CHANGE},
    }.items():
        yield Costly("Batch", f"{MOST_CALLS} {what}", {"calls": [call] * MOST_CALLS})
    yield Costly("Batch", "the most empty calls", {"calls": [{}] * (marks // 2)})
