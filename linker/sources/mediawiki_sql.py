"""The SQL tables of a dump, with one line for each INSERT or one for each row."""

import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import cache, partial
from pathlib import Path

from linker.errors import InputError
from linker.sources.files import NoSourceError, open_bytes, pieces
from linker.sources.rows import Batch, Jobs
from linker.sources.titles import language_of_dump, normalise_title, wikipedia_language

CREATE_TABLE = re.compile(r"^CREATE TABLE (?:IF NOT EXISTS )?`(\w+)` \(", re.M)

_VALUE = r"'(?:[^'\\\n]++|\\.|'')*+'|[-+.\w]++"
_ESCAPE = re.compile(r"\\(.)|''")
_ESCAPED = {"n": "\n", "r": "\r", "t": "\t", "0": "\0", "Z": "\x1a"}

Rows = Iterable[list[str]]


@dataclass(frozen=True)
class Table:
    name: str
    columns: tuple[str, ...]
    lang: str
    has_footer: bool  # Whether the program that wrote it signs off at the end.


def read_table(path: Path, head: str) -> Table:
    """What the start of the file says of its table."""
    create = CREATE_TABLE.search(head)
    assert create
    name = create[1]
    if name not in _READERS:
        raise NoSourceError(path, f"holds the table {name}, which is not needed")
    definition = head[create.end() :].partition("\n)")[0]
    columns = tuple(re.findall(r"(?:^|,)\s*`(\w+)` ", definition, re.M))
    if missing := [column for column in _READERS[name][0] if column not in columns]:
        raise InputError(f"{path}: is cut off, or its table {name} lacks the column {missing[0]}")
    database = re.search(r"^-- Host: .*Database: (\w+)", head, re.M)
    lang = "" if name == "wb_items_per_site" else _language(path, database[1] if database else None)
    return Table(name, columns, lang, has_footer=bool(database))


def _language(path: Path, database: str | None) -> str:
    declared, named = wikipedia_language(database or ""), language_of_dump(path.name)
    if declared and named and declared != named:
        raise InputError(f'{path}: its header says {database} but its name says "{named}"; rename the file')
    if lang := declared or named:
        return lang
    advice = 'if it does belong to your articles, start its name with their language, as in "enwiki-"'
    if database:
        raise NoSourceError(path, f"is from {database}, which is not a Wikipedia; {advice}")
    raise InputError(f"{path}: does not tell its wiki; {advice}")


def jobs(path: Path, table: Table, passed: Callable[[int], None]) -> Jobs:
    end = b""
    with open_bytes(path) as (stream, position):
        # A line feed within a value is always escaped, so a line holds whole rows.
        for piece in pieces(stream, b"\n", path):
            yield partial(read_rows, piece, table)
            end = (end + piece[-1000:]).rstrip(b" \r\n")[-1000:]
            passed(position())
    if b"-- Dump completed" not in end and (table.has_footer or not end.endswith(b";")):
        raise InputError(f'{path}: is cut off: it does not end with "Dump completed"; download it again')


def read_rows(piece: bytes, table: Table) -> Batch:
    batch = Batch()
    wanted, read = _READERS[table.name]
    # Values that are no UTF-8 get a replacement character, which no title may hold.
    matches = _row_pattern(table.columns, wanted).findall(piece.decode(errors="replace"))
    in_file_order = [column for column in table.columns if column in wanted]
    places = [in_file_order.index(column) for column in wanted]
    for match in matches:
        if match[-1]:
            batch.tally.skip("rows that do not fit the table", match[-1][:40].rstrip(",;\r"))
    read(batch, table.lang, ([match[place] for place in places] for match in matches if match[0]))
    if table.lang:
        batch.tally.languages.add(table.lang)
    return batch


@cache
def _row_pattern(columns: tuple[str, ...], wanted: tuple[str, ...]) -> re.Pattern[str]:
    """Matches a row, with a group for each wanted column; or a bad row, in the last group; or any other statement."""
    row = ", *+".join(f"({_VALUE})" if column in wanted else f"(?:{_VALUE})" for column in columns)
    insert = r"INSERT (?:IGNORE )?INTO `\w++` (?:\([^()\n]*+\) )?VALUES"
    return re.compile(rf"\({row}\)|(\(.*?(?:\)(?=,\()|$))|{insert}|[^\s,;].*", re.M)


def _text(value: str) -> str:
    if value[0] != "'":
        return "" if value == "NULL" else value
    value = value[1:-1]
    if "'" in value or "\\" in value:
        return _ESCAPE.sub(lambda escape: _ESCAPED.get(escape[1], escape[1] or "'"), value)
    return value


def _langlinks(batch: Batch, lang: str, rows: Rows) -> None:
    for page_id, code, name in rows:
        to_lang = wikipedia_language(_text(code) + "wiki")
        if to_lang and (title := normalise_title(_text(name), to_lang)):
            batch.rows["langlinks"].append((lang, None, page_id, to_lang, title))
        else:
            batch.tally.skip("language links that lead to no article")


def _page(batch: Batch, lang: str, rows: Rows) -> None:
    for page_id, namespace, name, is_redirect in rows:
        if namespace == "0" and (title := _text(name).replace("_", " ").replace("\0", " ")):
            batch.rows["titles"].append((lang, title, page_id, is_redirect == "1"))
        else:
            batch.tally.skip("pages that are not articles")


def _page_props(batch: Batch, lang: str, rows: Rows) -> None:
    for page_id, name, value in rows:
        if name == "'wikibase_item'" and (item := _text(value).upper()).isalnum():
            batch.rows["sitelinks"].append((item, lang, None, page_id, False))
        elif name == "'disambiguation'":
            batch.rows["disambiguations"].append((lang, page_id))


def _redirect(batch: Batch, lang: str, rows: Rows) -> None:
    for page_id, namespace, name, interwiki in rows:
        if namespace == "0" and not _text(interwiki) and (title := normalise_title(_text(name), lang)):
            batch.rows["redirect_ids"].append((lang, page_id, title))
        else:
            batch.tally.skip("redirects that lead to no article")


def _items_per_site(batch: Batch, _: str, rows: Rows) -> None:
    for item, site, name in rows:
        lang = wikipedia_language(site[1:-1])
        if lang and (title := normalise_title(_text(name), lang)):
            batch.rows["sitelinks"].append((f"Q{item}", lang, title, None, False))
            batch.tally.languages.add(lang)
        else:
            batch.tally.skip("sitelinks that lead to no Wikipedia article")


_READERS: dict[str, tuple[tuple[str, ...], Callable[[Batch, str, Rows], None]]] = {
    "langlinks": (("ll_from", "ll_lang", "ll_title"), _langlinks),
    "page": (("page_id", "page_namespace", "page_title", "page_is_redirect"), _page),
    "page_props": (("pp_page", "pp_propname", "pp_value"), _page_props),
    "redirect": (("rd_from", "rd_namespace", "rd_title", "rd_interwiki"), _redirect),
    "wb_items_per_site": (("ips_item_id", "ips_site_id", "ips_site_page"), _items_per_site),
}
