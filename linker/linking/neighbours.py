"""The neighbours' vote: find the pages whose links best match a document's likely concepts, and see what they link."""

from binascii import a2b_base64
from collections.abc import Sequence
from typing import Any

import numpy as np

from linker.linking.collection import hits, packed_search
from linker.linking.records import Column
from linker.linking.shortlist import Features, Shortlist, margin

_NEIGHBOURS = 30
_CLUES = 50
_MOST_POSTINGS = 200_000  # that one query reads, so that hubs cannot slow it; they say little anyway
_TITLE_WEIGHT = 3.0
_NAMES = ("vote", "vote_margin", "share", "coherence", "closeness")


def votes(batch: Sequence[Shortlist], langs: Sequence[str | None]) -> list[Features]:
    """For each row, how the neighbours link it. `langs` has, for each document, the language whose pages vote."""
    searches = [_search(shortlist, lang) if lang else None for shortlist, lang in zip(batch, langs, strict=True)]
    paths = "responses.hits.hits._score,responses.hits.hits.fields"
    responses = iter(batch[0].collection.engine.msearch(list(filter(None, searches)), scored=False, filter_path=paths))
    return [
        _count(shortlist, lang, found)
        if lang and search and (found := hits(next(responses)))
        else dict.fromkeys(_NAMES, np.full(len(shortlist.rows), np.nan))
        for shortlist, lang, search in zip(batch, langs, searches, strict=True)
    ]


def _search(shortlist: Shortlist, lang: str) -> tuple[str, dict[str, Any]] | None:
    collection, candidates = shortlist.collection, shortlist.candidates
    table = np.concatenate([candidates.table, candidates.title])
    belief = np.append(shortlist.belief * np.sqrt(shortlist.mentions), np.full(len(candidates.title), _TITLE_WEIGHT))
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
    body = packed_search(query, _NEIGHBOURS, "packed_links") | {"sort": ["_score", "number"]}
    return collection.pages_index(lang), body


def _count(shortlist: Shortlist, lang: str, found: list[dict[str, Any]]) -> Features:
    candidates, item = shortlist.candidates, shortlist.item
    items = np.empty(item.max() + 1, np.int64)
    items[item] = candidates[Column.ITEM]
    lists = [np.fromstring(a2b_base64(hit["fields"]["packed_links"][0] + "=="), np.int64, sep=" ") for hit in found]
    linked = np.concatenate(lists)
    page = np.repeat(np.arange(len(lists)), [len(links) for links in lists])
    place = np.searchsorted(items, linked).clip(max=len(items) - 1)
    known = items[place] == linked
    links = np.zeros((len(items), len(lists)))
    links[place[known], page[known]] = 1
    scores = np.array([hit["_score"] for hit in found], np.float32).astype(float)
    weights = (scores / scores[0]) ** 2
    voters = links.sum(axis=1)
    vote = (links @ weights / weights.sum())[item]
    # Coherence: the mean cosine, over the neighbours' links, with the document's other likely concepts.
    unit = links / np.sqrt(np.maximum(voters, 1))[:, None]
    likely = np.bincount(item, shortlist.belief).clip(max=1)
    coherence = (unit @ (likely @ unit) - likely * (voters > 0)) / likely.sum()
    share = voters[item] / (candidates[shortlist.collection.standing(lang)] + 1)
    values = (vote, margin(vote, candidates.term), share, coherence[item], (links * weights).max(axis=1)[item])
    return dict(zip(_NAMES, values, strict=True))
