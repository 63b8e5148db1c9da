"""`Linker`, the module's one entrance. The command line and the service are thin over it."""

import os
import time
from collections import deque
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from copy import copy
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Any, Self, TypedDict, TypeVar, Unpack

from linker.documents import parse
from linker.engine.failures import MissingIndex
from linker.engine.generations import current, is_current, update_manifest
from linker.engine.transport import Engine
from linker.errors import InputError
from linker.linking.collection import Collection
from linker.linking.explanation import Explanation
from linker.linking.explanation_phrases import explain
from linker.linking.methods import choose_method
from linker.linking.pipeline import Outcome, run
from linker.linking.status import describe
from linker.linking.tasks import Progress, Task, no_progress
from linker.links import Document, Link, LinkedDocument
from linker.text.detection import detect_language

if TYPE_CHECKING:
    from linker.engine.connection import Client

_SECONDS_BETWEEN_CHECKS = 1.0  # for a new build
_BATCH_DOCUMENTS, _BATCH_CHARACTERS = 16, 200_000
_BATCHES_AT_ONCE = 3  # so that Python ranks one while the engine answers for another

T = TypeVar("T")


class Options(TypedDict, total=False):
    """What `link`, `link_many` and `explain` take beside the target language."""

    source: str | None
    """The document's language. Default: the one that it states, or else the one detected."""
    method: str
    """`learned` by default."""
    parameters: Mapping[str, object] | None
    """The method's own."""
    top: int
    """The most anchors, 250 by default."""
    min_score: float
    dates: bool
    """Let years, dates, numbers and units through."""
    never: Iterable[str]
    """Terms and concept titles never to link."""


class Linker:
    """Links documents against one index. Safe across threads, and silent unless given `notify`.

    `url` is a cluster's address, several of them, or an `Elasticsearch` client. Without it LINKER_URL counts, and
    without that a local node is installed and started. `index` defaults to LINKER_INDEX, and then to "wiki".
    `patience` is how many seconds to wait for an engine that is restarting or overloaded.
    """

    def __init__(
        self,
        url: "str | Sequence[str] | Client | None" = None,
        index: str | None = None,
        *,
        api_key: str | None = None,
        ca_certs: str | None = None,
        notify: Callable[[str], None] | None = None,
        patience: float = 90.0,
    ) -> None:
        self.index = index or os.environ.get("LINKER_INDEX") or "wiki"
        url = (os.environ.get("LINKER_URL") or None) if url is None else url
        self.engine = Engine(url, api_key=api_key, ca_certs=ca_certs, notify=notify, patience=patience)
        self._collection: Collection | None = None
        self._checked = 0.0

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        self.engine.close()

    def link(
        self,
        text: str | Document,
        *,
        target: str,
        title: str | None = None,
        format: str = "text",
        **options: Unpack[Options],
    ) -> list[Link]:
        """The links of one document, best first. `format` is text, markdown, html, wikitext or ntcir."""
        (result,) = self.link_many([_document(text, format, title)], target=target, **options)
        return result.links

    def link_many(
        self,
        documents: Iterable[str | Document | InputError],
        *,
        target: str,
        on_error: Callable[[InputError], None] | None = None,
        **options: Unpack[Options],
    ) -> Iterator[LinkedDocument]:
        """Link a stream of documents, in order and in flat memory.

        A bad document raises in its turn, or is given to `on_error` while the others are linked.
        """
        return (outcome.linked for outcome in self.outcomes(documents, target=target, on_error=on_error, **options))

    def outcomes(
        self,
        documents: Iterable[str | Document | InputError],
        *,
        target: str,
        on_error: Callable[[InputError], None] | None = None,
        **options: Unpack[Options],
    ) -> Iterator[Outcome]:
        """As `link_many`, but with the candidates and the ranking behind each document's links."""
        yield from self._stream(_Request(target, options), documents, on_error, lambda _, outcome: outcome)

    def explain(
        self,
        text: str | Document,
        *,
        target: str,
        anchor: str | None = None,
        queries: bool = False,
        title: str | None = None,
        format: str = "text",
        **options: Unpack[Options],
    ) -> Explanation:
        """The links of one document, and why each of its phrases, or only `anchor`, was linked or was not.

        With `queries`, no record comes from a cache, and the result holds every request that was sent.
        """
        linker, documents = self, [_document(text, format, title)]
        if queries:
            linker = copy(self)
            linker._collection = None
        request = _Request(target, options, explain=True)
        with self.engine.recording() as requests:
            (found,) = linker._stream(request, documents, None, lambda index, one: explain(index, one, anchor))
        return replace(found, requests=tuple(requests)) if queries else found

    def explain_many(
        self,
        documents: Iterable[str | Document | InputError],
        *,
        target: str,
        on_error: Callable[[InputError], None] | None = None,
        leads: bool = False,
        **options: Unpack[Options],
    ) -> Iterator[Explanation]:
        """As `link_many`, with the decision on each phrase. `leads` adds each target's first paragraph."""
        request = _Request(target, options, explain=True)
        return self._stream(request, documents, on_error, lambda index, one: explain(index, one, leads=leads))

    def _stream(
        self,
        request: "_Request",
        documents: Iterable[str | Document | InputError],
        on_error: Callable[[InputError], None] | None,
        finish: Callable[[Collection, Outcome], T],
    ) -> Iterator[T]:
        def work(index: Collection, batch: list[Document | InputError]) -> list[T | InputError]:
            return [finish(index, one) if isinstance(one, Outcome) else one for one in request.link(index, batch)]

        self.consult(request.languages)
        for results in _in_order(lambda batch: self.consult(lambda index: work(index, batch)), _batches(documents)):
            for result in results:
                if not isinstance(result, InputError):
                    yield result
                elif on_error:
                    on_error(result)
                else:
                    raise result

    def status(self) -> dict[str, Any]:
        """The engine, and the index's languages, counts, analyzers, rankers and sources."""
        self._checked = 0.0
        return self.consult(describe)

    def build(
        self,
        sources: Iterable[Path | str],
        *,
        dictionaries: Iterable[Path | str] = (),
        exclude: Iterable[Path | str] = (),
        replace: bool = False,
        train: bool = True,
        progress: Progress = no_progress,
    ) -> dict[str, Any]:
        """Build the index from files and folders, and return its status."""
        from linker.build.builder import build_index  # slow to load

        paths = [list(map(Path, group)) for group in (sources, dictionaries, exclude)]
        build_index(self.engine, self.index, *paths, replace=replace, train=train, progress=progress)
        return self.status()

    def train(self, progress: Progress = no_progress) -> dict[str, Any]:
        """Train the rankers again, and return the index's status."""
        from linker.linking.training import train_rankers

        def retrain(collection: Collection) -> None:
            rankers = train_rankers(collection, progress)
            update_manifest(self.engine, collection.generation, collection.manifest | {"rankers": rankers})

        self.consult(retrain)
        return self.status()

    def consult(self, work: Callable[[Collection], T]) -> T:
        """Do some work on one build of the index. If a rebuild takes that build away, start over on the new one."""
        for _ in range(3):
            with suppress(MissingIndex):
                return work(self._current())
            self._collection = None
        return work(self._current())

    def _current(self) -> Collection:
        collection, now = self._collection, time.monotonic()
        if collection is None or now - self._checked > _SECONDS_BETWEEN_CHECKS:
            if collection is None or not is_current(self.engine, collection.generation):
                collection = self._collection = Collection(self.engine, current(self.engine, self.index))
            self._checked = now
        return collection


