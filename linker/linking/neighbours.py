"""The neighbours' vote: find the pages whose links best match a document's likely concepts, and see what they link."""

from binascii import a2b_base64
from collections.abc import Sequence
from typing import Any

import numpy as np

from linker.linking.candidates import Candidates
from linker.linking.collection import Collection, hits, packed_search
from linker.linking.records import Column
from linker.text.characters import Floats, Ints

NEIGHBOURS = 30
_CLUES = 50
_MOST_POSTINGS = 200_000  # that one query reads, so that hubs cannot slow it; they say little anyway
_TITLE_WEIGHT = 3.0
_CORE = 30

Question = tuple[Candidates, Floats, str | None]
"""A document, how likely each of its rows is, and the language whose pages vote."""


def votes(collection: Collection, questions: Sequence[Question]) -> list[dict[str, Floats]]:
    """For each row: the weighted share of the neighbours that link it, and its ties to the likeliest other concepts."""
    searches = [_search(collection, *question) for question in questions]
    paths = "responses.hits.hits._score,responses.hits.hits.fields"
    responses = iter(collection.engine.msearch(list(filter(None, searches)), scored=False, filter_path=paths))
    return [
        _count(collection, question, hits(next(responses)) if search else [])
        for question, search in zip(questions, searches, strict=True)
    ]


def _search(
    collection: Collection, candidates: Candidates, belief: Floats, lang: str | None
) -> tuple[str, dict[str, Any]] | None:
    if lang is None:
        return None
    table = np.concatenate([candidates.table, candidates.title])
    mentions = np.bincount(candidates.spots.terms)[candidates.term]
    belief = np.append(belief * np.sqrt(mentions), np.full(len(candidates.title), _TITLE_WEIGHT))
    items, firsts, item_of = np.unique(table[:, Column.ITEM], return_index=True, return_inverse=True)
    incoming = table[firsts, collection.standing(lang)]
    pages = collection.languages[lang]["linked_pages"]
    weights = np.sqrt(np.bincount(item_of, belief)) * np.log((pages + 1) / (incoming + 1)) * (incoming > 0)
    clues = np.argsort(-weights, kind="stable")[:_CLUES]
    clues = clues[weights[clues] > 0]
    clues = clues[np.argsort(incoming[clues], kind="stable")]
    clues = clues[np.cumsum(incoming[clues]) <= _MOST_POSTINGS]
    if not len(clues):
        return None
    # Constant scores are the same on every engine and shard, and know nothing of hidden pages.
    should = [
        {"constant_score": {"filter": {"term": {"linked_items": str(item)}}, "boost": weight}}
        for item, weight in zip(items[clues].tolist(), np.ceil(weights[clues] * 16).tolist(), strict=True)
    ]
    matching = {"bool": {"should": should, "must_not": {"terms": {"item": candidates.unseen_items}}}}
    query = {"function_score": {"query": matching, "field_value_factor": {"field": "link_weight", "missing": 0}}}
    body = packed_search(query, NEIGHBOURS, "packed_links") | {"sort": ["_score", "number"]}
    return collection.pages_index(lang), body


def _count(collection: Collection, question: Question, found: list[dict[str, Any]]) -> dict[str, Floats]:
    candidates, belief, lang = question
    if lang is None or not found:
        return dict.fromkeys(("vote", "share", "coherence", "closeness"), np.full(len(candidates), np.nan))
    items, item_of = np.unique(candidates[Column.ITEM], return_inverse=True)
    lists: list[Ints] = [
        np.fromstring(a2b_base64(hit["fields"]["packed_links"][0] + "=="), np.int64, sep=" ") for hit in found
    ]
    linked = np.concatenate(lists)
    page = np.repeat(np.arange(len(lists)), [len(links) for links in lists])
    place = np.searchsorted(items, linked).clip(max=len(items) - 1)
    known = items[place] == linked
    links = np.zeros((len(items), len(lists)))
    links[place[known], page[known]] = 1
    scores = np.array([hit["_score"] for hit in found], np.float32).astype(np.float64)
    weights = (scores / scores[0]) ** 2
    voters = links.sum(axis=1)
    # Coherence: the mean cosine, over the neighbours' links, with the document's other likely concepts.
    unit = links / np.sqrt(np.maximum(voters, 1))[:, None]
    likely = np.bincount(item_of, belief).clip(max=1)
    coherence = ((unit * (likely @ unit)).sum(axis=1) - likely * (voters > 0)) / (likely.sum() + 1e-9)
    return {
        "vote": (links @ weights / weights.sum())[item_of],
        "share": voters[item_of] / (candidates[collection.standing(lang)] + 1),
        "coherence": coherence[item_of],
        "closeness": (links * weights).max(axis=1)[item_of],
    }
