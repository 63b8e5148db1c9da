"""Cut a stream of documents into batches, and work on a few at once without losing their order."""

from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from itertools import chain, islice
from typing import TypeVar

from linker.documents import parse
from linker.errors import InputError
from linker.links import Document
from linker.streams import map_ahead

_BATCH_DOCUMENTS, _BATCH_CHARACTERS = 16, 200_000
_BATCHES_AT_ONCE = 3  # so that Python ranks one while the engine answers for another

T = TypeVar("T")


def in_batches(documents: Iterable[str | Document | InputError]) -> Iterator[list[Document | InputError]]:
    batch: list[Document | InputError] = []
    size = 0
    try:
        for document in documents:
            batch.append(one := _parsed(document))
            size += len(one.text) if isinstance(one, Document) else 0
            if len(batch) == _BATCH_DOCUMENTS or size >= _BATCH_CHARACTERS:
                yield batch
                batch, size = [], 0
    except Exception:  # the caller's stream broke, and what it gave before is still linked
        if batch:
            yield batch
        raise
    if batch:
        yield batch


def _parsed(document: str | Document | InputError) -> Document | InputError:
    try:
        return parse(document) if isinstance(document, str) else document
    except InputError as error:
        return error


def in_order(
    work: Callable[[list[Document | InputError]], T], batches: Iterator[list[Document | InputError]]
) -> Iterator[T]:
    """A first batch of one document runs in the caller's thread, where its requests may be recorded."""
    first = list(islice(batches, 1))
    if first and len(first[0]) == 1:
        yield work(first.pop())
    with ThreadPoolExecutor(_BATCHES_AT_ONCE) as threads:
        yield from map_ahead(threads, work, chain(first, batches), _BATCHES_AT_ONCE)
