"""The candidates that are worth scoring, and the groupings that their features share."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from linker.linking.candidates import Candidates
from linker.linking.collection import Collection
from linker.linking.learned import priors
from linker.linking.records import Column, Kind
from linker.text.characters import Floats, Ints

Features = dict[str, np.ndarray]
"""By name, a value for each row."""

_LEAST_BELIEF = 0.002  # drops half of the rows, and one link in a hundred


@dataclass(frozen=True)
class Shortlist:
    collection: Collection
    rows: Ints
    """Their places among all the document's candidates."""
    candidates: Candidates
    belief: Floats
    commonness: Floats

    @classmethod
    def of(cls, collection: Collection, candidates: Candidates) -> "Shortlist":
        belief = priors.belief(collection, candidates)
        # A translation counts only where the source language has no title for it.
        titled = candidates.reaches(collection, candidates.task.source, guess=True)
        rows = np.flatnonzero((belief >= _LEAST_BELIEF) & ~(titled & (candidates[Column.KIND] == Kind.TRANSLATION)))
        return cls(collection, rows, candidates.where(rows), belief[rows], priors.commonness(candidates)[rows])

    @cached_property
    def item(self) -> Ints:
        """For each row, a small number that it shares with the other rows of its item."""
        return np.unique(self.candidates[Column.ITEM], return_inverse=True)[1]

    @cached_property
    def mentions(self) -> Floats:
        return self.of_mentions(np.ones(len(self.candidates.spots.terms)))

    @cached_property
    def abroad(self) -> list[str]:
        """The other languages that have links, the target first and then the best linked."""
        task, collection = self.candidates.task, self.collection
        others = [lang for lang in collection.linked if lang != task.source or lang == task.lender]
        return sorted(others, key=lambda lang: (lang != task.target, -collection.languages[lang]["links"]))

    def by_item(self, values: np.ndarray) -> Floats:
        """For each row, the sum of these values over the rows of its item."""
        sums: Floats = np.bincount(self.item, values).astype(float)[self.item]
        return sums

    def of_mentions(self, values: np.ndarray, reduce: np.ufunc = np.add) -> np.ndarray:
        """For each row, these values reduced over the mentions of its term."""
        firsts, term_of = self._mention_runs
        reduced: np.ndarray = reduce.reduceat(values, firsts)[term_of]
        return reduced

    @cached_property
    def _mention_runs(self) -> tuple[Ints, Ints]:
        terms = self.candidates.spots.terms
        firsts = np.flatnonzero(np.append(True, terms[1:] != terms[:-1]))
        return firsts, np.searchsorted(terms[firsts], self.candidates.term)


def group_max(values: np.ndarray, groups: Ints) -> Floats:
    """For each value, the largest of its group."""
    best = np.full(groups.max() + 1, -np.inf)
    np.maximum.at(best, groups, values.astype(float))
    return best[groups]


def margin(values: Floats, groups: Ints) -> Floats:
    """How far each value lies above the best other one of its group."""
    best = group_max(values, groups)
    leads = values == best
    second = np.where(np.bincount(groups, leads)[groups] > 1, best, group_max(np.where(leads, 0, values), groups))
    return values - np.where(leads, second, best)
