"""An earlier release's search, as a program: `exec:THAT/bin/python -I THIS_FILE BUDGET`."""

import json
import sys
import time

import cardrules


def main(budget: int) -> None:
    options = {game["id"]: game["options"] for game in cardrules.list_games()}
    for line in sys.stdin:
        turn = json.loads(line)
        known = [option["jsonName"] for option in options[turn["game"]]]
        rules = {name: turn["rules"][name] for name in known}
        game = cardrules.new_game(turn["game"], rules=rules, position=turn["view"], seed=0)
        began = time.process_time()
        move = cardrules.suggest_move(game, turn["player"], seed=turn["seed"], budget=budget)
        spent = time.process_time() - began
        print(json.dumps({"move": str(move), "cpuMs": spent * 1000}), flush=True)


if __name__ == "__main__":
    main(int(sys.argv[1]))
