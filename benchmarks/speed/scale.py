"""Building and linking at two sizes of a generated collection, and a projection from them."""

import tempfile
from pathlib import Path
from statistics import median
from typing import NamedTuple

from benchmarks.speed.bench import Bench
from benchmarks.speed.builds import report_build
from benchmarks.speed.generator import SOURCE, TARGET, Generator, Written
from benchmarks.speed.processes import LINKER, LONG_SECONDS, run
from benchmarks.speed.report import Table, at_most, duration, size
from benchmarks.speed.texts import USUAL_WORDS, words_in
from benchmarks.speed.timing import Job

_WARM_UP, _BATCH, _PAIRS = 20, 100, 40  # documents
_LINEAR, _SAME = 1.2, 1.2  # the allowance for noise, in "grows linearly" and "is no slower"
_WIKIPEDIA_TEXT_BYTES, _WIKIPEDIA_TERMS = 25e9, 35e6  # assumed


class Built(NamedTuple):
    text_bytes: int
    terms: int
    seconds: float
    memory: int
    disk: int


class Speed(NamedTuple):
    seconds_a_word: float
    latency: float


def measure(bench: Bench, table: Table) -> None:
    table.note(
        "The collection is generated from a seed: Zipfian words and links, topics, redirects, ambiguous anchors, "
        "mostly short pages, and a second language of titles only. Its documents are generated too, so compare their "
        "times with each other and not with real text's. Training reads a sample of fixed size, and is timed apart."
    )
    built: list[Built] = []
    speeds: list[Speed] = []
    for factor in sorted(bench.options.factors):
        with table.attempt(f"Factor {factor:g}"), bench.temporary_index() as index:
            with tempfile.TemporaryDirectory(dir=bench.scratch) as folder:
                written, documents = _generate(factor, Path(folder))
                built.append(_build(bench, table, f"Factor {factor:g}", index, Path(folder), written))
            seconds = run(*LINKER, "train", "--index", index, timeout=LONG_SECONDS).seconds
            table.add("… training", duration(seconds), seconds=seconds)
            speeds.append(_link(bench, table, index, written, *documents))
    if len(speeds) == 2:
        for what, small, large in zip(("a batch", "one document"), *speeds, strict=True):
            measured = f"{large / small:.2f} times as long"
            table.add(f"Linking {what}, larger against smaller", measured, at_most(large / small, 1.5, "times"))
    if len(built) == 2:
        _project(table, *built)


def _generate(factor: float, folder: Path) -> tuple[Written, list[list[str]]]:
    generator = Generator(factor)
    documents = [generator.documents(count, USUAL_WORDS) for count in (_WARM_UP, _BATCH, _PAIRS)]
    return generator.write(folder), [*documents, generator.documents(_PAIRS, USUAL_WORDS, hub=True)]


def _build(bench: Bench, table: Table, what: str, index: str, folder: Path, written: Written) -> Built:
    build = bench.build(index, folder, "--no-train")
    disk = report_build(bench, table, f"{what}: building from {size(written.text_bytes)} of text", index, build)
    return Built(written.text_bytes, bench.total(index, "terms"), build.seconds, build.memory, disk)


def _link(bench: Bench, table: Table, index: str, written: Written, *documents: list[str]) -> Speed:
    warm_up, batch, plain, with_hub = documents
    job = Job(bench.uncached(index), SOURCE, TARGET, warm_up)
    seconds, words = job.batch(batch), words_in(batch)
    table.add(f"… a batch of {len(batch)} unseen documents", f"{words / seconds:,.0f} words/s", seconds=seconds)
    # In turns, so that the caches are as full for one kind as for the other.
    times = job.each([text for pair in zip(plain, with_hub, strict=True) for text in pair])
    without, hub = times[::2], times[1::2]
    latency, ratio = median(without), median(hub) / median(without)
    table.add(f"… one unseen document, median of {len(without)}", duration(latency), seconds=without)
    table.add(
        f"… one that names the hub, which {written.hub_links:,} pages link",
        f"{ratio:.2f} times as long; the first took {duration(hub[0])}, and the one before it {duration(without[0])}",
        at_most(ratio, _SAME, "times"),
        seconds=hub,
    )
    return Speed(seconds / words, latency)


def _project(table: Table, small: Built, large: Built) -> None:
    growth, slower = large.text_bytes / small.text_bytes, large.seconds / small.seconds
    measured = f"{slower:.1f} times as long for {growth:.1f} times the text"
    table.add("Building, larger against smaller", measured, at_most(slower, round(_LINEAR * growth, 1), "times"))
    ratios = sorted([_WIKIPEDIA_TERMS / large.terms, _WIKIPEDIA_TEXT_BYTES / large.text_bytes])
    slope = max(large.memory - small.memory, 0) / (growth - 1) * growth  # bytes for each further larger collection
    for what, show, value in (
        ("build time", lambda seconds: f"{seconds / 3600:.1f} h", lambda ratio: large.seconds * ratio),
        ("Python's peak memory if none of it were capped", size, lambda ratio: large.memory + slope * (ratio - 1)),
        ("the index on disk", size, lambda ratio: large.disk * ratio),
    ):
        low, high = map(value, ratios)
        table.add(
            f"PROJECTION, not measured: English Wikipedia, {what}", f"{show(low)} to {show(high)}", ends=[low, high]
        )
    table.note(
        f"The projection assumes {_WIKIPEDIA_TEXT_BYTES / 1e9:.0f} GB of text, {_WIKIPEDIA_TERMS / 1e6:.0f} million "
        "terms and this machine. One end scales the larger build by terms, the other by text. Memory follows the line "
        "through both builds, though part of it is capped. Downloading, and reading wikitext and not page JSONL, come "
        "on top. The best peers state 2 hours and 32 GB (DBpedia Spotlight), or 7.5 hours (entity-fishing)."
    )
