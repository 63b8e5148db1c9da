"""From a string in one of the formats to a Document."""

import re
from collections.abc import Callable
from dataclasses import replace

from linker.documents.html import read_html
from linker.documents.markdown import read_markdown
from linker.documents.ntcir import read_ntcir
from linker.documents.prose import Prose
from linker.documents.text import read_text
from linker.documents.wikitext import read_wikitext
from linker.errors import InputError, LimitError
from linker.links import MASK, Document

MAX_CHARACTERS = 10_000_000
MAX_LINES = 500_000
BOM = "\ufeff"

_READERS: dict[str, Callable[[Prose], None]] = {
    "text": read_text,
    "markdown": read_markdown,
    "html": read_html,
    "wikitext": read_wikitext,
    "ntcir": read_ntcir,
}
FORMATS = tuple(_READERS)
_ENTITY_DECLARATION = re.compile(r"<!ENTITY\s")


def parse(text: str, format: str = "text", *, id: str = "", title: str | None = None) -> Document:
    """Find the prose of `text`. A given `title` wins over the document's own; an NTCIR topic keeps its own id."""
    if format not in _READERS:
        raise InputError(f"unknown document format {format!r}; choose from {', '.join(FORMATS)}")
    if len(text) > MAX_CHARACTERS:
        raise LimitError(f"the document is longer than the limit of {MAX_CHARACTERS:,} characters; split it")
    if len(text) > MAX_LINES and max(text.count("\n"), text.count("\r")) > MAX_LINES:
        raise LimitError(f"the document has more than the limit of {MAX_LINES:,} lines; split it")
    if format == "ntcir" and _ENTITY_DECLARATION.search(text):
        raise LimitError("the document declares XML entities of its own, which linker does not expand")
    prose = Prose(text.removeprefix(BOM))
    _READERS[format](prose)
    document = prose.finish(format, id, title)
    # Offsets index the caller's own string, so a mark that it holds keeps its place.
    return replace(document, text=text, prose=MASK + document.prose) if text.startswith(BOM) else document
