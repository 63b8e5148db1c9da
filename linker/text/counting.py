"""How often the terms of a lexicon appear in pages."""

from collections.abc import Sequence

import numpy as np

from linker.text.characters import Ints, capitals, encode
from linker.text.folding import fold
from linker.text.lexicon import Lexicon
from linker.text.spotting import spot


def count_terms(texts: Sequence[str], lexicon: Lexicon, lang: str) -> tuple[Ints, Ints]:
    """The numbers of the terms met, and a row for each: documents, occurrences, occurrences with a capital."""
    text = "\n".join(texts)
    folded = fold(text, lang)
    spots = spot(folded.codes, lexicon, lang, inflected=False)
    origins = folded.origins[spots.starts]
    page_of = np.repeat(np.arange(len(texts)), [len(page) + 1 for page in texts])
    mentions = np.sort(spots.terms << 32 | page_of[origins] << 1 | capitals(encode(text)[origins]))
    firsts = np.flatnonzero(np.diff(mentions >> 32, prepend=-1))
    columns = np.stack([np.diff(mentions >> 1, prepend=-1) > 0, np.ones_like(mentions), mentions & 1], axis=1)
    return mentions[firsts] >> 32, np.add.reduceat(columns, firsts) if len(firsts) else columns
