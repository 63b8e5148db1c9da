"""The never-link list."""

import os
import re
from pathlib import Path

from linker.documents.files import checked, open_text
from linker.documents.parsing import BOM, MAX_CHARACTERS
from linker.errors import InputError, LimitError

_REMARK = re.compile(r"#(\s|$)|sep=.?$")
_HEADERS = re.compile(r"(terms?|titles?|concepts?|anchors?|phrases?|never([ _-]link)?)", re.IGNORECASE)


def read_never(path: Path | str) -> list[str]:
    """The terms and concept titles in a file that has one on each line, or in a spreadsheet's first filled column."""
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
    lines = (line.strip() for line in text.replace(BOM, "").splitlines())
    suffix = path.suffix.lower()
    entries = list(filter(None, (_first_cell(line, suffix == ".csv") for line in lines if not _REMARK.match(line))))
    if entries and suffix in (".csv", ".tsv") and _HEADERS.fullmatch(entries[0]):
        del entries[0]
    return list(dict.fromkeys(entries))


def _first_cell(line: str, is_csv: bool) -> str:
    """A comma with a space after it is part of a title, as in "Paris, Texas", and so is one within a number."""
    line = line.strip(",;\t ")
    if quoted := re.fullmatch(r'"((?:[^"]|"")*+)" *([,;\t].*)?', line):
        line = quoted[1].replace('""', '"')
    else:
        line = re.split(r"\t|[,;](?! |\d{3}\b)" if is_csv else r"\t", line, maxsplit=1)[0]
    return " ".join(line.split())
