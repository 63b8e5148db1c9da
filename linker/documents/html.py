"""HTML, scanned as a browser tokenises it. Parsers that build a tree give no offsets."""

import html
import re

from linker.documents.prose import Prose, plain
from linker.documents.sections import Heading, mask_closing_sections
from linker.sources.titles import decode_entities, language_code


def names(text: str) -> frozenset[str]:
    return frozenset(text.split())


INLINE = names("abbr b bdi bdo big cite del dfn em font i ins mark nobr ruby s small span strike strong time u wbr")
"""Elements that a word may run through."""
HEADINGS = {f"h{level}": level for level in range(1, 7)}
RAW = names("script style textarea title xmp iframe noembed noframes plaintext")
"""Elements whose content is no markup."""
HIDDEN = names("a code pre kbd samp tt var sup sub button select label summary svg math nav template noscript rt rp")
"""Elements whose content gets no link."""

# Whatever is left open runs to the end, as in a browser. So no match fails late, and the scan is linear.
_TOKEN = re.compile(
    r"""<(?P<close>/?)(?P<name>[a-zA-Z][^\s/>]*+)(?P<attributes>(?:[^>=]++|=\s*+(?:"[^"]*+"?|'[^']*+'?|[^\s>]*+))*+)>?"""
    r"|<!--(?:-?>|.*?(?:--!?>|\Z))|<[!?/][^>]*+>?|&#?[0-9A-Za-z]{1,32};?",
    re.DOTALL,
)
_ATTRIBUTE = re.compile(r"""([^\s=/]++)(?:\s*+=\s*+(?:"([^"]*+)"|'([^']*+)'|(\S*+)))?""")
_LINE_BREAKS = re.compile(r"[\r\n]\s*")
_NOTES = names("references reflist footnotes doc-endnotes doc-bibliography")
_CONTAINERS = names("div section ol ul aside")


def read_html(prose: Prose) -> None:
    for gap in _LINE_BREAKS.finditer(prose.text):
        prose.soften(*gap.span())
    headings = scan_html(prose, 0, len(prose.text))
    prose.title = prose.title or next((heading.title for heading in headings if heading.level == 1), None)
    mask_closing_sections(prose, headings)


def scan_html(prose: Prose, at: int, end: int) -> list[Heading]:
    """Mask the markup in this part of the text, and return its headings."""
    headings = []
    while token := _TOKEN.search(prose.text, at, end):
        start, at = token.span()
        name = (token["name"] or "").lower()
        if token[0][0] == "&":
            prose.spell_entity(token)
        elif not name or name in INLINE:
            prose.mask_seam(start, at)
        elif token["close"] or not _hides(name, token):
            prose.mask_block(start, at)
            if name == "html":
                prose.language = prose.language or language_code(attribute(token["attributes"], "lang"))
        else:
            content_end, at = _skip_element(prose, token, end)
            content = prose.text[token.end() : content_end]
            prose.mask(start, at)
            if name == "a":
                prose.mask_seam(start, token.end())
                prose.mask_seam(content_end, at)
            elif name == "title":
                prose.title = prose.title or " ".join(html.unescape(content).split())
            elif name in HEADINGS:
                headings.append(Heading(start, HEADINGS[name], plain(content)))
                prose.mask_block(start, at)
    return headings


def attribute(attributes: str, name: str) -> str:
    values = ("".join(value) for key, *value in _ATTRIBUTE.findall(attributes) if key.lower() == name)
    # html.unescape alone would turn the query "?a=1&copy=2" into a copyright sign.
    return decode_entities(next(values, "")).strip()


def _hides(name: str, tag: re.Match[str]) -> bool:
    attributes = tag["attributes"]
    if name in _CONTAINERS and attributes:
        return not _NOTES.isdisjoint(f"{attribute(attributes, 'class')} {attribute(attributes, 'role')}".split())
    is_empty = attributes.endswith("/") and not (name == "a" and attribute(attributes, "href"))
    return (name in HIDDEN or name in RAW or name in HEADINGS) and not is_empty


def _skip_element(prose: Prose, opening: re.Match[str], end: int) -> tuple[int, int]:
    """Where the element's content ends and where the element does. The links inside are noted."""
    name = opening["name"].lower()
    if name in RAW:
        return _skip_raw(prose.text, name, opening.end(), end)
    depth = 1
    link = opening if name == "a" else None
    at = opening.end()
    while token := _TOKEN.search(prose.text, at, end):
        inner, at = (token["name"] or "").lower(), token.end()
        if inner in RAW and not token["close"] and _hides(inner, token):
            at = _skip_raw(prose.text, inner, at, end)[1]
        if inner == "a":
            if link and name != "nav" and (url := attribute(link["attributes"], "href")):
                prose.note_link(url, plain(prose.text[link.end() : token.start()]))
            link = None if token["close"] else token
        if not token["close"] and _ends_unclosed(name, inner, opening):
            return token.start(), token.start()
        if inner == name or (inner in HEADINGS and name in HEADINGS):
            depth += -1 if token["close"] else 1
        elif token["close"] and inner == "ruby" and name in ("rt", "rp"):
            depth = 0
        if not depth and link:  # a link that is left open outlives the element around it
            return token.start(), max(at, _skip_element(prose, link, end)[1])
        if not depth:
            return token.span()
    return end, end


def _skip_raw(text: str, name: str, at: int, end: int) -> tuple[int, int]:
    """The span of the end tag. Within a comment, a script may write out another script, end tag and all."""
    in_comment = in_script = False
    for mark in re.compile(rf"<!--|-->|<script\b|</{name}\b[^>]*+>?", re.IGNORECASE).finditer(text, at, end):
        if mark[0].startswith("</"):
            if not in_script:
                return mark.span()
            in_script = False
        elif name == "script":
            in_script = in_comment and mark[0] != "-->" and (in_script or mark[0] != "<!--")
            in_comment = mark[0] == "<!--" or (in_comment and mark[0] != "-->")
    return end, end


def _ends_unclosed(name: str, following: str, opening: re.Match[str]) -> bool:
    """Whether a start tag ends an element that was left open, as `<a name=top>` often is."""
    if name == "a":
        return following == "a" or (following == "p" and "href" not in opening["attributes"].lower())
    return (name in HEADINGS and following in HEADINGS) or (name in ("rt", "rp") and following in ("rt", "rp"))
