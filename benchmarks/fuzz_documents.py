"""Fuzz the document readers and writers: python -m benchmarks.fuzz_documents [SECONDS] [SEED]

Random markup is linked and checked by independent parsers. Repeated markup shows what takes more than linear time.
"""

import json
import random
import sys
import time
from contextlib import suppress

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


def fails(pieces: list[str], format: str, target: str) -> bool:
    try:
        check("".join(pieces), format, target)
    except InputError:
        return False
    except Exception:
        return True
    return False


def shrink(pieces: list[str], format: str, target: str) -> list[str]:
    for at in reversed(range(len(pieces))):
        if fails(shorter := pieces[:at] + pieces[at + 1 :], format, target):
            return shrink(shorter, format, target)
    return pieces


def seconds_to_parse(text: str, format: str) -> float:
    started = time.process_time()
    with suppress(InputError):
        parse("<bdy>" * (format == "ntcir") + text, format)
    return time.process_time() - started


def wrong_output(rng: random.Random) -> str | None:
    format, target = rng.choice(list(PIECES)), rng.choice(["en", "ja"])
    pieces = rng.choices(PIECES[format], k=rng.randint(2, 30))
    if fails(pieces, format, target):
        return f"wrong {format}: {json.dumps(''.join(shrink(pieces, format, target)), ensure_ascii=False)}"
    return None


def slow_input(rng: random.Random) -> str | None:
    format = rng.choice(FORMATS)
    start, first, second = ("".join(rng.choices(ALL_PIECES, k=rng.randint(0, 2))) for _ in range(3))

    def seconds(repeats: int) -> float:
        return seconds_to_parse(start + first * repeats + second * repeats, format)

    small = seconds(500)
    if small > 0.002 and seconds(2000) > 9 * small and seconds(8000) > 9 * seconds(2000):
        return f"slow {format}: {start!r} + {first!r} * n + {second!r} * n"
    return None


def main(seconds: int = 60, seed: int = 0) -> int:
    rng = random.Random(seed)
    deadline = time.monotonic() + seconds
    findings = set()
    rounds = 0
    while time.monotonic() < deadline:
        rounds += 1
        finding = wrong_output(rng) if rounds % 10 else slow_input(rng)
        if finding and finding not in findings:
            findings.add(finding)
            print(finding, flush=True)
    print(f"{rounds} rounds, {len(findings)} findings")
    return bool(findings)


if __name__ == "__main__":
    sys.exit(main(*map(int, sys.argv[1:])))
