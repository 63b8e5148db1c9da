"""NTCIR result sets: the relevant links of each topic."""

from dataclasses import dataclass, field
from pathlib import Path

from lxml import etree

from linker.errors import InputError
from linker.evaluation.files import parse_xml, read_bytes, required, span_of
from linker.evaluation.metrics import Span


@dataclass(slots=True)
class Judged:
    """A topic's relevant links in file order, repeats kept."""

    name: str
    targets: list[str] = field(default_factory=list)
    anchors: list[tuple[Span, str]] = field(default_factory=list)
    """The links that have an anchor, whose span counts UTF-16 code units."""
    has_incoming: bool = False
    """Whether it has an `incomingLinks` element, which changes the official anchor-to-file mean."""


@dataclass(frozen=True, slots=True)
class Qrels:
    name: str
    topics: dict[str, Judged]


def read_qrels(*paths: Path) -> Qrels:
    """The rows of all the files together, so that a target's grade is how often they list it."""
    topics: dict[str, Judged] = {}
    for path in paths:
        elements = parse_xml(read_bytes(path), path, "ltwResultsetType", "an NTCIR result set").findall("ltw_Topic")
        if not elements:
            raise InputError(f"{path}: the result set has no <ltw_Topic>")
        for element in elements:
            judged = topics.setdefault(required(element, "id", path), Judged(element.get("name", "")))
            judged.has_incoming |= element.find("incomingLinks") is not None
            for row in element.iter("outLink"):
                _add_row(judged, row, path)
    return Qrels(", ".join(map(str, paths)), topics)


def _add_row(judged: Judged, row: etree._Element, path: Path) -> None:
    target = (row.text or "").strip()
    if not target:
        raise InputError(f"{path}: line {row.sourceline}: <outLink> has no page id")
    judged.targets.append(target)
    if span := span_of(row, "aoffset", "alength"):
        judged.anchors.append((span, target))
    elif row.get("aoffset") or row.get("alength"):
        raise InputError(f"{path}: line {row.sourceline}: aoffset and alength must be whole numbers, from 0 and 1 up")
