"""The stored trees, loaded once, and what each feature adds to their verdict."""

from functools import lru_cache
from typing import Any

import numpy as np

from linker.text.characters import Floats


@lru_cache(maxsize=16)
def booster(model: str) -> Any:
    import lightgbm  # slow to load

    return lightgbm.Booster(model_str=model)


def predict(model: str, values: np.ndarray) -> Floats:
    chances: Floats = booster(model).predict(values, num_threads=1)
    return chances


def contributions(model: str, values: np.ndarray) -> Floats:
    """For each row, each feature's part of the log-odds, and last the part that all rows share.

    A test on the way to a leaf is credited with the change in value that it brings. SHAP values would take a
    hundred times as long.
    """
    leaves = booster(model).predict(values, pred_leaf=True, num_threads=1)
    parts = np.zeros((len(values), values.shape[1] + 1))
    for by_leaf, reached in zip(_credits(model), leaves.T, strict=True):
        parts += by_leaf[reached]
    return parts


@lru_cache(maxsize=4)
def _credits(model: str) -> list[Floats]:
    """For each tree, a row of credits for each leaf."""
    dump = booster(model).dump_model()
    tables = []
    for tree in dump["tree_info"]:
        table = np.zeros((tree["num_leaves"], len(dump["feature_names"]) + 1))
        waiting = [(tree["tree_structure"], -1, np.zeros(table.shape[1]))]
        while waiting:
            node, feature, above = waiting.pop()
            credits = above.copy()
            credits[feature] += node.get("internal_value", node.get("leaf_value")) - above.sum()
            if "split_feature" in node:
                waiting += [(node[side], node["split_feature"], credits) for side in ("left_child", "right_child")]
            else:
                table[node.get("leaf_index", 0)] = credits
        tables.append(table)
    return tables
