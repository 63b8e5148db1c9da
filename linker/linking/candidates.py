"""Candidates: a row for each sense of each term that a document mentions."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from urllib.parse import unquote

import numpy as np

from linker.linking.collection import Collection
from linker.linking.hiding import language_places
from linker.linking.mentions import Mentions, find_mentions
from linker.linking.records import LONGEST_TERM, Column, Flag, Kind
from linker.linking.tasks import Task
from linker.text.characters import Flags, Ints, Script, scripts
from linker.text.folding import fold_terms
from linker.text.spotting import Spots, nested

Senses = dict[str, dict[str, Ints]]
_COVERING_SHARE = 0.05  # a term linked less often than this, and no title, is a chance run of characters


@dataclass(frozen=True)
class Candidates:
    task: Task
    mentions: Mentions
    spots: Spots
    """The mentions that stand as words of their own, sorted by term and then by place."""
    inside: Flags
    """For each of those, whether a longer term covers it."""
    table: Ints
    """See `Column`."""
    term: Ints
    """For each row, its entry in `mentions.terms`. Rows are sorted by it."""
    barred: dict[str, Flags]
    """The rows that may not become links, by reason. They still count as evidence."""
    title: Ints
    """The rows of the concepts that the document's title names."""

    def __len__(self) -> int:
        return len(self.term)

    def __getitem__(self, column: int) -> Ints:
        return self.table[:, column]

    def where(self, rows: Flags | Ints) -> "Candidates":
        barred = {reason: flags[rows] for reason, flags in self.barred.items()}
        return replace(self, table=self.table[rows], term=self.term[rows], barred=barred)

    @cached_property
    def allowed(self) -> Flags:
        allowed: Flags = ~np.any(list(self.barred.values()), axis=0)
        return allowed

    @cached_property
    def lent(self) -> Flags:
        """Whether the row's term is the lender's."""
        return np.array([lang != self.task.source for lang in self.mentions.langs], np.bool_)[self.term]

    @cached_property
    def anchors(self) -> Spots:
        """For each row, the term's first mention that no longer term covers, or else its very first."""
        order = np.lexsort((self.inside, self.spots.terms))
        return self.spots.where(order[np.searchsorted(self.spots.terms, self.term)])

    @property
    def covered(self) -> Flags:
        """For each row, whether longer terms cover every mention of its term."""
        covered: Flags = np.bincount(self.spots.terms, ~self.inside)[self.term] == 0
        return covered

    @cached_property
    def unseen_items(self) -> list[int]:
        """The items whose pages no query may see: the document's own, and the hidden ones."""
        hidden = (item for layer in self.task.hidden for item in layer.items)
        return sorted({*self.title[:, Column.ITEM].tolist(), *hidden})

    def by_term(self, values: "np.ndarray") -> "np.ndarray":
        """For each row, the sum of these values over the rows of its term."""
        return np.bincount(self.term, values)[self.term]

    def reaches(self, collection: Collection, lang: str, *, guess: bool = False) -> Flags:
        """Whether the language step may find the row's equivalent."""
        reach: Flags = self[Column.GUESSED_REACH if guess else Column.REACH] & 1 << collection.places[lang] > 0
        return reach


def gather(collection: Collection, tasks: Sequence[Task]) -> list[Candidates]:
    """The candidates of each document, with one request for each language of the batch."""
    mentions = [find_mentions(collection, task.document.prose, task.source, task.lender) for task in tasks]
    wanted: dict[str, set[str]] = defaultdict(set)
    for task, found in zip(tasks, mentions, strict=True):
        for lang, term in zip(found.langs, found.terms, strict=True):
            wanted[lang].add(term)
        for lang in (task.source, task.target):
            for names in (task.never, _linked_titles(task), _title(task)):
                wanted[lang] |= _terms(names, lang)
    senses = {lang: collection.senses(lang, terms) for lang, terms in wanted.items()}
    return [_assemble(collection, task, found, senses) for task, found in zip(tasks, mentions, strict=True)]


