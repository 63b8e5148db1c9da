"""From the model's score for each pair to one calibrated probability for each concept.

The model knows what the source language's editors link. A small logistic layer over it adds the concept's other
anchors and, across languages, what the editors of the equivalent page would link. Few pages need an equivalent
to fit it, where trees would need thousands.
"""

import numpy as np

from linker.linking.learned.shortlist import Features
from linker.text.characters import Flags, Floats, Ints

Weights = dict[str, float]

_AS_THEY_ARE = ("commonness", "is_date", "target_vote", "target_closeness")
_IN_LOGS = ("concept_mentions", "document_share", "abroad_incoming", "target_incoming", "target_link_rate")
_RIDGE = 3.0
_NEWTON_STEPS = 15


def log_odds(probability: Floats) -> Floats:
    probability = probability.clip(1e-6, 1 - 1e-6)
    odds: Floats = np.log(probability / (1 - probability))
    return odds


def probability(log_odds: Floats) -> Floats:
    chance: Floats = 1 / (1 + np.exp(-log_odds.clip(-30, 30)))
    return chance


def best_rows(item: Ints, starts: Ints, scores: Floats) -> tuple[Ints, Floats]:
    """The best row of each item, and the chance that any of the item's rows is a link."""
    order = np.lexsort((starts, -scores, item))
    best = order[np.append(True, np.diff(item[order]) > 0)]
    return best, -np.expm1(np.bincount(item, np.log1p(-scores.clip(max=1 - 1e-6))))[item[best]]


def inputs(features: Features, rows: Ints, own: Floats, any_anchor: Floats) -> Features:
    """What the layer weighs for these rows. `own` is each row's score, and `any_anchor` its item's."""
    found = {
        "base": np.ones(len(rows)),
        "model": log_odds(any_anchor),
        "other_anchors": log_odds(any_anchor) - log_odds(own),
    }
    found |= {name: features[name][rows].astype(float) for name in _AS_THEY_ARE if name in features}
    found |= {name: np.log(features[name][rows].astype(float)) for name in _IN_LOGS if name in features}
    return {name: np.where(np.isfinite(values), values, 0) for name, values in found.items()}


def terms(weights: Weights, found: Features) -> Features:
    """What each input adds to the log-odds."""
    return {name: weight * found[name] for name, weight in weights.items()}


def total(weights: Weights, found: Features) -> Floats:
    summed: Floats = np.sum(list(terms(weights, found).values()), axis=0)
    return summed


def fit(found: Features, labels: Flags) -> Weights:
    """Logistic regression, drawn towards taking the model's word as it is."""
    values = np.array(list(found.values())).T
    prior = np.array([name == "model" for name in found], float)
    weights = np.zeros(len(prior))
    for _ in range(_NEWTON_STEPS):
        chance = probability(values @ weights)
        curvature = (values.T * (chance * (1 - chance))) @ values + _RIDGE * np.eye(len(weights))
        weights = weights + np.linalg.solve(curvature, values.T @ (labels - chance) - _RIDGE * (weights - prior))
    return dict(zip(found, weights.round(6).tolist(), strict=True))


def rescaled(weights: Weights, found: Features, labels: Flags) -> Weights:
    """The same ranking, with its probabilities fitted to other labels."""
    line = fit({"base": found["base"], "model": total(weights, found)}, labels)
    return {name: weight * line["model"] + line["base"] * (name == "base") for name, weight in weights.items()}
