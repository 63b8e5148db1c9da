"""An index is a generation of physical indexes. A build writes a new one, and swaps it in with one atomic step."""

import os
import secrets
import time
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from threading import Thread

from linker.engine import catalog
from linker.engine.catalog import FORMAT as FORMAT
from linker.engine.catalog import LOCK, MANIFEST, Catalog
from linker.engine.failures import Busy, MissingIndex, Refused, failure
from linker.engine.lock import build_lock
from linker.engine.transport import Engine, Json, encode
from linker.errors import IndexStateError, InputError, LinkerError

# The translog stays synchronous: otherwise a node that restarts in a build would lose records that it had accepted.
WHILE_LOADING = {"refresh_interval": "-1", "number_of_replicas": 0}
LONG_SECONDS = 6 * 3600.0
MOST_SEGMENTS = 2  # a search looks each key up in every segment; small indexes have two, and need no merge


@dataclass(frozen=True)
class Generation:
    index: str
    id: str
    manifest: Json
    revision: int = 0  # rises whenever the manifest is stored

    def name(self, part: str) -> str:
        return catalog.physical_name(self.index, part, self.id)


def current(engine: Engine, index: str) -> Generation:
    catalog.check_name(index)
    alias = catalog.alias_name(index, MANIFEST)
    for _ in range(3):  # a build may delete the index behind the alias just as we search it
        with suppress(MissingIndex):
            hits = engine.search(alias, {"size": 1, "version": True})["hits"]["hits"]
            break
    else:
        raise IndexStateError(f"there is no index {index!r} at {engine.address}: run `linker build` or `linker demo`")
    match hits:
        case [{"_source": {"linker": {"format": version} as stamped} as source, "_version": revision}]:
            catalog.check_format(index, version)
            if stamped["index"] == index:
                return Generation(index, stamped["generation"], source["manifest"], revision)
    raise catalog.not_ours(alias)


def is_current(engine: Engine, generation: Generation) -> bool:
    """False once the index has been rebuilt, retrained or deleted."""
    try:
        return bool(_manifest_state(engine, generation)["_version"] == generation.revision)
    except MissingIndex:
        return False


def update_manifest(engine: Engine, generation: Generation, manifest: Json) -> Generation:
    # Through the alias and only over the record that we saw, so that a deleted generation stays deleted.
    path = f"/{catalog.alias_name(generation.index, MANIFEST)}/_doc/{generation.id}"
    try:
        state = _manifest_state(engine, generation)
        params = {"if_seq_no": state["_seq_no"], "if_primary_term": state["_primary_term"], "require_alias": True}
        engine.request("PUT", path, _record(generation, manifest), params | {"refresh": True})
    except Refused as error:
        if error.status not in (404, 409):  # 409 may also mean that an earlier try stored it
            raise
    stored = current(engine, generation.index)
    if stored.id != generation.id or encode(stored.manifest) != encode(manifest):
        raise IndexStateError(f"index {generation.index!r} was rebuilt or trained meanwhile: run this again")
    return stored


def delete_index(engine: Engine, index: str) -> None:
    for name in Catalog.read(engine, index).ours:
        catalog.delete(engine, name)


