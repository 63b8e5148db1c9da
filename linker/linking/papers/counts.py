"""What both papers read off the counts of terms and links, and the order that they put rows in."""

import numpy as np

from linker.linking.candidates import Candidates
from linker.linking.collection import Collection
from linker.linking.records import Column, Flag, Kind
from linker.text.characters import Flags, Floats, Ints


def named(candidates: Candidates) -> Flags:
    """Whether the term is the concept's title or a redirect to it."""
    return candidates[Column.KIND] & Kind.NAME > 0


def in_vocabulary(candidates: Candidates) -> Flags:
    """The senses that the papers' vocabularies have: those of titles and of anchors."""
    return named(candidates) | (candidates[Column.SENSE_LINKS] > 0)


def has_page(candidates: Candidates) -> Flags:
    return candidates[Column.FLAGS] & Flag.HAS_PAGE > 0


def anchor_probability(collection: Collection, candidates: Candidates) -> Floats:
    """KMI's equation 1: the share of the documents with the term that have it as an anchor."""
    return _link_rate(collection, candidates, Column.LINKED_DOCUMENTS, Column.DOCUMENTS)


def global_link_score(collection: Collection, candidates: Candidates) -> Floats:
    """KSLP's GLS: the share of the term's occurrences that are anchors."""
    return _link_rate(collection, candidates, Column.LINKS, Column.OCCURRENCES)


def sense_probability(candidates: Candidates) -> Floats:
    """KMI's equation 5: the sense's share of the term's links. A term with no links is split among its titles."""
    links, names = candidates[Column.LINKS], named(candidates)
    even = names / np.maximum(candidates.by_term(names), 1)
    return np.where(links > 0, candidates[Column.SENSE_LINKS] / np.maximum(links, 1), even)


def best_of_term(candidates: Candidates, values: Floats) -> Floats:
    """For each row, the largest of these values, which are not negative, among the rows of its term."""
    best = np.zeros(len(candidates.mentions.terms))
    np.maximum.at(best, candidates.term, values)
    return best[candidates.term]


def places_in_term(candidates: Candidates, rows: Ints, scores: Floats) -> Ints:
    """Each row's place, from 0, among these rows of its term. Of equal scores, the sense with more links leads."""
    terms = candidates.term[rows]
    order = np.lexsort((candidates[Column.CONCEPT][rows], -candidates[Column.SENSE_LINKS][rows], -scores, terms))
    places = np.empty(len(rows), np.int64)
    places[order] = np.arange(len(rows)) - np.searchsorted(terms[order], terms[order])
    return places


def anchor_order(candidates: Candidates, rows: Ints, scores: Floats) -> list["np.ndarray"]:
    """Sort keys, the weightiest last: the score, then the anchor that more documents link, then the earlier one."""
    anchors = candidates.anchors.where(rows)
    return [candidates.term[rows], -anchors.ends, anchors.starts, -candidates[Column.LINKED_DOCUMENTS][rows], -scores]


def _link_rate(collection: Collection, candidates: Candidates, linked: int, seen: int) -> Floats:
    """A language without links takes the rate of the term's concepts in the best-linked language."""
    if candidates.task.source in collection.linked:
        return candidates[linked] / np.maximum(candidates[seen], 1)
    if collection.best_linked is None:
        return best_of_term(candidates, named(candidates).astype(float))
    column = collection.standing(collection.best_linked)
    linking, naming = candidates[column], candidates[column + 1]
    return best_of_term(candidates, named(candidates) * linking / np.maximum(naming, linking).clip(min=1))
