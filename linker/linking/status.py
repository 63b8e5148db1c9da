"""What an index holds, and what to know before relying on it."""

from typing import Any

from linker.linking.collection import Collection
from linker.linking.learned.method import BORROWED, FEWEST_PAGES, trainable


def describe(collection: Collection) -> dict[str, Any]:
    manifest = collection.manifest
    return {
        "engine": collection.engine.describe(),
        "address": collection.engine.address,
        "index": collection.generation.index,
        "built": manifest["built"],
        "languages": [entry | {"ranker": _ranker(collection, lang)} for lang, entry in collection.languages.items()],
        "sources": manifest["sources"],
        "ignored": manifest["ignored"],
        "excluded": manifest["excluded"],
        "warnings": _warnings(collection),
    }


def _ranker(collection: Collection, lang: str) -> str:
    rankers = collection.manifest["rankers"]
    return "learned" if lang in rankers else "borrowed" if BORROWED in rankers else "smoothed prior"


def _warnings(collection: Collection) -> list[str]:
    def none(count: str) -> bool:
        return not any(entry[count] for entry in collection.languages.values())

    untrained = not collection.manifest["rankers"]
    repeated = collection.manifest.get("repeated", 0)
    warnings = {
        f"{repeated:,} of the pages had the title of a fuller one, and gave no text and no links": repeated > 0,
        "the sources hold no links, so only titles can be anchors": none("links"),
        "the sources hold no redirects, so a concept's other names are known from links alone": none("redirects"),
        "the sources hold no language links, or none that join two indexed languages": none("langlinks"),
        "--exclude matched no page": collection.manifest["excluded"] == 0,
        "no ranker is trained, so links are ranked by the smoothed prior: run `linker train`": (
            untrained and bool(trainable(collection))
        ),
        f"the collection is too small to train on (a language needs {FEWEST_PAGES} pages with links), "
        "so links are ranked by the smoothed prior": untrained and not trainable(collection),
    }
    return [warning for warning, applies in warnings.items() if applies]
