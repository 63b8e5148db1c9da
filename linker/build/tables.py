"""The build's tables, in DuckDB, which works out of core. The queries are in sql/."""

import re
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from typing import Any

import duckdb
import pyarrow as pa
import pyarrow.compute as pc
import pyarrow.parquet as pq

from linker.build.staging import Staged
from linker.errors import LinkerError
from linker.languages import knowledge, tables
from linker.linking.crossing import MOST_HOPS
from linker.linking.records import DRAWS, LONGEST_TERM, PIVOTS, Flag, Kind
from linker.sources.topics import Topic
from linker.text.dates import date_pattern
from linker.text.folding import fold_terms, unify_script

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
        self._define_functions()

    def run(self, script: str, **parameters: Any) -> None:
        self.database.execute(_script(script), parameters or None)

    def query(self, script: str, **parameters: Any) -> pa.Table:
        return self.database.sql(_script(script), params=parameters or None).to_arrow_table()

    def rows(self, query: str, *parameters: Any) -> list[tuple[Any, ...]]:
        return self.database.execute(query, parameters).fetchall()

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

    def describe(self, linked: Sequence[str]) -> None:
        """Gather what the records hold. `linked` lists the languages that have links."""
        self.store("linked", pa.table({"lang": pa.array(linked, pa.string())}))
        self.run("records")
        for lang in linked:
            self.run("standings", lang=lang)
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

    def _define_functions(self) -> None:
        def define(name: str, function: Callable[..., pa.Array], arguments: list[str], result: str) -> None:
            self.database.create_function(name, function, arguments, result, type="arrow")  # type: ignore[call-overload]

        define("fold", _by_language(fold_terms), ["VARCHAR", "VARCHAR"], "VARCHAR")
        define("unify_script", _by_language(_unify_scripts), ["VARCHAR", "VARCHAR"], "VARCHAR")
        define("anchor_terms", _anchor_terms, ["VARCHAR", "INTEGER[]", "INTEGER[]", "VARCHAR"], "VARCHAR[]")
        self._define_test("is_date", lambda lang: f"^(?:{date_pattern(lang)})$")
        self._define_test("is_disambiguation_title", lambda lang: _any(lang, "disambiguation_qualifiers", r"\({}\)$"))
        self._define_test("is_disambiguation_lead", lambda lang: _any(lang, "disambiguation_leads", "{} ?$"))

    def _define_test(self, name: str, pattern_of: Callable[[str], str]) -> None:
        """A macro with a constant pattern for each language, which DuckDB compiles once."""
        tests = {
            lang: f"regexp_matches(text, $pattern${pattern}$pattern$)"
            for lang in tables("words")
            if (pattern := pattern_of(lang))
        }
        cases = "".join(f" WHEN '{lang}' THEN {test}" for lang, test in tests.items())
        self.database.execute(
            f"CREATE MACRO {name}(text, lang) AS CASE lang{cases} ELSE {tests.get('neutral', 'false')} END"
        )


_TOPIC = ("lang", "id", "title")


@contextmanager
def open_tables(staged: Staged, folder: Path) -> Iterator[Tables]:
    file = folder / "tables.duckdb"
    for leftover in folder.glob("tables.duckdb*"):
        if leftover.is_file():
            leftover.unlink()
    config: dict[str, Any] = {"memory_limit": "1500MB", "preserve_insertion_order": True}
    try:
        with duckdb.connect(file, config=config) as database:
            database.execute("SET enable_progress_bar = false")
            yield Tables(database, staged)
    except (duckdb.OperationalError, duckdb.FatalException, OSError) as error:  # out of disk or memory
        raise LinkerError(f"cannot count in {folder}: {str(error).splitlines()[0]}") from error
    except RuntimeError as error:
        if str(error) == "Query interrupted":  # what DuckDB makes of Ctrl-C
            raise KeyboardInterrupt from None
        raise


@cache
def _script(name: str) -> str:
    text = Path(__file__).with_name("sql").joinpath(f"{name}.sql").read_text(encoding="utf-8")
    return re.sub(r"(?m)^\s*--.*$", "", text)


def _any(lang: str, key: str, frame: str) -> str:
    patterns = knowledge("words", lang)[key]
    return frame.format(f"(?:{'|'.join(patterns)})") if patterns else ""


def _unify_scripts(texts: list[str], lang: str) -> list[str]:
    return [unify_script(text, lang) for text in texts] if knowledge("words", lang)["simplify"] else texts


def _by_language(function: Callable[[list[str], str], list[str]]) -> Callable[[pa.Array, pa.Array], pa.Array]:
    """Turn a function of one language's texts into one of two columns, texts and languages."""

    def apply(texts: pa.Array, langs: pa.Array) -> pa.Array:
        order = pc.sort_indices(langs)
        results: list[str] = []
        for run in pc.value_counts(langs.take(order)).to_pylist():
            results += function(texts.take(order.slice(len(results), run["counts"])).to_pylist(), run["values"])
        return pa.array(results, pa.string()).take(pc.sort_indices(order))

    return apply


def _anchor_terms(texts: pa.Array, starts: pa.Array, ends: pa.Array, langs: pa.Array) -> pa.Array:
    terms = []
    for text, firsts, lasts, lang in zip(texts, starts.to_pylist(), ends.to_pylist(), langs.to_pylist(), strict=True):
        prose = text.as_py()
        terms.append(fold_terms([prose[first:last] for first, last in zip(firsts, lasts, strict=True)], lang))
    return pa.array(terms, pa.list_(pa.string()))
