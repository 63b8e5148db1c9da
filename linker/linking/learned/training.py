"""Train the rankers on a bounded, seeded sample of the collection's pages."""

from collections.abc import Iterable, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from typing import Any

import numpy as np

from linker.errors import InputError
from linker.linking.collection import Collection
from linker.linking.hiding import Hidden
from linker.linking.learned import trees, verdict
from linker.linking.learned.features import GROUPS
from linker.linking.learned.lessons import Lesson, make_lessons
from linker.linking.learned.method import BORROWED, trainable
from linker.linking.learned.shortlist import Features
from linker.linking.pages import editions, sample_pages
from linker.linking.records import Page
from linker.linking.tasks import Progress, no_progress
from linker.streams import chunks
from linker.text.characters import Flags

DEFAULT_GROUPS = ("counts", "names", "position", "form", "overlap", "abroad", "neighbours", "target_neighbours")

_SEED = 1
_PAGES, _BORROWING_PAGES = 3000, 800
_FEWEST_PAIRS, _ENOUGH_PAIRS = 10, 100  # of a page and its equivalent, both with links
_PAGES_A_BATCH = 20
_SURE_SAMPLE = 0.05  # rows of less belief that are no links are thinned out, and weigh more for it
_JUDGED_SHARE = 3  # one page in this many is enough to fit a dozen weights
_ROUNDS = 260
_PARAMETERS = {
    "objective": "binary",
    "learning_rate": 0.085,
    "num_leaves": 63,
    "min_data_in_leaf": 50,
    "feature_fraction": 0.4,
    "lambda_l2": 10,
    "max_bin": 63,
    "deterministic": True,
    "force_col_wise": True,
    "num_threads": 1,  # several wait for each other by spinning, which takes minutes beside a busy engine
    "seed": _SEED,
    "verbosity": -1,
}


def with_groups(more: Sequence[str]) -> list[str]:
    """The default groups of features, and these."""
    if unknown := set(more) - set(GROUPS):
        raise InputError(f"there is no group of features {min(unknown)!r}: choose among {', '.join(GROUPS)}")
    return [group for group in GROUPS if group in (*DEFAULT_GROUPS, *more)]


def train_rankers(
    collection: Collection,
    progress: Progress = no_progress,
    *,
    hidden: tuple[Hidden, ...] = (),
    only: Iterable[str] | None = None,
    groups: Sequence[str] = DEFAULT_GROUPS,
    pages: int = _PAGES,
) -> dict[str, dict[str, Any]]:
    """A ranker for each language with enough links, and one for all others. `only` limits them to some sources."""
    langs = trainable(collection)
    sources = set(collection.languages if only is None else only)
    fitted = {}
    with ThreadPoolExecutor(2) as fitters:  # one ranker's trees grow while the next one's lessons are made
        for name in [lang for lang in langs if lang in sources] + [BORROWED] * bool(langs and sources - set(langs)):
            lessons = study(collection, name, pages, hidden, groups, progress)
            if any(lesson.linked.any() for lesson in lessons):
                fitted[name] = fitters.submit(fit, lessons)
    return {name: ranker.result() | {"groups": list(groups)} for name, ranker in fitted.items()}


