"""What the fuzzers share: the command line, the loop, shortening a finding, and telling fast growth."""

import argparse
import random
import time
from collections.abc import Callable


def fuzz(description: str | None, attempt: Callable[[random.Random, int], str | None]) -> bool:
    """Try numbered cases until the time is up, and print each new finding. Returns whether there was any."""
    parser = argparse.ArgumentParser(description=description)
    parser.add_argument("seconds", type=float, nargs="?", default=60)
    parser.add_argument("--seed", type=int, default=0)
    arguments = parser.parse_args()
    chance = random.Random(arguments.seed)
    deadline = time.monotonic() + arguments.seconds
    findings: set[str] = set()
    cases = 0
    while time.monotonic() < deadline:
        cases += 1
        finding = attempt(chance, cases)
        if finding and finding not in findings:
            findings.add(finding)
            print(finding, flush=True)
    print(f"{cases} cases, {len(findings)} findings")
    return bool(findings)


def failure(check: Callable[[str], object], text: str) -> str | None:
    try:
        check(text)
    except Exception as error:
        return repr(error)
    return None


def shortened(check: Callable[[str], object], parts: list[str]) -> str:
    """The failing text, without every part that it fails without."""
    for at in reversed(range(len(parts))):
        if failure(check, "".join(shorter := parts[:at] + parts[at + 1 :])):
            return shortened(check, shorter)
    return "".join(parts)


def grows_too_fast(check: Callable[[str], object], text_of: Callable[[int], str]) -> bool:
    """`text_of` is given a number of repeats. Four times the length should cost far less than 16 times as much."""

    def seconds(repeats: int) -> float:
        started = time.process_time()
        failure(check, text_of(repeats))
        return time.process_time() - started

    small = seconds(500)
    return small > 0.002 and seconds(2000) > 9 * small and seconds(8000) > 9 * seconds(2000)
