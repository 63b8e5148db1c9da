"""The steps that all methods share: gather candidates, rank them, cross languages, and keep the best."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from linker.linking.candidates import Candidates, gather
from linker.linking.collection import Collection
from linker.linking.crossing import Path, cross
from linker.linking.records import Column
from linker.linking.tasks import Method, Ranking, Task
from linker.links import Link, LinkedDocument

MOST_TARGETS = 5  # of one anchor, as at NTCIR


@dataclass(frozen=True)
class Outcome:
    """A linked document, with the steps that led to it."""

    candidates: Candidates
    ranking: Ranking
    links: dict[int, Link]
    """By place in the ranking."""

    @property
    def linked(self) -> LinkedDocument:
        task = self.candidates.task
        return LinkedDocument(task.document, task.source, task.target, list(self.links.values()))


def run(collection: Collection, method: Method, tasks: Sequence[Task]) -> list[Outcome]:
    batch = gather(collection, [method.prepare(collection, task) for task in tasks])
    picks = [_Picker(collection, *pair) for pair in zip(batch, method.rank(collection, batch), strict=True)]
    # A concept may turn out to have no equivalent, and then the next in the ranking is tried.
    while waiting := [pick for pick in picks if pick.wanted]:
        paths: dict[tuple[str, bool], dict[int, Path]] = {}
        for target, guess in {(pick.task.target, guess) for pick in waiting for guess in (False, True)}:
            numbers = {
                concept for pick in waiting if pick.task.target == target for concept in pick.concepts_wanted(guess)
            }
            paths[target, guess] = cross(collection, numbers, target, guess=guess)
        for pick in waiting:
            pick.take(paths[pick.task.target, True] | paths[pick.task.target, False])
    return [Outcome(pick.candidates, pick.ranking, pick.links) for pick in picks]


class _Picker:
    """Walks down one ranking, and makes links until the task has its anchors."""

    def __init__(self, collection: Collection, candidates: Candidates, ranking: Ranking) -> None:
        self.collection, self.candidates, self.ranking, self.task = collection, candidates, ranking, candidates.task
        rows = ranking.rows
        sure = candidates.reaches(collection, self.task.target)[rows] | (ranking.concepts is not None)
        possible = sure | (candidates.reaches(collection, self.task.target, guess=True)[rows] & ranking.guess)
        scores = ranking.scores.round(4)
        places = np.flatnonzero(candidates.allowed[rows] & possible & (scores >= self.task.min_score))
        anchors = candidates.anchors.where(rows[places])
        starts, ends = candidates.mentions.folded.span(anchors.starts, anchors.ends)
        concepts = candidates[Column.CONCEPT][rows] if ranking.concepts is None else ranking.concepts
        columns = (places, starts, ends, scores[places], concepts[places], ~sure[places])
        self._queue = list(zip(*(column.tolist() for column in columns), strict=True))
        self._targets: set[int] = set()
        self._anchors: Counter[tuple[int, int]] = Counter()
        self.links: dict[int, Link] = {}
        self.wanted = self._next()

    def concepts_wanted(self, guess: bool) -> list[int]:
        return [concept for *_, concept, guessed in self.wanted if guessed == guess]

    def take(self, paths: dict[int, Path]) -> None:
        document, own = self.task.document, self.candidates.title[:, Column.ITEM].tolist()
        for place, start, end, score, concept, _ in self.wanted:
            path = paths.get(concept)
            if path is None or path[-1].number in self._targets or self._anchors[start, end] == MOST_TARGETS:
                continue
            target = self.collection.target(path[-1])
            if path[-1].item in own or target.url in document.linked or path[0].url in document.linked:
                continue
            self._targets.add(path[-1].number)
            self._anchors[start, end] += 1
            steps = tuple((step.lang, step.title) for step in path)
            anchor = document.text[start:end].rstrip()  # a soft line break clings to a Chinese character
            self.links[place] = Link(anchor, start, start + len(anchor), score, path[0].title, target, steps)
        self.wanted = self._next()

    def _next(self) -> list[tuple[int, int, int, float, int, bool]]:
        """The next stretch of the ranking: up to the first anchor that there would be no room for."""
        anchors = set(self._anchors)
        count = 0
        for _, start, end, *_ in self._queue:
            anchors.add((start, end))
            if len(anchors) > self.task.top:
                break
            count += 1
        wanted, self._queue = self._queue[:count], self._queue[count:]
        return wanted
