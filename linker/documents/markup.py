"""One link, written in each format among those placed already. A writer gives None where that is not safe."""

import html
import re
from bisect import bisect_left
from collections.abc import Callable, Sequence
from typing import NamedTuple
from urllib.parse import quote

from linker.documents.markdown import parser
from linker.languages import knowledge
from linker.links import Link, LinkedDocument
from linker.sources.titles import LANGUAGES, Wiki, parse_target

_WEB_URL = re.compile(r"https?://[^\s/]", re.IGNORECASE)
# Anything that could end a link or start other markup, and an ampersand that would be read as an entity.
_UNSAFE_IN_URL = re.compile(r"""[\x00-\x20\x7f-\xa0"'<>()\[\]{}\\`|*$]|\s|~(?=~)""")
_ENTITY_START = re.compile(r"&(?=#?\w+;)")
_UNSAFE_IN_MARKDOWN = re.compile(r"[\[\]`<|\\]")
_UNSAFE_IN_WIKITEXT = re.compile(r"[\[\]{}<>|]|''|~~~")
_EMPHASIS = "*_~"
_CONTEXT = 1000  # characters on each side in which emphasis is checked


class Edit(NamedTuple):
    """`markup` takes the place of `text[start:end]`, and holds that text."""

    start: int
    end: int
    markup: str


def edited(text: str, edits: Sequence[Edit], start: int, end: int, plain: Callable[[str], str] = str) -> str:
    """This part of the text, with the edits that lie within it. They are in order; `plain` writes what is between."""
    pieces = []
    first, after = (bisect_left(edits, at, key=lambda edit: edit.start) for at in (start, end))
    for edit in edits[first:after]:
        if edit.end <= end:
            pieces += [plain(text[start : edit.start]), edit.markup]
            start = edit.end
    return "".join(pieces) + plain(text[start:end])


def web_url(url: str | None) -> str | None:
    """The URL, safe to put in any format, if it is an http or https one."""
    if not url or not _WEB_URL.match(url):
        return None
    return _UNSAFE_IN_URL.sub(lambda unsafe: "%7E" if unsafe[0] == "~" else quote(unsafe[0]), url)


def html_link(linked: LinkedDocument, link: Link, _: Sequence[Edit]) -> Edit | None:
    if not (url := web_url(link.target.url)):
        return None
    anchor = linked.document.text[link.start : link.end]
    if linked.document.format != "html":
        anchor = html.escape(anchor, quote=False)
    title = html.escape(" ".join(link.target.title.split()))
    return Edit(link.start, link.end, f'<a href="{html.escape(url)}" title="{title}">{anchor}</a>')


def markdown_link(linked: LinkedDocument, link: Link, placed: Sequence[Edit]) -> Edit | None:
    text, start, end = linked.document.text, link.start, link.end
    url = web_url(link.target.url)
    # After "!" the link would be an image, after "]" a reference's label, and after "\" no link at all.
    if (
        not url
        or text.endswith(("!", "]", "\\"), 0, start)
        or _UNSAFE_IN_MARKDOWN.search(re.sub(r"\\.", "", text[start:end]))
    ):
        return None
    url = _ENTITY_START.sub("&amp;", url)
    inside = Edit(start, end, f"[{text[start:end]}]({url})")
    if not set(text[max(start - 1, 0) : end + 1]) & set(_EMPHASIS) or _keeps_emphasis(text, inside, placed):
        return inside
    # In "これは**東京**です", brackets within the stars would switch them off, and brackets around them do not.
    before = text[max(start - 3, 0) : start]
    size = len(before) - len(before.rstrip(_EMPHASIS))
    around = Edit(start - size, end + size, f"[{text[start - size : end + size]}]({url})")
    is_enclosed = size and text[end : end + size] == before[::-1][:size]
    return around if is_enclosed and _keeps_emphasis(text, around, placed) else None


def wikitext_link(linked: LinkedDocument, link: Link, _: Sequence[Edit]) -> Edit | None:
    text, start, end = linked.document.text, link.start, link.end
    anchor, target = text[start:end], link.target
    if _UNSAFE_IN_WIKITEXT.search(anchor) or text.endswith(("[", "{"), 0, start):
        return None
    title = _wiki_title(target.title, target.lang)
    if not title or (target.lang != linked.source and target.lang not in LANGUAGES):
        url = web_url(target.url)  # no wiki could have this page
        return Edit(start, end, f"[{url} {anchor}]") if url and anchor.isprintable() else None
    if target.lang == linked.source:
        markup = _local_link(title, anchor, linked.source)
    else:
        markup = _template(linked.source, link, title, anchor) or f"[[:{target.lang}:{title}|{anchor}]]"
    joins_trail = not markup.endswith("}}") and _is_trail(text[end : end + 1], linked.source)
    return Edit(start, end, markup + "<nowiki/>" * joins_trail)


def _keeps_emphasis(text: str, edit: Edit, placed: Sequence[Edit]) -> bool:
    """The placed links count, as two links can switch on stars that neither does alone."""
    before = re.split(r"\n\s*\n", edited(text, placed, max(edit.start - _CONTEXT, 0), edit.start))[-1].lstrip()
    after = re.split(r"\n\s*\n", edited(text, placed, edit.end, edit.end + _CONTEXT))[0]
    old, new = (parser().render(before + middle + after) for middle in (text[edit.start : edit.end], edit.markup))
    tags = re.compile(r'<a href="[^"]*">|</a>')
    return bool(new.count("</a>") == old.count("</a>") + 1 and tags.sub("", old) == tags.sub("", new))


def _wiki_title(title: str, lang: str) -> str | None:
    """The title as wikitext, unless MediaWiki would refuse it or read it as another."""
    if parse_target(title, Wiki(lang)).kind == "invalid" or re.search(
        r"[#<>\[\]{}|\x00-\x1f]|~~~|%[\da-fA-F]{2}|&\w+;", title
    ):
        return None
    return title.replace("''", "&#39;&#39;")


def _local_link(title: str, anchor: str, lang: str) -> str:
    if title.startswith("/") or parse_target(title, Wiki(lang)).kind != "article":
        return f"[[:{title}|{anchor}]]"  # else it would be a subpage, an image or a category of the page
    stem, trail = anchor[: len(title)], anchor[len(title) :]
    if stem[:1].upper() + stem[1:] == title and (not trail or _is_trail(trail, lang)):
        return f"[[{stem}]]{trail}"
    return f"[[{title}|{anchor}]]"


def _is_trail(letters: str, lang: str) -> bool:
    trail = knowledge("wiki", lang)["trail"]
    return bool(trail and re.fullmatch(f"[{trail}]+", letters))


def _template(lang: str, link: Link, title: str, anchor: str) -> str | None:
    name = knowledge("documents", lang)["template"]
    concept = _wiki_title(link.concept, lang)
    if not name or not concept:
        return None
    keys = knowledge("wiki", lang)["interlanguage"][name]
    parts = {"title": concept, "lang": link.target.lang, "foreign": title} | (
        {"label": anchor} if anchor != concept else {}
    )
    values = sorted((keys[part][0], value) for part, value in parts.items())
    # An equals sign would make a name of what comes before it, unless the positions are named too.
    named = any("=" in value for _, value in values)
    return (
        "{{"
        + "|".join([name, *(value if key.isdigit() and not named else f"{key}={value}" for key, value in values)])
        + "}}"
    )
