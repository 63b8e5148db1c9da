"""Closing sections: references, notes, external links and the like."""

import re
from functools import cache
from typing import NamedTuple

from linker.documents.prose import Prose
from linker.languages import tables

LONGEST_HEADING = 60
_JOINERS = r"(?:and|et|und|[&,/、・·]|[与與及和]|および|と|및|[와과])"


class Heading(NamedTuple):
    start: int
    level: int
    title: str


def in_all_languages(key: str) -> list[str]:
    return [item for table in tables("documents").values() for item in table.get(key, [])]


def is_closing(title: str, *, related: bool = True) -> bool:
    return len(title) <= LONGEST_HEADING and bool(_closing(related).fullmatch("".join(title.lower().split())))


def mask_closing_sections(prose: Prose, headings: list[Heading], *, related: bool = True) -> None:
    """A section runs to the next heading of its level or above."""
    opened: Heading | None = None
    for heading in headings:
        if opened and heading.level <= opened.level:
            prose.mask_block(opened.start, heading.start)
            opened = None
        # A document that is itself called "Notes" is not its own closing section.
        is_title = heading is headings[0] and heading.level == 1 and not prose.shows_words_before(heading.start)
        if not opened and not is_title and is_closing(heading.title, related=related):
            opened = heading
    if opened:
        prose.mask_block(opened.start, len(prose.text))


@cache
def _closing(related: bool) -> re.Pattern[str]:
    names = in_all_languages("closing") + (in_all_languages("related") if related else [])
    name = "|".join(re.escape(name.replace(" ", "")) for name in names)
    return re.compile(rf"[\W\d_]*+(?:{name})(?:{_JOINERS}{{1,2}}(?:{name}))*(?:\[edit\])?[\W_]*+")
