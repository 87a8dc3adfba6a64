"""Means with 95% intervals, from samples that are independent of each other."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise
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
    reach = _reach(samples)
    return Estimate(mean, mean - reach, mean + reach)


def mean_of_series(series: Sequence[float], least_batch: int) -> Estimate:
    """For values that depend on those just before: each batch of them is one sample."""
    mean, count = fmean(series), len(series) // least_batch
    if count < 2:
        return Estimate(mean)
    edges = [len(series) * batch // count for batch in range(count + 1)]
    reach = _reach([fmean(series[start:end]) for start, end in pairwise(edges)])
    return Estimate(mean, mean - reach, mean + reach)


def share_of(samples: Sequence[float]) -> Estimate:
    """Wilson's interval, for as many independent games as would vary as little as the samples do.

    Samples that do not vary at all, such as nothing but wins, count as one game each.
    """
    share, count = fmean(samples), len(samples)
    if count < 2:
        return Estimate(share)
    varies = variance(samples) > 1e-12
    weight = _reach(samples) ** 2 / (share * (1 - share)) if varies else _Z**2 / count
    middle = (share + weight / 2) / (1 + weight)
    reach = sqrt(weight * (share * (1 - share) + weight / 4)) / (1 + weight)
    return Estimate(share, max(0.0, middle - reach), min(1.0, middle + reach))


def _reach(samples: Sequence[float]) -> float:
    return _student(len(samples) - 1) * sqrt(variance(samples) / len(samples))


def _student(freedom: int) -> float:
    if freedom <= len(_FIRST_T):
        return _FIRST_T[freedom - 1]
    first, second = (_Z**3 + _Z) / 4, (5 * _Z**5 + 16 * _Z**3 + 3 * _Z) / 96
    return _Z + first / freedom + second / freedom**2
