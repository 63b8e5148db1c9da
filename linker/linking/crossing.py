"""The language step: a breadth-first search over the language links, for many concepts at once."""

from collections.abc import Collection as Keys
from functools import cache

from linker.linking.collection import Collection
from linker.linking.records import PIVOTS, Concept, Flag

MOST_HOPS = 4

Path = tuple[Concept, ...]


def cross(collection: Collection, numbers: Keys[int], target: str, *, guess: bool = False) -> dict[int, Path]:
    """The shortest path from each concept to its equivalent, for those that have one.

    A path enters no language twice. That ends cycles, and keeps two tables that disagree from leading to another
    concept. With `guess`, it may take the links that the dictionaries suggest.
    """
    frontiers: dict[int, list[Path]] = {number: [(start,)] for number, start in collection.concepts(numbers).items()}
    found = {number: paths[0] for number, paths in frontiers.items() if paths[0][0].lang == target}
    seen = {number: {number} for number in frontiers}
    for hop in range(MOST_HOPS):
        frontiers = {number: paths for number, paths in frontiers.items() if paths and number not in found}
        arrivals = _advance(collection, frontiers, seen, target, guess, arriving=True)
        for number, paths in arrivals.items():
            if whole := [path for path in paths if not path[-1].flags & Flag.BLOCKED]:
                found[number] = whole[0]
        frontiers = {number: paths for number, paths in frontiers.items() if number not in found}
        if not frontiers or hop == MOST_HOPS - 1:
            break
        frontiers = _advance(collection, frontiers, seen, target, guess, arriving=False)
    return found


def _advance(
    collection: Collection,
    frontiers: dict[int, list[Path]],
    seen: dict[int, set[int]],
    target: str,
    guess: bool,
    *,
    arriving: bool,
) -> dict[int, list[Path]]:
    """Extend every path by one link, into the target language or into a pivot, with one request."""
    steps: dict[int, list[tuple[Path, int]]] = {}
    for number, paths in frontiers.items():
        steps[number] = []
        for path in paths:
            edges = [edge for edge in path[-1].equivalents if (edge[1] == target) == arriving and guess >= edge[2]]
            if not arriving:
                behind = {concept.lang for concept in path}
                edges = sorted((edge for edge in edges if edge[1] not in behind), key=lambda edge: _order(edge[1]))
            for equivalent, _, _ in edges:
                if equivalent not in seen[number]:
                    seen[number].add(equivalent)
                    steps[number].append((path, equivalent))
    concepts = collection.concepts([equivalent for taken in steps.values() for _, equivalent in taken])
    return {number: [(*path, concepts[equivalent]) for path, equivalent in taken] for number, taken in steps.items()}


@cache
def _order(lang: str) -> tuple[int, str]:
    return (PIVOTS.index(lang) if lang in PIVOTS else len(PIVOTS)), lang
