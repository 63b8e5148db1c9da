"""The neighbours' vote: find the pages whose links best match a document's likely concepts, and see what they link."""

from collections.abc import Callable, Sequence

import numpy as np

from linker.engine.transport import Json
from linker.linking.collection import hits, packed_search, packed_values
from linker.linking.learned.shortlist import Features, Shortlist, margin
from linker.linking.records import Column

_NEIGHBOURS = 70
_CLUES = 80
_MOST_POSTINGS = 50_000  # that one query reads, so that hubs cannot slow it; they say little anyway
_TITLE_WEIGHT = 3.0
_LINKS_BACK = 100_000.0  # the title's weight, above the sum of all others, so that one score tells both
_MOST_PAGES = 1000
_NAMES = ("vote", "vote_margin", "share", "coherence", "closeness")


def votes(batch: Sequence[Shortlist], langs: Sequence[str | None]) -> list[Features]:
    """For each row, how the neighbours link it. `langs` has, for each document, the language whose pages vote."""
    return _ask(batch, langs, _neighbours_search, _count, _NAMES)


def outlinks(batch: Sequence[Shortlist], langs: Sequence[str | None]) -> list[Features]:
    """For each row with a page, how many of the document's likely concepts that page links, and if its title."""
    return _ask(batch, langs, _outlinks_search, _overlap, ("outlinks", "outlinks_margin", "links_back"))


def _ask(
    batch: Sequence[Shortlist],
    langs: Sequence[str | None],
    search: Callable[[Shortlist, dict[int, float]], Json],
    read: Callable[[Shortlist, str, list[Json]], Features],
    names: Sequence[str],
) -> list[Features]:
    if not batch:
        return []
    collection = batch[0].collection
    asked = {at: (lang, clues) for at, lang in enumerate(langs) if lang and (clues := _clues(batch[at], lang))}
    searches = [(collection.pages_index(lang), search(batch[at], clues)) for at, (lang, clues) in asked.items()]
    responses = collection.engine.msearch(
        searches, scored=False, filter_path="responses.hits.hits._score,responses.hits.hits.fields"
    )
    found = dict(zip(asked, map(hits, responses), strict=True))
    return [
        read(shortlist, asked[at][0], found[at])
        if found.get(at)
        else dict.fromkeys(names, np.full(len(shortlist.rows), np.nan))
        for at, shortlist in enumerate(batch)
    ]


def _clues(shortlist: Shortlist, lang: str) -> dict[int, float]:
    """The document's likeliest and most telling items, with weights in whole numbers, which add up exactly."""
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
    return dict(zip(items[clues].tolist(), np.ceil(weights[clues] * 16).tolist(), strict=True))


def _linking(shortlist: Shortlist, clues: dict[int, float]) -> Json:
    """Constant scores are the same on every engine and shard, and know nothing of hidden pages."""
    should = [
        {"constant_score": {"filter": {"term": {"linked_items": str(item)}}, "boost": weight}}
        for item, weight in clues.items()
    ]
    return {"should": should, "must_not": {"terms": {"item": shortlist.candidates.unseen_items}}}


def _neighbours_search(shortlist: Shortlist, clues: dict[int, float]) -> Json:
    by_length = {"field": "link_weight", "missing": 0}  # or lists, which link everything, would always win
    query = {"function_score": {"query": {"bool": _linking(shortlist, clues)}, "field_value_factor": by_length}}
    return packed_search(query, _NEIGHBOURS, "packed_links") | {"sort": ["_score", "number"]}


def _outlinks_search(shortlist: Shortlist, clues: dict[int, float]) -> Json:
    rows = shortlist.candidates
    items = list(dict.fromkeys(rows[Column.ITEM][np.argsort(-shortlist.belief, kind="stable")].tolist()))[:_MOST_PAGES]
    clues = clues | dict.fromkeys(rows.title[:1, Column.ITEM].tolist(), _LINKS_BACK)
    query = _linking(shortlist, clues) | {"filter": {"terms": {"item": items}}, "minimum_should_match": 1}
    return packed_search({"bool": query}, 2 * len(items), "item")


def _overlap(shortlist: Shortlist, lang: str, found: list[Json]) -> Features:
    rows = shortlist.candidates
    by_item = {hit["fields"]["item"][0]: hit["_score"] for hit in reversed(found)}
    back, overlap = np.divmod([by_item.get(item, 0.0) for item in rows[Column.ITEM].tolist()], _LINKS_BACK)
    overlap = overlap / (overlap.max() + 1)
    return {"outlinks": overlap, "outlinks_margin": margin(overlap + back, rows.term), "links_back": back}


def _count(shortlist: Shortlist, lang: str, found: list[Json]) -> Features:
    candidates, item = shortlist.candidates, shortlist.item
    items = np.empty(item.max() + 1, np.int64)
    items[item] = candidates[Column.ITEM]
    lists = packed_values(found, "packed_links")
    linked = np.fromstring(b" ".join(lists), np.int64, sep=" ")
    page = np.repeat(np.arange(len(lists)), [links.count(b" ") + 1 for links in lists])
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
