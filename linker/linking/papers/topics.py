"""KSLP's local link score, equations 1 and 5: how few anchors lead from a term's page to the document's title."""

from collections.abc import Sequence

import numpy as np

from linker.linking.candidates import Candidates
from linker.linking.collection import Collection
from linker.linking.papers import counts, queries
from linker.linking.records import SAMPLE_ORDER, Column
from linker.streams import chunks
from linker.text.characters import Floats
from linker.text.folding import fold_terms

MOST_TOPICS = 5000
"""The pages of one order from which the next is sought. More are sampled."""


def local_link_scores(collection: Collection, batch: Sequence[Candidates], lambdas: Sequence[float]) -> list[Floats]:
    """Walk backwards from the title: the pages that have it as an anchor, then those that have their titles."""
    scores = [np.zeros(len(candidates)) for candidates in batch]
    topics = [list(filter(None, [queries.linkable_title(collection, candidates)])) for candidates in batch]
    for order, weight in enumerate(lambdas, 1):
        further = MOST_TOPICS if order < len(lambdas) else 0
        searches = [_searches(collection, *pair, further) for pair in zip(batch, topics, strict=True)]
        answers = queries.ask(collection, searches, queries.SORT_VALUES, scored=False)
        pages = [sorted({values[-1] for values in queries.sort_values(responses)}) for responses in answers]
        for at, candidates in enumerate(batch):
            related = counts.named(candidates) & np.isin(candidates[Column.CONCEPT], pages[at])
            scores[at] = np.maximum(scores[at], counts.best_of_term(candidates, np.where(related, weight, 0)))
        if further:
            topics = _titles(collection, batch, [queries.sort_values(responses[:1]) for responses in answers])
    return scores


def _searches(collection: Collection, candidates: Candidates, topics: list[str], further: int) -> list[queries.Search]:
    """Among the pages with one of these anchors: `further` of any, and then all that the document's terms name."""
    if not topics:
        return []
    index, anchored = collection.pages_index(candidates.task.source), {"terms": {"anchors": topics}}
    pages = np.unique(candidates[Column.CONCEPT][counts.named(candidates) & counts.has_page(candidates)])
    wanted = [(queries.visible(candidates, anchored), further)] if further else []
    for ids in chunks(map(str, pages.tolist()), queries.MOST_HITS):
        wanted.append((queries.visible(candidates, anchored, {"ids": {"values": ids}}), len(ids)))
    return [(index, queries.sorted_search(query, SAMPLE_ORDER, size)) for query, size in wanted]


def _titles(collection: Collection, batch: Sequence[Candidates], found: list[list[list[int]]]) -> list[list[str]]:
    concepts = collection.concepts({number for pages in found for _, number in pages})
    return [
        sorted(set(fold_terms([concepts[number].title for _, number in pages], candidates.task.source)))
        for candidates, pages in zip(batch, found, strict=True)
    ]