def study(
    collection: Collection, name: str, count: int, hidden: tuple[Hidden, ...], groups: Sequence[str], progress: Progress
) -> list[Lesson]:
    """The borrowed ranker learns from the languages that do have links, with those links out of sight."""
    teachers, count = (trainable(collection), min(count, _BORROWING_PAGES)) if name == BORROWED else ([name], count)
    unseen = {item for layer in hidden for item in layer.items}
    pages = [
        page
        for lang in teachers
        for page in _sample(collection, lang, count // len(teachers))
        if page.item not in unseen
    ]
    work = partial(make_lessons, collection, groups=groups, hidden=hidden, borrows=name == BORROWED)
    lessons: list[Lesson] = []
    with ThreadPoolExecutor(2) as threads:  # one computes while the other waits for the engine
        for done, more in enumerate(threads.map(work, chunks(pages, _PAGES_A_BATCH)), 1):
            progress(f"Training the {name} ranker", min(done * _PAGES_A_BATCH, len(pages)), len(pages))
            lessons += [lesson for lesson in more if len(lesson.item)]
    return lessons


def fit(lessons: Sequence[Lesson]) -> dict[str, Any]:
    """The trees, and the weights of the layer over them within a language and across languages."""
    model = _grow_trees(lessons)
    lessons = [lesson for at, lesson in enumerate(lessons) if at % _JUDGED_SHARE == 0 or lesson.either is not None]
    with ThreadPoolExecutor(2) as threads:
        judged = list(threads.map(partial(_judge, model), lessons))
    found, exact = _joined(
        [(inputs, lesson.exact[rows]) for lesson, (rows, inputs) in zip(lessons, judged, strict=True)]
    )
    across = within = verdict.fit(found, exact)
    paired = [
        (
            {name: values[lesson.reaches[rows]] for name, values in inputs.items()},
            lesson.either[rows[lesson.reaches[rows]]],
        )
        for lesson, (rows, inputs) in zip(lessons, judged, strict=True)
        if lesson.either is not None
    ]
    if len(paired) >= _FEWEST_PAIRS:
        # Both editions decide the order. The score keeps its one meaning: the chance of just this link.
        reaches = np.concatenate([lesson.reaches[rows] for lesson, (rows, _) in zip(lessons, judged, strict=True)])
        within_reach = {name: values[reaches] for name, values in found.items()}
        both, trust = verdict.fit(*_joined(paired)), len(paired) / (len(paired) + _FEWEST_PAIRS)
        blend = {name: trust * both[name] + (1 - trust) * within[name] for name in within}
        across = verdict.rescaled(blend, within_reach, exact[reaches])
    return {"model": model, "within": within, "across": across}


def _sample(collection: Collection, lang: str, count: int) -> list[Page]:
    """Random pages and, where another language has few pages, their equivalents, which chance would miss."""
    pages = {page.concept: page for page in sample_pages(collection, lang, count, _SEED)}
    own = collection.languages[lang]["linked_pages"]
    for other in collection.linked:
        if other != lang and collection.languages[other]["linked_pages"] * count < _ENOUGH_PAIRS * own * 2:
            found = editions(collection, sample_pages(collection, other, 5 * _ENOUGH_PAIRS, _SEED))
            equivalents = [
                page for edition in found.values() for page in edition if page.lang == lang and len(page.items)
            ]
            pages |= {page.concept: page for page in equivalents[:_ENOUGH_PAIRS]}
    return list(pages.values())


def _grow_trees(lessons: Sequence[Lesson]) -> str:
    import lightgbm  # slow to load

    dice = np.random.default_rng(_SEED)
    parts = []
    for lesson in lessons:
        chance = np.where(lesson.linked, 1, (lesson.belief / _SURE_SAMPLE).clip(0.15, 1))
        kept = dice.random(len(chance)) < chance
        parts.append((lesson.values[kept], lesson.linked[kept], lesson.weight / chance[kept]))
    values, labels, weights = map(np.concatenate, zip(*parts, strict=True))
    data = lightgbm.Dataset(values, labels, weight=weights / weights.mean(), feature_name=lessons[0].names)
    return lightgbm.train(_PARAMETERS, data, _ROUNDS).model_to_string()


def _judge(model: str, lesson: Lesson) -> tuple[np.ndarray, Features]:
    scores = trees.predict(model, lesson.values)
    rows, any_anchor = verdict.best_rows(lesson.item, lesson.starts, scores)
    return rows, verdict.inputs(lesson.features, rows, scores[rows], any_anchor)


def _joined(parts: Sequence[tuple[Features, Flags]]) -> tuple[Features, Flags]:
    inputs = {name: np.concatenate([found[name] for found, _ in parts]) for name in parts[0][0]}
    return inputs, np.concatenate([labels for _, labels in parts])
