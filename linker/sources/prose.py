"""Tidies marked text into paragraphs, and only then turns the marks into spans, so that offsets are exact."""

import re
from collections.abc import Iterable
from itertools import accumulate

from linker.sources.rows import Span

MARK = "\x01"
"""A control character that XML cannot hold. A link is MARK, its target's number, MARK, its anchor, and MARK."""

_OTHER_SPACES = [space for space in map(chr, range(0x3001)) if space.isspace() and space not in " \n"]
_SPACES = re.compile("  +")


def marked(label: str, number: int) -> str:
    """A link's label, with the spaces at its edges left outside the marks."""
    anchor = label.strip()
    return label.replace(anchor, f"{MARK}{number}{MARK}{anchor}{MARK}", 1) if anchor else label


def with_spans(paragraphs: Iterable[str], targets: list[str]) -> tuple[str, list[Span]]:
    """The paragraphs that have text, one a line and with single spaces, and the spans of their links."""
    text = "\n".join(filter(None, [paragraph.strip().replace("\n", " ") for paragraph in paragraphs]))
    for space in _OTHER_SPACES:  # Far quicker than splitting the text into words.
        text = text.replace(space, " ")
    parts = _SPACES.sub(" ", text).split(MARK)
    linked = [targets[int(number)] for number in parts[1::3]]
    del parts[1::3]
    offsets = list(accumulate(map(len, parts)))
    return "".join(parts), list(zip(offsets[::2], offsets[1::2], linked, strict=False))
