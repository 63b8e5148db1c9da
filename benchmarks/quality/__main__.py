"""Measure link quality, and print Markdown tables. Run it from the repository's root."""

import argparse
import sys
from pathlib import Path

from benchmarks.quality import ablation, backtests, ntcir
from benchmarks.quality.indexes import Indexes
from linker import LinkerError

SECTIONS = {
    "ntcir": ntcir.measure,
    "mdn": backtests.mdn,
    "borrowed": backtests.borrowed,
    "exact": backtests.exact,
    "features": ablation.measure,
}


def main() -> None:
    parser = argparse.ArgumentParser("python -m benchmarks.quality", description=__doc__)
    add = parser.add_argument
    add("data", type=Path, help="the folder that holds wikipedia/, dictionaries/, mdn/ and ntcir9/")
    add("--only", nargs="+", choices=SECTIONS, default=list(SECTIONS), metavar="SECTION", help=", ".join(SECTIONS))
    add("--prefix", default="quality", help="of the indexes, which are built if missing, and kept (%(default)s)")
    add("--elasticsearch", metavar="URL", help="a cluster with nori and kuromoji, for MDN's table of features")
    add("--plot", type=Path, default=Path("docs/ntcir.png"), help="(%(default)s)")
    options = parser.parse_args()
    for section in options.only:
        print(SECTIONS[section](Indexes(options)), flush=True)


if __name__ == "__main__":
    try:
        main()
    except LinkerError as error:
        sys.exit(str(error))
