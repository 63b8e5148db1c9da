"""How far a mean over topics can be trusted. Every result is fixed by its seed."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

RESAMPLES = 10_000
CONFIDENCE = 0.95


@dataclass(frozen=True, slots=True)
class Interval:
    mean: float
    low: float
    high: float


@dataclass(frozen=True, slots=True)
class Comparison:
    difference: Interval
    """The first system's mean less the second's."""
    p: float
    """Two-sided."""


def mean_interval(values: Sequence[float], seed: int = 0) -> Interval:
    """The mean of one value or more, with its 95% percentile bootstrap interval."""
    sample = np.asarray(values, dtype=float)
    random = np.random.default_rng(seed)
    means = [random.choice(sample, (rows, len(sample))).mean(axis=1) for rows in _batches(len(sample))]
    low, high = np.quantile(np.concatenate(means), [(1 - CONFIDENCE) / 2, (1 + CONFIDENCE) / 2])
    return Interval(float(sample.mean()), float(low), float(high))


def paired_test(first: Sequence[float], second: Sequence[float], seed: int = 0) -> Comparison:
    """Fisher's randomisation test of two systems' scores on the same topics. It is exact for up to 13 topics."""
    differences = [a - b for a, b in zip(first, second, strict=True)]
    count, sample = len(differences), np.array(differences)
    observed = abs(sample.sum()) - 1e-12
    if 2**count <= RESAMPLES:
        signs = (np.arange(2**count)[:, None] >> np.arange(count) & 1) * 2 - 1
        p = np.mean(abs(signs @ sample) >= observed)
    else:
        random = np.random.default_rng(seed)
        sums = np.concatenate([random.choice([-1.0, 1.0], (rows, count)) @ sample for rows in _batches(count)])
        p = (np.sum(abs(sums) >= observed) + 1) / (RESAMPLES + 1)  # the observed signs are a draw too
    return Comparison(mean_interval(differences, seed), float(p))


def _batches(topics: int) -> list[int]:
    """How many resamples to draw at a time, so that memory stays small however many topics there are."""
    size = max(1, 1_000_000 // topics)
    return [min(size, RESAMPLES - done) for done in range(0, RESAMPLES, size)]
