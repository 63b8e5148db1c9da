"""The tables that every source is read into, and the batch of rows that one piece of a source gives."""

from collections import Counter, defaultdict
from collections.abc import Callable, Generator, Iterable, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import pyarrow as pa

_TYPES = {
    "link_starts": pa.list_(pa.int32()),
    "link_ends": pa.list_(pa.int32()),
    "link_targets": pa.list_(pa.string()),
    "categories": pa.list_(pa.string()),
    **dict.fromkeys(["disambiguation", "wikipedia", "redirect", "listed"], pa.bool_()),
}
_COLUMNS = {
    "pages": "lang title id url text link_starts link_ends link_targets categories disambiguation wikipedia",
    "redirects": "lang title target",
    "titles": "lang title id redirect",
    "redirect_ids": "lang id target",
    "langlinks": "lang title id to_lang to_title",
    "sitelinks": "item lang title id listed",
    "disambiguations": "lang id",
    "categories": "lang category parent",
    "translations": "lang word to_lang to_word",
}
SCHEMAS = {
    table: pa.schema([(name, _TYPES.get(name, pa.string())) for name in columns.split()])
    for table, columns in _COLUMNS.items()
}

Span = tuple[int, int, str]  # start, end, target


@dataclass
class Tally:
    """What was read and what was skipped. A reason remembers where it first applied."""

    languages: set[str] = field(default_factory=set)
    counts: Counter[str] = field(default_factory=Counter)
    skipped: Counter[str] = field(default_factory=Counter)
    first: dict[str, str] = field(default_factory=dict)
    date: str = ""

    def skip(self, reason: str, where: str = "") -> None:
        self.skipped[reason] += 1
        if where:
            self.first.setdefault(reason, where)

    def merge(self, later: "Tally") -> None:
        self.languages |= later.languages
        self.counts += later.counts
        self.skipped += later.skipped
        self.first = later.first | self.first
        self.date = max(self.date, later.date)

    def reasons(self) -> dict[str, int]:
        return {
            f"{reason} (first: {self.first[reason]})" if reason in self.first else reason: count
            for reason, count in self.skipped.items()
        }


class Batch:
    """Rows by table, each a tuple in the order of the table's columns."""

    def __init__(self) -> None:
        self.rows: defaultdict[str, list[tuple[Any, ...]]] = defaultdict(list)
        self.tally = Tally()

    def add_page(
        self,
        lang: str,
        title: str,
        text: str,
        links: Sequence[Span],
        categories: Sequence[str],
        *,
        page_id: str | None,
        url: str | None = None,
        disambiguation: bool = False,
        wikipedia: bool = False,
    ) -> None:
        starts, ends, targets = zip(*links, strict=True) if links else ((), (), ())
        row = (lang, title, page_id, url, text, starts, ends, targets, categories, disambiguation, wikipedia)
        self.rows["pages"].append(row)
        self.tally.languages.add(lang)
        self.tally.counts["links"] += len(links)

    def tables(self) -> dict[str, pa.Table]:
        return {
            name: pa.table([list(column) for column in zip(*rows, strict=True)], schema=SCHEMAS[name])
            for name, rows in self.rows.items()
            if rows
        }


Job = Callable[[], Batch]  # Reads one piece of a source. It must pickle, as it runs in a worker process.
Jobs = Generator[Job, None, None]


@dataclass(frozen=True)
class Reader:
    """A recognised source. `jobs` cuts it into pieces, and reports how many of its bytes it has passed."""

    kind: str
    jobs: Callable[[Callable[[int], None]], Jobs]
    files: Callable[[], Iterable[Path]]
