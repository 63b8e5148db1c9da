"""A backtest's figures, as plain values."""

from collections.abc import Sequence
from dataclasses import asdict
from statistics import fmean
from typing import Any

from linker.evaluation.backtest import PageResult
from linker.evaluation.metrics import mean_scores
from linker.evaluation.thresholds import calibration_error, precision_recall, recall_at_precision
from linker.evaluation.uncertainty import mean_interval

_THRESHOLDS = [step / 10 for step in range(1, 10)]


def summarise(results: Sequence[PageResult]) -> dict[str, Any]:
    links = [link for result in results for link in result.links]
    true_links = sum(result.true_links for result in results)
    interval = mean_interval([result.scores.lmap for result in results])
    return {
        "pages": len(results),
        **mean_scores([result.scores for result in results]).measures,
        "interval": [interval.low, interval.high],
        "nDCG": fmean(result.ndcg for result in results),
        "boundary": fmean(result.boundary for result in results),
        "exact": {
            "by_threshold": [asdict(point) for point in precision_recall(links, true_links, _THRESHOLDS)],
            "recall_at_precision_0.75": recall_at_precision(precision_recall(links, true_links), 0.75),
            "calibration_error": calibration_error(links),
        },
    }
