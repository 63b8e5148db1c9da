"""The named features of the learned ranker, in groups. Training and linking both compute them here."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from linker.linking import priors
from linker.linking.candidates import Candidates
from linker.linking.collection import Collection
from linker.linking.neighbours import votes
from linker.linking.records import Column, Flag, Kind
from linker.linking.similarity import lead_similarity
from linker.text.characters import Floats, Ints, Script, capitals, encode, scripts

Features = dict[str, "np.ndarray"]


@dataclass(frozen=True)
class Shortlist:
    """The candidates of a document that are worth scoring."""

    collection: Collection
    candidates: Candidates
    belief: Floats
    commonness: Floats

    @cached_property
    def item(self) -> Ints:
        """For each row, a small number that it shares with the other rows of its item."""
        return np.unique(self.candidates[Column.ITEM], return_inverse=True)[1]

    @cached_property
    def graphs(self) -> tuple[str | None, str | None]:
        """The two languages whose pages vote: the source or its lender, and the target or else the lender."""
        task, linked = self.candidates.task, self.collection.linked
        first = task.lender if task.unlinked else task.source
        others = [lang for lang in (task.target, task.lender) if lang in linked and lang not in (first, task.source)]
        return first if first in linked else None, next(iter(others), None)

    def of_mentions(self, values: "np.ndarray", reduce: np.ufunc = np.add) -> "np.ndarray":
        """For each row, these values reduced over the mentions of its term."""
        firsts, term_of = self._mention_runs
        reduced: np.ndarray = reduce.reduceat(values, firsts)[term_of]
        return reduced

    @cached_property
    def _mention_runs(self) -> tuple[Ints, Ints]:
        terms = self.candidates.spots.terms
        firsts = np.flatnonzero(np.diff(terms, prepend=-1))
        return firsts, np.searchsorted(terms[firsts], self.candidates.term)

    @cached_property
    def mentions(self) -> Floats:
        return self.of_mentions(np.ones(len(self.candidates.spots.terms)))


def group_max(values: "np.ndarray", groups: Ints) -> Floats:
    best = np.full(groups.max() + 1, -np.inf)
    np.maximum.at(best, groups, values)
    return best[groups]


def margin(values: Floats, groups: Ints) -> Floats:
    """How far each value lies above the best other one of its group."""
    best = group_max(values, groups)
    leads = values == best
    second = np.where(np.bincount(groups, leads)[groups] > 1, best, group_max(np.where(leads, 0, values), groups))
    return values - np.where(leads, second, best)


def counts(shortlist: Shortlist) -> Features:
    """Both papers' statistics of the term and the sense."""
    rows, task = shortlist.candidates, shortlist.candidates.task
    pages = np.where(
        rows.lent,
        *(shortlist.collection.languages[lang]["pages"] for lang in (task.lender or task.source, task.source)),
    )
    counted = np.where(rows.lent | (not task.textless), 1.0, np.nan)
    documents = rows[Column.DOCUMENTS] * counted
    home = [task.source] if task.source in shortlist.collection.linked and not task.unlinked else []
    return {
        "belief": shortlist.belief,
        "anchor_probability": priors.anchor_probability(rows) * counted,
        "global_link_score": rows[Column.LINKS] / (rows[Column.OCCURRENCES] + 1) * counted,
        "document_share": documents / (pages + 1),
        "burstiness": rows[Column.OCCURRENCES] / (documents + 1),
        "linked_documents": rows[Column.LINKED_DOCUMENTS],
        "sense_links": rows[Column.SENSE_LINKS],
        "commonness": shortlist.commonness,
        "sense_margin": margin(shortlist.belief, rows.term),
        "incoming": priors.standing(shortlist.collection, rows, home)[0],
    }


def names(shortlist: Shortlist) -> Features:
    """How the term names the concept, and how well known the concept is."""
    rows = shortlist.candidates
    kind = rows[Column.KIND]
    return {
        "is_title": kind & Kind.TITLE > 0,
        "name_strength": priors.name_strength(rows),
        "in_dictionary": kind & (Kind.SYNONYM | Kind.TRANSLATION) > 0,
        "is_lent": rows.lent,
        "is_date": rows[Column.FLAGS] & Flag.DATE > 0,
        "has_page": rows[Column.FLAGS] & Flag.HAS_PAGE > 0,
        "languages": np.bitwise_count(rows[Column.REACH]),
    }


