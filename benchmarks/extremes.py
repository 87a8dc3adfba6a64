"""The slowest requests, start-up, the size of a state, and a call late in a long match."""

import random
from argparse import Namespace
from collections.abc import Callable, Iterator
from functools import partial
from http.client import HTTPConnection
from itertools import islice
from statistics import median
from time import perf_counter, process_time

from google.protobuf.message import Message

import cardrules
from benchmarks import servers
from benchmarks.costly_positions import DECK, SEVENS, WILD, gift, with_hand
from benchmarks.ratios import HEADER, race
from cardrules import Game
from cardrules.game import moment_of
from cardrules.registry import GAMES
from cardrules_service.api.calls import CALLS_BY_NAME
from cardrules_service.api.handlers.context import Context
from cardrules_service.sealing.vault import Vault
from cardrules_service.v1 import service_pb2 as api
from cardrules_service.wire.protojson import to_plain
from cardrules_service.wire.writing import write_json


def answer(name: str, request: Message, as_json: bool) -> Callable[[], bytes]:
    """A whole call but for its transport: from the request's bytes to the response's."""
    call = CALLS_BY_NAME[name]
    read, write = (call.read_json, write_json) if as_json else (call.read_binary, call.write_binary)
    body = write_json(to_plain(request)) if as_json else request.SerializeToString()
    return lambda: write(call.answer(read(body), Context(Vault(), "")))


def milliseconds(work: Callable[[], object], times: int = 1) -> float:
    started = process_time()
    for _ in range(times):
        work()
    return (process_time() - started) * 1000 / times


def moments(game: Game, choose: Callable[[Game], cardrules.Move]) -> Iterator[Game]:
    while not game.finished:
        yield game
        game = game.apply(choose(game))


def random_moments(game_id: str, matches: int) -> Iterator[Game]:
    """Random play under each preset, with the fewest and the most players."""
    dice = random.Random(1)
    listing = next(game.listing for game in GAMES if game.listing.id == game_id)
    for preset in listing.presets:
        for seed in range(matches):
            players = preset.players or (listing.min_players, listing.max_players)[seed % 2]
            start = cardrules.new_game(game_id, players, preset=preset.name, seed=seed)
            yield from islice(moments(start, lambda game: dice.choice(game.legal_moves())), 400)


def longest_lists() -> Iterator[tuple[str, Game]]:
    def most_moves(games: Iterator[Game]) -> Game:
        return max(games, key=lambda game: len(game.legal_moves()))

    for game_id in (game.listing.id for game in GAMES):
        yield f"`{game_id}`, in random play", most_moves(random_moments(game_id, 40))
    long_suit = [*DECK[:13], *DECK[18:21], "JK", "JK"]
    yield (
        "`daifugo`, a dealt hand with a whole suit and two wild jokers",
        with_hand("daifugo", long_suit, 3, {}, **WILD),
    )
    yield "`daifugo`, a gift for four 7s from a dealt hand", gift(SEVENS, 14)
    queens = ["QS", "QH", "QD", "QC", "JK", "JK"]
    bomber = with_hand("daifugo", [*queens, "3S"], 3, {}, twelve_bomber=True, **WILD)
    yield "`daifugo`, a bomb of six from a dealt hand", bomber.apply("play " + " ".join(queens))
    tens = ["10S", "10H", "10D", "10C", "JK", "JK"]
    others = [card for card in DECK if card[:-1] not in ("7", "10")][:16]
    grown = with_hand("daifugo", [*others, *tens], 3, {}, ten_discard=True, **WILD)
    yield (
        "`daifugo`, a discard of six from a dealt hand that gifts have grown to 22",
        grown.apply("play " + " ".join(tens)),
    )
    diagonal = cardrules.new_game("yubokumin", 2, table_size=56, seed=1)
    yield (
        "`yubokumin`, a diagonal on a table of 56",
        most_moves(moments(diagonal, lambda game: game.legal_moves()[-1])),
    )
    everything = with_hand("seven_bridge", DECK[:51], 2, {"phase": "PHASE_PLAY"})
    yield "`seven_bridge`, a position with 51 cards in a hand", everything
    yield (
        "`daifugo`, a position with 52 cards in a hand",
        with_hand("daifugo", [*DECK[:50], "JK", "JK"], 3, {}, **WILD),
    )
    yield "`daifugo`, a position with a gift of six", gift([*SEVENS, "JK", "JK"], 20)


def slowest_requests() -> None:
    print("| `LegalMoves`, ms | moves | gRPC, first | REST, first | gRPC | REST |")
    print("|---|---|---|---|---|---|")
    for name, game in longest_lists():
        request = api.LegalMovesRequest(state=game.dump())
        binary, as_json = (answer("LegalMoves", request, form) for form in (False, True))
        times = [milliseconds(binary), milliseconds(as_json)]
        times += [median(milliseconds(work) for _ in range(9)) for work in (binary, as_json)]
        cells = " | ".join(f"{time:.1f}" for time in times)
        print(f"| {name} | {len(game.legal_moves()):,} | {cells} |", flush=True)


def other_calls_and_states() -> None:
    print(
        "| game | slowest `ApplyMove` with a view, REST, ms | largest state, bytes |\n|---|---|---|"
    )
    for game_id in (game.listing.id for game in GAMES):
        games, times = list(random_moments(game_id, 6)), []
        for game in games:
            move = {"notation": str(game.legal_moves()[-1])}
            request = api.ApplyMoveRequest(state=game.dump(), move=move, with_view=True)
            work = answer("ApplyMove", request, as_json=True)
            times.append(min(milliseconds(work), milliseconds(work)))
        print(f"| `{game_id}` | {max(times):.2f} | {max(len(game.dump()) for game in games)} |")


def start_up_seconds() -> float:
    started = perf_counter()
    with servers.running(servers.SERVICE) as server:
        connection = HTTPConnection(server.http_address)
        connection.request("POST", "/v1/new-game", b'{"game": "battle_line"}')
        if connection.getresponse().status != 200:
            raise RuntimeError("the first call failed")
        return perf_counter() - started


def late_in_a_match(game_id: str, rounds: int) -> None:
    """Deals differ in their cards, so the first and the last of several matches are compared."""
    dice = random.Random(1)
    calls: dict[int, list[Callable[[], bytes]]] = {0: [], 999: []}
    for seed in range(5):
        start = cardrules.new_game(game_id, 4, deals=1000, seed=seed)
        for game in moments(start, lambda game: dice.choice(game.legal_moves())):
            if moment_of(game).state.deal_number() in calls:
                move = {"notation": str(game.legal_moves()[0])}
                request = api.ApplyMoveRequest(state=game.dump(), move=move)
                calls[moment_of(game).state.deal_number()].append(
                    answer("ApplyMove", request, False)
                )

    def rate(deal: int) -> float:
        return 1000 * len(calls[deal]) / sum(milliseconds(call, 10) for call in calls[deal])

    work = f"`{game_id}` `ApplyMove` at deal 1,000"
    race(work, partial(rate, 999), "deal 1", partial(rate, 0), rounds)


def run(options: Namespace) -> None:
    rounds = options.rounds
    slowest_requests()
    print()
    other_calls_and_states()
    print(f"\n{HEADER}")
    for game_id in ("seven_bridge", "daifugo"):
        late_in_a_match(game_id, rounds)
    starts = [start_up_seconds() for _ in range(rounds)]
    print(f"\nTo the first answer: {median(starts):.2f} s ({min(starts):.2f}–{max(starts):.2f})")
