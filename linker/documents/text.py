"""Plain text, whose layout can only be guessed."""

import re
from functools import cache
from itertools import pairwise

from linker.documents.prose import Prose
from linker.documents.sections import LONGEST_HEADING, in_all_languages, is_closing

_LINE = re.compile(r"[^\r\n]+")
_WRAP_WIDTHS = range(40, 121)  # in columns
_SHORTEST_PARAGRAPH = 200
_ITEM = re.compile(r"\s*(?:[-*+•・^↑#>|=:;\[]|\(?\d{1,3}[.)]\s)")
_CITATION = re.compile(r"\(\d{4}[a-z]?\)|（\d{4}|[.,] \d{4}[.;]|://|\bpp?\. ?\d|ISBN|doi:|Retrieved")

Line = re.Match[str]


def read_text(prose: Prose) -> None:
    lines = [line for line in _LINE.finditer(prose.text) if not line[0].isspace()]
    paragraphs = [line.span() for line in lines[:1]]
    for line, following in pairwise(lines):
        if _is_wrapped(line, following):
            prose.soften(line.end(), following.start())
            paragraphs[-1] = (paragraphs[-1][0], following.end())
        else:
            paragraphs.append(following.span())
    closing = False
    for number, (start, end) in enumerate(paragraphs):
        paragraph = prose.text[start:end].strip()
        is_chapter = len(paragraph) <= LONGEST_HEADING and _chapter().match(paragraph) and not _ends_sentence(paragraph)
        if is_chapter or (closing and _is_running_text(paragraph)):
            closing = False
        elif number and is_closing(paragraph):
            closing = True
        if closing or is_chapter:
            prose.mask(start, end)


def _is_wrapped(line: Line, following: Line) -> bool:
    """A full line that stops in mid-sentence, or any line that the next one carries on in lower case."""
    if line.string[line.end() : following.start()] not in ("\n", "\r\n", "\r") or _ITEM.match(following[0]):
        return False
    if "\t" in line[0].strip() or is_closing(following[0]) or is_closing(line[0]):
        return False
    width = (len(line[0]) + len(line[0].encode(errors="replace"))) // 2  # a CJK character takes two columns
    if following[0].lstrip()[0].islower() and " " in line[0].strip() and width >= _WRAP_WIDTHS.start // 2:
        return True
    return width in _WRAP_WIDTHS and not _ends_sentence(line[0])


def _ends_sentence(line: str) -> bool:
    return line.rstrip(" \"'”’)」』）").endswith(tuple(".!?:。！？："))


def _is_running_text(paragraph: str) -> bool:
    """Plain text does not say where a section ends, so a long paragraph that cites nothing ends it."""
    is_long = len(paragraph.encode(errors="replace")) >= _SHORTEST_PARAGRAPH
    return is_long and not _ITEM.match(paragraph) and not _CITATION.search(paragraph)


@cache
def _chapter() -> re.Pattern[str]:
    return re.compile("|".join(in_all_languages("chapters")), re.IGNORECASE)