def position(shortlist: Shortlist) -> Features:
    """Where and how often the document mentions the term and the concept."""
    rows = shortlist.candidates
    length, starts = len(rows.mentions.folded.codes), rows.anchors.starts
    codes = rows.mentions.folded.codes
    breaks = np.flatnonzero(
        np.diff(codes == ord("\n"), prepend=True, append=True) & np.append(codes != ord("\n"), True)
    )
    line = np.searchsorted(breaks, starts, side="right") - 1
    order = np.argsort(starts, kind="stable")
    before = np.empty(len(rows))
    before[order] = np.cumsum(shortlist.belief[order])
    weight = shortlist.commonness * shortlist.mentions
    return {
        "mentions": shortlist.mentions,
        "first": starts / length,
        "last": shortlist.of_mentions(rows.spots.starts, np.maximum) / length,
        "links_before": before,
        "likely_links": np.full(len(rows), shortlist.belief.sum()),
        "line_share": (rows.anchors.ends - starts) / (np.append(breaks, length)[line + 1] - breaks[line]),
        "concept_mentions": np.bincount(shortlist.item, weight)[shortlist.item],
        "concept_belief": np.bincount(shortlist.item, shortlist.belief)[shortlist.item],
        "concept_margin": margin(shortlist.belief, shortlist.item),
        "concept_delay": (starts + group_max(np.where(shortlist.belief > 0.02, -starts, -length), shortlist.item))
        / length,
    }


def form(shortlist: Shortlist) -> Features:
    """The anchor's length, case and surroundings."""
    rows = shortlist.candidates
    spots, anchors, folded = rows.spots, rows.anchors, rows.mentions.folded
    upper = capitals(encode(rows.task.document.prose)[folded.origins[:-1]])
    uppers, spaces = (np.append(0, np.cumsum(flags)) for flags in (upper, folded.codes == ord(" ")))
    script = np.pad(scripts(folded.codes), 2, constant_values=Script.MARK)
    # What stands next to a mention, across one space.
    left = spots.starts - 1 - (script[spots.starts + 1] == Script.SPACE.value)
    right = spots.ends + (script[spots.ends + 2] == Script.SPACE.value)
    padded = np.pad(upper, 2)
    mid_sentence = script[left + 2] >= Script.WORD.value
    in_name = padded[right + 2] | (mid_sentence & (padded[left + 2] | _word_is_capitalised(upper, script, left)))
    joined = (script[spots.starts + 1] == script[spots.starts + 2]).astype(int) + (
        script[spots.ends + 1] == script[spots.ends + 2]
    )
    listed = (script[left + 2] == Script.MARK.value).astype(int) + (script[right + 2] == Script.MARK.value)
    with np.errstate(invalid="ignore"):
        return {
            "characters": anchors.ends - anchors.starts,
            "words": spaces[anchors.ends] - spaces[anchors.starts],
            "script": script[anchors.starts + 2],
            "inflected": shortlist.of_mentions(1.0 * (spots.inflections > 0)) / shortlist.mentions,
            "capitalised": shortlist.of_mentions(1.0 * (upper[spots.starts] & mid_sentence))
            / shortlist.of_mentions(1.0 * mid_sentence),
            "usually_capitalised": np.where(
                rows.task.textless, np.nan, rows[Column.CAPITALISED] / rows[Column.OCCURRENCES]
            ),
            "starts_capitalised": upper[anchors.starts],
            "capitals_over_title": uppers[anchors.ends] - uppers[anchors.starts + 1] - rows[Column.TITLE_CAPITALS],
            "in_name": shortlist.of_mentions(1.0 * in_name) / shortlist.mentions,
            "joined": shortlist.of_mentions(joined, np.minimum),
            "set_off": shortlist.of_mentions(listed, np.maximum),
        }


