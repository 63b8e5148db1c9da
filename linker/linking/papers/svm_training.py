"""Train KMI's ranker on first use, on the collection's own links, and keep it for as long as the build."""

import hashlib
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from typing import NamedTuple

import numpy as np
import orjson

from linker.linking.candidates import Candidates, gather
from linker.linking.collection import Collection
from linker.linking.hiding import Hidden
from linker.linking.lexicons import cache_folder
from linker.linking.pages import sample_pages
from linker.linking.papers.ranking_features import Senses, with_features
from linker.linking.papers.svm import Svm, fit
from linker.linking.records import Column
from linker.linking.tasks import Task
from linker.links import Document
from linker.streams import chunks
from linker.text.characters import Flags

_LONGEST_TEXT = 30_000
_PAGES_A_BATCH = 20

Disambiguate = Callable[[Collection, Sequence[Candidates]], list[Senses]]


class Training(NamedTuple):
    disambiguate: Disambiguate
    features: Sequence[str]
    pages: int
    seed: int
    cost: float
    name: str
    """Differs between any two settings that give different rankers."""


def ranker_for(collection: Collection, task: Task, training: Training) -> Svm | None:
    """The ranker of the task's language that has seen none of its hidden pages, if there are links to learn from."""
    unseen = sorted({item for layer in task.hidden for item in layer.items})
    key = hashlib.sha256(orjson.dumps([training.name, task.source, unseen])).hexdigest()[:16]
    file = cache_folder(collection.generation) / f"kmi-{key}.json"

    def load_or_train(_: list[str]) -> dict[str, list[Svm]]:
        with suppress(OSError, ValueError):  # also a file that another process is still writing
            return {key: [Svm(*fields) for fields in orjson.loads(file.read_bytes())]}
        rankers = _train(list(examples(collection, task, training)), training)
        with suppress(OSError):  # a service may have no place to write
            file.write_bytes(orjson.dumps(list(map(list, rankers))))
        return {key: rankers}

    return next(iter(collection.remember("kmi rankers", [key], load_or_train)[key]), None)


def examples(collection: Collection, task: Task, training: Training) -> Iterator[tuple[Senses, Flags]]:
    """Sample pages, each linked with its own links hidden, and which of its senses it does link."""
    unseen = {item for layer in task.hidden for item in layer.items}
    sample = sample_pages(collection, task.source, training.pages, training.seed)
    for pages in chunks((page for page in sample if page.item not in unseen), _PAGES_A_BATCH):
        tasks = []
        for page in pages:
            text, hidden = page.text[:_LONGEST_TEXT], (*task.hidden, Hidden.of(collection, [page]))
            document = Document(text, text, title=page.title, categories=page.categories)
            tasks.append(Task(document, page.lang, page.lang, dates=True, hidden=hidden))
        found = with_features(collection, training.disambiguate(collection, gather(collection, tasks)))
        for page, senses in zip(pages, found, strict=True):
            yield senses, np.isin(senses.candidates[Column.ITEM][senses.rows], page.items)


def _train(found: Sequence[tuple[Senses, Flags]], training: Training) -> list[Svm]:
    """One ranker, or none where the examples are all of one kind."""
    labels = np.concatenate([np.zeros(0, np.bool_), *(linked for _, linked in found)])
    if labels.all() or not labels.any():
        return []
    features = {name: np.concatenate([senses.signals[name] for senses, _ in found]) for name in training.features}
    return [fit(features, labels, training.cost)]
