"""The named features of the learned ranker, in groups. Training and linking both compute them here."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass

import numpy as np

from linker.linking.candidates import Candidates
from linker.linking.collection import Collection
from linker.linking.learned import priors
from linker.linking.learned.neighbours import outlinks, votes
from linker.linking.learned.shortlist import Features, Shortlist, margin
from linker.linking.learned.text_features import form, overlap, position
from linker.linking.papers.kmi import KmiEsa
from linker.linking.records import Column, Flag, Kind
from linker.linking.similarity import lead_similarity
from linker.text.characters import Flags, Floats

Group = Callable[[Sequence[Shortlist]], list[Features]]
Similarity = Callable[[Collection, Sequence[Candidates], Sequence[Flags]], list[Floats]]


def counts(shortlist: Shortlist) -> Features:
    """Both papers' statistics of the term and the sense."""
    rows, collection, task = shortlist.candidates, shortlist.collection, shortlist.candidates.task
    pages = np.where(rows.lent, *(collection.languages[lang or task.source]["pages"] for lang in (task.lender, None)))
    counted = np.where(rows.lent | (not task.textless), 1.0, np.nan)
    document_share = (rows[Column.DOCUMENTS] + 1) / (pages + 2) * counted
    home = [task.source] if task.source in collection.linked and not task.unlinked else []
    return {
        "belief": shortlist.belief,
        "concept_belief": shortlist.by_item(shortlist.belief),
        "sense_margin": margin(shortlist.belief, rows.term),
        "concept_margin": margin(shortlist.belief, shortlist.item),
        "anchor_probability": priors.anchor_probability(rows) * counted,
        "global_link_score": rows[Column.LINKS] / (rows[Column.OCCURRENCES] + 1) * counted,
        "document_share": document_share,
        "tf_idf": -shortlist.mentions * np.log(document_share),
        "burstiness": rows[Column.OCCURRENCES] / (rows[Column.DOCUMENTS] + 1) * counted,
        "linked_documents": rows[Column.LINKED_DOCUMENTS],
        "sense_links": rows[Column.SENSE_LINKS],
        "commonness": shortlist.commonness,
        "incoming": priors.standing(collection, rows, home)[0],
        "link_rate": priors.link_rate(collection, rows, home),
    }


def names(shortlist: Shortlist) -> Features:
    """How the term names the concept, and how well known the concept is."""
    rows = shortlist.candidates
    kind, flags = rows[Column.KIND], rows[Column.FLAGS]
    return {
        "is_title": kind & Kind.TITLE > 0,
        "name_strength": priors.name_strength(rows),
        "in_dictionary": kind & (Kind.SYNONYM | Kind.TRANSLATION) > 0,
        "is_lent": rows.lent,
        "is_date": flags & Flag.DATE > 0,
        "only_linked": flags & Flag.ONLY_LINKED > 0,
        "languages": np.bitwise_count(rows[Column.REACH]),
    }


def abroad(shortlist: Shortlist) -> Features:
    """How the other languages link the concept's equivalents: all of them, and the target or else the best linked."""
    collection = shortlist.collection
    features = {}
    for name, langs in (("abroad", shortlist.abroad), ("target", shortlist.abroad[:1])):
        pages = sum(collection.languages[lang]["linked_pages"] for lang in langs) + 1
        incoming, named = priors.standing(collection, shortlist.candidates, langs)
        features[f"{name}_incoming"] = (incoming + 0.5) / pages
        features[f"{name}_named"] = (named + 0.5) / pages
        features[f"{name}_link_rate"] = priors.link_rate(collection, shortlist.candidates, langs)
    return features


@dataclass(frozen=True)
class Vote:
    """What the pages most like the document link, in the language that `voters` chooses."""

    prefix: str
    voters: Callable[[Shortlist], str | None]

    def __call__(self, batch: Sequence[Shortlist]) -> list[Features]:
        return _poll(batch, [self])[self]


def _poll(batch: Sequence[Shortlist], ballot: Sequence[Vote]) -> dict[Vote, list[Features]]:
    """Several votes with one request."""
    answers = iter(votes([*batch] * len(ballot), [vote.voters(one) for vote in ballot for one in batch]))
    return {
        vote: [{vote.prefix + name: values for name, values in next(answers).items()} for _ in batch] for vote in ballot
    }


def own_links(batch: Sequence[Shortlist]) -> list[Features]:
    """What the concept's own page links."""
    return outlinks(batch, [_home(shortlist) for shortlist in batch])


def bm25(batch: Sequence[Shortlist]) -> list[Features]:
    """The likeness of the document to the concept's first paragraph."""
    return _similarity("bm25", lead_similarity, batch)


def esa(batch: Sequence[Shortlist]) -> list[Features]:
    """KMI's likeness of the anchor's sentence to the concept's opening."""
    return _similarity("esa", KmiEsa().similarity, batch)


def _similarity(name: str, measure: Similarity, batch: Sequence[Shortlist]) -> list[Features]:
    documents = [one.candidates for one in batch]
    found = measure(batch[0].collection, documents, [rows.allowed & ~rows.lent for rows in documents])
    return [
        {name: values, f"{name}_margin": margin(np.nan_to_num(values), rows.term)}
        for rows, values in zip(documents, found, strict=True)
    ]


def _home(shortlist: Shortlist) -> str | None:
    """The document's own language, or its lender's."""
    task = shortlist.candidates.task
    lang = task.lender if task.unlinked else task.source
    return lang if lang in shortlist.collection.linked else None


def _second(shortlist: Shortlist) -> str | None:
    """The target, if it has links."""
    return next((lang for lang in shortlist.abroad if lang != _home(shortlist)), None)


def each(function: Callable[[Shortlist], Features]) -> Group:
    return lambda batch: [function(shortlist) for shortlist in batch]


GROUPS: dict[str, Group] = {
    **{function.__name__: each(function) for function in (counts, names, position, form, overlap, abroad)},
    "neighbours": Vote("", _home),
    "target_neighbours": Vote("target_", _second),
    **{function.__name__: function for function in (own_links, bm25, esa)},
}


def compute(batch: Sequence[Shortlist], groups: Iterable[str]) -> list[Features]:
    """The features of each shortlist. An empty one has none."""
    features: list[Features] = [{} for _ in batch]
    filled = [place for place, shortlist in enumerate(batch) if len(shortlist.rows)]
    shortlists, chosen = [batch[place] for place in filled], [GROUPS[name] for name in groups if filled]
    polled = _poll(shortlists, [group for group in chosen if isinstance(group, Vote)])
    for group in chosen:
        for place, more in zip(filled, polled[group] if isinstance(group, Vote) else group(shortlists), strict=True):
            features[place] |= more
    return features


def matrix(features: Features) -> np.ndarray:
    """A row for each candidate. Rounded, so that the order of a sum cannot tip a tree's test."""
    return np.array(list(features.values()), float).round(9).astype(np.float32).T
