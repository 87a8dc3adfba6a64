"""Plays a game of Daifugō with random moves: python example.py [HOST:PORT]"""

import random
import sys

import grpc
from cardrules.v1 import service_pb2 as api
from cardrules.v1.service_pb2_grpc import RulesServiceStub

with grpc.insecure_channel(sys.argv[1] if len(sys.argv) > 1 else "localhost:50051") as channel:
    referee = RulesServiceStub(channel)
    game = referee.NewGame(api.NewGameRequest(game="daifugo", players=4, preset="local"))
    while not game.status.finished:
        legal = referee.LegalMoves(api.LegalMovesRequest(state=game.state))
        move = random.choice(legal.moves)
        print(f"player {legal.player}: {move.notation}")
        game = referee.ApplyMove(api.ApplyMoveRequest(state=game.state, move=move))
    print(f"winners: {list(game.status.winners)}")
