"""Sentences, which are the contexts of anchors."""

import re

# A full stop ends a sentence before a space, unless it follows a lone letter, as in "J. S. Bach".
_END = re.compile(r"""[.!?](?<!\b[A-Za-z]\.)["')\]]*(?= )|[。！？][」』”）]*|\n""")


def sentence_ends(text: str) -> list[int]:
    """The offset after each sentence. The last is the length of the text."""
    ends = [match.end() for match in _END.finditer(text)]
    return ends if ends and ends[-1] == len(text) else [*ends, len(text)]


def count_sentences(text: str) -> int:
    return sum(1 for sentence in _END.split(text) if sentence.strip())
