"""Why a document got the links that it got, as values."""

from dataclasses import dataclass
from typing import Any, Literal

from linker.engine.transport import Request
from linker.links import Link, LinkedDocument

Verdict = Literal[
    "linked", "absent", "masked", "unknown", "piece", "barred", "filtered", "no_equivalent", "taken", "cut"
]


@dataclass(frozen=True, slots=True)
class Counts:
    """How often the collection uses a term, and how often as a link."""

    documents: int
    linked_documents: int
    occurrences: int
    links: int


@dataclass(frozen=True, slots=True)
class Signal:
    name: str
    value: float | None
    """None where the signal is unknown for this sense."""
    share: float | None
    """What it adds to the score, or to a model's log-odds. None where the method's score is no sum."""


@dataclass(frozen=True, slots=True)
class Lead:
    """The first paragraph of a page."""

    lang: str
    text: str


@dataclass(frozen=True, slots=True)
class Sense:
    """One concept that a phrase may mean, and what became of it."""

    concept: str
    lang: str
    links: int
    """How often the collection links the term to this concept."""
    verdict: Verdict
    reason: str
    score: float | None = None
    """None if the method did not rank it."""
    signals: tuple[Signal, ...] = ()
    """The largest share first."""
    path: tuple[tuple[str, str], ...] = ()
    """The (language, title) pairs that lead to the target language, if any do."""
    link: Link | None = None
    lead: Lead | None = None
    """If asked for, and linked: the target's first paragraph, or else that of the nearest page on the path."""


@dataclass(frozen=True, slots=True)
class Phrase:
    """A term of the document. Its verdict is that of its first sense, where it has one."""

    text: str
    start: int | None
    end: int | None
    term: str
    """The folded form, under which the index knows it."""
    lang: str
    verdict: Verdict
    reason: str
    counts: Counts | None = None
    senses: tuple[Sense, ...] = ()
    """The linked ones first, then by score, then by links."""


@dataclass(frozen=True, slots=True)
class Explanation(LinkedDocument):
    """A linked document with the decision on each phrase: the linked ones first, best first."""

    phrases: tuple[Phrase, ...]
    requests: tuple[Request, ...] = ()
    """If asked for: all that was sent to the engine. `console()` gives one as Dev Tools take it."""

    def to_full_dict(self) -> dict[str, Any]:
        """`to_dict` with the phrases. They stay dataclasses, which orjson writes as they are."""
        return self.to_dict() | {"phrases": self.phrases}
