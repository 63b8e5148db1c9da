"""What a link's score is worth, from (score, is right) pairs."""

from collections.abc import Iterable
from dataclasses import dataclass
from itertools import groupby
from operator import itemgetter


@dataclass(frozen=True, slots=True)
class OperatingPoint:
    """The result of keeping the links that score `threshold` or more."""

    threshold: float
    links: int
    precision: float
    recall: float


def precision_recall(
    links: Iterable[tuple[float, bool]], true_links: int, thresholds: Iterable[float] | None = None
) -> list[OperatingPoint]:
    """A point for each threshold, highest first. Without thresholds, every distinct score is one.

    `true_links` counts the links that should be found, missed ones included. Keeping no link has precision 0.
    """
    ranked = sorted(links, key=itemgetter(0), reverse=True)
    cuts = [score for score, _ in groupby(ranked, itemgetter(0))] if thresholds is None else sorted(thresholds)[::-1]
    points, kept, right = [], 0, 0
    for threshold in cuts:
        while kept < len(ranked) and ranked[kept][0] >= threshold:
            right += bool(ranked[kept][1])
            kept += 1
        points.append(OperatingPoint(threshold, kept, right / max(kept, 1), right / max(true_links, 1)))
    return points


def recall_at_precision(points: Iterable[OperatingPoint], precision: float) -> float:
    """The best recall among the thresholds that reach this precision, or 0 if none does."""
    return max((point.recall for point in points if point.precision >= precision), default=0.0)


def calibration_error(links: Iterable[tuple[float, bool]], bins: int = 10) -> float:
    """Expected calibration error: the mean gap between score and share right, over equal bins from 0 to 1."""
    gaps, count = [0.0] * bins, 0
    for score, is_right in links:
        gaps[max(0, min(int(score * bins), bins - 1))] += score - is_right
        count += 1
    return sum(map(abs, gaps)) / max(count, 1)
