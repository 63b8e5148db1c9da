"""Documents from files, folders, standard input and JSONL batches."""

import io
import json
import os
import re
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from typing import Any, NamedTuple, TextIO

import orjson

from linker.documents.parsing import BOM, MAX_CHARACTERS, parse
from linker.errors import InputError, LimitError
from linker.links import Document
from linker.sources.titles import language_code

MAX_LINE = 6 * MAX_CHARACTERS  # JSON may spend six characters on one

_MARKED = ("utf-8-sig", "utf-16", "utf-32")
_SUFFIXES = {
    "text": ".txt .text",
    "markdown": ".md .markdown .mdown .mkd",
    "html": ".html .htm .xhtml",
    "wikitext": ".wiki .wikitext .mediawiki .mw",
    "ntcir": ".xml",
    "jsonl": ".jsonl .ndjson .json",
}
_FORMAT_OF = {suffix: format for format, suffixes in _SUFFIXES.items() for suffix in suffixes.split()}
_BATCH_START = re.compile(r'\s*\{\s*"')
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
    for path in dict.fromkeys(map(Path, paths)):
        found = sorted(_walk(path)) if str(path) != "-" and os.path.isdir(path) else []  # noqa: PTH112 (never raises)
        named = [(file, file.relative_to(path).as_posix()) for file in found] or [(path, path.name)]
        files += [InputFile(file, os.fsencode(name).decode(errors="replace")) for file, name in named]  # ids are UTF-8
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
    place = "standard input" if str(file.path) == "-" else str(file.path)
    format = format or _FORMAT_OF.get(file.path.suffix.lower())
    try:
        with open_text(file.path) as stream:
            first = stream.readline(MAX_LINE + 1)
            if format == "jsonl" or (format is None and _BATCH_START.match(first)):
                yield from _read_batch(_lines(first, stream), place, file.name)
                return
            text = checked(first + stream.read(max(MAX_CHARACTERS + 1 - len(first), 0)))
            format = format or _sniff(text)
            if format == "ntcir" and not stream.encoding.startswith("utf-8"):
                raise InputError("NTCIR offsets count UTF-8 bytes; save the topic as UTF-8")
            yield replace(_parse(text, format, file.name, title), bom=stream.encoding != "utf-8")
    except InputError as error:
        yield type(error)(f"{place}: {error}")


@contextmanager
def open_text(path: Path) -> Iterator[TextIO]:
    """UTF-8, or what a byte order mark names. Line ends stay as they are, and bad bytes are left for `checked`."""
    try:
        raw: Any = sys.stdin.buffer if str(path) == "-" else path.open("rb")
        with raw if isinstance(raw, io.BufferedReader) else io.BufferedReader(raw) as buffer:
            encoding = json.detect_encoding(buffer.peek(4)[:4])
            yield io.TextIOWrapper(buffer, encoding if encoding in _MARKED else "utf-8", "surrogateescape", newline="")
    except IsADirectoryError:
        raise InputError(f"a folder with no documents in it ({' '.join(_FORMAT_OF)})") from None
    except OSError as error:
        raise InputError(error.strerror) from None
    except UnicodeError:
        raise InputError("damaged UTF-16 text; save it as UTF-8") from None


def checked(text: str) -> str:
    if "\0" in text:
        raise InputError("binary data, not UTF-8 text; save it as UTF-8")
    try:
        text.encode()
    except UnicodeEncodeError as error:
        line = text.count("\n", 0, error.start) + 1
        raise InputError(f"not UTF-8 text{f' (line {line})' if line > 1 else ''}; save it as UTF-8") from None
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


def _lines(line: str, stream: TextIO) -> Iterator[str]:
    """The given line and all after it. Of one past the limit, only the start is held."""
    while line:
        yield line
        while line and not line.endswith(("\n", "\r")):
            line = stream.readline(io.DEFAULT_BUFFER_SIZE)
        line = stream.readline(MAX_LINE + 1)


def _read_batch(lines: Iterator[str], place: str, name: str) -> Iterator[Document | InputError]:
    empty = True
    for number, line in enumerate(lines, 1):
        line = line.lstrip(BOM).strip()  # files that were joined keep their marks
        if not line:
            continue
        if empty and (line == "{" or line.startswith("[")):
            raise InputError("this is JSON, not JSON Lines; put each document's object on a line of its own")
        if empty and "\0" in line:
            checked(line)  # refuses a binary file once, not at every line
        empty = False
        try:
            yield _read_record(line, f"{name}:{number}")
        except InputError as error:
            yield type(error)(f"{place}, line {number}: {error}")
    if empty:
        raise InputError("the batch is empty")


def _read_record(line: str, default_id: str) -> Document:
    if len(line) > MAX_LINE:
        raise LimitError(f"the line is longer than the limit of {MAX_LINE:,} characters; split the document")
    try:
        record = orjson.loads(checked(line))
    except orjson.JSONDecodeError as error:
        raise InputError(f"not valid JSON ({error.msg} at column {error.pos + 1})") from None
    fields = {key.strip().lower(): value for key, value in record.items()} if isinstance(record, dict) else {}
    if not isinstance(fields.get("text"), str):
        raise InputError('expected an object with a string under "text"')
    format = (_field(fields, "format") or "text").lower()
    document = _parse(fields["text"], format, _field(fields, "id") or default_id, _field(fields, "title"))
    lang = _field(fields, "lang")
    return replace(document, language=language_code(lang) or lang) if lang else document


def _field(fields: dict[str, Any], key: str) -> str | None:
    value = fields.get(key)
    if isinstance(value, list | dict | bool):
        raise InputError(f'"{key}" must be a string or a number')
    return None if value is None else str(value).strip() or None
