"""What each group of features adds and costs."""

import time
from collections import defaultdict
from copy import copy
from statistics import fmean
from unittest.mock import patch

from benchmarks.quality.backtests import LEARNED, lmaps
from benchmarks.quality.indexes import Indexes, collection_of
from benchmarks.quality.tables import figure, interval, table
from linker.evaluation.backtest import Backtest
from linker.evaluation.uncertainty import paired_test
from linker.linking.collection import Collection
from linker.linking.learned.features import GROUPS
from linker.linking.learned.training import DEFAULT_GROUPS

_TRAINING_PAGES, _TEST_PAGES = 300, 150  # fewer than a build takes, as there are a dozen rankers to train
_PLAIN = "without nori or kuromoji"


def measure(indexes: Indexes) -> str:
    mdn = collection_of(indexes.mdn(indexes.options.elasticsearch))
    columns = {
        "Wikipedia, en to en": _column(collection_of(indexes.slice()), "en", "en"),
        "MDN, ja to en": _column(mdn, "ja", "en"),
        "MDN, ko to en": _column(mdn, "ko", "en"),
    }
    names = dict.fromkeys(name for column in reversed(columns.values()) for name in column)
    rows = [[name, *(column.get(name, "") for column in columns.values())] for name in names]
    return table(f"Features (MDN on {mdn.engine.describe()})", ["LMAP added; time a page", *columns], rows)


def _column(collection: Collection, source: str, target: str) -> dict[str, str]:
    seconds: dict[str, list[float]] = defaultdict(list)

    def remembered(name: str, group):
        """Compute a group once for each document, and time it on the test pages."""
        known = {}

        def compute(batch):
            tasks = [one.candidates.task for one in batch]
            label = name if batch[0].collection.languages is collection.languages else f"{name} {_PLAIN}"
            key = (label, *((task.document.id, task.document.text, task.target) for task in tasks))
            if key not in known:
                start = time.perf_counter()
                known[key] = group(batch)
                if tasks[0].document.id:
                    seconds[label].append((time.perf_counter() - start) / len(batch))
            return known[key]

        return compute

    def score(test: Backtest, groups: list[str]) -> list[float]:
        trained = test.trained_with(groups=groups, pages=_TRAINING_PAGES)
        return lmaps(test.score(LEARNED, target, titled=True, collection=trained))

    def cell(label: str, having: list[float], lacking: list[float]) -> str:
        return f"{interval(paired_test(having, lacking).difference, '+')}; {fmean(seconds[label]) * 1000:.1f} ms"

    with patch.dict(GROUPS, {name: remembered(name, group) for name, group in GROUPS.items()}):
        test = Backtest(collection, source, _TEST_PAGES)
        default = score(test, list(DEFAULT_GROUPS))
        column = {"all default groups (LMAP)": figure(fmean(default))}
        for name in DEFAULT_GROUPS:
            column[f"`{name}`"] = cell(name, default, score(test, [other for other in DEFAULT_GROUPS if other != name]))
        for name in (name for name in GROUPS if name not in DEFAULT_GROUPS):
            column[f"`{name}`, off by default"] = cell(name, score(test, [*DEFAULT_GROUPS, name]), default)
        if len(collection.languages[source]["analyzers"]) > 1:
            plain = copy(collection)
            plain.languages = {
                lang: entry | {"analyzers": entry["analyzers"][:1]} for lang, entry in plain.languages.items()
            }
            scores = score(Backtest(plain, source, _TEST_PAGES), [*DEFAULT_GROUPS, "bm25"])
            column[f"`bm25` {_PLAIN}"] = cell(f"bm25 {_PLAIN}", scores, default)
    return column
