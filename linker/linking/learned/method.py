"""The default method: one model scores each (anchor, concept) pair, and so chooses anchor and sense together."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

import numpy as np

from linker.linking.candidates import Candidates
from linker.linking.collection import Collection
from linker.linking.learned import priors, trees, verdict
from linker.linking.learned.features import compute, matrix
from linker.linking.learned.shortlist import Features, Shortlist, group_max
from linker.linking.learned.untrained import rank_by_prior
from linker.linking.records import Column, Flag, Kind
from linker.linking.tasks import Ranking, Task
from linker.text.characters import Flags, Floats

BORROWED = "borrowed"
"""The name of the ranker for all languages that have too few links for one of their own."""

FEWEST_PAGES = 100
"""With links, for a language to train on."""

_LEAST_SCORE = 0.002


def trainable(collection: Collection) -> list[str]:
    """The languages with enough links to learn from."""
    return [lang for lang, entry in collection.languages.items() if entry["linked_pages"] >= FEWEST_PAGES]


def with_lender(collection: Collection, task: Task) -> Task:
    """Let the best-linked language lend its terms and counts to any other."""
    best, textless = collection.best_linked, not collection.languages[task.source]["pages"]
    return replace(task, lender=None if best == task.source else best, textless=textless)


@dataclass(frozen=True)
class Learned:
    trained = True

    def prepare(self, collection: Collection, task: Task) -> Task:
        rankers = collection.manifest["rankers"]
        borrows = task.source not in rankers and BORROWED in rankers
        if not borrows and task.source not in rankers and task.source in collection.linked:
            return task
        return replace(with_lender(collection, task), unlinked=borrows)

    def rank(self, collection: Collection, batch: Sequence[Candidates]) -> list[Ranking]:
        rankings: dict[int, Ranking] = {}
        rankers = collection.manifest["rankers"]
        for source in {candidates.task.source for candidates in batch}:
            places = [place for place, candidates in enumerate(batch) if candidates.task.source == source]
            own = [batch[place] for place in places]
            if ranker := rankers.get(source) or rankers.get(BORROWED):
                shortlists = [Shortlist.of(collection, candidates) for candidates in own]
                found = [
                    _rank(ranker, *pair) for pair in zip(shortlists, compute(shortlists, ranker["groups"]), strict=True)
                ]
            else:
                found = rank_by_prior(collection, own)
            rankings.update(zip(places, found, strict=True))
        return [_in_order(candidates, rankings[place]) for place, candidates in enumerate(batch)]


def _rank(ranker: dict[str, Any], shortlist: Shortlist, features: Features) -> Ranking:
    candidates, task = shortlist.candidates, shortlist.candidates.task
    wanted = candidates.allowed & candidates.reaches(shortlist.collection, task.target, guess=True)
    if not wanted.any():
        return Ranking(np.zeros(0, np.int64), np.zeros(0))
    redirects = _likely_redirects(shortlist, wanted)
    model, values = ranker["model"], matrix(features)
    scores = np.zeros(len(candidates))
    scores[wanted | redirects] = trees.predict(model, values[wanted | redirects])
    scores = _follow(shortlist, redirects, scores)

    rows = np.flatnonzero(wanted)
    best, any_anchor = verdict.best_rows(shortlist.item[rows], candidates.anchors.starts[rows], scores[rows])
    rows = rows[best]
    weights = ranker["within" if task.source == task.target else "across"]
    found = verdict.inputs(features, rows, scores[rows], any_anchor)
    odds = verdict.total(weights, found)
    certainty = priors.crossing_certainty(shortlist.collection, candidates)[rows]
    ranking = Ranking(shortlist.rows[rows], verdict.probability(odds) * certainty)
    if not task.explain:
        return ranking
    contributions = trees.contributions(model, values[rows]).T * weights["model"]
    shares = dict(zip([*features, "base"], contributions, strict=True))
    layer = verdict.terms(weights, found)
    layer["other_anchors"] += layer.pop("model") - contributions.sum(axis=0)
    layer["guessed_language_link"] = np.where(certainty < 1, verdict.log_odds(ranking.scores) - odds, 0)
    shares |= {name: shares.get(name, 0) + values for name, values in layer.items()}
    return replace(
        ranking, signals={name: column[rows].astype(float) for name, column in features.items()}, shares=shares
    )


def _likely_redirects(shortlist: Shortlist, wanted: Flags) -> Flags:
    """A title that has links and nothing else, while its own words also link elsewhere, is mostly a redirect.

    So "Second World War" stands beside "World War II" where the sources lack the redirect between them.
    """
    rows = shortlist.candidates
    named = (rows[Column.FLAGS] & Flag.ONLY_LINKED > 0) & (rows[Column.KIND] & Kind.TITLE > 0)
    redirects: Flags = named & rows.allowed & ~wanted & (rows.by_term(1.0 * wanted) > 0)
    return redirects


def _follow(shortlist: Shortlist, redirects: Flags, scores: Floats) -> Floats:
    """Hand the redirects' scores to each term's commonest other sense, as far as that sense outweighs the rest."""
    rows = shortlist.candidates
    links = (rows[Column.SENSE_LINKS] + (rows[Column.KIND] & Kind.SYNONYM > 0)) * ~redirects
    share = links * (links == group_max(links, rows.term)) / (rows.by_term(links) + 0.5)
    followed: Floats = scores + rows.by_term(scores * redirects) * share
    return followed.clip(max=1)


def _in_order(candidates: Candidates, ranking: Ranking) -> Ranking:
    order = np.lexsort((candidates.anchors.starts[ranking.rows], -ranking.scores))
    order = order[ranking.scores[order] >= _LEAST_SCORE]
    signals, shares = (
        {name: values[order] for name, values in named.items()} for named in (ranking.signals, ranking.shares)
    )
    return Ranking(ranking.rows[order], ranking.scores[order], signals, shares, guess=True)
