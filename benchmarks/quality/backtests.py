"""Backtests: MDN in six directions, borrowed statistics, and exact links on Wikipedia."""

from dataclasses import dataclass, replace
from functools import cached_property
from statistics import fmean

import numpy as np

from benchmarks.quality.indexes import CJK, Indexes, collection_of
from benchmarks.quality.ntcir import PAPERS
from benchmarks.quality.tables import figure, interval, mean, table
from linker.evaluation.backtest import Answers, Backtest, PageResult
from linker.evaluation.thresholds import calibration_error, precision_recall, recall_at_precision
from linker.evaluation.uncertainty import Interval
from linker.linking.methods import METHODS
from linker.linking.records import Page

_PAGES = 200
_DRAWS = 200
LEARNED = METHODS["learned"]


def lmaps(results: list[PageResult]) -> list[float]:
    return [result.scores.lmap for result in results]


def mdn(indexes: Indexes) -> str:
    collection = collection_of(indexes.mdn())
    tests = {lang: Backtest(collection, lang, _PAGES) for lang in ("en", *CJK)}
    trained = {lang: test.trained_with() for lang, test in tests.items()}
    pairs = [*(("en", lang) for lang in CJK), *((lang, "en") for lang in CJK)]
    tables = []
    for case, titled in (("a title that other pages link to", True), ("an unknown document", False)):
        results = {
            name: [
                tests[source].score(method, target, titled=titled, collection=trained[source])
                for source, target in pairs
            ]
            for name, method in METHODS.items()
        }
        means = {name: [fmean(lmaps(found)) for found in by_pair] for name, by_pair in results.items()}
        best = np.max([means[name] for name in PAPERS], axis=0)
        boundary = [fmean(result.boundary for result in found) for found in results["learned"]]
        rows = [["learned", *(mean(lmaps(found)) for found in results["learned"]), figure(fmean(means["learned"]))]]
        for name, values in [
            *((name, means[name]) for name in PAPERS),
            ("boundary (uses the answers)", boundary),
            ("learned over the best of the seven", means["learned"] / best),
            ("boundary over the best of the seven", boundary / best),
        ]:
            rows.append([name, *map(figure, values), figure(fmean(values))])
        tables.append(table(f"MDN: {case}", ["LMAP", *map(" to ".join, pairs), "mean"], rows))
    return "\n".join(tables)


@dataclass(frozen=True)
class Withheld(Backtest):
    """The pages and answers of another backtest, on an index that never had the source language's links."""

    full: Backtest | None = None

    @cached_property
    def pages(self) -> list[Page]:
        none = dict.fromkeys(("starts", "ends", "concepts", "items"), np.zeros(0, np.int64))
        # Every MDN concept has a page, so both indexes number them alike.
        concepts = self.index.concepts([page.concept for page in self.full.pages])
        assert all(concepts[page.concept].title == page.title for page in self.full.pages)
        return [replace(page, **none) for page in self.full.pages]

    def answers(self, target: str) -> list[Answers]:
        return self.full.answers(target)


def borrowed(indexes: Indexes) -> str:
    full, withheld = collection_of(indexes.mdn()), collection_of(indexes.mdn_without_cjk_links())
    rows = []
    for lang in CJK:
        test = Backtest(full, lang, _PAGES)
        own, lent = (
            lmaps(one.score(LEARNED, "en", titled=True, collection=one.trained_with()))
            for one in (test, Withheld(withheld, lang, full=test))
        )
        kept = _bootstrap(
            list(zip(own, lent, strict=True)), lambda pairs: sum(b for _, b in pairs) / sum(a for a, _ in pairs)
        )
        rows.append([f"{lang} to en", mean(own), mean(lent), interval(kept)])
    return table("Borrowed statistics", ["LMAP", "with its own links", "with none", "share kept"], rows)


def exact(indexes: Indexes) -> str:
    test = Backtest(collection_of(indexes.slice()), "en", 2 * _PAGES)

    def links(results: list[PageResult]) -> list[tuple[float, bool]]:
        return [link for result in results for link in result.links]

    def points(results: list[PageResult], thresholds: list[float] | None = None) -> list:
        return precision_recall(
            [link for link in links(results) if link[0] > 0.1], sum(r.true_links for r in results), thresholds
        )

    rows = []
    for target, titled in (("en", True), ("en", False), *((lang, True) for lang in CJK)):
        results = test.score(LEARNED, target, titled=titled)
        recall = _bootstrap(results, lambda some: recall_at_precision(points(some), 0.75))
        error = _bootstrap(results, lambda some: calibration_error(links(some)))
        (half,) = points(results, [0.5])
        case = f"en to {target}, {'known title' if titled else 'unknown document'}"
        boundary = figure(fmean(result.boundary for result in results))
        rows.append(
            [case, interval(recall), f"{figure(half.precision)} / {figure(half.recall)}", interval(error), boundary]
        )
    header = ["Case", "recall at precision .75", "precision / recall from 0.5", "calibration error", "boundary"]
    return table("Exact anchor and target", header, rows)


def _bootstrap(pages: list, statistic) -> Interval:
    dice = np.random.default_rng(0)
    values = [statistic([pages[at] for at in dice.integers(len(pages), size=len(pages))]) for _ in range(_DRAWS)]
    return Interval(statistic(pages), *np.quantile(values, [0.025, 0.975]))
