"""Train the rankers on the collection's own links, each page seen as if it were not in the collection."""

import random
from collections.abc import Iterable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, replace
from typing import Any

import numpy as np

from linker.linking.candidates import gather
from linker.linking.collection import Collection, chunks
from linker.linking.features import GROUPS, Shortlist, compute, group_max
from linker.linking.hiding import Hidden, anchor_keys, sense_keys
from linker.linking.learned import BORROWED, matrix, shortlist, trainable, with_lender
from linker.linking.pages import editions, sample_pages
from linker.linking.records import Column, Page
from linker.linking.tasks import Progress, Task, no_progress
from linker.links import Document
from linker.text.characters import Flags, Ints

PAGES = 1000
"""Of each language."""

_SEED = 1
_LONGEST_TEXT = 30_000
_PAGES_A_BATCH = 20
_ROUNDS = 200
_PARAMETERS = {
    "objective": "binary",
    "learning_rate": 0.1,
    "num_leaves": 40,
    "min_data_in_leaf": 50,
    "feature_fraction": 0.6,
    "lambda_l2": 10,
    "max_bin": 127,
    "deterministic": True,
    "force_col_wise": True,
    "seed": _SEED,
    "verbosity": -1,
}


@dataclass(frozen=True)
class Lesson:
    """A page to link, with the answers."""

    task: Task
    page: Page
    items: Ints
    """Linked by the page, or by its equivalent in the target language."""


@dataclass(frozen=True)
class Examples:
    names: list[str]
    values: "np.ndarray"
    labels: Flags


def train_rankers(
    collection: Collection,
    progress: Progress = no_progress,
    *,
    hidden: tuple[Hidden, ...] = (),
    only: Iterable[str] | None = None,
    groups: Sequence[str] = tuple(GROUPS),
    pages: int = PAGES,
) -> dict[str, dict[str, Any]]:
    """A ranker for each language with enough links, and one for all others. `only` limits them to some sources."""
    langs = trainable(collection)
    sources = set(collection.languages if only is None else only)
    names = [lang for lang in langs if lang in sources] + [BORROWED] * bool(langs and sources - set(langs))
    rankers = {}
    for name in names:
        examples = list(gather_examples(collection, name, hidden, groups, pages, progress))
        labels = np.concatenate([np.zeros(0, np.bool_), *(one.labels for one in examples)])
        if labels.any() and not labels.all():
            rankers[name] = {"model": fit(examples), "groups": list(groups), "pages": len(examples)}
    return rankers


def gather_examples(
    collection: Collection,
    name: str,
    hidden: tuple[Hidden, ...],
    groups: Sequence[str],
    count: int,
    progress: Progress,
) -> Iterator[Examples]:
    # The borrowed ranker learns from languages that do have links, with those links out of sight.
    langs = trainable(collection)
    teachers = [name] if name != BORROWED else langs
    unseen = {item for layer in hidden for item in layer.items}
    pages = [
        page
        for lang in teachers
        for page in sample_pages(collection, lang, count // len(teachers), _SEED)
        if page.item not in unseen
    ]

    def work(batch: list[Page]) -> list[Examples]:
        found = editions(collection, batch)
        lessons = [_lesson(collection, page, found[page.item], hidden, name == BORROWED) for page in batch]
        return _examples(collection, lessons, groups)

    with ThreadPoolExecutor(2) as threads:  # one computes while the other waits for the engine
        for done, examples in enumerate(threads.map(work, chunks(pages, _PAGES_A_BATCH)), 1):
            progress(f"Training the {name} ranker", min(done * _PAGES_A_BATCH, len(pages)), len(pages))
            yield from examples


def fit(examples: Sequence[Examples]) -> str:
    import lightgbm  # slow to load

    values, labels = np.concatenate([one.values for one in examples]), np.concatenate([one.labels for one in examples])
    data = lightgbm.Dataset(values, labels, feature_name=examples[0].names)
    return lightgbm.train(_PARAMETERS, data, _ROUNDS).model_to_string()


def _lesson(collection: Collection, page: Page, pages: list[Page], hidden: tuple[Hidden, ...], borrows: bool) -> Lesson:
    """Vary the pages as users' documents vary: any target, with or without a title, whole or one paragraph."""
    dice = random.Random(f"{page.lang}:{page.title}")
    others = sorted({other.lang for other in pages if len(other.items)} - {page.lang})
    target = dice.choice(others) if others and dice.random() < 0.85 else dice.choice([page.lang, *collection.linked])
    text, roll = page.text[:_LONGEST_TEXT], dice.random()
    if roll < 0.15:
        text = dice.choice([line for line in text.split("\n") if len(line) > 80] or [text])
    document = Document(text, text, title=page.title if roll > 0.35 else None)
    task = with_lender(collection, Task(document, page.lang, target, dates=True))
    task = replace(task, hidden=(*hidden, Hidden.of(collection, pages)), crosses=target in others)
    if borrows:
        task = replace(task, lender=task.lender or page.lang, unlinked=True, textless=dice.random() < 0.5)
    items = np.concatenate([other.items for other in pages if other is page or page.lang != other.lang == target])
    return Lesson(task, page, items)


def _examples(collection: Collection, lessons: list[Lesson], groups: Sequence[str]) -> list[Examples]:
    shortlists = [shortlist(collection, found)[1] for found in gather(collection, [lesson.task for lesson in lessons])]
    kept = [(lesson, short) for lesson, short in zip(lessons, shortlists, strict=True) if len(short.candidates)]
    examples = []
    for (lesson, short), features in zip(kept, compute([short for _, short in kept], groups), strict=True):
        rows = np.flatnonzero(short.candidates.allowed & (short.candidates[Column.ITEM] != lesson.page.item))
        examples.append(Examples(list(features), matrix(features, rows), _labels(lesson, short)[rows]))
    return examples


def _labels(lesson: Lesson, short: Shortlist) -> Flags:
    """The page's own links; and for a linked item with none of its anchors among the rows, its likeliest row."""
    rows, page = short.candidates, lesson.page
    links = sense_keys(anchor_keys(short.collection, page), page.items)
    exact = np.isin(sense_keys(rows.mentions.keys[rows.term], rows[Column.ITEM]), links)
    likeliest = short.belief == group_max(short.belief, short.item)
    unmatched = np.bincount(short.item, exact)[short.item] == 0
    labels: Flags = exact | (np.isin(rows[Column.ITEM], lesson.items) & unmatched & likeliest)
    return labels
