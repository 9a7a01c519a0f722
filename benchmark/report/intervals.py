"""95% confidence intervals for clustered samples.

Attempts at the same fault are correlated, so they count for less than as many independent attempts.
"""

from collections import defaultdict
from collections.abc import Hashable, Iterable, Sequence
from dataclasses import dataclass
from math import sqrt

_Z = 1.96
_STUDENT = (12.71, 4.30, 3.18, 2.78, 2.57, 2.45, 2.36, 2.31, 2.26, 2.23)  # Student's t, for 1 to 10 degrees of freedom.

Sample = tuple[Hashable, float]  # a sample's cluster and its value


@dataclass(frozen=True)
class Estimate:
    """A mean with its 95% confidence interval, and the number of samples."""

    mean: float
    low: float
    high: float
    count: int


def share(samples: Iterable[Sample]) -> Estimate | None:
    """Estimate the mean of values from 0 to 1, with Wilson's interval on the effective sample size."""
    if not (clusters := _clusters(samples)):
        return None
    count, mean, variance = _moments(clusters)
    worth = min(max(mean * (1 - mean) / variance, len(clusters)), count) if variance else len(clusters)
    pull = _Z**2 / worth
    centre, spread = mean + pull / 2, _Z * sqrt((mean * (1 - mean) + pull / 4) / worth)
    return Estimate(mean, max((centre - spread) / (1 + pull), 0), min((centre + spread) / (1 + pull), 1), count)


def mean_and_margin(samples: Iterable[Sample]) -> tuple[float, float | None]:
    """The mean and its margin, by Student's t with a cluster-robust variance. One cluster gives no margin."""
    clusters = _clusters(samples)
    _, mean, variance = _moments(clusters)
    if not (freedom := len(clusters) - 1):
        return mean, None
    # Beyond the table, this approximation is within 0.01.
    t = _STUDENT[freedom - 1] if freedom <= len(_STUDENT) else _Z + 2.6 / freedom
    return mean, t * sqrt(variance)


def _clusters(samples: Iterable[Sample]) -> list[list[float]]:
    clusters: dict[Hashable, list[float]] = defaultdict(list)
    for cluster, value in samples:
        clusters[cluster].append(value)
    return list(clusters.values())


def _moments(clusters: Sequence[list[float]]) -> tuple[int, float, float]:
    """The count, the mean, and the variance of the mean."""
    count, groups = sum(map(len, clusters)), len(clusters)
    mean = sum(map(sum, clusters)) / count
    squares = sum((sum(cluster) - mean * len(cluster)) ** 2 for cluster in clusters)
    return count, mean, squares / count**2 * groups / (groups - 1) if groups > 1 and squares > 1e-12 else 0.0
