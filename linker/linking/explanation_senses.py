"""What became of each candidate, read back from an outcome. It knows no method and no signal by name."""

import math
from collections import Counter
from collections.abc import Sequence
from functools import cached_property

import numpy as np

from linker.linking.collection import Collection, hits
from linker.linking.crossing import Path, cross
from linker.linking.explanation import Lead, Sense, Signal, Verdict
from linker.linking.pipeline import MOST_TARGETS, Outcome
from linker.linking.records import Column, Concept, Flag
from linker.streams import chunks

_LEADS_A_SEARCH = 500


class Judge:
    """Gives the senses of some rows of a document's candidates, with a fixed handful of requests."""

    def __init__(self, collection: Collection, outcome: Outcome, rows: Sequence[int], leads: bool) -> None:
        self.collection, self.outcome = collection, outcome
        self.candidates, self.ranking, self.task = outcome.candidates, outcome.ranking, outcome.candidates.task
        self.items, self.numbers, self.links = (
            self.candidates[column].tolist() for column in (Column.ITEM, Column.CONCEPT, Column.SENSE_LINKS)
        )
        anchors = self.candidates.anchors
        starts, ends = self.candidates.mentions.folded.span(anchors.starts, anchors.ends)
        self.spans: list[tuple[int, int]] = list(zip(starts.tolist(), ends.tolist(), strict=True))

        # A row may be ranked more than once. The place that made a link counts, or else its best.
        ranked = self.ranking.rows.tolist()
        self.places = {ranked[place]: place for place in [*reversed(range(len(ranked))), *reversed(outcome.links)]}
        self.best_of_item = {self.items[row]: row for row in reversed(ranked)}
        self.best_of_term = {int(self.candidates.term[row]): row for row in reversed(ranked)}
        self.holders = {link.path[-1]: link for link in outcome.links.values()}
        self.targets_at = Counter((link.start, link.end) for link in outcome.links.values())

        self.concepts = collection.concepts([self.numbers[row] for row in [*rows, *self.best_of_term.values()]])
        self.paths = self._paths(rows)
        linked = [self.paths[row] for row in rows if self.places.get(row) in outcome.links]
        self.leads = _leads(collection, list(filter(None, map(_nearest_page, linked)))) if leads else {}

    def sense(self, row: int) -> Sense:
        concept, place, path = self.concepts[self.numbers[row]], self.places.get(row), self.paths[row]
        link = None if place is None else self.outcome.links.get(place)
        score = None if place is None else float(self.ranking.scores[place].round(4))
        verdict: Verdict
        verdict, reason = ("linked", f"it links to {link.target.title}") if link else self._why_not(row, score)
        page = _nearest_page(path) if link else None
        return Sense(
            concept.title,
            concept.lang,
            self.links[row],
            verdict,
            reason,
            score,
            () if place is None else self._signals(place),
            tuple((step.lang, step.title) for step in path),
            link,
            self.leads.get(page.number) if page else None,
        )

    def _paths(self, rows: Sequence[int]) -> dict[int, Path]:
        """Cross languages as linking does, and for the rows that it never came to as well."""
        others, target = self.ranking.concepts, self.task.target
        sure = self.candidates.reaches(self.collection, target)
        guessed = self.candidates.reaches(self.collection, target, guess=True) & ~sure & self.ranking.guess
        origins: dict[bool, dict[int, int]] = {False: {}, True: {}}
        for row in rows:
            if others is not None and row in self.places:
                origins[False][row] = int(others[self.places[row]])
            elif sure[row] or guessed[row]:
                origins[bool(guessed[row])][row] = self.numbers[row]
        paths: dict[int, Path] = dict.fromkeys(rows, ())
        for guess, numbers in origins.items():
            found = cross(self.collection, set(numbers.values()), target, guess=guess)
            paths |= {row: found.get(number, ()) for row, number in numbers.items()}
        return paths

    def _why_not(self, row: int, score: float | None) -> tuple[Verdict, str]:
        if barred := [reason for reason, flags in self.candidates.barred.items() if flags[row]]:
            return "barred", "; ".join(barred)
        if not (path := self.paths[row]):
            return "no_equivalent", f"the concept has no equivalent in {self.task.target}"
        if holder := self.holders.get((path[-1].lang, path[-1].title)):
            return "taken", f"the anchor “{holder.anchor}” at {holder.start} has this concept"
        return self._why_unranked(row) if score is None else self._why_passed_over(row, score, path)

    def _why_unranked(self, row: int) -> tuple[Verdict, str]:
        if (rival := self.best_of_item.get(self.items[row])) is not None:
            start, end = self.spans[rival]
            return (
                "taken",
                f"the anchor “{self.task.document.text[start:end]}” at {start} ranks better for this concept",
            )
        if (rival := self.best_of_term.get(int(self.candidates.term[row]))) is not None:
            return "filtered", f"the method prefers the sense {self.concepts[self.numbers[rival]].title}"
        return "filtered", "it does not pass the method's filter"

    def _why_passed_over(self, row: int, score: float, path: Path) -> tuple[Verdict, str]:
        if path[-1].item in self.candidates.title[:, Column.ITEM]:
            return "barred", "its target is the document's own subject"
        if {self.collection.target(path[-1]).url, path[0].url} & set(self.task.document.linked):
            return "barred", "the document links its URL already"
        if score < self.task.min_score:
            return "cut", f"its score is below the minimum of {self.task.min_score:g} (see --min-score)"
        if self.targets_at[self.spans[row]] == MOST_TARGETS:
            return "cut", f"the anchor has {MOST_TARGETS} better targets"
        return "cut", f"it ranks past the limit of {self.task.top} anchors (see --top)"

    def _signals(self, place: int) -> tuple[Signal, ...]:
        """The weightiest first."""
        names, values, shares = self._signal_table
        order = np.argsort(-np.nan_to_num(np.abs(shares[place])), kind="stable")
        return tuple(map(Signal, names[order].tolist(), _known(values[place, order]), _known(shares[place, order])))

    @cached_property
    def _signal_table(self) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
        """The signals' names, and their values and shares with a row for each place in the ranking."""
        ranking = self.ranking
        names, unknown = list(ranking.signals | ranking.shares), np.full(len(ranking.rows), np.nan)
        values, shares = (
            np.array([named.get(name, unknown) for name in names], float).reshape(len(names), len(unknown)).T.round(6)
            for named in (ranking.signals, ranking.shares)
        )
        return np.array(names, object), values, shares


def _known(values: np.ndarray) -> list[float | None]:
    return [value if math.isfinite(value) else None for value in values.tolist()]


def _nearest_page(path: Path) -> Concept | None:
    """The target, or for one known only by its title, the last concept before it that has a page."""
    return next((concept for concept in reversed(path) if concept.flags & Flag.HAS_PAGE), None)


def _leads(collection: Collection, pages: list[Concept]) -> dict[int, Lead]:
    searches = [
        (
            collection.pages_index(lang),
            {"query": {"ids": {"values": ids}}, "size": len(ids), "_source": ["lang", "lead"]},
        )
        for lang in sorted({page.lang for page in pages})
        for ids in chunks((str(page.number) for page in pages if page.lang == lang), _LEADS_A_SEARCH)
    ]
    found = (hit for response in collection.engine.msearch(searches, scored=False) for hit in hits(response))
    return {
        int(hit["_id"]): Lead(hit["_source"]["lang"], hit["_source"]["lead"])
        for hit in found
        if hit["_source"].get("lead")
    }
