"""What is asked of a method, and what it answers."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Protocol

from linker.linking.collection import Collection
from linker.linking.hiding import Hidden
from linker.links import Document
from linker.text.characters import Floats, Ints

if TYPE_CHECKING:
    from linker.linking.candidates import Candidates


Progress = Callable[[str, int, int], None]
"""Is told a step's name, how much of it is done, and its size."""


def no_progress(step: str, done: int, total: int) -> None:
    pass


@dataclass(frozen=True)
class Task:
    """One document to link."""

    document: Document
    source: str
    target: str
    top: int = 250
    min_score: float = 0.0
    dates: bool = False
    never: tuple[str, ...] = ()
    explain: bool = False
    """Whether the ranking must carry its signals and their shares, even where that takes time."""
    hidden: tuple[Hidden, ...] = ()
    """Pages whose links no count and no query may see."""
    lender: str | None = None
    """A better-linked language, whose terms are spotted too."""
    unlinked: bool = False
    """Act as if the source language had titles but no links."""
    textless: bool = False
    """Act as if it had no text to count terms in."""


@dataclass(frozen=True)
class Ranking:
    """Rows of a document's candidates, best first."""

    rows: Ints
    scores: Floats
    signals: dict[str, Floats] = field(default_factory=dict)
    """For `explain`: the values behind each ranked row's score, by name."""
    shares: dict[str, Floats] = field(default_factory=dict)
    """For `explain`: what each signal adds to the score, or to its log-odds where a model gave it."""
    concepts: Ints | None = None
    """The concept to cross from for each ranked row, where that is not the row's own."""
    guess: bool = False
    """Whether the language step may take the dictionaries' guesses."""


class Method(Protocol):
    @property
    def trained(self) -> bool:
        """Whether it uses the manifest's rankers, which a backtest must then train again."""

    def prepare(self, collection: Collection, task: Task) -> Task:
        """The task as the method wants its candidates gathered."""

    def rank(self, collection: Collection, batch: Sequence["Candidates"]) -> list[Ranking]:
        """A ranking for each document, with a fixed handful of requests for the whole batch."""
