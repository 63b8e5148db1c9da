"""Building and linking at two sizes of a generated collection, and a projection from them."""

import tempfile
from contextlib import ExitStack
from dataclasses import dataclass, field
from functools import partial
from operator import truediv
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
_ROUNDS = 7
_LINEAR, _SAME = 1.2, 1.2  # the allowance for noise, in "grows linearly" and "is no slower"
_WIKIPEDIA_TEXT_BYTES, _WIKIPEDIA_TERMS = 25e9, 35e6  # assumed


class Built(NamedTuple):
    text_bytes: int
    terms: int
    seconds: float
    memory: int
    disk: int


@dataclass
class Trial:
    """The times of linking against one index."""

    name: str
    index: str
    generator: Generator
    hub_links: int
    words_a_second: list[float] = field(default_factory=list)
    plain: list[float] = field(default_factory=list)
    with_hub: list[float] = field(default_factory=list)

    def run(self, bench: Bench) -> None:
        documents = partial(self.generator.documents, length=USUAL_WORDS)
        job, batch = Job(bench.uncached(self.index), SOURCE, TARGET, documents(_WARM_UP)), documents(_BATCH)
        self.words_a_second.append(words_in(batch) / job.batch(batch))
        # In turns, so that the caches are as full for one kind as for the other.
        pairs = zip(documents(_PAIRS), documents(_PAIRS, hub=True), strict=True)
        times = job.each([text for pair in pairs for text in pair])
        self.plain += times[::2]
        self.with_hub += times[1::2]

    def report(self, table: Table) -> tuple[float, float]:
        """Returns the seconds for a word of a batch, and for one document."""
        speed, latency = median(self.words_a_second), median(self.plain)
        ratio = median(self.with_hub) / latency
        what = f"{self.name}: a batch of {_BATCH} unseen documents, median of {_ROUNDS}"
        table.add(what, f"{speed:,.0f} words/s", speeds=self.words_a_second)
        table.add(f"… one unseen document, median of {len(self.plain)}", duration(latency), seconds=self.plain)
        what = f"… one that names the hub, which {self.hub_links:,} pages link"
        table.add(what, f"{ratio:.2f} times as long", at_most(ratio, _SAME, "times"), seconds=self.with_hub)
        return 1 / speed, latency


def measure(bench: Bench, table: Table) -> None:
    table.note(
        "The collection is generated from a seed: Zipfian words and links, topics, redirects, ambiguous anchors, "
        "mostly short pages, and a second language of titles only. Its documents are generated too, so compare their "
        "times with each other and not with real text's. Training reads a sample of fixed size, and is timed apart. "
        f"Linking takes turns between the two indexes for {_ROUNDS} rounds, each with new documents and new processes."
    )
    built: list[Built] = []
    trials: list[Trial] = []
    with ExitStack() as indexes:
        for factor in sorted(bench.options.factors):
            index, generator = indexes.enter_context(bench.temporary_index()), Generator(factor)
            with tempfile.TemporaryDirectory(dir=bench.scratch) as folder:
                written = generator.write(Path(folder))
                built.append(_build(bench, table, f"Factor {factor:g}", index, Path(folder), written))
            seconds = run(*LINKER, "train", "--index", index, timeout=LONG_SECONDS).seconds
            table.add("… training", duration(seconds), seconds=seconds)
            trials.append(Trial(f"Factor {factor:g}", index, generator, written.hub_links))
        for _ in range(_ROUNDS):
            for trial in trials:
                trial.run(bench)
    small, large = (trial.report(table) for trial in trials)
    for what, ratio in zip(("a batch", "one document"), map(truediv, large, small), strict=True):
        table.add(f"Linking {what}, larger against smaller", f"{ratio:.2f} times as long", at_most(ratio, 1.5, "times"))
    _project(table, *built)


def _build(bench: Bench, table: Table, what: str, index: str, folder: Path, written: Written) -> Built:
    build = bench.build(index, folder, "--no-train")
    disk = report_build(bench, table, f"{what}: building from {size(written.text_bytes)} of text", index, build)
    return Built(written.text_bytes, bench.total(index, "terms"), build.seconds, build.memory, disk)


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
