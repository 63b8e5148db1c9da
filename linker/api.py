"""`Linker`, the module's one entrance. The command line and the service are thin over it."""

import os
import time
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from copy import copy
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Any, Self, TypeVar, Unpack

from linker.batches import in_batches, in_order
from linker.documents import parse
from linker.engine.failures import MissingIndex
from linker.engine.generations import current, is_current, update_manifest
from linker.engine.transport import Engine
from linker.errors import InputError
from linker.linking.collection import Collection
from linker.linking.explanation import Explanation
from linker.linking.explanation_phrases import explain
from linker.linking.pipeline import Outcome
from linker.linking.status import describe
from linker.linking.tasks import Progress, no_progress
from linker.links import Document, Link, LinkedDocument
from linker.request import Options, Request

if TYPE_CHECKING:
    from linker.engine.connection import Client

_SECONDS_BETWEEN_CHECKS = 1.0  # for a new build

T = TypeVar("T")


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
        yield from self._stream(Request(target, options), documents, on_error, lambda _, outcome: outcome)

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
        request = Request(target, options, explain=True)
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
        request = Request(target, options, explain=True)
        return self._stream(request, documents, on_error, lambda index, one: explain(index, one, leads=leads))

    def _stream(
        self,
        request: Request,
        documents: Iterable[str | Document | InputError],
        on_error: Callable[[InputError], None] | None,
        finish: Callable[[Collection, Outcome], T],
    ) -> Iterator[T]:
        def work(index: Collection, batch: list[Document | InputError]) -> list[T | InputError]:
            return [finish(index, one) if isinstance(one, Outcome) else one for one in request.link(index, batch)]

        self.consult(request.languages)
        for results in in_order(lambda batch: self.consult(lambda index: work(index, batch)), in_batches(documents)):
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

    def train(self, progress: Progress = no_progress, *, features: Sequence[str] = ()) -> dict[str, Any]:
        """Train the rankers again, and return the index's status. `features` names groups beside the default ones."""
        from linker.linking.learned.training import train_rankers, with_groups

        groups = with_groups(features)

        def retrain(collection: Collection) -> None:
            rankers = train_rankers(collection, progress, groups=groups)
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


def _document(text: str | Document, format: str, title: str | None) -> Document:
    return parse(text, format, title=title) if isinstance(text, str) else replace(text, title=title or text.title)
