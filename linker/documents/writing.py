"""A document given back with links added."""

import html
from bisect import bisect_left
from collections.abc import Callable, Iterable

from linker.documents.markup import Edit, html_link, markdown_link, wikitext_link
from linker.documents.parsing import BOM
from linker.errors import InputError
from linker.links import Document, Link, LinkedDocument

_WRITERS = {"markdown": markdown_link, "html": html_link, "wikitext": wikitext_link}
MARKUP_FORMATS = tuple(_WRITERS)


def choose_links(links: Iterable[Link], min_score: float) -> list[Link]:
    """Each concept and target once, with no overlaps. The best link wins, and the result is in text order."""
    return [link for link, _ in _choose(links, min_score, lambda link: Edit(link.start, link.end, link.anchor))]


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
    pieces = []
    at = 0
    for _, edit in _choose(linked.links, min_score, lambda link: _WRITERS[format](linked, link)):
        pieces += [document.text[at : edit.start], edit.markup]
        at = edit.end
    pieces.append(document.text[at:])
    if format == "html" and document.format == "text":
        pieces[::2] = [html.escape(piece, quote=False) for piece in pieces[::2]]
        return "".join(pieces).removeprefix(BOM)
    return BOM * document.bom + "".join(pieces)


def _choose(links: Iterable[Link], min_score: float, write: Callable[[Link], Edit | None]) -> list[tuple[Link, Edit]]:
    """A link that cannot be written takes nothing from the others."""
    chosen: list[tuple[Link, Edit]] = []
    concepts, targets = set(), set()
    for link in sorted((link for link in links if link.score >= min_score), key=lambda link: -link.score):
        target = (link.target.lang, link.target.title)
        if link.concept in concepts or target in targets or not (edit := write(link)):
            continue
        place = bisect_left(chosen, edit.end, key=lambda pair: pair[1].start)
        if not place or chosen[place - 1][1].end <= edit.start:
            chosen.insert(place, (link, edit))
            concepts.add(link.concept)
            targets.add(target)
    return chosen
