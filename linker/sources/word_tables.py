"""Title tables and dictionaries: a header of language codes over rows of titles or words."""

import csv
import hashlib
import re
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from itertools import chain, combinations, islice, tee
from pathlib import Path

from linker.errors import InputError
from linker.sources.files import open_text, pieces
from linker.sources.rows import Batch, Jobs
from linker.sources.titles import LANGUAGES, language_code, plain_title
from linker.streams import chunks

SEPARATORS = "\t,;|"
LINES_ABOVE_HEADER = 20
ROWS_PER_JOB = 20_000

# Titles such as "Heroes" have their own quotes. A spreadsheet's stand around a comma or a doubled quote.
_SPREADSHEET_QUOTES = re.compile(r'"(?=.*[",].)((?:[^"]|"")*)"')
_SPREADSHEET_ERROR = re.compile(r"#(?:N/A|NAME\?|REF!|VALUE!|DIV/0!|NUM!|NULL!)")
_ROW_ID = re.compile(r"Q?\d*")

Row = tuple[int, list[str]]  # line number, cells


@dataclass(frozen=True)
class Header:
    line: int
    separator: str
    quoted: bool
    names: list[str]
    languages: list[str | None]  # by column; None for a column of something else


def find_header(head: str) -> Header | None:
    """Of the first lines, the one that names most languages. A title above it may name some too."""
    lines = re.split(r"\r\n?|\n", head)
    numbers = range(1, min(len(lines), LINES_ABOVE_HEADER) + 1)
    headers = (_as_header(lines, number, separator) for number in numbers for separator in SEPARATORS)
    best = max(headers, key=lambda header: len(set(header.languages) - {None}), default=None)
    return best if best and len(set(best.languages) - {None}) >= 2 else None


def _as_header(lines: list[str], number: int, separator: str) -> Header:
    line = lines[number - 1]
    names = [cell.strip().strip('"').strip() for cell in line.split(separator)]
    languages = [code if code in LANGUAGES else None for code in map(language_code, names)]
    if "id" in languages and _holds_ids(lines[number : number + 100], separator, languages.index("id")):
        languages[languages.index("id")] = None
    return Header(number, separator, separator != "\t" or '"' in line, names, languages)


def jobs(path: Path, header: Header, dictionary: bool, passed: Callable[[int], None]) -> Jobs:
    with open_text(path) as (stream, position):
        lines = (line for piece in pieces(stream, "\n", path) for line in piece.removesuffix("\n").split("\n"))
        body = islice(lines, header.line, None)
        rows = _csv_rows(body, header, path) if header.quoted else _tabbed_rows(body, header)
        for some in chunks(rows, ROWS_PER_JOB):
            if not dictionary:
                _refuse_dictionary(some, header, path)
            yield partial(read_rows, some, header, dictionary)
            passed(position())


def _refuse_dictionary(rows: list[Row], header: Header, path: Path) -> None:
    """A title table names a concept once. Read as one, a dictionary would make equals of all a word's meanings."""
    columns = [at for at, lang in enumerate(header.languages) if lang]
    pairs = {tuple(cells[at] for at in columns) for _, cells in rows if len(cells) > columns[-1] and cells[columns[0]]}
    repeats = len(pairs) - len({pair[0] for pair in pairs})
    if len(columns) == 2 and repeats > max(20, len(pairs) // 20):
        raise InputError(f"{path}: many words have several translations, as in a dictionary: give it with --dictionary")


def read_rows(rows: list[Row], header: Header, dictionary: bool) -> Batch:
    batch = Batch()
    for number, cells in rows:
        cells = [plain_title(cell).replace("\n", " ").replace("\t", " ") for cell in cells]
        if not any(cells) or cells == header.names or cells == ["```"]:
            continue
        if any(cells[len(header.names) :]):
            batch.tally.skip("rows with more cells than the header", f"line {number}")
            continue
        words = _words(batch, cells, header, f"line {number}")
        batch.tally.languages.update(lang for lang, _ in words)
        if dictionary and len(words) < 2:
            batch.tally.skip("words without a translation", f"line {number}")
        elif dictionary:
            batch.rows["translations"] += [(*a, *b) for a, b in combinations(words, 2) if a[0] != b[0]]
        elif words:
            item = hashlib.blake2b(repr(sorted(words)).encode(), digest_size=10).hexdigest()
            batch.rows["sitelinks"] += [(item, lang, title, None, True) for lang, title in words]
            batch.tally.counts["concepts"] += 1
    return batch


def _words(batch: Batch, cells: list[str], header: Header, where: str) -> list[tuple[str, str]]:
    words = []
    for name, lang, cell in zip(header.names, header.languages, cells, strict=False):
        if not cell:
            continue
        if lang is None:
            batch.tally.skip(f'cells under "{name}", which is not a language code')
        elif cell[0] == "#" and _SPREADSHEET_ERROR.fullmatch(cell):
            batch.tally.skip("cells that hold a spreadsheet's error", where)
        else:
            words.append((lang, cell))
    return words


def _tabbed_rows(lines: Iterator[str], header: Header) -> Iterator[Row]:
    """Between tabs a quote is most often part of a title, so it is markup only where a spreadsheet needed it."""
    number = header.line
    while (line := next(lines, None)) is not None:
        number += 1
        cells = line.split("\t")
        if '"' not in line:
            yield number, cells
            continue
        if any(cell.startswith('"') and cell.count('"') % 2 for cell in cells):
            lines, ahead = tee(lines)
            reader = csv.reader((f"{part}\n" for part in chain([line], islice(ahead, 2))), "excel-tab", strict=True)
            with suppress(csv.Error):
                yield number, next(reader)
                number += len(list(islice(lines, reader.line_num - 1)))
                continue
        yield number, [_unquoted(cell) for cell in cells]


def _csv_rows(lines: Iterator[str], header: Header, path: Path) -> Iterator[Row]:
    reader = csv.reader((f"{line}\n" for line in lines), delimiter=header.separator, skipinitialspace=True)
    number = header.line + 1
    try:
        for cells in reader:
            # A cell may hold a line break, but one that holds whole rows has lost its closing quote.
            if any(cell.count("\n") > 2 or ("\n" in cell and header.separator in cell) for cell in cells):
                raise csv.Error
            yield number, cells
            number = header.line + reader.line_num + 1
    except csv.Error:
        raise InputError(f"{path}: a quote on line {number} is not closed") from None


def _unquoted(cell: str) -> str:
    match = _SPREADSHEET_QUOTES.fullmatch(cell)
    return match[1].replace('""', '"') if match else cell


def _holds_ids(lines: list[str], separator: str, column: int) -> bool:
    """Tells a column of row numbers or Wikidata items from one of Indonesian, whose code is also "id"."""
    cells = [cell.strip(' "') for line in lines for cell in line.split(separator)[column : column + 1]]
    return any(cells) and all(map(_ROW_ID.fullmatch, cells))
