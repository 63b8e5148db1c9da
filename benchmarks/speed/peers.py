"""Building and reading, beside wikipedia2vec and wikiextractor."""

import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from statistics import median
from typing import NamedTuple

from benchmarks.speed.bench import Bench
from benchmarks.speed.dumps import repeat_pages, xml_size
from benchmarks.speed.processes import LONG_SECONDS, run
from benchmarks.speed.report import Table, at_least, duration, size
from benchmarks.speed.texts import dumps_of
from linker.build.workers import cores

PEERS = ("wikipedia2vec==2.0.0", "wikiextractor==3.1.0")
_RUNS = 3
_READ = """import sys
from pathlib import Path
from linker.build.staging import stage
folder, *dumps = map(Path, sys.argv[1:])
print(sum(source.counts["pages"] for source in stage(dumps, [], folder, lambda *_: None).sources))"""


class Lap(NamedTuple):
    ours: float
    theirs: float
    remark: str = ""


def peer_programs(bench: Bench) -> Path:
    """The folder of programs of the peers' environment, which is made on first use."""
    folder: Path = bench.options.peers.resolve()
    stamp = folder / "installed.txt"
    if not stamp.exists() or tuple(stamp.read_text().split()) != PEERS:
        run(sys.executable, "-m", "venv", folder)
        run(folder / "bin" / "python", "-m", "pip", "install", *PEERS, timeout=LONG_SECONDS)
        stamp.write_text("\n".join(PEERS))
    return folder / "bin"


def measure(bench: Bench, table: Table) -> None:
    programs = peer_programs(bench)
    real = {lang: bench.data / "wikipedia" / f"{lang}wiki-wikitext.xml.bz2" for lang in ("en", "ja")}
    large = {lang: bench.scratch / f"{lang}wiki-repeated.xml.bz2" for lang in real}

    def enlarge(lang: str) -> int:
        share = bench.options.large_dump * 1e6 / len(real)
        return repeat_pages([real[lang], *dumps_of(bench.data, lang)], share, large[lang])

    with ThreadPoolExecutor() as threads:
        cases = {
            f"{size(sum(threads.map(xml_size, real.values())))} of real dumps": list(real.values()),
            f"{size(sum(threads.map(enlarge, real)))} of repeated pages": list(large.values()),
        }
    for _ in range(2):  # Java compiles its indexing code over the first builds
        with bench.temporary_index() as index:
            bench.build(index, *large.values(), "--no-train")
    for case, dumps in cases.items():
        for what, (race, peer, target) in _RACES.items():
            with table.attempt(f"{what}, {case}"):
                laps = []
                for _ in range(_RUNS):
                    with tempfile.TemporaryDirectory(dir=bench.scratch) as folder:
                        laps.append(race(bench, programs, dumps, Path(folder)))
                _report(table, f"{what}, {case}", laps, peer, target)
    table.note(
        f"Median wall times of {_RUNS} runs in turns, start-up included, with {cores()} processes on each side and an "
        "engine that has built twice before; one that has just started is slower. The peers are "
        f"{' and '.join(PEERS).replace('==', ' ')}. Each case is an English and a Japanese bzip2 dump, which the peers "
        "take in turn and linker in one command."
    )
    table.note(
        "wikipedia2vec runs build-dump-db, build-dictionary and build-mention-db with its quickest tokenizer, regexp. "
        "linker runs `build --no-train`. wikiextractor runs with `--json --links --no-templates`, and writes JSON "
        "where linker writes Parquet."
    )
    table.note("Repeated pages bring no new link targets, so they have fewer terms than a real dump of their size.")


def _building(bench: Bench, programs: Path, dumps: list[Path], folder: Path) -> Lap:
    theirs = 0.0
    for dump in dumps:
        pages, words, mentions = (folder / f"{dump.name}.{part}" for part in ("pages", "words", "mentions"))
        quickest = ("--tokenizer", "regexp")
        for step in (
            ("build-dump-db", dump, pages),
            ("build-dictionary", pages, words, *quickest, "--min-entity-count", 1),
            ("build-mention-db", pages, words, mentions, *quickest, "--min-link-prob", 0.001, "--max-mention-len", 50),
        ):
            theirs += run(programs / "wikipedia2vec", *step, "--pool-size", cores(), timeout=LONG_SECONDS).seconds
    with bench.temporary_index() as index:
        return Lap(bench.build(index, *dumps, "--no-train").seconds, theirs)


def _reading(_: Bench, programs: Path, dumps: list[Path], folder: Path) -> Lap:
    options = ("--json", "--links", "--no-templates", "--processes", cores(), "-q")
    theirs = sum(
        run(programs / "wikiextractor", dump, "-o", folder / dump.name, *options, timeout=LONG_SECONDS).seconds
        for dump in dumps
    )
    their_pages = sum(file.read_bytes().count(b"\n") for file in folder.glob("*/*/wiki_*"))
    ours = run(sys.executable, "-c", _READ, folder / "staged", *dumps)
    return Lap(ours.seconds, theirs, f" ({int(ours.output):,} pages; wikiextractor wrote {their_pages:,})")


_RACES = {
    "Dumps to a searchable index": (_building, "wikipedia2vec", 3),
    "Dumps to text and links": (_reading, "wikiextractor", 5),
}


def _report(table: Table, what: str, laps: list[Lap], peer: str, target: int) -> None:
    ours, theirs = median(lap.ours for lap in laps), median(lap.theirs for lap in laps)
    measured = f"{theirs / ours:.1f} times as fast: {duration(ours)}, {peer} {duration(theirs)}"
    table.add(what + laps[0].remark, measured, at_least(theirs / ours, target, "times"), laps=laps)
