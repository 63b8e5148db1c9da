"""What the sections share: the options, a scratch folder, and the indexes that they build and delete."""

import secrets
import shutil
from argparse import Namespace
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from functools import cached_property
from pathlib import Path

from benchmarks.speed.processes import LINKER, LONG_SECONDS, Run, run
from benchmarks.speed.texts import LANGUAGES, Unseen, unseen_texts
from linker.engine import home
from linker.engine.catalog import Catalog
from linker.engine.generations import current, delete_index
from linker.engine.transport import Engine
from linker.linking.collection import Collection


class Bench(ExitStack):
    def __init__(self, options: Namespace, engine: Engine, scratch: Path) -> None:
        super().__init__()
        self.options, self.engine, self.scratch = options, engine, scratch
        self.data: Path = options.data
        self._slice: str | None = options.index if options.index and self._exists(options.index) else None

    @contextmanager
    def temporary_index(self) -> Iterator[str]:
        name = f"speed{secrets.token_hex(4)}"
        try:
            yield name
        finally:
            delete_index(self.engine, name)
            for folder in home().glob(f"*/{name}*"):  # its lexicons, and what a failed build leaves
                shutil.rmtree(folder)

    def build(self, index: str, *arguments: object) -> Run:
        return run(*LINKER, "build", *arguments, "--index", index, timeout=LONG_SECONDS)

    @contextmanager
    def building_slice(self) -> Iterator[tuple[str, Run]]:
        """The index stays for the later sections, unless they have one."""
        with ExitStack() as now:
            if self._slice:
                name = now.enter_context(self.temporary_index())
            else:
                name = self.options.index or self.enter_context(self.temporary_index())
            built = self.build(name, self.data / "wikipedia")
            self._slice = self._slice or name
            yield name, built

    @property
    def index(self) -> str:
        """The slice's index, built if need be."""
        if self._slice:
            return self._slice
        with self.building_slice() as (name, _):
            return name

    @cached_property
    def texts(self) -> dict[str, Unseen]:
        return {lang: unseen_texts(self.data, self.collection(self.index), lang) for lang in LANGUAGES}

    def collection(self, index: str) -> Collection:
        return Collection(self.engine, current(self.engine, index))

    def uncached(self, index: str | None = None) -> str:
        """The index's name, once the engine has forgotten the queries that it answered from it."""
        index = index or self.index
        self.engine.request("POST", f"/{self._parts(index)}/_cache/clear")
        return index

    def disk(self, index: str) -> int:
        """Summed over the segments, as the engine's own total lags by some seconds."""
        found = self.engine.request("GET", f"/_cat/segments/{self._parts(index)}?h=prirep,size&bytes=b&format=json")
        return sum(int(segment["size"]) for segment in found if segment["prirep"] == "p")

    def total(self, index: str, count: str) -> int:
        """One of the counts of `linker status`, over all languages."""
        return sum(entry[count] for entry in self.collection(index).languages.values())

    def _parts(self, index: str) -> str:
        return ",".join(Catalog.read(self.engine, index).ours)

    def _exists(self, index: str) -> bool:
        return bool(Catalog.read(self.engine, index).published())
