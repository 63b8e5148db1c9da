"""A document's prose in the making. The reader of each format marks up one of these."""

import html
import re

import numpy as np

from linker.links import GLUE, MASK, Document
from linker.sources.titles import decode_entities
from linker.text.characters import Script, decode, encode, scripts

ENTITY = r"&#?[0-9A-Za-z]{1,32};"
LINE_BREAK = r"(?:\r\n?+|\n)"

_MASK, _GLUE, _SPACE, _NEWLINE, _RETURN = map(ord, MASK + GLUE + " \n\r")
_UNSPACED = re.compile("[\u2e80-\u30ff\u3400-\u9fff\uf900-\ufaff\uff00-\uff9f\U00020000-\U0003ffff]{2}")
_URL_REST = r"""[^\s<>"、。，；！？（）「」『』【】《》]*+"""
# An address is found by its middle, since a pattern that starts at every word is many times slower.
_ADDRESS = re.compile(
    rf"://{_URL_REST}|\.(?:(?<=www\.)(?=\w)|(?:com|org|net|edu|gov|io)/){_URL_REST}|@[-.0-9A-Za-z_]++"
)
_ADDRESS_START = re.compile(rf"[-+.%0-9A-Za-z_{MASK}]{{0,64}}")
_FOOTNOTE_NUMBER = re.compile(r"\[(?:(?:\^|note |注 ?|註 ?|주 ?)?\d[-–, \d]{0,20}|citation needed|edit)\]")


class Prose:
    """Starts as a copy of the text, and never changes in length."""

    def __init__(self, text: str) -> None:
        self.text = text
        self.title: str | None = None
        self.id: str | None = None
        self.language: str | None = None
        self.linked: list[str] = []
        self.linked_anchors: list[str] = []
        self.categories: list[str] = []
        self._original = encode(text)
        self._codes = self._original.copy()
        self._seams = np.zeros(len(text), np.bool_)

    def mask(self, start: int, end: int) -> None:
        self._codes[start:end] = _MASK

    def mask_block(self, start: int, end: int) -> None:
        """Mask something that ends a paragraph. Its last character becomes the line break."""
        if start < end:
            self._codes[start:end] = _MASK
            self._codes[end - 1] = _NEWLINE

    def mask_seam(self, start: int, end: int) -> None:
        """Mask markup that takes no room, so that a word may go on after it."""
        self._codes[start:end] = _MASK
        self._seams[start:end] = True

    def spell(self, start: int, end: int, character: str) -> None:
        """Note that this escape stands for one character."""
        self._codes[start] = _SPACE if character.isspace() else ord(character)
        self._codes[start + 1 : end] = _GLUE

    def spell_entity(self, entity: re.Match[str]) -> None:
        meaning = html.unescape(entity[0])
        if len(meaning) == 1:
            self.spell(*entity.span(), meaning)
        elif meaning != entity[0]:
            self.mask(*entity.span())

    def soften(self, start: int, end: int) -> None:
        """Let the paragraph run on over this line break. Chinese and Japanese do so without a space."""
        unspaced = _UNSPACED.match(self.text[start - 1 : start] + self.text[end : end + 1])
        self._codes[start:end] = _GLUE if unspaced else _SPACE

    def note_link(self, target: str, anchor: str) -> None:
        self.linked.append(target)
        self.linked_anchors.append(anchor)

    def so_far(self) -> str:
        return decode(self._codes)

    def shows_words_before(self, end: int) -> bool:
        return bool((scripts(self._codes[:end]) >= Script.WORD.value).any())

    def finish(self, format: str, id: str, title: str | None) -> Document:
        urls = self._mask_addresses()
        self._mask_broken_words()
        breaks = (self._original == _NEWLINE) | (self._original == _RETURN)
        self._codes[breaks & (self._codes != _SPACE) & (self._codes != _GLUE)] = _NEWLINE
        return Document(
            text=self.text,
            prose=self.so_far(),
            id=self.id or id,
            title=title or self.title or None,
            format=format,
            language=self.language,
            linked=_distinct(self.linked + urls) if format != "ntcir" else (),
            linked_anchors=_distinct(self.linked_anchors),
            categories=_distinct(self.categories),
        )

    def _mask_addresses(self) -> list[str]:
        """Mask the footnote numbers, e-mail addresses and bare URLs, and return the URLs."""
        prose = self.so_far()
        for number in _FOOTNOTE_NUMBER.finditer(prose):
            self.mask(*number.span())
        urls = []
        for address in _ADDRESS.finditer(prose):
            before = _ADDRESS_START.match(prose[max(address.start() - 64, 0) : address.start()][::-1])
            start = address.start() - len(before[0].rstrip(MASK) if before else "")
            self.mask(start, address.end())
            if address[0].startswith("://"):
                urls.append(
                    _without_punctuation(self.text[start : start + len(prose[start : address.end()].rstrip(MASK))])
                )
        return urls

    def _mask_broken_words(self) -> None:
        """Mask each word that has markup inside, as no piece of it is a word."""
        if not self._seams.any():
            return
        shown = np.flatnonzero(~self._seams & (self._codes != _GLUE))
        codes = self._codes[shown]
        # The text of a link is masked, but is still part of the word that it touches.
        script = scripts(np.where(codes == _MASK, self._original[shown], codes))
        in_word = (script == Script.WORD.value) | (script == Script.KATAKANA.value)
        goes_on = in_word[1:] & (script[1:] == script[:-1])
        broken = np.flatnonzero(goes_on & self._seams[shown[1:] - 1])
        if len(broken):
            edges = np.concatenate(([0], np.flatnonzero(~goes_on) + 1, [len(shown)]))
            offsets = np.append(shown, len(self.text))
            for word in np.unique(np.searchsorted(edges, broken, side="right")).tolist():
                start, end = offsets[edges[word - 1]], offsets[edges[word]]
                piece = self._codes[start:end]
                piece[piece != _NEWLINE] = _MASK


def plain(markup: str) -> str:
    """A heading, title or label as it reads: without tags, emphasis, entities and spare spaces."""
    return " ".join(decode_entities(re.sub(r"<[^<>]*+>|''+|[*`]+", "", markup)).split())


def _without_punctuation(url: str) -> str:
    url = url.rstrip(".,;:!?'")
    return url if "(" in url else url.rstrip(")")


def _distinct(items: list[str]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(filter(None, items)))
