"""Take pages back out of the counts, so that training and backtests never see the links that they predict."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from linker.linking.collection import Collection
from linker.linking.records import Column, Page
from linker.text.characters import Ints
from linker.text.counting import count_terms
from linker.text.folding import fold_terms
from linker.text.lexicon import TERM, hash_terms

_NUMBER_BITS = 27


def term_keys(place: int, numbers: Ints) -> Ints:
    """A term's number in its lexicon, made unique across languages."""
    return place << _NUMBER_BITS | numbers


def language_places(keys: Ints) -> Ints:
    """The place that `term_keys` was given for each key."""
    return keys >> _NUMBER_BITS


def sense_keys(terms: Ints, concepts: Ints) -> Ints:
    return terms << 30 | concepts


def anchor_keys(collection: Collection, page: Page) -> Ints:
    """The key of each link's term, or -1 for an anchor that is no term."""
    numbers, bits = collection.lexicon(page.lang).find(hash_terms(fold_terms(page.anchors(), page.lang)))
    return np.where(bits & TERM, term_keys(collection.places[page.lang], numbers), -1)


class Tally:
    """Rows of counts, summed by key."""

    def __init__(self, parts: Sequence[tuple[Ints, Ints]], width: int = 1) -> None:
        last = (np.array([np.iinfo(np.int64).max]), np.zeros((1, width), np.int64))  # ends every search
        keys, rows = map(np.concatenate, zip(*parts, last, strict=True))
        self._keys, places = np.unique(keys, return_inverse=True)
        self._rows = np.zeros((len(self._keys), width), np.int64)
        np.add.at(self._rows, places, rows)

    def at(self, keys: Ints) -> Ints:
        places = np.searchsorted(self._keys, keys)
        rows: Ints = self._rows[places] * (self._keys[places] == keys)[:, None]
        return rows


@dataclass(frozen=True)
class Hidden:
    """What some pages added to the counts."""

    items: list[int]
    """Queries must leave out the pages of these items."""
    appearances: Tally
    anchors: Tally
    senses: Tally
    incoming: Tally

    @classmethod
    def of(cls, collection: Collection, pages: Sequence[Page]) -> "Hidden":
        appearances, anchors, senses, incoming = [], [], [], []
        for page in pages:
            place = collection.places[page.lang]
            numbers, counts = count_terms([page.text], collection.lexicon(page.lang), page.lang)
            appearances.append((term_keys(place, numbers), counts))
            keys = anchor_keys(collection, page)
            terms, links = np.unique(keys, return_counts=True)
            anchors.append((terms, np.stack([np.ones_like(links), links], axis=1)))
            senses.append((sense_keys(keys, page.concepts), np.ones((len(keys), 1), np.int64)))
            items = np.unique(page.items)
            incoming.append((place << 32 | items, np.ones((len(items), 1), np.int64)))
        own = sorted({page.item for page in pages})
        return cls(own, Tally(appearances, 3), Tally(anchors, 2), Tally(senses), Tally(incoming))

    def subtract(self, collection: Collection, table: Ints, keys: Ints) -> None:
        """Change a table of senses in place. `keys` has the term of each row."""
        table[:, Column.DOCUMENTS : Column.CAPITALISED + 1] -= self.appearances.at(keys)
        table[:, Column.LINKED_DOCUMENTS : Column.LINKS + 1] -= self.anchors.at(keys)
        table[:, Column.SENSE_LINKS] -= self.senses.at(sense_keys(keys, table[:, Column.CONCEPT]))[:, 0]
        for lang in collection.linked:
            place, column = collection.places[lang], collection.standing(lang)
            table[:, column] -= self.incoming.at(place << 32 | table[:, Column.ITEM])[:, 0]
            table[:, column + 1] -= self.appearances.at(term_keys(place, table[:, column + 2]))[:, 0]
