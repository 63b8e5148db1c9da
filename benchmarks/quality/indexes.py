"""The benchmarks' indexes, built on first use."""

import lzma
import sys
import tempfile
from argparse import Namespace
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

import orjson

from linker import IndexStateError, Linker
from linker.linking.collection import Collection

CJK = ("zh", "ja", "ko")


@dataclass
class Indexes:
    options: Namespace

    def slice(self) -> Linker:
        data = self.options.data
        settings = {"dictionaries": [data / "dictionaries"], "exclude": [data / "ntcir9/topics/test"]}
        return self._index("wiki", lambda linker: linker.build([data / "wikipedia"], **settings))

    def mdn(self, url: str | None = None) -> Linker:
        """Untrained, as every backtest trains its own ranker."""
        return self._index("mdn", lambda linker: linker.build([self.options.data / "mdn"], train=False), url)

    def mdn_without_cjk_links(self) -> Linker:
        def build(linker: Linker) -> None:
            with tempfile.TemporaryDirectory() as folder:
                for file in (self.options.data / "mdn").glob("*.jsonl.xz"):
                    with lzma.open(file) as lines, Path(folder, file.stem).open("wb") as copy:
                        for page in map(orjson.loads, lines):
                            copy.write(orjson.dumps(page | {"links": []} if page["lang"] in CJK else page) + b"\n")
                linker.build([folder], train=False)

        return self._index("withheld", build)

    def _index(self, name: str, build: Callable[[Linker], object], url: str | None = None) -> Linker:
        linker = Linker(url, f"{self.options.prefix}-{name}")
        try:
            linker.status()
        except IndexStateError:
            print(f"Building {linker.index}", file=sys.stderr)
            build(linker)
        return linker


def collection_of(linker: Linker) -> Collection:
    return linker.consult(lambda collection: collection)
