"""KSLP's two dictionaries, section 3.1: the language links first, and then the general one."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from linker.linking.candidates import Candidates
from linker.linking.collection import Collection
from linker.linking.crossing import cross
from linker.linking.papers import counts
from linker.linking.records import LONGEST_TERM, Column, Concept, Flag, Kind
from linker.text.characters import Flags, Floats, Ints
from linker.text.folding import unify_script

LARGEST_BAG = 2000


class Translations(NamedTuple):
    """The translations of all of a document's terms. Each is the title of a concept in the target language."""

    candidates: Candidates
    rows: Ints
    concepts: list[Concept]
    bag: list[str]
    """The document in the target language."""


def translate(collection: Collection, batch: Sequence[Candidates], scores: Sequence[Floats]) -> list[Translations]:
    """A long document's bag keeps the translations of the rows with the best scores."""
    arrivals = {}
    for target in sorted({candidates.task.target for candidates in batch}):
        starts = [
            one[Column.CONCEPT][_titles(collection, one) | _words(collection, one)].tolist()
            for one in batch
            if one.task.target == target
        ]
        arrivals[target] = {start: path[-1] for start, path in cross(collection, set().union(*starts), target).items()}
    return [
        _look_up(collection, candidates, arrivals[candidates.task.target], values)
        for candidates, values in zip(batch, scores, strict=True)
    ]


def _titles(collection: Collection, candidates: Candidates) -> Flags:
    unblocked: Flags = candidates[Column.FLAGS] & Flag.BLOCKED == 0
    return counts.named(candidates) & unblocked & candidates.reaches(collection, candidates.task.target)


def _words(collection: Collection, candidates: Candidates) -> Flags:
    """The general dictionary's translations, for the terms in the vocabulary of titles and anchors."""
    translated = candidates[Column.KIND] & Kind.TRANSLATION > 0
    known = candidates.by_term(counts.in_vocabulary(candidates)) > 0
    words: Flags = translated & known & collection.holds(candidates.task.target, candidates[Column.CONCEPT])
    return words


def _look_up(collection: Collection, one: Candidates, arrivals: dict[int, Concept], scores: Floats) -> Translations:
    titles = _titles(collection, one) & np.array([start in arrivals for start in one[Column.CONCEPT].tolist()], bool)
    rows = np.flatnonzero(titles | (_words(collection, one) & (one.by_term(titles) == 0)))
    rows = rows[np.lexsort(counts.anchor_order(one, rows, scores[rows]))]
    concepts = [arrivals[start] for start in one[Column.CONCEPT][rows].tolist()]
    bag = [unify_script(concept.title[:LONGEST_TERM], concept.lang) for concept in concepts[:LARGEST_BAG]]
    return Translations(one, rows, concepts, bag)
