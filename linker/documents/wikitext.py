"""Wikitext, read in MediaWiki's order: tags and templates, then links, then lines."""

import re
from functools import cache

from linker.documents.html import HEADINGS, HIDDEN, INLINE, names
from linker.documents.prose import ENTITY, LINE_BREAK, Prose, plain
from linker.documents.sections import Heading, mask_closing_sections
from linker.languages import knowledge, tables
from linker.links import MASK
from linker.sources.titles import Wiki, parse_target

_OPAQUE = {*HIDDEN, *HEADINGS} | names(
    "ref references nowiki chem ce syntaxhighlight source score timeline gallery imagemap graph hiero mapframe"
    " maplink templatedata inputbox categorytree includeonly script style"
)
_TAG = re.compile(r"<!--.*?(?:-->|\Z)|<(?P<close>/?)(?P<name>[a-zA-Z]\w*+)[^<>]*+>", re.DOTALL)
_BRACES = re.compile(r"\{\{++|\}\}++")
_BRACKETS = re.compile(r"\[\[++|\]\]++")
_LINK = re.compile(r"\[\[(?P<target>[^\[\]{}|\r\n]++)(?:\|(?P<label>[^\[\]]*+))?\]\](?P<trail>[a-z]*+)")
_TEMPLATE = re.compile(r"\{\{(?P<name>[^{}|]{1,60}+)\|(?P<arguments>[^{}]*+)\}\}")
# An external link that is left open would be closed by a link added after it, so it runs to the line's end.
_EXTERNAL_LINK = re.compile(r"\[((?:(?:[a-z]++:)?//|mailto:)[^\s\]]*+)([^\]\r\n]*+)\]?", re.IGNORECASE)
_MAGIC = re.compile(r"-\{[^{}]*+\}-|__[A-Z]++__|~~~++|ISBN [-\dX ]{10,17}|(?:RFC|PMID) \d++")
_LINE = re.compile(rf"([^\r\n]++){LINE_BREAK}?")
_HEADING = re.compile(rf"{MASK}*+(={{1,6}})(.*=)[\s{MASK}]*+")
_MARKERS = re.compile(
    r"#redirect.*|=.*|[:\s]*+\{\|.*|\s*+\|[-}].*"  # lines without prose
    r"|(?P<row>\s*+(?:\|\+?|!))|[*#:;]++|-{4,}"
    r"| .*",  # preformatted text
    re.IGNORECASE,
)


def read_wikitext(prose: Prose) -> None:
    _mask_tags(prose)
    view = prose.so_far()
    for entity in re.finditer(ENTITY, view):
        prose.spell_entity(entity)
    for quotes in re.finditer("''+", view):
        prose.mask_seam(*quotes.span())
    _note_links(prose, view)
    _mask_nested(prose, _BRACES, view)
    _mask_nested(prose, _BRACKETS, view)
    view = prose.so_far()
    for link in _EXTERNAL_LINK.finditer(view):
        prose.note_link(link[1], plain(prose.text[slice(*link.span(2))]))
        prose.mask(*link.span())
    for magic in _MAGIC.finditer(view):
        prose.mask(*magic.span())
    mask_closing_sections(prose, _read_lines(prose))


def _mask_tags(prose: Prose) -> None:
    unclosed = set()
    at = 0
    while tag := _TAG.search(prose.text, at):
        name, at = (tag["name"] or "").lower(), tag.end()
        if not name or name in INLINE or (name == "nowiki" and tag[0].endswith("/>")):
            prose.mask_seam(*tag.span())
            continue
        if name in _OPAQUE and name not in unclosed and not tag["close"] and not tag[0].endswith("/>"):
            if closing := re.compile(rf"</{name}\s*>", re.IGNORECASE).search(prose.text, at):
                at = closing.end()
            else:
                unclosed.add(name)
        prose.mask(tag.start(), at)


