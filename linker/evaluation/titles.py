"""The titles of a test collection's page ids, for scoring a run from an index that lacks those ids."""

import csv
import html
import io
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

from linker.errors import InputError
from linker.evaluation.files import decode, read_bytes
from linker.text.folding import fold_terms


@dataclass(frozen=True, slots=True)
class Titles:
    name: str
    rows: list[tuple[str, str, str]]
    """Language (empty for any), id and title."""

    def ids(self, lang: str) -> set[str]:
        return {id_ for language, id_, _ in self.rows if language in (lang, "")}

    def ids_by_key(self, lang: str) -> dict[str, list[str]]:
        """The ids under each `title_keys` key. Pages that were merged or renamed can share one."""
        rows = [(id_, title) for language, id_, title in self.rows if language in (lang, "")]
        ids: dict[str, list[str]] = {}
        for (id_, _), key in zip(rows, title_keys((title for _, title in rows), lang), strict=True):
            ids.setdefault(key, []).append(id_)
        return ids


def title_keys(titles: Iterable[str], lang: str) -> list[str]:
    """Equal for titles that differ in case, width, Chinese script, underscores or XML escapes."""
    plain = [html.unescape(title).replace("_", " ") for title in titles]
    return [key or title for key, title in zip(fold_terms(plain, lang), plain, strict=True)]


def read_titles(path: Path) -> Titles:
    """Read a table with the columns id, title and, if it has several languages, lang."""
    lines = io.StringIO(decode(read_bytes(path), path), newline="").readlines()
    above, delimiter, header = _find_header(lines, path)
    rows = []
    for number, line in enumerate(lines[above:], above + 1):
        cells = _cells(line, delimiter)
        if not any(cells) or [cell.lower() for cell in cells] == header:
            continue
        row = dict(zip(header, cells, strict=False))
        if any(cells[len(header) :]) or not row.get("id"):
            raise InputError(f"{path}: line {number} does not fit the columns {', '.join(filter(None, header))}")
        if row.get("title"):
            rows.append((row.get("lang", "").lower(), row["id"], row["title"]))
    return Titles(str(path), rows)


def _find_header(lines: list[str], path: Path) -> tuple[int, str, list[str]]:
    for number, line in enumerate(lines[:20], 1):
        for delimiter in "\t,;|":
            header = _cells(line.lower(), delimiter)
            if {"id", "title"} <= set(header):
                return number, delimiter, header
    raise InputError(f"{path}: no header with the columns lang, id and title")


def _cells(line: str, delimiter: str) -> list[str]:
    try:
        cells = next(csv.reader([line], delimiter=delimiter, skipinitialspace=True, strict=True), [])
    except csv.Error:  # a quotation mark that belongs to the title, as in "Weird Al" Yankovic
        cells = line.split(delimiter)
    return [cell.strip() for cell in cells]
