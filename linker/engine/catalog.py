"""Which of a cluster's indexes are linker's. A name proves nothing: each of ours carries a stamp in its mapping."""

import json
import re
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from linker.engine.failures import MissingIndex, Refused
from linker.engine.transport import Engine, Json
from linker.errors import EngineError, IndexStateError, InputError

FORMAT = 1
MANIFEST = "manifest"
LOCK = "lock"


def check_name(index: str) -> None:
    if not re.fullmatch(r"[a-z0-9][a-z0-9_.-]{0,99}", index):
        raise InputError(
            f"{index!r} cannot name an index: use up to 100 of a-z, 0-9, '-', '_' and '.', first a letter or digit"
        )


def check_format(index: str, version: object) -> None:
    if version != FORMAT:
        raise IndexStateError(
            f"index {index!r} has format version {version}, and this linker knows only version {FORMAT}:"
            " use the linker that built it, or another --index"
        )


def not_ours(name: str) -> IndexStateError:
    return IndexStateError(f"{name!r} is in the way, and is no part of this linker index: choose another --index")


def alias_name(index: str, part: str) -> str:
    return f"{index}-{part}"


def physical_name(index: str, part: str, generation: str) -> str:
    return f"{index}-{part}-{generation}"


def stamp(index: str, part: str, generation: str) -> Json:
    return {"format": FORMAT, "index": index, "part": part, "generation": generation}


def template(name: str) -> Json:
    found: Json = json.loads((Path(__file__).parents[1] / "index_templates" / f"{name}.json").read_bytes())
    return found


def create(engine: Engine, stamped: Json, body: Json) -> None:
    name = physical_name(stamped["index"], stamped["part"], stamped["generation"])
    mappings = body.get("mappings", {})
    mappings = mappings | {"_meta": mappings.get("_meta", {}) | {"linker": stamped}}
    try:
        answer = engine.request("PUT", f"/{name}", body | {"mappings": mappings})
    except Refused as error:
        if error.kind == "resource_already_exists_exception":  # the name is random, so an earlier try made it
            return
        raise
    if not answer["shards_acknowledged"]:
        raise EngineError(f"the engine found no node for index {name}: its disk may be too full")


def delete(engine: Engine, name: str) -> None:
    with suppress(MissingIndex):
        engine.request("DELETE", f"/{name}")


@dataclass(frozen=True)
class Catalog:
    """The indexes and aliases that begin with one index's name, all as of one moment."""

    index: str
    ours: dict[str, Json]  # the stamp of each physical index
    aliased: set[str]  # generations with an alias: the published one, and the one that holds the lock
    foreign: set[str]  # names of others' indexes and aliases

    @classmethod
    def read(cls, engine: Engine, index: str) -> "Catalog":
        check_name(index)
        params = {"filter_path": "*.aliases,*.mappings._meta,*.settings.index.uuid", "expand_wildcards": "all"}
        catalog = cls(index, {}, set(), set())
        for name, found in engine.request("GET", f"/{index}-*", params=params).items():
            stamped = found.get("mappings", {}).get("_meta", {}).get("linker")
            aliases = found.get("aliases", {})
            if not isinstance(stamped, dict) or stamped.get("index") != index:
                catalog.foreign.update([name, *aliases])
                continue
            check_format(index, stamped.get("format"))
            if name != physical_name(index, stamped["part"], stamped["generation"]):  # a user's copy of one of ours
                catalog.foreign.update([name, *aliases])
                continue
            catalog.ours[name] = stamped
            if alias_name(index, stamped["part"]) in aliases:
                catalog.aliased.add(stamped["generation"])
        return catalog

    def holder(self) -> Json | None:
        """The stamp of the lock, if a build holds it."""
        return next((stamped for stamped in self.ours.values() if stamped["part"] == LOCK), None)

    def published(self) -> str | None:
        holder = self.holder()
        return min(self.aliased - {holder["generation"] if holder else ""}, default=None)

    def leftovers(self) -> list[str]:
        """Indexes of builds that lost their lock unpublished. Such a build can never publish, so these can go."""
        return [name for name, stamped in self.ours.items() if stamped["generation"] not in self.aliased]

    def check_free(self, part: str) -> None:
        if (alias := alias_name(self.index, part)) in self.foreign:
            raise not_ours(alias)