class Draft:
    """A generation that readers cannot see yet."""

    def __init__(self, engine: Engine, index: str) -> None:
        self.generation = Generation(index, secrets.token_hex(6), {})
        self.parts: list[str] = []
        self._sealed: set[str] = set()
        self._engine = engine
        self._shards = _number("LINKER_SHARDS", least=1) or 1
        replicas = _number("LINKER_REPLICAS", least=0)
        self._replicas = {"auto_expand_replicas": "0-1"} if replicas is None else {"number_of_replicas": replicas}

    def create(self, part: str, body: Json) -> None:
        """Make one physical index from its settings and mappings, tuned for loading."""
        self._catalog().check_free(part)
        self.parts.append(part)
        settings = body.get("settings", {}) | WHILE_LOADING
        settings["number_of_shards"] = 1 if part == MANIFEST else self._shards
        stamped = catalog.stamp(self.generation.index, part, self.generation.id)
        catalog.create(self._engine, stamped, body | {"settings": settings})

    def seal(self, parts: Iterable[str] | None = None) -> None:
        """Make these parts, which are fully loaded, searchable and quick to search. Default: all parts."""
        self._catalog()
        if unsealed := sorted(set(parts or self.parts) - self._sealed):
            names = self._names(unsealed)
            self._on_every_shard(names, "_refresh")
            with suppress(Busy):  # a proxy may give up on a long merge, which then goes on by itself
                self._on_every_shard(names, f"_forcemerge?max_num_segments={MOST_SEGMENTS}")
            self._on_every_shard(names, "_refresh")
            self._sealed.update(unsealed)

    def seal_beside(self, parts: Iterable[str]) -> Thread:
        """Seal in a thread that Ctrl-C does not wait for. What fails there is left to the next `seal`."""

        def attempt() -> None:
            with suppress(LinkerError):
                self.seal(parts)

        thread = Thread(target=attempt, daemon=True)
        thread.start()
        return thread

    def publish(self, manifest: Json) -> Generation:
        self.create(MANIFEST, {"mappings": {"enabled": False}})
        path = f"/{self.generation.name(MANIFEST)}/_doc/{self.generation.id}"
        revision = self._engine.request("PUT", path, _record(self.generation, manifest))["_version"]
        self.seal()
        self._on_every_shard(self._names(self.parts), "_flush")  # a restart then has no log to replay
        self._replicate()
        self._swap()
        return Generation(self.generation.index, self.generation.id, manifest, revision)

    def _catalog(self) -> Catalog:
        """The catalog, once it shows that this build still has its lock and all its indexes."""
        found = Catalog.read(self._engine, self.generation.index)
        if any(self.generation.name(part) not in found.ours for part in (LOCK, *self.parts)):
            raise IndexStateError(f"another build took over index {found.index!r}, or its new indexes were deleted")
        return found

    def _names(self, parts: Iterable[str]) -> str:
        return ",".join(map(self.generation.name, parts))

    def _on_every_shard(self, names: str, action: str) -> None:
        shards = self._engine.request("POST", f"/{names}/{action}", timeout=LONG_SECONDS)["_shards"]
        if shards["successful"] < shards["total"]:
            raise failure(500, shards.get("failures") or {"type": f"some shards of {names} are not available"})

    def _replicate(self) -> None:
        names = self._names(self.parts)
        self._engine.request("PUT", f"/{names}/_settings", self._replicas)
        # Replicas may queue behind other recoveries. Those that no node can take stay unplaced in a quiet cluster.
        busy = ("initializing_shards", "relocating_shards", "number_of_in_flight_fetch")
        while self._engine.request("GET", f"/_cluster/health/{names}")["status"] != "green":
            health = self._engine.request("GET", "/_cluster/health?wait_for_events=languid", timeout=LONG_SECONDS)
            if not any(health[count] for count in busy):
                return
            time.sleep(0.2)

    def _swap(self) -> None:
        index, found = self.generation.index, self._catalog()
        mine = {self.generation.name(part): part for part in self.parts}
        # What goes includes the lock, so the whole step fails if another build has taken it.
        actions: list[Json] = [{"remove_index": {"index": name}} for name in found.ours if name not in mine]
        for name, part in mine.items():
            found.check_free(part)
            actions.append({"add": {"index": name, "alias": catalog.alias_name(index, part)}})
        try:
            self._engine.request("POST", "/_aliases", {"actions": actions})
        except MissingIndex:
            if Catalog.read(self._engine, index).published() != self.generation.id:  # else only the answer was lost
                self._catalog()
                raise


@contextmanager
def new_generation(engine: Engine, index: str, *, replace: bool) -> Iterator[Draft]:
    """A draft, which is removed again unless it gets published."""
    draft = Draft(engine, index)
    _check_way_is_clear(Catalog.read(engine, index), replace)
    try:
        with build_lock(engine, index, draft.generation.id):
            _check_way_is_clear(Catalog.read(engine, index), replace)  # another build may just have finished
            yield draft
    finally:
        with suppress(LinkerError):  # the next build clears what stays
            # With the lock gone, no request still on its way can publish the draft after this look.
            if draft.generation.id not in Catalog.read(engine, index).aliased:
                for part in draft.parts:
                    catalog.delete(engine, draft.generation.name(part))


def _check_way_is_clear(found: Catalog, replace: bool) -> None:
    found.check_free(MANIFEST)
    found.check_free(LOCK)
    if found.published() and not replace:
        raise IndexStateError(f"index {found.index!r} exists: pass --replace to rebuild it, or choose another --index")


def _record(generation: Generation, manifest: Json) -> Json:
    return {"linker": catalog.stamp(generation.index, MANIFEST, generation.id), "manifest": manifest}


def _manifest_state(engine: Engine, generation: Generation) -> Json:
    return engine.request("GET", f"/{generation.name(MANIFEST)}/_doc/{generation.id}?_source=false")


def _number(variable: str, least: int) -> int | None:
    text = os.environ.get(variable, "").strip()
    if text and not (text.isdecimal() and int(text) >= least):
        raise InputError(f"{variable} must be a whole number from {least} up, not {text!r}")
    return int(text) if text else None
