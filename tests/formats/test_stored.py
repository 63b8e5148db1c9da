"""An index that an earlier release stored still opens, and gives the links that it gave then."""

import lzma
from pathlib import Path

import orjson
import pytest

from linker import Linker
from linker.engine.generations import FORMAT
from linker.engine.transport import bulk_lines
from tests.formats.store import INDEX, links_of


@pytest.mark.parametrize("version", range(1, FORMAT + 1))
def test_a_stored_index_links_as_it_did(engine, engine_url, index_name, version):
    text = lzma.decompress(Path(__file__).with_name(f"format-{version}.json.xz").read_bytes())
    stored = orjson.loads(text.replace(INDEX.encode(), index_name.encode()))
    for name, index in stored["indexes"].items():
        records = index.pop("records")
        engine.request("PUT", f"/{name}", index)
        engine.bulk(name, b"".join(bulk_lines(*pair) for pair in records.items()))
        engine.request("POST", f"/{name}/_refresh")

    with Linker(engine_url, index_name) as linker:
        assert [entry["ranker"] for entry in linker.status()["languages"]] == ["learned", "learned", "borrowed"]
        links = links_of(linker)
    assert len(links) > 50
    assert sorted(links) == [[*pair, pytest.approx(score, abs=0.001)] for *pair, score in sorted(stored["links"])]
