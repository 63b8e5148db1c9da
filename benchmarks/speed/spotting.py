"""Spotting terms in four languages, beside wikipedia2vec."""

import json
import lzma
import time
from pathlib import Path

from benchmarks.speed.bench import Bench
from benchmarks.speed.peers import peer_programs
from benchmarks.speed.processes import in_new_process, run
from benchmarks.speed.report import Table, at_least
from benchmarks.speed.texts import LANGUAGES, mdn_pages, wikipedia_pages
from linker.streams import chunks
from linker.text.folding import fold, fold_terms
from linker.text.lexicon import Lexicon
from linker.text.spotting import spot

_PASSES = 3
_LONGEST_TERM = 50
_WORDS, _CHARACTERS = r"[\w\d]+", r"[A-Za-z0-9]+|\w"


def measure(bench: Bench, table: Table) -> None:
    with lzma.open(bench.data / "wikipedia" / "titles-wikidata.tsv.xz", "rt", encoding="utf-8") as lines:
        header, *rows = (line.rstrip("\n").split("\t") for line in lines)
    for lang in LANGUAGES:
        with table.attempt(f"Spotting, {lang}"):
            _compare(bench, table, lang, [row[header.index(lang)] for row in rows])
    table.note(
        f"Both spotters get the same terms (Wikidata's titles and the texts' own anchors) and the best of {_PASSES} "
        "passes on one core; neither keeps results. linker folds each article, finds all mentions, nested and "
        "inflected ones too, and maps their offsets back. wikipedia2vec gets one line at a time, lowers its case, "
        "finds the longest mentions and makes an object of each. Its time includes its tokenizer."
    )
    table.note(
        "wikipedia2vec's regexp tokenizer takes a run of Chinese, Japanese or Korean for one word and misses most "
        "terms, so it is also timed with a token for each character. MeCab and jieba were not timed."
    )


def _compare(bench: Bench, table: Table, lang: str, titles: list[str]) -> None:
    pages, source = wikipedia_pages(bench.data, lang), "Wikipedia articles"
    if not pages:
        pages, source = mdn_pages(bench.data, lang), "MDN pages"
    names = {*titles, *(anchor for page in pages for anchor in page.anchors)}
    terms = sorted(name for name in names if 0 < len(name) <= _LONGEST_TERM)
    texts = [page.text for page in pages]
    rules = {"words": _WORDS} | ({} if lang == "en" else {"characters": _CHARACTERS})
    job = bench.scratch / "spotting.json"
    job.write_text(json.dumps({"terms": terms, "texts": texts, "rules": list(rules.values()), "passes": _PASSES}))
    # -P keeps this folder's modules from hiding the peers' own.
    peer = run(peer_programs(bench) / "python", "-P", Path(__file__).with_name("peer_spotter.py"), job)
    ours, found = in_new_process(_time_spotting, terms, texts, lang)
    millions = sum(map(len, texts)) / 1e6
    for rule, (theirs, detecting, mentions) in zip(rules, json.loads(peer.output), strict=True):
        table.add(
            f"Spotting {len(terms):,} terms in {len(texts)} {source}, {lang}, the peer by {rule}",
            f"{theirs / ours:.1f} times as fast: {millions / ours:.1f} M characters/s and {found:,} mentions, "
            f"wikipedia2vec {millions / theirs:.1f} M ({millions / detecting:.1f} M without its tokenizer) "
            f"and {mentions:,}",
            at_least(theirs / ours, 2, "times"),
            characters=sum(map(len, texts)),
            linker=ours,
            peer=theirs,
            peer_without_tokenizer=detecting,
        )


def _time_spotting(terms: list[str], texts: list[str], lang: str) -> tuple[float, int]:
    lexicon = Lexicon.of(list(filter(None, fold_terms(batch, lang))) for batch in chunks(terms, 50_000))

    def one_pass() -> tuple[float, int]:
        mentions = 0
        started = time.perf_counter()
        for text in texts:
            folded = fold(text, lang)
            spots = spot(folded.codes, lexicon, lang)
            mentions += len(folded.span(spots.starts, spots.ends)[0])
        return time.perf_counter() - started, mentions

    return min(one_pass() for _ in range(_PASSES))
