"""Find every mention of a lexicon's terms in one pass. Counting and linking share this matcher."""

from collections.abc import Iterator
from functools import cache
from itertools import product
from typing import NamedTuple

import numpy as np

from linker.languages import knowledge
from linker.text.characters import CharacterTable, Codes, Flags, Ints, Script, encode, script_of
from linker.text.lexicon import PREFIX, TERM, Hashes, Lexicon, Tokens, hash_terms

_EDGE = encode(" ")
_SHORTEST_BASE = 3  # of an inflected word, so that "is" and "has" are no plurals


class Spots(NamedTuple):
    """Mentions, as parallel arrays of offsets in the folded text. They may overlap."""

    starts: Ints
    ends: Ints
    terms: Ints
    """The terms' numbers in the lexicon."""
    inflections: Ints
    """0 for the term as it stands, else the number of the language's inflection, counted from 1."""

    def where(self, chosen: Flags | Ints) -> "Spots":
        places = chosen.nonzero()[0] if chosen.dtype == np.bool_ else chosen
        return Spots(*[column.take(places) for column in self])


class _Endings(NamedTuple):
    """The endings of one length that a word may shed, sorted by hash."""

    length: int
    shortest_stem: int
    hashes: Hashes
    bases: Hashes
    inflections: Ints
    """0 for a particle."""


def spot(codes: Codes, lexicon: Lexicon, lang: str, *, inflected: bool = True) -> Spots:
    """All mentions in a folded text, in no order."""
    tokens = Tokens(codes)
    starts, ends, lasts = tokens.starts, tokens.ends, np.arange(len(tokens.starts))
    endings = _endings(lang, inflected)
    tried = []
    found = []
    while True:  # a round for each token of the longest mention
        terms, bits = lexicon.find(tokens.hashes(starts, ends))
        tried.append((starts, lasts))
        found.append(Spots(starts, ends, terms, np.zeros(len(terms), np.int64)).where(bits & TERM > 0))
        growing = ((bits >= PREFIX) & (lasts < len(tokens.starts) - 1)).nonzero()[0]
        if not len(growing):
            break
        starts, lasts = starts.take(growing), lasts.take(growing) + 1
        ends = tokens.ends.take(lasts)
    if endings:
        starts, lasts = map(np.concatenate, zip(*tried, strict=True))
        found.extend(_without_endings(tokens, starts, lasts, lexicon, endings))
    spots = Spots(*map(np.concatenate, zip(*found, strict=True)))
    return spots.where(~_inside_word(spots, tokens, lang))


def base_form(mention: str, inflection: int, lang: str) -> str:
    """The term that an inflected mention stands for."""
    ending, base = _inflections(lang)[inflection - 1]
    return mention[: -len(ending)] + base


def nested(spots: Spots, covering: Flags) -> Flags:
    """Which mentions lie inside a longer one of those marked as covering."""
    reach = np.zeros(spots.ends.max(initial=0) + 1, np.int64)  # how far a covering mention runs from each start
    np.maximum.at(reach, spots.starts[covering], spots.ends[covering])
    from_before = np.append(0, np.maximum.accumulate(reach))
    inside: Flags = (reach[spots.starts] > spots.ends) | (from_before[spots.starts] >= spots.ends)
    return inside


def _without_endings(
    tokens: Tokens, starts: Ints, lasts: Ints, lexicon: Lexicon, groups: list[_Endings]
) -> Iterator[Spots]:
    """Try the spans again with a particle or an inflection taken off their last word."""
    sizes = tokens.ends - tokens.starts
    for endings in groups:
        words = np.flatnonzero(sizes >= endings.length + endings.shortest_stem)
        tails = tokens.hashes(tokens.ends[words] - endings.length, tokens.ends[words])
        places = np.searchsorted(endings.hashes, tails).clip(max=len(endings.hashes) - 1)
        ending_of = np.full(len(sizes), -1)
        ending_of[words] = np.where(endings.hashes[places] == tails, places, -1)
        spans = np.flatnonzero(ending_of[lasts] >= 0)
        ending, ends = ending_of[lasts[spans]], tokens.ends[lasts[spans]]
        stems = ends - endings.length
        terms, bits = lexicon.find(tokens.hashes(starts[spans], stems, endings.bases[ending]))
        inflections = endings.inflections[ending]
        yield Spots(starts[spans], np.where(inflections, ends, stems), terms, inflections).where((bits & TERM) > 0)


def _inside_word(spots: Spots, tokens: Tokens, lang: str) -> Flags:
    """A lone Chinese character or hiragana beside another of its script, or after a number, is a piece of a word."""
    script = tokens.scripts.take(spots.starts)
    inside: Flags = (spots.ends - spots.starts == 1) & (script >= Script.HAN.value) & (script <= Script.HIRAGANA.value)
    lone = inside.nonzero()[0]
    if len(lone):
        padded = np.concatenate([_EDGE, tokens.codes, _EDGE])
        codes = padded.take(np.add.outer([0, 1, 2], spots.starts.take(lone)))
        before, own, after = _joining_scripts(lang)(codes)
        counts = (codes[0] >= ord("0")) & (codes[0] <= ord("9"))
        inside[lone] = (before == own) | (after == own) | (own == Script.MARK.value) | counts
    return inside


@cache
def _joining_scripts(lang: str) -> CharacterTable:
    """The scripts, with the characters that are function words taken for marks."""
    function_words = knowledge("words", lang)["function_characters"]
    return CharacterTable(lambda character: Script.MARK if character in function_words else script_of(character))


@cache
def _inflections(lang: str) -> list[tuple[str, str]]:
    return [(ending, base) for ending, base in knowledge("words", lang)["inflections"]]


@cache
def _endings(lang: str, inflected: bool) -> list[_Endings]:
    slots = [["", *row] for row in knowledge("words", lang)["particles"]]
    rules = {"".join(choice): ("", 0) for choice in product(*slots) if any(choice)}
    if inflected:
        rules |= {ending: (base, number) for number, (ending, base) in enumerate(_inflections(lang), 1)}
    groups = []
    for length in sorted(set(map(len, rules))):
        endings = [ending for ending in rules if len(ending) == length]
        bases, numbers = zip(*(rules[ending] for ending in endings), strict=True)
        hashes = hash_terms(endings)
        order = np.argsort(hashes)
        stem = max(_SHORTEST_BASE - min(map(len, bases)), 1) if any(numbers) else 1
        groups.append(_Endings(length, stem, hashes[order], hash_terms(bases)[order], np.array(numbers)[order]))
    return groups
