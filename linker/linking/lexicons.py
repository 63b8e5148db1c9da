"""Lexicons are stored in the engine, in pieces, and memory-mapped from a copy on the client."""

import base64
import shutil
import tempfile
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

import numpy as np

from linker.engine import home
from linker.engine.generations import Generation
from linker.engine.transport import Engine, bulk_lines
from linker.text.lexicon import Hashes, Lexicon

_PIECE = 500_000  # entries, or 4 MB


def lexicon_records(lexicon: Lexicon, lang: str) -> Iterator[bytes]:
    """The bulk lines of each piece."""
    for piece, first in enumerate(range(0, len(lexicon.entries), _PIECE)):
        entries = base64.b64encode(lexicon.entries[first : first + _PIECE].astype("<u8").tobytes()).decode()
        yield bulk_lines(f"{lang}-{piece}", {"lang": lang, "entries": entries})


def cache_folder(generation: Generation) -> Path:
    """For what the client derives from a build. It goes when the next build's first lexicon comes."""
    return home() / "lexicons" / generation.index / generation.id


def load_lexicon(engine: Engine, generation: Generation, lang: str, pieces: int) -> Lexicon:
    folder = cache_folder(generation) / lang
    with suppress(OSError, ValueError, EOFError):
        return open_lexicon(folder)
    lexicon = Lexicon(np.concatenate([_piece(engine, generation, f"{lang}-{piece}") for piece in range(pieces)]))
    with suppress(OSError):  # a service may have no place to write, and then keeps the lexicon in memory
        save_lexicon(lexicon, folder)
        for stale in set(folder.parent.parent.iterdir()) - {folder.parent}:
            shutil.rmtree(stale)
    return lexicon


def open_lexicon(folder: Path) -> Lexicon:
    entries, buckets = (np.asarray(np.load(folder / name, mmap_mode="r")) for name in ("entries.npy", "buckets.npy"))
    return Lexicon(entries, buckets)


def save_lexicon(lexicon: Lexicon, folder: Path) -> None:
    """The folder appears whole or not at all."""
    folder.parent.mkdir(parents=True, exist_ok=True)
    shutil.rmtree(folder, ignore_errors=True)
    with tempfile.TemporaryDirectory(dir=folder.parent) as scratch:
        draft = Path(scratch, folder.name)
        draft.mkdir()
        np.save(draft / "entries.npy", lexicon.entries)
        np.save(draft / "buckets.npy", lexicon.buckets)
        draft.rename(folder)


def _piece(engine: Engine, generation: Generation, name: str) -> Hashes:
    response = engine.search(generation.name("lexicon"), {"query": {"ids": {"values": [name]}}})
    return np.frombuffer(base64.b64decode(response["hits"]["hits"][0]["_source"]["entries"]), "<u8")
