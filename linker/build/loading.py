"""Create a generation's indexes from the templates, and send them their records."""

from collections import deque
from collections.abc import Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from typing import Any

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
import pyarrow.parquet as pq

from linker.build.tables import PAGELESS, Tables
from linker.engine.catalog import template
from linker.engine.generations import Draft
from linker.engine.transport import Engine
from linker.linking.collection import concepts_part
from linker.linking.lexicons import lexicon_records
from linker.linking.tasks import Progress
from linker.text.lexicon import Lexicon

_RECORDS_A_QUERY = 100_000
_BYTES_A_REQUEST = 4 << 20
_SENDERS = 3
_PAGE_COLUMNS = ["lang", "text", "link_starts", "link_ends", "categories"]

Languages = dict[str, dict[str, Any]]


def create_indexes(engine: Engine, draft: Draft, languages: Languages) -> None:
    """Create all parts, and note each language's analyzers in its entry."""
    for part in ("anchors", "lexicon", "categories"):
        draft.create(part, template(part))
    draft.create(concepts_part(None), template("concepts"))
    for lang, entry in languages.items():
        entry["analyzers"] = []
        if entry["pages"]:
            analysis = template("analyzers").get(lang, {"analyzer": "standard"})
            plugins = {name: field for name, field in analysis.pop("fields", {}).items() if engine.has_analyzer(name)}
            body = template("concepts")
            body["mappings"]["properties"]["lead"] |= analysis | {"fields": plugins}
            body["mappings"]["properties"]["body"] |= analysis
            draft.create(concepts_part(entry), body)
            entry["analyzers"] = [analysis["analyzer"], *plugins]


def load_records(
    engine: Engine,
    draft: Draft,
    tables: Tables,
    languages: Languages,
    lexicons: dict[str, Lexicon],
    progress: Progress,
) -> None:
    total = tables.rows("SELECT (SELECT count(*) FROM concept) + (SELECT count(*) FROM term)")[0][0]
    done = 0
    pending: deque[Future[None]] = deque()
    with ThreadPoolExecutor(_SENDERS) as senders:
        for part, lines in _records(tables, languages, lexicons):
            for request in _requests(lines):
                pending.append(senders.submit(engine.bulk, draft.generation.name(part), request))
                # Enough is queued to keep the engine busy while the next query runs.
                while len(pending) > 4 * _SENDERS:
                    pending.popleft().result()
            done += len(lines)
            progress("Loading records", min(done, total), total)
        for sent in pending:
            sent.result()


def _records(tables: Tables, languages: Languages, lexicons: dict[str, Lexicon]) -> Iterator[tuple[str, pa.Array]]:
    """Parts of the index, each time with some of their records' bulk lines."""
    for lang, lexicon in lexicons.items():
        pieces = list(lexicon_records(lexicon, lang))
        languages[lang]["lexicon"] = len(pieces)
        yield "lexicon", pa.array(pieces)
        for first in range(0, len(lexicon.entries), 2 * _RECORDS_A_QUERY):  # about half are prefixes
            found = tables.query("anchor_records", lang=lang, first=first, last=first + 2 * _RECORDS_A_QUERY - 1)
            yield "anchors", found.column(0)
    yield from _categories(tables, languages)
    for slots, texts in _slots(tables):
        tables.database.register("texts", texts)
        records = tables.query("concept_records", first=slots.start, last=slots.stop - 1)
        for lang in pc.unique(records["lang"]).to_pylist():
            yield concepts_part(languages.get(lang)), records.column(1).filter(pc.equal(records["lang"], lang))


def _categories(tables: Tables, languages: Languages) -> Iterator[tuple[str, pa.Array]]:
    tables.run("categories")
    for lang, depth in tables.rows("SELECT lang, max(depth) FROM category GROUP BY ALL"):
        languages[lang]["category_depth"] = depth
    for first in range(0, tables.rows("SELECT count(*) FROM category")[0][0], _RECORDS_A_QUERY):
        yield "categories", tables.query("categories_records", first=first, last=first + _RECORDS_A_QUERY - 1).column(0)


def _slots(tables: Tables) -> Iterator[tuple[range, pa.Table]]:
    """Ranges of slots, each with the pages that it holds."""
    for file, group, slots in tables.page_groups():
        pages = pq.ParquetFile(file).read_row_group(group, _PAGE_COLUMNS)
        yield slots, pages.append_column("slot", pa.array(np.arange(slots.start, slots.stop)))
    none = tables.database.sql("SELECT *, page AS slot FROM pages LIMIT 0").to_arrow_table()
    for first in range(PAGELESS, PAGELESS + tables.rows("SELECT count(*) FROM concept")[0][0], _RECORDS_A_QUERY):
        yield range(first, first + _RECORDS_A_QUERY), none


def _requests(lines: pa.Array) -> Iterator[bytes]:
    lines = lines.cast(pa.large_binary())
    sizes = np.cumsum(pc.binary_length(lines).to_numpy())
    firsts = np.flatnonzero(np.diff(sizes // _BYTES_A_REQUEST, prepend=-1))
    for first, after in zip(firsts, [*firsts[1:], len(lines)], strict=False):
        yield b"".join(lines[first:after].to_pylist())