def _word_is_capitalised(upper: "np.ndarray", script: "np.ndarray", ends: Ints) -> "np.ndarray":
    opens = np.flatnonzero(np.diff(script[1:-2] == Script.WORD.value, prepend=False)[1:] | (np.arange(len(upper)) == 0))
    capitalised: np.ndarray = upper[opens[np.searchsorted(opens, ends.clip(min=0), side="right") - 1]]
    return capitalised


def overlap(shortlist: Shortlist) -> Features:
    """Longer terms over the same characters, and likelier ones."""
    rows = shortlist.candidates
    spots = rows.spots
    term_belief = np.bincount(rows.term, shortlist.belief, len(rows.mentions.terms))[spots.terms]
    sizes = spots.ends - spots.starts
    firsts = np.cumsum(sizes) - sizes
    places = np.arange(sizes.sum()) + np.repeat(spots.starts - firsts, sizes)
    total = np.bincount(places, np.repeat(term_belief, sizes))
    rival = np.maximum.reduceat(total[places], firsts) - term_belief
    return {
        "covered": shortlist.of_mentions(1.0 * rows.inside) / shortlist.mentions,
        "free_mentions": shortlist.of_mentions(1.0 * ~rows.inside),
        "rival_belief": shortlist.of_mentions(rival, np.minimum).round(6),
    }


def abroad(shortlist: Shortlist) -> Features:
    """How the other languages, and the target among them, link the concept's equivalents."""
    rows, collection, task = shortlist.candidates, shortlist.collection, shortlist.candidates.task
    others = [lang for lang in collection.linked if lang != task.source or lang == task.lender]
    target = [lang for lang in others if lang == task.target]
    features: Features = {"crosses": np.full(len(rows), task.crosses)}
    for name, langs in (("abroad", others), ("target", target)):
        known = 1.0 if langs else np.nan
        pages = sum(collection.languages[lang]["linked_pages"] for lang in langs)
        incoming, named = priors.standing(collection, rows, langs)
        features[f"{name}_incoming"] = incoming / (pages + 1) * known
        features[f"{name}_named"] = named / (pages + 1) * known
        features[f"{name}_link_rate"] = priors.link_rate(collection, rows, langs) * known
    return features


def neighbours(batch: Sequence[Shortlist], graph: int = 0, prefix: str = "") -> list[Features]:
    """What the pages most like the document link."""
    answers = votes(batch[0].collection, [(one.candidates, one.belief, one.graphs[graph]) for one in batch])
    for one, answer in zip(batch, answers, strict=True):
        answer["vote_margin"] = margin(np.nan_to_num(answer["vote"]), one.candidates.term)
    return [{prefix + name: values for name, values in answer.items()} for answer in answers]


def bm25(batch: Sequence[Shortlist]) -> list[Features]:
    """The likeness of the document to the concept's first paragraph."""
    wanted = [np.ones(len(one.candidates), np.bool_) for one in batch]
    found = lead_similarity(batch[0].collection, [one.candidates for one in batch], wanted)
    return [
        {"bm25": values, "bm25_margin": margin(np.nan_to_num(values), one.candidates.term) + values * 0}
        for one, values in zip(batch, found, strict=True)
    ]


Group = Callable[[Sequence[Shortlist]], list[Features]]


def _each(function: Callable[[Shortlist], Features]) -> Group:
    return lambda batch: [function(shortlist) for shortlist in batch]


GROUPS: dict[str, Group] = {
    **{function.__name__: _each(function) for function in (counts, names, position, form, overlap, abroad)},
    "neighbours": neighbours,
    "neighbours_abroad": lambda batch: neighbours(batch, 1, "abroad_"),
    "bm25": bm25,
}


def compute(batch: Sequence[Shortlist], groups: Iterable[str]) -> list[Features]:
    """The features of each shortlist, none of which may be empty."""
    features: list[Features] = [{} for _ in batch]
    for group in groups if batch else ():
        for found, more in zip(features, GROUPS[group](batch), strict=True):
            found |= more
    return features
