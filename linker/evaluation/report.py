"""The report of `linker evaluate`, as plain data."""

from collections.abc import Sequence
from dataclasses import asdict, replace
from typing import Any

from linker.errors import InputError
from linker.evaluation.checker import check_run
from linker.evaluation.metrics import RECALL_LEVELS, Scores
from linker.evaluation.qrels import Qrels
from linker.evaluation.runs import Run
from linker.evaluation.scoring import Ceiling, Evaluation, Settings, evaluate
from linker.evaluation.titles import Titles
from linker.evaluation.uncertainty import mean_interval, paired_test


def build_report(
    runs: Sequence[Run],
    qrels: Qrels,
    titles: Titles | None,
    settings: Settings,
    ceilings: Sequence[Ceiling] = (),
    seed: int = 0,
) -> dict[str, Any]:
    """The first run's scores, with the other runs and its own ceilings beside it."""
    main, *others = results = [evaluate(run, qrels, titles, settings) for run in runs]
    notes = [note for result in results for note in result.notes]
    notes += [note for run in runs for note in _checker_notes(run, settings)]
    return {
        "level": settings.level,
        "rules": settings.rules,
        "matched_by": "title" if titles else "id",
        "recall_levels": RECALL_LEVELS,
        **_describe(main, qrels, seed),
        "against": [_describe(other, qrels, seed) | {"tests": _tests(main, other, seed)} for other in others],
        "using_answers": [
            _describe(evaluate(runs[0], qrels, titles, replace(settings, ceiling=ceiling)), qrels, seed)
            for ceiling in ceilings
        ],
        "notes": list(dict.fromkeys(notes)),
    }


def _describe(result: Evaluation, qrels: Qrels, seed: int) -> dict[str, Any]:
    intervals = {measure: mean_interval(result.by_topic(measure), seed) for measure in result.mean.measures}
    return {
        "run": result.name,
        "mean": _flat(result.mean),
        "intervals": {measure: [interval.low, interval.high] for measure, interval in intervals.items()},
        "topics": {topic: {"name": qrels.topics[topic].name, **_flat(row)} for topic, row in result.topics.items()},
    }


def _flat(scores: Scores) -> dict[str, Any]:
    return {**scores.measures, "curve": scores.curve}


def _tests(main: Evaluation, other: Evaluation, seed: int) -> dict[str, Any]:
    if list(main.topics) != list(other.topics):
        raise InputError(f"{other.name}: a paired test needs the same topics as {main.name}; drop --submitted-only")
    return {name: asdict(paired_test(main.by_topic(name), other.by_topic(name), seed)) for name in main.mean.measures}


def _checker_notes(run: Run, settings: Settings) -> list[str]:
    if run.format != "ntcir" or settings.topics is None:
        return []
    try:
        faults = check_run(run, settings.topics)
    except InputError as error:  # scoring has read every topic file that it needs
        return [f"{run.name}: not checked against the submission rules: {error}"]
    return [f"{run.name}: faults under the submission rules: {len(faults)}; first, {faults[0]}"] if faults else []
