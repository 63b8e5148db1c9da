"""The build's tables, in DuckDB, which works out of core. The queries are in sql/."""

import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from typing import Any

import duckdb
import pyarrow as pa
import pyarrow.parquet as pq

from linker.build.functions import define_functions
from linker.build.staging import Staged
from linker.errors import LinkerError
from linker.languages import tables
from linker.linking.crossing import MOST_HOPS
from linker.linking.records import DRAWS, LONGEST_TERM, PIVOTS, Flag, Kind
from linker.sources.topics import Topic

PAGELESS = 1 << 60
"""A record's slot is its page's file and row, or else this plus its concept's number."""

_VARIABLES = {
    **{name: bit for bits in (Kind, Flag) for name, bit in vars(bits).items() if name.isupper()},
    "pivots": list(PIVOTS),
    "pageless": PAGELESS,
    "draws": DRAWS,
    "longest_term": LONGEST_TERM,
    "most_senses": 60,  # of one term, the commonest; "here" and "the city" have thousands
    "fewest_links": 3,  # of a page that training and backtests may draw
}


class Tables:
    def __init__(self, database: duckdb.DuckDBPyConnection, staged: Staged) -> None:
        self.database = database
        self._page_files = staged.tables["pages"]
        for name, value in _VARIABLES.items():
            database.execute(f'SET VARIABLE "{name}" = ?', [value])
        for name, files in staged.tables.items():
            database.execute(f"SET VARIABLE {name}_files = ?", [list(map(str, files))])
            place = ", file_index::BIGINT << 32 | file_row_number AS page" if name == "pages" else ""
            database.execute(f"CREATE VIEW {name} AS SELECT *{place} FROM read_parquet(getvariable('{name}_files'))")
        define_functions(database)

    def run(self, script: str, **parameters: Any) -> None:
        self.database.execute(_script(script), parameters or None)

    def query(self, script: str, **parameters: Any) -> pa.Table:
        return self.database.sql(_script(script), params=parameters or None).to_arrow_table()

    def rows(self, query: str, *parameters: Any) -> list[tuple[Any, ...]]:
        return self.database.execute(query, parameters).fetchall()

    def count(self, table: str) -> int:
        return int(self.rows(f"SELECT count(*) FROM {table}")[0][0])

    def store(self, name: str, table: pa.Table) -> None:
        self.database.from_arrow(table).create(name)

    def join_languages(self) -> None:
        self.run("langlinks")
        for _ in range(MOST_HOPS):
            self.run("spread")
        rules = [
            {"lang": lang, "separator": mark}
            for lang, table in tables("words").items()
            if (mark := table.get("separator"))
        ]
        self.store("separator", pa.Table.from_pylist(rules))
        self.run("names")
        for _ in range(2):  # over the dictionaries' guesses, and one link further
            self.run("spread")

    def count_links(self, topics: Sequence[Topic]) -> None:
        columns = {name: pa.array([topic[at] for topic in topics], pa.string()) for at, name in enumerate(_TOPIC)}
        self.store("topic", pa.table(columns))
        self.run("senses")

    def pack_senses(self, linked: Sequence[str]) -> None:
        """Gather what the anchor records hold. `linked` lists the languages that have links."""
        self.store("linked", pa.table({"lang": pa.array(linked, pa.string())}))
        self.run("standing")
        for lang in linked:
            self.run("append_standing", lang=lang)
        self.run("packing")

    def page_groups(self) -> list[tuple[Path, int, range]]:
        """Each row group of the staged pages: its file, its number there, and its slots."""
        groups = []
        for number, file in enumerate(self._page_files):
            metadata, first = pq.read_metadata(file), number << 32
            for group in range(metadata.num_row_groups):
                slots = range(first, first + metadata.row_group(group).num_rows)
                groups.append((file, group, slots))
                first = slots.stop
        return groups


_TOPIC = ("lang", "id", "title")


@contextmanager
def open_tables(staged: Staged, folder: Path) -> Iterator[Tables]:
    file = folder / "tables.duckdb"
    for leftover in folder.glob("tables.duckdb*"):
        if leftover.is_file():
            leftover.unlink()
    # Nothing reopens the file, so checkpoints, which compress all new tables, only need to keep its log short.
    config: dict[str, Any] = {"memory_limit": "1500MB", "preserve_insertion_order": True, "wal_autocheckpoint": "500MB"}
    try:
        with duckdb.connect(file, config=config) as database:
            database.execute("SET enable_progress_bar = false; PRAGMA disable_checkpoint_on_shutdown")
            yield Tables(database, staged)
    except (duckdb.OperationalError, duckdb.FatalException, OSError) as error:  # out of disk or memory
        raise LinkerError(f"cannot count in {folder}: {str(error).splitlines()[0]}") from error
    except (RuntimeError, duckdb.Error) as error:
        # DuckDB turns Ctrl-C into an error of its own: in a query, and wherever it has called back into Python.
        if re.search("^Query interrupted|KeyboardInterrupt", str(error)):
            raise KeyboardInterrupt from None
        raise


@cache
def _script(name: str) -> str:
    text = Path(__file__).with_name("sql").joinpath(f"{name}.sql").read_text(encoding="utf-8")
    return re.sub(r"(?m)^\s*--.*$", "", text)
