"""The values that go into linking and come out of it."""

from dataclasses import dataclass
from typing import Any

MASK = "\ufffc"
"""Stands in `Document.prose` for a character that may get no link. No anchor holds or crosses one."""

GLUE = "\u2060"
"""Fills the rest of an entity or escape in `Document.prose`. It belongs to the character before it."""


@dataclass(frozen=True, slots=True)
class Document:
    """A text to link. `prose` is as long as `text`, so an offset means the same in both."""

    text: str
    """The input as it was given, markup included."""
    prose: str
    """`text` with all that may get no link masked. A line break ends a paragraph."""
    id: str = ""
    title: str | None = None
    format: str = "text"
    """One of text, markdown, html, wikitext and ntcir."""
    language: str | None = None
    """The language that the document states, if any."""
    linked: tuple[str, ...] = ()
    """The titles and URLs that the document links already."""
    linked_anchors: tuple[str, ...] = ()
    """The text of those links."""
    categories: tuple[str, ...] = ()
    bom: bool = False
    """Whether the file began with a byte order mark, which `text` leaves out."""


@dataclass(frozen=True, slots=True)
class Target:
    """The article that a link leads to."""

    lang: str
    title: str
    id: str | None
    url: str | None


@dataclass(frozen=True, slots=True)
class Link:
    """An anchor, which is `text[start:end]`, with one target."""

    anchor: str
    start: int
    end: int
    score: float
    concept: str
    """The title of the anchor's sense, before the language step."""
    target: Target
    path: tuple[tuple[str, str], ...] = ()
    """The (language, title) pairs that lead from the concept to the target, both included."""

    def to_dict(self) -> dict[str, Any]:
        target = self.target
        return {
            "anchor": self.anchor,
            "start": self.start,
            "end": self.end,
            "score": self.score,
            "concept": self.concept,
            "target": {"lang": target.lang, "title": target.title, "id": target.id, "url": target.url},
            "path": self.path,
        }


@dataclass(frozen=True, slots=True)
class LinkedDocument:
    """A document with its links, best first. An anchor may return further down with another sense."""

    document: Document
    source: str
    target: str
    links: list[Link]

    def to_dict(self) -> dict[str, Any]:
        return {
            "id": self.document.id,
            "title": self.document.title,
            "source": self.source,
            "target": self.target,
            "links": [link.to_dict() for link in self.links],
        }
