"""The pages that a build leaves out: NTCIR topics, the organisers' lists of their counterparts, or lists of titles."""

import re
from collections.abc import Iterator, Sequence
from pathlib import Path

from linker.errors import InputError
from linker.sources import ntcir
from linker.sources.files import children, open_text
from linker.sources.rows import Batch
from linker.sources.titles import LANGUAGES, plain_title

Topic = tuple[str | None, str | None, str | None]  # language, page id, title

_PAGE_PATH = re.compile(r"(?:(?:[^/]*+/)*?(?:([a-z]++)/)?pages/\d+/)?(\d+)\.xml")


def read_topic_ids(paths: Sequence[Path]) -> list[Topic]:
    """Each topic once. A listed title has no language and no id; a listed page has no title."""
    topics = []
    for path in paths:
        found = list(_topics(path))
        if not found:
            raise InputError(f"{path}: names no topic to leave out")
        topics += found
    return list(dict.fromkeys(topics))


def _topics(path: Path) -> Iterator[Topic]:
    if path.is_dir():
        for child in children(path):
            if not child.name.lower().startswith((".", "readme")) and child.suffix != ".dtd":
                yield from _topics(child)
        return
    with open_text(path) as (stream, _):
        text = stream.read()
    if "\0" in text:
        raise InputError(f"{path}: is a binary file, not a topic or a list of titles")
    if text.lstrip().startswith(("<?xml", "<!", "<article")):
        batch = Batch()
        ntcir.add_document(batch, path)
        lang, title, page_id, *_ = batch.rows["pages"][0]
        yield lang, page_id, title
    else:
        yield from (_listed(line, path) for line in map(plain_title, text.split("\n")) if line)


def _listed(line: str, path: Path) -> Topic:
    page = _PAGE_PATH.fullmatch(line.replace("\\", "/"))
    if not page:
        return None, None, line
    for lang in (page[1], re.split(r"[-_.]", path.name.lower())[0]):
        if lang in LANGUAGES:
            return lang, page[2], None
    raise InputError(f'{path}: lists pages by id but not their language; start its name with one, as in "ko_"')
