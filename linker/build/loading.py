"""Create a generation's indexes from the templates, and send them their records."""

from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from itertools import accumulate, chain, pairwise
from typing import Any

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
import pyarrow.parquet as pq

from linker.build.functions import unify_scripts
from linker.build.tables import PAGELESS, Tables
from linker.engine.catalog import template
from linker.engine.generations import Draft
from linker.engine.transport import Engine
from linker.linking.collection import concepts_part
from linker.linking.lexicons import lexicon_records
from linker.linking.tasks import Progress
from linker.sources.rows import SCHEMAS
from linker.streams import map_ahead
from linker.text.lexicon import Lexicon

_RECORDS_A_QUERY = 100_000
_BYTES_A_REQUEST = 4 << 20
_SENDERS = 3
_PAGE_COLUMNS = ["lang", "text", "link_starts", "link_ends", "categories"]

Languages = dict[str, dict[str, Any]]
Lexicons = dict[str, Lexicon]
Records = Iterator[tuple[str, pa.Array]]
"""Parts of the index, each time with some of their records' bulk lines."""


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


def load_concepts(engine: Engine, draft: Draft, tables: Tables, languages: Languages, progress: Progress) -> None:
    total = tables.count("concept")
    for done in _load(engine, draft, _concepts(tables, languages)):
        progress("Loading concepts", done, total)


def load_terms(
    engine: Engine, draft: Draft, tables: Tables, languages: Languages, lexicons: Lexicons, progress: Progress
) -> None:
    """The anchors and the lexicons, and the categories with them."""
    total = tables.count("term")
    for done in _load(engine, draft, chain(_terms(tables, languages, lexicons), _categories(tables, languages))):
        progress("Loading terms", min(done, total), total)


def _load(engine: Engine, draft: Draft, records: Records) -> Iterator[int]:
    """Send the records, and tell as it goes how many are stored."""

    def send(request: tuple[str, pa.Array]) -> int:
        part, lines = request
        engine.bulk(draft.generation.name(part), b"".join(lines.to_pylist()))
        return len(lines)

    requests = ((part, some) for part, lines in records for some in _in_requests(lines))
    yield 0
    with ThreadPoolExecutor(_SENDERS) as senders:
        # Enough is queued to keep the engine busy while the next query runs.
        yield from accumulate(map_ahead(senders, send, requests, 4 * _SENDERS))


def _terms(tables: Tables, languages: Languages, lexicons: Lexicons) -> Records:
    for lang, lexicon in lexicons.items():
        pieces = list(lexicon_records(lexicon, lang))
        languages[lang]["lexicon"] = len(pieces)
        yield "lexicon", pa.array(pieces)
        for first in range(0, len(lexicon.entries), 2 * _RECORDS_A_QUERY):  # about half are prefixes
            found = tables.query("anchor_records", lang=lang, first=first, last=first + 2 * _RECORDS_A_QUERY - 1)
            yield "anchors", found.column(0)


def _categories(tables: Tables, languages: Languages) -> Records:
    tables.run("categories")
    for lang, depth in tables.rows("SELECT lang, max(depth) FROM category GROUP BY ALL"):
        languages[lang]["category_depth"] = depth
    for first in range(0, tables.count("category"), _RECORDS_A_QUERY):
        yield "categories", tables.query("categories_records", first=first, last=first + _RECORDS_A_QUERY - 1).column(0)


def _concepts(tables: Tables, languages: Languages) -> Records:
    for slots, texts in _slots(tables):
        tables.database.register("texts", texts)
        records = tables.query("concept_records", first=slots.start, last=slots.stop - 1)
        for lang in pc.unique(records["lang"]).to_pylist():
            yield concepts_part(languages.get(lang)), records.column(1).filter(pc.equal(records["lang"], lang))


def _slots(tables: Tables) -> Iterator[tuple[range, pa.Table]]:
    """Ranges of slots, each with the pages that it holds."""
    for file, group, slots in tables.page_groups():
        yield slots, _texts(pq.ParquetFile(file).read_row_group(group, _PAGE_COLUMNS), slots)
    none = _texts(SCHEMAS["pages"].empty_table(), range(0))
    for first in range(PAGELESS, PAGELESS + tables.count("concept"), _RECORDS_A_QUERY):
        yield range(first, first + _RECORDS_A_QUERY), none


def _texts(pages: pa.Table, slots: range) -> pa.Table:
    texts = unify_scripts(pages["text"], pages["lang"])
    parts = pc.list_slice(pc.split_pattern(texts, "\n", max_splits=1), 0, 2, return_fixed_size_list=True)
    columns = {name: pages[name] for name in ("link_starts", "link_ends", "categories")}
    slot = pa.array(np.arange(slots.start, slots.stop))
    return pa.table({"slot": slot, "lead": pc.list_element(parts, 0), "body": pc.list_element(parts, 1), **columns})


def _in_requests(lines: pa.Array) -> Iterator[pa.Array]:
    lines = lines.cast(pa.large_binary())
    sizes = np.cumsum(pc.binary_length(lines).to_numpy())
    firsts = np.flatnonzero(np.diff(sizes // _BYTES_A_REQUEST, prepend=-1))
    return (lines[first:after] for first, after in pairwise([*firsts, len(lines)]))
