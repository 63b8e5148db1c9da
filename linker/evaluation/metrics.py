"""The measures of one topic, from plain values.

The rules "2011" and "2013" repeat what NTCIR's evaluator did in those years, faults included. "corrected" has none.
"""

import math
from collections import Counter
from collections.abc import Collection, Hashable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from itertools import accumulate
from typing import Literal, TypeVar

Rules = Literal["2011", "2013", "corrected"]
Span = tuple[int, int]
"""The start and end of an anchor."""
T = TypeVar("T", bound=Hashable)

DEFAULT_RULES: Rules = "2013"
MAX_ANCHORS, MAX_TARGETS = 250, 5
CUTOFFS = (5, 10, 20, 30, 50, 250)
MEASURES = ("LMAP", "R-Prec", *(f"P@{cutoff}" for cutoff in CUTOFFS))
RECALL_LEVELS = tuple(step / 20 for step in range(1, 21))
FAULTY_LENGTHS = range(6, 11)
"""With this many targets, the official evaluator gets a topic's P@N wrong."""
USES_ANSWERS = "(uses the answers)"
"""Ends the name of a result that no system could produce. A plot dashes its line."""


@dataclass(frozen=True, slots=True)
class Scores:
    """The scores of a topic, or their mean."""

    measures: dict[str, float]
    """By the names in `MEASURES`."""
    curve: tuple[float, ...]
    """Interpolated precision at each of `RECALL_LEVELS`."""

    @property
    def lmap(self) -> float:
        return self.measures["LMAP"]


def uniform_scores(value: float) -> Scores:
    return Scores(dict.fromkeys(MEASURES, value), (value,) * len(RECALL_LEVELS))


def mean_scores(topics: Sequence[Scores], divisor: int | None = None) -> Scores:
    """The mean over one topic or more."""
    count = divisor or len(topics)
    return Scores(
        {name: sum(topic.measures[name] for topic in topics) / count for name in topics[0].measures},
        tuple(sum(level) / count for level in zip(*(topic.curve for topic in topics), strict=True)),
    )


def score_files(ranked: Iterable[T], relevant: Iterable[T], rules: Rules = "corrected") -> Scores:
    """File-to-file scores of targets, best first. A repeated target takes no rank."""
    ranking, answers = list(dict.fromkeys(ranked)), dict.fromkeys(relevant)
    if not answers:
        return uniform_scores(float(not ranking and rules != "corrected"))
    hits = [target in answers for target in ranking]
    if rules == "corrected":
        return _score_gains(hits, len(answers))
    counted = set(list(answers)[: MAX_ANCHORS * MAX_TARGETS if rules == "2013" else None])
    measures = {
        "LMAP": _precision_sum([target in counted for target in ranking]) / len(counted),
        "R-Prec": sum(hits[: len(answers)]) / len(counted),
        **_precisions(hits),
    }
    if len(ranking) in FAULTY_LENGTHS:
        measures |= {"P@10": sum(hits) / 20} if rules == "2013" else {"P@5": sum(hits) / 5, "P@20": 0.0}
    return Scores(measures, _curve(hits, len(counted), rules))


def score_anchors(
    anchors: Sequence[tuple[Span, Sequence[T]]], relevant: Iterable[tuple[Span, T]], rules: Rules = "corrected"
) -> Scores:
    """Anchor-to-file scores of anchors, best first, each with one target or more, against (span, target) rows."""
    rows = dict.fromkeys(relevant)
    counted = dict(list(rows))  # the official evaluator lets a span's last row overwrite the others
    if not rows:
        return uniform_scores(0.0)
    if rules == "corrected":
        groups = _by_span((span, target) for span, targets in anchors for target in targets)
        distinct = {span: list(dict.fromkeys(targets))[:MAX_TARGETS] for span, targets in groups.items()}
        return _score_gains(_shares(distinct, rows), len(counted))
    groups = _by_span((span, targets[0]) for span, targets in anchors)
    hits = {span: span in counted and counted[span] == targets[0] for span, targets in groups.items()}
    divisor = min(MAX_ANCHORS, len(counted) if rules == "2013" else len(rows))
    ranking = list(hits.values())
    measures = {
        "LMAP": _precision_sum([hit for span, hit in hits.items() if span in counted]) / divisor,
        "R-Prec": sum(ranking[: len(rows)]) / (divisor if rules == "2013" else max(MAX_ANCHORS, len(rows))),
        **_precisions(ranking),
    }
    return Scores(measures, _curve(_shares(groups, rows), min(50, len(rows)), rules))


def score_graded(ranked: Iterable[T], grades: Mapping[T, float]) -> dict[str, float]:
    """nDCG and Sakai's Q-measure (beta 1) of targets, best first. A target's gain is its grade."""
    ideal = sorted((grade for grade in grades.values() if grade > 0), reverse=True)
    if not ideal:
        return {"nDCG": 0.0, "Q": 0.0}
    gains = [max(grades.get(target, 0), 0) for target in dict.fromkeys(ranked)]
    best = list(accumulate(ideal))
    totals = zip(gains, accumulate(gain + (gain > 0) for gain in gains), strict=True)
    blended = sum(
        total / (rank + best[min(rank, len(best)) - 1]) for rank, (gain, total) in enumerate(totals, 1) if gain
    )
    return {"nDCG": _discounted(gains) / _discounted(ideal), "Q": blended / len(ideal)}


def multiset_union(link_sets: Iterable[Iterable[T]]) -> dict[T, int]:
    """Grades as KMI proposed them: the number of languages whose page links each target."""
    return Counter(target for links in link_sets for target in dict.fromkeys(links))


def _discounted(gains: Iterable[float]) -> float:
    return sum(gain / math.log2(rank + 1) for rank, gain in enumerate(gains, 1))


def _by_span(pairs: Iterable[tuple[Span, T]]) -> dict[Span, list[T]]:
    groups: dict[Span, list[T]] = {}
    for span, target in pairs:
        groups.setdefault(span, []).append(target)
    return groups


def _shares(groups: Mapping[Span, Sequence[T]], rows: Collection[tuple[Span, T]]) -> list[float]:
    return [sum((span, target) in rows for target in targets) / len(targets) for span, targets in groups.items()]


def _score_gains(gains: Sequence[float], relevant: int) -> Scores:
    """The textbook measures, where a rank may be partly right."""
    measures = {"LMAP": _precision_sum(gains) / relevant, "R-Prec": sum(gains[:relevant]) / relevant}
    return Scores(measures | _precisions(gains), _curve(gains, relevant, "corrected"))


def _earning_ranks(gains: Sequence[float]) -> list[tuple[int, float]]:
    """Each rank that earns something, with the total so far."""
    return [(rank, total) for rank, total in enumerate(accumulate(gains), 1) if gains[rank - 1]]


def _precision_sum(gains: Sequence[float]) -> float:
    return sum(gains[rank - 1] * total / rank for rank, total in _earning_ranks(gains))


def _precisions(gains: Sequence[float]) -> dict[str, float]:
    return {f"P@{cutoff}": sum(gains[:cutoff]) / cutoff for cutoff in CUTOFFS}


def _curve(gains: Sequence[float], relevant: int, rules: Rules) -> tuple[float, ...]:
    points = [(total / relevant, total / rank) for rank, total in _earning_ranks(gains)]
    # Officially, a level is granted as soon as the one before it is passed. The margin is for sums of thirds.
    floors = [level - 1e-9 for level in RECALL_LEVELS] if rules == "corrected" else [0.0, *RECALL_LEVELS[:-1]]
    return tuple(max((at for recall, at in points if floor < recall <= 1), default=0.0) for floor in floors)
