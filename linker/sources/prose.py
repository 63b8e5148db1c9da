"""Tidies marked text into paragraphs, and only then turns the marks into spans, so that offsets are exact."""

import re
from collections.abc import Iterable

from linker.sources.rows import Span

_MARKED_LINK = re.compile("\x01([0-9]+)\x02([^\x01\x03]*)\x03")


def marked(label: str, number: int) -> str:
    """A link's label, tagged with its target's number by control characters that XML cannot hold."""
    anchor = label.strip()
    return label.replace(anchor, f"\x01{number}\x02{anchor}\x03", 1) if anchor else label


def with_spans(paragraphs: Iterable[str], targets: list[str]) -> tuple[str, list[Span]]:
    """The paragraphs that have text, one a line and with single spaces, and the spans of their links."""
    text = "\n".join(filter(None, (" ".join(paragraph.split()) for paragraph in paragraphs)))
    parts = _MARKED_LINK.split(text)
    spans = []
    position = 0
    for before, number, label in zip(parts[::3], parts[1::3], parts[2::3], strict=False):
        start = position + len(before)
        position = start + len(label)
        spans.append((start, position, targets[int(number)]))
    del parts[1::3]
    return "".join(parts), spans
