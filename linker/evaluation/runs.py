"""Runs: ranked links for each topic, from an NTCIR submission, from JSONL or from memory."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any, Literal

import orjson
from lxml import etree

from linker.errors import InputError
from linker.evaluation.files import decode, parse_xml, read_bytes, required, span_of
from linker.evaluation.metrics import MAX_ANCHORS, MAX_TARGETS, Span
from linker.links import LinkedDocument

NO_ID = "title:"
"""Starts what a run holds in place of a page id that is unknown. The title follows."""
_XML_START = re.compile(rb"[\s\0\xbb\xbf\xef\xfe\xff]*<")
_KINDS = {int: "a whole number", str: "a string", list: "a list", dict: "an object"}


@dataclass(frozen=True, slots=True)
class Page:
    """A target as a run names it."""

    key: str
    """The page id, or a stand-in that equals no id."""
    title: str
    entry: str = "0"
    """NTCIR's best entry point."""

    @classmethod
    def of(cls, id_: str | None, title: str) -> "Page":
        # Not an empty id: the official evaluator would merge all of those into one rank, and flatter the run.
        return cls(id_ or NO_ID + title, title)

    @property
    def has_id(self) -> bool:
        return bool(self.key) and not self.key.startswith(NO_ID)


@dataclass(frozen=True, slots=True)
class Anchor:
    span: Span | None
    """None where the run's offset and length make no span."""
    name: str
    pages: tuple[Page, ...]


@dataclass(frozen=True, slots=True)
class Run:
    name: str
    lang: str
    """The target language."""
    format: Literal["ntcir", "jsonl"]
    """In NTCIR, spans count UTF-8 bytes. In JSONL they count code points, and each link is an anchor of its own."""
    topics: dict[str, list[Anchor]]
    repeated: list[str] = field(default_factory=list)
    """The topics that came more than once. The last stands."""


def read_run(path: Path) -> Run:
    data = read_bytes(path)
    if not _XML_START.match(data):
        return _from_records(_jsonl_records(decode(data, path), path), str(path))
    root = parse_xml(data, path, "crosslink-submission", "an NTCIR run")
    lang = required(root, "default_lang", path).lower()
    topics = [
        (required(topic, "file", path), [_ntcir_anchor(anchor) for anchor in topic.iter("anchor")])
        for topic in root.iter("topic")
    ]
    return _with_topics(Run(str(path), lang, "ntcir", {}), topics)


def run_of(documents: Iterable[LinkedDocument], name: str = "run") -> Run:
    return _from_records(((linked.document.id, linked.target, anchors_of(linked)) for linked in documents), name)


def anchors_of(linked: LinkedDocument) -> list[Anchor]:
    return [
        Anchor((link.start, link.end), link.anchor, (Page.of(link.target.id, link.target.title),))
        for link in linked.links
    ]


def group_by_span(anchors: Iterable[Anchor]) -> list[Anchor]:
    """The anchors as a submission has them: each span once, at its best rank, and within NTCIR's limits."""
    groups: dict[Span | None, list[Anchor]] = {}
    for anchor in anchors:
        groups.setdefault(anchor.span, []).append(anchor)
    return [
        replace(group[0], pages=tuple(dict.fromkeys(page for one in group for page in one.pages))[:MAX_TARGETS])
        for group in list(groups.values())[:MAX_ANCHORS]
    ]


def _with_topics(run: Run, topics: Iterable[tuple[str, list[Anchor]]]) -> Run:
    for topic, anchors in topics:
        if topic in run.topics:
            run.repeated.append(topic)
        run.topics[topic] = anchors
    if not run.topics:
        raise InputError(f"{run.name}: the run has no topics")
    return run


def _ntcir_anchor(element: etree._Element) -> Anchor:
    pages = [
        Page((tofile.text or "").strip(), tofile.get("title", "").strip(), tofile.get("bep_offset", "0"))
        for tofile in element.iter("tofile")
    ]
    return Anchor(span_of(element, "offset", "length"), element.get("name", ""), tuple(pages))


def _from_records(records: Iterable[tuple[str, str, list[Anchor]]], name: str) -> Run:
    documents = list(records)
    languages = sorted({lang.lower() for _, lang, _ in documents})
    if len(languages) > 1:
        raise InputError(f"{name}: a run has one target language, and this has {', '.join(languages)}")
    return _with_topics(Run(name, "".join(languages), "jsonl", {}), ((id_, links) for id_, _, links in documents))


def _jsonl_records(text: str, path: Path) -> Iterable[tuple[str, str, list[Anchor]]]:
    for number, line in enumerate(text.replace("\r\n", "\n").replace("\r", "\n").split("\n"), 1):
        line = line.removeprefix("\ufeff")  # joined files keep their marks
        if not line.strip():
            continue
        try:
            record = orjson.loads(line)
            links = [_jsonl_anchor(link) for link in _field(record, "links", list)]
            yield str(_field(record, "id", str, int)).strip(), _field(record, "target", str), links
        except orjson.JSONDecodeError as error:
            raise InputError(f"{path}: line {number} is neither NTCIR XML nor one JSON object: {error.msg}") from None
        except ValueError as error:
            raise InputError(f"{path}: line {number}: {error}") from None


def _jsonl_anchor(link: Any) -> Anchor:
    start, end, target = _field(link, "start", int), _field(link, "end", int), _field(link, "target", dict)
    if not 0 <= start < end:
        raise ValueError(f"start {start} and end {end} make no span")
    id_, title = _field(target, "id", str, int, type(None)), _field(target, "title", str, type(None))
    if id_ is None and not title:
        raise ValueError("a target has neither id nor title")
    page = Page.of(None if id_ is None else str(id_).strip(), title or "")
    return Anchor((start, end), str(link.get("anchor", "")), (page,))


def _field(record: Any, name: str, *types: type) -> Any:
    if not isinstance(record, dict):
        raise ValueError(f'expected an object with "{name}"')
    if type(record.get(name)) not in types:
        raise ValueError(f'"{name}" must be {_KINDS[types[0]]}' if name in record else f'"{name}" is missing')
    return record.get(name)
