"""Training examples from the collection's own links, each page seen as if it were not in the collection."""

import random
from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from linker.linking.candidates import gather
from linker.linking.collection import Collection
from linker.linking.hiding import Hidden, anchor_keys, sense_keys
from linker.linking.learned.features import compute, matrix
from linker.linking.learned.method import with_lender
from linker.linking.learned.shortlist import Features, Shortlist, group_max
from linker.linking.pages import editions
from linker.linking.records import Column, Page
from linker.linking.tasks import Task
from linker.links import Document
from linker.text.characters import Flags, Ints
from linker.text.folding import fold_terms

_LONGEST_TEXT = 25_000
_SHORTEST_PARAGRAPH = 80


@dataclass(frozen=True)
class Lesson:
    """One page's allowed rows, with their answers."""

    names: list[str]
    values: np.ndarray
    belief: np.ndarray
    item: Ints
    starts: Ints
    linked: Flags
    """The page's own links; and for a linked item with none of its anchors among the rows, its likeliest row."""
    exact: Flags
    """Whether the page links the item with just the anchor that we would show."""
    reaches: Flags
    either: Flags | None
    """Whether the page or its equivalent in the target language links the item, if there is such an equivalent."""
    weight: float

    @property
    def features(self) -> Features:
        return dict(zip(self.names, self.values.T, strict=True))


def make_lessons(
    collection: Collection, pages: Sequence[Page], groups: Sequence[str], hidden: tuple[Hidden, ...], *, borrows: bool
) -> list[Lesson]:
    """With `borrows`, the pages' language is treated as if it had no links."""
    found = editions(collection, pages)
    tasks = [_task(collection, page, found[page.item], hidden, borrows) for page in pages]
    shortlists = [Shortlist.of(collection, candidates) for candidates in gather(collection, tasks)]
    concepts = collection.concepts([page.concept for page in pages])
    return [
        _lesson(page, found[page.item], len(concepts[page.concept].equivalents), shortlist, features)
        for page, shortlist, features in zip(pages, shortlists, compute(shortlists, groups), strict=True)
        if shortlist.candidates.allowed.any()
    ]


def _task(collection: Collection, page: Page, pages: list[Page], hidden: tuple[Hidden, ...], borrows: bool) -> Task:
    """Vary the pages as users' documents vary: any target, with or without a title, whole or one paragraph."""
    dice = random.Random(f"{page.lang}:{page.title}")
    target = dice.choice(sorted({other.lang for other in pages if len(other.items)} - {page.lang}) or collection.linked)
    text, roll = page.text[:_LONGEST_TEXT], dice.random()
    if roll < 0.15:
        text = dice.choice([line for line in text.split("\n") if len(line) > _SHORTEST_PARAGRAPH] or [text])
    document = Document(text, text, title=page.title if roll > 0.35 else None)
    task = Task(document, page.lang, target, dates=True, hidden=(*hidden, Hidden.of(collection, pages)))
    task = with_lender(collection, task)
    return (
        replace(task, lender=task.lender or page.lang, unlinked=True, textless=dice.random() < 0.5) if borrows else task
    )


def _lesson(page: Page, pages: list[Page], equivalents: int, shortlist: Shortlist, features: Features) -> Lesson:
    rows, collection = shortlist.candidates, shortlist.collection
    items, anchors, target = rows[Column.ITEM], rows.anchors, rows.task.target
    own = np.isin(items, page.items)
    by_term = np.isin(
        sense_keys(rows.mentions.keys[rows.term], items), sense_keys(anchor_keys(collection, page), page.items)
    )
    likeliest = shortlist.belief == group_max(shortlist.belief, shortlist.item)
    linked = by_term | (own & likeliest & (shortlist.by_item(by_term) == 0))

    pairs = set(zip(fold_terms(page.anchors(), page.lang), page.items.tolist(), strict=True))
    exact = own.copy()
    exact[own] = [
        (rows.mentions.text[anchors.starts[at] : anchors.ends[at]], items[at]) in pairs for at in np.flatnonzero(own)
    ]

    theirs = [other.items for other in pages if page.lang != other.lang == target and len(other.items)]
    kept = rows.allowed & (items != page.item)
    return Lesson(
        names=list(features),
        values=matrix(features)[kept],
        belief=shortlist.belief[kept],
        item=shortlist.item[kept],
        starts=anchors.starts[kept],
        linked=linked[kept],
        exact=exact[kept],
        reaches=rows.reaches(collection, target)[kept],
        either=(own | np.isin(items, np.concatenate(theirs)))[kept] if theirs else None,
        # Subjects that many languages cover are the ones that users link across; long pages must not drown the rest.
        weight=(1 + min(equivalents, 5)) / (len(page.items) + 20) ** 0.5,
    )
