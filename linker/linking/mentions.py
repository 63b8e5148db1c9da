"""The terms that a document mentions, and where."""

from dataclasses import dataclass

import numpy as np

from linker.linking.collection import Collection
from linker.linking.hiding import language_places, term_keys
from linker.text.characters import Ints, decode
from linker.text.folding import Folded, fold
from linker.text.lexicon import Tokens
from linker.text.spotting import Spots, base_form, spot


@dataclass(frozen=True)
class Mentions:
    folded: Folded
    tokens: Tokens
    text: str
    """The folded text."""
    spots: Spots
    """Sorted by term and then by place. Their `terms` count the entries of the three lists below."""
    terms: list[str]
    langs: list[str]
    """The language whose lexicon has the term."""
    keys: Ints


def find_mentions(collection: Collection, prose: str, source: str, lender: str | None = None) -> Mentions:
    folded = fold(prose, source)
    text = decode(folded.codes)
    parts = []
    for lang in {source, lender or source}:
        found = spot(folded.codes, collection.lexicon(lang), lang)
        parts.append(found._replace(terms=term_keys(collection.places[lang], found.terms)))
    spots = Spots(*map(np.concatenate, zip(*parts, strict=True)))
    spots = spots.where(np.lexsort((spots.starts, spots.terms)))
    opens = np.diff(spots.terms, prepend=-1) != 0
    first = spots.where(opens)
    own = language_places(first.terms) == collection.places[source]
    langs = [source if is_own or not lender else lender for is_own in own.tolist()]
    terms = [text[start:end] for start, end in zip(first.starts.tolist(), first.ends.tolist(), strict=True)]
    for at in np.flatnonzero(first.inflections).tolist():
        terms[at] = base_form(terms[at], first.inflections[at], langs[at])
    return Mentions(
        folded, Tokens(folded.codes), text, spots._replace(terms=np.cumsum(opens) - 1), terms, langs, first.terms
    )
