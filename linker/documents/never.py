"""The never-link list."""

import csv
import os
import re
from pathlib import Path

from linker.documents.files import checked, open_text
from linker.documents.parsing import BOM, MAX_CHARACTERS
from linker.errors import InputError, LimitError

_REMARK = re.compile(r"\s*(#(\s|$)|sep=.?$|```)")
_HEADER_ROWS = 5
_HEADERS = re.compile(r"(terms?|titles?|concepts?|anchors?|phrases?|never([ _-]link)?)", re.IGNORECASE)


def read_never(path: Path | str) -> list[str]:
    """The terms and concept titles in a file that has one on each line, or in a column of a spreadsheet."""
    path = Path(path)
    if os.path.isdir(path):  # noqa: PTH112 (never raises)
        raise InputError(f"{path}: a folder, not a list")
    try:
        with open_text(path) as stream:
            text = checked(stream.read(MAX_CHARACTERS + 1))
    except InputError as error:
        raise InputError(f"{path}: {error}") from None
    if len(text) > MAX_CHARACTERS:
        raise LimitError(f"{path}: longer than the limit of {MAX_CHARACTERS:,} characters")
    lines = [line for line in text.replace(BOM, "").splitlines() if line.strip() and not _REMARK.match(line)]
    suffix = path.suffix.lower()
    try:
        entries = _named_columns(lines) if suffix in (".csv", ".tsv") else None
    except csv.Error as error:
        raise InputError(f"{path}: {error}; is a quotation mark left open?") from None
    if entries is None:
        entries = [_first_cell(line, suffix == ".csv") for line in lines]
    return list(dict.fromkeys(filter(None, (" ".join(entry.split()) for entry in entries))))


def _named_columns(lines: list[str]) -> list[str] | None:
    """The cells under a header such as "term", if the table has one. Only titles may stand above it."""
    for number, line in enumerate(lines[:_HEADER_ROWS]):
        if not number and _HEADERS.fullmatch(line.strip('" ')):
            return [_first_cell(line, True) for line in lines[1:]]
        delimiter = max("\t;,", key=line.count)
        rows = csv.reader((line + "\n" for line in lines[number:]), delimiter=delimiter, skipinitialspace=True)
        header = [cell.strip() for cell in next(rows)]
        columns = [column for column, name in enumerate(header) if _HEADERS.fullmatch(name)]
        if columns and len(header) > 1:
            return [row[column] for row in rows for column in columns if column < len(row)]
    return None


def _first_cell(line: str, is_csv: bool) -> str:
    """A comma with a space after it is part of a title, as in "Paris, Texas", and so is one within a number."""
    line = line.strip(",;\t ")
    if quoted := re.fullmatch(r'"((?:[^"]|"")*+)" *([,;\t].*)?', line):
        return quoted[1].replace('""', '"')
    return re.split(r"\t|[,;](?! |\d{3}\b)" if is_csv else r"\t", line, maxsplit=1)[0]
