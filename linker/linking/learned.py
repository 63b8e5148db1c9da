"""The default method: one model scores each (anchor, concept) pair, and so chooses anchor and sense together."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Any

import numpy as np

from linker.linking import priors
from linker.linking.candidates import Candidates
from linker.linking.collection import Collection
from linker.linking.features import Features, Shortlist, compute
from linker.linking.records import Column, Kind
from linker.linking.similarity import lead_similarity
from linker.linking.tasks import Ranking, Task
from linker.text.characters import Ints

BORROWED = "borrowed"
"""The name of the ranker for all languages that have too few links for one of their own."""

FEWEST_PAGES = 100
"""With links, for a language to train on."""

_LEAST_BELIEF = 0.0005
_GUESS_PRECISION = 0.7
_LEAST_ANCHOR_PROBABILITY = 0.001


def trainable(collection: Collection) -> list[str]:
    """The languages with enough links to learn from, the best linked first."""
    langs = [lang for lang, entry in collection.languages.items() if entry["linked_pages"] >= FEWEST_PAGES]
    return sorted(langs, key=lambda lang: -collection.languages[lang]["links"])


def with_lender(collection: Collection, task: Task) -> Task:
    """Let the best-linked language lend its terms and counts to any other."""
    best, textless = collection.best_linked, not collection.languages[task.source]["pages"]
    return replace(task, lender=None if best == task.source else best, textless=textless)


def shortlist(collection: Collection, candidates: Candidates) -> tuple[Ints, Shortlist]:
    """The rows worth scoring. A translation counts only where the source language has no title for it."""
    belief = priors.belief(collection, candidates)
    doubled = (candidates[Column.KIND] == Kind.TRANSLATION) & candidates.reaches(
        collection, candidates.task.source, guess=True
    )
    rows = np.flatnonzero((belief >= _LEAST_BELIEF) & ~doubled)
    return rows, Shortlist(collection, candidates.where(rows), belief[rows], priors.commonness(candidates)[rows])


def matrix(features: Features, rows: Ints) -> "np.ndarray":
    return np.array(list(features.values()), np.float32).T[rows]


@lru_cache(maxsize=16)
def booster(text: str) -> Any:
    import lightgbm  # slow to load

    return lightgbm.Booster(model_str=text)


@dataclass(frozen=True)
class Learned:
    trained = True

    def prepare(self, collection: Collection, task: Task) -> Task:
        rankers = collection.manifest["rankers"]
        borrows = task.source not in rankers and BORROWED in rankers
        if not borrows and task.source not in rankers and task.source in collection.linked:
            return task
        return replace(with_lender(collection, task), unlinked=borrows, crosses=task.source != task.target)

    def rank(self, collection: Collection, batch: Sequence[Candidates]) -> list[Ranking]:
        rankings: dict[int, Ranking] = {}
        for source in {candidates.task.source for candidates in batch}:
            places = [place for place, candidates in enumerate(batch) if candidates.task.source == source]
            own = [batch[place] for place in places]
            rankers = collection.manifest["rankers"]
            ranker = rankers.get(source) or rankers.get(BORROWED)
            found = self._by_model(collection, own, ranker) if ranker else _by_prior(collection, own)
            rankings.update(zip(places, found, strict=True))
        return [rankings[place] for place in range(len(batch))]

    def _by_model(self, collection: Collection, batch: list[Candidates], ranker: dict[str, Any]) -> list[Ranking]:
        model = booster(ranker["model"])
        lists = [shortlist(collection, candidates) for candidates in batch]
        computed = iter(compute([short for rows, short in lists if len(rows)], ranker["groups"]))
        rankings = []
        for candidates, (rows, short) in zip(batch, lists, strict=True):
            features = next(computed) if len(rows) else {}
            wanted = np.flatnonzero(
                short.candidates.allowed & short.candidates.reaches(collection, candidates.task.target, guess=True)
            )
            if not len(wanted):
                rankings.append(Ranking(wanted, np.zeros(0)))
                continue
            values = matrix(features, wanted)
            ranking = Ranking(rows[wanted], model.predict(values, num_threads=1))
            if candidates.task.explain:
                shares = model.predict(values, pred_contrib=True, num_threads=1).T
                signals = dict(zip(features, values.T, strict=True))
                ranking = replace(ranking, signals=signals, shares=dict(zip([*features, "base"], shares, strict=True)))
            rankings.append(_sorted(collection, candidates, ranking))
        return rankings


def _by_prior(collection: Collection, batch: list[Candidates]) -> list[Ranking]:
    """KMI's steps with smoothed counts, for a collection with no trained ranker."""
    ambiguous = [candidates.by_term(1.0 * candidates.allowed) > 1 for candidates in batch]
    rankings = []
    for candidates, similarity in zip(batch, lead_similarity(collection, batch, ambiguous), strict=True):
        belief, commonness = priors.belief(collection, candidates), priors.commonness(candidates)
        similarity = np.nan_to_num(similarity) ** 2  # squared, as any two texts share some words
        total = candidates.by_term(similarity)
        context = np.divide(similarity, total, out=commonness.copy(), where=total > 0)
        scores = (belief / commonness * (commonness + context) / 2).clip(max=1)
        probability = priors.anchor_probability(candidates)
        rows = np.flatnonzero(candidates.allowed & (probability > _LEAST_ANCHOR_PROBABILITY))
        signals = {"anchor_probability": probability, "commonness": commonness, "context": context}
        ranking = Ranking(rows, scores[rows], {name: values[rows] for name, values in signals.items()})
        rankings.append(_sorted(collection, candidates, ranking))
    return rankings


def _sorted(collection: Collection, candidates: Candidates, ranking: Ranking) -> Ranking:
    """Best first, and each item once, by its best row."""
    rows, scores = ranking.rows, ranking.scores
    scores = np.where(candidates.reaches(collection, candidates.task.target)[rows], scores, scores * _GUESS_PRECISION)
    order = np.lexsort((candidates.anchors.starts[rows], -scores))
    order = order[np.sort(np.unique(candidates[Column.ITEM][rows[order]], return_index=True)[1])]
    signals, shares = (
        {name: values[order] for name, values in named.items()} for named in (ranking.signals, ranking.shares)
    )
    return Ranking(rows[order], scores[order], signals, shares, guess=True)
