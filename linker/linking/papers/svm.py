"""A linear support vector machine on standardised features."""

from collections.abc import Mapping
from typing import NamedTuple

import numpy as np

from linker.text.characters import Flags, Floats


class Svm(NamedTuple):
    means: dict[str, float]
    weights: dict[str, float]
    """For each unit of a feature above its mean."""
    base: float

    def shares(self, features: Mapping[str, Floats]) -> dict[str, Floats]:
        """What each feature adds to each row's margin."""
        shares = {name: (features[name] - mean) * self.weights[name] for name, mean in self.means.items()}
        return shares | {"base": np.full_like(next(iter(shares.values())), self.base)}


def fit(features: Mapping[str, Floats], labels: Flags, cost: float) -> Svm:
    """Minimise |w|² / 2 + cost * sum(max(0, 1 - y (w x + b))²), where y is 1 for a link and -1 otherwise."""
    from scipy.optimize import minimize  # slow to load

    values, signs = np.column_stack(list(features.values())), np.where(labels, 1.0, -1.0)
    means, scales = values.mean(axis=0), np.where(np.ptp(values, axis=0) > 0, values.std(axis=0), np.inf)
    signed = np.column_stack([(values - means) / scales, np.ones(len(values))]) * signs[:, None]

    def loss(weights: Floats) -> tuple[float, Floats]:
        slack, penalised = np.maximum(1 - signed @ weights, 0), np.append(weights[:-1], 0)
        return penalised @ penalised / 2 + cost * slack @ slack, penalised - 2 * cost * slack @ signed

    *weights, base = minimize(loss, np.zeros(signed.shape[1]), jac=True, method="L-BFGS-B", tol=1e-12).x.tolist()
    named = (dict(zip(features, column.tolist(), strict=True)) for column in (means, weights / scales))
    return Svm(next(named), next(named), base)
