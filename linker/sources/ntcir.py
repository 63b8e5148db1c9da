"""The documents of NTCIR's CrossLink collections: one XML file a page, with links by page id."""

import re
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from html import escape
from pathlib import Path

from lxml import etree

from linker.errors import InputError, LanguageError
from linker.languages import knowledge
from linker.sources.files import children, read_all
from linker.sources.prose import marked, with_spans
from linker.sources.rows import Batch, Jobs
from linker.sources.titles import LANGUAGES, decode_entities, normalise_title, plain_title
from linker.sources.wiki_blocks import in_one_variant
from linker.streams import chunks
from linker.text.detection import detect_language

FILES_PER_JOB = 200

_XLINK = "{http://www.w3.org/1999/xlink}"
_PARSER = etree.XMLParser(resolve_entities=False, remove_comments=True, remove_pis=True)
_NAMED_ENTITY = re.compile(rb"&\w+;")
_PAGE_HREF = re.compile(r"(?:\.\./\.\./pages/|\.\./)?(?:\d+/)?(\d+)\.xml(?:#|$)")
_HIDDEN = {"table", "image", "ref", "reflist", "math", "cite", "template"}
_BLOCKS = {"p", "sec", "ss1", "ss2", "ss3", "ss4", "st", "list", "entry", "indent", "table", "image"}
_BREAK = "\x1e"
# What the conversion left of wikitext, and the brackets that it emptied.
_LEFTOVER = re.compile(r"\{\{|\}\}|\[\[|\]\]| ?[(（][ ,;，；]*+[)）]")


class _BadDocumentError(InputError):
    def __init__(self, path: Path, cause: str) -> None:
        super().__init__(f"{path}: is an NTCIR document {cause}")
        self.cause = cause


def is_collection(folder: Path) -> bool:
    """Whether this is a collection's `pages` folder, whose millions of files are not looked at one by one."""
    return folder.name == "pages" and folder.is_dir() and any(folder.glob("[0-9][0-9][0-9]/*.xml*"))


def collection_files(folder: Path) -> Iterator[Path]:
    for part in filter(Path.is_dir, children(folder)):
        yield from (file for file in children(part) if ".xml" in file.name and not file.name.startswith("."))


def jobs(files: Callable[[], Iterable[Path]], passed: Callable[[int], None]) -> Jobs:
    size = 0
    for some in chunks(files(), FILES_PER_JOB):
        yield partial(read_documents, some)
        size += sum(file.stat().st_size for file in some)
        passed(size)


def read_documents(paths: list[Path]) -> Batch:
    batch = Batch()
    for path in paths:
        try:
            add_document(batch, path)
        except _BadDocumentError as error:
            batch.tally.skip(f"documents {error.cause}", path.name)
    return batch


def add_document(batch: Batch, path: Path) -> None:
    root = _parse(path)
    # The oldest documents wrap even their header in elements named after WordNet's classes.
    header, body = root.find(".//header"), root.find(".//bdy")
    if header is None or body is None or not (title := plain_title(header.findtext("title", ""))):
        raise _BadDocumentError(path, "without a title or a body")
    page_id = header.findtext("id", "").strip() or None
    lang = _language(path, body)
    targets: list[str] = []
    text = _content(body, targets, knowledge("wiki", lang)["variants"])
    names = (plain_title((category.text or "").lstrip(":")) for category in header.iter("category"))
    prose, links = with_spans(text.split(_BREAK), targets)
    batch.add_page(lang, title, prose, links, [name for name in names if name], page_id=page_id, wikipedia=True)
    batch.tally.date = max(batch.tally.date, header.findtext("revision/timestamp", "")[:10])
    for link in body.iter("link"):
        to_lang = link.get(_XLINK + "label", "")
        if to_lang in LANGUAGES and (to_title := normalise_title(link.get(_XLINK + "title", ""), to_lang)):
            batch.rows["langlinks"].append((lang, title, page_id, to_lang, to_title))


def _parse(path: Path) -> etree._Element:
    xml = read_all(path)
    if b"<!ENTITY" in xml:
        raise _BadDocumentError(path, "with declarations of entities")
    # The collection's DTD declares HTML's entities and nothing else.
    xml = _NAMED_ENTITY.sub(lambda entity: escape(decode_entities(entity[0].decode())).encode(), xml)
    try:
        return etree.fromstring(xml, _PARSER)
    except etree.XMLSyntaxError:
        raise _BadDocumentError(path, "with XML that is cut off or not well-formed") from None


def _content(element: etree._Element, targets: list[str] | None, variants: list[str]) -> str:
    """The element's text with its links marked. `targets` is None within a link, which holds no other."""
    href = _PAGE_HREF.match(element.get(_XLINK + "href", "")) if element.tag == "link" else None
    # The conversion adds a line feed after a link's opening tag, and after both tags of a WordNet class.
    parts = [_cleaned(element.text, variants).removeprefix("\n")]
    for child in element:
        content = "" if child.tag in _HIDDEN else _content(child, None if href else targets, variants)
        if child.tag == "indent" and element.tag == "bdy" and not any(map(str.strip, parts)):
            content = ""  # A hatnote.
        tail = _cleaned(child.tail, variants)
        parts += [
            f"{_BREAK}{content}{_BREAK}" if child.tag in _BLOCKS else content,
            tail.removeprefix("\n") if "wordnetid" in child.attrib else tail,
        ]
    text = "".join(parts)
    if not href or targets is None:
        return text
    targets.append("#" + href[1])
    return marked(text.replace(_BREAK, " "), len(targets) - 1)


def _cleaned(text: str | None, variants: list[str]) -> str:
    return _LEFTOVER.sub("", in_one_variant(text, variants) if variants else text) if text else ""


def _language(path: Path, body: etree._Element) -> str:
    """Documents do not state their language, but a collection's folder does: <lang>/pages/<nnn>/<id>.xml."""
    match path.resolve().parts[-4:-2]:
        case (lang, "pages") if lang in LANGUAGES:
            return lang
    try:
        return detect_language(etree.tostring(body, method="text", encoding="unicode"), ["en", "zh", "ja", "ko"])
    except LanguageError:
        raise _BadDocumentError(path, "of an unsure language, outside a folder such as ja/pages/012") from None
