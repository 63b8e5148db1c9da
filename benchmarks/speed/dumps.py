"""Larger wikitext dumps, made by repeating real pages under new titles."""

import bz2
import re
from itertools import cycle
from pathlib import Path

_TITLE_TO_ID = re.compile(rb"</title>(.*?)<id>\d+</id>", re.DOTALL)


def xml_size(dump: Path) -> int:
    return len(bz2.decompress(dump.read_bytes()))


def repeat_pages(sources: list[Path], size: float, dump: Path) -> int:
    """Write a dump with about `size` bytes of XML, under the first source's header. Returns its exact size."""
    texts = [bz2.decompress(source.read_bytes()) for source in sources]
    pages = [page.partition(b"</page>")[0] for text in texts for page in text.split(b"<page>")[1:]]
    with bz2.open(dump, "wb") as file:
        written = file.write(texts[0].partition(b"<page>")[0].rstrip() + b"\n")
        for number, page in enumerate(cycle(pages), 1):
            if written >= size:
                break
            renamed = _TITLE_TO_ID.sub(rb" %d</title>\1<id>%d</id>" % (number, number), page, count=1)
            written += file.write(b"  <page>%b</page>\n" % renamed)
        return written + file.write(b"</mediawiki>\n")
