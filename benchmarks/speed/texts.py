"""Real text from the data folder, and the part of it that an index has not seen."""

import lzma
import re
from collections.abc import Iterable
from itertools import islice, pairwise
from pathlib import Path
from typing import NamedTuple

import orjson

from linker.documents import read_documents
from linker.linking.collection import Collection, hits
from linker.links import GLUE, MASK
from linker.sources.recognise import recognise
from linker.text.sentences import sentence_ends

LANGUAGES = ("en", "zh", "ja", "ko")
USUAL_WORDS = 1700
_DUMPS = {"en": ("enwiki-latest-*", "enwiki-table-*"), "zh": ("zhwiki-2018-*",), "ja": ("jawiki-20250801-*",)}
_TOPICS = {"en": ("test", "training"), "zh": ("zh-pilot",)}
_SHORTEST = 500  # characters
_WARM_UP_PAGES, _MDN_PAGES = 20, 300


class Page(NamedTuple):
    title: str
    text: str
    anchors: list[str]


class Unseen(NamedTuple):
    articles: list[str]
    warm_up: list[str]
    origin: str
    indexed: list[str]
    """The Wikipedia articles that were left out, as the index has a page of their title."""


def dumps_of(data: Path, lang: str) -> list[Path]:
    return [dump for pattern in _DUMPS.get(lang, ()) for dump in (data / "formats" / "xml").glob(pattern)]


def wikipedia_pages(data: Path, lang: str) -> list[Page]:
    """The articles of the sample dumps. There are none in Korean."""
    batches = (job().tables() for dump in dumps_of(data, lang) for job in recognise(dump).jobs(lambda _: None))
    rows = (row for batch in batches if "pages" in batch for row in batch["pages"].to_pylist())
    pages = (_page(row, zip(row["link_starts"], row["link_ends"], strict=True)) for row in rows)
    return [page for page in pages if len(page.text) >= _SHORTEST]


def mdn_pages(data: Path, lang: str) -> list[Page]:
    with lzma.open(data / "mdn" / f"{lang}.jsonl.xz") as lines:
        records = (record for record in map(orjson.loads, lines) if len(record.get("text", "")) >= _SHORTEST)
        return [_page(record, record.get("links", ())) for record in islice(records, _WARM_UP_PAGES + _MDN_PAGES)]


def unseen_texts(data: Path, collection: Collection, lang: str) -> Unseen:
    """Wikipedia's articles and NTCIR's topics, or MDN's pages where the index has all of those."""
    articles, mdn = wikipedia_pages(data, lang), mdn_pages(data, lang)
    groups = {"NTCIR topics": _topics(data, lang), "Wikipedia articles": articles, "MDN pages": mdn[_WARM_UP_PAGES:]}
    indexed = _indexed(collection, lang, [page.title for group in groups.values() for page in group])
    kept = {name: [page.text for page in group if page.title not in indexed] for name, group in groups.items()}
    if kept["NTCIR topics"] or kept["Wikipedia articles"]:
        del kept["MDN pages"]
    return Unseen(
        [text for texts in kept.values() for text in texts],
        [page.text for page in mdn[:_WARM_UP_PAGES]],
        " and ".join(f"{len(texts)} {name}" for name, texts in kept.items() if texts),
        [page.text for page in articles if page.title in indexed],
    )


def usual_articles(articles: list[str]) -> list[str]:
    """The articles end to end, cut into stretches of 1,700 words."""
    words = re.findall(r"\S+\s*", "\n".join(articles))
    starts = range(0, len(words) - USUAL_WORDS + 1, USUAL_WORDS)
    return ["".join(words[start : start + USUAL_WORDS]) for start in starts]


def tenfold(usual: list[str]) -> list[str]:
    return ["\n".join(usual[start : start + 10]) for start in range(0, len(usual) - 9, 10)]


def sentences(articles: list[str], most: int) -> list[str]:
    """Each article's first sentences of 15 to 40 words."""
    found = []
    for article in articles:
        each = (article[start:end].strip() for start, end in pairwise([0, *sentence_ends(article)]))
        found += islice((sentence for sentence in each if 15 <= len(sentence.split()) <= 40), most)
    return found


def words_in(texts: list[str]) -> int:
    return sum(len(text.split()) for text in texts)


def _page(record: dict, links: Iterable) -> Page:
    return Page(record["title"], record["text"], [record["text"][start:end] for start, end, *_ in links])


def _topics(data: Path, lang: str) -> list[Page]:
    pages = []
    for topic in read_documents([data / "ntcir9" / "topics" / folder for folder in _TOPICS.get(lang, ())]):
        if isinstance(topic, Exception):
            raise topic
        lines = (" ".join(line.split()) for line in topic.prose.replace(MASK, " ").replace(GLUE, "").split("\n"))
        pages.append(Page(topic.title or "", "\n".join(filter(None, lines)), []))
    return pages


def _indexed(collection: Collection, lang: str, titles: list[str]) -> set[str]:
    """The titles whose page is in the index."""
    query = {"bool": {"filter": [{"terms": {"title": titles}}, {"exists": {"field": "lead"}}]}}
    search = {"query": query, "size": len(titles), "_source": ["title"]}
    return {hit["_source"]["title"] for hit in hits(collection.engine.search(collection.pages_index(lang), search))}
