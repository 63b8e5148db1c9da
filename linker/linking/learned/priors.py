"""What the counts alone say of each candidate."""

import numpy as np

from linker.linking.candidates import Candidates
from linker.linking.collection import Collection
from linker.linking.records import Column, Kind
from linker.text.characters import Floats


def anchor_probability(candidates: Candidates) -> Floats:
    """The share of the documents with the term that link it, smoothed for rare terms."""
    return (candidates[Column.LINKED_DOCUMENTS] + 0.3) / (candidates[Column.DOCUMENTS] + 2)


def name_strength(candidates: Candidates) -> Floats:
    """How firmly the term names the concept, links aside."""
    kind = candidates[Column.KIND]
    return np.where(kind & Kind.NAME, 1.0, np.where(kind & (Kind.VARIANT | Kind.SYNONYM), 0.3, 0.1 * (kind > 0)))


def commonness(candidates: Candidates) -> Floats:
    """The sense's share of the term's links, with a name counting as one more link."""
    weight = candidates[Column.SENSE_LINKS] + name_strength(candidates)
    share: Floats = weight / np.maximum(candidates.by_term(weight), 1)
    return share


def link_rate(collection: Collection, candidates: Candidates, langs: list[str]) -> Floats:
    """In these languages, the share of the pages that name the row's item which also link it."""
    incoming, named = standing(collection, candidates, langs)
    rate: Floats = (incoming + 0.3) / (np.maximum(named, incoming) + 2)
    return rate


def standing(collection: Collection, candidates: Candidates, langs: list[str]) -> tuple[Floats, Floats]:
    """In these languages, the pages that link each row's item and the pages that name it."""
    columns = np.array([collection.standing(lang) for lang in langs], np.int64)
    return candidates.table[:, columns].sum(axis=1, dtype=float), candidates.table[:, columns + 1].sum(
        axis=1, dtype=float
    )


def belief(collection: Collection, candidates: Candidates) -> Floats:
    """A first guess at each row's chance of being a link, with the lender's counts where the source's are thin."""
    own = anchor_probability(candidates) * commonness(candidates)
    lender = candidates.task.lender
    if lender is None:
        return own
    borrowed = link_rate(collection, candidates, [lender]) * name_strength(candidates) * ~candidates.lent
    lengths = np.minimum(candidates.anchors.ends - candidates.anchors.starts, 4) / 4  # short matches are often chance
    likelier: Floats = np.maximum(own, borrowed) * lengths
    return likelier


def crossing_certainty(collection: Collection, candidates: Candidates) -> Floats:
    """A link that only the dictionary can carry across is less sure.

    A sole translation agrees with a known language link nine times in ten, and the missing ones are harder.
    """
    return np.where(candidates.reaches(collection, candidates.task.target), 1, 0.7)
