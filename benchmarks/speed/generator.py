"""A seeded collection with Wikipedia's shape. Factor 10 has at least 1.4 GB of text and 6 million terms.

A text is an array of numbers of pieces. The pieces are the words, then the names, then two kinds of full stop.
Concepts are numbered by popularity, and concept 0 is the hub. A concept's topic is its number modulo the topics.
"""

from itertools import pairwise
from pathlib import Path
from typing import BinaryIO, NamedTuple

import numpy as np
import orjson
import pyarrow as pa
import pyarrow.compute as pc

from linker.text.characters import Ints

SOURCE, TARGET = "en", "de"
HUB = "Great Central Hub"
_PAGES, _TEXT_BYTES = 114_000, 140_000_000  # at factor 1
_REDIRECTS = 4  # a page; more than Wikipedia has, as no other term costs the engine so few records
_TRANSLATED, _LINKING_HUB = 0.3, 0.9  # of the pages
_MENTIONS = 0.08  # of the pieces; half of them are links
_SENSES = 4  # of an ambiguous anchor
_TOPIC_PAGES = 200
_WORD_BITS = 20
_WORDS = 1 << _WORD_BITS
_PAGES_A_STEP = 5000


class Written(NamedTuple):
    text_bytes: int
    hub_links: int


class _Texts(NamedTuple):
    texts: list[str]
    links: list[list[tuple[int, int, str]]]


