"""KSLP's equation 2: the best BM25 of the document among the pages that have a translation as an anchor."""

from collections import Counter
from collections.abc import Iterator, Sequence

import numpy as np

from linker.engine.transport import Json
from linker.linking.collection import Collection
from linker.linking.papers import queries
from linker.linking.papers.translations import Translations
from linker.linking.records import DRAWS, Column, Flag
from linker.streams import chunks
from linker.text.characters import Floats
from linker.text.folding import fold_terms

_MOST_BUCKETS = 60_000  # the engines allow 65,535 in a response
_MOST_FILTERS = 300  # of up to two clauses each


def best_bm25(collection: Collection, batch: Sequence[Translations], text: str, sample: int) -> list[Floats]:
    """For each translation, as a share of the best in its document, which is the same on every engine."""
    postings = _postings(collection, batch, sample)
    searches = [
        list(_bm25_searches(collection, one, sorted(set().union(*lists)), text))
        for one, lists in zip(batch, postings, strict=True)
    ]
    answers = queries.ask(collection, searches, queries.SORT_VALUES, scored=True)
    shares = []
    for one, lists, responses in zip(batch, postings, answers, strict=True):
        scores: Counter[int] = Counter()
        for score, page in queries.sort_values(responses):
            scores[page] += score
        best = np.array([max((scores[page] for page in pages), default=0) for pages in lists], float)
        # The document's own subject would outdo all that may be linked.
        shares.append((best / (best[one.candidates.allowed[one.rows]].max(initial=0) or 1)).round(4))
    return shares


def _bm25_searches(collection: Collection, one: Translations, pages: list[int], text: str) -> Iterator[queries.Search]:
    """BM25 is a sum over terms, so a bag too large for one query is asked in parts."""
    parts, room = [""], queries.MOST_CLAUSES // 2
    for title in one.bag:
        size = len(queries.TOKEN.findall(title))
        if size > room:
            parts, room = [*parts, ""], queries.MOST_CLAUSES // 2
        parts[-1], room = f"{parts[-1]} {title}", room - size
    for ids in chunks(map(str, pages), queries.MOST_HITS):
        for part in parts:
            matching = queries.whole_text(part) if text == "whole" else {"match": {"lead": part}}
            query = {"bool": {"must": matching, "filter": {"ids": {"values": ids}}}}
            body = queries.sorted_search(query, ["_score", "number"], len(ids))
            yield collection.pages_index(one.candidates.task.target), body


def _postings(collection: Collection, batch: Sequence[Translations], sample: int) -> list[list[list[int]]]:
    """The pages of each translation. In a language without links, its own page stands in."""
    terms = [fold_terms([concept.title for concept in one.concepts], one.candidates.task.target) for one in batch]
    filters = {}
    for lang in collection.linked:
        wanted = (of for one, of in zip(batch, terms, strict=True) if one.candidates.task.target == lang)
        tables = collection.senses(lang, set().union(*wanted))
        uses = {term: int(table[0, Column.LINKED_DOCUMENTS]) for term, table in tables.items()}
        filters[lang] = {term: _using(term, sample / pages) for term, pages in uses.items() if pages}
    searches = [
        list(_posting_searches(collection, one, of, filters.get(one.candidates.task.target, {}), 2 * sample))
        for one, of in zip(batch, terms, strict=True)
    ]
    answers = queries.ask(collection, searches, "responses.aggregations.**.key", scored=False)
    postings = []
    for one, of, responses in zip(batch, terms, answers, strict=True):
        if one.candidates.task.target in collection.linked:
            found = dict(pair for response in responses for pair in _pages(of, response))
            postings.append([found.get(term, []) for term in of])
        else:
            postings.append([[concept.number] if concept.flags & Flag.HAS_PAGE else [] for concept in one.concepts])
    return postings


def _using(term: str, share: float) -> Json:
    """The pages that have this anchor; of a common anchor's, only that share."""
    drawn = [{"range": {"draw": {"lt": int(share * DRAWS)}}}] if share < 1 else []
    return {"bool": {"filter": [{"term": {"anchors": term}}, *drawn]}}


def _posting_searches(
    collection: Collection, one: Translations, terms: list[str], filters: dict[str, Json], most: int
) -> Iterator[queries.Search]:
    places = {term: str(place) for place, term in enumerate(terms) if term in filters}
    for chunk in chunks(places, min(_MOST_FILTERS, _MOST_BUCKETS // (most + 1))):
        buckets = {places[term]: filters[term] for term in chunk}
        pages = {"terms": {"field": "number", "size": most, "shard_size": most, "order": {"_key": "asc"}}}
        body = {
            "query": queries.visible(one.candidates, {"bool": {"should": list(buckets.values())}}),
            "size": 0,
            "track_total_hits": False,
            "aggs": {"translations": {"filters": {"filters": buckets}, "aggs": {"pages": pages}}},
        }
        yield collection.pages_index(one.candidates.task.target), body


def _pages(terms: list[str], response: Json) -> Iterator[tuple[str, list[int]]]:
    for place, bucket in response.get("aggregations", {}).get("translations", {}).get("buckets", {}).items():
        yield terms[int(place)], [page["key"] for page in bucket["pages"]["buckets"]]
