"""Plays every game, reads a refusal, and plays a sealed game: python example.py [HOST:PORT]"""

import random
import sys

import grpc
from cardrules.v1.common_pb2 import SomeCards
from cardrules.v1.daifugo_pb2 import DaifugoMove
from cardrules.v1.games_pb2 import Move
from cardrules.v1.service_pb2 import ListGamesRequest, NewGameRequest
from cardrules.v1.service_pb2_grpc import RulesServiceStub
from cardrules_client import Match, open_channel, refusal_of


def play_to_the_end(title: str, match: Match) -> None:
    while not match.status.finished:
        move = random.choice(match.legal_moves())
        move.ClearField("notation")  # The typed form is enough.
        match.apply(move)
    print(f"{title}: {match.status.revision} moves, winners {list(match.status.winners)}")


def show_a_refusal(referee: RulesServiceStub) -> None:
    match = Match.start(referee, NewGameRequest(game="daifugo", players=4))
    try:
        match.apply(Move(daifugo=DaifugoMove(play=SomeCards(cards=["3C", "3C"]))))
    except grpc.RpcError as error:
        refusal = refusal_of(error)
        if refusal is None:
            raise
        print(f"refused: {refusal.rule}: {refusal.message}")


with open_channel(sys.argv[1] if len(sys.argv) > 1 else "localhost:50051") as channel:
    referee = RulesServiceStub(channel)
    for game in referee.ListGames(ListGamesRequest()).games:
        request = NewGameRequest(game=game.id, players=game.min_players)
        play_to_the_end(game.id, Match.start(referee, request))
    show_a_refusal(referee)
    sealed = Match.start(referee, NewGameRequest(game="battle_line", sealed=True))
    play_to_the_end(f"sealed, with {len(sealed.player_tokens)} tokens", sealed)
