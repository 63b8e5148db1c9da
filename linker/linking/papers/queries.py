"""The pieces of queries that the papers' methods share."""

import re
from collections.abc import Collection as Keys
from collections.abc import Mapping, Sequence
from typing import Any

from linker.engine.transport import Json
from linker.linking.candidates import Candidates
from linker.linking.collection import Collection, hits
from linker.streams import chunks
from linker.text.folding import fold_term

Search = tuple[str, Json]

MOST_HITS = 10_000
MOST_CLAUSES = 900
"""Of words in one query, which leaves room for its filters under OpenSearch's 1,024."""

TOKEN = re.compile(r"[A-Za-zÀ-ԯ]{1,50}|[0-9]{1,50}|\S")
"""An analyzer makes at most one term of each: a word, a number, or any other character."""

SORT_VALUES = "responses.hits.hits.sort"

_RECORDS_A_SEARCH = 500


def ask(collection: Collection, groups: Sequence[Sequence[Search]], paths: str, *, scored: bool) -> list[list[Json]]:
    """Send all groups' searches together, and give the responses back in the same groups."""
    searches = [search for group in groups for search in group]
    responses = iter(collection.engine.msearch(searches, scored=scored, filter_path=paths))
    return [[next(responses) for _ in group] for group in groups]


def sorted_search(query: Json, sort: Sequence[str], size: int) -> Json:
    """A search whose hits carry only their sort values."""
    return {"query": query, "sort": sort, "size": size, "stored_fields": "_none_", "track_total_hits": False}


def sort_values(responses: Sequence[Json]) -> list[list[Any]]:
    return [hit["sort"] for response in responses for hit in hits(response)]


def visible(candidates: Candidates, *filters: Json) -> Json:
    """The pages that pass the filters and whose links this document may see."""
    return {"bool": {"filter": filters, "must_not": {"terms": {"item": candidates.unseen_items}}}}


def whole_text(text: str) -> Json:
    """BM25 with the first paragraph and the body as one text. It takes two clauses a term."""
    return {"combined_fields": {"query": text, "fields": ["lead", "body"]}}


def linkable_title(collection: Collection, candidates: Candidates) -> str:
    """The document's title as an anchor term, or "" where it has none or its language has no links."""
    task = candidates.task
    return fold_term(task.document.title or "", task.source) if task.source in collection.linked else ""


def records(collection: Collection, ids: Mapping[str, Keys[Any]], fields: Sequence[str]) -> list[Json]:
    """These fields of the records with these ids, which are given by index."""
    searches = [
        (index, {"query": {"ids": {"values": chunk}}, "size": len(chunk), "_source": fields})
        for index, values in ids.items()
        for chunk in chunks(map(str, values), _RECORDS_A_SEARCH)
    ]
    (responses,) = ask(collection, [searches], "responses.hits.hits._source", scored=False)
    return [hit["_source"] for response in responses for hit in hits(response)]


def page_fields(collection: Collection, numbers: Sequence[int], fields: Sequence[str]) -> dict[int, Json]:
    """These fields of these concepts, with their language."""
    ids: dict[str, list[int]] = {}
    for number, lang in zip(numbers, collection.languages_of(numbers), strict=True):
        ids.setdefault(collection.pages_index(lang), []).append(number)
    return {page["number"]: page for page in records(collection, ids, ["number", "lang", *fields])}
