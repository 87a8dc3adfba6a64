"""The arithmetic of the policy's network, and the weights that the engine has for it."""

import random

from cardrules.games.daifugo.bot import clues, inputs
from cardrules.games.daifugo.bot.fitted import fitted_clues, fitted_network
from cardrules.games.daifugo.bot.network import ONE, UNITS, Inputs, Network


def test_the_packed_sums_give_what_a_plain_network_does():
    rng = random.Random(1)
    weights = rng.randbytes(50 * UNITS)
    network = Network(weights)
    for count in range(70):
        on, told, part = rng.choices(range(50), k=count), Inputs(network), Inputs(network)
        for index in on:
            rng.choice([told, part]).add(index)
        told.join(part)
        units = [sum(weights[at * UNITS + unit] - ONE for at in on) for unit in range(UNITS)]
        plain = sum((-1) ** unit * max(0, total) for unit, total in enumerate(units))
        assert told.output() == plain / ONE


def test_the_weights_were_fitted_for_todays_inputs_and_clues():
    assert (len(fitted_network().rows), len(fitted_clues())) == (inputs.COUNT, clues.COUNT)
