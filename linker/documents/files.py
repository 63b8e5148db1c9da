"""Documents from files, folders, standard input and JSONL batches."""

import codecs
import io
import os
import re
import sys
from collections.abc import Iterator, Sequence
from contextlib import nullcontext
from dataclasses import replace
from itertools import count
from pathlib import Path
from typing import IO, Any, NamedTuple

import orjson

from linker.documents.parsing import MAX_CHARACTERS, parse
from linker.errors import InputError, LimitError
from linker.links import Document

MAX_BYTES = 6 * MAX_CHARACTERS  # JSON may spend six bytes on a character

_SUFFIXES = {
    "text": ".txt .text",
    "markdown": ".md .markdown .mdown .mkd",
    "html": ".html .htm .xhtml",
    "wikitext": ".wiki .wikitext .mediawiki .mw",
    "ntcir": ".xml",
    "jsonl": ".jsonl .ndjson .json",
}
_FORMAT_OF = {suffix: format for format, suffixes in _SUFFIXES.items() for suffix in suffixes.split()}
_BATCH_START = re.compile(rb'\s*\{\s*"')
_HTML_START = re.compile(
    r"\s*+(?:<[?!][^>]*+>\s*+)*+<(?:html|head|body|title|meta|div|p|h1|article)[\s>]", re.IGNORECASE
)
_NTCIR_START = re.compile(r"\s*+<.*?<bdy>", re.DOTALL)


class InputFile(NamedTuple):
    path: Path
    """`-` for standard input."""
    name: str
    """The file's name, or its path below the folder that was given."""


def list_files(paths: Sequence[Path | str]) -> list[InputFile]:
    """What `read_documents` would open. A folder without documents is listed itself, to be reported."""
    files = []
    for path in map(Path, paths):
        found = sorted(_walk(path)) if str(path) != "-" and os.path.isdir(path) else []  # noqa: PTH112 (never raises)
        files += [InputFile(file, file.relative_to(path).as_posix()) for file in found] or [InputFile(path, path.name)]
    return files


def read_documents(
    paths: Sequence[Path | str], *, format: str | None = None, title: str | None = None
) -> Iterator[Document | InputError]:
    """Each document in order, or in its place the error that names what is wrong with it."""
    for file in list_files(paths):
        yield from read_file(file, format=format, title=title)


def read_file(
    file: InputFile, *, format: str | None = None, title: str | None = None
) -> Iterator[Document | InputError]:
    """The one document of a file, or all those of a batch."""
    piped = str(file.path) == "-"
    place = "standard input" if piped else str(file.path)
    format = format or _FORMAT_OF.get(file.path.suffix.lower())
    try:
        with nullcontext(sys.stdin.buffer) if piped else file.path.open("rb") as stream:
            first = stream.readline(MAX_BYTES + 1)
            bom = first.startswith(codecs.BOM_UTF8)
            first = first.removeprefix(codecs.BOM_UTF8)
            if format == "jsonl" or (format is None and _BATCH_START.match(first)):
                yield from _read_batch(_lines(first, stream), place, file.name)
            else:
                text = decode_text(first + stream.read(MAX_BYTES + 1 - len(first)))
                yield replace(_parse(text, format or _sniff(text), file.name, title), bom=bom)
    except IsADirectoryError:
        yield InputError(f"{place}: the folder holds no documents ({' '.join(_FORMAT_OF)})")
    except OSError as error:
        yield InputError(f"{place}: {error.strerror}")
    except InputError as error:
        yield type(error)(f"{place}: {error}")


def decode_text(data: bytes) -> str:
    if len(data) > MAX_BYTES:
        raise LimitError(f"larger than the limit of {MAX_CHARACTERS:,} characters; split it")
    try:
        text = data.decode()
    except UnicodeDecodeError as error:
        line = data.count(b"\n", 0, error.start) + 1
        where = f" in line {line}" if line > 1 else ""
        raise InputError(f"not UTF-8 text (byte {data[error.start]:#04x}{where}); save it as UTF-8") from None
    if "\0" in text:
        raise InputError("binary data, not UTF-8 text; save it as UTF-8")
    return text


def _walk(folder: Path) -> Iterator[Path]:
    unreadable: list[OSError] = []
    for parent, folders, names in os.walk(folder, onerror=unreadable.append):
        folders[:] = [name for name in folders if not name.startswith(".") and name != "__MACOSX"]
        paths = (Path(parent, name) for name in names if not name.startswith((".", "~$")))
        yield from (path for path in paths if path.suffix.lower() in _FORMAT_OF)
    yield from (Path(error.filename) for error in unreadable)  # opening one reports the cause


def _sniff(text: str) -> str:
    if _NTCIR_START.match(text):
        return "ntcir"
    return "html" if _HTML_START.match(text) else "text"


def _parse(text: str, format: str, id: str, title: str | None) -> Document:
    if not text or text.isspace():
        raise InputError("the document is empty")
    return parse(text, format, id=id, title=title)


def _lines(line: bytes, stream: IO[bytes]) -> Iterator[bytes]:
    """The given line and all after it. Of one past the limit, only the start is held."""
    while line:
        yield line
        while line and not line.endswith(b"\n"):
            line = stream.readline(io.DEFAULT_BUFFER_SIZE)
        line = stream.readline(MAX_BYTES + 1)


def _read_batch(lines: Iterator[bytes], place: str, name: str) -> Iterator[Document | InputError]:
    empty = True
    for number, line in zip(count(1), lines, strict=False):
        line = line.removeprefix(codecs.BOM_UTF8)  # joined files keep theirs
        if not line.strip():
            continue
        if empty and (line.strip() == b"{" or line.lstrip().startswith(b"[")):
            raise InputError("this is JSON, not JSON Lines; put each document's object on a line of its own")
        if empty and b"\0" in line:
            decode_text(line)  # refuses UTF-16 once, not at every line
        empty = False
        try:
            yield _read_record(decode_text(line), f"{name}:{number}")
        except InputError as error:
            yield type(error)(f"{place}, line {number}: {error}")
    if empty:
        raise InputError("the batch is empty")


def _read_record(line: str, default_id: str) -> Document:
    try:
        record = orjson.loads(line)
    except orjson.JSONDecodeError as error:
        raise InputError(f"not valid JSON ({error.msg} at column {error.pos + 1})") from None
    fields = {key.strip().lower(): value for key, value in record.items()} if isinstance(record, dict) else {}
    if not isinstance(fields.get("text"), str):
        raise InputError('expected an object with a string under "text"')
    format = (_field(fields, "format") or "text").lower()
    document = _parse(fields["text"], format, _field(fields, "id") or default_id, _field(fields, "title"))
    return replace(document, language=(_field(fields, "lang") or "").lower() or document.language)


def _field(fields: dict[str, Any], key: str) -> str | None:
    value = fields.get(key)
    if isinstance(value, list | dict | bool):
        raise InputError(f'"{key}" must be a string or a number')
    return None if value is None else str(value).strip() or None
