"""KMI's two features from the category graph. One root stands above the categories that have no parent."""

from collections.abc import Collection as Keys
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from linker.linking.candidates import Candidates
from linker.linking.collection import Collection
from linker.linking.papers import queries
from linker.linking.papers.counts import has_page
from linker.linking.records import Column
from linker.text.characters import Floats, Ints

MOST_LEVELS = 4
"""That a path climbs from a page, a request each, before it goes straight to the root."""

_ROOT = ""


class Category(NamedTuple):
    depth: int = 1
    parents: Sequence[str] = ()


Graph = dict[str, Category]
"""By language and name, as in "en:Drinks"."""


def category_features(
    collection: Collection, batch: Sequence[Candidates], wanted: Sequence[Ints]
) -> list[dict[str, Floats]]:
    """Generality and category distance of the wanted rows. A page in no category is as deep and as far as can be."""

    def fetch(numbers: list[int]) -> dict[int, list[str]]:
        pages = queries.page_fields(collection, numbers, ["categories"])
        return {number: _keys(page["lang"], page.get("categories", ())) for number, page in pages.items()}

    pairs = list(zip(batch, wanted, strict=True))
    numbers = {number for one, rows in pairs for number in one[Column.CONCEPT][rows[has_page(one)[rows]]].tolist()}
    of_concept = collection.remember("page categories", numbers, fetch)
    of_document = [_keys(one.task.source, one.task.document.categories) for one in batch]
    graph = _ancestors(collection, set().union(*of_concept.values(), *of_document))
    above = {number: _steps_up(graph, keys) for number, keys in of_concept.items()}
    features = []
    for (candidates, rows), keys in zip(pairs, of_document, strict=True):
        deepest, own = _deepest(collection, candidates.task.source) + 1, _steps_up(graph, keys)
        pages = [above.get(number, {}) for number in candidates[Column.CONCEPT][rows].tolist()]
        depths = [page.get(_ROOT, deepest) for page in pages]
        paths = [min((own[key] + page[key] for key in own.keys() & page), default=2 * deepest) for page in pages]
        features.append({"generality": np.array(depths, float), "category_distance": np.array(paths) / (2 * deepest)})
    return features


def _keys(lang: str, names: Sequence[str]) -> list[str]:
    return [f"{lang}:{name}" for name in names]


def _deepest(collection: Collection, lang: str) -> int:
    return int(collection.languages[lang].get("category_depth", 1))


def _ancestors(collection: Collection, keys: set[str]) -> Graph:
    def fetch(missing: list[str]) -> Graph:
        ids = [key for key in missing if _deepest(collection, key.partition(":")[0]) > 1]
        index, fields = collection.generation.name("categories"), ["lang", "name", "depth", "parents"]
        return dict.fromkeys(missing, Category()) | {
            f"{found['lang']}:{found['name']}": Category(found["depth"], _keys(found["lang"], found["parents"]))
            for found in queries.records(collection, {index: ids}, fields)
        }

    graph: Graph = {}
    for _ in range(MOST_LEVELS):
        graph |= collection.remember("categories", keys, fetch)
        keys = {parent for key in keys for parent in graph[key].parents if parent not in graph}
    return graph


def _steps_up(graph: Graph, keys: Keys[str]) -> dict[str, int]:
    """The steps from a page in these categories to each category above it, and to the root."""
    steps = {_ROOT: 1 + min(graph[key].depth for key in keys)} if keys else {}
    for level in range(1, MOST_LEVELS + 1):
        steps |= dict.fromkeys(keys, level)
        keys = {parent for key in keys for parent in graph[key].parents if parent not in steps}
    return steps
