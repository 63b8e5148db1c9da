"""Fuzz the document readers and writers: python -m benchmarks.fuzz_documents [SECONDS] [--seed N]

Random markup is linked and checked by independent parsers. Repeated markup shows what takes more than linear time.
"""

import json
import random
import sys
from contextlib import suppress

from benchmarks.fuzzing import failure, fuzz, grows_too_fast, shortened
from linker.documents import FORMATS, parse
from linker.errors import InputError
from tests.documents.oracles import PIECES, check

# Unbalanced pieces, on which the independent parsers are no guide.
WILD = [
    "{{",
    "[[",
    "<ref>",
    "<a ",
    "<st>",
    "</st>",
    "<rt>",
    "'",
    "$",
    "$$",
    "](",
    "[//",
    "@",
    "://",
    "-{",
    "a",
    "1",
    ":",
]
ALL_PIECES = sorted({*WILD, *(piece for pieces in PIECES.values() for piece in pieces)})


def wrong_output(chance: random.Random) -> str | None:
    format, target = chance.choice(list(PIECES)), chance.choice(["en", "ja"])

    def check_unless_refused(text: str) -> None:
        with suppress(InputError):
            check(text, format, target)

    pieces = chance.choices(PIECES[format], k=chance.randint(2, 30))
    if failure(check_unless_refused, "".join(pieces)):
        return f"wrong {format}: {json.dumps(shortened(check_unless_refused, pieces), ensure_ascii=False)}"
    return None


def slow_input(chance: random.Random) -> str | None:
    format = chance.choice(FORMATS)
    start, first, second = ("".join(chance.choices(ALL_PIECES, k=chance.randint(0, 2))) for _ in range(3))

    def read(text: str) -> None:
        with suppress(InputError):
            parse("<bdy>" * (format == "ntcir") + text, format)

    described = f"{format}: {start!r} + {first!r} * n + {second!r} * n"
    if crash := failure(read, start + first * 500 + second * 500):
        return f"{crash} in {described}"
    slow = grows_too_fast(read, lambda repeats: start + first * repeats + second * repeats)
    return f"slow {described}" if slow else None


if __name__ == "__main__":
    sys.exit(fuzz(__doc__, lambda chance, case: wrong_output(chance) if case % 10 else slow_input(chance)))
