"""The features of KMI's learned ranking, section 2.6."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from linker.linking.candidates import Candidates
from linker.linking.collection import Collection
from linker.linking.papers.categories import category_features
from linker.text.characters import Floats, Ints

FEATURES = (
    "generality",
    "category_distance",
    "tfidf",
    "anchor_probability",
    "similarity",
    "first_position",
    "last_position",
    "mean_position",
    "position_distance",
)


class Senses(NamedTuple):
    """Some of a document's rows after disambiguation."""

    candidates: Candidates
    rows: Ints
    places: Ints
    """0 for an anchor's best sense, 1 for its second, and so on."""
    signals: dict[str, Floats]


def with_features(collection: Collection, batch: Sequence[Senses]) -> list[Senses]:
    """The same senses, with all the features among their signals."""
    found = category_features(collection, [one.candidates for one in batch], [one.rows for one in batch])
    return [
        senses._replace(signals=senses.signals | categories | _from_mentions(collection, senses))
        for senses, categories in zip(batch, found, strict=True)
    ]


def _from_mentions(collection: Collection, senses: Senses) -> dict[str, Floats]:
    candidates, lang = senses.candidates, senses.candidates.task.source
    spots, terms = candidates.spots, candidates.term[senses.rows]
    firsts, afters = np.searchsorted(spots.terms, terms), np.searchsorted(spots.terms, terms, side="right")
    positions, frequency = spots.starts / max(len(candidates.mentions.text), 1), afters - firsts
    linking = candidates[collection.standing(lang)][senses.rows]
    return {
        "tfidf": frequency * np.log(collection.languages[lang]["pages"] / np.maximum(linking, 1)),
        "first_position": positions[firsts],
        "last_position": positions[afters - 1],
        "mean_position": np.bincount(spots.terms, positions)[terms] / frequency,
        "position_distance": positions[afters - 1] - positions[firsts],
    }
