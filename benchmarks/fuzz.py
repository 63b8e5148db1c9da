"""Fuzzes the wikitext and SQL parsers: python -m benchmarks.fuzz [SECONDS] [--seed N]

It looks for crashes, for spans that do not fit their text, for rows that do not come back as written, and for
markup whose cost grows faster than its length. Each finding is printed shortened, ready to become a test.
"""

import random
import re
import sys

from benchmarks.fuzzing import failure, fuzz, grows_too_fast, shortened
from linker.sources import mediawiki_sql, wikitext
from linker.sources.titles import Wiki

WIKITEXT = [
    *"[[ ]] [ ] {{ }} {{{ }}} { } | {| |} |- ! = == '' ''' ' * # : ; ( ) （ ） , . -{ }- - & < > / _ __ ---- %".split(),  # noqa: SIM905
    *"<!-- --> <ref> </ref> <ref <ref/> <nowiki> </nowiki> <nowiki/> <br> <div> </div> <math> <table> <b>".split(),  # noqa: SIM905
    *"&amp; &nbsp; &#32; &#10; &#1; &#0; &#xD800; &#91; &# %0A %FF __TOC__ zh-cn: zh-tw: H| R| =>".split(),  # noqa: SIM905
    *"[[A]] [[A| [[File: [[Category: [[ja: [[: [http://a [// {{lang|en| {{ill| {{le| {{nowrap| {{convert|".split(),  # noqa: SIM905
    *["{{x}}", "de|", "1=", "a", "s", "A", "1", "茶", "𠮷", " ", "  ", "\n", "\n\n", "\r", "\u3000"],
]
SQL = [*"(),';\\ \n\0a1茶", "),(", "''", "\\'", "NULL", "INSERT INTO `page` VALUES", "(1,0,'", "',0)", "--", "\ufffd"]
PAGE_TABLE = mediawiki_sql.Table("page", ("page_id", "page_namespace", "page_title", "page_is_redirect"), "en", False)


def check_wikitext(source: str) -> None:
    for lang in ("en", "zh"):
        article = wikitext.parse(source, Wiki(lang))
        assert not re.search("[\0-\x05\ud800-\udfff]", article.text), "a mark is left in the text"
        assert not article.text or all(line and line == line.strip() for line in article.text.split("\n")), "blank line"
        position = 0
        for start, end, target in article.links:
            anchor = article.text[start:end]
            assert position <= start < end <= len(article.text), "a span is out of place"
            assert anchor == anchor.strip(), "an anchor has space at its edge"
            assert "\n" not in anchor, "an anchor crosses paragraphs"
            assert target, "a link has no target"
            assert not re.search(r"[\0-\x1f#|\[\]]", target), "a target is no title"
            position = end


def check_sql(source: str) -> None:
    """As a file's content it must not crash the reader; as a value it must come back."""
    mediawiki_sql.read_rows(source.encode(), PAGE_TABLE).tables()
    value = "T" + source.replace("\0", "")
    escaped = value.replace("\\", "\\\\").replace("'", "\\'").replace("\n", "\\n")
    rows = mediawiki_sql.read_rows(f"INSERT INTO `page` VALUES (1,0,'{escaped}',0),(2,0,'B',1);".encode(), PAGE_TABLE)
    assert rows.rows["titles"] == [("en", value, "1", False), ("en", "B", "2", True)], "a value came back changed"


def attempt(chance: random.Random, case: int) -> str | None:
    check, alphabet = (check_sql, SQL) if chance.random() < 0.2 else (check_wikitext, WIKITEXT)
    if case % 50 == 0:
        start, *middle, second, end = parts = chance.choices(alphabet, k=chance.randint(4, 6))
        slow = grows_too_fast(check, lambda repeats: start + "".join(middle) * repeats + second * repeats + end)
        return f"{check.__name__}: more than linear in {parts!r}" if slow else None
    parts = chance.choices(alphabet, k=chance.randint(1, 30))
    if failure(check, "".join(parts)):
        text = shortened(check, parts)
        return f"{check.__name__}({text!r}): {failure(check, text)}"
    return None


if __name__ == "__main__":
    sys.exit(fuzz(__doc__, attempt))