class _Request:
    """Checked options, which turn documents into tasks."""

    def __init__(self, target: str, options: Options, explain: bool = False) -> None:
        if unknown := set(options) - set(Options.__annotations__):
            raise TypeError(f"unexpected keyword argument {min(unknown)!r}")
        self.method = choose_method(options.get("method", "learned"), options.get("parameters"))
        self.source, self.target = options.get("source"), target
        never = options.get("never", ())
        self.never = (never,) if isinstance(never, str) else tuple(never)
        self.top, self.min_score = options.get("top", 250), options.get("min_score", 0.0)
        self.dates, self.explain = options.get("dates", False), explain
        if self.top < 1:
            raise InputError(f"top must be 1 or more, not {self.top}")
        if not 0 <= self.min_score <= 1:
            raise InputError(f"the minimum score must be from 0 to 1, not {self.min_score}")

    def languages(self, collection: Collection) -> tuple[str | None, str]:
        return collection.check(self.source) if self.source else None, collection.check(self.target)

    def link(self, collection: Collection, batch: list[Document | InputError]) -> list[Outcome | InputError]:
        tasks = [one if isinstance(one, InputError) else self._task(collection, one) for one in batch]
        outcomes = iter(run(collection, self.method, [task for task in tasks if isinstance(task, Task)]))
        return [next(outcomes) if isinstance(task, Task) else task for task in tasks]

    def _task(self, collection: Collection, document: Document) -> Task | InputError:
        source, target = self.languages(collection)
        written = [lang for lang, entry in collection.languages.items() if entry["pages"]]
        try:
            source = source or collection.check(
                document.language or detect_language(document.prose, written or collection.languages)
            )
        except InputError as error:
            return type(error)(f"{document.id}: {error}" if document.id else str(error))
        return Task(document, source, target, self.top, self.min_score, self.dates, self.never, self.explain)


def _document(text: str | Document, format: str, title: str | None) -> Document:
    return parse(text, format, title=title) if isinstance(text, str) else replace(text, title=title or text.title)


def _batches(documents: Iterable[str | Document | InputError]) -> Iterator[list[Document | InputError]]:
    batch: list[Document | InputError] = []
    size = 0
    for document in documents:
        try:
            one = parse(document) if isinstance(document, str) else document
        except InputError as error:
            one = error
        batch.append(one)
        size += len(one.text) if isinstance(one, Document) else 0
        if len(batch) == _BATCH_DOCUMENTS or size >= _BATCH_CHARACTERS:
            yield batch
            batch, size = [], 0
    if batch:
        yield batch


def _in_order(
    work: Callable[[list[Document | InputError]], T], batches: Iterator[list[Document | InputError]]
) -> Iterator[T]:
    """The first batch runs in the caller's thread, so a single document starts no other."""
    for batch in batches:
        yield work(batch)
        break
    pending: deque[Future[T]] = deque()
    with ThreadPoolExecutor(_BATCHES_AT_ONCE) as threads:
        for batch in batches:
            pending.append(threads.submit(work, batch))
            if len(pending) > _BATCHES_AT_ONCE:
                yield pending.popleft().result()
        while pending:
            yield pending.popleft().result()
