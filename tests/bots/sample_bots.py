import json
import os
import time


def first(turn):
    print("Thinking aloud does no harm.")
    return turn.legal_moves[0]


def tells_all(turn):
    with open(os.environ["TOLD"], "a") as file:
        print(json.dumps(turn.to_json()), file=file)
    return turn.rng.choice(turn.guess().legal_moves(turn.player))


def raises(turn):
    raise ValueError("no idea\x1b[2J")


def dies(turn):
    os._exit(7)


def stalls(turn):
    with open(os.environ["TOLD"], "a") as file:
        print(os.getpid(), file=file)
    time.sleep(600)


def cheats(turn):
    return "play JK JK JK"


def forgets(turn):
    pass
