"""One place in a topic has three offsets: code points in linker, UTF-8 bytes in runs, UTF-16 units in qrels."""

from collections.abc import Iterable

from linker.evaluation.metrics import Span


def byte_offsets(text: str, offsets: Iterable[int]) -> dict[int, int]:
    """The UTF-8 offset of each of these code point offsets."""
    found, at, total = {}, 0, 0
    for offset in sorted(offsets):
        total += len(text[at:offset].encode())
        found[offset], at = total, offset
    return found


def qrels_span(topic: str | bytes, span: Span) -> Span | None:
    """A span of the topic's code points or bytes in UTF-16 units, or None if it runs past the end."""
    start, end = span
    if end > len(topic):
        return None
    offset = _utf16_length(topic[:start])
    return offset, offset + _utf16_length(topic[start:end])


def _utf16_length(piece: str | bytes) -> int:
    text = piece.decode(errors="replace") if isinstance(piece, bytes) else piece
    return len(text.encode("utf-16-le")) // 2
