"""One build of an index, and the look-ups that every method needs."""

from binascii import a2b_base64
from collections.abc import Callable, Hashable, Iterator, Sequence
from collections.abc import Collection as Keys
from copy import copy
from functools import lru_cache
from threading import Lock
from typing import Any, TypeVar
from urllib.parse import quote

import numpy as np
import orjson

from linker.documents import web_url
from linker.engine.generations import Generation
from linker.engine.transport import Engine
from linker.errors import LanguageError
from linker.linking.lexicons import load_lexicon
from linker.linking.records import Column, Concept
from linker.links import Target
from linker.streams import chunks
from linker.text.characters import Flags, Ints
from linker.text.lexicon import Lexicon

_KEYS_A_SEARCH = 2000
_CACHED_RECORDS = 200_000  # of each kind: the common terms and concepts that most documents share

K = TypeVar("K", bound=Hashable)
V = TypeVar("V")


def concepts_part(language: dict[str, Any] | None) -> str:
    """A language with pages has a part of its own, for its analyzers. All others share one."""
    return f"concepts-{language['lang']}" if language and language["pages"] else "concepts-titles"


def packed_search(query: dict[str, Any], size: int, field: str = "packed") -> dict[str, Any]:
    """A search that returns one doc-values field, which takes half the time of loading the records."""
    return {
        "query": query,
        "size": size,
        "track_total_hits": False,
        "stored_fields": "_none_",
        "docvalue_fields": [field],
    }


def hits(response: dict[str, Any]) -> list[dict[str, Any]]:
    found: list[dict[str, Any]] = response.get("hits", {}).get("hits", [])
    return found


def packed_values(found: list[dict[str, Any]], field: str = "packed") -> list[bytes]:
    """What a `packed_search` found. Some engines leave out base64's padding."""
    return [a2b_base64(hit["fields"][field][0] + "==") for hit in found]


class Collection:
    """Safe across threads. Nothing in a build changes, so what was fetched once is kept."""

    def __init__(self, engine: Engine, generation: Generation) -> None:
        self.engine = engine
        self.generation = generation
        self.manifest = generation.manifest
        self.languages: dict[str, dict[str, Any]] = {entry["lang"]: entry for entry in self.manifest["languages"]}
        self.places = {lang: place for place, lang in enumerate(self.languages)}
        self.linked = [lang for lang, entry in self.languages.items() if entry["links"]]
        self.best_linked = max(self.linked, key=lambda lang: self.languages[lang]["links"], default=None)
        self.width = Column.STANDINGS + 3 * len(self.linked)
        self._ends = np.cumsum([entry["concepts"] for entry in self.languages.values()])
        self._lexicons: dict[str, Lexicon] = {}
        self._loading = Lock()
        self._senses: dict[str, dict[str, Ints]] = {lang: {} for lang in self.languages}
        self._concepts: dict[int, Concept] = {}
        self._derived: dict[Hashable, dict[Any, Any]] = {}

    def with_rankers(self, rankers: dict[str, Any]) -> "Collection":
        """The same build, with rankers that are not stored."""
        other = copy(self)
        other.manifest = self.manifest | {"rankers": rankers}
        return other

    def check(self, lang: str) -> str:
        """The language's code as the index has it."""
        code = lang.strip().lower().replace("_", "-")
        for candidate in (code, code.partition("-")[0]):
            if candidate in self.languages:
                return candidate
        indexed = ", ".join(self.languages)
        raise LanguageError(f"the index {self.generation.index!r} has no language {lang!r}: it has {indexed}")

    def pages_index(self, lang: str) -> str:
        """The index that holds the language's concepts."""
        return self.generation.name(concepts_part(self.languages.get(lang)))

    def standing(self, lang: str) -> int:
        """The first of the three columns that say how an item stands in a language with links."""
        return Column.STANDINGS + 3 * self.linked.index(lang)

    def lexicon(self, lang: str) -> Lexicon:
        if lang not in self._lexicons:
            with self._loading:
                if lang not in self._lexicons:  # else another thread has just loaded it
                    pieces = self.languages[lang]["lexicon"]
                    self._lexicons[lang] = load_lexicon(self.engine, self.generation, lang, pieces)
        return self._lexicons[lang]

    def senses(self, lang: str, terms: Keys[str]) -> dict[str, Ints]:
        """The table of senses of each of these terms that the index has."""

        def fetch(missing: list[str]) -> dict[str, Ints]:
            ids = [f"{lang}:{term}" for term in missing]
            lines = (packed.split(b"\n") for packed in self._packed({self.generation.name("anchors"): ids}))
            return {
                term.decode(): np.fromstring(table, np.int64, sep=" ").reshape(-1, self.width) for term, table in lines
            }

        return _through(self._senses[lang], terms, fetch)

    def concepts(self, numbers: Keys[int]) -> dict[int, Concept]:
        def fetch(missing: list[int]) -> dict[int, Concept]:
            ids: dict[str, list[str]] = {}
            for number, lang in zip(missing, self.languages_of(missing), strict=True):
                ids.setdefault(self.pages_index(lang), []).append(str(number))
            return {row[0]: Concept(*row) for row in map(orjson.loads, self._packed(ids))}

        return _through(self._concepts, numbers, fetch)

    def remember(self, kind: Hashable, keys: Keys[K], fetch: Callable[[list[K]], dict[K, V]]) -> dict[K, V]:
        """What a method derives from the build. `fetch` is given the keys not met before."""
        return _through(self._derived.setdefault(kind, {}), keys, fetch)

    def languages_of(self, concepts: Sequence[int]) -> list[str]:
        """Concepts are numbered language by language. Those of a mere pivot language come last, and get ""."""
        names = [*self.languages, ""]
        return [names[place] for place in np.searchsorted(self._ends, concepts, side="right").tolist()]

    def holds(self, lang: str, concepts: Ints) -> Flags:
        """Which of these concepts are the language's."""
        held: Flags = np.searchsorted(self._ends, concepts, side="right") == self.places[lang]
        return held

    def target(self, concept: Concept) -> Target:
        url = web_url(concept.url)
        if url is None and self.manifest["wikipedia"]:
            url = _wikipedia_url(concept.lang, concept.title)
        return Target(concept.lang, concept.title, concept.id, url)

    def _packed(self, ids: dict[str, list[str]]) -> Iterator[bytes]:
        searches = [
            (index, packed_search({"ids": {"values": chunk}}, len(chunk)) | {"sort": ["_doc"]})
            for index, values in ids.items()
            for chunk in chunks(values, _KEYS_A_SEARCH)
        ]
        for response in self.engine.msearch(searches, scored=False, filter_path="responses.hits.hits.fields"):
            yield from packed_values(hits(response))


@lru_cache(maxsize=50_000)
def _wikipedia_url(lang: str, title: str) -> str:
    return f"https://{lang}.wikipedia.org/wiki/" + quote(title.replace(" ", "_"), safe=";@$!*(),/~:")


def _through(cache: dict[K, V], keys: Keys[K], fetch: Callable[[list[K]], dict[K, V]]) -> dict[K, V]:
    found = {key: value for key in keys if (value := cache.get(key)) is not None}
    if missing := sorted({key for key in keys if key not in found}):  # type: ignore[type-var]
        fetched = fetch(missing)
        found.update(fetched)
        if len(cache) > _CACHED_RECORDS:
            cache.clear()
        cache.update(fetched)
    return found
