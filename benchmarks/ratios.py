"""Measuring two things in turn, so that a machine's mood affects both alike."""

from collections.abc import Callable
from statistics import median, quantiles

HEADER = "| work | ours | against | theirs | ratio (quartiles) |\n|---|---|---|---|---|"


def race(
    work: str, ours: Callable[[], float], peer: str, theirs: Callable[[], float], rounds: int
) -> float:
    """Prints a row of median rates and their ratio, with its quartiles. Returns ours."""
    # They take turns to go first.
    pairs = [(theirs(), ours()) if n % 2 else (ours(), theirs())[::-1] for n in range(rounds)]
    ratios = [our_rate / their_rate for their_rate, our_rate in pairs]
    their_rate = median(rate for rate, _ in pairs)
    our_rate = median(rate for _, rate in pairs)
    low, _, high = quantiles(ratios, method="inclusive")
    print(
        f"| {work} | {our_rate:,.0f} | {peer} | {their_rate:,.0f} "
        f"| {median(ratios):.2f}× ({low:.2f}–{high:.2f}) |",
        flush=True,
    )
    return our_rate
