"""A document given back with links added."""

import html
from bisect import bisect_left
from collections.abc import Callable, Iterable, Sequence
from functools import partial

from linker.documents.markup import Edit, edited, html_link, markdown_link, wikitext_link
from linker.documents.parsing import BOM
from linker.errors import InputError
from linker.links import Document, Link, LinkedDocument

_WRITERS = {"markdown": markdown_link, "html": html_link, "wikitext": wikitext_link}
MARKUP_FORMATS = tuple(_WRITERS)


def choose_links(links: Iterable[Link], min_score: float) -> list[Link]:
    """Each concept and target once, with no overlaps. The best link wins, and the result is in text order."""
    return _choose(links, min_score, lambda link, _: Edit(link.start, link.end, link.anchor))[0]


def check_output_format(document: Document, format: str) -> None:
    """Raise unless `add_links` can write this document in this format."""
    if format not in _WRITERS:
        raise InputError(f"links cannot be added as {format!r}; choose from {', '.join(MARKUP_FORMATS)}")
    if document.format not in ("text", format):
        fitting = document.format if document.format in _WRITERS else "ntcir or jsonl"
        name = document.id or "the document"
        raise InputError(f"{name} is {document.format}, and is not converted to {format}; ask for {fitting}")


def add_links(linked: LinkedDocument, format: str, *, min_score: float = 0.5) -> str:
    """The document with links added and all else unchanged, except that plain text is escaped to become HTML."""
    document = linked.document
    check_output_format(document, format)
    _, edits = _choose(linked.links, min_score, partial(_WRITERS[format], linked))
    if format == "html" and document.format == "text":
        return edited(document.text, edits, 0, len(document.text), partial(html.escape, quote=False)).removeprefix(BOM)
    return BOM * document.bom + edited(document.text, edits, 0, len(document.text))


def _choose(
    links: Iterable[Link], min_score: float, write: Callable[[Link, Sequence[Edit]], Edit | None]
) -> tuple[list[Link], list[Edit]]:
    """A link that cannot be written takes nothing from the others."""
    chosen: list[Link] = []
    edits: list[Edit] = []
    concepts, targets = set(), set()
    for link in sorted((link for link in links if link.score >= min_score), key=lambda link: -link.score):
        target = (link.target.lang, link.target.title)
        if link.concept in concepts or target in targets or not (edit := write(link, edits)):
            continue
        place = bisect_left(edits, edit.end, key=lambda placed: placed.start)
        if not place or edits[place - 1].end <= edit.start:
            chosen.insert(place, link)
            edits.insert(place, edit)
            concepts.add(link.concept)
            targets.add(target)
    return chosen, edits
