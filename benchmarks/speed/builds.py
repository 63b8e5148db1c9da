"""Whole builds of the real collections, training included."""

from benchmarks.speed.bench import Bench
from benchmarks.speed.processes import Run
from benchmarks.speed.report import Table, Target, at_most, duration, size


def measure(bench: Bench, table: Table) -> None:
    with table.attempt("The slice"), bench.building_slice() as (index, built):
        report_build(bench, table, "The slice, with training", index, built, at_most(built.seconds, 240, "s"))
    with table.attempt("MDN"), bench.temporary_index() as index:
        report_build(bench, table, "MDN, with training", index, bench.build(index, bench.data / "mdn"))
    table.note(
        "Wall time of `linker build`, with the engine up. Memory is the peak of the summed resident memory of "
        "Python's processes, sampled four times a second. It leaves the engine out."
    )


def report_build(bench: Bench, table: Table, what: str, index: str, built: Run, target: Target | None = None) -> int:
    """Returns the index's size on disk."""
    counts = {count: bench.total(index, count) for count in ("pages", "links", "concepts", "terms")}
    listed = ", ".join(f"{number:,} {count}" for count, number in counts.items())
    disk = bench.disk(index)
    table.add(f"{what} ({listed})", duration(built.seconds), target, seconds=built.seconds, **counts)
    table.add("… Python's peak memory", size(built.memory), at_most(built.memory / 1e9, 4, "GB"), bytes=built.memory)
    table.add("… the index on disk", size(disk), bytes=disk)
    return disk
