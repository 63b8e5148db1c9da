"""The smoothed prior: KMI's steps with smoothed counts, for a collection that has no trained ranker."""

from collections.abc import Sequence

import numpy as np

from linker.linking.candidates import Candidates
from linker.linking.collection import Collection
from linker.linking.learned import priors
from linker.linking.similarity import lead_similarity
from linker.linking.tasks import Ranking

_LEAST_ANCHOR_PROBABILITY = 0.001
_COVERED = 0.3


def rank_by_prior(collection: Collection, batch: Sequence[Candidates]) -> list[Ranking]:
    """A term's anchor probability, shared among its senses half by commonness and half by BM25. Not yet sorted."""
    ambiguous = [candidates.by_term(1.0 * candidates.allowed) > 1 for candidates in batch]
    rankings = []
    for candidates, similarity in zip(batch, lead_similarity(collection, batch, ambiguous), strict=True):
        commonness, probability = priors.commonness(candidates), priors.anchor_probability(candidates)
        similarity = np.nan_to_num(similarity) ** 2  # squared, as any two texts share some words
        total = candidates.by_term(similarity)
        context = np.divide(similarity, total, out=commonness.copy(), where=total > 0)
        # "tea" is no link in "green tea".
        chance = (priors.belief(collection, candidates) / commonness).clip(max=1) * np.where(
            candidates.covered, _COVERED, 1
        )
        chance *= priors.crossing_certainty(collection, candidates)
        rows = np.flatnonzero(candidates.allowed & (probability > _LEAST_ANCHOR_PROBABILITY))
        signals = {"anchor_probability": probability[rows], "commonness": commonness[rows], "context": context[rows]}
        shares = {name: chance[rows] * signals[name] / 2 for name in ("commonness", "context")}
        rankings.append(Ranking(rows, shares["commonness"] + shares["context"], signals, shares))
    return rankings
