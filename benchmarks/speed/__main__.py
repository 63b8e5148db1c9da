"""Measure speed and scale, and print Markdown tables. Run it on an idle machine, from the repository's root."""

import argparse
import sys
import tempfile
from pathlib import Path

import platformdirs

from benchmarks.speed import builds, features, limits, linking, peers, scale, service, spotting
from benchmarks.speed.bench import Bench
from benchmarks.speed.report import Table, describe_machine
from linker import Linker, LinkerError

SECTIONS = {
    "peers": [peers.measure, spotting.measure],
    "slice": [builds.measure],
    "linking": [linking.measure, features.measure],
    "service": [service.measure],
    "limits": [limits.measure],
    "scale": [scale.measure],
}


def read_options() -> argparse.Namespace:
    cache = platformdirs.user_cache_path("linker-benchmarks")
    parser = argparse.ArgumentParser("python -m benchmarks.speed", description=__doc__)
    add = parser.add_argument
    add("data", type=Path, help="the folder that holds wikipedia/, mdn/, formats/ and ntcir9/")
    add("--only", nargs="+", choices=SECTIONS, default=list(SECTIONS), metavar="SECTION", help=", ".join(SECTIONS))
    add("--index", help="an index of the slice to link against; if it is missing, it is built and kept")
    add("--peers", type=Path, default=cache / "peers", metavar="DIR", help="the peers' environment (%(default)s)")
    add("--json", type=Path, default=cache / "speed.json", metavar="FILE", help="for the results (%(default)s)")
    add("--large-dump", type=float, default=120, metavar="MB", help="the larger dumps' size (%(default)s)")
    add("--seconds", type=float, default=60, help="how long the service's clients run (%(default)s)")
    add("--factors", type=float, nargs=2, default=[1, 10], metavar="N", help="the generated sizes (1 and 10)")
    options = parser.parse_args()
    if not (options.data / "wikipedia").is_dir():
        parser.error(f"{options.data} has no folder wikipedia/")
    return options


def main() -> bool:
    """Returns whether a measurement failed. A missed target is a result, not a failure."""
    options = read_options()
    failed = False
    with Linker() as linker, tempfile.TemporaryDirectory(prefix="linker-speed-") as scratch:
        machine = describe_machine(linker.engine.describe())  # which also starts a local engine
        print(machine, flush=True)
        with Bench(options, linker.engine, Path(scratch)) as bench:
            for section in (name for name in SECTIONS if name in options.only):
                table = Table(section, machine, options.json)
                for measure in SECTIONS[section]:
                    with table.attempt(measure.__module__):
                        measure(bench, table)
                table.save()
                print("\n" + table.markdown(), flush=True)
                failed |= table.failed
    return failed


if __name__ == "__main__":
    try:
        sys.exit(main())
    except LinkerError as error:
        sys.exit(str(error))
