"""KSLP's equation 3: the inner product of the document's and a translation's page's counts of character pairs."""

from collections.abc import Sequence

import numpy as np

from linker.linking.collection import Collection
from linker.linking.papers import queries
from linker.linking.papers.translations import Translations
from linker.linking.records import Flag, text_of
from linker.text.characters import Floats, Ints, Script, scripts
from linker.text.folding import fold


def translation_strengths(collection: Collection, batch: Sequence[Translations]) -> list[Floats]:
    """For each translation. It is 0 without a page."""
    numbers = sorted({concept.number for one in batch for concept in one.concepts if concept.flags & Flag.HAS_PAGE})
    pages = queries.page_fields(collection, numbers, ["lead", "body"])
    vectors = {number: _pairs(text_of(page), page["lang"]) for number, page in pages.items()}
    strengths = []
    for one in batch:
        bag = _pairs(" ".join(one.bag), one.candidates.task.target)
        products = [_dot(*bag, *vectors[page.number]) if page.number in vectors else 0 for page in one.concepts]
        strengths.append(np.array(products, float))
    return strengths


def _pairs(text: str, lang: str) -> tuple[Ints, Ints]:
    """The overlapping pairs of letters or digits, sorted, and how often each occurs."""
    codes = fold(text, lang).codes
    letters = scripts(codes) >= Script.WORD.value
    pairs = codes[:-1].astype(np.int64) << 21 | codes[1:]
    return np.unique(pairs[letters[:-1] & letters[1:]], return_counts=True)


def _dot(pairs: Ints, counts: Ints, other_pairs: Ints, other_counts: Ints) -> int:
    _, here, there = np.intersect1d(pairs, other_pairs, assume_unique=True, return_indices=True)
    return int(counts[here] @ other_counts[there])
