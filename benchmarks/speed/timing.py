"""Times the module on documents that it has not seen, each time in a new process that warms up on others."""

import time
from collections.abc import Callable, Iterable
from typing import NamedTuple

from benchmarks.speed.processes import in_new_process
from linker import Linker


class Job(NamedTuple):
    index: str
    source: str
    target: str
    warm_up: list[str]
    method: str = "learned"

    def batch(self, texts: list[str]) -> float:
        """The seconds that `link_many` takes for all the texts."""
        return in_new_process(self._time, _link_all, [texts])[0]

    def each(self, texts: list[str]) -> list[float]:
        """The seconds that `link` takes for each."""
        return in_new_process(self._time, _link_one, texts)

    def _time(self, link: Callable[..., int], inputs: list) -> list[float]:
        options = {"source": self.source, "target": self.target, "method": self.method}
        with Linker(index=self.index) as linker:
            _link_all(linker, self.warm_up, options)
            return time_each(lambda one: link(linker, one, options), inputs)


def time_each(count_links: Callable[..., int], inputs: Iterable) -> list[float]:
    times, links = [], 0
    for one in inputs:
        started = time.perf_counter()
        links += count_links(one)
        times.append(time.perf_counter() - started)
    if not links:
        raise RuntimeError("no link was found, so the time says nothing")
    return times


def _link_one(linker: Linker, text: str, options: dict) -> int:
    return len(linker.link(text, **options))


def _link_all(linker: Linker, texts: list[str], options: dict) -> int:
    return sum(len(linked.links) for linked in linker.link_many(texts, **options))
