"""Score methods with no judgements: link stored pages as if they were new, against the links that they really have."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np

from linker.errors import InputError
from linker.evaluation.metrics import Scores, multiset_union, score_files, score_graded
from linker.linking.collection import Collection
from linker.linking.crossing import cross
from linker.linking.hiding import Hidden
from linker.linking.learned.training import train_rankers
from linker.linking.pages import editions, sample_pages
from linker.linking.pipeline import Outcome, run
from linker.linking.records import Column, Flag, Page
from linker.linking.tasks import Method, Progress, Task, no_progress
from linker.links import Document
from linker.streams import chunks
from linker.text.folding import fold_terms

_PAGES_A_BATCH = 16


@dataclass(frozen=True)
class Answers:
    """What a page should link, as titles in the target language."""

    relevant: list[str]
    """The targets of its own links and of its equivalent's in the target language."""
    grades: dict[str, int]
    """For each target, the number of the page's editions that link it."""
    exact: set[tuple[str, str]]
    """Its own links, as folded anchor and target."""


@dataclass(frozen=True)
class PageResult:
    scores: Scores
    ndcg: float
    boundary: float
    """The share of the relevant targets that were among the candidates: the best that any ranking could score."""
    links: list[tuple[float, bool]]
    """Each link's score, and whether the page has just that anchor and target."""
    true_links: int


@dataclass(frozen=True)
class Backtest:
    """A seeded sample of one language's pages, hidden from the index together with their equivalents."""

    index: Collection
    source: str
    size: int = 200
    seed: int = 0
    progress: Progress = no_progress

    @cached_property
    def pages(self) -> list[Page]:
        pages = sample_pages(self.index, self.source, self.size, self.seed)
        if not pages:
            raise InputError(f"the index has no {self.source} pages with links, so there is nothing to test against")
        return pages

    @cached_property
    def editions(self) -> dict[int, list[Page]]:
        return editions(self.index, self.pages)

    @cached_property
    def hidden(self) -> tuple[Hidden, ...]:
        return (Hidden.of(self.index, [page for pages in self.editions.values() for page in pages]),)

    @cached_property
    def retrained(self) -> Collection:
        """The index with its ranker trained again, since the stored one has seen the sample's links."""
        stored = list(self.index.manifest["rankers"].values())
        if not stored:
            return self.index
        return self.trained_with(groups=stored[0]["groups"])

    def trained_with(self, **settings: Any) -> Collection:
        return self.index.with_rankers(
            train_rankers(self.index, self.progress, hidden=self.hidden, only=[self.source], **settings)
        )

    def answers(self, target: str) -> list[Answers]:
        concepts = {concept for pages in self.editions.values() for page in pages for concept in page.concepts.tolist()}
        paths = cross(self.index, concepts, target)
        titles = {number: path[-1].title for number, path in paths.items() if not path[-1].flags & Flag.BLOCKED}
        return [_answers(page, self.editions[page.item], target, titles) for page in self.pages]

    def outcomes(self, method: Method, target: str, *, titled: bool, collection: Collection) -> Iterator[Outcome]:
        for pages in chunks(self.pages, _PAGES_A_BATCH):
            documents = [_document(page, titled) for page in pages]
            tasks = [Task(document, self.source, target, dates=True, hidden=self.hidden) for document in documents]
            yield from run(collection, method, tasks)

    def score(
        self, method: Method, target: str, *, titled: bool, collection: Collection | None = None
    ) -> list[PageResult]:
        """The results of the pages that have a link to find. Without `titled`, each is an unknown document."""
        collection = collection or (self.retrained if method.trained else self.index)
        outcomes = self.outcomes(method, target, titled=titled, collection=collection)
        results = []
        for done, (answers, outcome) in enumerate(zip(self.answers(target), outcomes, strict=True), 1):
            if answers.relevant:
                results.append(_result(self.index, outcome, answers))
            self.progress(f"Linking {self.source} to {target}", done, len(self.pages))
        return results


def _document(page: Page, titled: bool) -> Document:
    title, categories = (page.title, page.categories) if titled else (None, ())
    return Document(page.text, page.text, page.title, title, categories=categories)


def _answers(page: Page, pages: Sequence[Page], target: str, titles: Mapping[int, str]) -> Answers:
    def targets(edition: Page) -> list[str]:
        return [
            titles[concept] for concept in edition.concepts[edition.items != page.item].tolist() if concept in titles
        ]

    both = [edition for edition in pages if edition.concept == page.concept or page.lang != edition.lang == target]
    links = zip(fold_terms(page.anchors(), page.lang), page.concepts.tolist(), strict=True)
    return Answers(
        relevant=sorted({title for edition in both for title in targets(edition)}),
        grades=multiset_union(map(targets, pages)),
        exact={(term, titles[concept]) for term, concept in links if concept in titles},
    )


def _result(collection: Collection, outcome: Outcome, answers: Answers) -> PageResult:
    candidates, links = outcome.candidates, outcome.linked.links
    task = candidates.task
    possible = candidates.allowed & candidates.reaches(collection, task.target, guess=True)
    paths = cross(collection, np.unique(candidates[Column.CONCEPT][possible]).tolist(), task.target, guess=True)
    ranked = [link.target.title for link in links]
    within_reach = {path[-1].title for path in paths.values()}.union(ranked).intersection(answers.relevant)
    pairs = zip(fold_terms([link.anchor for link in links], task.source), ranked, strict=True)
    return PageResult(
        scores=score_files(ranked, answers.relevant),
        ndcg=score_graded(ranked, answers.grades)["nDCG"],
        boundary=len(within_reach) / len(answers.relevant),
        links=[(link.score, pair in answers.exact) for link, pair in zip(links, pairs, strict=True)],
        true_links=len(answers.exact),
    )
