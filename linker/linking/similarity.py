"""BM25 of a context against the first paragraphs of concepts."""

from collections.abc import Sequence
from typing import Any

import numpy as np

from linker.linking.candidates import Candidates
from linker.linking.collection import Collection, hits
from linker.linking.records import Column, Flag
from linker.links import MASK
from linker.text.characters import Flags, Floats

# Bi-character and morphological terms of this many characters stay under OpenSearch's 1,024 clauses.
LONGEST_CONTEXT = 400
_OPENING = 200
_MOST_CONCEPTS = 2000


def lead_query(collection: Collection, lang: str, context: str) -> dict[str, Any]:
    """The language's analyzer, joined by kuromoji or nori where the build had them."""
    fields = ["lead", *(f"lead.{name}" for name in collection.languages[lang]["analyzers"][1:])]
    return {"bool": {"should": [{"match": {field: context[:LONGEST_CONTEXT]}} for field in fields]}}


def lead_similarity(collection: Collection, batch: Sequence[Candidates], wanted: Sequence[Flags]) -> list[Floats]:
    """For the wanted rows that have a page, its BM25 as a share of the best in the document. Other rows get NaN.

    A share is the same on Elasticsearch and OpenSearch, whose raw scores differ by a factor.
    """
    asked, searches = [], []
    for candidates, rows in zip(batch, wanted, strict=True):
        lang = candidates.task.source
        rows = (
            rows & (candidates[Column.FLAGS] & Flag.HAS_PAGE > 0) & collection.holds(lang, candidates[Column.CONCEPT])
        )
        ids = np.unique(candidates[Column.CONCEPT][rows])[:_MOST_CONCEPTS]
        asked.append(rows)
        if len(ids):
            query = {
                "must": lead_query(collection, lang, _context(candidates)),
                "filter": {"ids": {"values": ids.tolist()}},
            }
            body = {
                "query": {"bool": query},
                "size": len(ids),
                "stored_fields": "_none_",
                "docvalue_fields": ["number"],
            }
            searches.append((collection.pages_index(lang), body | {"track_total_hits": False}))
    paths = "responses.hits.hits._score,responses.hits.hits.fields"
    responses = iter(collection.engine.msearch(searches, filter_path=paths))
    similarities = []
    for candidates, rows in zip(batch, asked, strict=True):
        scores = {hit["fields"]["number"][0]: hit["_score"] for hit in hits(next(responses))} if rows.any() else {}
        values = np.full(len(candidates), np.nan)
        values[rows] = [scores.get(concept, 0.0) for concept in candidates[Column.CONCEPT][rows].tolist()]
        similarities.append((values / max(scores.values(), default=1.0)).round(2))
    return similarities


def _context(candidates: Candidates) -> str:
    """The document's opening, and then its terms from the most telling down."""
    mentions = candidates.mentions
    terms, firsts = np.unique(candidates.term, return_index=True)
    frequency = np.bincount(candidates.spots.terms, minlength=len(mentions.terms))[terms]
    weights = np.log1p(frequency) / np.log(candidates[Column.DOCUMENTS][firsts] + 3)
    telling = terms[np.argsort(-weights, kind="stable")[:60]]
    opening = " ".join(mentions.text[: 20 * _OPENING].replace(MASK, " ").split())[:_OPENING]
    return " ".join([opening, *(mentions.terms[term] for term in telling.tolist())])
