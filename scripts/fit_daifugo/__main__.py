"""Fits the weights of Daifugō's bot from nothing, and writes them to the engine's source.

    PYTHONPATH=scripts python -m fit_daifugo policy
    PYTHONPATH=scripts python -m fit_daifugo clues     once that policy is installed

The defaults gave the weights that the engine has. Use the compiled engine.
"""

import argparse
import zlib
from base64 import b85encode
from pathlib import Path

from cardrules.games.daifugo.bot.fitted import fitted_network
from fit_daifugo import clues, policy

FOLDER = Path(__file__).resolve().parents[2] / "engine/cardrules/games/daifugo/bot"
STEPS = {"policy": 10_000, "clues": 400}
_LINE = 100


def module_of(weights: bytes, command: str) -> str:
    text = b85encode(zlib.compress(weights, 9)).decode()
    lines = "\n".join(text[at : at + _LINE] for at in range(0, len(text), _LINE))
    return f'"""Written by `{command}`. Never compiled."""\n\nPACKED = """\n{lines}\n"""\n'


def main() -> None:
    parser = argparse.ArgumentParser("fit_daifugo", description="Fits Daifugō's bot in self-play.")
    parser.add_argument("what", choices=list(STEPS))
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--steps", type=int)
    parser.add_argument("--folder", type=Path, default=FOLDER)
    asked = parser.parse_args()
    seed, steps = asked.seed, asked.steps or STEPS[asked.what]
    is_policy = asked.what == "policy"
    fits = policy.fit(seed, steps) if is_policy else clues.fit(fitted_network(), seed, steps)
    command = f"fit_daifugo {asked.what} --seed {seed} --steps {steps}"
    for step, weights in enumerate(fits, 1):
        if step % 100 == 0 or step == steps:
            (asked.folder / f"{asked.what}_weights.py").write_text(module_of(weights, command))
            print(f"step {step:,} of {steps:,}", flush=True)


if __name__ == "__main__":
    main()