def _mask_nested(prose: Prose, pairs: re.Pattern[str], view: str) -> None:
    """Mask each outermost pair. What is never closed is text."""
    opened: list[list[int]] = []  # where a run starts, and how much of it is still open
    spans: list[tuple[int, int]] = []
    for run in pairs.finditer(view):
        size = len(run[0])
        if run[0][0] in "{[":
            opened.append([run.start(), size])
            continue
        while opened and size > 1:
            start, waiting = opened.pop()
            if waiting - size > 1:
                opened.append([start, waiting - size])
            size -= waiting
            while spans and spans[-1][0] >= start:
                spans.pop()
            spans.append((start, run.end()))
    for span in spans:
        prose.mask(*span)


def _note_links(prose: Prose, view: str) -> None:
    for link in _LINK.finditer(view):
        name = link["target"]
        target = parse_target(name.replace(MASK, ""), _any_wiki())
        visible = name.lstrip().startswith(":")
        if target.kind == "category" and not visible:
            prose.categories.append(target.title)
        elif target.kind == "article" or (target.kind == "language" and visible):
            label = plain(prose.text[slice(*link.span("label"))] if link["label"] else name.lstrip(": "))
            prose.note_link(target.title, label + link["trail"] if label[-1:].isascii() else label)
            prose.mask_seam(link.start(), link.start() + 2)
            prose.mask_seam(link.start("trail") - 2, link.start("trail"))
    for template in _TEMPLATE.finditer(view):
        name = template["name"].strip().lower()
        if parts := _interlanguage().get(name) or _interlanguage().get(name.partition("-")[0] + "-*"):
            _note_interlanguage_link(prose, template["arguments"], parts)


def _note_interlanguage_link(prose: Prose, arguments: str, parts: dict[str, list[str]]) -> None:
    pieces = arguments.split("|")
    values = {str(number): piece for number, piece in enumerate((piece for piece in pieces if "=" not in piece), 1)}
    values |= {key.strip(): value for key, equals, value in (piece.partition("=") for piece in pieces) if equals}
    title, foreign, label = (plain(values.get(parts[part][0], "")) for part in ("title", "foreign", "label"))
    prose.note_link(title, label or title)
    prose.linked.append(foreign)


def _read_lines(prose: Prose) -> list[Heading]:
    headings = []
    paragraph: re.Match[str] | None = None
    for line in _LINE.finditer(prose.so_far()):
        start, end = line.span(1)
        previous, paragraph = paragraph, None
        if heading := _HEADING.fullmatch(line[1]):
            title = prose.text[start + heading.start(2) : start + heading.end(2)]
            headings.append(Heading(start, len(heading[1]), plain(title.rstrip("="))))
            prose.mask(start, end)
        elif marker := _MARKERS.match(line[1]):
            prose.mask(start, start + marker.end())
            if marker["row"]:
                _mask_cell_markup(prose, start + marker.end(), line[1][marker.end() :], marker["row"].endswith("!"))
        elif not line[1].isspace():
            if previous and previous.end() == start:
                prose.soften(previous.end(1), start)
            paragraph = line
    return headings


def _mask_cell_markup(prose: Prose, start: int, cells: str, is_header: bool) -> None:
    """What comes before a cell's single pipe is its attributes."""
    end = start + len(cells)
    for cell in re.split(r"\|\||!!" if is_header else r"\|\|", cells):
        prose.mask(start, start + cell.find("|") + 1)
        start += len(cell) + 2
        prose.mask_block(start - 2, min(start, end))


@cache
def _any_wiki() -> Wiki:
    """The document's language is not known yet, so every wiki's names for files and categories count."""
    numbers = {"local_file": 6, "local_category": 14}
    found = [
        (name, number)
        for table in tables("wiki").values()
        for key, number in numbers.items()
        for name in table.get(key, [])
    ]
    return Wiki("", namespaces=tuple(found))


@cache
def _interlanguage() -> dict[str, dict[str, list[str]]]:
    return {name: parts for lang in tables("wiki") for name, parts in knowledge("wiki", lang)["interlanguage"].items()}
