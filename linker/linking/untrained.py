"""The smoothed prior: KMI's steps with smoothed counts, for a collection that has no trained ranker."""

from collections.abc import Sequence

import numpy as np

from linker.linking import priors
from linker.linking.candidates import Candidates
from linker.linking.collection import Collection
from linker.linking.similarity import lead_similarity
from linker.linking.tasks import Ranking

_LEAST_ANCHOR_PROBABILITY = 0.001


def rank_by_prior(collection: Collection, batch: Sequence[Candidates]) -> list[Ranking]:
    """A term's anchor probability, shared among its senses half by commonness and half by BM25. Not yet sorted."""
    ambiguous = [candidates.by_term(1.0 * candidates.allowed) > 1 for candidates in batch]
    rankings = []
    for candidates, similarity in zip(batch, lead_similarity(collection, batch, ambiguous), strict=True):
        commonness, probability = priors.commonness(candidates), priors.anchor_probability(candidates)
        similarity = np.nan_to_num(similarity) ** 2  # squared, as any two texts share some words
        total = candidates.by_term(similarity)
        context = np.divide(similarity, total, out=commonness.copy(), where=total > 0)
        scores = (priors.belief(collection, candidates) / commonness * (commonness + context) / 2).clip(max=1)
        rows = np.flatnonzero(candidates.allowed & (probability > _LEAST_ANCHOR_PROBABILITY))
        signals = {"anchor_probability": probability[rows], "commonness": commonness[rows], "context": context[rows]}
        rankings.append(Ranking(rows, scores[rows], signals))
    return rankings
