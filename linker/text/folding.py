"""Folding makes all spellings of a term equal: case, width, composition, spacing and Chinese script."""

import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache, partial
from typing import Any

import numpy as np

from linker.languages import knowledge
from linker.links import MASK
from linker.text.characters import CharacterTable, Codes, Ints, decode, encode

# What a character folds to when that is not one other character.
_VANISHES, _EXPANDS, _JOINS = 0x110000, 0x110001, 0x110002
_LONGEST_CLUSTER = 8  # normalising is quadratic in a run of combining marks
_LOOKALIKES = str.maketrans("’‘ʼ“”‐‑‒–—−·", "'''\"\"------・")
_LINE_BREAKS = "\n\r\v\f\x85\u2028\u2029"
_TERM_EDGES = " \"',;:「」『』《》〈〉«»、。"


@dataclass(frozen=True, slots=True)
class Folded:
    """Folded text, which knows where each of its characters came from."""

    codes: Codes
    origins: Ints
    """For each folded character, the offset of the cluster that gave it; then the length of the text."""

    def span(self, starts: Ints, ends: Ints) -> tuple[Ints, Ints]:
        """The offsets in the original text of these folded spans, in whole clusters."""
        after = np.searchsorted(self.origins, self.origins[ends - 1], side="right")
        return self.origins[starts], self.origins[after]


def fold(text: str, lang: str) -> Folded:
    simplify = simplifies(lang)
    codes = _table(simplify)(encode(text))
    origins = np.arange(len(codes))
    if len(codes) and codes.max() >= _VANISHES:
        codes, origins = _fold_clusters(text, codes, simplify)
    repeated = np.flatnonzero(codes[1:] == codes[:-1]) + 1
    repeated = repeated[(codes[repeated] == ord(" ")) | (codes[repeated] == ord(MASK))]
    if len(repeated):
        codes, origins = np.delete(codes, repeated), np.delete(origins, repeated)
    return Folded(codes, np.append(origins, len(text)))


def fold_terms(texts: Iterable[str], lang: str) -> list[str]:
    """The term that each anchor or title stands for."""
    lines = [" ".join(text.splitlines()) for text in texts]
    folded = decode(fold("\n".join(lines), lang).codes).split("\n") if lines else []
    return [term.strip(_TERM_EDGES) for term in folded]


def fold_term(text: str, lang: str) -> str:
    return fold_terms([text], lang)[0]


def unify_script(text: str, lang: str) -> str:
    """Chinese in Simplified characters, with its length and all else kept. Other languages stay as they are."""
    return decode(_simplified(encode(text))) if simplifies(lang) and "\0" not in text else text


@cache
def simplifies(lang: str) -> bool:
    return bool(knowledge("words", lang)["simplify"])


@cache
def _converter() -> Any:
    import opencc  # slow to load, and only Chinese needs it

    return opencc.OpenCC("t2s")


def _simplify(character: str) -> str:
    if not character.isalpha() or character < "\u2e80":
        return character
    # Twice, as a few characters convert to one that converts again.
    converted: str = _converter().convert(_converter().convert(character))
    return converted if len(converted) == 1 else character


_simplified = CharacterTable(lambda character: ord(_simplify(character)))


def _fold_cluster(cluster: str, simplify: bool) -> str:
    if cluster[0] in _LINE_BREAKS:
        return "\n"
    if cluster[0].isspace() or cluster[0] == "\0":
        return " "
    if unicodedata.category(cluster[0]) in ("So", "No", "Sk"):
        return cluster[0]  # "Java™" and "Paris²" must not grow into other words
    folded = unicodedata.normalize("NFKC", unicodedata.normalize("NFKC", cluster).casefold())
    folded = folded.replace("i\u0307", "i").translate(_LOOKALIKES)
    return "".join(map(_simplify, folded)) if simplify else folded


def _fold_character(character: str, simplify: bool) -> int:
    if unicodedata.category(character) == "Cf" or "VARIATION SELECTOR" in unicodedata.name(character, ""):
        return _VANISHES
    first = unicodedata.normalize("NFKC", character)[0]
    if unicodedata.combining(first) or "\u1161" <= character <= "\u11c2":  # a Hangul vowel or final
        return _JOINS
    folded = _fold_cluster(character, simplify)
    return ord(folded) if len(folded) == 1 else _EXPANDS


@cache
def _table(simplify: bool) -> CharacterTable:
    return CharacterTable(partial(_fold_character, simplify=simplify))


def _fold_clusters(text: str, codes: Codes, simplify: bool) -> tuple[Codes, Ints]:
    """Finish the few places where folding changes the length."""
    clusters: dict[int, int] = {}
    start = 0
    for at in np.flatnonzero(codes > _VANISHES).tolist():
        if codes[at] != _JOINS or at == 0 or not (text[at - 1].isalnum() or codes[at - 1] == _JOINS):
            start = at
        elif clusters.get(start) != at:
            start = at - 1
        elif at - start >= _LONGEST_CLUSTER:
            start = at
        clusters[start] = at + 1
    lengths = (codes < _VANISHES).astype(np.int64)
    pieces = [_fold_cluster(text[start:end], simplify) for start, end in clusters.items()]
    firsts = np.fromiter(clusters, np.int64, len(clusters))
    lengths[firsts] = [len(piece) for piece in pieces]
    codes[firsts] = _EXPANDS
    codes = np.repeat(codes, lengths)
    codes[codes == _EXPANDS] = encode("".join(pieces))
    return codes, np.repeat(np.arange(len(lengths)), lengths)
