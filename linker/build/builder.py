"""A whole build: read, connect, count, load, train, and publish in one step."""

import hashlib
import shutil
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import asdict
from dataclasses import replace as changed
from datetime import UTC, datetime
from pathlib import Path
from typing import Any

from linker.build.counting import count_appearances
from linker.build.loading import create_indexes, load_records
from linker.build.staging import Staged, stage
from linker.build.tables import Tables, open_tables
from linker.engine import home
from linker.engine.generations import Draft, new_generation
from linker.engine.transport import Engine
from linker.errors import InputError, LimitError
from linker.linking.collection import Collection
from linker.linking.learned.training import train_rankers
from linker.linking.tasks import Progress
from linker.sources.topics import Topic, read_topic_ids

MOST_LANGUAGES = 62  # a concept's reach has a bit for each


def build_index(
    engine: Engine,
    index: str,
    sources: Sequence[Path],
    dictionaries: Sequence[Path],
    exclude: Sequence[Path],
    *,
    replace: bool,
    train: bool,
    progress: Progress,
) -> None:
    """Until the last step, readers see the old index."""
    topics = read_topic_ids(exclude)
    folder = home() / "builds" / f"{index}-{hashlib.sha256(engine.identity.encode()).hexdigest()[:8]}"
    with new_generation(engine, index, replace=replace) as draft:
        staged = stage(sources, dictionaries, folder, progress)
        with open_tables(staged, folder) as tables:
            manifest = _fill(engine, draft, tables, staged, topics, folder, progress)
        progress("Refreshing indexes", 0, 1)
        draft.seal()
        progress("Refreshing indexes", 1, 1)
        if train:
            manifest["rankers"] = train_rankers(
                Collection(engine, changed(draft.generation, manifest=manifest)), progress
            )
        shutil.rmtree(folder)
        draft.publish(manifest)


def _fill(
    engine: Engine, draft: Draft, tables: Tables, staged: Staged, topics: list[Topic], folder: Path, progress: Progress
) -> dict[str, Any]:
    progress("Resolving links", 0, 3)
    tables.run("concepts")
    count = tables.rows("SELECT count(*) FROM language")[0][0]
    if not count:
        raise InputError("the sources hold no pages and no titles, so there is nothing to index")
    if count > MOST_LANGUAGES:
        raise LimitError(f"the sources hold {count} languages, and an index at most {MOST_LANGUAGES}")
    progress("Resolving links", 1, 3)
    tables.join_languages()
    progress("Resolving links", 2, 3)
    tables.count_links(topics)
    progress("Resolving links", 3, 3)
    languages = {entry["lang"]: entry for entry in tables.query("languages").to_pylist()}
    with ThreadPoolExecutor(1) as beside:
        created = beside.submit(create_indexes, engine, draft, languages)
        lexicons = count_appearances(tables, list(languages), folder / "lexicons", progress)
        tables.describe([lang for lang, entry in languages.items() if entry["links"]])
    created.result()
    load_records(engine, draft, tables, languages, lexicons, progress)
    # Titles and pages that give no URL are Wikipedia's, unless the pages that do give one are from elsewhere.
    wikipedia = tables.rows("SELECT coalesce(bool_or(wikipedia) OR count(url) = 0, true) FROM page")[0][0]
    return {
        "built": datetime.now(UTC).isoformat(timespec="seconds"),
        "sources": [asdict(source) for source in staged.sources],
        "ignored": staged.ignored,
        "excluded": tables.rows("SELECT count(*) FROM excluded")[0][0] if topics else None,
        "repeated": tables.rows("SELECT (SELECT count(*) FROM pages) - count(*) FROM page")[0][0],
        "languages": list(languages.values()),
        "wikipedia": wikipedia,
        "bm25_scale": engine.bm25_scale(),
        "rankers": {},
    }
