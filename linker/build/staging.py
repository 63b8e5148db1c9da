"""Reads every source into Parquet tables, on all cores. A finished source is kept for a build that starts again."""

import hashlib
import json
import re
import shutil
from collections.abc import Callable, Sequence
from contextlib import ExitStack, closing
from dataclasses import asdict, dataclass
from datetime import UTC, datetime
from pathlib import Path

import pyarrow as pa
import pyarrow.parquet as pq

from linker.build.workers import Workers
from linker.errors import InputError, LinkerError
from linker.sources.recognise import find_sources
from linker.sources.rows import SCHEMAS, Job, Reader, Tally

READER_VERSION = 2  # Raise it when a reader's rows change.
GROUP_BYTES = 2 << 20
GROUPS_PER_FILE = 32
SMALL_BYTES = 200_000  # Less than this is read before workers would have started.

_DUMP_DATE = re.compile(r"-(20\d\d)-?(0[1-9]|1[0-2])-?([0-3]\d)-")
_COUNTED_AS = {
    "redirect_ids": "redirects",
    "langlinks": "language links",
    "sitelinks": "titles",
    "disambiguations": "disambiguation pages",
    "categories": "category links",
}


@dataclass(frozen=True)
class Source:
    """What one source gave, for the manifest and the build's summary."""

    name: str
    kind: str
    languages: tuple[str, ...]
    date: str
    counts: dict[str, int]
    skipped: dict[str, int]


@dataclass(frozen=True)
class Staged:
    sources: list[Source]
    ignored: dict[str, str]  # file name -> why
    tables: dict[str, list[Path]]  # Every table has at least one file.


def stage(
    sources: Sequence[Path], dictionaries: Sequence[Path], folder: Path, progress: Callable[[str, int, int], None]
) -> Staged:
    """Fills `folder`. The order of the arguments makes no difference. Progress is in bytes of all sources."""
    found = find_sources(sources, dictionaries)
    paths = sorted(found.readers, key=lambda path: (path.name, path.resolve()))
    measures = {path: _measure(path, found.readers[path]) for path in paths}
    places = {path: folder / f"source-{key}" for path, (key, _) in measures.items()}
    done, total = 0, sum(size for _, size in measures.values())

    def passed(count: int) -> None:
        progress("Reading sources", min(done + count, total), total)

    try:
        empty = _prepare(folder, set(places.values()))
        with Workers(processes=0 if total < SMALL_BYTES else None) as workers:
            for path, place in places.items():
                passed(0)
                if not place.exists():
                    _stage_source(path, found.readers[path], place, workers, passed)
                done += measures[path][1]
    except OSError as error:
        raise LinkerError(f"Cannot write to {folder}: {error.strerror or error}") from error
    passed(0)
    tables = {
        name: [file for place in places.values() for file in sorted(place.glob(f"{name}-*"))] or [empty[name]]
        for name in SCHEMAS
    }
    return Staged([_load_source(place) for place in places.values()], found.ignored, tables)


def _measure(path: Path, reader: Reader) -> tuple[str, int]:
    """A key that changes whenever the source's rows may, and the source's size."""
    digest = hashlib.blake2b(repr((READER_VERSION, reader.kind, path.resolve())).encode(), digest_size=10)
    size = 0
    for file in reader.files():
        status = file.stat()
        digest.update(repr((file.name, status.st_size, status.st_mtime_ns)).encode())
        size += status.st_size
    return digest.hexdigest(), size


def _prepare(folder: Path, wanted: set[Path]) -> dict[str, Path]:
    """Clears what an earlier build left unfinished or this one does not want, and writes the empty tables."""
    folder.mkdir(parents=True, exist_ok=True)
    for place in set(folder.glob("source-*")) - wanted:
        shutil.rmtree(place)
    empty = {name: folder / f"empty-{name}.parquet" for name in SCHEMAS}
    for name, file in empty.items():
        pq.write_table(SCHEMAS[name].empty_table(), file)
    return empty


def _stage_source(path: Path, reader: Reader, place: Path, workers: Workers, passed: Callable[[int], None]) -> None:
    draft = place.with_suffix(".unfinished")
    draft.mkdir()
    tally = Tally()
    with ExitStack() as stack:
        writers = {name: stack.enter_context(closing(_TableWriter(draft, name))) for name in SCHEMAS}
        jobs = stack.enter_context(closing(reader.jobs(passed)))
        for tables, piece_tally in workers.map(_run, jobs):
            tally.merge(piece_tally)
            for name, table in tables.items():
                writers[name].add(table)
        for writer in writers.values():
            writer.write_group()
    if tally.first and not tally.counts:
        causes = "; ".join(f"{count} {reason}" for reason, count in tally.reasons().items())
        raise InputError(f"{path}: nothing in it can be used: {causes}")
    languages = tuple(sorted(tally.languages))
    name = (path.name or path.resolve().name).encode(errors="replace").decode()
    source = Source(name, reader.kind, languages, _date(path, tally), dict(tally.counts), tally.reasons())
    (draft / "source.json").write_text(json.dumps(asdict(source)), encoding="utf-8")
    draft.rename(place)


def _run(job: Job) -> tuple[dict[str, pa.Table], Tally]:
    batch = job()
    for name, rows in batch.rows.items():
        batch.tally.counts[_COUNTED_AS.get(name, name)] += len(rows)
    return batch.tables(), batch.tally


def _load_source(place: Path) -> Source:
    fields = json.loads((place / "source.json").read_text(encoding="utf-8"))
    return Source(**fields | {"languages": tuple(fields["languages"])})


def _date(path: Path, tally: Tally) -> str:
    if match := _DUMP_DATE.search(path.name):
        return "-".join(match.groups())
    return tally.date or datetime.fromtimestamp(path.stat().st_mtime, UTC).date().isoformat()


class _TableWriter:
    """Gathers rows into row groups of an even size, and those into files whose footers stay quick to read."""

    def __init__(self, folder: Path, name: str) -> None:
        self._folder, self._name = folder, name
        self._waiting: list[pa.Table] = []
        self._size = 0
        self._groups = 0
        self._file: pq.ParquetWriter | None = None

    def add(self, table: pa.Table) -> None:
        self._waiting.append(table)
        self._size += table["text"].nbytes if self._name == "pages" else table.nbytes
        if self._size >= GROUP_BYTES:
            self.write_group()

    def write_group(self) -> None:
        if not self._waiting:
            return
        if self._groups % GROUPS_PER_FILE == 0:
            self.close()
        if self._file is None:
            path = self._folder / f"{self._name}-{self._groups // GROUPS_PER_FILE:05}.parquet"
            self._file = pq.ParquetWriter(
                path, SCHEMAS[self._name], compression="lz4", use_dictionary=["lang"], write_statistics=["lang"]
            )
        self._file.write_table(pa.concat_tables(self._waiting))
        self._waiting, self._size = [], 0
        self._groups += 1

    def close(self) -> None:
        if self._file is not None:
            self._file.close()
            self._file = None
