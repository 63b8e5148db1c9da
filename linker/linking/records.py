"""The index's records as values. Each has a readable form for Kibana and a `packed` one, which is quick to fetch."""

from dataclasses import dataclass
from typing import Any, NamedTuple

import numpy as np

from linker.text.characters import Ints

PIVOTS = ("en", "de", "fr", "it", "nl", "ja", "zh", "ko", "vi")
"""KMI's order of languages."""

LONGEST_TERM = 100
"""In characters, so that a term fits the 512 bytes of an `_id`."""

DRAWS = 2**32
"""A page's `draw` is a hash of its title below this, so the first pages by draw are a sample that never changes."""
SAMPLE_ORDER = ["draw", "number"]


class Column:
    """A packed anchor record is a table of integers with a row for each sense of the term."""

    DOCUMENTS, OCCURRENCES, CAPITALISED, LINKED_DOCUMENTS, LINKS = range(5)  # of the term
    CONCEPT, ITEM, SENSE_LINKS, KIND, FLAGS, REACH, GUESSED_REACH, TITLE_CAPITALS = range(5, 13)
    # Then, for each language that has links: the pages that link the item, the pages that name it, that name's number.
    STANDINGS = 13


class Kind:
    """Why a concept is a sense of a term, besides links. Bits."""

    TITLE = 1
    REDIRECT = 2
    VARIANT = 4
    """The title without its qualifier."""
    TRANSLATION = 8
    """A concept of another language, named by the dictionary's translation of the term."""
    SYNONYM = 16
    """The equivalent of such a translation in the term's own language."""

    NAME = TITLE | REDIRECT


class Flag:
    """Facts about a concept. Bits."""

    HAS_PAGE = 1
    BLOCKED = 2
    """A disambiguation page, or a topic left out of the build."""
    ONLY_LINKED = 4
    """Known from nothing but the links to it."""
    DATE = 8


class Concept(NamedTuple):
    number: int
    lang: str
    title: str
    id: str | None
    url: str | None
    item: int
    """The number that a concept shares with its equivalents in all languages."""
    flags: int
    equivalents: list[tuple[int, str, bool]]
    """Number, language and whether the dictionary guessed it; within a language, the best first."""


def text_of(source: dict[str, Any]) -> str:
    """The whole text of a concept's record."""
    return "\n".join(source[field] for field in ("lead", "body") if field in source)


@dataclass(frozen=True, slots=True)
class Page:
    """A stored page with its links, from which rankers learn and backtests take their answers."""

    lang: str
    title: str
    concept: int
    item: int
    text: str
    categories: tuple[str, ...]
    starts: Ints
    ends: Ints
    concepts: Ints
    items: Ints

    FIELDS = ("lang", "title", "number", "item", "lead", "body", "categories", "links")

    @classmethod
    def of(cls, source: dict[str, Any]) -> "Page":
        links = source.get("links", {})
        text = text_of(source)
        columns = (np.array(links.get(name, []), np.int64) for name in ("starts", "ends", "concepts", "items"))
        categories = tuple(source.get("categories", ()))
        return cls(source["lang"], source["title"], source["number"], source["item"], text, categories, *columns)

    def anchors(self) -> list[str]:
        return [self.text[start:end] for start, end in zip(self.starts.tolist(), self.ends.tolist(), strict=True)]