def _assemble(collection: Collection, task: Task, mentions: Mentions, senses: Senses) -> Candidates:
    none = np.empty((0, collection.width), np.int64)
    tables = [senses[lang].get(term, none) for lang, term in zip(mentions.langs, mentions.terms, strict=True)]
    table = np.concatenate([none, *tables])
    term = np.repeat(np.arange(len(tables)), np.fromiter(map(len, tables), np.int64, len(tables)))
    known = _hide(collection, task, table, mentions.keys[term])
    table, term = table[known], term[known]

    spots, inside = _words(mentions, table, term)
    stands = np.bincount(spots.terms, minlength=len(tables))[term] > 0
    table, term = table[stands], term[stands]

    def named(names: tuple[str, ...], langs: Sequence[str]) -> Ints:
        rows = np.concatenate([none, *(senses[lang].get(name, none) for lang in langs for name in _terms(names, lang))])
        return rows[rows[:, Column.KIND] & Kind.NAME > 0]

    def listed(anchors: tuple[str, ...], concepts: Ints) -> Flags:
        if not anchors and not len(concepts):
            return np.zeros(len(term), np.bool_)
        terms = _terms(anchors, task.source)
        flags: Flags = np.array([name in terms for name in mentions.terms], np.bool_)[term]
        return flags | np.isin(table[:, Column.ITEM], concepts[:, Column.ITEM])

    title, both = named(_title(task), [task.source]), (task.source, task.target)
    if not len(title):  # it may be written in the target language
        title = named(_title(task), [task.target])
    barred = {
        "it is the document's own subject": listed(_title(task), title),
        "it is on the never-link list": listed(task.never, named(task.never, both)),
        "the document links it already": listed(task.document.linked_anchors, named(_linked_titles(task), both)),
        "it is a disambiguation page or an excluded topic": table[:, Column.FLAGS] & Flag.BLOCKED > 0,
        "it is a date, a number or a unit (see --dates)": (table[:, Column.FLAGS] & Flag.DATE > 0) & (not task.dates),
    }
    return Candidates(task, mentions, spots, inside, table, term, barred, title)


def _hide(collection: Collection, task: Task, table: Ints, keys: Ints) -> Flags:
    """Take the links that the task may not see out of the table, and say which rows are known without them."""
    for layer in task.hidden:
        layer.subtract(collection, table, keys)
    if task.unlinked:
        own = language_places(keys) == collection.places[task.source]
        table[own, Column.LINKED_DOCUMENTS : Column.LINKS + 1] = table[own, Column.SENSE_LINKS] = 0
        if task.textless:
            table[own, Column.DOCUMENTS : Column.CAPITALISED + 1] = 0
    # A link may sit where the matcher sees no word, so a term can be linked more often than it was seen.
    table[:, Column.DOCUMENTS] = np.maximum(table[:, Column.DOCUMENTS], table[:, Column.LINKED_DOCUMENTS])
    table[:, Column.OCCURRENCES] = np.maximum(table[:, Column.OCCURRENCES], table[:, Column.LINKS])
    linked_to = table[:, Column.STANDINGS :: 3].sum(axis=1) > 0
    exists = (table[:, Column.FLAGS] & Flag.ONLY_LINKED == 0) | (linked_to & (not task.unlinked))
    known: Flags = (table[:, Column.SENSE_LINKS] > 0) | ((table[:, Column.KIND] > 0) & exists)
    return known


def _words(mentions: Mentions, table: Ints, term: Ints) -> tuple[Spots, Flags]:
    """Drop the mentions that are a piece of a longer term in a script without spaces, as 京都 is in 東京都."""
    count = len(mentions.terms)
    often_linked = table[:, Column.LINKED_DOCUMENTS] > _COVERING_SHARE * (table[:, Column.DOCUMENTS] + 2)
    covers = np.bincount(term, often_linked | (table[:, Column.KIND] > 0), count) > 0
    spots = mentions.spots.where((np.bincount(term, minlength=count) > 0)[mentions.spots.terms])
    inside = nested(spots, covers[spots.terms])
    unspaced = np.pad(scripts(mentions.folded.codes) >= Script.HAN.value, 1)
    piece = inside & (unspaced[spots.starts] | unspaced[spots.ends + 1])
    return spots.where(~piece), inside[~piece]


def _title(task: Task) -> tuple[str, ...]:
    return (task.document.title,) if task.document.title else ()


def _linked_titles(task: Task) -> tuple[str, ...]:
    """The titles that the document links, with those in wiki URLs."""
    return tuple(
        unquote(link.partition("/wiki/")[2].partition("#")[0]).replace("_", " ") if "/wiki/" in link else link
        for link in task.document.linked
    )


@lru_cache(maxsize=64)
def _terms(names: tuple[str, ...], lang: str) -> frozenset[str]:
    return (
        frozenset(term for term in fold_terms(names, lang) if 0 < len(term) <= LONGEST_TERM) if names else frozenset()
    )