class Generator:
    def __init__(self, factor: float, seed: int = 0) -> None:
        self.chance = np.random.default_rng(seed)
        self.pages = round(_PAGES * factor)
        self.topics = max(self.pages // _TOPIC_PAGES, 1)
        words = _vocabulary()
        # The names are the titles, then each round of redirects, then the ambiguous anchors.
        count = self.pages * (1 + _REDIRECTS) + self.pages // _SENSES
        self.names = pa.concat_arrays([pa.array([HUB]), self._names(words, count)])
        spaced = pc.binary_join_element_wise("", pa.concat_arrays([words, self.names]), " ")
        self.pieces = pa.concat_arrays([spaced, pa.array([".", ".\n"])])
        self.sizes = pc.binary_length(self.pieces).to_numpy()

    def write(self, folder: Path) -> Written:
        """Write the pages and redirects as page JSONL."""
        sample, _, _ = self._pieces(self.chance.integers(self.topics, size=500_000))
        pieces = 1.02 * _TEXT_BYTES * self.pages / _PAGES / self.sizes[sample].mean()
        weights = self.chance.lognormal(0, 1.1, self.pages)  # most pages are short
        lengths = np.ceil(weights * pieces / weights.sum()).astype(np.int64).clip(min=8)
        links_hub = self.chance.random(self.pages) < _LINKING_HUB
        links_hub[0] = False
        text_bytes = 0
        with (folder / "pages.jsonl").open("wb") as file:
            for first in range(0, self.pages, _PAGES_A_STEP):
                concepts = np.arange(first, min(first + _PAGES_A_STEP, self.pages))
                text_bytes += self._write_pages(file, concepts, lengths[concepts], links_hub[concepts])
            self._write_redirects(file)
        return Written(text_bytes, int(links_hub.sum()))

    def documents(self, count: int, length: int, *, hub: bool = False) -> list[str]:
        """New texts on the collection's topics, of `length` words, names and full stops."""
        concepts = self.chance.integers(1, self.pages, count)
        return self._texts(concepts, np.full(count, length), np.full(count, hub)).texts

    def _zipf(self, count: int, values: int, exponent: float) -> Ints:
        """Ranks below `values`, with a chance in proportion to (rank + 3) ** -exponent."""
        low, high = 3 ** (1 - exponent), (values + 3) ** (1 - exponent)
        ranks = (low + self.chance.random(count, np.float32) * (high - low)) ** (1 / (1 - exponent)) - 3
        return ranks.astype(np.int64).clip(0, values - 1)

    def _names(self, words: pa.Array, count: int) -> pa.Array:
        """Distinct names of one to three words. As on Wikipedia, most common words name something."""
        drawn = 2 * count
        parts = 50 + self._zipf(3 * drawn, _WORDS - 50, 0.8).reshape(3, drawn)  # the first words are function words
        lengths = self.chance.choice([1, 2, 3], drawn, p=[0.2, 0.5, 0.3])
        parts[np.arange(3)[:, None] >= lengths] = 0
        _, firsts = np.unique(parts[0] | parts[1] << _WORD_BITS | parts[2] << 2 * _WORD_BITS, return_index=True)
        kept = self.chance.permutation(np.sort(firsts)[:count])
        capitalised = pc.ascii_capitalize(words)
        columns = [capitalised.take(pa.array(part, mask=part == 0)) for part in parts[:, kept]]
        return pc.binary_join_element_wise(*columns, " ", null_handling="skip")

    def _pieces(self, topics: Ints) -> tuple[Ints, Ints, Ints]:
        """A piece for each of these topics, then the places of the mentions, and their concepts."""
        pieces = self._zipf(len(topics), _WORDS, 1.2)
        kinds = self.chance.random(len(topics), np.float32)
        topical = np.flatnonzero(kinds > 0.85)
        pieces[topical] = (2000 + topics[topical] * 97 + pieces[topical] % 300) % _WORDS
        pieces[kinds < _MENTIONS + 0.05] = len(self.pieces) - 2
        pieces[kinds < _MENTIONS + 0.012] = len(self.pieces) - 1
        places = np.flatnonzero(kinds < _MENTIONS)
        count = len(places)
        near = topics[places] + self.topics * self._zipf(count, self.pages // self.topics, 0.9)
        concepts = np.where(self.chance.random(count) < 0.6, near, self._zipf(count, self.pages, 0.9)).clip(min=1)
        redirects = concepts + self.pages * self.chance.integers(1, _REDIRECTS + 1, count)
        ambiguous = self.pages * (1 + _REDIRECTS) + concepts // _SENSES
        ways = self.chance.choice(3, count, p=[0.65, 0.15, 0.2])
        pieces[places] = _WORDS + np.choose(ways, [concepts, redirects, ambiguous])
        return pieces, places, concepts

    def _texts(self, concepts: Ints, lengths: Ints, links_hub: Ints) -> _Texts:
        """Each text begins with its concept's title, and names the hub as its fourth piece if at all."""
        pieces, places, targets = self._pieces(np.repeat(concepts % self.topics, lengths))
        firsts = np.append(0, np.cumsum(lengths))
        linked = np.full(len(pieces), -1)
        linked[places[::2]] = targets[::2]
        for at, concept, link in ((firsts[:-1], concepts, -1), (firsts[:-1][links_hub] + 3, 0, 0)):
            pieces[at], linked[at] = _WORDS + concept, link
        offsets = np.append(0, np.cumsum(self.sizes[pieces]))
        whole = _joined(self.pieces.take(pieces)).decode()
        places = np.flatnonzero(linked >= 0)
        shifts = np.repeat(offsets[firsts[:-1]] + 1, lengths)[places]  # a text drops its first space
        columns = (offsets[places] + 1 - shifts).tolist(), (offsets[places + 1] - shifts).tolist()
        links = list(zip(*columns, self.names.take(linked[places]).to_pylist(), strict=True))
        return _Texts(
            [whole[start + 1 : end] for start, end in pairwise(offsets[firsts].tolist())],
            [links[start:end] for start, end in pairwise(np.searchsorted(places, firsts).tolist())],
        )

    def _write_pages(self, file: BinaryIO, concepts: Ints, lengths: Ints, links_hub: Ints) -> int:
        made = self._texts(concepts, lengths, links_hub)
        titles = self.names.take(concepts).to_pylist()
        for concept, title, text, links in zip(concepts.tolist(), titles, *made, strict=True):
            page = {"lang": SOURCE, "title": title, "id": str(concept + 1), "text": text, "links": links}
            page["categories"] = [f"Topic {concept % self.topics}"]
            if concept < _TRANSLATED * self.pages:
                page["langlinks"] = {TARGET: title + "ung"}
            file.write(orjson.dumps(page, option=orjson.OPT_APPEND_NEWLINE))
        return sum(map(len, made.texts))

    def _write_redirects(self, file: BinaryIO) -> None:
        """The hub has none, so that no text names it by chance."""
        titles = self.names[1 : self.pages]
        for turn in range(1, _REDIRECTS + 1):
            names = self.names.slice(turn * self.pages + 1, len(titles))
            line = (f'{{"lang":"{SOURCE}","title":"', names, '","redirect":"', titles, '"}\n')
            file.write(_joined(pc.binary_join_element_wise(*line, "")))


def _vocabulary() -> pa.Array:
    """Made-up words, all distinct, the common ones shortest."""
    syllables = pa.array([consonant + vowel for consonant in "bdfgklmnprtvz" for vowel in "aeiou"])
    ranks = np.arange(_WORDS)
    digits = (ranks // len(syllables) ** place for place in range(4))
    columns = [
        syllables.take(pa.array(digit % len(syllables), mask=(digit == 0) & (place > 0)))
        for place, digit in enumerate(digits)
    ]
    return pc.binary_join_element_wise(*columns, pa.array(list("klmnprt")).take(ranks % 7), "", null_handling="skip")


def _joined(strings: pa.Array) -> bytes:
    return pc.binary_join(pa.ListArray.from_arrays([0, len(strings)], strings), "")[0].as_buffer().to_pybytes()
