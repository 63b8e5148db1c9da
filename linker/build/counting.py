"""Count where each term appears at all, with the matcher that linking uses."""

from collections import defaultdict
from collections.abc import Iterator
from functools import cache
from pathlib import Path

import numpy as np
import pyarrow as pa
import pyarrow.parquet as pq

from linker.build.tables import Tables
from linker.build.workers import Workers
from linker.linking.lexicons import open_lexicon, save_lexicon
from linker.linking.tasks import Progress
from linker.text.characters import Ints
from linker.text.counting import count_terms
from linker.text.lexicon import Lexicon, hash_terms

_TERMS_A_BATCH = 50_000
_CHARACTERS_A_BATCH = 60_000  # keeps the matcher's arrays in the processor's cache
_FEW_GROUPS = 16  # are counted before a worker would have started

Job = tuple[Path, int, list[int], Path]
"""A file of pages, a row group, the rows to count, and the folder of the lexicons."""


def count_appearances(tables: Tables, langs: list[str], folder: Path, progress: Progress) -> dict[str, Lexicon]:
    """Fill the table `counted`, and return each language's lexicon."""
    lexicons = {lang: Lexicon.of(terms.to_pylist() for terms in _terms(tables, lang)) for lang in langs}
    for lang, lexicon in lexicons.items():
        save_lexicon(lexicon, folder / lang)
    _lexicon.cache_clear()
    totals = {lang: np.zeros((len(lexicon.entries), 3), np.int64) for lang, lexicon in lexicons.items()}
    groups = tables.page_groups()
    query = "SELECT page - $1 FROM kept WHERE page BETWEEN $1 AND $2 ORDER BY page"
    jobs = (
        (file, group, [row for (row,) in tables.rows(query, slots.start, slots.stop - 1)], folder)
        for file, group, slots in groups
    )
    with Workers(processes=0 if len(groups) <= _FEW_GROUPS else None) as workers:
        for done, counted in enumerate(workers.map(_count_group, jobs), 1):
            for lang, numbers, counts in counted:
                totals[lang][numbers] += counts
            progress("Counting terms", done, len(groups))
    tables.run("counted")
    for lang, lexicon in lexicons.items():
        for terms in _terms(tables, lang):
            numbers, _ = lexicon.find(hash_terms(terms.to_pylist()))
            columns = [pa.repeat(lang, len(terms)), terms, numbers, *totals[lang][numbers].T]
            tables.database.from_arrow(pa.table(columns, names=list("abcdef"))).insert_into("counted")
    return lexicons


def _terms(tables: Tables, lang: str) -> Iterator[pa.Array]:
    with tables.database.cursor() as cursor:
        for batch in cursor.sql("SELECT term FROM term WHERE lang = ?", params=[lang]).to_arrow_reader(_TERMS_A_BATCH):
            yield batch["term"]


_lexicon = cache(open_lexicon)


def _count_group(job: Job) -> list[tuple[str, Ints, Ints]]:
    file, group, rows, folder = job
    pages = pq.ParquetFile(file).read_row_group(group, ["lang", "text"]).take(pa.array(rows, pa.int64()))
    batches: dict[tuple[str, int], list[str]] = defaultdict(list)
    size = 0
    for lang, text in zip(pages["lang"].to_pylist(), pages["text"].to_pylist(), strict=True):
        size += len(text)
        batches[lang, size // _CHARACTERS_A_BATCH].append(text)
    return [(lang, *count_terms(texts, _lexicon(folder / lang), lang)) for (lang, _), texts in batches.items()]
