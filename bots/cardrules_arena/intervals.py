"""Means with 95% intervals, from samples that are independent of each other."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import sqrt
from statistics import NormalDist, fmean, variance

_Z = NormalDist().inv_cdf(0.975)
# Student's t for 1 to 5 degrees of freedom, where the series below is too small.
_FIRST_T = (12.706, 4.303, 3.182, 2.776, 2.571)


@dataclass(frozen=True)
class Estimate:
    """One sample gives no interval."""

    mean: float
    low: float | None = None
    high: float | None = None

    def written(self, form: str) -> str:
        interval = "" if self.low is None else f" ({self.low:{form}} to {self.high:{form}})"
        return f"{self.mean:{form}}{interval}"


def mean_of(samples: Sequence[float]) -> Estimate:
    """Student's interval."""
    mean, count = fmean(samples), len(samples)
    if count < 2:
        return Estimate(mean)
    reach = _student(count - 1) * sqrt(variance(samples) / count)
    return Estimate(mean, mean - reach, mean + reach)


def share_of(samples: Sequence[float]) -> Estimate:
    """Wilson's interval, for as many independent games as would vary as little as the samples do.

    Samples that do not vary at all, such as nothing but wins, count as one game each.
    """
    share, count = fmean(samples), len(samples)
    if count < 2:
        return Estimate(share)
    spread = variance(samples) / count
    if spread < 1e-12:
        weight = _Z**2 / count
    else:
        weight = _student(count - 1) ** 2 * spread / (share * (1 - share))
    middle = (share + weight / 2) / (1 + weight)
    reach = sqrt(weight * (share * (1 - share) + weight / 4)) / (1 + weight)
    return Estimate(share, max(0.0, middle - reach), min(1.0, middle + reach))


def _student(freedom: int) -> float:
    if freedom <= len(_FIRST_T):
        return _FIRST_T[freedom - 1]
    first, second = (_Z**3 + _Z) / 4, (5 * _Z**5 + 16 * _Z**3 + 3 * _Z) / 96
    return _Z + first / freedom + second / freedom**2
