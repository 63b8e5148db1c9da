"""KSLP at NTCIR-9 (Kang and Marigomen, 2011): score keywords, translate them, and choose among the translations."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from linker.linking.candidates import Candidates
from linker.linking.collection import Collection
from linker.linking.papers import counts
from linker.linking.papers.inner_product import translation_strengths
from linker.linking.papers.parameters import check_choice, check_range
from linker.linking.papers.postings import best_bm25
from linker.linking.papers.queries import MOST_HITS
from linker.linking.papers.topics import local_link_scores
from linker.linking.papers.translations import Translations, translate
from linker.linking.tasks import Ranking, Task
from linker.text.characters import Floats


@dataclass(frozen=True)
class Kslp(ABC):
    threshold: float = 0.2
    alpha: float = 0.5
    lambdas: tuple[float, ...] = (1.0,)
    """The weight of each order of topics."""

    trained = False
    all_translations = False

    def __post_init__(self) -> None:
        check_range("threshold", self.threshold)
        check_range("alpha", self.alpha)
        check_range("the number of lambdas", len(self.lambdas), 1, 6)
        for weight in self.lambdas:
            check_range("each of lambdas", weight)

    @abstractmethod
    def similarity(self, collection: Collection, batch: Sequence[Translations]) -> list[Floats]:
        """How well each translation fits its document."""

    def weights(self, target_has_pages: bool) -> dict[str, float]:
        """Of the signals in an anchor's score: equation 1."""
        return {"global_link_score": self.alpha, "local_link_score": 1 - self.alpha}

    def prepare(self, collection: Collection, task: Task) -> Task:
        return task

    def rank(self, collection: Collection, batch: Sequence[Candidates]) -> list[Ranking]:
        overall = [counts.global_link_score(collection, candidates) for candidates in batch]
        local = local_link_scores(collection, batch, self.lambdas)
        keywords = [self.alpha * gls + (1 - self.alpha) * lls for gls, lls in zip(overall, local, strict=True)]
        found = translate(collection, batch, keywords)
        rankings = []
        for one, gls, lls, similarity in zip(found, overall, local, self.similarity(collection, found), strict=True):
            signals = {"global_link_score": gls[one.rows], "local_link_score": lls[one.rows], "similarity": similarity}
            rankings.append(self._ranking(collection, one, signals))
        return rankings

    def _ranking(self, collection: Collection, translations: Translations, signals: dict[str, Floats]) -> Ranking:
        candidates, rows = translations.candidates, translations.rows
        weights = self.weights(collection.languages[candidates.task.target]["pages"] > 0)
        shares = {name: weight * signals[name] for name, weight in weights.items()}
        scores = np.sum(list(shares.values()), axis=0).round(12)  # so that 0.2 is not a hair under 0.2
        places = counts.places_in_term(candidates, rows, signals["similarity"])
        order = np.lexsort([places, *counts.anchor_order(candidates, rows, scores)])
        kept = candidates.allowed[rows] & (scores >= self.threshold) & ((places == 0) | self.all_translations)
        order = order[kept[order]]
        signals, shares = ({name: values[order] for name, values in named.items()} for named in (signals, shares))
        return Ranking(rows[order], scores[order], signals, shares)


@dataclass(frozen=True)
class KslpInnerProduct(Kslp):
    """Run 1."""

    all_translations = True

    def similarity(self, collection: Collection, batch: Sequence[Translations]) -> list[Floats]:
        return translation_strengths(collection, batch)


@dataclass(frozen=True)
class KslpBm25(Kslp):
    """Runs 2 and 3."""

    text: str = "whole"
    sample: int = 200

    def __post_init__(self) -> None:
        super().__post_init__()
        check_choice("text", self.text, ("whole", "lead"))
        check_range("sample", self.sample, 1, MOST_HITS)

    def similarity(self, collection: Collection, batch: Sequence[Translations]) -> list[Floats]:
        return best_bm25(collection, batch, self.text, self.sample)


@dataclass(frozen=True)
class KslpUnified(KslpBm25):
    """Runs 4 and 5."""

    beta: float = 0.5

    def __post_init__(self) -> None:
        super().__post_init__()
        check_range("beta", self.beta)

    def weights(self, target_has_pages: bool) -> dict[str, float]:
        """Equation 4. With no text to compare, the keyword score stands alone."""
        beta = self.beta if target_has_pages else 1
        keyword = {name: beta * weight for name, weight in super().weights(target_has_pages).items()}
        return keyword | {"similarity": 1 - beta}
