"""MediaWiki XML dumps. Each page is parsed by itself, so a bad one harms no other and no entity can be declared."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any
from urllib.parse import quote

from lxml import etree

from linker.errors import InputError, LimitError
from linker.languages import knowledge
from linker.sources import wikitext
from linker.sources.files import open_bytes, pieces
from linker.sources.rows import Batch, Jobs
from linker.sources.titles import (
    Wiki,
    is_wikipedia,
    language_code,
    language_of_dump,
    parse_target,
    plain_title,
    wikipedia_language,
)

_REDIRECT = re.compile(r"\s*#(?:REDIRECT|[^\x00-\x7f]{2,6})\s*:?\s*\[\[([^\[\]|]+)", re.I)
_PARSER = etree.XMLParser(resolve_entities=False, remove_comments=True)


@dataclass(frozen=True)
class Site:
    wiki: Wiki
    wikipedia: bool
    url_prefix: str | None  # Only for other wikis; Wikipedia's URLs follow from the title.


def read_site(path: Path, head: str) -> Site:
    """What the header says of the wiki. `head` is the start of the dump."""
    header = head.partition("<page>")[0]
    if "<!ENTITY" in header:
        raise LimitError(f"{path}: declares XML entities, which no dump does")
    root = etree.fromstring(header.encode(), etree.XMLParser(resolve_entities=False, recover=True))
    if root is None:
        raise InputError(f"{path}: is cut off or damaged in its header")
    base = root.findtext("{*}siteinfo/{*}base", "").strip()
    database = wikipedia_language(root.findtext("{*}siteinfo/{*}dbname", "").strip())
    named = language_of_dump(path.name)
    wikipedia = is_wikipedia(base) if base else bool(database or named)
    # A Wikipedia goes by its database's name: that of simplewiki has xml:lang="en", and that of nowiki "nb".
    declared = language_code(root.get("{http://www.w3.org/XML/1998/namespace}lang", ""))
    lang = (database if wikipedia else None) or declared or named
    if not lang:
        raise InputError(f'{path}: does not tell its language; add xml:lang="en" or the like to <mediawiki>')
    if wikipedia and named and named != lang:
        return Site(Wiki(_settled(path, head, lang, named)), True, None)
    namespaces = tuple(
        (namespace.text, int(key))
        for namespace in root.iterfind(".//{*}namespace")
        if namespace.text and re.fullmatch("[0-9]{1,9}", key := namespace.get("key", ""))
    )
    wiki = Wiki(lang, root.findtext("{*}siteinfo/{*}case") != "case-sensitive", namespaces)
    prefix = re.match(r"https?://.*[/=]", base)
    return Site(wiki, wikipedia, prefix[0] if prefix and not wikipedia else None)


def _settled(path: Path, head: str, declared: str, named: str) -> str:
    """Where header and file name disagree, the pages decide, by whose words for "File" and "Category" they use."""
    used = {prefix.lower() for prefix in re.findall(r"\[\[([^\[\]:|]{1,20}):", head)}
    attested = [
        lang
        for lang in (declared, named)
        if used & {*knowledge("wiki", lang)["local_file"], *knowledge("wiki", lang)["local_category"]}
    ]
    if len(attested) != 1:
        raise InputError(
            f'{path}: its header says that the language is "{declared}" but its name says "{named}"; '
            "correct the header or rename the file"
        )
    return attested[0]


def jobs(path: Path, site: Site, passed: Callable[[int], None]) -> Jobs:
    with open_bytes(path) as (stream, position):
        piece = b""
        for piece in pieces(stream, b"</page>", path):
            yield partial(read_pages, piece, site)
            passed(position())
    if not piece.rstrip().endswith(b"</mediawiki>"):
        raise InputError(f"{path}: is cut off: it does not end with </mediawiki>; download it again")


def read_pages(piece: bytes, site: Site) -> Batch:
    batch = Batch()
    batch.tally.languages.add(site.wiki.lang)
    for xml in piece.split(b"<page>")[1:]:
        try:
            page = etree.fromstring(b"<page>" + xml[: xml.rfind(b"</page>") + 7], _PARSER)
        except etree.XMLSyntaxError:
            title = re.search(rb"<title>([^<\n]{1,255})", xml)
            where = title[1].decode(errors="replace") if title else "one with no title"
            batch.tally.skip("pages that are not well-formed XML or are over 10 MB", where)
        else:
            _add(batch, page, site)
    return batch


def _add(batch: Batch, page: etree._Element, site: Site) -> None:
    wiki = site.wiki
    # Of several revisions, the last stands. `find` would take longer than a short page's parsing.
    fields = {child.tag: child for child in page}
    revision = {child.tag: child for child in fields.get("revision", page)}
    title = plain_title(_text(fields, "title").replace("_", " "))
    namespace = _text(fields, "ns").strip()
    namespace = namespace or {"article": "0", "category": "14"}.get(parse_target(title, wiki).kind, "")
    text, redirect = _text(revision, "text"), fields.get("redirect")
    written = _REDIRECT.match(text)
    batch.tally.date = max(batch.tally.date, _text(revision, "timestamp")[:10])
    if namespace not in ("0", "14") or not title:
        batch.tally.skip("pages that are not articles")
    elif namespace == "14":
        name = title.partition(":")[2]
        batch.rows["categories"] += [(wiki.lang, name, parent) for parent in wikitext.parse(text, wiki).categories]
    elif redirect is not None or written:
        raw = (redirect is not None and redirect.get("title")) or (written[1] if written else "")
        target = parse_target(raw, wiki)
        if target.kind == "article":
            batch.rows["redirects"].append((wiki.lang, title, target.title))
        else:
            batch.tally.skip("redirects that lead to no article")
    elif _text(revision, "model") not in ("", "wikitext"):
        batch.tally.skip("pages that are not wikitext")
    elif not text or text.isspace():
        batch.tally.skip("articles without text", title)
    else:
        _add_article(batch, title, _text(fields, "id").strip(), wikitext.parse(text, wiki), site)


def _text(fields: dict[Any, etree._Element], tag: str) -> str:
    return (fields[tag].text if tag in fields else None) or ""


def _add_article(batch: Batch, title: str, page_id: str, article: wikitext.Article, site: Site) -> None:
    lang = site.wiki.lang
    batch.add_page(
        lang,
        title,
        article.text,
        article.links,
        article.categories,
        page_id=page_id or None,
        url=site.url_prefix and site.url_prefix + quote(title.replace(" ", "_"), safe="/:(),"),
        disambiguation=article.disambiguation,
        wikipedia=site.wikipedia,
    )
    batch.rows["langlinks"] += [
        (lang, local or title, None, to_lang, to_title)
        for local, to_lang, to_title in dict.fromkeys(article.equivalents)
    ]
