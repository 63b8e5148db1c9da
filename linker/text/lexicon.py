"""The set of a language's terms, kept as 64-bit hashes so that a whole text is looked up in a few array steps."""

from collections.abc import Iterable, Sequence
from functools import cache, cached_property

import numpy as np
from numpy.typing import NDArray

from linker.text.characters import Codes, Ints, Script, encode, scripts

Hashes = NDArray[np.uint64]

# The two low bits of an entry say what its hash is: a term, the first tokens of a longer term, or both.
TERM, PREFIX = np.uint8(1), np.uint8(2)
_HASH_BITS = ~np.uint64(TERM | PREFIX)
_BASE = 0x9E3779B97F4A7C15
_USUAL_LENGTH = 1 << 17


def _powers(count: int) -> tuple[Hashes, Hashes]:
    """The base to the powers 1, 2, 3..., and to the powers 0, -1, -2..."""
    powers, inverses = np.full((2, count), [[np.uint64(_BASE)], [np.uint64(pow(_BASE, -1, 2**64))]]).cumprod(axis=1)
    return powers, inverses * np.uint64(_BASE)


_usual_powers = cache(lambda: _powers(_USUAL_LENGTH))


class Tokens:
    """Folded text cut at every place where a term may start or end, with the hash of any span at hand."""

    def __init__(self, codes: Codes) -> None:
        self.codes = codes
        self.scripts = script = scripts(codes).astype(np.uint8)
        runs = (script == Script.WORD.value) | (script >= Script.KATAKANA.value)
        cuts = np.ones(len(codes) + 1, np.bool_)
        cuts[1:-1] = ~(runs[1:] & (script[1:] == script[:-1]))
        solid = script != Script.SPACE.value
        self.starts: Ints = np.flatnonzero(cuts[:-1] & solid)
        self.ends: Ints = np.flatnonzero(cuts[1:] & solid) + 1

    @cached_property
    def _polynomial(self) -> tuple[Hashes, Hashes, Hashes]:
        """The powers of the base, their inverses, and the running sums of the characters times those powers."""
        powers, inverses = _usual_powers() if len(self.codes) < _USUAL_LENGTH else _powers(len(self.codes) + 1)
        sums = np.zeros(len(self.codes) + 1, np.uint64)
        np.cumsum(powers[: len(self.codes)] * self.codes, out=sums[1:])
        return powers, inverses, sums

    def hashes(self, starts: Ints, ends: Ints, tails: Hashes | None = None) -> Hashes:
        """The polynomial hash of each span, followed by the text whose hash is in `tails`."""
        powers, inverses, running = self._polynomial
        sums = running.take(ends) - running.take(starts)
        if tails is not None:
            sums += tails * powers[ends - 1]
        sums *= inverses.take(starts)
        return sums


def _lines(terms: Sequence[str]) -> tuple[Tokens, Ints, Ints]:
    codes = encode("\n".join([*terms, ""]))
    ends = np.flatnonzero(codes == ord("\n"))
    return Tokens(codes), np.append(0, ends + 1)[:-1], ends


def hash_terms(terms: Sequence[str]) -> Hashes:
    tokens, starts, ends = _lines(terms)
    return tokens.hashes(starts, ends)


class Lexicon:
    """A sorted array of entries. A term's place in it is its number."""

    def __init__(self, entries: Hashes, buckets: NDArray[np.uint32] | None = None) -> None:
        self.entries = entries
        bits = len(entries).bit_length()
        self._shift = np.uint64(64 - bits)
        if buckets is None:
            sizes = np.bincount((entries >> self._shift).astype(np.int64), minlength=1 << bits)
            buckets = (np.cumsum(sizes) - sizes).astype(np.uint32)
        self.buckets = buckets
        """Where the entries that share their top bits begin, which spares a binary search."""

    @classmethod
    def of(cls, batches: Iterable[Sequence[str]]) -> "Lexicon":
        """The lexicon of these folded terms."""
        parts = [np.array([_HASH_BITS])]  # the largest hash ends every search
        for terms in batches:
            tokens, starts, ends = _lines(terms)
            line = np.searchsorted(ends, tokens.ends)
            inner = tokens.starts >= starts.take(line, mode="clip")
            inner &= tokens.ends < ends.take(line, mode="clip")
            inner &= line < len(ends)
            parts.append(tokens.hashes(starts, ends) & _HASH_BITS | TERM)
            parts.append(tokens.hashes(starts[line[inner]], tokens.ends[inner]) & _HASH_BITS | PREFIX)
        entries = np.sort(np.concatenate(parts))
        firsts = np.flatnonzero(np.append(True, (entries[1:] ^ entries[:-1]) > (TERM | PREFIX)))
        return cls(np.bitwise_or.reduceat(entries, firsts))

    def find(self, hashes: Hashes) -> tuple[Ints, NDArray[np.uint8]]:
        """The number of each hash and its TERM and PREFIX bits, which are 0 if it is not here."""
        hashes = hashes & _HASH_BITS
        places = self.buckets.take((hashes >> self._shift).view(np.int64)).astype(np.int64)
        entries = self.entries.take(places)
        behind = (entries < hashes).nonzero()[0]
        while len(behind):
            places[behind] = further = places.take(behind) + 1
            entries[behind] = met = self.entries.take(further)
            behind = behind.compress(met < hashes.take(behind))
        entries ^= hashes
        return places, entries.astype(np.uint8) * (entries <= (TERM | PREFIX))
