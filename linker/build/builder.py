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
from linker.build.loading import Languages, create_indexes, load_concepts, load_terms
from linker.build.staging import Staged, stage
from linker.build.tables import Tables, open_tables
from linker.engine import home
from linker.engine.generations import Draft, new_generation
from linker.engine.transport import Engine
from linker.errors import InputError, LimitError
from linker.linking.collection import Collection, concepts_part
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
        if train:
            manifest["rankers"] = train_rankers(
                Collection(engine, changed(draft.generation, manifest=manifest)), progress
            )
        draft.publish(manifest)
        _discard(folder)


def _discard(folder: Path) -> None:
    """Publishing gave up the lock, so the folder first leaves the place where the next build works."""
    used = folder.with_name(f"{folder.name}.used")
    shutil.rmtree(used, ignore_errors=True)
    shutil.rmtree(folder.rename(used))


def _fill(
    engine: Engine, draft: Draft, tables: Tables, staged: Staged, topics: list[Topic], folder: Path, progress: Progress
) -> dict[str, Any]:
    languages = _resolve(tables, topics, progress)
    with ThreadPoolExecutor(1) as beside:
        created = beside.submit(create_indexes, engine, draft, languages)
        tables.run("described")
    created.result()
    load_concepts(engine, draft, tables, languages, progress)
    merging = draft.seal_beside({concepts_part(entry) for entry in languages.values()})  # while Python counts
    lexicons = count_appearances(tables, list(languages), folder / "lexicons", progress)
    tables.pack_senses([lang for lang, entry in languages.items() if entry["links"]])
    load_terms(engine, draft, tables, languages, lexicons, progress)
    progress("Merging indexes", 0, 1)
    merging.join()
    draft.seal()
    progress("Merging indexes", 1, 1)
    # Titles and pages that give no URL are Wikipedia's, unless the pages that do give one are from elsewhere.
    wikipedia = tables.rows("SELECT coalesce(bool_or(wikipedia) OR count(url) = 0, true) FROM page")[0][0]
    return {
        "built": datetime.now(UTC).isoformat(timespec="seconds"),
        "sources": [asdict(source) for source in staged.sources],
        "ignored": staged.ignored,
        "excluded": tables.count("excluded") if topics else None,
        "repeated": tables.count("pages") - tables.count("page"),
        "languages": list(languages.values()),
        "wikipedia": wikipedia,
        "bm25_scale": engine.bm25_scale(),
        "rankers": {},
    }


def _resolve(tables: Tables, topics: list[Topic], progress: Progress) -> Languages:
    progress("Resolving links", 0, 3)
    tables.run("concepts")
    count = tables.count("language")
    if not count:
        raise InputError("the sources hold no pages and no titles, so there is nothing to index")
    if count > MOST_LANGUAGES:
        raise LimitError(f"the sources hold {count} languages, and an index at most {MOST_LANGUAGES}")
    progress("Resolving links", 1, 3)
    tables.join_languages()
    progress("Resolving links", 2, 3)
    tables.count_links(topics)
    progress("Resolving links", 3, 3)
    return {entry["lang"]: entry for entry in tables.query("languages").to_pylist()}
