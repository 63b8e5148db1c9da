"""Store a small trained index, with its links: `python -m tests.formats.store`. Run it once for each new format."""

import lzma
import tempfile
from pathlib import Path

import orjson

from linker import Linker
from linker.engine.generations import FORMAT, delete_index
from tests.linking.corpora import generated_sources, unseen_articles

INDEX = "linker-test-stored"
CASES = [("learned", "en", "ja"), ("learned", "ko", "en"), ("kmi-lis", "ja", "ko")]


def links_of(linker):
    return [
        [link.anchor, link.target.title, link.score]
        for method, source, target in CASES
        for text, _ in unseen_articles(source, 2)
        for link in linker.link(text, source=source, target=target, method=method)
    ]


def store():
    with Linker(index=INDEX) as linker, tempfile.TemporaryDirectory() as folder:
        linker.build(generated_sources(Path(folder)))
        indexes = linker.engine.request("GET", f"/{INDEX}-*")
        for name, index in indexes.items():
            del index["settings"]
            hits = linker.engine.search(name, {"size": 10_000})["hits"]["hits"]
            index["records"] = {hit["_id"]: hit["_source"] for hit in hits}
        stored = {"indexes": indexes, "links": links_of(linker)}
        delete_index(linker.engine, INDEX)
    Path(__file__).with_name(f"format-{FORMAT}.json.xz").write_bytes(lzma.compress(orjson.dumps(stored)))


if __name__ == "__main__":
    store()
