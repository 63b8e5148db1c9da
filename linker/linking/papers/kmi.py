"""KMI at NTCIR-10 (Knoth and Herrmannova, 2013): filter anchors, disambiguate each, and rank them."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from linker.linking.candidates import Candidates
from linker.linking.collection import Collection
from linker.linking.papers import counts
from linker.linking.papers.cooccurrence import link_similarity
from linker.linking.papers.esa import esa_similarity
from linker.linking.papers.parameters import check_choice, check_range
from linker.linking.papers.queries import MOST_HITS
from linker.linking.papers.ranking_features import FEATURES, Senses, with_features
from linker.linking.papers.svm import Svm
from linker.linking.papers.svm_training import Training, ranker_for
from linker.linking.tasks import Ranking, Task
from linker.text.characters import Flags, Floats


@dataclass(frozen=True)
class Kmi(ABC):
    threshold: float = 0.001
    alpha: float = 0.5
    beta: float = 0.5
    top_up: bool = True
    ranking: str = "probability"
    features: tuple[str, ...] = FEATURES
    training_pages: int = 100
    seed: int = 1
    cost: float = 1.0

    trained = False  # its ranker is not the manifest's, and keeps clear of hidden pages by itself

    def __post_init__(self) -> None:
        for name in ("threshold", "alpha", "beta"):
            check_range(name, getattr(self, name))
        check_choice("ranking", self.ranking, ("probability", "learned"))
        for feature in self.features or ("",):
            check_choice("a feature", feature, FEATURES)
        check_range("training_pages", self.training_pages, 1, 10_000)
        check_range("cost", self.cost, 1e-6, 1e6)

    @abstractmethod
    def similarity(self, collection: Collection, batch: Sequence[Candidates], wanted: Sequence[Flags]) -> list[Floats]:
        """The context component of equation 2, for the wanted rows at least."""

    def prepare(self, collection: Collection, task: Task) -> Task:
        return task

    def rank(self, collection: Collection, batch: Sequence[Candidates]) -> list[Ranking]:
        found = self.disambiguate(collection, batch)
        rankers = [self._ranker(collection, candidates.task) for candidates in batch]
        learned = iter(with_features(collection, [one for one, svm in zip(found, rankers, strict=True) if svm]))
        return [
            _by_margin(next(learned), svm) if svm else _in_rounds(senses, senses.signals["anchor_probability"], {})
            for senses, svm in zip(found, rankers, strict=True)
        ]

    def disambiguate(self, collection: Collection, batch: Sequence[Candidates]) -> list[Senses]:
        """The senses that may become links, each with its place among all the senses of its anchor."""
        probabilities = [counts.anchor_probability(collection, candidates) for candidates in batch]
        linkable = [one.allowed & one.reaches(collection, one.task.target) & counts.in_vocabulary(one) for one in batch]
        rivals = [
            counts.in_vocabulary(one) & (probability > self.threshold) & (one.by_term(flags) > 0)
            for one, probability, flags in zip(batch, probabilities, linkable, strict=True)
        ]
        # The similarity of an anchor's only sense changes nothing, unless a ranker or a reader looks at it.
        wanted = [
            flags & ((one.by_term(flags) > 1) | one.task.explain | (self.ranking == "learned"))
            for one, flags in zip(batch, rivals, strict=True)
        ]
        found = []
        for at, similarity in enumerate(self.similarity(collection, batch, wanted)):
            candidates, rows = batch[at], np.flatnonzero(rivals[at])
            commonness = counts.sense_probability(candidates)
            scores = self.alpha * commonness + self.beta * similarity
            places = counts.places_in_term(candidates, rows, scores[rows])
            kept = linkable[at][rows] & ((places == 0) | self.top_up)
            signals = {
                "anchor_probability": probabilities[at],
                "sense_probability": commonness,
                "similarity": similarity,
                "sense_score": scores,
            }
            rows = rows[kept]
            found.append(Senses(candidates, rows, places[kept], {name: of[rows] for name, of in signals.items()}))
        return found

    def _ranker(self, collection: Collection, task: Task) -> Svm | None:
        if self.ranking != "learned":
            return None
        teacher = replace(self, top_up=False)
        training = Training(
            teacher.disambiguate, self.features, self.training_pages, self.seed, self.cost, f"{teacher}"
        )
        return ranker_for(collection, task, training)


@dataclass(frozen=True)
class KmiEsa(Kmi):
    dimensions: int = 100
    sentences: int = 5

    def __post_init__(self) -> None:
        super().__post_init__()
        check_range("dimensions", self.dimensions, 1, MOST_HITS)
        check_range("sentences", self.sentences, 1, 100)

    def similarity(self, collection: Collection, batch: Sequence[Candidates], wanted: Sequence[Flags]) -> list[Floats]:
        return esa_similarity(collection, batch, wanted, self.dimensions, self.sentences)


@dataclass(frozen=True)
class KmiLis(Kmi):
    sample: int = 2000

    def __post_init__(self) -> None:
        super().__post_init__()
        check_range("sample", self.sample, 1, MOST_HITS)

    def similarity(self, collection: Collection, batch: Sequence[Candidates], wanted: Sequence[Flags]) -> list[Floats]:
        return link_similarity(collection, batch, self.sample)


def _by_margin(senses: Senses, svm: Svm) -> Ranking:
    shares = svm.shares(senses.signals)
    margins = np.sum(list(shares.values()), axis=0)
    return _in_rounds(senses, (1 + np.tanh(margins / 2)) / 2, shares)  # the logistic function, with no overflow


def _in_rounds(senses: Senses, scores: Floats, shares: dict[str, Floats]) -> Ranking:
    """Every anchor's best sense, then every anchor's second, and so on. Those that only top the list up score 0."""
    order = np.lexsort([*counts.anchor_order(senses.candidates, senses.rows, scores), senses.places])
    signals = senses.signals | {"sense_rank": (senses.places + 1).astype(float)}
    signals, shares = ({name: values[order] for name, values in named.items()} for named in (signals, shares))
    return Ranking(senses.rows[order], np.where(senses.places == 0, scores, 0.0)[order], signals, shares)
