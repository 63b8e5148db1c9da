"""Stored pages, for training and backtests."""

import random
from collections.abc import Sequence
from typing import Any

from linker.linking.collection import Collection, hits
from linker.linking.records import DRAWS, SAMPLE_ORDER, Page
from linker.streams import chunks

_PAGES_A_SEARCH = 200


def sample_pages(collection: Collection, lang: str, count: int, seed: int = 0) -> list[Page]:
    """A seeded sample of the pages with links. The seed picks where to start in their draws."""
    start = random.Random(seed).randrange(DRAWS)
    pages: list[Page] = []
    for bounds in ({"gte": start}, {"lt": start}) if lang in collection.linked else ():
        body: dict[str, Any] = {
            "query": {"range": {"draw": bounds}},
            "sort": SAMPLE_ORDER,
            "_source": Page.FIELDS,
        }
        while len(pages) < count:
            size = min(_PAGES_A_SEARCH, count - len(pages))
            found = hits(collection.engine.search(collection.pages_index(lang), body | {"size": size}))
            pages.extend(Page.of(hit["_source"]) for hit in found)
            if len(found) < size:
                break
            body["search_after"] = found[-1]["sort"]
    return pages


def editions(collection: Collection, pages: Sequence[Page]) -> dict[int, list[Page]]:
    """By item, these pages and their equivalents in every language that has links."""
    found: dict[int, dict[int, Page]] = {page.item: {} for page in pages}
    for page in pages:
        found[page.item][page.concept] = page
    for chunk in chunks(pages, _PAGES_A_SEARCH):
        query = {
            "filter": {"terms": {"item": [page.item for page in chunk]}},
            "must_not": {"ids": {"values": [str(page.concept) for page in chunk]}},
        }
        body = {"query": {"bool": query}, "size": 10 * _PAGES_A_SEARCH, "_source": Page.FIELDS}
        searches = [(collection.pages_index(lang), body) for lang in collection.linked]
        for response in collection.engine.msearch(searches, scored=False):
            for hit in hits(response):
                if "lead" in hit["_source"]:
                    page = Page.of(hit["_source"])
                    found[page.item][page.concept] = page
    return {item: [by_number[number] for number in sorted(by_number)] for item, by_number in found.items()}
