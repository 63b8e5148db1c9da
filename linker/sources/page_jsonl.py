"""Page JSONL: one JSON object a line, each a page or a redirect."""

import re
from collections.abc import Callable
from contextlib import suppress
from functools import lru_cache, partial
from pathlib import Path
from typing import Any

import orjson

from linker.sources.files import open_text, pieces
from linker.sources.rows import Batch, Jobs, Span
from linker.sources.titles import is_wikipedia, language_code, plain_title

_FIRST_KEY = re.compile(r'\{\s*"(?:lang|title|id|url|text)"\s*:')
_language = lru_cache(maxsize=1024)(language_code)


class _BadLineError(Exception):
    """Its message is the reason under which the line is counted."""


def holds_pages(head: str) -> bool:
    """Whether one of the first lines is a page. A long page is cut off in `head`, but its first key tells."""
    for line in head.splitlines()[:5]:
        with suppress(_BadLineError):
            if _FIRST_KEY.match(line) or _parse(line).keys() & {"lang", "title"}:
                return not head.startswith("[")
    return False


def jobs(path: Path, passed: Callable[[int], None]) -> Jobs:
    # Bytes that are no UTF-8 become surrogates, which cost only their own line.
    with open_text(path, errors="surrogateescape") as (stream, position):
        number = 1
        for piece in pieces(stream, "\n", path):
            yield partial(read_lines, piece, number)
            number += piece.count("\n")
            passed(position())


def read_lines(piece: str, first_number: int) -> Batch:
    batch = Batch()
    for number, line in enumerate(piece.split("\n"), first_number):
        # Files that were joined together have byte-order marks inside.
        if line := line.strip().lstrip("\ufeff"):
            try:
                _add(batch, _parse(line), f"line {number}")
            except _BadLineError as error:
                batch.tally.skip(str(error), f"line {number}")
    return batch


def _parse(line: str) -> dict[str, Any]:
    try:
        record = orjson.loads(line)
    except orjson.JSONDecodeError as error:
        cause = "UTF-8" if "UTF-8" in error.msg else "JSON"
        raise _BadLineError(f"lines that are not valid {cause}") from None
    if not isinstance(record, dict):
        raise _BadLineError("lines that are not JSON objects")
    return {key.strip().lower(): value for key, value in record.items()}


def _add(batch: Batch, record: dict[str, Any], where: str) -> None:
    lang, title, text = _language(_name(record.get("lang"))), _name(record.get("title")), record.get("text")
    if not lang:
        raise _BadLineError('lines without a language code in "lang"')
    if not title:
        raise _BadLineError('lines without a "title"')
    if target := _name(record.get("redirect")):
        batch.rows["redirects"].append((lang, title, target))
        batch.tally.languages.add(lang)
        return
    if not isinstance(text, str):
        raise _BadLineError('lines with neither "text" nor "redirect"')
    categories, langlinks = _field(record, "categories", list), _field(record, "langlinks", dict)
    url = _name(record.get("url"))
    prose = text.replace("\0", " ").lstrip()
    batch.add_page(
        lang,
        title,
        prose,
        _spans(batch, _field(record, "links", list), text, len(text) - len(prose), where),
        [name for name in map(_name, categories) if name],
        page_id=_name(record.get("id")) or None,
        url=url or None,
        disambiguation=record.get("disambiguation") is True,
        wikipedia=is_wikipedia(url),
    )
    for code, name in langlinks.items():
        if (to_lang := _language(code)) and (to_title := _name(name)):
            batch.rows["langlinks"].append((lang, title, None, to_lang, to_title))
        elif name:
            batch.tally.skip("language links without a language code and a title", where)


def _spans(batch: Batch, links: list[Any], text: str, shift: int, where: str) -> list[Span]:
    """The links that fit the text, in its order, once `shift` blank characters are cut from its start."""
    spans = []
    for link in links:
        match link:
            case [int() | float() as start, int() | float() as end, name] if (
                0 <= start < end <= len(text) and end > shift and not start % 1 + end % 1 and (target := _name(name))
            ):
                spans.append((max(int(start) - shift, 0), int(end) - shift, target))
            case _:
                batch.tally.skip("links that are not [start, end, target] within the text", where)
    return sorted(spans)


def _field(record: dict[str, Any], key: str, kind: type) -> Any:
    value = record.get(key) or kind()
    if not isinstance(value, kind):
        raise _BadLineError(f'lines whose "{key}" is not {"a list" if kind is list else "an object"}')
    return value


def _name(value: object) -> str:
    """A title or an id. Data frames write those that look like numbers as numbers, some as 905.0."""
    if isinstance(value, str):
        return plain_title(value)
    return str(value).removesuffix(".0") if type(value) in (int, float) else ""
