"""The lock that lets one build at a time, on any machine, work on an index.

It is an index of its own, behind an alias that the engine lets only one index be the writer of. Publishing deletes it
in the same atomic step that moves the aliases. So a build that was wrongly taken for dead fails, and harms nothing.
"""

import os
import socket
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from linker.engine import catalog
from linker.engine.catalog import LOCK, Catalog
from linker.engine.failures import MissingIndex, Refused
from linker.engine.local import is_alive
from linker.engine.transport import Engine, Json
from linker.errors import EngineError, IndexStateError

BEAT_SECONDS = 1.0
SILENCE_SECONDS = 15.0


@contextmanager
def build_lock(engine: Engine, index: str, generation: str) -> Iterator[None]:
    done = threading.Event()
    try:
        _acquire(engine, index, generation)
        threading.Thread(target=_beat, args=(engine, index, generation, done), daemon=True).start()
        yield
    finally:
        done.set()
        with suppress(EngineError):  # the next build will find the lock dead
            catalog.delete(engine, catalog.physical_name(index, LOCK, generation))


def _acquire(engine: Engine, index: str, generation: str) -> None:
    if holder := Catalog.read(engine, index).holder():
        if _is_building(engine, holder):
            raise _being_built(holder)
        catalog.delete(engine, catalog.physical_name(index, LOCK, holder["generation"]))
    # Leftovers go first: if they fill the disk, the engine has no room even for the lock.
    for name in Catalog.read(engine, index).leftovers():
        catalog.delete(engine, name)
    stamped = catalog.stamp(index, LOCK, generation) | {"host": socket.gethostname(), "pid": os.getpid()}
    body = {
        "settings": {"number_of_shards": 1, "auto_expand_replicas": "0-1"},
        "aliases": {catalog.alias_name(index, LOCK): {"is_write_index": True}},
    }
    try:
        catalog.create(engine, stamped, body)
    except EngineError:
        if (holder := Catalog.read(engine, index).holder()) and holder["generation"] != generation:
            raise _being_built(holder) from None
        raise


def _being_built(holder: Json) -> IndexStateError:
    return IndexStateError(
        f"index {holder['index']!r} is being built by process {holder['pid']} on {holder['host']}: wait for it to end"
    )


def _beat(engine: Engine, index: str, generation: str, done: threading.Event) -> None:
    # Through the alias, as a write to a deleted index's own name would create it anew.
    path = f"/{catalog.alias_name(index, LOCK)}/_doc/{generation}"
    while not done.wait(BEAT_SECONDS):
        with suppress(EngineError):
            engine.request("PUT", path, {}, {"require_alias": True})


def _is_building(engine: Engine, holder: Json) -> bool:
    """Watches for a heartbeat, which needs no agreement between two machines' clocks."""
    if holder["host"] == socket.gethostname() and not is_alive(holder["pid"]):
        return False
    deadline = time.monotonic() + SILENCE_SECONDS
    with suppress(MissingIndex):
        first = _beats(engine, holder)
        while time.monotonic() < deadline:
            time.sleep(BEAT_SECONDS / 4)
            if _beats(engine, holder) != first:
                return True
    return False


def _beats(engine: Engine, holder: Json) -> int:
    name = catalog.physical_name(holder["index"], LOCK, holder["generation"])
    try:
        return int(engine.request("GET", f"/{name}/_doc/{holder['generation']}")["_version"])
    except Refused as error:
        if error.status == 404 and not isinstance(error, MissingIndex):
            return 0
        raise
