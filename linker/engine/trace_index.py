"""The index that holds the trace. It belongs to no generation, so no build touches it."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress

from linker.engine import catalog
from linker.engine.failures import MissingIndex, Refused
from linker.engine.transport import Engine, Json, bulk_lines
from linker.errors import EngineError, IndexStateError

_STAMP = "linker_trace"


class TraceIndex:
    """Making one creates the index, or checks that it is linker's own."""

    def __init__(self, engine: Engine, index: str) -> None:
        catalog.check_name(index)
        self._engine, self.name = engine, f"{index}-trace"
        with self._writing():
            self._open({"format": catalog.FORMAT, "index": index})

    def add(self, records: dict[str, Json]) -> None:
        with self._writing():
            self._engine.bulk(self.name, b"".join(bulk_lines(*pair) for pair in records.items()))

    def refresh(self) -> None:
        with suppress(Refused):  # a key may lack the right, and the engine then refreshes by itself
            self._engine.request("POST", f"/{self.name}/_refresh")

    def _open(self, stamp: Json) -> None:
        try:
            found = self._engine.request("GET", f"/{self.name}/_mapping")
        except MissingIndex:
            body = catalog.template("trace")
            body["mappings"]["_meta"] = {_STAMP: stamp}
            try:
                self._engine.request("PUT", f"/{self.name}", body)
            except Refused as error:
                if error.kind != "resource_already_exists_exception":  # another run came first
                    raise
            found = self._engine.request("GET", f"/{self.name}/_mapping")
        if found.get(self.name, {}).get("mappings", {}).get("_meta", {}).get(_STAMP) != stamp:
            raise IndexStateError(
                f"{self.name!r} exists and is not this linker's trace, so nothing is written to it:"
                " move it away, or link without --trace"
            )

    @contextmanager
    def _writing(self) -> Iterator[None]:
        try:
            yield
        except Refused as error:
            if error.status != 403 or error.kind != "security_exception":
                raise
            raise EngineError(
                f"these credentials may not write the trace: it needs create_index, view_index_metadata and write"
                f" on {self.name!r}; grant them, or link without --trace"
            ) from error
