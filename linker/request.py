"""A caller's options, checked once and turned into a task for each document."""

from collections.abc import Iterable, Mapping
from typing import TypedDict

from linker.errors import InputError
from linker.linking.collection import Collection
from linker.linking.methods import choose_method
from linker.linking.pipeline import Outcome, run
from linker.linking.tasks import Task
from linker.links import Document
from linker.text.detection import detect_language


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


class Request:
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
                document.language or detect_language(document.prose, collection.languages, written)
            )
        except InputError as error:
            return type(error)(f"{document.id}: {error}" if document.id else str(error))
        return Task(document, source, target, self.top, self.min_score, self.dates, self.never, self.explain)
