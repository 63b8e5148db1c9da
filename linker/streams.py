"""Work through a stream of any length in flat memory."""

from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Executor, Future
from itertools import islice
from typing import TypeVar

Item = TypeVar("Item")
Result = TypeVar("Result")


def chunks(items: Iterable[Item], size: int) -> Iterator[list[Item]]:
    remaining = iter(items)
    while chunk := list(islice(remaining, size)):
        yield chunk


def map_ahead(pool: Executor, work: Callable[[Item], Result], items: Iterable[Item], ahead: int) -> Iterator[Result]:
    """The results in order. Unlike `Executor.map`, it takes at most `ahead` items more than it has answered.

    If `items` raises, it does so in its turn, after the results of all that it gave.
    """
    pending: deque[Future[Result]] = deque()
    for future in _submitted(pool, work, items):
        pending.append(future)
        while pending and (len(pending) > ahead or pending[0].done()):
            yield pending.popleft().result()
    while pending:
        yield pending.popleft().result()


def _submitted(pool: Executor, work: Callable[[Item], Result], items: Iterable[Item]) -> Iterator[Future[Result]]:
    try:
        yield from (pool.submit(work, item) for item in items)
    except Exception as error:
        failed: Future[Result] = Future()
        failed.set_exception(error)
        yield failed
