"""Explicit Semantic Analysis: a text's vector is the BM25 scores of the pages that match it best."""

from bisect import bisect_right
from collections.abc import Sequence
from itertools import islice
from typing import NamedTuple

import numpy as np

from linker.linking.candidates import Candidates
from linker.linking.collection import Collection
from linker.linking.papers import queries
from linker.linking.papers.counts import has_page
from linker.linking.records import Column, text_of
from linker.links import MASK
from linker.text.characters import Flags, Floats, Ints
from linker.text.folding import unify_script
from linker.text.sentences import count_sentences, sentence_ends

_REACH = 1000  # characters on each side of an anchor, where a text has no sentence ends

Text = tuple[str, str]
"""Its language, and itself."""


class Vector(NamedTuple):
    items: Ints
    weights: Floats

    def unit(self, unseen: Ints) -> dict[int, float]:
        """The vector at length 1, without the pages that a document may not see."""
        seen = ~np.isin(self.items, unseen, kind="sort")
        weights = self.weights[seen] / np.linalg.norm(self.weights[seen])
        return dict(zip(self.items[seen].tolist(), weights.tolist(), strict=True))


def esa_similarity(
    collection: Collection, batch: Sequence[Candidates], wanted: Sequence[Flags], dimensions: int, sentences: int
) -> list[Floats]:
    """For the wanted rows, the cosine of the anchor's sentence and the concept's opening. It is 0 without a page."""

    def describe(numbers: list[int]) -> dict[int, Vector]:
        pages = queries.page_fields(collection, numbers, ["lead", "body"])
        texts = {number: (page["lang"], opening(text_of(page), sentences)) for number, page in pages.items()}
        found = vectors(collection, sorted(set(texts.values())), dimensions)
        return {number: found[text] for number, text in texts.items()}

    asked = [np.flatnonzero(flags & has_page(one)) for one, flags in zip(batch, wanted, strict=True)]
    numbers = [one[Column.CONCEPT][rows].tolist() for one, rows in zip(batch, asked, strict=True)]
    contexts = [_contexts(one, rows) for one, rows in zip(batch, asked, strict=True)]
    of_concept = collection.remember(("esa", dimensions, sentences), set().union(*numbers), describe)
    of_context = vectors(collection, sorted(set().union(*contexts)), dimensions)
    similarities = []
    for candidates, rows, concepts, texts in zip(batch, asked, numbers, contexts, strict=True):
        unseen = np.array(candidates.unseen_items, np.int64)
        units = {text: of_context[text].unit(unseen) for text in set(texts)}
        values = np.zeros(len(candidates))
        values[rows] = [
            _dot(units[text], of_concept[concept].unit(unseen)) for text, concept in zip(texts, concepts, strict=True)
        ]
        similarities.append(values.round(4))  # the engines' scores differ in their last bits
    return similarities


def opening(text: str, sentences: int) -> str:
    """The first paragraph, and further ones until there are this many sentences."""
    paragraphs: list[str] = []
    for paragraph in text.split("\n"):
        paragraphs.append(paragraph)
        if (sentences := sentences - count_sentences(paragraph)) <= 0:
            break
    return "\n".join(paragraphs)


def vectors(collection: Collection, texts: Sequence[Text], dimensions: int) -> dict[Text, Vector]:
    searches = [[_search(collection, *text, dimensions)] for text in texts]
    found = {}
    for text, responses in zip(texts, queries.ask(collection, searches, queries.SORT_VALUES, scored=True), strict=True):
        scores, items = np.array(queries.sort_values(responses), np.float64).reshape(-1, 2).T
        distinct, best = np.unique(items.astype(np.int64), return_index=True)
        found[text] = Vector(distinct, scores[best])
    return found


def _search(collection: Collection, lang: str, text: str, dimensions: int) -> queries.Search:
    fields = ["lead", "body", *(f"lead.{name}" for name in collection.languages[lang]["analyzers"][1:])]
    beyond = next(islice(queries.TOKEN.finditer(text), queries.MOST_CLAUSES // len(fields), None), None)
    text = text[: beyond.start()] if beyond else text
    query = {"bool": {"should": [{"match": {field: text}} for field in fields]}}
    return collection.pages_index(lang), queries.sorted_search(query, ["_score", "item"], dimensions)


def _contexts(candidates: Candidates, rows: Ints) -> list[Text]:
    """The sentence around each row's anchor."""
    prose, lang = candidates.task.document.prose.replace(MASK, " "), candidates.task.source
    anchors, bounds = candidates.anchors.where(rows), [0, *sentence_ends(prose)]
    starts, ends = candidates.mentions.folded.span(anchors.starts, anchors.ends)
    contexts = []
    for start, end in zip(starts.tolist(), ends.tolist(), strict=True):
        first, last = bounds[bisect_right(bounds, start) - 1], bounds[bisect_right(bounds, end - 1)]
        sentence = prose[max(first, start - _REACH) : min(last, end + _REACH)]
        contexts.append((lang, unify_script(" ".join(sentence.split()), lang)))
    return contexts


def _dot(one: dict[int, float], other: dict[int, float]) -> float:
    return sum(one[item] * other[item] for item in sorted(one.keys() & other.keys()))
