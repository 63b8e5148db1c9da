"""KMI's link co-occurrence similarity, equation 6."""

from collections import Counter
from collections.abc import Sequence

import numpy as np

from linker.engine.transport import Json
from linker.linking.candidates import Candidates
from linker.linking.collection import Collection, hits, packed_search, packed_values
from linker.linking.papers import queries
from linker.linking.records import SAMPLE_ORDER, Column
from linker.text.characters import Floats


def link_similarity(collection: Collection, batch: Sequence[Candidates], sample: int) -> list[Floats]:
    """Of the pages that have the document's title as an anchor or link the row's concept, the share that do both."""
    searches = [_searches(collection, candidates, sample) for candidates in batch]
    answers = queries.ask(collection, searches, "responses.hits.total,responses.hits.hits.fields", scored=False)
    return [
        _overlap(collection, candidates, responses[0]) if responses else np.zeros(len(candidates))
        for candidates, responses in zip(batch, answers, strict=True)
    ]


def _searches(collection: Collection, candidates: Candidates, sample: int) -> list[queries.Search]:
    if not (title := queries.linkable_title(collection, candidates)):
        return []
    body = packed_search(queries.visible(candidates, {"term": {"anchors": title}}), sample, "packed_links")
    index = collection.pages_index(candidates.task.source)
    return [(index, body | {"sort": SAMPLE_ORDER, "track_total_hits": True})]


def _overlap(collection: Collection, candidates: Candidates, response: Json) -> Floats:
    pages = packed_values(hits(response), "packed_links")
    links = Counter(map(int, b" ".join(pages).split()))
    with_title = response["hits"]["total"]["value"]
    with_concept = candidates[collection.standing(candidates.task.source)]
    sampled = np.array([links[item] for item in candidates[Column.ITEM].tolist()], np.int64)
    both = np.minimum(sampled * with_title / max(len(pages), 1), with_concept)
    overlap: Floats = both / np.maximum(with_title + with_concept - both, 1)
    return overlap
